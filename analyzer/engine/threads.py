"""Shares games out among threads."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from copy import deepcopy
from dataclasses import dataclass

from analyzer.engine.batch import Batches, dice_cup
from analyzer.engine.tally import Tally
from analyzer.engine.watcher import Watcher
from analyzer.kit.cell import Cell

BATCH_SECONDS = 0.05  # long enough to hide Python, short enough for Ctrl-C and the progress bar


@dataclass
class Played:
    tallies: list[Tally]  # one a cell, all of the same games
    games: int
    interrupted: bool


def play(
    cells: Sequence[Cell], games: int, seed: int, threads: int, watcher: Watcher, earlier: Played | None = None
) -> Played:
    """Play games 0 to `games` of every cell.

    After Ctrl-C the tallies hold games 0 to some n, in every cell: just what asking for n would have given.
    """
    crew = Crew([Batches(cell, watcher) for cell in cells], games, seed, threads)
    if earlier:
        crew.tallies, crew.claimed, crew.done = deepcopy(earlier.tallies), earlier.games, earlier.games
    interrupted = False
    with ThreadPoolExecutor(crew.threads) as pool:
        jobs = []
        try:
            jobs = [pool.submit(crew.work) for _ in range(crew.threads)]
            while wait(jobs, timeout=0.1, return_when=FIRST_EXCEPTION).not_done and not crew.stopping:
                watcher.progress(crew.done * len(cells), games * len(cells))
        except KeyboardInterrupt:
            interrupted = True
        finally:
            crew.stopping = True
    for job in jobs:
        job.result()
    if not crew.done:
        raise KeyboardInterrupt
    watcher.progress(crew.done * len(cells), games * len(cells))
    return Played(crew.tallies, crew.done, interrupted)


class Crew:
    """Threads claim ranges of games in order, and finish each in every cell."""

    def __init__(self, batches: list[Batches], games: int, seed: int, threads: int) -> None:
        self.batches = batches
        self.games = games
        self.seed = seed
        self.threads = min(threads, games)
        self.tallies = [Tally(batch.ledger) for batch in batches]
        self.claimed = self.done = 0
        self.stopping = False
        self.lock = threading.Lock()

    def claim(self, size: int) -> range:
        with self.lock:
            left = 0 if self.stopping else self.games - self.claimed
            size = min(size, max(size // 8, left // self.threads, 1), left)  # so that all finish together
            self.claimed += size
            return range(self.claimed - size, self.claimed)

    def work(self) -> None:
        cup, size = dice_cup(), 1
        try:
            while games := self.claim(size):
                began = time.perf_counter()
                for batch, tally in zip(self.batches, self.tallies, strict=True):
                    played = batch.play(cup, self.seed, games)
                    with self.lock:
                        tally.add(games, *played)
                with self.lock:
                    self.done += len(games)
                seconds = (time.perf_counter() - began) / min(len(self.batches), 20)
                size = max(1, int(len(games) * min(16, BATCH_SECONDS / max(seconds, 1e-6))))
        except BaseException:
            self.stopping = True
            raise
