"""Speeds, in games a second, of the analyser and of the C baselines."""

import os
import re
import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias
from unittest.mock import patch

import analyzer

HEATS = 9
Runner: TypeAlias = Callable[[], float]


def race(*runners: Runner) -> list[float]:
    """Each one's best speed. They take turns, so that a busy spell on the machine slows them all."""
    heats = [[runner() for runner in runners] for _ in range(HEATS)]
    return [max(speeds) for speeds in zip(*heats, strict=True)]


def ours(scenario: str, games: int, threads: int = 1, native: str = "always", **changes: Any) -> Runner:
    """As in a long run, which has its rules compiled in; or with `never`, as in a short one."""

    def speed() -> float:
        with patch.dict(os.environ, ANALYZER_NATIVE=native):
            return games / analyzer.run(scenario, games=games, threads=threads, **changes).seconds["play"]

    return speed


def baseline(name: str, *arguments: int) -> Runner:
    """The last thing that a baseline prints is its games in a second of CPU time."""

    def speed() -> float:
        program = [built(name), *map(str, arguments)]
        return float(re.findall(r"[\d.e+]+", subprocess.check_output(program, text=True))[-1])

    return speed


def c_homejinks() -> Runner:
    return baseline("homejinks_playout", 2, 1_000_000)


@cache
def workshop() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="baselines-")


@cache
def built(name: str) -> str:
    (source,), program = (Path(__file__).parent / "baselines").glob(f"{name}.c*"), Path(workshop().name) / name
    compiler = ["gcc"] if source.suffix == ".c" else ["g++", "-ffast-math"]
    try:
        subprocess.run([*compiler, "-O3", "-march=native", "-o", program, source], check=True)
    except FileNotFoundError:
        raise SystemExit(f"The baselines need {compiler[0]}, which is not on PATH.") from None
    return str(program)
