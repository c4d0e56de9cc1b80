"""The sums of many games. They are whole numbers, so tallies add up to the same in any order."""

from copy import copy
from functools import lru_cache
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.ledger import Bins, Ledger

BLOCKS = 100
EACH_BLOCK = np.arange(BLOCKS)
ROOMY = 2**40  # sums below this can be added over every block and measure within 64 bits
SLOT, VALUE, COUNT, EXAMPLE = range(4)


class Tally:
    """Game n counts in block n mod 100. The spread between blocks gives means and changes their intervals.

    A sweep holds thousands, so the sums are kept in the narrowest type that fits them.
    """

    def __init__(self, ledger: Ledger) -> None:
        self.slots = ledger.slots
        self.kept, self.columns = slots_in_use(tuple(ledger.columns.values()))
        self.count = 0
        self.games = np.zeros(BLOCKS, dtype=np.int64)
        self.sums: NDArray[Any] = np.zeros((BLOCKS, len(self.kept)), dtype=np.int8)
        self.histograms = np.zeros((0, 4), dtype=np.int64)  # a row a bin, in order of slot and value

    def add(self, games: range, sums: NDArray[np.int64], bins: Bins) -> None:
        """No array is changed in place, so a shallow copy stays as it was."""
        self.count += len(games)
        self.games = self.games + games_by_block(games)
        sums = sums[:, self.kept]
        peak = peak_of(self.sums) + peak_of(sums)
        if peak < ROOMY:
            self.sums = (self.sums + sums).astype(np.min_scalar_type(-peak - 1))
        else:
            self.sums = self.sums.astype(object) + sums  # Python's integers cannot overflow
        if bins:
            self.histograms = merged(self.histograms, bins)

    def plus(self, games: range, sums: NDArray[np.int64], bins: Bins) -> Self:
        more = copy(self)
        more.add(games, sums, bins)
        return more

    def totals(self, name: str) -> NDArray[Any]:
        """The amount noted, in each block."""
        return self.column(self.slots[name])

    def notes(self, name: str) -> NDArray[Any]:
        """The number of notes, in each block; 0 for a measure that does not count them."""
        return self.column(self.slots[name] + 1)

    def column(self, slot: int) -> NDArray[Any]:
        if slot not in self.columns:
            return np.zeros(BLOCKS, dtype=np.int64)
        return self.sums[:, self.columns[slot]].astype(object if self.sums.dtype == object else np.int64)

    @property
    def bins(self) -> dict[tuple[int, int], int]:
        return {(slot, value): count for slot, value, count, _ in self.histograms.tolist()}

    def histogram(self, name: str, field: int = COUNT) -> dict[int, int]:
        rows = self.histograms[self.histograms[:, SLOT] == self.slots[name]]
        return dict(zip(rows[:, VALUE].tolist(), rows[:, field].tolist(), strict=True))

    def example(self, name: str, value: int) -> int:
        """The first game in which a histogram's measure had this value."""
        return self.histogram(name, EXAMPLE)[value]


@lru_cache(maxsize=64)
def slots_in_use(columns: tuple[tuple[int, int, bool, int], ...]) -> tuple[NDArray[np.intp], dict[int, int]]:
    """The slots that a kernel writes to, and each one's place among them."""
    slots = [slot for first, labels, _, quick in columns for slot in range(first, first + 2 * labels, 1 + bool(quick))]
    return np.array(slots, dtype=np.intp), {slot: place for place, slot in enumerate(slots)}


def games_by_block(games: range) -> NDArray[np.int64]:
    return (games.stop - 1 - EACH_BLOCK) // BLOCKS - (games.start - 1 - EACH_BLOCK) // BLOCKS


def peak_of(sums: NDArray[Any]) -> int:
    return max(int(sums.max(initial=0)), -int(sums.min(initial=0)))


def merged(histograms: NDArray[np.int64], bins: Bins) -> NDArray[np.int64]:
    more = np.fromiter(chain.from_iterable(chain.from_iterable(bins.items())), np.int64, 4 * len(bins))
    rows = np.concatenate([histograms, more.reshape(-1, 4)])
    rows = rows[np.lexsort((rows[:, VALUE], rows[:, SLOT]))]
    firsts = np.flatnonzero(np.concatenate([[True], (rows[1:, :COUNT] != rows[:-1, :COUNT]).any(axis=1)]))
    distinct = rows[firsts]
    distinct[:, COUNT] = np.add.reduceat(rows[:, COUNT], firsts)
    distinct[:, EXAMPLE] = np.minimum.reduceat(rows[:, EXAMPLE], firsts)
    return distinct
