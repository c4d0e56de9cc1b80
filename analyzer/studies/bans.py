"""What a chosen card is worth: the result that a seat loses if it may never take it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import cast

from analyzer.engine.tally import Tally
from analyzer.kit import Card
from analyzer.kit.cell import Cell, Strategy
from analyzer.studies.intervals import Blocks, added
from analyzer.studies.sampled import Sampled

Change = Callable[[Strategy], Strategy]


def result_measures(cell: Cell) -> list[str]:
    """For each player, the measure of how well it does. There are none in a game with no goal."""
    seats = range(1, cell.setup.seats + 1)
    if cell.shape.cooperative:
        return ["everyone_wins" for _ in seats if "everyone_wins" in cell.measures]
    what = "score" if cell.shape.winners else "points"
    if what in cell.followed:
        return cell.followed[what].names
    own = [f"seat{seat}_{what}" for seat in seats]
    return [name if name in cell.measures else own[0] for name in own if own[0] in cell.measures]


def barring(card: Card) -> Change:
    return lambda player: replace(player, never=tuple(dict.fromkeys([*player.never, *card.actions])))


def one_at_a_time(cell: Cell, change: Change) -> list[Cell]:
    """The cell with its first player changed, then with its second, and so on."""
    tables = (
        tuple(change(player) if place == changed else player for place, player in enumerate(cell.players))
        for changed in range(len(cell.players))
    )
    return [replace(cell, players=players, rules=cell.packed_rules) for players in tables]


def own_results(figures: Sequence[Sampled]) -> Blocks:
    """The first player's result in the first of these, the second's in the second, and so on."""
    names = result_measures(figures[0].cell)
    return added([cast(Blocks, each.counted(name)) for each, name in zip(figures, names, strict=True)])


def loss(free: Sampled, barred: Sequence[Sampled]) -> Blocks:
    """`barred` are of the cells `one_at_a_time`, on the same games as `free`."""
    before, after = own_results([free] * len(barred)), own_results(barred)
    return replace(after, top=before.top - after.top)


class WithBans(Sampled):
    """A cell's figures, with what its players lose by some bans."""

    def __init__(self, cell: Cell, tally: Tally, losses: Mapping[str, Blocks]) -> None:
        super().__init__(cell, tally)
        self.losses = losses

    def counted(self, name: str) -> Blocks | None:
        return self.losses.get(name) or super().counted(name)
