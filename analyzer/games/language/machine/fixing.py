"""Describes a program to the engine, which compiles it for a long run.

Its numbers and its tables are left out. So all the files that differ only in those share the compiled code.
"""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from analyzer.games.language.machine import interpreter
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards import interpreter as with_cards
from analyzer.kit.fixed import Fixed, Program

GAIN, GAIN_WITH_CARDS = 0.6, 0.3
UNFIXED = ("data", "code", "styles")
BY_ORDER = (interpreter.follow, interpreter.by_chance, interpreter.call, interpreter.change)
BY_CARD_ORDER = (with_cards.follow_card_order, with_cards.change_piles, with_cards.other, with_cards.move)


def fixed(rules: Any) -> Fixed:
    orders = np.asarray(rules.code)[: rules.orders].copy()
    orders["x_plus"][orders["varies"] & o.X_VARIES != 0] = 0
    orders["y_plus"][orders["varies"] & o.Y_VARIES != 0] = 0
    orders["dead"] = 0
    rest = orders, partial(onward, orders), np.flatnonzero(orders["is_entry"]).tolist()
    if "piles" in rules.dtype.names:
        program = Program(with_cards.loop_with_cards, with_cards.follow_any, (*BY_ORDER, *BY_CARD_ORDER), *rest)
        gain = GAIN_WITH_CARDS
    else:
        program, gain = Program(interpreter.loop, interpreter.follow, BY_ORDER, *rest), GAIN
    return Fixed(gain, [name for name in rules.dtype.names if name not in UNFIXED], program)


def onward(orders: NDArray[Any], at: int) -> list[int] | None:
    op, to, extra = (int(orders[at][name]) for name in ("op", "to", "extra"))
    if op in (o.RETURN, o.CALL_TEXT):
        return None
    if op == o.CALL or (op == o.BRANCH and extra == o.ALWAYS):
        return [to]
    return [*[at + 1] * (op not in (o.FAIL, o.WAIT, o.STOP, o.DONE)), *[to] * (op == o.BRANCH)]
