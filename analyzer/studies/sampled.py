"""A cell's figures, from its tally."""

from functools import cached_property
from typing import Self

from analyzer.engine.tally import Tally
from analyzer.kit import Measure, Ratio
from analyzer.kit.cell import Cell
from analyzer.results.model import Figure, percentile
from analyzer.studies import intervals
from analyzer.studies.figures import Figures
from analyzer.studies.intervals import Blocks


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

    def counted(self, name: str) -> Blocks | None:
        """None if the cell has no such measure, or no game counts towards it."""
        blocks = self.blocks_of(name, self.cell.measures[name][0]) if name in self.cell.measures else None
        return blocks if blocks and blocks.count else None

    def blocks_of(self, name: str, measure: Measure | Ratio) -> Blocks:
        tally = self.tally
        if isinstance(measure, Ratio):
            top, bottom = (sum(map(tally.totals, names), 0 * tally.games) for names in (measure.top, measure.bottom))
            return Blocks(top, bottom)
        return Blocks(tally.totals(name), tally.games if measure.per == "game" else tally.notes(name), measure.out_of)

    def metric(self, name: str) -> Figure | None:
        if name in self.known or not (blocks := self.counted(name)):
            return self.known.get(name)
        measure = self.cell.measures[name][0]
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
        common = {name: b for name in self.cell.measures if name in base.blocks and (b := self.counted(name))}
        if self.cell.plays_like(base.cell):
            return dict.fromkeys(common, Figure(0.0, 0.0, 0.0))
        return {
            name: intervals.change_interval(base.blocks[name], blocks, self.cell.measures[name][0].share)
            for name, blocks in common.items()
        }
