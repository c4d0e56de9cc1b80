"""The commands that answer a question about the rules."""

from analyzer.cli import options
from analyzer.cli.shared import Shared, with_shared
from analyzer.studies import catalogue


@with_shared()
def run(shared: Shared, scenario: options.ScenarioName) -> None:
    """Answer all that a scenario asks, and write a report."""
    shared.answer(shared.load(scenario), catalogue.run)
