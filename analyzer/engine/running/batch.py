"""Plays a range of games of one cell, on one thread."""

import copy
import hashlib
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.bots import thinking
from analyzer.engine.bots.learner import Networks
from analyzer.engine.bots.perfect import readers_for
from analyzer.engine.bots.workspace import new_workspace
from analyzer.engine.conformance import try_out
from analyzer.engine.faults import blaming
from analyzer.engine.jit.compiler import compiled
from analyzer.engine.jit.specialising import Special
from analyzer.engine.ledger import Bins, Ledger, take_bins
from analyzer.engine.playout import play_games
from analyzer.engine.resources import Resources
from analyzer.engine.running.fixing import special_of
from analyzer.engine.table import bots_of, table_of
from analyzer.engine.tally import BLOCKS
from analyzer.engine.watcher import Watcher
from analyzer.kit import Dice, Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.records import dtype_of, records, unpacked

NO_LOG = np.zeros(0, np.int64)
RULES, TABLES, DICE, FIRST, STOP, WORKSPACE, LEARNER = 2, 3, 4, 6, 7, 8, 9  # places among a kernel's arguments
APART = 128  # bytes; threads that write within one cache line slow each other down


class Batches:
    """A cell made ready to play. Any number of threads may share it, each with its own dice."""

    shift, games_a_deal = 0, 1  # for one seating of players who rotate: it plays one game of each deal
    pick_room = 0

    def __init__(self, cell: Cell, watcher: Watcher, resources: Resources | None = None) -> None:
        self.cell = cell
        self.ledger = Ledger(cell)
        self.table = table_of(cell)
        try_out(cell)
        extras = thinking.thinking_hooks(cell)
        self.readers = readers_for(cell, resources or Resources(), watcher) if "think" in extras else None
        self.networks, self.learns = Networks(cell), "pick" in extras
        arguments, scripts = (
            self.arguments(new_dice_record(), 0, range(0), 1),
            extras.get("consult") not in (None, thinking.unsolved),
        )
        self.kernel = compiled(play_games, cell.game, arguments, watcher, scripts, **extras)
        self.special = special_of(cell, arguments[RULES], self.table, self.kernel)

    def call(self, arguments: Sequence[Any]) -> None:
        """The quickest kernel that is ready."""
        if self.special and self.special.kernel:
            self.special.kernel(*arguments)
            return
        began = time.perf_counter()
        self.kernel(*arguments)
        if self.special:
            self.special.played += time.perf_counter() - began
            self.special.expect(0, 1)

    def tables(self) -> Sequence["Batches"]:
        """What plays its games with the players in their seats."""
        return [self]

    def with_table(self, **changes: int) -> "Batches":
        changed = copy.copy(self)
        changed.table = self.table.copy()
        for name, value in changes.items():
            changed.table[name] = value
        changed.special = special_of(self.cell, shared_rules(self.cell), changed.table, self.kernel)
        return changed

    def arguments(
        self,
        dice_record: NDArray[Any],
        seed: int,
        games: range,
        rows: int,
        log: NDArray[np.int64] = NO_LOG,
        practising: bool = False,
    ) -> tuple[Any, ...]:
        states, tables = padded(dtype_of(self.cell.game.state)), padded(self.table.dtype)
        tables[:] = self.table
        words, sums = (
            states.view(np.int64)[: self.cell.shape.state_words],
            np.zeros((rows, self.ledger.size), dtype=np.int64),
        )
        learner = self.networks.learner(words, practising, self.pick_room) if self.learns else 0
        workspace = new_workspace(self.cell, self.ledger, words, self.readers.mine(), learner) if self.readers else 0
        game = states, words, shared_rules(self.cell), tables, dice_record
        return *game, seed, games.start, games.stop, workspace, learner, log, sums

    def played_by(self) -> bytes:
        """A digest of the rules and the players."""
        bots = "".join(bot.digest for bot in bots_of(self.cell)).encode()
        return hashlib.sha256(self.cell.packed_rules + self.table.tobytes() + bots).digest()

    def play(
        self, dice_record: NDArray[Any], seed: int, games: range, rows: int = BLOCKS
    ) -> tuple[NDArray[np.int64], Bins]:
        """The sums of these games, in row (game number mod `rows`), and their histograms."""
        return self.run(dice_record, seed, games, rows, NO_LOG)[-1], take_bins(dice_record[0].notepad)

    def play_each(self, dice_record: NDArray[Any], seed: int, games: range) -> tuple[NDArray[np.int64], Bins]:
        """As `play`, with a row a game, in order."""
        sums, bins = self.play(dice_record, seed, games, len(games))
        return np.roll(sums, -(games.start % len(games)), axis=0), bins

    def seated(self, number: int) -> tuple["Batches", int]:
        """What plays this game with the players in their seats, and the game's number there."""
        return self, number

    def number_of(self, deal: int) -> int:
        """The number by which a user knows a game that is played here."""
        return deal * self.games_a_deal + self.shift

    def logged(self, seed: int, number: int, most: int) -> tuple[list[int], Any]:
        """The options taken in one game, and the state in which it ended."""
        log = np.full(most, -1, np.int64)
        states = records(self.cell.game.state)
        with suppress(Refusal):  # a game that the settings stop can be told up to that point
            states = self.run(new_dice_record(), seed, range(number, number + 1), 1, log)[0]
        return log[log >= 0].tolist(), states[0]

    def next_choice(self, dice_record: NDArray[Any], seed: int, number: int, earlier: Sequence[int]) -> int:
        """What the player who is to move would take, once these options have been taken in one game."""
        log = np.array([*earlier, -1], np.int64)
        self.with_table(dictated=len(log)).run(dice_record, seed, range(number, number + 1), 1, log)
        take_bins(dice_record[0].notepad)
        return int(log[-1])

    def picks(self, seed: int, games: range) -> NDArray[np.int64]:
        """Where a learned player is seated, a row for each real choice: game, turn, seat, verb and argument."""
        keeping, made = self.with_table(keeps_picks=True), 200 * len(games)
        while made > keeping.pick_room:
            keeping.pick_room = made
            learner = keeping.run(new_dice_record(), seed, games, 1, NO_LOG)[LEARNER]
            made = int(learner.lessons[0].picks)
        return learner.picks[:made]

    def run(
        self, dice_record: NDArray[Any], seed: int, games: range, rows: int, log: NDArray[np.int64]
    ) -> tuple[Any, ...]:
        """Returns the kernel's arguments, as it has left them."""
        dice = dice_record[0]
        self.ledger.set_columns(dice.notepad)
        arguments = self.arguments(dice_record, seed, games, rows, log)
        imagined = [arguments[WORKSPACE].dice_records[0]] if self.readers else []
        with blaming(self.cell, [dice, *imagined], lambda: f"in game {dice.game + 1:,} of seed {seed}", seed):
            try:
                self.call(arguments)
            finally:
                dice.game = self.number_of(dice.game)  # for the message
        return arguments

    def forked(self, turn: int) -> "Batches":
        """The same games up to this turn, and from there on other dice."""
        return self.with_table(fork_turn=turn)


def expect(work: Iterable[tuple[Batches, float]], threads: int) -> None:
    """So many more seconds of play are to come in each of these, which may make it worth compiling their rules in."""
    seconds: dict[Special, float] = defaultdict(float)
    for batches, own in work:
        for special in (each.special for each in batches.tables() if each.special):
            seconds[special] += own / len(batches.tables())
    for special in sorted(seconds, key=lambda special: -seconds[special]):
        special.expect(seconds[special], threads)


unpacked_lately = lru_cache(maxsize=6)(unpacked)


def shared_rules(cell: Cell) -> NDArray[Any]:
    """A large record takes longer to unpack than a few games to play. Nobody may change this copy."""
    return unpacked_lately(cell.game.rules, cell.packed_rules)


def new_dice_record() -> NDArray[Any]:
    """One thread's dice and notepad. It is large, so a thread keeps it from batch to batch."""
    return records(Dice)


def padded(layout: np.dtype[Any]) -> NDArray[Any]:
    """One zeroed record, with cache lines of its own."""
    return np.zeros(layout.itemsize + 2 * APART, np.uint8)[APART:-APART].view(layout)
