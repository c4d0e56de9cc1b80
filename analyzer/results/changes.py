"""What the studies of rule changes add to the results."""

from dataclasses import dataclass, field
from typing import Literal

from analyzer.results.figure import Figure

ChangeVerdict = Literal["better", "worse", "higher", "lower", "no difference that matters", "too close to call"]
VariantVerdict = Literal["better", "worse", "mixed", "different", "no difference that matters", "too close to call"]
CLEAR = ("better", "worse", "higher", "lower")


@dataclass(frozen=True)
class Contrast:
    """A variant against the base, on one measure."""

    measure: str
    percentile: float | None
    change: Figure  # its interval allows for all the comparisons of the study
    matters: float  # a smaller change does not
    verdict: ChangeVerdict
    judged_by: Literal["target", "fair seats", "having a winner"] | None  # what says which way is good
    games_needed: int | None  # to settle one that is too close to call; None if it takes more practice instead

    @property
    def clear(self) -> bool:
        return self.verdict in CLEAR


@dataclass(frozen=True)
class Axis:
    setting: str
    values: list[str]  # as they would be typed
    numbers: list[float] | None  # if every value is one
    base: str


@dataclass(frozen=True)
class Unplayable:
    name: str
    cause: str


@dataclass(frozen=True)
class Sweep:
    """Its combinations are the results' cells that have `swept`."""

    axes: list[Axis]
    unplayable: list[Unplayable]


@dataclass(frozen=True)
class Alternative:
    value: str
    side: Literal["down", "up", "other"]
    cell: str | None  # its name among the results; None if it cannot be played
    cause: str = ""  # why not


@dataclass(frozen=True)
class Ranked:
    setting: str
    value: str  # the base's
    alternatives: list[Alternative]
    effect: float  # the largest change that they make in the ranking's measure
    matters: bool  # whether any makes a clear change in any measure that is judged


@dataclass(frozen=True)
class Ranking:
    measure: str
    settings: list[Ranked]  # the largest effect first


@dataclass
class Candidate:
    name: str
    changes: dict[str, str]
    distance: float  # each setting's move as a share of its range, added up
    games: int = 0  # that the search spent on it
    outcome: Literal["not needed", "missed", "too close to call", "not confirmed", "too few winners", "met"] = (
        "not needed"
    )
    figures: list[Figure | None] = field(default_factory=list)  # for each target, from the search's own dice
    limit: str | None = None  # the setting that leaves it too close to call


@dataclass
class Tuning:
    """The results' cells are the base and then the winner, or else the candidate that came nearest."""

    axes: list[Axis]
    candidates: list[Candidate]  # the smallest change first; the very first is no change
    unplayable: list[Unplayable]
    winner: str | None = None
    scenario: str | None = None  # the winner, as the text of a scenario file
    targets_assumed: bool = False  # none was given, so fair seats were sought
    fresh_seed: int | None = None  # of the results' figures; None if they are exact
    games_played: int = 0
    games_of_a_sweep: int = 0
