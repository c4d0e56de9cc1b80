"""Plays a range of games of one cell, on one thread."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.compiler import compiled
from analyzer.engine.faults import blaming
from analyzer.engine.ledger import Bins, Ledger, take_bins
from analyzer.engine.playout import play_games
from analyzer.engine.resources import Resources
from analyzer.engine.table import table_of
from analyzer.engine.tally import BLOCKS
from analyzer.engine.watcher import Watcher
from analyzer.kit import Dice
from analyzer.kit.cell import Cell
from analyzer.kit.records import records

APART = 128  # bytes; threads that write within one cache line slow each other down


class Batches:
    """A cell made ready to play. Any number of threads may share it, each with its own dice cup."""

    def __init__(self, cell: Cell, watcher: Watcher, resources: Resources | None = None) -> None:
        self.cell = cell
        self.ledger = Ledger(cell)
        self.table = table_of(cell)
        arguments = self.arguments(dice_cup(), 0, range(0), 1)
        self.kernel = compiled(play_games, cell.game, arguments, watcher)

    def arguments(self, cup: NDArray[Any], seed: int, games: range, rows: int) -> tuple[Any, ...]:
        states, tables = padded(records(self.cell.game.state)), padded(self.table)
        sums = np.zeros((rows, self.ledger.size), dtype=np.int64)
        return (
            states,
            states.view(np.int64),
            self.cell.rules,
            tables,
            cup,
            seed,
            games.start,
            games.stop,
            sums,
        )

    def play(self, cup: NDArray[Any], seed: int, games: range, rows: int = BLOCKS) -> tuple[NDArray[np.int64], Bins]:
        """The sums of these games, in row (game number mod `rows`), and their histograms."""
        dice = cup[0]
        self.ledger.rule_up(dice.notepad)
        arguments = self.arguments(cup, seed, games, rows)
        with blaming(self.cell, dice, lambda: f"in game {dice.game + 1:,} of seed {seed}"):
            self.kernel(*arguments)
        return arguments[-1], take_bins(dice.notepad)


def dice_cup() -> NDArray[Any]:
    """One thread's dice and notepad. It is large, so a thread keeps it from batch to batch."""
    return records(Dice)


def padded(record: NDArray[Any]) -> NDArray[Any]:
    """A copy with cache lines of its own."""
    copy = np.zeros(record.nbytes + 2 * APART, np.uint8)[APART:-APART].view(record.dtype)
    copy[:] = record
    return copy
