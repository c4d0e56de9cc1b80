"""The games that a report links: a typical one, the shortest and the longest, and a typical one of each variant."""

from collections import UserList
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit.cell import Cell
from analyzer.kit.replays import Replay
from analyzer.results.model import percentile
from analyzer.studies.figures import Figures
from analyzer.studies.outline import measure_infos

if TYPE_CHECKING:
    from analyzer.studies.sampled import Sampled

MOST_VARIANTS = 4
MOST_MOVES = {"move": 600, "turn": 20_000}  # by what a frame covers
Wanted = tuple[Cell, int, str]  # a game's cell, number and title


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


def example_games(figures: Sequence[Figures], seed: int, resources: Resources) -> Sequence[Replay]:
    """The first of the figures are the base's."""
    base, *variants = figures
    if not base.games:
        return []
    wanted = [(base.cell, number, title) for number, title in examples_of(base).items()]
    differing = [each for each in variants if not each.cell.plays_like(base.cell)][:MOST_VARIANTS]
    return told(wanted + [typical(each, f"in “{each.cell.name}”") for each in differing], seed, resources)


def typical(figures: Figures, where: str) -> Wanted:
    number, title = next(iter(examples_of(figures).items()))
    return figures.cell, number, f"{title}, {where}"


def told(wanted: Sequence[Wanted], seed: int, resources: Resources) -> Sequence[Replay]:
    from analyzer.engine.running.rotating import batches_for
    from analyzer.studies.seating import replay_of

    def make() -> list[Replay]:
        most = MOST_MOVES[wanted[0][0].game.frames]
        return [
            replay_of(batches_for(cell, Watcher(), resources), seed, number, title, most)
            for cell, number, title in wanted
        ]

    return WhenNeeded(make)


def examples_of(figures: Figures) -> dict[int, str]:
    """Games by their numbers, the typical one first. One with no players goes by its first distribution."""
    cell, titles = figures.cell, dict[int, str]()
    names = ["length"] if cell.setup.seats else [*cell.game.headlines, *figures.distributions]
    if not (name := next((name for name in names if name in figures.distributions), "")):
        return {0: "The first game"}
    shares, subject = figures.distributions[name], f"“{measure_infos(cell)[name].title}”"
    told = [f"A game where {subject} is {how}" for how in ("typical", "lowest", "highest")]
    told = ["A typical game", "The shortest game", "The longest game"] if cell.setup.seats else told
    for title, value in zip(told, (percentile(shares, 0.5), min(shares), max(shares)), strict=True):
        titles.setdefault(cast("Sampled", figures).tally.example(name, value), title)
    return titles
