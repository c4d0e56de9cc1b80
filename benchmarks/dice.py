"""Games written in YAML, and the `roll` command."""

import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

import analyzer
from benchmarks.processes import REPEATS, cost_of, warm_seconds
from benchmarks.racing import HEATS, ours, race
from benchmarks.rows import Row, speed_ratio

ARMIES = 10
POOLS = Path(__file__).parents[1] / "tests" / "reference" / "pools"


def pig() -> Iterator[Row]:
    for players in ("greedy", "random"):
        in_yaml = partial(ours, "pig-dice", players=players, goal=100, max_turns=10_000)
        in_python = ours("pig", 500_000, players=players)
        short, played, python = race(in_yaml(50_000, native="never"), in_yaml(300_000), in_python)
        yield speed_ratio(f"Pig in YAML against Pig in Python, {players}, on one thread", played, python, 1, short)


def rolls() -> Iterator[Row]:
    for formula in ("100d6", "20d10 keep highest 5"):
        yield Row(f'The command roll "{formula}"', warm_seconds("roll", formula), "under", 1.5, "s")


def risk() -> Iterator[Row]:
    def exactly() -> float:
        return analyzer.run("risk-attack", exact=True, variants={}).results[0].metrics["conquered"].value

    if abs(exactly() - by_icepool()) > 1e-9:
        raise SystemExit("The analyser and icepool disagree about Risk.")
    seconds, theirs = (min(timed(ask) for _ in range(HEATS)) for ask in (exactly, by_icepool))
    detail = f"{seconds:.4f} against {theirs:.4f} s"
    yield Row("The exact Risk attack's speed, against icepool", theirs / seconds, "at least", 0.5, detail=detail)


def large_pools() -> Iterator[Row]:
    for file in sorted(POOLS.glob("*.yaml")):
        costs = [cost_of("run", str(file), "--exact", "--no-report") for _ in range(REPEATS)]
        yield Row(f"The command run --exact, on {file.stem}", min(cost.seconds for cost in costs), "under", 3, "s")
        yield Row("Peak memory for that", costs[-1].megabytes, "under", 500, "MB")


def by_icepool() -> float:
    """As its users would write it: a die for each exchange, and a chain that runs until a side is gone."""
    import icepool  # only the tests and this need it

    @cache
    def defenders_lost(red: int, white: int) -> Any:
        attack, defence = (icepool.d6.pool(count).highest(min(red, white)) for count in (red, white))
        return attack.sort_pair(">", defence).size()

    def exchange(attackers: int, defenders: int) -> Any:
        red, white = min(3, attackers), min(2, defenders)
        if not (red and white):
            return attackers, defenders
        return defenders_lost(red, white).map(lambda lost: (attackers - min(red, white) + lost, defenders - lost))

    ends = icepool.Die([(ARMIES, ARMIES)]).map(exchange, star=True, repeat=2 * ARMIES)
    return float(ends.marginals[1].probability(0))


def timed(ask: Callable[[], float]) -> float:
    began = time.perf_counter()
    ask()
    return time.perf_counter() - began


BENCHMARKS = (pig, rolls, risk, large_pools)
