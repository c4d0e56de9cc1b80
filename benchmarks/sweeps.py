"""What a sweep costs beyond its games."""

import time
from collections.abc import Iterator

from analyzer import api
from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.scenario.reader import load_scenario
from analyzer.studies import catalogue
from benchmarks.rows import Row

GAMES = 30_000  # in each cell
HEATS = 2
# Hardly a game lasts this long, so every cell is played, and each costs what the base does.
VARY = ("max_turns=1000..1049", "at_limit=unfinished,most_pips")


class Counting(Watcher):
    compiled = 0

    def compiling(self, what: str) -> None:
        self.compiled += 1


def seconds(question: catalogue.Question, games: int, watcher: Watcher) -> float:
    """Of the processor, which other work on the machine does not add to."""
    began = time.process_time()
    scenario = load_scenario({"game": "homejinks", "games": games, "rules": {"max_turns": 1000}})
    api.answer(scenario, Resources(threads=1), watcher, question)
    return time.process_time() - began


def hundred_cells() -> Iterator[Row]:
    seconds(catalogue.run, 1000, Watcher())
    watcher, sweep = Counting(), catalogue.sweep(VARY)
    heats = [(seconds(sweep, GAMES, watcher), seconds(catalogue.run, 100 * GAMES, watcher)) for _ in range(HEATS)]
    swept, plain = map(min, zip(*heats, strict=True))
    yield Row("Kernels that a 100-cell sweep compiles anew", watcher.compiled, "under", 1)
    detail = f"{swept:.2f} against {plain:.2f} s"
    yield Row("A 100-cell sweep, against one run of as many games", swept / plain, "under", 1.15, detail=detail)


BENCHMARKS = (hundred_cells,)
