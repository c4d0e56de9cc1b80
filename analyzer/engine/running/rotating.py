"""Plays a cell whose players take each seat in turn, as one plain cell for each way of seating them."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.ledger import Bins, Ledger
from analyzer.engine.resources import Resources
from analyzer.engine.running.batch import Batches
from analyzer.engine.tally import BLOCKS
from analyzer.engine.watcher import Watcher
from analyzer.kit.cell import Cell
from analyzer.kit.rotation import deals_in

Played = tuple[NDArray[np.int64], Bins]


def batches_for(cell: Cell, watcher: Watcher, resources: Resources | None = None) -> Batches:
    return (RotatingBatches if cell.rotate else Batches)(cell, watcher, resources)


class RotatingBatches(Batches):
    """The games of one deal count in the same block, so the spread between blocks allows for their shared luck."""

    def __init__(self, cell: Cell, watcher: Watcher, resources: Resources | None = None) -> None:
        self.cell, self.ledger = cell, Ledger(cell)
        self.seatings = [Batches(seating, watcher, resources) for seating in cell.seatings]
        self.table, self.kernel = self.seatings[0].table, self.seatings[0].kernel
        self.slots = np.array(list(self.ledger.slots.values()))
        self.sources = []  # for each seating, the slot that feeds each of those
        for shift, seating in enumerate(self.seatings):
            seating.shift, seating.games_a_deal = shift, cell.games_a_deal
            names = cell.sources(shift)
            self.sources.append(np.array([seating.ledger.slots[names[name]] for name in self.ledger.slots]))

    def tables(self) -> Sequence[Batches]:
        return self.seatings

    def seated(self, number: int) -> tuple[Batches, int]:
        deal, shift = divmod(number, len(self.seatings))
        return self.seatings[shift], deal

    def play(self, dice_record: NDArray[Any], seed: int, games: range, rows: int = BLOCKS) -> Played:
        played, bins = self.each_seating(games, lambda seating, deals: seating.play(dice_record, seed, deals, rows))
        return np.sum(list(played.values()), axis=0), bins

    def play_each(self, dice_record: NDArray[Any], seed: int, games: range) -> Played:
        played, bins = self.each_seating(games, lambda seating, deals: seating.play_each(dice_record, seed, deals))
        rows, seats = np.zeros((len(games), self.ledger.size), np.int64), len(self.seatings)
        for shift, own in played.items():
            rows[(shift - games.start) % seats :: seats] = own
        return rows, bins

    def each_seating(
        self, games: range, play: Callable[[Batches, range], Played]
    ) -> tuple[dict[int, NDArray[np.int64]], Bins]:
        """The sums of each seating that has any of these games, and the histograms of all, in this cell's slots."""
        played, bins = {}, Bins()
        for shift, (seating, sources) in enumerate(zip(self.seatings, self.sources, strict=True)):
            if not (deals := deals_in(games, shift, len(self.seatings))):
                continue
            sums, own_bins = play(seating, deals)
            played[shift] = moved = np.zeros((len(sums), self.ledger.size), np.int64)
            moved[:, self.slots], moved[:, self.slots + 1] = sums[:, sources], sums[:, sources + 1]
            fed = {source: self.slots[sources == source].tolist() for source in {slot for slot, _ in own_bins}}
            for (source, value), (count, deal) in own_bins.items():
                for slot in fed[source]:
                    earlier, first = bins.get((slot, value), (0, games.stop))
                    bins[slot, value] = earlier + count, min(first, seating.number_of(deal))
        return played, bins
