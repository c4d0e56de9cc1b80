"""Shares games out as jobs for an executor. A round is one range of games, played in every cell."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.faults import too_many_values
from analyzer.engine.running.batch import Batches
from analyzer.engine.running.executor import Batch, Executor, Timing
from analyzer.engine.tally import BLOCKS, Tally
from analyzer.kit.measures import MAX_BINS
from analyzer.kit.rotation import rounded_up

TICK = 0.1  # seconds
CELL_SECONDS = 0.09  # a cell's part in a round; each batch costs a fraction of a millisecond on top of its games
GROWTH = 16  # a round is at most this many times the games that have been timed
WELL_TIMED = 0.02  # seconds. A shorter job is mostly Python, so it says little of the games to come
MOST_BATCHES = 32  # in a job
ROUND_ROWS, QUEUED_ROWS = 2**13, 2**16  # these bound the memory when each game's row is kept

# Gets a round's games, the places of the cells that played them, and each of those cells' rows.
Recorder = Callable[[range, list[int], list[NDArray[np.int64]]], None]


@dataclass
class Assignment:
    """The games that one job plays."""

    batches: list[tuple[int, range]]  # a cell's place, and its games
    ends: range | None = None  # the round, if this is its last job

    @property
    def size(self) -> int:
        return sum(len(games) for _, games in self.batches)


class Rounds:
    """Brings each tally up to `games`. Jobs are tallied in order, so a tally always holds games 0 to some n."""

    def __init__(
        self,
        cells: Sequence[Batches],
        tallies: Sequence[Tally],
        games: int,
        seed: int,
        executor: Executor,
        recorder: Recorder | None = None,
    ) -> None:
        self.cells, self.games, self.seed, self.executor, self.recorder = cells, games, seed, executor, recorder
        self.tallies = list(tallies)
        self.starts = [tally.count for tally in tallies]
        self.furthest = max(self.starts)
        # The tallies as they last stood with the same games in all.
        self.level = list(tallies) if 0 < self.furthest == min(self.starts) else []
        self.guesses: dict[object, float] = {}  # the cost of a cell that has not been timed, by its players
        self.timed = (
            sum(executor.timings[cell].games for cell in cells)
            if all(cell in executor.timings for cell in cells)
            else 0
        )
        self.rows: dict[int, list[NDArray[np.int64]]] = {}
        self.stopping = False

    @property
    def done(self) -> int:
        """The games of all cells together, once there is something to report."""
        return sum(tally.count for tally in self.tallies) if self.level or self.furthest else 0

    def play(self, tick: Callable[[], None]) -> bool:
        """False if Ctrl-C stopped it. The tallying has a thread of its own, which Ctrl-C cannot cut short."""
        with ThreadPoolExecutor(1) as pool:
            try:
                handing_out = pool.submit(self.hand_out)
                while wait([handing_out], timeout=TICK).not_done:
                    tick()
                handing_out.result()
                tick()
            except KeyboardInterrupt:
                return False
            finally:
                self.stopping = True
        return True

    def hand_out(self) -> None:
        queue: deque[tuple[Assignment, Future[list[Batch]]]] = deque()
        assignments = self.assignments()
        try:
            while not self.stopping:
                while self.has_room(queue) and (assignment := next(assignments, None)):
                    job = [(self.cells[place], games) for place, games in assignment.batches]
                    queue.append((assignment, self.executor.submit(job, self.seed, self.recorder is not None)))
                if not queue:
                    return
                busy = [future for _, future in queue if not future.done()]
                if queue[0][1].done():
                    assignment, future = queue.popleft()
                    self.take(assignment, self.executor.results(future))
                else:
                    wait(busy, TICK, FIRST_COMPLETED)
                self.executor.check()
        finally:
            for _, future in queue:
                future.cancel()

    def has_room(self, queue: deque[tuple[Assignment, Future[list[Batch]]]]) -> bool:
        """Every thread has a job waiting, but finished ones do not pile up behind a slow one."""
        if self.recorder and sum(assignment.size for assignment, _ in queue) > QUEUED_ROWS:
            return False
        capacity = self.executor.capacity
        return len(queue) < 8 * capacity and sum(not future.done() for _, future in queue) < 2 * capacity

    def assignments(self) -> Iterator[Assignment]:
        """Cells that are ahead sit out until the others have caught up. A round ends with a whole deal."""
        unit = math.lcm(*(batches.cell.games_a_deal for batches in self.cells))
        at, *stops = sorted({*self.starts, self.games})
        for stop in stops:
            places = [place for place, start in enumerate(self.starts) if start <= at]
            while at < stop:
                cost = sum(map(self.cost, places))
                tail = max(self.executor.job_seconds / 8, (self.games - at) * cost / self.executor.capacity)
                seconds = min(self.executor.job_seconds, tail)  # so that all finish together
                size = min(GROWTH * self.timed, int(max(seconds, CELL_SECONDS * len(places)) / cost))
                if self.recorder:
                    size = min(size, ROUND_ROWS // len(places))
                games = range(at, min(rounded_up(at + max(size, 1), unit), stop))
                yield from self.cut(games, places, seconds)
                at = games.stop

    def cut(self, games: range, places: list[int], seconds: float) -> Iterator[Assignment]:
        """A round as jobs of about this length: several quick cells go in one, and a slow cell in several."""
        assignment, filled = Assignment([]), 0.0
        for place in places:
            left = games
            while left:
                if filled >= 0.9 * seconds or len(assignment.batches) == MOST_BATCHES:
                    yield assignment
                    assignment, filled = Assignment([]), 0.0
                cost = self.cost(place)
                size = len(left) if len(left) * cost < 2 * seconds else max(1, int(seconds / cost))
                assignment.batches.append((place, left[:size]))
                left, filled = left[size:], filled + size * cost
        assignment.ends = games
        yield assignment

    def cost(self, place: int) -> float:
        batches = self.cells[place]
        timing = self.executor.timings.get(batches)
        return timing.cost if timing else self.guesses.get(batches.cell.players, self.executor.job_seconds)

    def take(self, assignment: Assignment, played: list[Batch]) -> None:
        for (place, games), (sums, bins, seconds) in zip(assignment.batches, played, strict=True):
            batches = self.cells[place]
            self.guesses[batches.cell.players] = cost = max(seconds, 1e-6) / len(games)
            self.executor.timings[batches] = Timing(cost, len(games))
            self.timed += len(games)
            if self.recorder:
                self.rows.setdefault(place, []).append(sums)
                sums = in_blocks(games, sums, batches.cell.games_a_deal)
            self.tallies[place] = self.tallies[place].plus(games, sums, bins)
            if len(self.tallies[place].histograms) > MAX_BINS:  # so that the size of a batch makes no difference
                raise too_many_values(batches.cell)
        if assignment.ends:
            if self.recorder:
                self.recorder(assignment.ends, list(self.rows), [np.concatenate(rows) for rows in self.rows.values()])
                self.rows = {}
            if assignment.ends.stop >= self.furthest:
                self.level = list(self.tallies)
            if sum(batch.seconds for batch in played) > WELL_TIMED:
                left = ((place, self.games - tally.count) for place, tally in enumerate(self.tallies))
                self.executor.expect((self.cells[place], self.cost(place) * games) for place, games in left)


def in_blocks(games: range, rows: NDArray[np.int64], games_a_deal: int) -> NDArray[np.int64]:
    lap = BLOCKS * games_a_deal
    before, laps = games.start % lap, len(games) // lap + 2
    padded = np.zeros((laps * lap, rows.shape[1]), dtype=np.int64)
    padded[before : before + len(games)] = rows
    return padded.reshape(laps, BLOCKS, games_a_deal, rows.shape[1]).sum(axis=(0, 2))
