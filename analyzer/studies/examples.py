"""The games that a report links: a typical one, the shortest and the longest."""

from collections import UserList
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit.replays import Replay
from analyzer.results.model import percentile
from analyzer.studies.figures import Figures

MOST_MOVES = {"move": 600, "turn": 20_000}  # by what a frame covers


class WhenNeeded(UserList[Replay]):
    """Telling games takes a moment, which a program that only wants figures should not pay."""

    def __init__(self, make: Callable[[], list[Replay]]) -> None:
        self.make = make

    @cached_property
    def data(self) -> list[Replay]:  # type: ignore[override]
        return self.make()

    def __getitem__(self, index: Any) -> Any:
        return self.data[index]

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (self.data,)


def example_games(figures: Figures, seed: int, resources: Resources) -> Sequence[Replay]:
    if not figures.games:
        return []
    from analyzer.engine.batch import Batches
    from analyzer.engine.replaying import replay
    from analyzer.studies.sampled import Sampled

    titles = {0: "The first game"}
    if isinstance(figures, Sampled) and (lengths := figures.distributions.get("length")):
        wanted = {
            "A typical game": percentile(lengths, 0.5),
            "The shortest game": min(lengths),
            "The longest game": max(lengths),
        }
        titles = {}
        for title, length in wanted.items():
            titles.setdefault(figures.tally.example("length", length), title)
    cell = figures.cell

    def make() -> list[Replay]:
        batches = Batches(cell, Watcher(), resources)
        return [replay(batches, seed, number, title, MOST_MOVES[cell.game.frames]) for number, title in titles.items()]

    return WhenNeeded(make)
