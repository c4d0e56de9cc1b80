"""The commands about how a game is played."""

from typing import Annotated

from typer import Option

from analyzer.cli import options
from analyzer.cli.asking import answer, report_folder
from analyzer.engine.resources import Resources
from analyzer.report.folder import default_folder
from analyzer.scenario.reader import flag_overrides, load_scenario
from analyzer.scenario.resources import read_resources
from analyzer.studies import catalogue


def skill(
    scenario: options.ScenarioName,
    sets: options.Sets = None,
    games: options.Games = None,
    seed: options.Seed = None,
    threads: options.Threads = None,
    memory: options.Memory = None,
    trust: options.Trust = False,
    out: options.Out = None,
    no_report: options.NoReport = False,
    open_it: options.Open = False,
    as_json: options.Json = False,
) -> None:
    """Play every strategy against every other: luck against skill, and what each action is worth."""
    question = load_scenario(scenario, flag_overrides(games=games, seed=seed), sets or (), trust)
    folder = report_folder(None if no_report else out or default_folder(f"{question.stem}-skill"), open_it)
    answer(question, Resources(**read_resources(threads, memory, "--")), folder, open_it, as_json, catalogue.skill)


def replay(
    scenario: options.ScenarioName,
    game: Annotated[str, Option("--game", metavar="N", help="Which game of the run, counting from 1.")] = "1",
    variant: Annotated[str, Option("--variant", metavar="NAME", help="Play it under this variant.")] = "base",
    sets: options.Sets = None,
    games: Annotated[str | None, Option("--games", hidden=True)] = None,  # so that a run's flags can be pasted
    seed: options.Seed = None,
    threads: options.Threads = None,
    memory: options.Memory = None,
    trust: options.Trust = False,
    out: options.Out = None,
    no_report: options.NoReport = False,
    open_it: options.Open = False,
    as_json: options.Json = False,
) -> None:
    """Show one game of a run, move by move, in words and pictures."""
    question = load_scenario(scenario, flag_overrides(games=games, seed=seed, method="sample"), sets or (), trust)
    folder = report_folder(None if no_report else out or default_folder(f"{question.stem}-replay"), open_it)
    study = catalogue.replay(game, variant, "--")
    answer(question, Resources(**read_resources(threads, memory, "--")), folder, open_it, as_json, study)
