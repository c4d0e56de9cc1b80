"""Homejinks with all its measures, against random play in C."""

from collections.abc import Iterator

import analyzer
from benchmarks.racing import c_homejinks, ours, race
from benchmarks.rows import Row, speed_ratio


def random_play() -> Iterator[Row]:
    runners = (ours("homejinks", 1_000_000 * threads, threads, players="random") for threads in (1, 2))
    in_c, short, one, two = race(c_homejinks(), ours("homejinks", 500_000, native="never", players="random"), *runners)
    yield speed_ratio("Random Homejinks on one thread, against C", one, in_c, 0.85, short)
    yield speed_ratio("Random Homejinks on two threads, against one", two, one, 1.8)


def greedy_play() -> Iterator[Row]:
    in_c, greedy = race(c_homejinks(), ours("homejinks", 300_000, players="greedy"))
    yield speed_ratio("Greedy Homejinks on one thread, against random C", greedy, in_c, 1 / 8)


def greedy_strength() -> Iterator[Row]:
    first, second = (
        analyzer.run("homejinks", players=players, games=200_000).results[0].metrics[measure].value
        for players, measure in ((["greedy", "random"], "seat1_score"), (["random", "greedy"], "seat2_score"))
    )
    detail = f"{first:.3f} in seat 1, {second:.3f} in seat 2"
    yield Row("Greedy's score against random", (first + second) / 2, "at least", 0.9, detail=detail)


BENCHMARKS = (random_play, greedy_play, greedy_strength)
