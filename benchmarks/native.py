"""What it costs to compile a game's rules in."""

import os
from collections.abc import Iterator
from unittest.mock import patch

import analyzer
from analyzer.engine.jit import specialising
from analyzer.engine.jit.cache import cache_root
from benchmarks.processes import cost_of
from benchmarks.rows import Row

PIG = ("pig-dice", "--set", "players=greedy", "--set", "goal=100")
# From too short for a build, through just long enough, to plainly worth it.
LENGTHS = {PIG: ("100k", "400k", "800k", "3m"), ("deck-builder",): ("20k", "300k", "700k")}
HEATS = 2


def forget_builds() -> None:
    specialising.known.clear()
    for file in cache_root().glob("*/*.o"):
        file.unlink()


def seconds(words: tuple[str, ...], games: str, native: str) -> float:
    forget_builds()
    return cost_of("run", *words, "--games", games, "--no-report", ANALYZER_NATIVE=native).seconds


def delay() -> Iterator[Row]:
    """On all the threads, so that a build takes one from the games."""
    for words, lengths in LENGTHS.items():
        seconds(words, "10", "never")
        ratios = {}
        for games in lengths:
            heats = [(seconds(words, games, ""), seconds(words, games, "never")) for _ in range(HEATS)]
            usual, without = map(min, zip(*heats, strict=True))
            ratios[games] = usual / without
        title = f"The longest wait for {words[0]}, against never compiling its rules in"
        detail = ", ".join(f"{ratio:.2f} for {games} games" for games, ratio in ratios.items())
        yield Row(title, max(ratios.values()), "under", 1.1, detail=detail)


def sweep() -> Iterator[Row]:
    forget_builds()
    with (
        patch.dict(os.environ, ANALYZER_NATIVE="always"),
        patch.object(specialising, "built", wraps=specialising.built) as built,
    ):
        analyzer.sweep("pig-dice", ["goal=41..50", "hold_at=11..20"], players="greedy", games=1000)
    yield Row("Builds for a 100-cell sweep of Pig in YAML", built.call_count, "under", 2)


BENCHMARKS = (delay, sweep)
