"""The plain question: play the base, its variants and its sweep, and judge the targets."""

from collections.abc import Sequence

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.results.changes import Sweep
from analyzer.results.model import ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.studies.assembly import Stopwatch, conclude
from analyzer.studies.examples import example_games
from analyzer.studies.figures import Figures
from analyzer.studies.grid import add_swept, described, grid_of
from analyzer.studies.judge import Judge
from analyzer.studies.playing import Study
from analyzer.studies.targeted import with_bans
from analyzer.studies.trust import add_trust
from analyzer.studies.warnings import of_further_cells, of_mixed_kinds, warn


def run(scenario: Scenario, resources: Resources, watcher: Watcher, command: str = "run") -> ResultsData:
    """`compare`, `sweep` and `roll` are this too, on a scenario that asks only their question."""
    watch = Stopwatch(watcher)
    grid = grid_of(scenario.sweep, scenario.origin)
    scenario, named = scenario.sized_for(list(grid.cells)), len(scenario.cells)

    def summing(figures: Sequence[Figures]) -> ResultsData:
        judge = Judge(study)
        results = conclude(command, judge, figures[:named], watch)
        if scenario.sweep:
            results.sweep = Sweep([described(axis, scenario.origin) for axis in scenario.sweep], grid.unplayable)
            add_swept(results, figures[named:], figures[0], grid, judge)
            warn(results, of_further_cells(grid.cells, scenario))
        warn(results, judge.warnings())
        if command == "roll":  # it has no page of its own, and its formulas are not meant to be alike
            results.study = "run"
        else:
            warn(results, of_mixed_kinds([each.cell for each in figures]))
        return results

    with Study(scenario, resources, watcher) as study:
        figures = with_bans(study, study.figures([*scenario.cells, *grid.cells], summing=summing))
    results = summing(figures)
    if command in ("run", "roll"):
        results.replays = example_games(figures[:named], scenario.seed, resources)
    add_trust(results, study, figures)
    results.seconds = watch.seconds()
    return results
