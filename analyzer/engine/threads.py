"""Plays on this machine's threads."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass

from analyzer.engine.batch import Batches
from analyzer.engine.crew import Batch, Crew, Job, play_job
from analyzer.engine.resources import Resources
from analyzer.engine.rounds import Rounds
from analyzer.engine.tally import Tally
from analyzer.engine.watcher import Watcher
from analyzer.kit.cell import Cell


class Threads(Crew):
    def __init__(self, threads: int) -> None:
        super().__init__()
        self.hands = threads
        # Long enough to hide Python, which all the threads share, and short enough for Ctrl-C and the progress bar.
        self.job_seconds = min(max(0.05, 0.004 * threads), 0.5)
        self.pool = ThreadPoolExecutor(threads)

    def submit(self, job: Job, seed: int, each_game: bool) -> Future[list[Batch]]:
        return self.pool.submit(play_job, job, seed, each_game)

    def close(self) -> None:
        self.pool.shutdown(cancel_futures=True)


@dataclass
class Played:
    tallies: list[Tally]  # one a cell, all of the same games
    games: int
    interrupted: bool


def play(cells: Sequence[Cell], games: int, seed: int, threads: int, watcher: Watcher) -> Played:
    """Play games 0 to `games` of every cell, keeping nothing for later.

    After Ctrl-C the tallies hold games 0 to some n, in every cell: just what asking for n would have given.
    """
    batches = [Batches(cell, watcher, Resources(threads)) for cell in cells]
    with closing(Threads(threads)) as crew:
        rounds = Rounds(batches, [Tally(each.ledger) for each in batches], games, seed, crew)
        finished = rounds.play(lambda: watcher.progress(rounds.done, games * len(cells)))
    if not rounds.level:
        raise KeyboardInterrupt
    return Played(rounds.level, rounds.level[0].count, not finished)
