"""A game from a user's own Python file."""

from collections.abc import Iterator

from benchmarks.racing import c_homejinks, ours, race
from benchmarks.rows import Row, speed_ratio


def pig() -> Iterator[Row]:
    in_c, played = race(c_homejinks(), ours("pig", 500_000, players="random"))
    yield speed_ratio("Random Pig on one thread, against Homejinks in C", played, in_c, 1 / 3)


BENCHMARKS = (pig,)
