"""A balance and probability analyser for tabletop games."""

import sys
from types import ModuleType
from typing import TYPE_CHECKING

from analyzer import api
from analyzer.api import (
    Interrupted,
    Results,
    TargetMissed,
    battle,
    compare,
    levers,
    readings,
    replay,
    roll,
    run,
    skill,
    sweep,
    tune,
)
from analyzer.scenario.errors import ScenarioError
from analyzer.version import VERSION as __version__


class _Reporting(ModuleType):
    """`analyzer.report` names both a function and a package, so the package takes the call."""

    __call__ = staticmethod(api.report)


sys.modules["analyzer.report"].__class__ = _Reporting
if TYPE_CHECKING:
    from analyzer.api import report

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
    "report",
    "roll",
    "run",
    "skill",
    "sweep",
    "tune",
]
