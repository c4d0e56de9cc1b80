"""The public functions. The commands are thin wrappers around them."""

import html
import os
from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path
from typing import Any

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit.kinds import mapping_of
from analyzer.report.folder import default_folder
from analyzer.results.model import ResultsData
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.reader import Scenario, flag_overrides, load_scenario
from analyzer.scenario.resources import read_resources
from analyzer.scenario.sources import Source, from_python
from analyzer.studies import catalogue
from analyzer.studies.run import run as run_study


class Results(ResultsData):
    """The figures of one run. `results` has the base first, then each variant."""

    default_folder: Path

    def report(self, out: str | os.PathLike[str] | None = None) -> Path:
        """Write the report to this folder (by default `reports/<scenario>`), and return its page."""
        from analyzer.report.files import write_report

        with as_scenario_error():
            return write_report(self, self.default_folder if out is None else Path(out))

    def _repr_html_(self) -> str:
        from analyzer.report.files import report_files

        page = html.escape(report_files(self)["index.html"].decode("utf-8"))
        # A frame keeps the page's styles from leaking into the notebook.
        return f'<div><iframe sandbox srcdoc="{page}" style="width: 100%; height: 45rem; border: 0"></iframe></div>'


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. `results` has the games that were finished."""

    def __init__(self, results: Results) -> None:
        super().__init__(f"stopped after {results.results[0].games:,} games")
        self.results = results


def run(
    scenario: Source,
    *,
    rules: Mapping[str, Any] | None = None,
    games: int | str | None = None,
    seed: int | None = None,
    exact: bool = False,
    threads: int | None = None,
    memory: int | str | None = None,
    trust: bool = False,
    **changes: Any,
) -> Results:
    """Answer a scenario: a file, the name of a shipped scenario or of a game, or a dict.

    Any other keyword is a top-level key or a rule, as for `--set`: `players="random"`, `seats=3`.
    """
    question = asked(scenario, exact, trust, rules=rules, games=games, seed=seed, **changes)
    return answer(question, Resources(**read_resources(threads, memory)), Watcher())


def battle(
    attacker: str | Sequence[str] | Mapping[str, int],
    defender: str | Sequence[str] | Mapping[str, int],
    *,
    ground: bool = False,
    attacker_mods: str | Sequence[str] | None = None,
    defender_mods: str | Sequence[str] | None = None,
    games: int | str | None = None,
    exact: bool = False,
    **changes: Any,
) -> Results:
    """The odds of a Twilight Imperium battle: `battle("2 dreadnought, 3 fighter", "1 war_sun")`.

    They are exact, unless `games` says how many battles to sample. Any other keyword is as for `run`.
    """
    changes |= {"attacker_mods": attacker_mods, "defender_mods": defender_mods, "ground": ground or None}
    changes.setdefault("method", None if games is None or exact else "sample")
    return run("battle", attacker=attacker or "none", defender=defender or "none", games=games, exact=exact, **changes)


def skill(
    scenario: Source,
    *,
    threads: int | None = None,
    memory: int | str | None = None,
    trust: bool = False,
    **changes: Any,
) -> Results:
    """Play every strategy against every other. The findings are in `results.skill`. Keywords are as for `run`."""
    question = asked(scenario, False, trust, **changes)
    return answer(question, Resources(**read_resources(threads, memory)), Watcher(), catalogue.skill)


def replay(
    scenario: Source,
    game: int = 1,
    *,
    variant: str = "base",
    threads: int | None = None,
    memory: int | str | None = None,
    trust: bool = False,
    **changes: Any,
) -> Results:
    """One game of a run, counting from 1. Its moves are in `results.replays[0]`. Keywords are as for `run`."""
    question = asked(scenario, False, trust, **changes | {"method": "sample"})
    return answer(question, Resources(**read_resources(threads, memory)), Watcher(), catalogue.replay(game, variant))


def asked(scenario: Source, exact: bool, trust: bool, **keywords: Any) -> Scenario:
    """The scenario with a function's keywords applied. None leaves a thing as it is."""
    with as_scenario_error():
        given = from_python({key: value for key, value in keywords.items() if value is not None}, "keywords")
        return load_scenario(scenario, [mapping_of(given, "keywords"), *flag_overrides(exact)], trust=trust)


def answer(
    scenario: Scenario, resources: Resources, watcher: Watcher, study: catalogue.Question = run_study
) -> Results:
    with as_scenario_error():
        data = study(scenario, resources, watcher)
    results = Results(**{field.name: getattr(data, field.name) for field in fields(data) if field.init})
    results.default_folder = default_folder(scenario.stem if data.study == "run" else f"{scenario.stem}-{data.study}")
    if results.interrupted:
        raise Interrupted(results)
    return results
