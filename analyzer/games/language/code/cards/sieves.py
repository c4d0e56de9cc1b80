"""Finds the tests of a card that one order can make of a whole list. That is many times quicker than card by card."""

from typing import NamedTuple

from analyzer.games.language.check.cards.statements import CardStatement, Line
from analyzer.games.language.check.nodes import FRACTION, WORD, Node
from analyzer.games.language.machine.cards.orders import MOST_RANKS

# These cannot fail or roll, so it does no harm to work them out though no card needs them.
SAFE = {"number", "shared", "own", "local", "seat", "rival", "round", "active", "chain", "compare", "and", "or", "not"}
SAFE |= {"min", "max", "abs", "by kind", "field", "size", "some", "total", "column", "sifted", "pile", "owned", "with"}
IS = "is"
TURNED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


class Sieve(NamedTuple):
    """Keeps the cards whose entry in the table, or else whose copies in the pile, compare so with the value.

    With the sign `IS`, it keeps those that have the word which the value is.
    """

    table: tuple[int, ...]
    pile: Node | None
    sign: str
    value: Node | None  # None for 0


def is_safe(node: Node, card: str) -> bool:
    """Whether it can be worked out once, before any such card is looked at."""
    for part in node.walk():
        fixed_seat = part.op not in ("own", "pile", "owned") or all(
            p.op in ("seat", "rival", "number") for p in part.parts
        )
        if part.op not in SAFE or part.name == card or part.kind == FRACTION or "%" in part.signs or not fixed_seat:
            return False
    return True


def table_in(node: Node, card: str) -> tuple[int, ...] | None:
    return node.keys if node.op == "by kind" and node.parts[0].name == card else None


def sieves_of(where: Node) -> list[Sieve] | None:
    """None unless they say all of its test."""
    test = where.parts[1]
    sieves = [sieve_of(part, where.name) for part in (test.parts if test.op == "and" else [test])]
    return [sieve for sieve in sieves if sieve] if all(sieves) else None


def sieve_of(test: Node, card: str) -> Sieve | None:
    sign, test = ("==", test.parts[0]) if test.op == "not" else ("!=", test)
    if table := table_in(test, card):
        return Sieve(table, None, sign, None)
    if test.op == "holds" and test.parts[0].op == "pile" and test.parts[1].name == card:
        return Sieve((), test.parts[0], sign, None) if is_safe(test.parts[0], card) else None
    if test.op == "holds" and sign == "!=" and test.parts[1].kind == WORD and is_safe(test.parts[1], card):
        is_the_card = test.parts[0].op == "local" and test.parts[0].name == card
        return Sieve((), None, IS, test.parts[1]) if is_the_card else None
    if test.op == "compare" and len(test.parts) == 2 and sign == "!=":
        for (column, value), way in ((test.parts, test.signs[0]), (test.parts[::-1], TURNED[test.signs[0]])):
            if (table := table_in(column, card)) and is_safe(value, card):
                return Sieve(table, None, way, value)
    return None


def split_line(line: Line, card: str) -> tuple[tuple[int, ...] | None, list[Node]] | None:
    """The kinds that a line of a strategy is for, and its conditions; None if those depend on the card."""
    first, *rest = line.fits.parts if line.fits.op == "and" else [line.fits]
    table = table_in(first, card)
    conditions = rest if table else [first, *rest]
    is_simple = not line.merit and line.rank <= MOST_RANKS and all(is_safe(each, card) for each in conditions)
    return (table, conditions) if is_simple else None


def is_offered_at_once(option: CardStatement) -> bool:
    """Whether every card is on offer, with a score that depends only on its kind."""
    card = option.local.name if option.local else ""
    return option.node.constant and all(split_line(line, card) for lines in option.strategies for line in lines)
