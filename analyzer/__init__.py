"""A balance and probability analyser for tabletop games.

Its names are loaded when first used: the command passes through here before it can answer Ctrl-C.
"""

import os
from importlib import import_module
from types import ModuleType

from analyzer.version import VERSION as __version__

TYPE_CHECKING = False  # importing `typing` would take longer than all the rest
if TYPE_CHECKING:
    from pathlib import Path

    from analyzer.api import (
        Interrupted,
        Results,
        TargetMissed,
        battle,
        cards,
        compare,
        exploit,
        levers,
        readings,
        replay,
        report,
        roll,
        run,
        skill,
        sweep,
        tune,
    )
    from analyzer.api.authoring import check, confined, edit, new, shipped
    from analyzer.api.following import following
    from analyzer.api.playing import play
    from analyzer.scenario.errors import ScenarioError
    from analyzer.scenario.sources import Draft
else:
    HOMES = {
        **dict.fromkeys(("check", "confined", "edit", "new", "shipped"), "api.authoring"),
        "following": "api.following",
        "play": "api.playing",
        "ScenarioError": "scenario.errors",
        "Draft": "scenario.sources",
    }

    def __getattr__(name: str) -> object:
        if name in ("api", "kit"):
            return import_module(f"analyzer.{name}")
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        home = import_module(f"analyzer.{HOMES.get(name, 'api')}")
        return globals().setdefault(name, getattr(home, name))


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


class _Reporting(ModuleType):
    """`analyzer.report` names both a function and a package, so the package takes the call."""

    def __call__(self, file: str | os.PathLike[str], out: str | os.PathLike[str] | None = None) -> "Path":
        return import_module("analyzer.api").report(file, out)


import_module("analyzer.report").__class__ = _Reporting

__all__ = [
    "Draft",
    "Interrupted",
    "Results",
    "ScenarioError",
    "TargetMissed",
    "__version__",
    "battle",
    "cards",
    "check",
    "compare",
    "confined",
    "edit",
    "exploit",
    "following",
    "levers",
    "new",
    "play",
    "readings",
    "replay",
    "report",
    "roll",
    "run",
    "shipped",
    "skill",
    "sweep",
    "tune",
]
