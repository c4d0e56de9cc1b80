"""Whoever plays the batches: threads, or the workers of a cluster."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from concurrent.futures import Future
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.ledger import Bins
from analyzer.engine.running.batch import Batches, new_dice_record

Job = Sequence[tuple[Batches, range]]
this_thread = threading.local()


class Batch(NamedTuple):
    sums: NDArray[np.int64]
    bins: Bins
    seconds: float


class Timing(NamedTuple):
    cost: float  # seconds a game
    games: int


class Executor(ABC):
    """Plays jobs side by side, and keeps their timings so that later jobs can be cut to length."""

    capacity: int  # how many jobs it can play at once
    job_seconds: float

    def __init__(self) -> None:
        self.timings: WeakKeyDictionary[Batches, Timing] = WeakKeyDictionary()  # of each cell's last batch

    @abstractmethod
    def submit(self, job: Job, seed: int, each_game: bool) -> Future[list[Batch]]:
        """Have `play_job` called."""

    def expect(self, work: Iterable[tuple[Batches, float]]) -> None:  # noqa: B027
        """So many more seconds of play are to come in each of these."""

    def results(self, future: Future[list[Batch]]) -> list[Batch]:
        return future.result()

    def check(self) -> None:  # noqa: B027
        """Called often during play. It raises if the jobs will never be finished."""

    @abstractmethod
    def close(self) -> None: ...


def play_job(job: Job, seed: int, each_game: bool) -> list[Batch]:
    """Play on this thread. With `each_game` the sums have a row a game, in order, instead of a row a block."""
    dice = vars(this_thread).pop("dice", None)  # not put back if a game goes wrong, since its notes would be left in it
    dice = new_dice_record() if dice is None else dice
    played = []
    for batches, games in job:
        began = time.perf_counter()
        sums, bins = (batches.play_each if each_game else batches.play)(dice, seed, games)
        played.append(Batch(sums, bins, time.perf_counter() - began))
    this_thread.dice = dice
    return played
