"""Keeps a study's tallies, in memory and on disk, and has the games played that they lack."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.resources import Resources
from analyzer.engine.running.batch import Batches
from analyzer.engine.running.checkpoint import Checkpoint, Tallies
from analyzer.engine.running.cluster import Cluster, ClusterError
from analyzer.engine.running.executor import Executor
from analyzer.engine.running.identity import cell_digest, code_digest, digest
from analyzer.engine.running.rotating import batches_for
from analyzer.engine.running.rounds import Rounds
from analyzer.engine.running.saved_game_files import games_file
from analyzer.engine.running.saved_games import SavedGames
from analyzer.engine.running.threads import Threads
from analyzer.engine.tally import Tally
from analyzer.engine.watcher import Watcher
from analyzer.games import shipped_game
from analyzer.games.own import own_game
from analyzer.kit import Game
from analyzer.kit.cell import Cell
from analyzer.scenario.reader import Scenario

SAVE_SECONDS = 2.0


class Lineup(NamedTuple):
    """Cells that are ready to play on one seed. Those that play alike share a key, and are played once."""

    keys: list[str]
    batches: dict[str, Batches]
    seed: int
    show: Callable[[list[Tally]], None] | None = None  # gets each cell's tally, now and then

    def first(self) -> "Lineup":
        return Lineup(self.keys[:1], {self.keys[0]: self.batches[self.keys[0]]}, self.seed)


class Sampler:
    def __init__(self, scenario: Scenario, resources: Resources, watcher: Watcher, exits: ExitStack) -> None:
        self.scenario, self.resources, self.watcher = scenario, resources, watcher
        self.saved_games = (
            SavedGames(exits.enter_context(games_file(resources.save_games)), watcher) if resources.save_games else None
        )
        with watcher.loading():
            self.executor: Executor = exits.enter_context(closing(executor_for(resources)))
        exits.push(self.leave)
        self.ready: dict[Cell, tuple[Batches, str]] = {}
        self.kept_tallies: Tallies = {}
        # The tallies that were answers are kept: a resumed study asks for them again on its way to where it stopped.
        self.answered: dict[str, set[int]] = defaultdict(set)
        self.checkpoint: Checkpoint | None = None
        self.saved_at = time.monotonic()
        self.games_played = 0
        self.interrupted = self.resumed = False

    def line_up(self, cells: Sequence[Cell], seed: int, games: int | None) -> Lineup:
        self.ready = {cell: self.ready.get(cell) or self.prepare(cell) for cell in cells}
        keys = [digest(self.ready[cell][1], seed, cell.name if self.saved_games else "") for cell in cells]
        batches: dict[str, Batches] = {}
        for key, cell in zip(keys, cells, strict=True):
            batches.setdefault(key, self.ready[cell][0])
        new = {key: each for key, each in batches.items() if key not in self.kept_tallies}
        self.kept_tallies |= {key: {} for key in new}
        if self.saved_games:  # the file needs every game, so nothing is resumed
            self.saved_games.expect({key: each.cell for key, each in new.items()}, self.scenario.cells)
        else:
            self.checkpoint = self.checkpoint or Checkpoint(self.name(keys, games), self.watcher)
            self.resume(self.checkpoint.load({key: each.ledger for key, each in new.items()}))
        return Lineup(keys, batches, seed)

    def prepare(self, cell: Cell) -> tuple[Batches, str]:
        batches = batches_for(cell, self.watcher, self.resources)
        return batches, cell_digest(batches)

    def name(self, keys: list[str], games: int | None) -> str:
        """A study is known by its code, its scenario and its first question."""
        scenario = self.scenario
        asked = scenario.name, scenario.games, scenario.precision, scenario.targets
        return digest(code_digest(), scenario.game.source and scenario.game.source[1], asked, keys, games)

    def resume(self, found: Tallies) -> None:
        self.kept_tallies |= found
        if found and not self.resumed:
            self.resumed = True
            games = sum(map(max, found.values()))
            self.watcher.warn(f"Resuming where this study was stopped: {games:,} games are already played.")

    def has(self, lineup: Lineup, games: int) -> bool:
        return all(games in self.kept_tallies[key] for key in lineup.batches)

    def tallies(self, lineup: Lineup, games: int, aim: int = 0) -> list[Tally]:
        """Of games 0 to `games`, or of fewer after Ctrl-C. `aim` is how far play is likely to go in the end."""
        if not self.interrupted and not self.has(lineup, games):
            self.play(lineup, games, max(games, aim))
        common = set.intersection(*(set(self.kept_tallies[key]) for key in lineup.batches))
        unit = math.lcm(*(batches.cell.games_a_deal for batches in lineup.batches.values()))
        count = max((count for count in common if count <= games and not count % unit), default=0)
        if not count:
            raise KeyboardInterrupt
        for key in lineup.batches:  # counted so that a resumed study comes to the same number
            self.games_played += count - max((had for had in self.answered[key] if had <= count), default=0)
            self.answered[key].add(count)
        return [self.kept_tallies[key][count] for key in lineup.keys]

    def forget(self, lineup: Lineup, games: int) -> None:
        """Only the first cell's tally of so many games will be asked for again."""
        for key in lineup.batches.keys() - {lineup.keys[0]}:
            self.answered[key].discard(games)
            self.kept_tallies[key].pop(games, None)

    def play(self, lineup: Lineup, games: int, aim: int) -> None:
        keys, saved_games = list(lineup.batches), self.saved_games

        def record(played: range, places: list[int], rows: list[NDArray[np.int64]]) -> None:
            assert saved_games
            saved_games.write(lineup.seed, played, [keys[place] for place in places], rows)

        def tick() -> None:
            self.watcher.progress(rounds.done, aim * len(keys))
            if lineup.show and (level := dict(zip(keys, rounds.level, strict=False))) and rounds.level[0].count < aim:
                lineup.show([level[key] for key in lineup.keys])
            if self.checkpoint and time.monotonic() >= self.saved_at + SAVE_SECONDS:
                self.saved_at = time.monotonic()
                self.checkpoint.save(self.kept_tallies | self.gains(keys, rounds))

        starts = [self.furthest(key, games) or Tally(lineup.batches[key].ledger) for key in keys]
        rounds = Rounds(
            list(lineup.batches.values()), starts, games, lineup.seed, self.executor, record if saved_games else None
        )
        try:
            self.interrupted = not rounds.play(tick)
        finally:
            self.kept_tallies |= self.gains(keys, rounds)

    def furthest(self, key: str, most: int) -> Tally | None:
        return self.kept_tallies[key].get(max((count for count in self.kept_tallies[key] if count <= most), default=0))

    def gains(self, keys: list[str], rounds: Rounds) -> Tallies:
        """These cells' tallies as they stand, and as they last stood level, without those that they overtake."""
        level, gains = rounds.level, {}
        passed = level[0].count if level else 0
        for place, key in enumerate(keys):
            kept = {n: tally for n, tally in self.kept_tallies[key].items() if n > passed or n in self.answered[key]}
            gains[key] = kept | {t.count: t for t in (*level[place : place + 1], rounds.tallies[place]) if t.count}
        return gains

    def leave(self, kind: object, error: BaseException | None, trace: object) -> None:
        if not self.checkpoint:
            return
        if self.interrupted or isinstance(error, KeyboardInterrupt | ClusterError):
            if any(self.kept_tallies.values()):
                self.checkpoint.save(self.kept_tallies)
        elif error is None:
            self.checkpoint.remove()


def executor_for(resources: Resources) -> Executor:
    if resources.cluster is None:
        return Threads(resources.threads)
    return Cluster(resources.cluster, resources.memory, loader_of)


def loader_of(game: Game) -> Callable[[], Game]:
    """A user's own game travels as its source, so the workers need not have the file."""
    return partial(own_game, *game.source) if game.source else partial(shipped_game, game.name)
