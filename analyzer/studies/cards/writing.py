"""The fixes as files: a scenario, and a copy of each sheet."""

import csv
import io

from analyzer.kit.cell import Cell
from analyzer.kit.spreadsheets import spreadsheet_cell
from analyzer.kit.tabular import Tabular
from analyzer.scenario.reader import Scenario
from analyzer.scenario.writing import scenario_text


def scenario_with(fixed: Cell, scenario: Scenario) -> str:
    question = {"name": f"{scenario.name} (with the cards fixed)", **({"rotate": True} if fixed.rotate else {})}
    return scenario_text(fixed, question, [target for target in scenario.targets if target.measure in fixed.measures])


def sheets_of(fixed: Cell) -> list[str]:
    tables = ((setting.kind, fixed.setup[setting.name]) for setting in fixed.game.settings)
    return [as_csv(rows) for kind, value in tables if isinstance(kind, Tabular) for rows in kind.sheets(value)]


def as_csv(rows: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([spreadsheet_cell(cell) for cell in row] for row in rows)
    return text.getvalue()
