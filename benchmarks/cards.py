"""A designer's own card game."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.processes import cost_of, warm_seconds
from benchmarks.racing import baseline, ours, race
from benchmarks.rows import Row, speed_ratio

KINDS = 500
MATCH: dict[str, Any] = {"players": ["big money", "smithy"], "rotate": False, "variants": {}, "targets": {}}


def deck_builder() -> Iterator[Row]:
    runners = (ours("deck-builder", 10_000, native=native, **MATCH) for native in ("never", "always"))
    short, played, in_c = race(*runners, baseline("deck_builder", 500_000))
    yield speed_ratio("The deck-builder's strategies against C, on one thread", played, in_c, 1 / 20, short)


def memory() -> Iterator[Row]:
    few, many = (cost_of("run", "deck-builder", "--no-report", "--games", games).megabytes for games in ("10k", "300k"))
    yield Row(
        "Its memory, 300,000 games against 10,000", many / few, "under", 1.1, detail=f"{many:.0f} and {few:.0f} MB"
    )


def large_table() -> Iterator[Row]:
    """The duel, with other cards."""
    texts = ("Draw {} cards.", "Gain {} life.", "Deal {} damage to your rival.", "Deal {} damage to an enemy creature.")
    rows = ["Name,Copies,Type,Cost,Attack,Health,Text"]
    for kind in range(KINDS):
        text = f"{texts[kind % 4].format(1 + kind % 7)} {texts[kind // 4 % 4].format(1 + kind % 5)}"
        rows.append(f"Card {kind},1,{('Creature', 'Spell')[kind % 3 == 0]},{kind % 8},{kind % 6},{1 + kind % 7},{text}")
    with TemporaryDirectory() as folder:
        (sheet := Path(folder, "cards.csv")).write_text("\n".join(rows), encoding="utf-8")
        seconds = warm_seconds("check", "duel", "--set", f"cards={sheet}")
    yield Row(f"The command check, on a table of {KINDS} kinds", seconds, "under", 2, "s")


def judging() -> Iterator[Row]:
    """From an untrained bot, with the game already compiled."""
    command = [sys.executable, "-m", "analyzer", "cards", "duel", "--threads", "2"]
    cost_of("run", "duel", "--set", "players.practice=100", "--games", "100", "--no-report")
    with TemporaryDirectory() as folder:
        began, untrained = time.perf_counter(), os.environ | {"ANALYZER_BOTS": str(Path(folder, "bots"))}
        with subprocess.Popen(command, cwd=folder, env=untrained, stdout=subprocess.PIPE) as running:
            waits = [time.perf_counter() - began for _ in running.stdout or ()]
        whole = time.perf_counter() - began
    if running.returncode:
        raise SystemExit("analyzer cards duel failed")
    yield Row("The duel's cards ranked, from an untrained bot, on two threads", waits[0], "under", 90, "s")
    yield Row("Its whole report, with the fixes", whole, "under", 240, "s")


BENCHMARKS = (deck_builder, memory, large_table, judging)
