"""A replay that has a map, as the steps of its page. Each brings only the areas that it changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from analyzer.kit import Area, Line
from analyzer.kit.replays import Replay, Step
from analyzer.report.charts.hexes import ArrowLine, Hex, HexMap, hex_map, lines_of
from analyzer.report.finding import raised


@dataclass(frozen=True)
class Change:
    slot: int  # the area's place in the page
    area: Area
    hex: Hex | None
    new: list[Line]  # its lines that were not there before


@dataclass(frozen=True)
class Shown:
    turn: str
    heading: str
    said: list[str]
    changes: list[Change]
    arrows: list[ArrowLine]


@dataclass(frozen=True)
class MapSteps:
    map: HexMap
    slots: list[Area]  # each as it last looked
    steps: list[Shown]


def key_of(area: Area) -> object:
    return tuple(area.at) if area.at else area.title


def steps_of(replay: Replay) -> Iterator[tuple[str, Step, Sequence[str]]]:
    """A frame that has no steps is one."""
    for frame in replay.frames:
        told = 0
        for step in frame.steps or [Step("", len(frame.said), frame.table or [], [])]:
            yield frame.heading, step, frame.said[told : told + step.sentences]
            told += step.sentences


def map_steps(replay: Replay) -> MapSteps | None:
    if not (board := hex_map([area for frame in replay.frames for area in frame.table or ()])):
        return None
    latest: dict[object, Area] = {}
    steps = []
    for turn, step, said in steps_of(replay):
        changes = []
        for area in step.changed:
            before, latest[key_of(area)] = latest.get(key_of(area)), area
            if before != area:
                new = [line for line in lines_of(area) if before and line not in lines_of(before)]
                changes.append(Change(list(latest).index(key_of(area)), area, board.hex_of(area), new))
        heading = f"{turn}: {step.heading}" if step.heading else turn
        sentences = [sentence for sentence in said if not (step.heading and sentence.startswith("# "))]
        steps.append(Shown(turn, raised(heading), sentences, changes, list(map(board.arrow_of, step.moves))))
    return MapSteps(board, list(latest.values()), steps)
