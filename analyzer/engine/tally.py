"""The sums of many games. They are whole numbers, so tallies add up to the same in any order."""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.ledger import Bins, Ledger

BLOCKS = 100


class Tally:
    """Game n counts in block n mod 100. The spread between blocks gives means and changes their intervals."""

    def __init__(self, ledger: Ledger) -> None:
        self.slots = ledger.slots
        self.games = np.zeros(BLOCKS, dtype=np.int64)
        self.sums = np.zeros((BLOCKS, ledger.size), dtype=object)  # Python's integers cannot overflow
        self.bins: Counter[tuple[int, int]] = Counter()
        self.examples: dict[tuple[int, int], int] = {}

    def add(self, games: range, sums: NDArray[np.int64], bins: Bins) -> None:
        blocks = np.arange(BLOCKS)
        self.games += (games.stop - 1 - blocks) // BLOCKS - (games.start - 1 - blocks) // BLOCKS
        self.sums += sums
        for key, (count, example) in bins.items():
            self.bins[key] += count
            self.examples[key] = min(example, self.examples.get(key, example))

    def totals(self, name: str) -> NDArray[Any]:
        """The amount noted, in each block."""
        return self.sums[:, self.slots[name]]

    def notes(self, name: str) -> NDArray[Any]:
        """The number of notes, in each block."""
        return self.sums[:, self.slots[name] + 1]

    def histogram(self, name: str) -> dict[int, int]:
        wanted = self.slots[name]
        return dict(sorted((value, count) for (slot, value), count in self.bins.items() if slot == wanted))

    def example(self, name: str, value: int) -> int:
        """The first game in which a histogram's measure had this value."""
        return self.examples[self.slots[name], value]
