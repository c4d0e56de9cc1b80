"""The studies in the form that commands and functions call. Each imports what it needs only when it runs."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit.refusal import Gather
from analyzer.results.model import ResultsData
from analyzer.scenario.flags import Assignments
from analyzer.scenario.for_study import compared_with, varying
from analyzer.scenario.players import PRACTICE
from analyzer.scenario.reader import Scenario
from analyzer.scenario.sources import from_python
from analyzer.studies.run import run as run

Question = Callable[[Scenario, Resources, Watcher], ResultsData]


def compare(others: Sequence[Scenario]) -> Question:
    def ask(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
        warnings = [warning for each in (scenario, *others) for warning in each.warnings]
        return run(replace(compared_with(scenario, others), warnings=warnings), resources, watcher, "compare")

    return ask


def sweep(vary: Assignments) -> Question:
    return lambda scenario, resources, watcher: run(varying(scenario, vary, swept=True), resources, watcher, "sweep")


def tune(vary: Assignments) -> Question:
    from analyzer.studies.tune import tune as search

    return lambda scenario, resources, watcher: search(varying(scenario, vary, swept=False), resources, watcher)


def readings(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    from analyzer.studies import ranking

    return ranking.readings(scenario, resources, watcher)


def levers(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    from analyzer.studies import ranking

    return ranking.levers(scenario, resources, watcher)


def skill(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
    from analyzer.studies import skill

    return skill.skill(scenario, resources, watcher)


def exploit(practice: object = None, prefix: str = "") -> Question:
    """`prefix` is `--` for a flag."""

    def ask(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
        from analyzer.studies import exploit

        typed = from_python(practice, f"{prefix}practice")
        with Gather() as gather, gather.trying(typed):
            games = None if practice is None else int(PRACTICE.read(typed, "practice"))
        return exploit.exploit(scenario, resources, watcher, games)

    return ask


def cards(
    only: str | None,
    by: str | None,
    margin: str | None,
    dashes: str = "",
    ranked: Callable[[ResultsData], None] | None = None,
) -> Question:
    def ask(scenario: Scenario, resources: Resources, watcher: Watcher) -> ResultsData:
        from analyzer.studies.cards import asking, study

        return study.cards(scenario, resources, watcher, asking.Asked(only, by, margin, dashes), ranked)

    return ask
