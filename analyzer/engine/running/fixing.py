"""Decides what of a cell can be compiled into its kernel."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.jit import holes
from analyzer.engine.jit.specialising import Special, special_for
from analyzer.engine.ledger import Ledger
from analyzer.engine.playout import play_game
from analyzer.kit.cell import Cell
from analyzer.kit.dice import Notepad
from analyzer.kit.records import records

OF_TABLE = ("seats", "learners", "dictated", "audit")
# These are fixed only where nobody has any habit, so that the many cells that do have one share their code.
PLAIN_TABLE, PLAIN_PLAYER = {"forcing": 0, "fork_turn": -1, "keeps_picks": 0}, ("never", "ban_count", "mistakes")
OF_PLAYERS = ("simply_random", "follows_score")


def special_of(cell: Cell, rules: NDArray[Any], tables: NDArray[Any], general: Any) -> Special | None:
    """A perfect player rests before each roll, and spends its time in the solution, so it gains nothing."""
    if not cell.game.fixed or cell.has("perfect") or cell.audit or tables[0].dictated:
        return None
    fixed = cell.game.fixed(rules[0])
    if fixed.fields is None:
        constants = {holes.WHOLE: rules.tobytes()}
    else:
        constants = {holes.of_field(rules.dtype, name): rules[name].tobytes() for name in fixed.fields}
    constants |= of_table(tables)
    if cell.has("search") or tables[0].learners:  # they also play with other dice, and read the state as words
        return special_for(general, constants, fixed._replace(gain=fixed.gain / 2), None)
    Ledger(cell).set_columns((notepads := records(Notepad))[0])
    constants[holes.of_field(notepads.dtype, "columns")] = notepads["columns"].tobytes()
    return special_for(general, constants, fixed, play_game)


def of_table(tables: NDArray[Any]) -> dict[str, bytes]:
    table = tables[0]
    players = np.asarray(table.players)[: max(table.seats, 1)]
    is_plain = all(table[name] == usual for name, usual in PLAIN_TABLE.items()) and not table.learners
    is_plain = is_plain and not any(players[name].any() for name in PLAIN_PLAYER)
    found = {
        holes.of_field(tables.dtype, name): tables[name].tobytes() for name in (*OF_TABLE, *[*PLAIN_TABLE] * is_plain)
    }
    for name in (*PLAIN_PLAYER, *OF_PLAYERS) if is_plain and not (players["budget"]).any() else ():
        if len(set(players[name].tolist())) == 1:
            found[holes.of_field(players.dtype, name)] = players[name][:1].tobytes()
    return found
