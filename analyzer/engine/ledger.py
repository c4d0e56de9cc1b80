"""Where each of a cell's measures keeps its sums."""

import numpy as np

from analyzer.kit import Measure, luck
from analyzer.kit.cell import Cell
from analyzer.kit.dice import MAX_SLOTS, Notepad
from analyzer.kit.game import nothing
from analyzer.kit.standard import unread

# For each slot and value: how often it came up, and the first game in which it did.
Bins = dict[tuple[int, int], tuple[int, int]]


class Ledger:
    """Gives each measure its slots in a row of sums."""

    def __init__(self, cell: Cell) -> None:
        self.has_cards = cell.game.cards is not nothing
        self.slots: dict[str, int] = {}  # the figure's total; the next slot has its number of notes, if they are needed
        self.columns: dict[int, tuple[int, int, bool, int]] = {}
        for name, (measure, index) in cell.measures.items():
            if isinstance(measure, Measure):
                self.slots[name] = 2 * len(self.slots)
                if index == 0:
                    labels, quick = len(measure.labels), measure.per == "game" and not measure.histogram
                    self.columns[measure.number] = self.slots[name], labels, measure.histogram, labels * quick
        self.size = 2 * len(self.slots)
        for spare in unread(cell.game, cell.setup):
            self.columns[spare.number] = self.size, len(spare.labels), False, len(spare.labels)
            self.size += 2 * len(spare.labels)
        if self.size > MAX_SLOTS:
            raise ValueError(f"{cell.game.title} has more measures than a tally holds")

    def set_columns(self, notepad: Notepad, scripted: bool = False, muted: bool = False) -> None:
        """Tell a notepad which slots each measure has. A `muted` one is never read, so it does the least it can."""
        if isinstance(notepad.columns, list):  # a plain one
            for number, plain in enumerate(notepad.columns):
                plain.first, plain.labels, plain.histogram, quick = self.columns.get(number, (0, 0, False, 0))
                plain.quick_labels = 0 if scripted else quick
            return
        columns = np.asarray(notepad.columns)
        columns[:] = (0, 0, 0, 0)
        for number, column in self.columns.items():
            columns[number] = column
        if scripted:
            columns["quick_labels"] = 0
        if muted:
            columns["quick_labels"] = columns["labels"]
            if self.has_cards:
                columns[luck.GAIN] = (0, 0, 0, 0)


def take_bins(notepad: Notepad) -> Bins:
    """Empty the notepad's histograms, and return what was in them."""
    if not notepad.bins_used:
        return {}
    bins = np.asarray(notepad.bins)
    used = np.flatnonzero(bins["count"] != 0)
    taken = {(slot, value): (count, example) for slot, value, count, example in bins[used].tolist()}
    bins[used] = (0, 0, 0, 0)
    notepad.bins_used = 0
    return taken
