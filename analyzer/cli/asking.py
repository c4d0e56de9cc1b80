"""The commands that answer a question."""

import webbrowser
from pathlib import Path

from analyzer import api
from analyzer.cli import options
from analyzer.cli.terminal import TerminalWatcher, complain, say, show_results
from analyzer.engine.resources import Resources
from analyzer.kit import Refusal
from analyzer.report.folder import check_folder, default_folder
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.reader import Scenario, flag_overrides, load_scenario
from analyzer.scenario.resources import read_resources
from analyzer.studies.catalogue import Question
from analyzer.studies.run import run as run_study


def run(
    scenario: options.ScenarioName,
    sets: options.Sets = None,
    games: options.Games = None,
    seed: options.Seed = None,
    exact: options.Exact = False,
    threads: options.Threads = None,
    memory: options.Memory = None,
    trust: options.Trust = False,
    out: options.Out = None,
    no_report: options.NoReport = False,
    open_it: options.Open = False,
    as_json: options.Json = False,
) -> None:
    """Answer all that a scenario asks, and write a report."""
    question = load_scenario(scenario, flag_overrides(exact, games=games, seed=seed), sets or (), trust)
    folder = report_folder(None if no_report else out or default_folder(question.stem), open_it)
    answer(question, Resources(**read_resources(threads, memory, "--")), folder, open_it, as_json)


def report_folder(folder: Path | None, open_it: bool) -> Path | None:
    with as_scenario_error():
        if folder:
            check_folder(folder)
        elif open_it:
            raise Refusal("--open needs a report, but none is to be written.", "leave out --open, or ask for one.")
    return folder


def answer(
    question: Scenario,
    resources: Resources,
    folder: Path | None,
    open_it: bool,
    as_json: bool,
    study: Question = run_study,
) -> None:
    try:
        with TerminalWatcher() as watcher:
            results = api.answer(question, resources, watcher, study)
    except api.Interrupted as stopped:
        results = stopped.results
    # The figures are printed whether or not the report can be written, and the other way round.
    try:
        if as_json:
            print(results.to_json(), flush=True)
        else:
            show_results(results)
    finally:
        page = results.report(folder) if folder else None
    if page:
        (complain if as_json else say)(f"Report: {page}")
        if open_it and not webbrowser.open(page.resolve().as_uri()):
            complain("No browser could be started, so open that file by hand.")
    if results.interrupted:
        raise KeyboardInterrupt
