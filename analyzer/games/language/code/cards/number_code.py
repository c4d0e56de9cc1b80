"""Writes the orders for the numbers, words and pools that are read from cards."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from analyzer.games.language.check.cards.checker import CardChecker
from analyzer.games.language.check.nodes import CARD, FRACTION, WORD, Node
from analyzer.games.language.code.assembler import NOUGHT, ONE, Assembler, Input, Label, span
from analyzer.games.language.code.blurring import Blur
from analyzer.games.language.code.cards.layout import CardBounds
from analyzer.games.language.code.cards.set_code import WORD_KEYS, SetCode
from analyzer.games.language.code.number_code import NumberCode, Pair
from analyzer.games.language.code.pool_code import Pool, PoolCode
from analyzer.games.language.code.roll_code import Die, Taker
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards import orders as c


class CardNumberCode(NumberCode):
    def __init__(self, code: Assembler, file: CardChecker, homes: Mapping[str, int], bounds: CardBounds) -> None:
        super().__init__(code, file.names, homes, bounds)
        self.file, self.sets = file, SetCode(code, file, self, bounds)
        self.pools = CardPoolCode(self, bounds)
        self.rival_is_next = not any(step.op == "out" for step in file.all_steps)
        self.kinds = range(len(file.catalogue.copies))

    def home_of(self, node: Node) -> int | None:
        if node.op == "local":
            return self.sets.locals[node.name]
        return self.homes[" active"] if node.op == "active" else super().home_of(node)

    def fraction(self, node: Node) -> Pair:
        if node.kind == FRACTION and node.op == "local":
            return Input(first := self.sets.locals[node.name]), Input(first + 1)
        if node.kind == FRACTION and node.op == "as seat":
            pair = self.code.cell(2)
            with self.as_seat(self.seat(node.parts[0])):
                self.load(pair, self.fraction(node.parts[1]))
            return Input(pair), Input(pair + 1)
        return super().fraction(node)

    @contextmanager
    def as_seat(self, seat: Input) -> Iterator[None]:
        code = self.code
        with code.borrowing():
            code.move(before := code.cell(), Input(o.SEAT))
            code.emit(o.TAKE_SEAT, x=seat)
            yield
            code.emit(o.TAKE_SEAT, x=Input(before))

    def playing(self, seat: Input) -> Input:
        if self.rival_is_next:
            return ONE
        seats, code = self.names.seats, self.code
        table = [1 - (out >> each & 1) for out in range(1 << seats) for each in range(seats)]
        code.emit(o.MULTIPLY, cell := code.cell(), Input(o.OUT), Input(plus=seats))
        code.emit(o.ADD, cell, Input(cell, -1), seat)
        return code.look_up(cell, table, Input(cell))

    def work_out(self, node: Node, to: int) -> None:
        code, sets, first = self.code, self.sets, node.parts[0] if node.parts else node
        match node.op:
            case "by kind":
                sets.by_kind(sets.card(first), node.keys, to)
            case "field":
                self.field(sets.card(first), node.name, to)
            case "size" | "some" | "holds":
                self.count(node, counted := code.cell() if node.op != "size" or type(to) is not int else to)
                code.move(to, Input(counted)) if node.op == "size" else code.emit(
                    o.COMPARE, to, Input(counted), NOUGHT, o.MORE
                )
            case "total" if first.op == "column":
                sets.total(first.parts[0], first.keys, total := code.cell())
                code.move(to, Input(total))
            case "playing":
                code.move(to, self.playing(self.seat(first) if node.parts else Input(o.SEAT)))
            case "as seat":
                value = code.cell()
                with self.as_seat(self.seat(first)):
                    code.move(value, self.value(node.parts[1]))
                code.move(to, Input(value))
            case "leader of":
                values = code.cell(len(node.parts))
                for cell, part in enumerate(node.parts, values):
                    code.move(cell, self.value(part))
                code.emit(o.LEADER, to, extra=values, reads=span(values, len(node.parts)))
            case _:
                super().work_out(node, to)

    def branch(self, node: Node, when: bool, label: Label) -> None:
        if node.op not in ("some", "holds"):
            super().branch(node, when, label)
            return
        with self.code.borrowing():
            self.count(node, counted := self.code.cell())
            self.code.branch(label, Input(counted), o.MORE if when else o.SAME, NOUGHT)

    def field(self, card: Input, name: str, to: int) -> Input:
        start, place = self.file.fields[name].keys, list(self.file.fields).index(name)
        as_kind = self.sets.by_kind(card, start) if len(set(start[1:])) > 1 else Input(plus=start[-1])
        self.code.emit(o.FIELD, to, card, as_kind, c.FIRST_FIELD + place)
        return Input(to)

    def count(self, node: Node, to: int) -> None:
        """For `some` and `holds`, only whether it is above 0 is sure."""
        code, sets, cards = self.code, self.sets, node.parts[0]
        if node.op != "holds":
            sets.total(cards, None, to)
            return
        wanted = node.parts[1]
        if wanted.kind == CARD and cards.op == "pile":
            code.emit(c.COPIES, to, sets.pile(cards), sets.card(wanted), fills=span(to))
            return
        code.move(to, NOUGHT)
        if wanted.kind == WORD:
            code.emit(o.MULTIPLY, word := code.cell(), self.value(wanted), Input(plus=WORD_KEYS))
            sets.each(cards, lambda card: code.emit(o.MAX, to, Input(to), self.has_word(card, Input(word))))
            return
        listed = sets.listed(cards)

        def compare_all(other: Input) -> None:
            kind = sets.by_kind(other, self.kinds)
            with sets.going_through(listed) as card:
                code.emit(o.COMPARE, same := code.cell(), sets.by_kind(card, self.kinds), kind, o.SAME)
                code.emit(o.MAX, to, Input(to), Input(same))

        sets.each(wanted, compare_all)

    def has_word(self, card: Input, word: Input) -> Input:
        code, keys = self.code, self.file.catalogue.word_keys(WORD_KEYS)
        key = self.sets.by_kind(card, self.kinds)
        code.emit(o.ADD, key.cell, key, word)
        code.emit(o.FIND, key.cell, key, Input(plus=len(keys)), code.table(keys))
        return key


class CardPoolCode(PoolCode):
    numbers: CardNumberCode

    def each(self, pool: Node, take: Taker) -> None:
        code, numbers = self.code, self.numbers
        if pool.op == "local":
            first = numbers.sets.locals[pool.name]
            take(Die(Input(first), Input(first + 1)))
        elif pool.op == "column":
            numbers.sets.each(pool.parts[0], lambda card: take(Die(numbers.sets.by_kind(card, pool.keys), NOUGHT)))
        elif pool.op == "fields":
            numbers.sets.each(
                pool.parts[0], lambda card: take(Die(numbers.field(card, pool.name, code.cell()), NOUGHT))
            )
        elif pool.op == "except":
            with code.borrowing():
                self.go_through(self.gathered(pool), take)
        else:
            super().each(pool, take)

    def gathered(self, node: Node, blur: Blur | None = None) -> Pool:
        if node.op != "except":
            return super().gathered(node, blur)
        pool = self.collected(node.parts[0], self.bounds.dice(node), lambda pool, die: None)
        self.each(node.parts[1], lambda die: self.code.emit(o.REMOVE, pool.first, *die, changes=pool.cells))
        return pool
