"""95% intervals for shares, means and paired changes.

Where a bot was trained several times over, each interval is at least as wide as Student's over those training runs.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

from analyzer.results.figure import TAIL, Figure

FEW_CASES = 10  # below this Wilson's interval can be too narrow; further out in the tail, so can it with more
FEW_BLOCKS = 0.4  # with fewer of the blocks differing, their spread cannot be trusted
# One observation x bounds a mean by x ± 9.68 |x| (Wall, Boen and Tweedie, 2001).
ONE_OBSERVATION = 9.68


@dataclass(frozen=True)
class Blocks:
    """A ratio of two sums, each kept block by block."""

    top: NDArray[Any]
    bottom: NDArray[Any]
    out_of: int = 1
    fraction: bool = False  # a scenario's own amount, whose steps may be far smaller than 1
    together: int = 0  # if several games share a deal, how many one rare event may move at once
    runs: int = 1  # a bot's independent training runs: block b was played by run b mod `runs`

    @cached_property
    def count(self) -> int:
        return int(self.bottom.sum())

    @cached_property
    def value(self) -> float:
        return int(self.top.sum()) / (self.count * self.out_of)

    @cached_property
    def pulls(self) -> NDArray[np.float64]:
        """How far each block pulls the ratio. Their spread is its standard error."""
        top, bottom = self.top.astype(float) / self.out_of, self.bottom.astype(float)
        return (top - self.value * bottom) / self.count

    @cached_property
    def variance(self) -> float:
        """Of one case."""
        return self.count * float(self.pulls @ self.pulls)

    @cached_property
    def used(self) -> int:
        return int(np.count_nonzero(self.bottom))

    @property
    def training(self) -> "Training":
        return Training(self.pulls, min(self.runs, self.used))


@dataclass(frozen=True)
class Training:
    """The luck of training in a figure or a change, as the spread between the training runs shows it."""

    pulls: NDArray[np.float64]  # by block
    runs: int

    @classmethod
    def in_change(cls, base: Blocks, variant: Blocks) -> "Training":
        """Each run of the variant is paired with the same run of the base."""
        return cls(variant.pulls - base.pulls, max(base.training.runs, variant.training.runs))

    @cached_property
    def run_of(self) -> NDArray[np.int64]:
        return np.arange(len(self.pulls)) % self.runs

    @cached_property
    def by_run(self) -> NDArray[np.float64]:
        return np.bincount(self.run_of, self.pulls).astype(float)

    def reach(self, tail: float = TAIL) -> float:
        """It holds the luck of the dice too. For one run it is 0."""
        return half_width(self.by_run, self.runs, tail) if self.runs > 1 else 0.0

    def lasting_reach(self, tail: float = TAIL) -> float:
        """How far the interval would very likely still reach after any number of games."""
        if not (whole := self.reach(tail)):
            return 0.0
        within = self.pulls - (self.by_run / np.bincount(self.run_of))[self.run_of]
        of_a_run = float(within @ within) / (len(within) - self.runs) * len(within) / self.runs
        by_dice = of_a_run * float(special.chdtri(self.runs - 1, TAIL))  # the most that they would spread the runs
        return whole * max(1 - math.sqrt(by_dice / float(self.by_run @ self.by_run)), 0.0)

    def allowed_for(self, share: Figure, tail: float = TAIL) -> Figure:
        if not (half := self.reach(tail)):
            return share
        low, high = max(share.value - half, 0.0), min(share.value + half, 1.0)
        return Figure(share.value, min(share.low, low), max(share.high, high))


def added(each: Sequence[Blocks]) -> Blocks:
    """Cases of one kind from the same deals, pooled block by block."""
    top, bottom = np.sum([b.top for b in each], axis=0), np.sum([b.bottom for b in each], axis=0)
    return replace(each[0], top=top, bottom=bottom, runs=max(b.runs for b in each))


def share_interval(cases: float, count: float, tail: float = TAIL) -> Figure:
    """Wilson's interval, or Clopper and Pearson's exact one where few cases fall on one side."""
    share, z = cases / count, float(special.ndtri(1 - tail))
    if min(cases, count - cases) < FEW_CASES * TAIL / tail:
        low = special.betaincinv(cases, count - cases + 1, tail) if cases > 0 else 0.0
        high = special.betaincinv(cases + 1, count - cases, 1 - tail) if cases < count else 1.0
        return Figure(share, float(low), float(high))
    centre = (cases + z * z / 2) / (count + z * z)
    half = z * math.sqrt(cases * (1 - share) + z * z / 4) / (count + z * z)
    return Figure(share, centre - half, centre + half)


def half_width(pulls: NDArray[np.float64], blocks: int, tail: float = TAIL) -> float:
    if blocks < 2:
        return 0.0
    return float(special.stdtrit(blocks - 1, 1 - tail)) * math.sqrt(float(pulls @ pulls) * blocks / (blocks - 1))


def pooled_share_interval(blocks: Blocks, games: int, tail: float = TAIL) -> Figure:
    """For a share whose cases are not independent: as if from the number that would give this spread."""
    share, half = blocks.value, half_width(blocks.pulls, blocks.used, tail)
    spread = share * (1 - share)
    worth = (
        spread * (float(special.ndtri(1 - tail)) / half) ** 2
        if half > 1e-12 and spread > 0
        else min(blocks.count, games)
    )
    interval = share_interval(share * worth, worth, tail)
    return blocks.training.allowed_for(Figure(share, interval.low, interval.high), tail)


def mean_interval(blocks: Blocks, tail: float = TAIL, signed: bool = False) -> Figure:
    value = blocks.value
    if blocks.used < 2:
        below = above = ONE_OBSERVATION * max(abs(value), 1)
    else:
        # The usual amount is the nearest whole number, or the nearest that can be noted, such as a half.
        usual = round(value) * blocks.out_of, round(value * blocks.out_of)
        unusual = min((blocks.top - amount * blocks.bottom for amount in usual), key=np.count_nonzero)
        events, reversal = unusual.astype(float) / blocks.out_of, 2 * abs(value) if signed else 0.0
        guess = max(reversal, blocks.together)
        below, above = reach(blocks.pulls, events, blocks.used, blocks.count, tail, guess, blocks.fraction)
        below, above = (max(way, blocks.training.reach(tail)) for way in (below, above))
    never_negative = not signed and bool((blocks.top >= 0).all())
    return Figure(value, max(value - below, 0.0) if never_negative else value - below, value + above)


def change_interval(base: Blocks, variant: Blocks, share: bool, tail: float = TAIL) -> Figure:
    """From the same games played both ways, so that the luck that they share cancels out."""
    value, used = variant.value - base.value, max(base.used, variant.used)
    if used < 2:
        below = above = ONE_OBSERVATION * max(abs(value), 1)
    else:
        moved = (variant.top - base.top).astype(float) / base.out_of
        moved -= base.value * (variant.bottom - base.bottom).astype(float)
        # A game that takes another course differs about as much as two unrelated games do.
        guess = max(math.sqrt(base.variance + variant.variance), base.together, variant.together)
        below, above = reach(variant.pulls - base.pulls, moved, used, variant.count, tail, guess, base.fraction)
        below, above = (max(way, Training.in_change(base, variant).reach(tail)) for way in (below, above))
    limit = 1.0 if share else math.inf
    return Figure(value, max(value - below, -limit), min(value + above, limit))


def reach(
    pulls: NDArray[np.float64],
    events: NDArray[np.float64],
    blocks: int,
    count: int,
    tail: float = TAIL,
    guess: float = 1.0,
    fraction: bool = False,
) -> tuple[float, float]:
    """How far an interval reaches below and above. `events` is what sets each block apart, if anything does.

    Where few blocks stand apart, the gains and losses are rare events, and get exact Poisson bounds. That
    leaves room for what is too rare to have been seen at all. `guess` is an event's size, while few have been seen.
    """
    half = half_width(pulls, blocks, tail)
    doubt = 1 - np.count_nonzero(events) / (FEW_BLOCKS * blocks)
    if doubt <= 0:
        return half, half
    seen = float(events @ events / np.abs(events).sum()) if events.any() else 0.0
    size = max(0.0 if fraction and seen else 1.0, float(guess * doubt), seen)
    fewer_gains, more_gains = poisson_reach(float(events[events > 0].sum()) / size, tail)
    fewer_losses, more_losses = poisson_reach(float(-events[events < 0].sum()) / size, tail)
    below, above = math.hypot(fewer_gains, more_losses), math.hypot(more_gains, fewer_losses)
    return max(half, below * size / count), max(half, above * size / count)


def poisson_reach(seen: float, tail: float = TAIL) -> tuple[float, float]:
    low = float(special.gammaincinv(seen, tail)) if seen else 0.0
    return seen - low, float(special.gammaincinv(seen + 1, 1 - tail)) - seen
