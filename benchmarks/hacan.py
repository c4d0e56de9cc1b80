"""The Hacan sequence and battles: sampling against C, and the time of an exact answer."""

import csv
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

import analyzer
from analyzer.games.battle import odds, raids, remains
from benchmarks.racing import HEATS, baseline, ours, race
from benchmarks.rows import Row, speed_ratio

REFERENCE = Path(__file__).parents[1] / "tests" / "reference"


def sampling() -> Iterator[Row]:
    runners = (ours("empire-against-bribes", 3_000_000, native=native) for native in ("never", "always"))
    short, sampled, in_c = race(*runners, baseline("hacan_sequence", 10_000_000))
    yield speed_ratio("Sampling empire-against-bribes on one thread, against C", sampled, in_c, 0.45, short)


def exact_sequences() -> Iterator[Row]:
    paths = sorted((REFERENCE / "sequences").glob("*.yaml"))
    yield slowest("sequence", {path.stem: partial(analyzer.run, path, exact=True) for path in paths})


def exact_battles() -> Iterator[Row]:
    rows = csv.DictReader((REFERENCE / "battles.csv").read_text("utf-8").splitlines())
    yield slowest("battle", {row["id"]: partial(fight, row) for row in rows})


def fight(row: Mapping[str, str]) -> analyzer.Results:
    return analyzer.battle(
        row["attacker"],
        row["defender"],
        ground=row["kind"] == "ground",
        attacker_mods=row["attacker_mods"],
        defender_mods=row["defender_mods"],
    )


def slowest(what: str, questions: Mapping[str, Callable[[], analyzer.Results]]) -> Row:
    heats = [{name: computing(ask) for name, ask in questions.items()} for _ in range(HEATS)]
    seconds, name = max((min(heat[name] for heat in heats), name) for name in questions)
    return Row(f"The slowest exact reference {what}, warm", seconds, "under", 0.2, "s", name)


def computing(ask: Callable[[], analyzer.Results]) -> float:
    """The whole call, since some odds are worked out as a scenario is read. Earlier answers are forgotten first."""
    for module in (odds, raids, remains):
        for member in vars(module).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()
    began = time.perf_counter()
    compiling = ask().seconds["compile"]
    return time.perf_counter() - began - compiling


BENCHMARKS = (sampling, exact_sequences, exact_battles)
