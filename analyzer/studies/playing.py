"""Gets a study its figures, exact or sampled."""

import math
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit import Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.rotation import rounded_up
from analyzer.results.model import Figure, ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.studies import precision
from analyzer.studies.exact import solve
from analyzer.studies.figures import Figures

if TYPE_CHECKING:
    from analyzer.engine.learning.coach import Coach
    from analyzer.engine.tally import Tally
    from analyzer.studies.sampler import Lineup, Sampler

Summing = Callable[[Sequence[Figures]], ResultsData]


class Study:
    """All the play of one command. Leaving it finishes the saved games, and keeps or removes the checkpoint."""

    def __init__(self, scenario: Scenario, resources: Resources, watcher: Watcher) -> None:
        self.scenario, self.resources, self.watcher = scenario, resources, watcher
        self.precision_reached: bool | None = None
        self.precision_stuck = False
        self.sampler: Sampler | None = None
        self.exits = ExitStack()
        self.unit = 1  # games are played in multiples of this, so that players who rotate finish each deal

    def __enter__(self) -> Self:
        if self.scenario.method == "exact":
            if self.resources.save_games:
                fix = "leave out --save-games, or sample instead with --set method=sample."
                raise Refusal("an exact answer plays no games, so there are none to save.", fix)
            if self.resources.cluster is not None:
                self.watcher.warn("Exact answers are worked out on this machine: the cluster is not used.")
            return self
        with self.watcher.loading():  # numba and scipy take a while to import, and an exact battle needs neither
            import analyzer.studies.sampled  # noqa: F401
            from analyzer.studies.sampler import Sampler

        with ExitStack() as exits:
            self.sampler = Sampler(self.scenario, self.resources, self.watcher, exits)
            self.exits = exits.pop_all()
        return self

    def __exit__(self, *error: Any) -> None:
        self.exits.__exit__(*error)

    @cached_property
    def coach(self) -> "Coach":
        from analyzer.engine.learning.coach import Coach

        return Coach(self.scenario.cells[0], self.scenario.seed, self.resources, self.watcher)

    def trained(self, cells: Sequence[Cell], summing: Summing | None = None) -> Sequence[Cell]:
        """With a bot for each player that learns."""
        if not any(player.learns for cell in cells for player in cell.players):
            return cells
        if not (summing and self.watcher.is_followed):
            return self.coach.trained(cells)
        from analyzer.studies.stand_in import StandIn

        stand_in = StandIn(cells, self.scenario, self.resources, self.watcher, summing)
        return stand_in.succeeded_by(self.coach.trained(cells, stand_in.play))

    @property
    def interrupted(self) -> bool:
        return bool(self.sampler and self.sampler.interrupted)

    @property
    def games_played(self) -> int:
        """In all cells together, with those from before the study was stopped and resumed."""
        return self.sampler.games_played if self.sampler else 0

    def figures(
        self,
        cells: Sequence[Cell],
        games: int | None = None,
        seed: int | None = None,
        keep: bool = True,
        summing: Summing | None = None,
    ) -> list[Figures]:
        """Each cell's figures, all from the same games. Games that an earlier call played are not played again.

        Without `keep` only the first cell's games are remembered, so that thousands of cells take no more memory.
        After Ctrl-C they are of the games finished so far; if the cells have none in common, it is raised again.
        `summing` makes results of the games so far, for anyone who follows the run.
        """
        scenario, sampler = self.scenario, self.sampler
        if scenario.method == "exact" or not cells:
            return [solve(cell, self.resources, self.watcher) for cell in cells]
        assert sampler, "a study is used in a with statement"
        from analyzer.studies.sampled import Sampled

        self.unit = math.lcm(self.unit, *(cell.games_a_deal for cell in cells))

        def show(tallies: list["Tally"]) -> None:
            if summing:
                self.watcher.so_far(lambda: summing([Sampled(*pair) for pair in zip(cells, tallies, strict=True)]))

        try:
            cells = self.trained(cells, summing)
            lineup = sampler.line_up(cells, scenario.seed if seed is None else seed, games)._replace(show=show)
            if games is None and scenario.precision is not None:
                tallies = self.narrowed(sampler, lineup, cells[0], scenario.precision)
            else:
                tallies = sampler.tallies(lineup, rounded_up(scenario.games if games is None else games, self.unit))
        except KeyboardInterrupt:
            sampler.interrupted = True
            raise
        if not keep:
            sampler.forget(lineup, tallies[0].count)
        return [Sampled(*pair) for pair in zip(cells, tallies, strict=True)]

    def narrowed(self, sampler: "Sampler", lineup: "Lineup", base: Cell, wanted: float) -> list["Tally"]:
        """Play until the base's main interval is narrow enough."""
        from analyzer.studies.sampled import Sampled

        def main_figure(tally: "Tally") -> Figure | None:
            return Sampled(base, tally).metric(measure)

        def is_stuck(tally: "Tally") -> bool:
            return base.runs > 1 and precision.is_stuck(Sampled(base, tally), measure, wanted)

        measure, aim, earlier = self.scenario.main_measure, 0, 0
        self.precision_reached = False
        try:
            for games in (rounded_up(look, self.unit) for look in precision.LOOKS):
                if sampler.has(lineup.first(), games):  # a resumed study has only the base at the looks that it passed
                    figure = main_figure(first := sampler.tallies(lineup.first(), games)[0])
                    if not (precision.is_last(figure, wanted, games) or is_stuck(first)):
                        aim = precision.likely_end(figure, wanted, games)
                        continue
                tallies = sampler.tallies(lineup, games, aim)
                figure = main_figure(tallies[0])
                if sampler.interrupted or precision.is_last(figure, wanted, games) or is_stuck(tallies[0]):
                    break
                sampler.forget(lineup, earlier)
                aim, earlier = precision.likely_end(figure, wanted, games), games
        except KeyboardInterrupt:  # between two looks
            sampler.interrupted = True
            return sampler.tallies(lineup, games)
        self.precision_reached = tallies[0].count == games and precision.is_narrow(figure, wanted)
        if not self.precision_reached and not sampler.interrupted:
            self.precision_stuck = is_stuck(tallies[0])
            self.watcher.warn(precision.shortfall(figure, measure, games, self.precision_stuck))
        return tallies
