"""The search for one card's fix, among the values of a column. Each try costs training, so it makes few."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from analyzer.kit import Card
from analyzer.results.cards import Judgement, Trial
from analyzer.studies.cards.asking import COSTS
from analyzer.studies.cards.staples import amount
from analyzer.studies.cards.verdicts import excess, level_of

BEYOND = Fraction(1, 2)  # how far past the sheet's own range a value may go, as a share of that range
FEWEST_BEYOND = 3  # steps
FIRST_STEP = 1.5  # how many margins a step is taken to be worth, until one has been tried
MOST_FINE_STEPS = 12  # a column with more takes a share of its range as its first step


@dataclass(frozen=True)
class Scale:
    """The values that a column may take."""

    step: Fraction
    lowest: Fraction
    highest: Fraction

    @classmethod
    def of(cls, cards: Sequence[Card], column: str) -> "Scale":
        values = {Fraction(str(amount(card, column))) for card in cards if column in card.keys}
        below = math.lcm(*(value.denominator for value in values))
        common = math.gcd(*(int(value * below) for value in values))
        step = Fraction(common if len(values) > 3 else 1, below)  # a few values may share a factor by chance
        beyond = max(math.ceil((max(values) - min(values)) * BEYOND / step), FEWEST_BEYOND) * step
        lowest = Fraction(1) if column == "copies" else min(values) - beyond if min(values) < 0 else Fraction(0)
        return cls(step, lowest, max(values) + beyond)


@dataclass
class Ladder:
    """A rung is a number of steps from the card's own value, in the direction that is being tried."""

    card: Card
    column: str
    scale: Scale
    margin: float
    start: Judgement
    tried: dict[int, Judgement] = field(default_factory=dict)
    trials: dict[Fraction, Trial] = field(default_factory=dict)  # in both directions
    turned: bool = False

    def __post_init__(self) -> None:
        self.strong = self.start.verdict == "too strong"
        self.own = Fraction(str(amount(self.card, self.column)))
        self.direction = 1 if self.strong == (self.column in COSTS) else -1  # more of anything else is likely stronger
        if not self.top and self.column not in COSTS:
            self.turn()

    def turn(self) -> None:
        self.direction, self.tried, self.turned = -self.direction, {}, True

    @property
    def top(self) -> int:
        end = self.scale.highest if self.direction > 0 else self.scale.lowest
        return max(int((end - self.own) * self.direction / self.scale.step), 0)

    def value_at(self, rung: int) -> Fraction:
        return self.own + self.direction * rung * self.scale.step

    def excess_at(self, rung: int, other_side: bool = False) -> float:
        return excess(
            self.tried[rung] if rung else self.start, self.card.chosen, self.margin, self.strong != other_side
        )

    @property
    def enough(self) -> int | None:
        """The lowest rung known to cure the fault."""
        return min((rung for rung in self.tried if self.excess_at(rung) <= 0), default=None)

    @property
    def too_little(self) -> int:
        return max((rung for rung in self.tried if rung < (self.enough or math.inf)), default=0)

    @property
    def best(self) -> int | None:
        """Where one step goes from one fault to the other, a dealt card takes the lesser."""
        enough, before = self.enough, self.too_little
        if enough and before == enough - 1 > 0 and not self.card.chosen:
            return before if self.excess_at(before) < self.excess_at(enough, other_side=True) else enough
        return enough

    def next_rung(self) -> int | None:
        """None once the smallest change is known, or it is known that there is none."""
        low, high = self.too_little, self.enough
        if low + 1 == high or low == self.top:
            return None
        if high:
            share = self.excess_at(low) / (self.excess_at(low) - self.excess_at(high))
            return min(low + math.ceil((high - low) * share), high - 1)
        if not low:
            steps = self.excess_at(0) / (FIRST_STEP * self.margin) * max(self.top / MOST_FINE_STEPS, 1)
            return max(min(math.ceil(steps), math.ceil(self.top / 2)), 1)
        gained = self.excess_at(0) - self.excess_at(low)
        reach = math.ceil(low * self.excess_at(0) / gained) if gained > 0 else self.top
        return min(max(reach, low + len(self.tried)), self.top)

    def take_in(self, rung: int, found: Judgement) -> None:
        self.tried[rung] = found
        self.trials[self.value_at(rung)] = Trial(plain(self.value_at(rung)), found)
        if self.turned or self.enough:
            return
        before, after = (level_of(each, self.card.chosen, self.strong) for each in (self.start, found))
        higher, lower = after.low > before.high, after.high < before.low
        worse, better = (higher, lower) if self.strong else (lower, higher)
        # What a cost does is known, so only clear harm turns it round.
        if worse or (rung == self.top and not better and self.column not in COSTS):
            self.turn()


def plain(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)
