"""The commands that answer a question about the rules."""

from typing import Annotated

from typer import Argument, Option

from analyzer.cli import options
from analyzer.cli.completing import scenario_names
from analyzer.cli.shared import Shared, with_shared
from analyzer.scenario.flags import read_target_flags, read_tries
from analyzer.studies import catalogue

Scenarios = Annotated[
    list[str],
    Argument(metavar="SCENARIO...", help="The base, then any others to set against it.", autocompletion=scenario_names),
]
Tries = Annotated[list[str] | None, Option("--try", metavar="KEY=VALUE", help="A change to try. Repeatable.")]
Vary = Annotated[
    list[str] | None,
    Option("--vary", metavar="KEY=VALUES", help="A setting and its values: A,B,C or LOW..HIGH[:STEP]. Repeatable."),
]
Targets = Annotated[
    list[str] | None,
    Option("--target", metavar='"MEASURE RANGE"', help='What to aim at, such as "seat1_score 49%..51%". Repeatable.'),
]


@with_shared()
def run(shared: Shared, scenario: options.ScenarioName) -> None:
    """Answer all that a scenario asks, and write a report."""
    shared.answer(shared.load(scenario), catalogue.run)


@with_shared()
def compare(shared: Shared, scenarios: Scenarios, tries: Tries = None) -> None:
    """Play variants on the same dice, and say which are better or worse."""
    first = shared.load(scenarios[0], read_tries(tries or ()))
    shared.answer(first, catalogue.compare([shared.load(other) for other in scenarios[1:]]), "-compare")


@with_shared()
def sweep(shared: Shared, scenario: options.ScenarioName, vary: Vary = None, targets: Targets = None) -> None:
    """Take one or two settings through a range of values: curves, or a heat map."""
    shared.answer(shared.load(scenario, read_target_flags(targets or ())), catalogue.sweep(vary or ()), "-sweep")


@with_shared()
def tune(shared: Shared, scenario: options.ScenarioName, vary: Vary = None, targets: Targets = None) -> None:
    """Find the smallest change of the rules that meets the targets."""
    shared.answer(shared.load(scenario, read_target_flags(targets or ())), catalogue.tune(vary or ()), "-tune")


@with_shared()
def readings(shared: Shared, scenario: options.ScenarioName) -> None:
    """Flip each ambiguous reading of the rules, and say which ones change the answer."""
    shared.answer(shared.load(scenario), catalogue.readings, "-readings")


@with_shared()
def levers(shared: Shared, scenario: options.ScenarioName) -> None:
    """Move each numeric setting a step down and up, and rank them by effect."""
    shared.answer(shared.load(scenario), catalogue.levers, "-levers")
