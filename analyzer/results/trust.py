"""How other players fare at a table: the checks of a bot that taught itself, and what `exploit` finds."""

from dataclasses import dataclass, field
from typing import Literal

from analyzer.results.figure import Figure

Prize = Literal["score", "points"]
Challenger = Literal["random", "earlier", "strategy", "reply"]
TrialVerdict = Literal["stronger", "weaker", "level", "too close to call"]
Difference = Literal["more often", "less often", "starts sooner", "starts later", "stops sooner", "stops later"]


@dataclass(frozen=True)
class Trial:
    """A challenger takes each seat in turn, and the table's own players keep the others."""

    kind: Challenger
    player: str
    games: int
    figure: Figure  # the challenger's
    usual: Figure  # what the table's own players get from those seats, on the same dice
    gain: Figure  # the one less the other
    matters: float  # a smaller gain does not
    verdict: TrialVerdict  # on the challenger

    @property
    def beats_the_table(self) -> bool:
        """Surely by enough to matter, or surely by something and most likely by twice that."""
        return self.gain.low > (0 if self.gain.value >= 2 * self.matters else self.matters)


@dataclass
class Trust:
    """Each trial is at a table where the learned bot has every other seat."""

    cell: str  # whose rules and bot were tried
    practice: int  # games, in each training run
    runs: int
    prize: Prize
    together: bool  # the seats win together, so a challenger other than the reply takes them all
    trials: list[Trial] = field(default_factory=list)
    reply_practice: int | None = None
    left_out: list[str] = field(default_factory=list)  # why a trial is missing
    interrupted: bool = False

    def of(self, kind: Challenger) -> list[Trial]:
        return [trial for trial in self.trials if trial.kind == kind]


@dataclass(frozen=True)
class Habit:
    """How one action is used by the reply, and by the players that it is set against."""

    verb: str
    argument: str  # empty if it has none, or if this stands for the verb with any
    uses: Figure  # by one seat in one game
    usual_uses: Figure
    span: tuple[int, int] | None  # a tenth of the uses come by the first of these periods, and nine tenths by the last
    usual_span: tuple[int, int] | None
    differs: list[Difference]  # the ways that are clear, and large enough to tell


@dataclass(frozen=True)
class Exploit:
    """The results' cells are the base, and then the base with the reply in each seat."""

    prize: Prize
    together: bool  # the seats win together
    practice: int  # the reply's games against these players
    trial: Trial
    seats: list[Trial]  # the same, seat by seat
    period: str  # what a habit's span counts, such as rounds
    habits: list[Habit]  # the largest difference first
