"""`readings` and `levers`: change one setting at a time, and rank the settings by what that does."""

from collections.abc import Sequence
from dataclasses import replace

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit import Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.typed import Place, Text
from analyzer.results.changes import Alternative, Ranked, Ranking
from analyzer.results.model import CellResult, ResultsData
from analyzer.scenario.alternatives import Alternatives, levers_left_out, levers_of, readings_of
from analyzer.scenario.reader import Scenario
from analyzer.scenario.tweaks import Tweak
from analyzer.studies.assembly import Stopwatch, conclude
from analyzer.studies.figures import Figures
from analyzer.studies.judge import Judge
from analyzer.studies.playing import Study
from analyzer.studies.targeted import with_bans
from analyzer.studies.trust import add_trust
from analyzer.studies.warnings import warn


def readings(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    if not (settings := readings_of(scenario.cells[0])):
        fix = 'use `analyzer levers` or `analyzer compare`; in a game of your own, give a setting role="reading".'
        raise Refusal(f"{scenario.game.title} marks no setting as a reading, so there is none to flip.", fix)
    return rank("readings", settings, scenario, resources, watcher)


def levers(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    settings, left_out = levers_of(scenario.cells[0]), levers_left_out(scenario.cells[0])
    if left_out and not settings:
        raise Refusal.of(left_out)
    if not settings:
        raise Refusal(f"{scenario.game.title} has no setting that is a number.", "use `analyzer compare`.")
    return rank("levers", settings, replace(scenario, warnings=[*scenario.warnings, *left_out]), resources, watcher)


def rank(
    command: str, settings: Sequence[Alternatives], scenario: Scenario, resources: Resources, watcher: Watcher
) -> ResultsData:
    watch, cells = Stopwatch(watcher), scenario.cells[:1]
    tried = [alternatives_played(setting, scenario, cells) for setting in settings]

    def summing(figures: Sequence[Figures]) -> ResultsData:
        judge = Judge(study)
        results = conclude(command, judge, figures, watch)
        warn(results, judge.warnings(only=figures[0].cell))  # the other cells' targets are not the question
        played = {cell.name: cell for cell in results.results}
        judged = (contrast.measure for cell in results.results for contrast in cell.contrasts or ())
        measure = scenario.main_measure if scenario.main_measure in figures[0].metrics else next(judged, "")
        ranked = []
        for setting, alternatives in zip(settings, tried, strict=True):
            own = [played[alternative.cell] for alternative in alternatives if alternative.cell]
            effect = max((effect_on(measure, cell) for cell in own), default=0.0)
            matters = any(contrast.clear for cell in own for contrast in cell.contrasts or ())
            ranked.append(Ranked(".".join(setting.path), setting.value, alternatives, effect, matters))
        ranked.sort(key=lambda each: -each.effect)
        if command == "readings":  # one that changes only the game's length needs settling too
            ranked.sort(key=lambda each: clear_effects(each, measure, played), reverse=True)
        results.ranking = Ranking(measure, ranked)
        return results

    with Study(replace(scenario, cells=cells), resources, watcher) as study:
        figures = with_bans(study, study.figures(cells, summing=summing))
    results = summing(figures)
    add_trust(results, study, figures)
    results.seconds = watch.seconds()
    return results


def alternatives_played(setting: Alternatives, scenario: Scenario, cells: list[Cell]) -> list[Alternative]:
    """Those that can be played are added to `cells`."""
    alternatives = []
    for side, value in setting.others:
        try:
            cells.append(scenario.origin.varied([Tweak(setting.path, Text(value, Place(".".join(setting.path))))]))
            alternatives.append(Alternative(value, side, cells[-1].name))
        except Refusal as refusal:
            alternatives.append(Alternative(value, side, None, str(refusal)))
    return alternatives


def clear_effects(setting: Ranked, measure: str, played: dict[str, CellResult]) -> tuple[float, float]:
    """The largest on this measure and on any, in multiples of the change that matters."""
    cells = (played[alternative.cell] for alternative in setting.alternatives if alternative.cell)
    sizes = [(c.measure, abs(c.change.value) / c.matters) for cell in cells for c in cell.contrasts or () if c.clear]
    own = max((size for name, size in sizes if name == measure), default=0.0)
    return own, max((size for _, size in sizes), default=0.0)


def effect_on(measure: str, cell: CellResult) -> float:
    """Only where it is judged: a seat's score at a table of another size is not."""
    changes = (c.change for c in cell.contrasts or () if (c.measure, c.percentile) == (measure, None))
    return next((abs(change.value) for change in changes), 0.0)
