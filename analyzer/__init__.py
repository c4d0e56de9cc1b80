"""A balance and probability analyser for tabletop games."""

from analyzer.api import (
    Interrupted,
    Results,
    TargetMissed,
    battle,
    compare,
    levers,
    readings,
    replay,
    run,
    skill,
    sweep,
    tune,
)
from analyzer.scenario.errors import ScenarioError
from analyzer.version import VERSION as __version__

__all__ = [
    "Interrupted",
    "Results",
    "ScenarioError",
    "TargetMissed",
    "__version__",
    "battle",
    "compare",
    "levers",
    "readings",
    "replay",
    "run",
    "skill",
    "sweep",
    "tune",
]
