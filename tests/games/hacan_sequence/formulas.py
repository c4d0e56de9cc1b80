"""Random formulas, each as its text and as a Python function of the names' values. Nothing is parsed."""

import math
import operator
from fractions import Fraction

OWN = ("mistrust", "trade_goods", "points", "bribes", "allied")
NAMES = (*OWN, *(f"rival_{name}" for name in OWN), "neutral", "round")
NUMBERS = {"0": 0, "1": 1, "2": 2, "3": 3, "7": 7, "0.1": Fraction(1, 10), "20%": Fraction(1, 5), "2.5": Fraction(5, 2)}
SIGNS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "%": operator.mod,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
OF_ONE = {"abs": abs, "floor": math.floor, "ceil": math.ceil, "not": operator.not_, "-": operator.neg}


def formula(chooser, depth, names=NAMES, may_divide_by_zero=False):
    if depth == 0:
        word = chooser.choice(names if chooser.random() < 0.6 else list(NUMBERS))
        return word, lambda known: Fraction((known | NUMBERS)[word])
    (left, first), (right, second) = (
        formula(chooser, deeper, names, may_divide_by_zero) for deeper in (depth - 1, chooser.randrange(depth))
    )
    sign = chooser.choice([*SIGNS, *"++--**/", *OF_ONE, "and", "or", "min", "max"])
    if sign in OF_ONE and (sign != "-" or chooser.random() < 0.3):
        return f"{sign} ({left})", lambda known: Fraction(OF_ONE[sign](first(known)))
    if sign in ("min", "max"):
        return f"{sign}({left}, {right})", lambda known: (min if sign == "min" else max)(first(known), second(known))
    if sign == "and":
        return f"({left}) and ({right})", lambda known: Fraction(bool(first(known) and second(known)))
    if sign == "or":
        return f"({left}) or ({right})", lambda known: Fraction(bool(first(known) or second(known)))
    if sign in "/%" and not may_divide_by_zero:
        return f"({left}) {sign} max(1, {right})", lambda known: SIGNS[sign](first(known), max(1, second(known)))
    return f"({left}) {sign} ({right})", lambda known: Fraction(SIGNS[sign](first(known), second(known)))
