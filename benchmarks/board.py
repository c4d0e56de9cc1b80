"""The Hacan game on the board: its speed, its start-up, and its bots."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

import analyzer
from benchmarks.processes import cost_of, warm_seconds
from benchmarks.racing import ours, race
from benchmarks.rows import Row

NO_DECKS = {"action_cards": False, "political_cards": False}
FIRST_BOT = Path(__file__).parent / "baselines" / "hacan-first-bot.yaml"
FEW = ("run", "hacan", "--games", "10", "--no-report")


def speed() -> Iterator[Row]:
    bare, whole = race(ours("hacan", 2000, rules=NO_DECKS), ours("hacan", 2000))
    yield Row("Greedy Hacan games on one thread, without the decks", bare, "at least", 1100, "/s")
    yield Row("Greedy Hacan games on one thread, with both decks", whole, "at least", 1100, "/s", "the aim is 3,000")


def start_up() -> Iterator[Row]:
    with TemporaryDirectory() as cache:
        cold = cost_of(*FEW, NUMBA_CACHE_DIR=cache)
        warm = warm_seconds(*FEW, NUMBA_CACHE_DIR=cache)
        peak = cost_of("run", "hacan", NUMBA_CACHE_DIR=cache).megabytes
    yield Row(
        "A cold start of the Hacan game", cold.seconds, "under", 180, "s", f"at a peak of {cold.megabytes:.0f} MB"
    )
    yield Row("A warm start of the Hacan game", warm, "under", 3, "s")
    yield Row("Peak memory for 10,000 Hacan games and their report", peak / 1024, "under", 1, "GB")


def strength() -> Iterator[Row]:
    yield duel("Greedy's wins against random in the Hacan game", "greedy", "random", "wins", 5000, 0.95)
    first = {"weights": yaml.safe_load(FIRST_BOT.read_text(encoding="utf-8"))}
    yield duel("Greedy's score against its first weights", "greedy", first, "score", 5000, 0.6)
    cardless = {"play": "greedy", "never": ["action_card"]}
    yield duel("Greedy's score against one that plays no cards", "greedy", cardless, "score", 5000, 0.5)
    yield duel("Search's score against greedy in the Hacan game", "search", "greedy", "score", 100, 0.5)


def duel(title: str, player: Any, rival: Any, measure: str, games: int, target: float) -> Row:
    """From both seats, with a seed for each so that the two are independent."""
    first, second = (
        analyzer.run("hacan", players=players, games=games, seed=seat).results[0].metrics[f"seat{seat}_{measure}"]
        for seat, players in ((1, [player, rival]), (2, [rival, player]))
    )
    margin = ((first.high - first.low) ** 2 + (second.high - second.low) ** 2) ** 0.5 / 4
    detail = f"± {margin:.3f}; {first.value:.3f} in seat 1, {second.value:.3f} in seat 2; {games:,} games each"
    return Row(title, (first.value + second.value) / 2, "at least", target, detail=detail)


BENCHMARKS = (speed, start_up, strength)
