"""Lets a program follow a run as it goes, and stop it."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Literal

from analyzer.api.results import Results
from analyzer.engine.watcher import Watcher
from analyzer.report.folder import default_folder
from analyzer.results.model import ResultsData

Stage = Literal["compiling", "practising", "playing", "solving"]
LEAST_PAUSE = 0.15  # seconds between two sets of results so far
PATIENCE = 5  # and the pause is so many times what the last set took, so that they do not hold up the run


@dataclass(frozen=True)
class Progress:
    """Where a run has got to."""

    stage: Stage = "playing"
    done: float | None = None  # the share of this stage that is over, if that is known
    results: Results | None = None  # so far. It is the same object until there are newer ones
    caveat: str = ""  # why those results only stand in for the real ones
    notices: tuple[str, ...] = ()  # what the command would have said on the way


class Follower(Watcher):
    """Hands each piece of news to a function."""

    is_followed = True

    def __init__(self, tell: Callable[[Progress], None]) -> None:
        self.tell, self.latest, self.cancelled, self.due = tell, Progress(), threading.Event(), 0.0

    def cancel(self) -> None:
        """Stop the run as Ctrl-C would. Any thread may call this."""
        self.cancelled.set()

    def begin(self) -> None:
        self.latest, self.due = Progress(), 0.0

    def update(self, stage: Stage, done: float | None) -> None:
        self.latest = replace(self.latest, stage=stage, done=done)
        self.tell(self.latest)
        if self.cancelled.is_set():
            self.cancelled.clear()  # once is enough, and the run still has to sum up
            raise KeyboardInterrupt

    def compiling(self, what: str) -> None:
        self.update("compiling", 0.0)

    def rules_compiled(self, done: int, total: int) -> None:
        self.update("compiling", done / total if done < total else None)

    def progress(self, done: int, total: int) -> None:
        self.update("playing", done / total)

    def practising(self, done: float) -> None:
        self.update("practising", done)

    def solving(self, news: str) -> None:
        self.update("solving", None)

    def warn(self, message: str) -> None:
        self.latest = replace(self.latest, notices=(*self.latest.notices, message))

    def so_far(self, make: Callable[[], ResultsData], caveat: str = "", at_once: bool = False) -> None:
        began = time.monotonic()
        if at_once or began >= self.due:
            results = Results.of(make(), default_folder("so-far"))
            self.tell(latest := replace(self.latest, results=results, caveat=caveat))
            self.latest, now = latest, time.monotonic()
            self.due = now + max(LEAST_PAUSE, PATIENCE * (now - began))


current: ContextVar[Follower | None] = ContextVar("follower", default=None)


@contextmanager
def following(tell: Callable[[Progress], None] = lambda progress: None) -> Iterator[Follower]:
    """Each run within the block calls `tell` several times a second. What this yields has `cancel()`."""
    token = current.set(follower := Follower(tell))
    try:
        yield follower
    finally:
        current.reset(token)


def watcher_in_force() -> Watcher:
    """For a run that is about to begin."""
    if follower := current.get():
        follower.begin()
    return follower or Watcher()
