"""A cell's figures, from its tally."""

from typing import Self

from analyzer.engine.tally import Tally
from analyzer.kit import Measure, Ratio
from analyzer.kit.cell import Cell
from analyzer.results.model import Figure, percentile
from analyzer.studies import intervals
from analyzer.studies.figures import Figures
from analyzer.studies.intervals import Blocks


class Sampled(Figures):
    def __init__(self, cell: Cell, tally: Tally) -> None:
        self.cell = cell
        self.tally = tally
        self.games = int(tally.games.sum())
        every = {name: self.blocks_of(name, measure) for name, (measure, _) in cell.measures.items()}
        self.blocks = {name: blocks for name, blocks in every.items() if blocks.count}
        self.metrics = {name: self.figure(name) for name in self.blocks}
        self.distributions = {
            name: {value: count / notes for value, count in tally.histogram(name).items()}
            for name, (measure, _) in cell.measures.items()
            if isinstance(measure, Measure) and measure.histogram and (notes := tally.notes(name).sum())
        }

    def blocks_of(self, name: str, measure: Measure | Ratio) -> Blocks:
        tally = self.tally
        if isinstance(measure, Ratio):
            top, bottom = (sum(map(tally.totals, names), 0 * tally.games) for names in (measure.top, measure.bottom))
            return Blocks(top, bottom)
        return Blocks(tally.totals(name), tally.games if measure.per == "game" else tally.notes(name), measure.out_of)

    def figure(self, name: str) -> Figure:
        measure, blocks = self.cell.measures[name][0], self.blocks[name]
        if not measure.share:
            return intervals.mean_interval(blocks)
        if isinstance(measure, Measure) and measure.per != "note" and measure.out_of == 1:
            return intervals.share_interval(int(blocks.top.sum()), blocks.count)
        return intervals.pooled_share_interval(blocks, self.games)

    def percentile(self, name: str, share: float) -> Figure:
        """Its interval runs between the percentiles that this one could really be."""
        count = int(self.tally.notes(name).sum())
        rank = intervals.share_interval(share * count, count)
        return Figure(*(percentile(self.distributions[name], at) for at in (share, rank.low, rank.high)))

    def change_from(self, base: Self) -> dict[str, Figure]:
        common = [name for name in self.blocks if name in base.blocks]
        if self.cell.plays_like(base.cell):
            return dict.fromkeys(common, Figure(0.0, 0.0, 0.0))
        return {
            name: intervals.change_interval(base.blocks[name], self.blocks[name], self.cell.measures[name][0].share)
            for name in common
        }
