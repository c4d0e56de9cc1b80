"""The odds of some rolls: exact, unless that would take long."""

from dataclasses import replace

from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit.expected import TooLarge
from analyzer.results.model import ResultsData
from analyzer.scenario.reader import Scenario
from analyzer.studies.exact import QUICK_MEMORY
from analyzer.studies.run import run


def roll(scenario: Scenario, resources: Resources, watcher: Watcher, insist: bool = False) -> ResultsData:
    """With `insist`, one that is too large is refused rather than sampled."""
    usual = resources.memory == Resources().memory and not insist
    try:
        return run(scenario, replace(resources, memory=QUICK_MEMORY) if usual else resources, watcher, "roll")
    except TooLarge:
        if insist:
            raise
        watcher.warn("That is too large to work out exactly in a moment, so it is sampled. --exact tries harder.")
        return run(replace(scenario, method="sample"), resources, watcher, "roll")
