"""The command that fits a rule of thumb's weights."""

import json
from dataclasses import asdict
from typing import Annotated

from typer import Option

from analyzer.cli import options
from analyzer.cli.terminal import TerminalWatcher, say, show_table, show_warnings
from analyzer.engine.resources import Resources
from analyzer.kit import SomeOf, Whole
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Place, Text, written
from analyzer.report.tables import Table
from analyzer.results.warnings import Caution
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.overrides import flag_overrides
from analyzer.scenario.own_games import running_code_of
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.resources import read_resources

GAMES = Whole(1000, 10**10)
VERDICTS = {
    "stronger": "The fitted weights are stronger.",
    "weaker": "The fitted weights are weaker, so keep the old ones, or fit with more games.",
    "level": "The fitted weights are no stronger.",
    "too close to call": "The fitted weights are not clearly stronger.",
}


def fit(
    scenario: options.ScenarioName,
    games: Annotated[str, Option("--games", metavar="N", help="How many games to fit the weights on.")] = "200k",
    only: Annotated[str, Option("--only", metavar="NAMES", help="Fit just these, such as caution,guard.")] = "",
    sets: options.Sets = None,
    seed: options.Seed = None,
    threads: options.Threads = None,
    trust: options.Trust = False,
    as_json: options.Json = False,
) -> None:
    """Make greedy stronger, by fitting its weights in self-play."""
    from analyzer.report.trust import gets
    from analyzer.studies import fitting

    question = load_scenario(scenario, flag_overrides(seed=seed), sets or (), trust)
    resources, names = Resources(**read_resources(threads, None, "--")), question.game.weights_in(None)
    show_warnings(map(Caution.of, question.warnings))
    with as_scenario_error(), running_code_of(question.game), TerminalWatcher() as watcher:
        typed_games, typed_only = Text(games, Place("--games")), Text(only * bool(names), Place("--only"))
        with Gather() as gather:
            with gather.trying(typed_games):
                count = GAMES.read(typed_games, "games")
            with gather.trying(typed_only):
                free = SomeOf(list(names)).read(typed_only, "--only")
        found = fitting.fit(question, resources, watcher, count, free)
    if as_json:
        print(json.dumps(asdict(found), indent=1))
        return
    trial, style = found.trial, question.cells[0].players[0].style
    new, old = gets(trial.figure, found.prize), gets(trial.usual, found.prize, False)
    say(VERDICTS[trial.verdict])
    say(f"In {trial.games:,} fresh games a player with them {new}, where one with the old weights {old}.")
    rows = [[name, f"{found.before[name]:g}", f"{weight:g}"] for name, weight in found.after.items()]
    show_table(Table("The weights", ["Weight", "Before", "Fitted"], rows))
    usual = question.game.weights_in(style)
    changed = {name: weight for name, weight in found.after.items() if weight != usual[name]}
    say("To play with them, put this in the scenario:")
    print(f"players: {written({'play': style or 'greedy', 'weights': changed})}")
