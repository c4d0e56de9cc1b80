"""A replay in words."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from analyzer.kit import Area
from analyzer.kit.replays import Replay
from analyzer.report.assumptions import who_played
from analyzer.report.charts.hexes import lines_of
from analyzer.report.finding import lowered
from analyzer.report.page import Part
from analyzer.report.tables import Table
from analyzer.results.model import CellResult, ResultsData


def file_of(replay: Replay, results: ResultsData) -> str:
    place = [cell.name for cell in results.results].index(replay.cell)
    return f"game-{replay.game}-variant-{place}.html" if place else f"game-{replay.game}.html"


def cell_of(replay: Replay, results: ResultsData) -> CellResult:
    return next(cell for cell in results.results if cell.name == replay.cell)


def described(replay: Replay, results: ResultsData) -> str:
    cell = cell_of(replay, results)
    variant = f", in the variant “{cell.name}”" * (cell.name != "base")
    players = f" {who_played(cell)}" if cell.has_choices else ""
    return f"{results.about.title}: game {replay.game:,} of seed {results.seed}{variant}.{players}"


def passages(said: Iterable[str]) -> list[tuple[str, list[str]]]:
    """Each sub-heading with the sentences under it. The first may have none. One with no sentences is left out."""
    found: list[tuple[str, list[str]]] = [("", [])]
    for sentence in said:
        if sentence.startswith("# "):
            found.append((sentence[2:], []))
        else:
            found[-1][1].append(sentence)
    return [(heading, sentences) for heading, sentences in found if sentences]


def lines_said(said: Iterable[str]) -> list[str]:
    return [f"{heading}: " * bool(heading) + " ".join(sentences) for heading, sentences in passages(said)]


def in_words(replay: Replay) -> list[Part]:
    if replay.by == "move":  # a line a turn
        turns = groupby(replay.frames, lambda frame: frame.heading)
        told = ((heading, lines_said(said for frame in frames for said in frame.said)) for heading, frames in turns)
        last = next(frame.table for frame in reversed(replay.frames) if frame.table is not None)
        shown = [as_table("At the end", last)] * any(area.at or area.lines for area in last)
        return [
            Part("The moves", steps=[f"{heading}: {' '.join(said)}" for heading, said in told if said], tables=shown)
        ]
    if replay.in_lines:
        return line_by_line(replay)
    parts, before = [], list[Area]()
    tagged = not any(area.tokens for area in replay.frames[0].table or ())  # else the game has its own signs
    for frame in replay.frames:
        changed = [area for area in frame.table or () if area not in before]
        title = f"What has changed after {lowered(frame.heading)}" if before else "The table"
        parts.append(
            Part(frame.heading, steps=lines_said(frame.said), tables=[as_table(title, changed, tagged)] * bool(changed))
        )
        before = frame.table or before
    return parts


def line_by_line(replay: Replay) -> list[Part]:
    """The table is shown as play starts and as it ends. The replay's own page has it after every turn."""
    parts = [Part(frame.heading, steps=frame.said or ["Nothing happens."]) for frame in replay.frames]
    tables = [frame.table for frame in replay.frames if frame.table]
    for place, title in ((0, "The table"), (-1, "At the end")) if tables else ():
        rows = [
            ["" if row else area.title, line.text] for area in tables[place] for row, line in enumerate(lines_of(area))
        ]
        parts[place] = replace(parts[place], tables=[Table(title, ["Whose", "What"], rows)])
    return parts


def as_table(title: str, areas: Iterable[Area], tagged: bool = True) -> Table:
    def owned(text: str, seat: int | None) -> str:
        return text if seat is None or not tagged else f"{text} [{seat + 1}]"

    rows = [
        [
            owned(area.title, area.seat),
            "{}, {}".format(*area.at) if area.at else "",
            "; ".join(owned(line.text, line.seat) for line in lines_of(area)),
        ]
        for area in areas
    ]
    return Table(title, ["Area [whose]" if tagged else "Area", "At", "In it"], rows)
