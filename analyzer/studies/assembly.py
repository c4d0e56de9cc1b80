"""Gathers a study's figures into results."""

import time
from collections.abc import Sequence
from typing import Any

from analyzer.engine.watcher import Watcher
from analyzer.kit import Game, Setting
from analyzer.kit.cell import Strategy
from analyzer.kit.sections import OfPlayers
from analyzer.kit.tabular import Tabular
from analyzer.results.model import CellResult, Precision, ResultsData
from analyzer.results.warnings import Caution
from analyzer.studies.contrasts import judge_changes
from analyzer.studies.figures import Figures
from analyzer.studies.judge import Judge
from analyzer.studies.judging import of_players, targets_for
from analyzer.studies.outline import about, headlines_of, style_of
from analyzer.studies.pairing import change_in
from analyzer.studies.playing import Study, Summing
from analyzer.studies.standings import rotation_of
from analyzer.version import VERSION


class Stopwatch:
    def __init__(self, watcher: Watcher) -> None:
        self.watcher, self.began, self.compiled_before = watcher, time.perf_counter(), watcher.compile_seconds

    def seconds(self) -> dict[str, float]:
        compiling = self.watcher.compile_seconds - self.compiled_before
        return {"compile": round(compiling, 4), "play": round(time.perf_counter() - self.began - compiling, 4)}


def assemble(
    study: str, judge: Judge, figures: Sequence[Figures], flags: list[str], watch: Stopwatch, interrupted: bool
) -> ResultsData:
    """`study` is the command, and `flags` are those that repeat it. The first of the figures are the base's."""
    scenario = judge.study.scenario
    return ResultsData(
        game=scenario.game.name,
        method=scenario.method,
        seed=scenario.seed,
        seconds=watch.seconds(),
        study=study,
        name=scenario.name,
        notes=scenario.notes,
        version=VERSION,
        command=["analyzer", study, *scenario.arguments, *flags],
        games_asked=scenario.games if scenario.method == "sample" else 0,
        interrupted=interrupted,
        results=[cell_result(cell, figures[0], judge) for cell in figures],
        about=about([cell.cell for cell in figures]),
        warnings=list(dict.fromkeys(map(Caution.of, scenario.warnings))),
        asks_about=scenario.asks_about or None,
    )


def conclude(command: str, judge: Judge, figures: Sequence[Figures], watch: Stopwatch, games: int = 0) -> ResultsData:
    """The results of a study whose cells all played the same games, with verdicts on what each changes."""
    study, scenario, games = judge.study, judge.study.scenario, games or figures[0].games
    flags = ["--exact"] if scenario.method == "exact" else ["--games", str(games), "--seed", str(scenario.seed)]
    results = assemble(command, judge, figures, flags, watch, study.interrupted)
    if len(figures) > 1:
        judge_changes(results, figures, scenario.targets)
    if scenario.precision is not None:
        results.precision = Precision(
            scenario.main_measure, scenario.precision, bool(study.precision_reached), study.precision_stuck
        )
        results.games_asked = games
    return results


def plainly(study: Study, watch: Stopwatch) -> Summing:
    """For a study that has nothing of its own to tell until it is over: the figures of its first games."""
    return lambda figures: conclude("run", Judge(study), figures, watch)


def cell_result(figures: Figures, base: Figures, judge: Judge, brief: bool = False) -> CellResult:
    """A `brief` one is for a sweep of many: it has no distributions, and no measure that only feeds a chart."""
    cell = figures.cell

    def kept(setting: Setting) -> Any:
        kind, value = setting.kind, cell.setup[setting.name]
        return kind.beside(base.cell.setup[setting.name], value) if brief and isinstance(kind, Tabular) else value

    def settings(top_level: bool) -> dict[str, Any]:
        return {s.name: kept(s) for s in cell.game.settings if s.top_level == top_level}

    targets = targets_for(cell, base.cell, judge.study.scenario.targets)
    if brief:
        wanted = {*headlines_of(cell), *(target.measure for target in targets), "seat1_share_of_wins"}
        names = [name for name, (measure, _) in cell.measures.items() if name in wanted or not measure.detail]
        metrics = {name: figure for name in names if (figure := figures.metric(name))}
        change = {name: moved for name in metrics if name in wanted and (moved := change_in(figures, base, name))}
    else:
        metrics = figures.metrics
        change = {} if figures is base or figures.games != base.games else figures.change_from(base)
    return CellResult(
        name=cell.name,
        games=figures.games,
        rules=settings(top_level=False),
        setup=settings(top_level=True),
        seats=cell.setup.seats,
        players=[as_data(player, cell.game) for player in cell.players],
        metrics=metrics,
        distributions={} if brief else figures.distributions,
        change=None if figures is base or figures.games != base.games else change,
        targets=judge.targets(figures, targets),
        fairness=judge.fairness(figures, targets),
        answer=[] if brief else [said for said in cell.game.answer(cell.setup) if not isinstance(said, OfPlayers)],
        of_players=list(map(str, of_players(cell))),
        played_by_seat=any(said.by_seat for said in of_players(cell)),
        winnerless=judge.winnerless(figures),
        rotation=rotation_of(figures),
    )


def as_data(player: Strategy, game: Game) -> dict[str, Any]:
    data = {"play": player.play, "never": list(player.never), "mistakes": player.mistakes, "budget": player.budget}
    practice = player.bot.games if player.bot else player.practice
    rarer: dict[str, Any] = {"style": style_of(player, game), "practice": practice, "guide": player.guide}
    rarer |= {"weights": dict(player.weights)}
    return data | {habit: value for habit, value in rarer.items() if value}
