"""What the results add for a cell whose players take each seat in turn."""

from dataclasses import dataclass
from typing import Literal

from analyzer.results.figure import Figure

GapVerdict = Literal["better", "no difference that matters", "too close to call"]


@dataclass(frozen=True)
class Gap:
    """How far the leading strategy is ahead of another, on the same deals."""

    players: list[int]  # who plays the other, from 1
    lead: Figure  # its interval allows for every pair of strategies at the table
    matters: float  # a smaller lead does not
    verdict: GapVerdict
    games_needed: int | None = None  # to settle one that is too close to call; None if it takes more practice instead


@dataclass(frozen=True)
class Rotation:
    """Players of one strategy are judged together."""

    measures: dict[str, list[str]]  # under `score`, `points` and `wins`, each player's measure
    ranked_by: str | None  # which of those says how well a player does; None in a game with neither
    leaders: list[int]  # who plays the strategy that did best, from 1
    gaps: list[Gap]  # the nearest rival first
