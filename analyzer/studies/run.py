"""The plain question: play the base and its variants, and judge the targets."""

import time
from dataclasses import asdict
from typing import Any

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.results.model import CellResult, ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.studies.figures import Figures
from analyzer.studies.judging import judge_fairness, judge_targets
from analyzer.studies.outline import about
from analyzer.studies.playing import Study
from analyzer.version import VERSION


def run(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    began, compiled_before = time.perf_counter(), watcher.compile_seconds
    with Study(scenario, resources, watcher) as study:
        figures = study.figures(scenario.cells)
    exact = scenario.method == "exact"
    size = ["--exact"] if exact else ["--games", str(figures[0].games), "--seed", str(scenario.seed)]
    compiling = watcher.compile_seconds - compiled_before
    return ResultsData(
        game=scenario.game.name,
        method=scenario.method,
        seed=scenario.seed,
        seconds={"compile": round(compiling, 4), "play": round(time.perf_counter() - began - compiling, 4)},
        name=scenario.name,
        notes=scenario.notes,
        version=VERSION,
        command=["analyzer", "run", *scenario.arguments, *size],
        games_asked=scenario.games if scenario.method == "sample" else 0,
        interrupted=study.interrupted,
        results=[cell_result(cell, figures[0], scenario) for cell in figures],
        about=about(scenario.cells),
    )


def cell_result(figures: Figures, base: Figures, scenario: Scenario) -> CellResult:
    cell = figures.cell

    def settings(top_level: bool) -> dict[str, Any]:
        return {s.name: cell.setup[s.name] for s in cell.game.settings if s.top_level == top_level}

    # What the base asks of a seat means something else at a table of another size.
    resized = cell.setup.seats != base.cell.setup.seats
    targets = [
        t for t in scenario.targets if not (resized and t.measure.startswith("seat") and t.measure in base.metrics)
    ]
    return CellResult(
        name=cell.name,
        games=figures.games,
        rules=settings(top_level=False),
        setup=settings(top_level=True),
        seats=cell.setup.seats,
        players=[asdict(player) | {"never": list(player.never)} for player in cell.players],
        metrics=figures.metrics,
        distributions=figures.distributions,
        change=None if figures is base else figures.change_from(base),
        targets=judge_targets(figures, targets),
        fairness=judge_fairness(figures, targets),
        answer=list(cell.game.answer(cell.setup)),
    )
