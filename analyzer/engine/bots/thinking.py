"""The players that look ahead, or have learnt. A kernel compiles only what its game and players need of this."""

from typing import Any

from analyzer.engine.bots import learned, review, search, shortlist
from analyzer.engine.bots.perfect import best_allowed, weigh_exactly
from analyzer.engine.bots.players import makes_mistake
from analyzer.engine.bots.workspace import Workspace
from analyzer.engine.hooks import game
from analyzer.engine.table import MOST_OPTIONS, PERFECT, SEARCH, TOO_MANY_OPTIONS, Player, Table
from analyzer.kit import Dice, note, rule, standard
from analyzer.kit.cell import Cell

WORSE = 1e-6  # by less than this, a move is only slower than the best


def thinking_hooks(cell: Cell) -> dict[str, Any]:
    """What this cell's kernel thinks with.

    A large game has search and learning in every kernel, and so does learning where it is the usual player. That adds
    little, and spares compiling the whole game again.
    """
    large, solved = cell.game.main_choice, cell.has("perfect") or cell.audit
    hooks: dict[str, Any] = {}
    if learns := large or cell.game.learns_by_default or any(player.bot for player in cell.players):
        hooks |= {"pick": learned.pick, "keep_pick": learned.keep_pick, "review": review.review}
    if large or solved or cell.has("search"):
        hooks |= {
            "think": think,
            "searched": shortlist.search if large else search.search,
            "consult": weigh_exactly if solved or not large else unsolved,
            "advise": learned.advise if learns else no_advice,
        }
    return hooks


@rule
def no_advice(
    state: Any, rules: Any, table: Table, learner: Any, player: Player, mover: Player, count: int, chances: Any
) -> tuple[int, float]:
    return 0, 0.0


@rule
def unsolved(state: Any, rules: Any, table: Table, workspace: Workspace, count: int) -> None:
    pass


@rule
def think(
    state: Any, rules: Any, table: Table, workspace: Workspace, dice: Dice, count: int, offered: int, option: int
) -> int:
    """The mover's choice, where `option` is what it would take without looking ahead."""
    thinks = table.audit or SEARCH <= table.players[game.seat(state, rules)].strategy <= PERFECT
    if count > 1 and thinks and table.dictated <= 1:
        return look_ahead(state, rules, table, workspace, dice, count, offered, option)
    return option


@rule
def look_ahead(
    state: Any, rules: Any, table: Table, workspace: Workspace, dice: Dice, count: int, offered: int, option: int
) -> int:
    player = table.players[game.seat(state, rules)]
    if count > MOST_OPTIONS:
        raise ValueError(TOO_MANY_OPTIONS)
    solved = player.strategy == PERFECT and not makes_mistake(table, player)
    if solved or table.audit:
        game.consult(state, rules, table, workspace, count)
    if solved:
        option = best_allowed(state, rules, table, player, workspace.worths, count, offered)
    elif player.strategy == SEARCH and not makes_mistake(table, player):
        option = game.searched(state, rules, table, workspace, dice, player, count, option)
    if table.audit:
        best = workspace.worths[0]
        for other in range(count):
            best = max(best, workspace.worths[other])
        lost = (best - workspace.worths[option]) / table.seats  # with two seats, worths span twice the score
        note(dice, standard.WORSE_MOVES, 0, int(lost > WORSE))
        note(dice, standard.MOVE_COST, 0, int(lost * standard.FINE + 0.5))
    return option
