"""The plain question: play the base and its variants, and judge the targets."""

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.results.model import ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.studies.assembly import Stopwatch, assemble
from analyzer.studies.examples import example_games
from analyzer.studies.playing import Study


def run(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    watch = Stopwatch(watcher)
    with Study(scenario, resources, watcher) as study:
        figures = study.figures(scenario.cells)
    exact = scenario.method == "exact"
    flags = ["--exact"] if exact else ["--games", str(figures[0].games), "--seed", str(scenario.seed)]
    results = assemble("run", scenario, figures, flags, watch, study.interrupted)
    results.replays = example_games(figures[0], scenario.seed, resources)
    return results
