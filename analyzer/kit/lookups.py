"""Formulas during play. Each is a table over the facts that it reads, or else a small postfix program.

Either way it is data in the rules record, so a new formula compiles nothing, and it is worked in fractions.
"""

import math
from typing import Annotated

from analyzer.kit.dice import Dice, refuse
from analyzer.kit.hints import unsigned
from analyzer.kit.records import Row
from analyzer.kit.rule import inline_rule, rule

AS_TRUTH, AS_CHANCE, AS_AMOUNT = range(3)  # 0 or 1; clamped from 0 to 1; rounded down and at least 0
DIVISION_BY_ZERO, OVERFLOW = range(2)
MOST_FACTS = 5
LARGEST = 2**31 - 1  # of a fraction's top or bottom, so that no product overflows
OPERATIONS = ("+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "min", "max")
ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, LESS, AT_MOST, MORE, AT_LEAST, EQUAL, UNEQUAL, MIN, MAX = range(13)
FUNCTIONS = ("abs", "floor", "ceil", "not", "holds")
ABS, FLOOR, CEIL, NOT, HOLDS, NUMBER, FACT, SKIP_IF_TRUE, SKIP_IF_FALSE, END = range(13, 23)


class Lookup:
    """One formula, as one player sees it."""

    first: int  # in the book's values, or for a program in its code
    reads: int  # how many facts index the table; -1 for a program
    facts: Annotated[Row[int], MOST_FACTS]
    strides: Annotated[Row[int], MOST_FACTS]
    constant: float  # if it reads none
    form: int
    number: int  # of the formula, for complaints


class FormulaBook:
    values: Annotated[Row[float], 16_384]  # -1 where the formula divides by zero
    code: Annotated[Row[int], 16_384]


@inline_rule
def look_up(book: FormulaBook, lookup: Lookup, facts: Row[int], dice: Dice) -> float:
    if lookup.reads == 0:
        return lookup.constant
    if lookup.reads < 0:
        return work_out(book, lookup, facts, dice)
    entry = lookup.first + facts[unsigned(lookup.facts[0])] * lookup.strides[0]
    entry += facts[unsigned(lookup.facts[1])] * lookup.strides[1]
    if lookup.reads > 2:
        for which in range(2, MOST_FACTS):
            entry += facts[lookup.facts[which]] * lookup.strides[which]
    value = book.values[unsigned(entry)]
    if value < 0:
        refuse(dice, 2 * lookup.number + DIVISION_BY_ZERO)
    return value


@rule
def work_out(book: FormulaBook, lookup: Lookup, facts: Row[int], dice: Dice) -> float:
    """The fraction `top / bottom` is the top of the stack."""
    code, stack = book.code, dice.stack
    at, height, top, bottom = lookup.first, 0, 0, 1
    while code[at] != END:
        operation = code[at]
        at += 1
        if operation in (NUMBER, FACT):
            stack[height], stack[height + 1] = top, bottom
            height += 2
            top, bottom = (code[at], code[at + 1]) if operation == NUMBER else (facts[code[at]], 1)
            at += 2
        elif operation in (SKIP_IF_TRUE, SKIP_IF_FALSE):
            at += 1
            if (top != 0) == (operation == SKIP_IF_TRUE):
                at += code[at - 1]
            else:
                height -= 2
                top, bottom = stack[height], stack[height + 1]
        elif operation >= ABS:
            top, bottom = of_one(operation, top, bottom)
        else:
            if top == 0 and operation in (DIVIDE, REMAINDER):
                refuse(dice, 2 * lookup.number + DIVISION_BY_ZERO)
            height -= 2
            top, bottom = of_two(
                operation,
                stack[height] * bottom,
                top * stack[height + 1],
                stack[height + 1] * bottom,
                stack[height] * top,
            )
        if bottom != 1:
            common = math.gcd(top, bottom) * (1 if bottom > 0 else -1)
            top, bottom = top // common, bottom // common
        if abs(top) > LARGEST or bottom > LARGEST:
            refuse(dice, 2 * lookup.number + OVERFLOW)
    return in_form(lookup.form, top, bottom)


@rule
def in_form(form: int, top: int, bottom: int) -> float:
    if form == AS_TRUTH:
        return 1.0 if top else 0.0
    if form == AS_CHANCE:
        return min(max(top, 0), bottom) / bottom
    return float(min(max(top // bottom, 0), LARGEST))


@rule
def of_one(operation: int, top: int, bottom: int) -> tuple[int, int]:
    if operation == ABS:
        return abs(top), bottom
    if operation in (FLOOR, CEIL):
        return (top // bottom if operation == FLOOR else -(-top // bottom)), 1
    return int((top != 0) == (operation == HOLDS)), 1


@rule
def of_two(operation: int, left: int, right: int, bottom: int, product: int) -> tuple[int, int]:
    """`left`, `right` and their `product` are all over the one `bottom`."""
    if operation in (ADD, SUBTRACT):
        return (left + right if operation == ADD else left - right), bottom
    if operation == MULTIPLY:
        return product, bottom
    if operation == DIVIDE:
        return left, right
    if operation == REMAINDER:
        return left % right, bottom
    if operation in (MIN, MAX):
        return (min(left, right) if operation == MIN else max(left, right)), bottom
    if left == right:
        return int(operation in (AT_MOST, AT_LEAST, EQUAL)), 1
    if left < right:
        return int(operation in (LESS, AT_MOST, UNEQUAL)), 1
    return int(operation in (MORE, AT_LEAST, UNEQUAL)), 1
