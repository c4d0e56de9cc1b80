"""Bots that teach themselves: how long that takes, and how well they then play."""

import os
import re
import subprocess
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import analyzer
from benchmarks.processes import cost_of
from benchmarks.racing import built
from benchmarks.rows import Row

RUN = ("run", "deck-builder", "--threads", "2")
MATCHES: list[tuple[str, str, list[str], dict[str, Any], float]] = [
    ("The deck-builder", "deck-builder", ["tuned smithy"], {}, 0.70),
    ("The same without the Witch", "deck-builder", ["tuned smithy"], {"cards.witch.copies": 0}, 0.51),
    ("The duel", "duel", ["rush"], {}, 0.75),
    ("Court", "court", ["random", "random"], {}, 0.48),
    ("Pig to 100", "pig-dice", ["greedy"], {"goal": 100, "games": 400_000}, 0.525),
    ("Homejinks", "homejinks", ["greedy"], {}, 0.55),
    ("The Hacan board", "hacan", ["greedy"], {"games": 10_000}, 0.50),
]


def whole_run() -> Iterator[Row]:
    cost_of(*RUN, "--set", "players={play: learned, practice: 100}", "--games", "100")  # compiles
    with TemporaryDirectory() as bots:
        cost = cost_of(*RUN, "--set", "players=learned", ANALYZER_BOTS=bots)
    yield Row("A run of the deck-builder from an untrained bot, on two threads", cost.seconds, "under", 120, "s")
    yield Row("Peak memory for that", cost.megabytes / 1024, "under", 1, "GB")


def play() -> Iterator[Row]:
    """The time of a run with few games is taken off, since a run also checks its bot."""

    def seconds(games: int) -> float:
        return analyzer.run("deck-builder", players="learned", games=games, threads=1).seconds["play"]

    analyzer.run("deck-builder", players="learned", games=100)
    speed = 40_000 / (seconds(40_100) - seconds(100))
    yield Row("Its learned players, on one thread", speed, "at least", 2500, "games/s")


def against_sketch() -> Iterator[Row]:
    """Practice is doubled until the bot scores as well as the sketch's. The time is that of all its training runs."""
    command, settings = [built("learner_sketch"), "dom", "100000"], os.environ | {"BUCK": "0", "WITCH": "1"}
    said = subprocess.check_output(command, env=settings, text=True)
    theirs, wanted = (float(re.findall(pattern, said)[0]) for pattern in (r"(\S+) cpu s", r"tuned smithy (\S+)"))
    analyzer.run("deck-builder", players={"play": "learned", "practice": 100}, games=100)  # compiles
    practice, score, seconds = 2500, 0.0, 0.0
    while score < wanted and practice < 100_000:
        practice *= 2
        match: dict[str, Any] = {"players": [{"play": "learned", "practice": practice}, "tuned smithy"], "rotate": True}
        with TemporaryDirectory() as bots, patch.dict(os.environ, ANALYZER_BOTS=bots, ANALYZER_NATIVE="never"):
            seconds = analyzer.run("deck-builder", games=2, threads=1, **match).seconds["play"]
            score = analyzer.run("deck-builder", games=8000, **match).results[0].metrics["player1_score"].value
    detail = f"{score:.3f} after {practice:,} games in {seconds:.1f} s, against {wanted:.3f} in {theirs} s"
    speed = theirs / seconds if score >= wanted else 0
    yield Row("Training to the sketch's strength on one thread, against it", speed, "at least", 1 / 3, detail=detail)


def strength() -> Iterator[Row]:
    for title, scenario, rivals, changes, target in MATCHES:
        results = analyzer.run(scenario, players=["learned", *rivals], rotate=True, **{"games": 60_000} | changes)
        score, practice = results.results[0].metrics["player1_score"], results.results[0].players[0]["practice"]
        detail = f"{score.low:.3f} to {score.high:.3f}, after {practice:,} games of practice"
        yield Row(f"{title}: learned against {rivals[0]}", score.value, "at least", target, detail=detail)


BENCHMARKS = (whole_run, play, against_sketch, strength)
