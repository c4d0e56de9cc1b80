"""The plain question: play the base and its variants, and judge the targets."""

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.results.model import ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.studies.assembly import Stopwatch, conclude
from analyzer.studies.examples import example_games
from analyzer.studies.playing import Study


def run(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    watch = Stopwatch(watcher)
    with Study(scenario, resources, watcher) as study:
        figures = study.figures(scenario.cells)
    results = conclude("run", study, figures, watch)
    results.replays = example_games(figures[0], scenario.seed, resources)
    return results
