"""Intervals for a family of figures, one a card, that allow for the luck of the dice and of training."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from analyzer.results.figure import TAIL, Figure

Key = TypeVar("Key", bound=Hashable)
NONE = 1e-24  # a variance below this is rounding


@dataclass(frozen=True)
class Estimate:
    """A figure, with how far each block of games pulls it. Block b was played by training run b mod `runs`."""

    value: float
    pulls: NDArray[np.float64]
    cases: float  # the games, draws or picks that it rests on
    runs: int = 1

    def __sub__(self, other: "Estimate") -> "Estimate":
        """On the same deals, and with the same runs, so the luck that they share cancels."""
        cases, runs = min(self.cases, other.cases), max(self.runs, other.runs)
        return Estimate(self.value - other.value, self.pulls - other.pulls, cases, runs)

    def per(self, rate: "Estimate") -> "Estimate":
        """An effect on each game, as an effect of each event that happens at this rate."""
        value = self.value / rate.value
        return replace(
            self, value=value, pulls=(self.pulls - value * rate.pulls) / rate.value, cases=self.cases * rate.value
        )

    @property
    def by_run(self) -> NDArray[np.float64]:
        return self.pulls.reshape(-1, self.runs).T

    @property
    def within(self) -> float:
        """Its variance from the dice alone."""
        apart = self.by_run - self.by_run.mean(axis=1, keepdims=True)
        return float((apart**2).sum()) * self.pulls.size / (self.pulls.size - self.runs)

    @property
    def between(self) -> float:
        """Its variance as the runs' disagreement shows it, which takes in the dice too."""
        return float((self.by_run.sum(axis=1) ** 2).sum()) * self.runs / (self.runs - 1)


def mean_of(estimates: Sequence[Estimate]) -> Estimate:
    value, pulls = (np.mean([getattr(each, part) for each in estimates], axis=0) for part in ("value", "pulls"))
    return Estimate(float(value), pulls, sum(each.cases for each in estimates), max(each.runs for each in estimates))


@dataclass(frozen=True)
class Pool:
    """What the cards together say of the luck of training. A few runs say little of it for any one card.

    This is the moderated t of Smyth (2004), on each card's variance between runs as a multiple of that within them.
    """

    ratio: float = 1.0
    weight: float = 0.0  # in degrees of freedom

    @classmethod
    def of(cls, estimates: Sequence[Estimate]) -> "Pool":
        varying = [each for each in estimates if each.runs > 1 and min(each.within, each.between) > NONE]
        if len(varying) < 2:
            return cls()
        logs, own = np.log([each.between / each.within for each in varying]), varying[0].runs - 1
        # The more the cards differ beyond what chance gives, the less they say of one another.
        excess, most = float(logs.var(ddof=1) - special.polygamma(1, own / 2)), len(varying) - 1.0

        def unexplained(weight: float) -> float:
            return excess - float(special.polygamma(1, weight / 2))

        weight = most if unexplained(most) <= 0 else float(optimize.brentq(unexplained, 1e-3, most))
        return cls(max(math.exp(logs.mean() - log_bias(own) + log_bias(weight)), 1.0), weight)

    def interval(self, estimate: Estimate, tail: float, swing: float) -> Figure:
        """`swing` is how far one case can move. It leaves room for what is too rare to have been seen."""
        dice = estimate.pulls.size - estimate.runs
        usual = float(special.stdtrit(dice, 1 - tail)) * math.sqrt(estimate.within)
        down = up = least = max(usual, -math.log(tail) * swing / estimate.cases)
        if own := estimate.runs - 1:
            variance = (self.weight * self.ratio * estimate.within + own * estimate.between) / (self.weight + own)
            variance = max(variance, estimate.between)  # the runs may disagree on one card alone
            widest = max(least, float(special.stdtrit(self.weight + own, 1 - tail)) * math.sqrt(variance))
            # With so few runs, one that found less use for a dominant card would stretch that far beyond them all.
            alone = float(special.stdtrit(own, 1 - TAIL)) * math.sqrt(estimate.between)
            beyond = max(least, usual * math.sqrt(max(self.ratio, estimate.runs)))
            gaps = estimate.by_run.sum(axis=1) * estimate.runs
            down, up = (min(widest, max(alone, float(gap) + beyond)) for gap in (-gaps.min(), gaps.max()))
        return Figure(estimate.value, estimate.value - down, estimate.value + up)


def log_bias(freedom: float) -> float:
    """How far the logarithm of an estimated variance falls short, on average."""
    return float(special.digamma(freedom / 2)) - math.log(freedom / 2)


def intervals_of(estimates: Mapping[Key, Estimate], tail: float, swing: float) -> dict[Key, Figure]:
    pool = Pool.of(list(estimates.values()))
    return {key: pool.interval(estimate, tail, swing) for key, estimate in estimates.items()}
