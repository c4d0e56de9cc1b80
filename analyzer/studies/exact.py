"""A cell's figures, from its exact solution."""

from typing import Self, cast

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit import Measure, Ratio
from analyzer.kit.cell import Cell
from analyzer.kit.expected import Expected
from analyzer.results.model import Figure, percentile
from analyzer.studies.figures import Figures

ROUNDING = 1e-13  # a smaller change is left over from floating-point sums


def exactly(value: float) -> Figure:
    return Figure(value, value, value)


def solve(cell: Cell, resources: Resources, watcher: Watcher) -> "Exact":
    if cell.game.solve and (expected := cell.game.solve(cell.setup, cell.rules[0], resources.memory)):
        return Exact(cell, expected)
    with watcher.loading():  # only the general solver needs numba
        from analyzer.engine.exact.forward import expectations

    return Exact(cell, expectations(cell, resources, watcher))


class Exact(Figures):
    def __init__(self, cell: Cell, expected: Expected) -> None:
        self.cell, self.games, self.metrics, self.distributions = cell, 0, {}, {}
        keys = {
            name: (measure.number, index)
            for name, (measure, index) in cell.measures.items()
            if isinstance(measure, Measure) and not measure.sampled_only
        }

        def total(name: str) -> float:
            return expected.totals[keys[name]] / cast(Measure, cell.measures[name][0]).out_of

        for name, (measure, _) in cell.measures.items():
            if isinstance(measure, Ratio):
                if not all(part in keys for part in (*measure.top, *measure.bottom)):
                    continue
                top, bottom = sum(map(total, measure.top)), sum(map(total, measure.bottom))
            elif name in keys:
                notes = expected.notes[keys[name]]
                top, bottom = total(name), 1 if measure.per == "game" else notes
                if measure.histogram and notes:
                    bins = sorted(expected.bins[keys[name]].items())
                    self.distributions[name] = {value: chance / notes for value, chance in bins}
            else:
                continue
            if bottom:
                bounded = measure.share and not measure.signed
                self.metrics[name] = exactly(min(top / bottom, 1.0) if bounded else top / bottom)

    def percentile(self, name: str, share: float) -> Figure:
        return exactly(percentile(self.distributions[name], share))

    def change_from(self, base: Self) -> dict[str, Figure]:
        changes = {name: f.value - base.metrics[name].value for name, f in self.metrics.items() if name in base.metrics}
        return {name: exactly(change if abs(change) > ROUNDING else 0.0) for name, change in changes.items()}
