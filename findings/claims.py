"""What a claim is made of."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Range:
    """Where a claim says that a figure lies, ends excluded. Shares run from 0 to 1."""

    low: float = -math.inf
    high: float = math.inf

    def holds(self, low: float, high: float) -> bool | None:
        """Whether an interval is inside it, or None if it crosses an end."""
        if self.low < low and high < self.high:
            return True
        return False if high <= self.low or low >= self.high else None


def above(low: float) -> Range:
    return Range(low=low)


def below(high: float) -> Range:
    return Range(high=high)


@dataclass(frozen=True)
class Column:
    """One figure of a claim. Without a `test` it is only shown."""

    title: str
    measure: str
    test: Range | None = None
    variant: str = "base"
    change: bool = False  # the variant's figure minus the base's, on the same dice


@dataclass(frozen=True)
class Trial:
    """One row of a claim's table: who plays, and by which reading."""

    title: str
    bot: Mapping[str, Any] = field(default_factory=dict)  # given to every greedy player, who keeps its other habits
    rules: Mapping[str, Any] = field(default_factory=dict)  # for the base and for every variant
    games: int | None = None  # else the claim's
    exact: bool = False
    keep_styles: bool = False  # a player whose style the scenario names keeps it


@dataclass(frozen=True)
class Claim:
    name: str  # that of its markers in the page
    scenario: str  # a shipped one
    columns: Sequence[Column]
    others: Sequence[Trial] = ()
    games: int | None = None  # else the scenario's

    @property
    def trials(self) -> list[Trial]:
        return [Trial("As shipped"), *self.others]
