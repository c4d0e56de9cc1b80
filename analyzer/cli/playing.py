"""The commands about how a game is played."""

from dataclasses import replace
from typing import Annotated

from typer import Option

from analyzer.cli import options
from analyzer.cli.shared import Shared, with_shared
from analyzer.scenario.overrides import flag_overrides
from analyzer.studies import catalogue
from analyzer.studies.replay import replay_question


@with_shared("exact", "precision", "strict")
def skill(shared: Shared, scenario: options.ScenarioName) -> None:
    """Play every strategy against every other: luck against skill, and what each action is worth."""
    shared.answer(shared.load(scenario), catalogue.skill, "-skill")


@with_shared("precision", "strict")
def exploit(
    shared: Shared,
    scenario: options.ScenarioName,
    practice: Annotated[
        str | None, Option("--practice", metavar="N", help="How many games the reply practises for, such as 200k.")
    ] = None,
) -> None:
    """Train a bot to beat the scenario's players, and say how it does so."""
    shared.answer(shared.load(scenario), catalogue.exploit(practice, "--"), "-exploit")


@with_shared("exact", "strict", "cluster", "save_games")
def replay(
    shared: Shared,
    scenario: options.ScenarioName,
    game: Annotated[str, Option("--game", metavar="N", help="Which game of the run, counting from 1.")] = "1",
    variant: Annotated[str, Option("--variant", metavar="NAME", help="Play it under this variant.")] = "base",
    seat: Annotated[str | None, Option("--seat", metavar="N", help="Tell only what this seat saw.")] = None,
    arithmetic: Annotated[bool, Option("--arithmetic", help="In a card game, tell each sum and condition.")] = False,
    games: Annotated[str | None, Option("--games", hidden=True)] = None,  # so that a run's flags can be pasted
    precision: Annotated[str | None, Option("--precision", hidden=True)] = None,
) -> None:
    """Show one game of a run, move by move, in words and pictures."""
    question = replace(shared, games=games, precision=precision).load(scenario, flag_overrides(method="sample"))
    shared.answer(question, replay_question(game, variant, seat, arithmetic, "--"), "-replay")
