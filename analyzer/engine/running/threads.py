"""Plays on this machine's threads."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor

from analyzer.engine.running.batch import Batches, expect
from analyzer.engine.running.executor import Batch, Executor, Job, play_job


class Threads(Executor):
    def __init__(self, threads: int) -> None:
        super().__init__()
        self.capacity = threads
        # Long enough to hide Python, which all the threads share, and short enough for Ctrl-C and the progress bar.
        self.job_seconds = min(max(0.05, 0.004 * threads), 0.5)
        self.pool = ThreadPoolExecutor(threads)

    def submit(self, job: Job, seed: int, each_game: bool) -> Future[list[Batch]]:
        return self.pool.submit(play_job, job, seed, each_game)

    def expect(self, work: Iterable[tuple[Batches, float]]) -> None:
        expect(work, self.capacity)

    def close(self) -> None:
        self.pool.shutdown(cancel_futures=True)
