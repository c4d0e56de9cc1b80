"""The top of a report as plain data: its answer, and its main figures."""

from dataclasses import asdict
from typing import Any

from analyzer.report import figures
from analyzer.report.assumptions import command_line
from analyzer.report.pages import page_of
from analyzer.results.model import ResultsData

MOST_MEASURES = 6
MOST_CELLS = 6


def brief(results: ResultsData) -> dict[str, Any]:
    page, cells = page_of(results), results.without_sweep().results[:MOST_CELLS]
    wanted = [*(results.asks_about or ()), *(goal.measure for goal in cells[0].targets), *results.about.headlines]
    moving = [name for name in dict.fromkeys(wanted) if any(name in cell.metrics for cell in cells)]
    shown = [name for name in moving if any((figure := cell.metrics.get(name)) and figure.value for cell in cells)]
    measures = []
    for name in (shown or moving)[: MOST_MEASURES if results.study != "replay" else 0]:
        info = results.about.measures[name]
        found = [(cell.name, cell.metrics[name]) for cell in cells if name in cell.metrics]
        told = [{"cell": cell, "text": figures.told(figure, info), **asdict(figure)} for cell, figure in found]
        measures.append({"name": name, "title": info.title, "figures": told})
    return {
        "title": page.title,
        "size": page.run_size,
        "warnings": list(map(asdict, page.warnings)),
        "findings": list(map(asdict, page.findings)),
        "glossary": page.glossary,
        "measures": measures,
        "command": command_line(results),
    }
