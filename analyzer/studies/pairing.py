"""One change between two cells, exact or on the same dice, at any confidence."""

import math
from statistics import NormalDist
from typing import TYPE_CHECKING, cast

from analyzer.results.figure import TAIL
from analyzer.results.model import Figure
from analyzer.scenario.targets import Target
from analyzer.studies.exact import difference, exactly
from analyzer.studies.figures import Figures

if TYPE_CHECKING:
    from analyzer.studies.sampled import Sampled


def figure_of(figures: Figures, subject: Target) -> Figure | None:
    if subject.percentile is None:
        return figures.metric(subject.measure)
    known = subject.measure in figures.distributions
    return figures.percentile(subject.measure, subject.percentile / 100) if known else None


def widened(figure: Figure, times: float) -> Figure:
    return Figure(figure.value, *(figure.value + times * (end - figure.value) for end in (figure.low, figure.high)))


def change_in(
    variant: Figures, base: Figures, name: str, rank: float | None = None, tail: float = TAIL
) -> Figure | None:
    """In a measure, or in its percentile of this `rank`. None unless both cells have the figure."""
    if not base.games:
        before, after = (figure_of(each, Target(name, rank, None, None)) for each in (base, variant))
        return difference(after.value, before.value) if before and after else None
    ours, theirs = cast("Sampled", variant), cast("Sampled", base)
    if name not in theirs.blocks or not (blocks := ours.counted(name)):
        return None
    if variant.cell.plays_like(base.cell):
        return exactly(0.0)
    if rank is None:
        return ours.change(theirs, name, blocks, tail)
    # Blocks keep no percentiles, so this one change forgoes pairing and spans the two cells' own intervals.
    before, after = (percentile_within(each, name, rank / 100, tail / 2) for each in (theirs, ours))
    return Figure(after.value - before.value, after.low - before.high, after.high - before.low)


def percentile_within(figures: "Sampled", name: str, share: float, tail: float) -> Figure:
    reach = -NormalDist().inv_cdf(tail) * math.sqrt(share * (1 - share) / figures.independent(name))
    return figures.between_ranks(name, Figure(share, share - reach, share + reach), tail)
