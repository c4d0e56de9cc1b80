"""A cell's figures, from its tally."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Self, cast

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.tally import Tally, games_by_block
from analyzer.kit import Measure, Ratio
from analyzer.kit.cell import Cell
from analyzer.kit.rotation import deals_in
from analyzer.results.figure import TAIL
from analyzer.results.model import Figure, percentile
from analyzer.studies import intervals
from analyzer.studies.figures import Figures
from analyzer.studies.intervals import Blocks, Training


class Sampled(Figures):
    """Nothing is worked out until it is asked for: a search reads one measure of thousands of cells."""

    def __init__(self, cell: Cell, tally: Tally) -> None:
        self.cell = cell
        self.tally = tally
        self.games = tally.count
        self.known: dict[str, Figure] = {}  # exact figures, which stand in for the estimates

    @cached_property
    def metrics(self) -> dict[str, Figure]:  # type: ignore[override]
        return {name: figure for name in self.cell.measures if (figure := self.metric(name))}

    @cached_property
    def distributions(self) -> dict[str, dict[int, float]]:  # type: ignore[override]
        return {
            name: {value: count / notes for value, count in self.tally.histogram(name).items()}
            for name, (measure, _) in self.cell.measures.items()
            if isinstance(measure, Measure) and measure.histogram and (notes := int(self.tally.notes(name).sum()))
        }

    @cached_property
    def blocks(self) -> dict[str, Blocks]:
        """Several times the size of the tally, so only a base keeps them."""
        return {name: blocks for name in self.cell.measures if (blocks := self.counted(name))}

    @property
    def games_in_blocks(self) -> NDArray[np.int64]:
        """Where the players rotate, a block is picked by the deal's number, and not by the game's."""
        if not self.cell.rotate:
            return self.tally.games
        seats = self.cell.games_a_deal
        return np.sum([games_by_block(deals_in(range(self.games), shift, seats)) for shift in range(seats)], axis=0)

    def counted(self, name: str) -> Blocks | None:
        """None if the cell has no such measure, or no game counts towards it."""
        blocks = self.blocks_of(name, self.cell.measures[name][0]) if name in self.cell.measures else None
        return blocks if blocks and blocks.count else None

    def blocks_of(self, name: str, measure: Measure | Ratio) -> Blocks:
        tally = self.tally
        if isinstance(measure, Ratio):
            (top, top_unit), (bottom, bottom_unit) = self.summed(measure.top), self.summed(measure.bottom)
            for name, times in measure.less:
                if factor := self.counted(times):
                    part, unit = self.summed([name])
                    top = top - np.rint(part.astype(float) * (factor.value * top_unit / unit)).astype(np.int64)
            common = math.gcd(top_unit, bottom_unit)
            return Blocks(top * (bottom_unit // common), bottom, top_unit // common, runs=self.cell.runs)
        cases = self.games_in_blocks if measure.per == "game" else tally.notes(name)
        fraction = measure.out_of > 1 and not measure.share and bool(self.cell.game.tailor)
        together = self.cell.games_a_deal if self.cell.rotate and not fraction else 0
        return Blocks(tally.totals(name), cases, measure.out_of, fraction, together, self.cell.runs)

    def summed(self, names: Sequence[str]) -> tuple[NDArray[Any], int]:
        """These measures' totals, block by block, and how many of that make 1."""
        units = [cast(Measure, self.cell.measures[name][0]).out_of for name in names]
        unit = math.lcm(*units)
        totals = (self.tally.totals(name) * (unit // own) for name, own in zip(names, units, strict=True))
        return sum(totals, 0 * self.tally.games), unit

    def metric(self, name: str) -> Figure | None:
        if name in self.known or not (blocks := self.counted(name)):
            return self.known.get(name)
        measure = self.cell.measures[name][0]
        tail = TAIL / measure.among  # Bonferroni's correction
        if measure.signed or not measure.share:
            return intervals.mean_interval(blocks, tail, measure.signed)
        if isinstance(measure, Measure) and measure.per != "note" and measure.out_of == 1 and not self.cell.rotate:
            return blocks.training.allowed_for(
                intervals.share_interval(int(blocks.top.sum()), blocks.count, tail), tail
            )
        figure = intervals.pooled_share_interval(blocks, math.ceil(self.games / self.cell.games_a_deal), tail)
        scores = self.cell.followed.get("score")
        if not scores or name not in (*scores.names, *scores.by_seat):
            return figure
        # Like players, or like seats, split nearly every deal evenly. The few other deals are rare events.
        rare = intervals.mean_interval(blocks, tail)
        figure = rare if np.allclose(blocks.pulls, 0, atol=1e-15) else figure
        return Figure(figure.value, max(min(figure.low, rare.low), 0.0), min(max(figure.high, rare.high), 1.0))

    def lead(self, ahead: Sequence[str], behind: Sequence[str], tail: float) -> tuple[Figure, float]:
        """The mean of some measures less the mean of others, all of one kind; and its lasting reach."""
        before, after = (intervals.added([cast(Blocks, self.counted(n)) for n in names]) for names in (behind, ahead))
        lead = intervals.change_interval(before, after, self.cell.measures[ahead[0]][0].share, tail)
        return lead, Training.in_change(before, after).lasting_reach(tail)

    def lasting_reach(self, name: str, base: Self | None = None, tail: float = TAIL) -> float:
        if not (blocks := self.counted(name)):
            return 0.0
        return (Training.in_change(base.blocks[name], blocks) if base else blocks.training).lasting_reach(tail)

    def counted_in(self, name: str) -> float:
        return min(cast(Blocks, self.counted(name)).count / self.games, 1.0)

    def independent(self, name: str) -> float:
        """How many of a distribution's cases to rely on: the games of one deal may all come out alike."""
        return max(int(self.tally.notes(name).sum()) / self.cell.games_a_deal, 1)

    def percentile(self, name: str, share: float) -> Figure:
        """Its interval runs between the percentiles that this one could really be."""
        count = self.independent(name)
        rank = intervals.share_interval(share * count, count)
        return self.between_ranks(name, Figure(share, rank.low, rank.high))

    def between_ranks(self, name: str, rank: Figure, tail: float = TAIL) -> Figure:
        """No histogram is kept by run, so the luck of training is taken to shift a percentile as it does the mean."""
        shares = self.distributions[name]
        value, low, high = (percentile(shares, at) for at in (rank.value, rank.low, rank.high))
        if (blocks := self.counted(name)) and (shift := blocks.training.reach(tail) * blocks.out_of):
            below = sum(share for amount, share in shares.items() if amount < value)
            place = value + (rank.value - below) / shares[value]  # as if its cases were spread from it up to the next
            low = min(low, max(math.floor(place - shift), min(shares)))
            high = max(high, min(math.floor(place + shift), max(shares)))
        return Figure(value, low, high)

    def change_from(self, base: Self) -> dict[str, Figure]:
        common = {name: b for name in self.cell.measures if name in base.blocks and (b := self.counted(name))}
        if self.cell.plays_like(base.cell):
            return dict.fromkeys(common, Figure(0.0, 0.0, 0.0))
        return {name: self.change(base, name, blocks) for name, blocks in common.items()}

    def change(self, base: Self, name: str, blocks: Blocks, tail: float = TAIL) -> Figure:
        measure = self.cell.measures[name][0]
        bounded = measure.share and not measure.signed and base.cell.measures[name][0].share
        return intervals.change_interval(base.blocks[name], blocks, bounded, min(tail, TAIL / measure.among))
