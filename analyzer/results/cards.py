"""What the `cards` study adds to the results. Worths are in score, from 0 to 1, or in points."""

from dataclasses import dataclass, field
from typing import Literal

from analyzer.results.figure import Figure

CardVerdict = Literal["too strong", "too weak", "fine", "too close to call", "unused"]
Stage = Literal["early", "midway", "late"]
OUT_OF_LINE = ("too strong", "too weak")


@dataclass(frozen=True)
class Forced:
    """What a seat gains by taking a card at its first offer from some turn on, whatever it would rather do."""

    stage: Stage
    turn: int  # from 1
    gain: Figure  # for each pick that was forced


@dataclass(kw_only=True)
class Judgement:
    """One card under one set of rules. Its intervals hold for all the judged cards at once."""

    verdict: CardVerdict
    worth: Figure
    at_most: bool = False  # the seat that was barred had not practised without the card, so the worth may be less
    forced: list[Forced] = field(default_factory=list)
    taken: Figure | None = None  # of the choices that offer it
    uses: float | None = None  # times in a game, by all seats


@dataclass(frozen=True)
class Fix:
    key: str
    value: int | float
    was: int | float
    fresh: Judgement  # with all the fixes made, on games that the search never saw
    smallest: bool = True  # False if the search ran out of rounds before it had tried the step before


@dataclass(frozen=True)
class Trial:
    value: int | float
    judgement: Judgement


@dataclass(frozen=True)
class InVariant:
    variant: str
    worth: Figure
    since: Figure  # the base's worth less the variant's
    edits: list[str]  # each cell of the card that differs, from the variant's to the base's


@dataclass(kw_only=True)
class CardResult(Judgement):
    """The card as the sheet stands. But if it is a chosen rival of a dominant card, its verdict is that of `again`."""

    name: str
    judged_as: Literal["dealt", "chosen"]
    group: str = ""
    measure: str = ""  # its worth's name, for a target
    cost: int | float | None = None  # in the study's `column`
    necessary: str | None = None  # why the rules leave no way round it; its verdict is then `fine`
    remark: str | None = None
    again: Judgement | None = None  # with the dominant card fixed
    fix: Fix | None = None
    no_fix: str | None = None  # why no change of the column will do
    trials: list[Trial] = field(default_factory=list)
    variants: list[InVariant] = field(default_factory=list)


@dataclass(frozen=True)
class Pair:
    cards: tuple[str, str]
    together: Figure  # beyond their own worths; its interval holds for all the pairs at once


@dataclass
class CardStudy:
    """What holds for all the `cards`."""

    margin: float
    in_points: bool
    margin_given: bool
    column: str  # the one that fixes change; empty if there is none
    only: str = ""
    left_out: dict[str, str] = field(default_factory=dict)  # the cards with no figure, and why
    dominant: str | None = None
    judged_again_with: str | None = None  # the setting that fixed it, or took it out
    pairs: list[Pair] = field(default_factory=list)  # those that clearly differ from 0, the largest first
    pairs_tried: int = 0
    removed: dict[str, list[str]] = field(default_factory=dict)  # by variant: its cards that the base lacks
    fresh_seed: int | None = None
    scenario: str | None = None  # with the fixes made, as the text of a scenario file
    sheets: list[str] = field(default_factory=list)  # each table with the fixes made, as the text of a CSV file
    games_played: int = 0
