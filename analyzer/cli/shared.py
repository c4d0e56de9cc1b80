"""The options that every question takes, and the way from them to a printed answer."""

import inspect
import webbrowser
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import Any

from analyzer import api
from analyzer.cli import options
from analyzer.cli.terminal import TerminalWatcher, complain, say, show_results, show_warnings
from analyzer.engine.resources import Resources
from analyzer.kit import Refusal
from analyzer.kit.typed import Fields
from analyzer.report.folder import WINNER_FILE, check_folder, default_folder
from analyzer.results.warnings import Caution
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.overrides import flag_overrides
from analyzer.scenario.reader import Scenario, load_scenario
from analyzer.scenario.resources import read_resources
from analyzer.studies.catalogue import Question

Command = Callable[..., None]
Shower = Callable[[api.Results], None]


@dataclass(frozen=True)
class Shared:
    sets: options.Sets = None
    games: options.Games = None
    precision: options.Precision = None
    seed: options.Seed = None
    exact: options.Exact = False
    threads: options.Threads = None
    memory: options.Memory = None
    cluster: options.Cluster = None
    save_games: options.SaveGames = None
    trust: options.Trust = False
    strict: options.Strict = False
    out: options.Out = None
    no_report: options.NoReport = False
    open_it: options.Open = False
    as_json: options.Json = False

    def load(self, source: str, own: Sequence[Fields] = ()) -> Scenario:
        """`own` are the changes that come from a command's own flags."""
        flags = flag_overrides(self.exact, games=self.games, precision=self.precision, seed=self.seed)
        return load_scenario(source, [*own, *flags], self.sets or (), self.trust)

    def answer(self, scenario: Scenario, study: Question, suffix: str = "", show: Shower = show_results) -> None:
        """Ask, print and report. `suffix` sets this study's folder apart from the scenario's other reports."""
        folder = self.folder(scenario.stem + suffix)
        resources = Resources(**read_resources(self.threads, self.memory, "--", self.cluster, self.save_games))
        early = dict.fromkeys(map(Caution.of, scenario.warnings))  # told before the wait
        show_warnings(early)
        try:
            with TerminalWatcher() as watcher:
                results = api.answer(scenario, resources, watcher, study)
        except api.Interrupted as stopped:
            results = stopped.results
        self.present(results, folder, show, early)
        if results.stopped:
            raise KeyboardInterrupt
        if self.strict:
            api.insist(results)

    def present(
        self, results: api.Results, folder: Path | None, show: Shower = show_results, told: Container[Caution] = ()
    ) -> None:
        """The figures are printed whether or not the report can be written, and the other way round."""
        show_warnings(warning for warning in results.warnings if warning not in told)
        try:
            if self.as_json:
                print(results.to_json(), flush=True)
            else:
                show(results)
        finally:
            page = write_report(results, folder) if folder else None
        if page:
            (complain if self.as_json else say)(f"Report: {page}")
            if results.tuning and results.tuning.scenario:
                (complain if self.as_json else say)(f"The winner, as a scenario: {page.with_name(WINNER_FILE)}")
            if self.open_it and not webbrowser.open(page.resolve().as_uri()):
                complain("No browser could be started, so open that file by hand.")

    def folder(self, name: str) -> Path | None:
        folder = None if self.no_report else self.out or default_folder(name)
        with as_scenario_error():
            if folder:
                check_folder(folder)
            elif self.open_it:
                raise Refusal("--open needs a report, but none is to be written.", "leave out --open, or ask for one.")
        return folder


def write_report(results: api.Results, folder: Path) -> Path:
    try:
        return results.report(folder)
    except OSError as error:
        raise OSError(
            f"the report cannot be written in {folder}: {error.strerror}. "
            "The printed figures are complete, and any earlier report is as it was"
        ) from None


def with_shared(*left_out: str) -> Callable[[Command], Command]:
    """Gives a command the shared options, but for these and its own. They reach it as its first argument."""

    def decorate(command: Command) -> Command:
        _, *own = inspect.signature(command).parameters.values()
        taken = {*left_out, *(parameter.name for parameter in own)}
        added = [parameter for name, parameter in inspect.signature(Shared).parameters.items() if name not in taken]

        @wraps(command)
        def expanded(**arguments: Any) -> None:
            command(Shared(**{parameter.name: arguments.pop(parameter.name) for parameter in added}), **arguments)

        expanded.__signature__ = inspect.Signature([*own, *added])  # type: ignore[attr-defined]
        expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in (*own, *added)}
        return expanded

    return decorate
