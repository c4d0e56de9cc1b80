"""Runs many stretches of practice side by side, on all the threads, and tells of their progress."""

import hashlib
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from analyzer.engine.bots import layout, learner
from analyzer.engine.bots.learner import SHARDS
from analyzer.engine.learning import adam, recipe, stretch
from analyzer.engine.learning.shelf import load_bot, save_bot, tidy_shelf
from analyzer.engine.learning.stretch import Seating, Stretch
from analyzer.engine.resources import Resources
from analyzer.engine.running.batch import Batches, expect
from analyzer.engine.running.identity import digest, fingerprint
from analyzer.engine.watcher import Watcher
from analyzer.kit.bot import Bot
from analyzer.kit.cell import Cell, Strategy
from analyzer.kit.noise import noise

TICK = 0.1  # seconds
GUESSED_AFTER = 0.5  # seconds of practice, before it is decided whether to compile the rules in
TIMED_FOR = 8.0  # seconds of practice, before a guess is made at the rest
LONG = 100.0  # seconds

Meanwhile = Callable[[Callable[[], Bot]], None]  # is called during practice, with a way to copy a pupil


@dataclass(frozen=True)
class Course:
    """A stretch of practice that is wanted. At each table, the learned players with no bot are the pupil."""

    cell: Cell
    tables: tuple[tuple[Strategy, ...], ...]
    start: Bot
    games: int
    seed: int
    run: int

    def seated(self, players: tuple[Strategy, ...]) -> tuple[Cell, tuple[int, ...]]:
        seats = tuple(seat for seat, player in enumerate(players) if not player.bot and player.play == "learned")
        # It needs a network of its own, even if a rival is the very bot that it starts from.
        pupil = replace(self.start, norms=self.start.norms + 1)
        players = tuple(replace(player, bot=pupil) if seat in seats else player for seat, player in enumerate(players))
        return replace(self.cell, players=players, rules=self.cell.packed_rules, rotate=False, audit=False), seats


@cache
def recipe_digest() -> str:
    sources = (Path(str(module.__file__)).read_bytes() for module in (layout, learner, adam, recipe, stretch))
    return hashlib.sha256(b"\0".join(sources).replace(b"\r\n", b"\n")).hexdigest()


class Gym:
    def __init__(self, resources: Resources, watcher: Watcher) -> None:
        self.resources, self.watcher = resources, watcher
        self.expected = self.played = 0  # games, in the job in hand
        self.seconds, self.warned, self.unsaved = 0.0, False, False
        self.meanwhile: Meanwhile | None = None

    def expect(self, games: int) -> None:
        """A job begins, which will ask for courses of so many games in all."""
        self.expected, self.played, self.seconds, self.warned = games, 0, 0.0, False

    def train(self, courses: Sequence[Course]) -> list[Bot]:
        """Ctrl-C loses only the stretches that are under way."""
        bots: dict[int, Bot] = {}
        running: dict[Future[Bot | None], tuple[int, str, Stretch]] = {}
        threads, stop, waiting = self.resources.threads, threading.Event(), list(enumerate(courses))[::-1]

        def hands() -> int:
            return min(threads // max(len(running), 1), SHARDS)

        with ThreadPoolExecutor(threads) as leaders, ThreadPoolExecutor(threads) as pool:
            try:
                while waiting or running:
                    while waiting and len(running) < threads:
                        place, course = waiting.pop()
                        key, seatings = self.prepared(course)
                        if bot := load_bot(key):
                            bots[place], self.expected = bot, self.expected - course.games
                            continue
                        seed = noise(noise(course.seed, -7), course.run + 100 * course.start.games) % 2**62
                        work = Stretch(seatings, course.start, course.games, seed, self.watcher)
                        running[leaders.submit(work.run, pool, hands, stop)] = place, key, work
                    began = time.perf_counter()
                    for future in wait(running, TICK, FIRST_COMPLETED).done:
                        place, key, work = running.pop(future)
                        bot = future.result()
                        assert bot
                        bots[place], self.played = bot, self.played + work.games
                        self.keep(key, bot)
                    self.seconds += time.perf_counter() - began
                    self.tell(played := self.played + sum(work.done for _, _, work in running.values()))
                    if played and self.seconds > GUESSED_AFTER:
                        tables = [each.batches for _, _, work in running.values() for each in work.seatings]
                        left = self.seconds * threads * (self.expected - played) / played
                        expect(((batches, left / len(tables)) for batches in tables), threads)
                    if self.meanwhile and running:
                        self.meanwhile(next(iter(running.values()))[2].so_far)
            finally:
                stop.set()
        if self.played:
            tidy_shelf()
        return [bots[place] for place in range(len(courses))]

    def prepared(self, course: Course) -> tuple[str, list[Seating]]:
        """The name under which its bot is kept, which covers all that the bot depends on, and its tables."""
        seatings = [
            Seating(Batches(cell, self.watcher, self.resources), seats)
            for cell, seats in map(course.seated, course.tables)
        ]
        tables = [
            (fingerprint(each.batches), each.batches.played_by(), each.batches.networks.names, each.seats)
            for each in seatings
        ]
        start = course.start.digest, course.start.games, course.start.choices
        return digest(recipe_digest(), tables, start, course.games, course.seed, course.run), seatings

    def keep(self, key: str, bot: Bot) -> None:
        if not save_bot(key, bot) and not self.unsaved:
            self.unsaved = True
            self.watcher.warn("The cache folder cannot be written, so the next run will train its bots again.")

    def tell(self, played: int) -> None:
        if not played:
            return
        self.watcher.practising(min(played / max(self.expected, 1), 1.0))
        if self.seconds > TIMED_FOR and not self.warned:
            left = self.seconds * (self.expected - played) / played
            self.warned = left > LONG
            if self.warned:
                self.watcher.warn(
                    f"The bots need about {in_words(left)} more of practice. For a rougher answer sooner, give them "
                    "less, as in players: {play: learned, practice: 20k}."
                )


def in_words(seconds: float) -> str:
    minutes = max(round(seconds / 60), 2)
    return f"{minutes} minutes" if minutes < 120 else f"{round(minutes / 60):,} hours"
