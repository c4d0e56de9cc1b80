"""Who sits at the table, as the kernels read it."""

from typing import Annotated, Any

from numpy.typing import NDArray

from analyzer.kit import Row
from analyzer.kit.cell import STRATEGIES, Cell
from analyzer.kit.game import MAX_SEATS, MAX_VERBS
from analyzer.kit.records import records

GREEDY, SEARCH, PERFECT = map(STRATEGIES.index, ("greedy", "search", "perfect"))
NO_LIMIT = 2**62


class Player:
    strategy: int
    never: int  # a bit for each verb
    mistakes: float
    budget: int
    simply_random: bool
    by_thumb: bool  # its first thought is greedy's pick
    deficit: int  # the furthest behind the leader in this game


class Table:
    seats: int
    max_turns: int
    players: Annotated[Row[Player], MAX_SEATS]
    stranger: Player  # how search imagines its rivals: barred from nothing
    audit: bool
    fork_turn: int  # from which the game gets other dice; -1 for never
    # The players' own random stream: their picks never disturb the dice.
    key: int
    position: int
    first_whim: int
    # Counted here and noted once a block, since they come up at every choice.
    offers: Annotated[Row[int], 256 * MAX_VERBS // 8]  # for each eight verbs, how often each set of them
    uses: Annotated[Row[int], 64]


def table_of(cell: Cell) -> NDArray[Any]:
    tables = records(Table)
    table = tables[0]
    table.seats = cell.setup.seats
    table.max_turns = cell.max_turns or NO_LIMIT
    table.audit, table.fork_turn = cell.audit, -1
    verbs = list(cell.game.verbs(cell.setup))
    for player, strategy in zip(table.players, cell.players, strict=False):
        player.strategy = STRATEGIES.index(strategy.play)
        player.never = sum(1 << verbs.index(verb) for verb in strategy.never)
        player.mistakes = strategy.mistakes
        player.budget = strategy.budget or 0
        player.simply_random = strategy.play == "random" and not strategy.never
        player.by_thumb = strategy.play == "greedy" or (strategy.play == "search" and bool(cell.game.main_choice))
    return tables
