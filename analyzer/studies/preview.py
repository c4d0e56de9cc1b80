"""A first look at the base, for anyone who follows a study that has nothing to tell until it is over."""

from dataclasses import replace

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.scenario.players import usual_games
from analyzer.scenario.reader import Scenario
from analyzer.studies.assembly import Stopwatch, plainly
from analyzer.studies.playing import Study

SHARE = 50  # it plays one in so many of the usual games
CAVEAT = "This is a first look at the base. The study's own answer follows."


def preview(scenario: Scenario, resources: Resources, watcher: Watcher) -> None:
    """Apart from the study, so that these games are neither counted nor saved."""
    if not watcher.is_followed or scenario.method == "exact":
        return
    base = scenario.cells[:1]
    games = max(min(usual_games(base) // SHARE, scenario.games), 1)
    brief = replace(scenario, cells=base, games=games, precision=None, sweep=[], targets=[])
    with Study(brief, replace(resources, save_games=None), watcher) as study:
        figures = study.figures(base, summing=(summing := plainly(study, Stopwatch(watcher))))
    if study.interrupted:
        raise KeyboardInterrupt
    watcher.so_far(lambda: summing(figures), CAVEAT, at_once=True)
