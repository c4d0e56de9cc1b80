"""The report as one HTML file that needs no other."""

import base64
import re
from collections.abc import Mapping, Sequence
from functools import cache

import jinja2

from analyzer.kit import Area
from analyzer.kit.replays import Replay
from analyzer.report.assumptions import command_line
from analyzer.report.charts.hexes import hex_map, lines_of
from analyzer.report.map_steps import Change, map_steps
from analyzer.report.naming import is_drawable
from analyzer.report.page import Page
from analyzer.report.replays import cell_of, described, passages
from analyzer.results.model import ResultsData


def unbroken(text: str) -> str:
    """Keeps an interval on one line of a narrow column."""
    return re.sub(r"(?<=\d) to (?=[−+]?[\d.,]+\))", "\u00a0to\u00a0", text)


@cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("analyzer.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(unbroken=unbroken, passages=passages, lines_of=lines_of)
    environment.tests.update(drawable=is_drawable)
    return environment


def to_html(page: Page, charts: dict[str, bytes], replays: Mapping[str, Replay]) -> str:
    """`charts` has the PNG of each of the page's pictures, and `replays` are linked by their files."""
    images = {name: base64.b64encode(png).decode("ascii") for name, png in charts.items()}
    template = templates().get_template("report.html")
    return template.render(page=page, images=images, replays=replays, warnings=page.warnings)


def replay_html(replay: Replay, results: ResultsData) -> str:
    linked = results.study != "replay"
    page = {"about": described(replay, results), "linked": linked, "command": "" if linked else command_line(results)}
    seats, warnings = cell_of(replay, results).seats, [] if linked else results.warnings
    shown = map_steps(replay)
    template = templates().get_template("map_replay.html" if shown else "replay.html")
    return template.render(replay=replay, shown=shown, question=results.name, seats=seats, warnings=warnings, **page)


def table_html(table: Sequence[Area]) -> str:
    """One position, as a piece of a page."""
    board = hex_map(table)
    hexes = [Change(slot, area, board.hex_of(area), []) for slot, area in enumerate(table) if board and area.at]
    return templates().get_template("table.html").render(table=table, map=board, hexes=hexes)
