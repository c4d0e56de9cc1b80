"""`--threads`, `--memory`, `--cluster` and `--save-games`, as people type them."""

import os
import re
from pathlib import Path
from typing import Any

from analyzer.kit import Refusal, Whole
from analyzer.kit.numbers import number, tidy
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Text, Typed, quoted
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.sources import from_python

THREADS = Whole(1, 1024)
UNITS = {"": 1, "k": 2**10, "m": 2**20, "g": 2**30, "t": 2**40}


def read_resources(
    threads: object,
    memory: object,
    prefix: str = "",
    cluster: str | None = None,
    save_games: str | os.PathLike[str] | None = None,
) -> dict[str, Any]:
    """Those that were given. `prefix` is `--` for flags."""
    found: dict[str, Any] = {"cluster": None if cluster is None else str(cluster).strip()}
    found["save_games"] = None if save_games is None else Path(save_games)
    with as_scenario_error(), Gather() as gather:
        if threads is not None:
            with gather.trying(typed := from_python(threads, f"{prefix}threads")):
                found["threads"] = THREADS.read(typed, "threads")
        if memory is not None:
            with gather.trying(typed := from_python(memory, f"{prefix}memory")):
                found["memory"] = read_size(typed)
    return found


def read_size(typed: Typed) -> int:
    size = re.fullmatch(r"(.+?) ?(?:([kmgt])i?)?b?", tidy(typed[:100])) if isinstance(typed, Text) else None
    amount = number(size[1]) if size else None
    if not size or amount is None or not 2**10 <= amount * UNITS[size[2] or ""] <= 2**50:
        raise Refusal(f"memory cannot be {quoted(typed)}.", "write a size with its unit, such as 500MB or 4GB.")
    return int(amount * UNITS[size[2] or ""])
