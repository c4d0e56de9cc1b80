"""Where each of a cell's measures keeps its sums."""

from collections import Counter

import numpy as np

from analyzer.kit import Measure
from analyzer.kit.cell import Cell
from analyzer.kit.dice import MAX_SLOTS, Notepad


class Ledger:
    def __init__(self, cell: Cell) -> None:
        self.slots: dict[str, int] = {}  # the figure's total; the next slot has its number of notes
        self.columns: dict[int, tuple[int, int, bool]] = {}
        for name, (measure, index) in cell.measures.items():
            if isinstance(measure, Measure):
                self.slots[name] = 2 * len(self.slots)
                if index == 0:
                    self.columns[measure.number] = (self.slots[name], len(measure.labels), measure.histogram)
        self.size = 2 * len(self.slots)
        if self.size > MAX_SLOTS:
            raise ValueError(f"{cell.game.title} has more measures than a tally holds")

    def rule_up(self, notepad: Notepad) -> None:
        """Draw this ledger's columns on a notepad."""
        columns = np.asarray(notepad.columns)
        columns[:] = (0, 0, 0)
        for number, column in self.columns.items():
            columns[number] = column


def take_bins(notepad: Notepad) -> Counter[tuple[int, int]]:
    """Empty the notepad's histograms, and return the count for each slot and value."""
    if not notepad.bins_used:
        return Counter()
    bins = np.asarray(notepad.bins)
    used = np.flatnonzero(bins["count"] != 0)
    counts = Counter({(slot, value): count for slot, value, count in bins[used].tolist()})
    bins[used] = (0, 0, 0)
    notepad.bins_used = 0
    return counts
