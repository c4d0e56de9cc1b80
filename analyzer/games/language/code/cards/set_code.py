"""Writes the orders that pick cards out. One card is a cell, and several are a list."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from analyzer.games.language.check.cards.checker import CardChecker
from analyzer.games.language.check.nodes import CARD, Node
from analyzer.games.language.code.assembler import NOUGHT, ONE, Assembler, Input, Label, span
from analyzer.games.language.code.cards.layout import CardBounds, pile_numbers
from analyzer.games.language.code.cards.sieves import IS, Sieve, sieves_of
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.syntax.cards.keys import FACE_DOWN

WORD_KEYS = 1 << 11  # a word's number times this, and a kind, is a key in the table of which kinds have which words


class List(NamedTuple):
    first: int
    room: int

    @property
    def cells(self) -> int:
        return span(self.first, 1 + self.room)

    @property
    def size(self) -> Input:
        return Input(self.first)


class Numbers(Protocol):
    """What sets need of the code for formulas."""

    def value(self, node: Node, to: int | None = None) -> Input: ...
    def seat(self, node: Node, lowest: int = 1) -> Input: ...
    def branch(self, node: Node, when: bool, label: Label) -> None: ...


class SetCode:
    def __init__(self, code: Assembler, file: CardChecker, numbers: Numbers, bounds: CardBounds) -> None:
        self.code, self.file, self.numbers, self.bounds = code, file, numbers, bounds
        self.pile_numbers = pile_numbers(file)
        self.locals: dict[str, int] = {}  # the first cell of each name that a block gives

    def new_list(self, room: int) -> List:
        made = List(self.code.cell(1 + room), room)
        self.code.emit(o.SET_BITS, made.first, fills=made.cells)
        self.code.lists += (range(made.first, made.first + 1 + room),)
        return made

    def append(self, to: List, card: Input) -> None:
        self.code.emit(o.APPEND, to.first, card, changes=to.cells)

    def change(self, op: int, to: List, x: Input = NOUGHT, other: List | None = None) -> None:
        self.code.emit(
            op, to.first, x, extra=other.first if other else 0, reads=other.cells if other else 0, changes=to.cells
        )

    def piles(self, node: Node) -> list[tuple[str, Input]]:
        """The numbers of a `pile`, or of those `owned`."""
        names = (
            [name for name, pile in self.file.piles.items() if pile.each_seat] if node.op == "owned" else [node.name]
        )
        if not self.file.piles[names[0]].each_seat:
            return [(node.name, Input(plus=self.pile_numbers[node.name][0]))]
        seat = self.numbers.seat(node.parts[0]) if node.parts else Input(o.SEAT)
        return [(name, Input(seat.cell, seat.plus + self.pile_numbers[name][0] - 1)) for name in names]

    def pile(self, node: Node) -> Input:
        return self.piles(node)[0][1]

    def card(self, node: Node) -> Input:
        """Of a node that is one card or none."""
        code = self.code
        if node.op == "local":
            return Input(self.locals[node.name])
        card = code.cell()
        with code.borrowing():
            if node.op == "nth card" and node.parts[0].op == "pile":
                code.emit(
                    c.TURN_UP, card, self.pile(node.parts[0]), self.numbers.value(node.parts[1]), fills=span(card)
                )
            else:
                cards = self.listed(node.parts[0] if node.op == "nth card" else node, ordered=True)
                place = self.numbers.value(node.parts[1]) if node.op == "nth card" else ONE
                code.emit(o.ITEM, card, place, extra=cards.first, reads=cards.cells)
        return Input(card)

    def listed(self, node: Node, ordered: bool = False) -> List:
        """The cards, which must not be changed. Unless `ordered`, those of a face-down pile are in no true order."""
        if node.op == "local" and node.kind != CARD:
            return List(self.locals[node.name], self.bounds.cards(node))
        return self.gathered(node, ordered)

    def gathered(self, node: Node, ordered: bool = False, luck: int = 0) -> List:
        """The cards, in a new list. `luck` is a table for the machine's `draws`, if this blind draw is counted."""
        picks_few = node.op in ("top", "random") and not (node.op == "top" and node.parts[0].op == "pile")
        cards = self.new_list(self.bounds.cards(node.parts[0] if picks_few else node))
        with self.code.borrowing():
            self.fill(cards, node, ordered or (node.chancy and node.op == "where"), luck)
        return cards

    def fill(self, to: List, node: Node, ordered: bool, luck: int = 0) -> None:
        """The list is empty."""
        code, first, last = self.code, node.parts[0] if node.parts else node, node.parts[-1] if node.parts else node
        if is_plain(node):
            self.add_piles(to, node, ordered)
        elif node.op == "kinds":
            code.emit(c.KINDS, to.first, extra=code.table(node.keys), changes=to.cells)
        elif node.op == "top" and first.op == "pile":
            count, refills = self.numbers.value(last), bool(self.file.piles[first.name].refill) and not node.signs
            code.emit(c.TOP, to.first, self.pile(first), count, refills + 2 * luck, changes=to.cells)
        elif node.op in ("top", "random"):
            count, whole = self.numbers.value(last), to if to.room >= self.bounds.cards(first) else None
            whole = whole or self.new_list(self.bounds.cards(first))
            self.fill(whole, first, node.op == "top" or (ordered and count != ONE))
            self.change(c.KEEP_TOP, whole, count) if node.op == "top" else self.keep_any(whole, count, luck)
            if whole != to:
                self.change(c.UNITE, to, other=whole)
        elif node.op == "where" and (sieves := sieves_of(node)) and to.room >= self.bounds.cards(first):
            self.fill(to, first, ordered)
            self.sift(to, sieves)
        elif node.op in ("with", "without"):
            self.fill(to, first, ordered)
            for part in node.parts[1:]:
                with code.borrowing():
                    self.change(c.UNITE if node.op == "with" else c.WITHOUT, to, other=self.listed(part, ordered))
        elif node.op == "local":
            self.change(c.UNITE, to, other=self.listed(node)) if node.kind != CARD else self.add_card(to, node)
        else:
            self.each(node, lambda card: self.append(to, card), ordered)

    def add_card(self, to: List, node: Node) -> None:
        with self.code.skippable() as none:
            self.code.branch(none, card := self.card(node), o.SAME, NOUGHT)
            self.append(to, card)

    def sift(self, cards: List, sieves: Sequence[Sieve]) -> None:
        for table, pile, sign, value in sieves:
            with self.code.borrowing():
                x = self.pile(pile) if pile else self.numbers.value(value) if value else NOUGHT
                if sign == IS:
                    keys = self.file.catalogue.word_keys(WORD_KEYS)
                    self.code.emit(o.MULTIPLY, word := self.code.cell(), x, Input(plus=WORD_KEYS))
                    inputs = Input(word), Input(plus=len(keys)), self.code.table(keys)
                    self.code.emit(c.SIFT_BY_WORD, cards.first, *inputs, changes=cards.cells)
                    continue
                op, outcomes = c.SIFT_BY_COPIES if pile else c.SIFT, Input(plus=o.OUTCOMES[sign])
                self.code.emit(op, cards.first, x, outcomes, self.code.table(table), changes=cards.cells)

    def kinds_in(self, node: Node) -> tuple[List, Node] | None:
        """The kinds of these cards and the pile that they are in, if that can be had without going through it."""
        sieves: list[Sieve] = []
        while node.op == "where" and (found := sieves_of(node)):
            sieves, node = [*found, *sieves], node.parts[0]
        pile = node.parts[0] if node.op == "sifted" else node
        if pile.op != "pile" or pile.chancy or self.file.fields:
            return None
        kinds, table = self.new_list(self.bounds.kinds), self.code.table(node.keys) if node.keys else 0
        self.code.emit(c.KINDS_IN, kinds.first, self.pile(pile), extra=table, changes=kinds.cells)
        self.sift(kinds, sieves)
        return kinds, pile

    def add_piles(self, to: List, node: Node, ordered: bool) -> None:
        table = self.code.table(node.keys) if node.op == "sifted" else 0
        whole = node.parts[0] if node.op == "sifted" else node
        for name, pile in (each for part in plain_parts(whole) for each in self.piles(part)):
            if ordered and self.file.piles[name].sight == FACE_DOWN:
                self.code.emit(c.FIX_ORDER, x=pile)
            self.code.emit(c.GATHER, to.first, pile, extra=table, changes=to.cells)

    def keep_any(self, cards: List, count: Input, luck: int) -> None:
        """They stay in their order."""
        code, rest = self.code, self.new_list(cards.room)
        code.emit(o.COPY, rest.first, Input(plus=cards.room), extra=cards.first, reads=cards.cells, fills=rest.cells)
        left, card = code.cell(), code.cell()
        code.emit(o.MIN, left, count, cards.size)
        with code.skippable() as done:
            again = code.place(Label())
            code.branch(done, Input(left), o.OUTCOMES["<="], NOUGHT)
            code.emit(o.ROLL, card, rest.size, extra=cards.room)
            code.emit(o.ITEM, card, Input(card), extra=rest.first, reads=rest.cells)
            self.change(c.TAKE_OUT, rest, Input(card))
            code.emit(o.ADD, left, Input(left, -1))
            code.jump(again)
        self.change(c.WITHOUT, cards, Input(plus=luck), rest)

    def each(self, node: Node, take: Callable[[Input], None], ordered: bool = False, distinct: bool = False) -> None:
        """`take` writes what is done with each card, from the bottom; or with one of each set of alike ones."""
        code = self.code

        def passing(card: Input) -> None:
            with code.borrowing(), code.skippable() as left_out:
                if node.op == "sifted":
                    code.branch(left_out, self.by_kind(card, node.keys), o.SAME, NOUGHT)
                else:
                    self.locals[node.name] = card.cell
                    self.numbers.branch(node.parts[1], False, left_out)
                take(card)

        with code.borrowing():
            if node.op in ("where", "sifted") and not is_plain(node) and not (distinct and node.chancy):
                self.each(node.parts[0], passing, ordered or node.chancy, distinct)
            elif node.op in ("local", "nth card") and node.kind == CARD:
                with code.skippable() as none:
                    code.branch(none, card := self.card(node), o.SAME, NOUGHT)
                    take(card)
            else:
                cards = self.gathered(node, ordered) if distinct else self.listed(node, ordered)
                if distinct:
                    self.change(c.DISTINCT, cards)
                with self.going_through(cards) as card:
                    take(card)

    def each_fixed(self, node: Node, take: Callable[[Input], None]) -> None:
        """As `each`, where what is done with one card may change the others."""
        if node.kind == CARD:
            take(self.card(node))
            return
        with self.going_through(self.listed(node, ordered=True)) as card:
            take(card)

    @contextmanager
    def going_through(self, cards: List) -> Iterator[Input]:
        code = self.code
        with code.borrowing(min(cards.room, 8)), code.skippable() as done:
            place, card = code.cell(), code.cell()
            code.branch(done, cards.size, o.SAME, NOUGHT)
            code.move(place, NOUGHT)
            again = code.place(Label())
            code.emit(o.NEXT_ITEM, card, Input(place), extra=cards.first, reads=cards.cells, changes=span(place))
            yield Input(card)
            code.branch(again, Input(place), o.LESS, cards.size)

    def by_kind(self, card: Input, table: Sequence[int], to: int | None = None) -> Input:
        to = self.code.cell() if to is None else to
        self.code.emit(o.COLUMN, to, card, extra=self.code.table(table))
        return Input(to)

    def total(self, node: Node, table: Sequence[int] | None, to: int) -> None:
        """Of a table over the cards; without one, how many they are."""
        code, so_far = self.code, NOUGHT
        if is_plain(node):
            if node.op == "sifted":
                table = [a * b for a, b in zip(node.keys, table, strict=True)] if table else node.keys
                node = node.parts[0]
            for _, pile in [each for part in plain_parts(node) for each in self.piles(part)]:
                code.emit(c.TALLY, to, pile, so_far, code.table(table) if table else 0, fills=span(to))
                so_far = Input(to)
            return
        if node.op == "where" and not table and sieves_of(node):
            code.move(to, self.gathered(node).size)
            return
        code.move(to, NOUGHT)
        self.each(node, lambda card: code.emit(o.ADD, to, Input(to), self.by_kind(card, table) if table else ONE))


def plain_parts(node: Node) -> Sequence[Node]:
    return node.parts if node.op == "with" else [node]


def is_plain(node: Node) -> bool:
    """Whether it is whole piles, none of them twice; or the cards of certain kinds in those."""
    parts = plain_parts(node.parts[0] if node.op == "sifted" else node)
    if len(parts) == 1:
        return parts[0].op in ("pile", "owned")
    return all(part.op == "pile" and not part.chancy for part in parts) and len({part.name for part in parts}) == len(
        parts
    )
