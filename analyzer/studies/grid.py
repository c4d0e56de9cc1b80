"""Every combination of some settings' values, as cells and as results."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product

from analyzer.kit import Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.formula_kinds import as_formula
from analyzer.kit.numbers import proportion
from analyzer.kit.typed import written
from analyzer.results.changes import Axis, Unplayable
from analyzer.results.model import ResultsData
from analyzer.scenario.axes import Values
from analyzer.scenario.tweaks import Origin, Tweak, name_of
from analyzer.studies.assembly import cell_result
from analyzer.studies.figures import Figures
from analyzer.studies.judge import Judge
from analyzer.studies.outline import take_in

MOST_IN_FULL = 30  # a larger sweep leaves out the distributions and the measures that only feed charts


@dataclass
class Grid:
    cells: dict[Cell, Sequence[Tweak]] = field(default_factory=dict)
    unplayable: list[Unplayable] = field(default_factory=list)


def grid_of(axes: Sequence[Values], origin: Origin) -> Grid:
    """A combination that cannot be played leaves a gap, and the rest are played all the same."""
    grid = Grid()
    for tweaks in product(*axes) if axes else ():
        try:
            grid.cells[origin.varied(tweaks)] = tweaks
        except Refusal as refusal:
            grid.unplayable.append(Unplayable(name_of(tweaks), str(refusal)))
    return grid


def described(values: Values, origin: Origin) -> Axis:
    labels, base = [tweak.label for tweak in values], origin.value_at(values[0].path)
    if values[0].path == ("players",):
        base = base[0]["play"] if len(base) == len(base[0]) == 1 else base
    text = base if isinstance(base, str) else written(base)
    if "%" in labels[0] and (chance := proportion(text)) is not None:
        text = as_formula(chance, percent=True)
    numbers = [float(number) for label in labels if (number := proportion(label)) is not None]
    return Axis(values[0].key, labels, numbers if len(numbers) == len(labels) else None, text)


def add_swept(results: ResultsData, swept: Sequence[Figures], base: Figures, grid: Grid, judge: Judge) -> None:
    for figures, tweaks in zip(swept, grid.cells.values(), strict=True):
        cell = cell_result(figures, base, judge, brief=len(swept) > MOST_IN_FULL)
        cell.swept = {tweak.key: tweak.label for tweak in tweaks}
        results.results.append(cell)
        take_in(results.about, figures.cell)
