"""The short cut to the odds of one battle."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from analyzer.cli import options
from analyzer.cli.asking import answer, report_folder
from analyzer.engine.resources import Resources
from analyzer.kit.typed import Fields, Place, Text
from analyzer.scenario.reader import flag_overrides, load_scenario
from analyzer.scenario.resources import read_resources

Attacker = Annotated[str, Argument(metavar="ATTACKER", help='A fleet, in quotes: "2 dreadnought, 3 fighter".')]
Defender = Annotated[str, Argument(metavar="DEFENDER", help='The other fleet, with any PDS: "1 war sun, 2 pds".')]
Ground = Annotated[bool, Option("--ground", help="An invasion instead of a space battle.")]
AttackerMods = Annotated[
    list[str] | None,
    Option("--attacker-mods", metavar="MODS", help='Race and technologies: "sardakk, hylar_v".'),
]
DefenderMods = Annotated[
    list[str] | None,
    Option("--defender-mods", metavar="MODS", help="The same for the defender, who may also have nebula."),
]
Games = Annotated[str | None, Option("--games", metavar="N", help="Sample this many battles instead, such as 1M.")]
Out = Annotated[Path | None, Option("--out", metavar="DIR", help="Write a report to this folder.")]


def battle(
    attacker: Attacker,
    defender: Defender,
    ground: Ground = False,
    attacker_mods: AttackerMods = None,
    defender_mods: DefenderMods = None,
    sets: options.Sets = None,
    games: Games = None,
    seed: options.Seed = None,
    exact: options.Exact = False,
    threads: options.Threads = None,
    memory: options.Memory = None,
    out: Out = None,
    no_report: options.NoReport = False,
    open_it: options.Open = False,
    as_json: options.Json = False,
) -> None:
    """Give the exact odds of a Twilight Imperium battle."""
    given = [
        typed_as("ATTACKER", "attacker", attacker),
        typed_as("DEFENDER", "defender", defender),
        *([typed_as("--ground", "ground", "yes")] if ground else []),
        *([typed_as("--attacker-mods", "attacker_mods", ", ".join(attacker_mods))] if attacker_mods else []),
        *([typed_as("--defender-mods", "defender_mods", ", ".join(defender_mods))] if defender_mods else []),
        *([typed_as("--games", "method", "sample")] if games and not exact else []),
    ]
    question = load_scenario("battle", [*given, *flag_overrides(exact, games=games, seed=seed)], sets or ())
    folder = report_folder(None if no_report else out, open_it)
    answer(question, Resources(**read_resources(threads, memory, "--")), folder, open_it, as_json)


def typed_as(argument: str, key: str, value: str) -> Fields:
    place = Place(argument)
    return Fields({Text(key, place): Text(value, place)}, place)
