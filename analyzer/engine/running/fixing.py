"""Decides what of a cell can be compiled into its kernel."""

from collections.abc import Iterable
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
    constants = {holes.WHOLE: rules.tobytes()} if fixed.fields is None else fields_of(rules, fixed.fields)
    constants |= of_table(tables)
    if cell.has("search") or tables[0].learners:  # they also play with other dice, and read the state as words
        return special_for(general, constants, fixed._replace(gain=fixed.gain / 2), None)
    Ledger(cell).set_columns((notepads := records(Notepad))[0])
    constants |= fields_of(notepads, ["columns"])
    return special_for(general, constants, fixed, play_game)


def of_table(tables: NDArray[Any]) -> dict[str, bytes]:
    table = tables[0]
    players = np.asarray(table.players)[: max(table.seats, 1)]
    is_plain = all(table[name] == usual for name, usual in PLAIN_TABLE.items()) and not table.learners
    is_plain = is_plain and not any(players[name].any() for name in PLAIN_PLAYER)
    found = fields_of(tables, [*OF_TABLE, *PLAIN_TABLE] if is_plain else OF_TABLE)
    if is_plain and not players["budget"].any():
        alike = [name for name in (*PLAIN_PLAYER, *OF_PLAYERS) if len(set(players[name].tolist())) == 1]
        found |= fields_of(players[:1], alike)
    return found


def fields_of(record: NDArray[Any], names: Iterable[str]) -> dict[str, bytes]:
    """The constant for each of these fields' holes."""
    return {holes.of_field(record.dtype, name): record[name].tobytes() for name in names}
