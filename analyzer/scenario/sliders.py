"""A scenario's numeric settings, each with a range over which it is worth trying."""

import math
from dataclasses import dataclass

from analyzer.kit import Chance, Kind, Whole
from analyzer.kit.cell import Cell
from analyzer.kit.formula_kinds import AmountFormula, ChanceFormula
from analyzer.kit.kinds import Pair
from analyzer.kit.numbers import proportion
from analyzer.kit.tabular import Tabular
from analyzer.scenario.alternatives import leaves, shown, steps_of

LEAST_REACH = 5  # each way


@dataclass(frozen=True)
class Slider:
    key: str  # as `--set` takes it
    help: str
    value: float
    low: float
    high: float
    step: float
    unit: str  # "%" for a chance, whose numbers are then in hundredths


def sliders_of(cell: Cell) -> list[Slider]:
    """The limits on play come last."""
    settings = sorted(cell.game.settings, key=lambda setting: setting.role == "limit")
    return [
        slider(".".join(path), setting.help, kind, float(number), "%" in shown(kind, value))
        for setting in settings
        if not isinstance(setting.kind, Tabular)
        for path, kind, value in leaves((setting.name,), setting.kind, cell.setup[setting.name])
        if len(path) != 2 or path[1].isdigit() or isinstance(kind, Whole | Chance | ChanceFormula)
        if steps_of(kind, value) and (number := proportion(shown(kind, value))) is not None
    ]


def slider(key: str, meaning: str, kind: Kind, value: float, in_percent: bool) -> Slider:
    if (isinstance(kind, Chance | ChanceFormula) and not isinstance(kind, AmountFormula)) or in_percent:
        percent = round(100 * value, 6)
        return Slider(key, meaning, percent, min(percent, 0), max(percent, 100), 1, "%")
    reach = max(math.ceil(abs(value)), LEAST_REACH)
    low, high = 0 if value >= 0 else math.floor(value) - reach, math.ceil(value) + reach
    if isinstance(whole := kind.each if isinstance(kind, Pair) else kind, Whole):
        low, high = max(low, whole.low), min(high, whole.high)
    return Slider(key, meaning, value, low, high, 1 if value.is_integer() else 0.05, "")
