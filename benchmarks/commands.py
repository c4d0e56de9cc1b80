"""The time and memory of whole commands."""

from collections.abc import Iterator
from tempfile import TemporaryDirectory

from benchmarks.processes import cost_of, warm_seconds
from benchmarks.rows import Row

RANDOM_GAMES = ("run", "homejinks", "--set", "players=random", "--games")


def full_report() -> Iterator[Row]:
    with TemporaryDirectory() as cache:
        cold = cost_of(*RANDOM_GAMES, "1M", NUMBA_CACHE_DIR=cache).seconds
        warm = warm_seconds(*RANDOM_GAMES, "1M", NUMBA_CACHE_DIR=cache)
    yield Row("A million random games and their report, warm", warm, "under", 6, "s")
    yield Row("What a cold start adds", cold - warm, "under", 25, "s", f"{cold:.1f} s in all")


def memory() -> Iterator[Row]:
    cost_of(*RANDOM_GAMES, "1k")  # compiling takes more memory than playing
    few, many = (cost_of(*RANDOM_GAMES, games).megabytes for games in ("1M", "20M"))
    yield Row("Peak memory for a million games, warm", few, "under", 400, "MB")
    yield Row("Peak memory for 20 million games, warm", many, "under", 400, "MB")
    yield Row("The second peak over the first", many / few, "under", 1.05, detail="the same, but for noise")


def battle() -> Iterator[Row]:
    seconds = warm_seconds("battle", "2 dreadnought, 3 fighter", "1 war_sun")
    yield Row("The battle command", seconds, "under", 1.5, "s")


BENCHMARKS = (full_report, memory, battle)
