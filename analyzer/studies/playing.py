"""Gets a study its figures, exact or sampled."""

from collections.abc import Sequence
from typing import Any, Self

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit.cell import Cell
from analyzer.scenario.reader import Scenario
from analyzer.studies.exact import solve
from analyzer.studies.figures import Figures


class Study:
    """All the play of one command."""

    def __init__(self, scenario: Scenario, resources: Resources, watcher: Watcher) -> None:
        self.scenario, self.resources, self.watcher = scenario, resources, watcher
        self.interrupted = False
        self.games_played = 0
        self.precision_reached: bool | None = None
        self.tallies: dict[object, Any] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def figures(self, cells: Sequence[Cell], games: int | None = None, seed: int | None = None) -> list[Figures]:
        """Each cell's figures, all from the same games. Games that an earlier call played are not played again.

        After Ctrl-C they are of the games finished so far; if the cells have none in common, it is raised again.
        """
        scenario = self.scenario
        if scenario.method == "exact":
            return [solve(cell, self.resources, self.watcher) for cell in cells]
        seed = scenario.seed if seed is None else seed
        if games is not None or scenario.precision is None:
            return self.sample(cells, games or scenario.games, seed)
        games = 10_000
        while True:
            figures = self.sample(cells, games, seed)
            main = figures[0].metrics.get(scenario.main_measure)
            self.precision_reached = main is not None and main.high - main.low <= 2 * scenario.precision
            if self.precision_reached or self.interrupted or not main or games >= 10**9:
                return figures
            games *= 2

    def sample(self, cells: Sequence[Cell], games: int, seed: int) -> list[Figures]:
        with self.watcher.loading():  # numba and scipy take a while to import, and an exact battle needs neither
            from analyzer.engine.threads import Played, play
            from analyzer.studies.sampled import Sampled

        if self.interrupted:
            raise KeyboardInterrupt
        keys = [(c.players, c.max_turns, c.rules.tobytes(), tuple(c.measures), seed) for c in cells]
        known = [self.tallies[key] for key in keys if key in self.tallies]
        counts = {int(tally.games.sum()) for tally in known}
        had = counts.pop() if len(known) == len(cells) and len(counts) == 1 and max(counts) <= games else 0
        played = play(
            cells, games, seed, self.resources.threads, self.watcher, Played(known, had, False) if had else None
        )
        self.tallies.update(zip(keys, played.tallies, strict=True))
        self.interrupted = played.interrupted
        self.games_played += (played.games - had) * len(cells)
        return [Sampled(*pair) for pair in zip(cells, played.tallies, strict=True)]
