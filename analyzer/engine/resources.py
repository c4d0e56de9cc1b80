"""What a run may use of the machine."""

import os
from dataclasses import dataclass, field
from pathlib import Path


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)  # Linux can lend a process only some of them
    return len(usable(0)) if usable else os.cpu_count() or 1


@dataclass(frozen=True)
class Resources:
    threads: int = field(default_factory=cores)
    memory: int = 2 * 2**30  # bytes, for an exact job
    cluster: str | None = None  # the address of a Dask scheduler, whose workers play instead of the threads
    save_games: Path | None = None  # gets one row a game
