"""Checks the parts of a formula that pick cards out, and read their columns."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from analyzer.games.language.check.cards.reader import CardReader
from analyzer.games.language.check.cards.tables import by_kind, for_each_kind, sifted
from analyzer.games.language.check.names import OWN, SETTING
from analyzer.games.language.check.nodes import CARD, CARDS, FRACTION, POOL, WHOLE, WORD, Node, made, number
from analyzer.kit import Refusal
from analyzer.kit.formula import Term, Value
from analyzer.kit.names import find, suggestion

SET_OPS = ("where", "top", "random", "without", "together", "dot")


class Test(NamedTuple):
    """What follows a `where`."""

    term: Term  # kept, so that its identity stays its own
    it: Node
    node: Node
    table: list[Value] | None  # if only the card's kind decides it


class SetFormulas:
    def __init__(self, formulas: CardReader) -> None:
        self.formulas, self.catalogue, self.fields = formulas, formulas.catalogue, formulas.fields
        self.tests: dict[tuple[int, bool], Test] | None = None  # within a where, those of the wheres inside it

    def node(self, term: Term, as_pool: bool) -> Node:
        first, last = term.parts[0], term.parts[-1]
        match term.op:
            case "dot":
                return self.column(self.cards(first, f".{term.name}"), term.name, as_pool)
            case "where":
                return self.where(self.cards(first, "where"), last)
            case "top" | "random":
                return self.taken(term.op, self.formulas.whole(first, "a number of cards"), self.cards(last, "from"))
        return self.joined(term)

    def cards(self, term: Term, what: str) -> Node:
        """A pile's name can mean nothing else here."""
        if term.op == "name" and term.name in self.formulas.piles and term.name not in self.formulas.scope:
            with self.formulas.scoped({}, alone=True):
                return self.formulas.node(term)
        if term.op == "name" and term.name in self.formulas.scope:
            return self.as_cards(self.formulas.scope[term.name], what)
        return self.as_cards(self.formulas.node(term), what)

    def as_cards(self, node: Node, what: str) -> Node:
        if node.kind == WORD:
            word = node.name if node.constant and not node.no_number else "WORD"
            fix = f"say which pile, as in 1 from supply where it is {word}, or kinds where it is {word}."
            raise Refusal(f"{what} needs cards, but this is only a word.", fix)
        if node.kind not in (CARD, CARDS):
            fix = "name a pile or a card, as in hand, 3 from deck or hand where cost <= 3."
            fix += {"has or is": " Compare numbers with =.", "from": " For a column, write (1 from deck).cost."}.get(
                what, ""
            )
            raise Refusal(f"{what} needs cards, but this is {'dice' if node.kind == POOL else 'a number'}.", fix)
        return node

    def of_seat(self, node: Node, seat: Node) -> Node:
        """As that seat would work it out."""
        if node.kind not in (CARD, CARDS):
            return node if node.constant else made("as seat", node.kind, seat, node)
        parts = [self.of_seat(part, seat) for part in node.parts]
        if node.op == "owned" or (node.op == "pile" and self.formulas.piles[node.name].each_seat):
            parts = parts or [seat]
        return made(node.op, node.kind, *parts, signs=node.signs, name=node.name, keys=node.keys)

    def joined(self, term: Term) -> Node:
        parts = [self.formulas.node(part, as_pool=True) for part in term.parts]
        word = "without" if term.op == "without" else "with"
        if all(part.kind == POOL for part in parts):
            return made("except" if word == "without" else "together", POOL, *parts)
        if any(part.kind == POOL for part in parts) and not any(part.kind in (CARD, CARDS) for part in parts):
            raise Refusal(f"{word} takes dice or cards, but a part of this is a number.", "add numbers with + and -.")
        if word == "without" and parts[0].kind in (CARD, CARDS) and parts[1].kind == WORD:
            raise Refusal("without takes cards, not a word.", f"write it like hand where it is not {parts[1].name}.")
        cards = [self.as_cards(part, word) for part in parts]
        return made(word, cards[0].kind if word == "without" else CARDS, *cards)

    def taken(self, op: str, count: Node, cards: Node) -> Node:
        node = made(op, CARD if count.constant and count.number == 1 else CARDS, cards, count)
        refills = op == "top" and cards.op == "pile" and self.formulas.piles[cards.name].refill
        return replace(node, chancy=True) if refills or op == "random" else node

    def size(self, cards: Node) -> Node:
        return number(sum(cards.keys)) if cards.op == "kinds" else made("size", WHOLE, cards)

    def is_column(self, name: str) -> bool:
        return name in self.fields or name in self.catalogue.columns

    def as_a_name(self, name: str) -> list[str]:
        """How to write it so that it cannot be taken for a column or a word."""
        meaning = self.formulas.names.meanings.get(name)
        if name in self.formulas.scope or meaning not in (OWN, SETTING):
            return ["another name"] * self.formulas.is_name(name)
        return [f"{name}[seat] for {'the setting' if meaning == SETTING else 'the number of the seat'}"]

    def column_named(self, name: str) -> str:
        known = [*self.fields, *self.catalogue.columns]
        if not (column := find(name, known)):
            fix = "write count(...) for how many." if name in ("size", "count") else suggestion(name, known)
            raise Refusal(f"the cards have no column {name}.", fix, settings=["cards", "each_card"])
        return column

    def column(self, cards: Node, name: str, as_pool: bool) -> Node:
        column = self.column_named(name)
        if column in self.fields and (as_pool or cards.kind == CARDS):
            return made("fields", POOL, cards, name=column)
        if column in self.fields:
            return made("field", WHOLE, cards, name=column, keys=self.fields[column].keys)
        if not self.catalogue.is_numbers(column):
            return self.words(cards, column, as_pool)
        table, below = self.catalogue.numbers(column)
        self.catalogue.summed.add(column)
        if cards.kind == CARD and (not as_pool or below > 1):
            found = by_kind(cards, table, WHOLE)
        else:
            found = made("column", POOL, cards, name=column, keys=table)
            found = made("total", WHOLE, found) if below > 1 else found
        if below == 1:
            return found
        if found.constant:
            return number(Fraction(int(found.number), below))
        return made("chain", FRACTION, found, number(below), signs=["/"])

    def topmost(self, cards: Node) -> Node:
        return cards if cards.kind == CARD else made("top", CARD, cards, number(1), signs=["unfilled"])

    def words(self, cards: Node, column: str, as_pool: bool = False) -> Node:
        """Of several cards, the top one's. In a pool, each is a die whose number stands for its word."""
        table = self.catalogue.words_in(column)
        if as_pool:
            node = made("column", POOL, cards, keys=table, signs=["words"])
        else:
            node = by_kind(self.topmost(cards), table, WORD)
        return replace(node, name=column, no_number=self.catalogue.no_number(column))

    def where(self, cards: Node, term: Term) -> Node:
        """A test is checked again for each kind of card, but one inside it cannot read that card."""
        outer = self.tests
        tests = self.tests = {} if outer is None else outer
        try:
            if (key := (id(term), self.formulas.reached)) not in tests:
                tests[key] = self.test(term)
        finally:
            self.tests = outer
        if (test := tests[key]).table is not None:
            return sifted(cards, [int(bool(entry)) for entry in test.table])
        return made("where", cards.kind, cards, test.node, name=test.it.name)

    def test(self, term: Term) -> Test:
        def checked(card: Node) -> Node:
            with self.formulas.scoped({"it": card}):
                return self.formulas.condition(term)

        node = checked(it := self.formulas.local("it", CARD))
        if not self.formulas.brackets:
            self.check_sides(term)
        return Test(term, it, node, for_each_kind(node, it, checked, len(self.catalogue.rows)))

    def check_sides(self, test: Term) -> None:
        for side in test.parts if test.op in ("and", "or") and not test.bracketed else ():
            self.check_sides(side)
            card = self.formulas.local("it", CARD)
            with self.formulas.scoped({"it": card}), self.formulas.reaching(False):
                tests = [self.formulas.condition(leaf) for leaf in leaves_of(side)]
            if not any(part.name == card.name for each in tests for part in each.walk()):
                cause = f"where runs on past {test.op}, to a side that does not read the card."
                fix = f"put brackets around the cards that are meant: (hand where spell) {test.op} gold > 2."
                raise Refusal(cause, fix)


def leaves_of(test: Term) -> Iterator[Term]:
    """Taken one by one, none is dropped because a setting has settled the answer."""
    if test.op not in ("and", "or", "not"):
        yield test
    for part in test.parts if test.op in ("and", "or", "not") else ():
        yield from leaves_of(part)
