"""The players that look ahead."""

from collections.abc import Iterator
from tempfile import TemporaryDirectory

import analyzer
from benchmarks.processes import cost_of
from benchmarks.racing import c_homejinks, race
from benchmarks.rows import Row

SEARCH = {"play": "search", "budget": 1000}
PERFECT = ("run", "homejinks", "--set", "players=perfect", "--exact")


def search_speed() -> Iterator[Row]:
    def simulations() -> float:
        results = analyzer.run("homejinks", players=[SEARCH, "random"], games=100, threads=1)
        return 100 * results.results[0].metrics["simulations"].value / results.seconds["play"]

    in_c, speed = race(c_homejinks(), simulations)
    detail = f"{speed:,.0f} simulations/s against {in_c:,.0f} games/s"
    yield Row("Search's simulations on one thread, against games in C", speed / in_c, "at least", 0.5, detail=detail)


def search_strength() -> Iterator[Row]:
    for rival, games, target in (("random", 2500, 0.94), ("greedy", 300, 0.5)):
        first, second = (
            analyzer.run("homejinks", players=players, games=games).results[0].metrics[measure].value
            for players, measure in (([SEARCH, rival], "seat1_score"), ([rival, SEARCH], "seat2_score"))
        )
        detail = f"{first:.3f} in seat 1, {second:.3f} in seat 2; {games:,} games each"
        yield Row(f"Search's score against {rival}", (first + second) / 2, "at least", target, detail=detail)


def solving() -> Iterator[Row]:
    with TemporaryDirectory() as cache:
        compiling = cost_of(*PERFECT, "--set", "trios=2", NUMBA_CACHE_DIR=cache).seconds
        cost = cost_of(*PERFECT, NUMBA_CACHE_DIR=cache)
    detail = f"compiling the solver first, on a small case, took {compiling:.0f} s"
    yield Row("Solving Homejinks, with every figure and the report", cost.seconds, "under", 90, "s", detail)
    yield Row("Peak memory for that", cost.megabytes / 1024, "under", 2, "GB")


BENCHMARKS = (search_speed, search_strength, solving)
