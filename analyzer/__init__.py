"""A balance and probability analyser for tabletop games."""

from analyzer.api import Interrupted, Results, battle, replay, run, skill
from analyzer.scenario.errors import ScenarioError
from analyzer.version import VERSION as __version__

__all__ = ["Interrupted", "Results", "ScenarioError", "__version__", "battle", "replay", "run", "skill"]
