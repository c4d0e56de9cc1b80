"""Which kinds of card each step can meet. A set of kinds is a bit mask, and it errs upwards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, reduce
from operator import or_

from analyzer.games.language.check.cards.checker import BOX, CardChecker
from analyzer.games.language.check.cards.routes import KINDS
from analyzer.games.language.check.cards.statements import CardStatement, Routine
from analyzer.games.language.check.checker import Statement, statements_in
from analyzer.games.language.check.nodes import CARD, CARDS, WORD, Node

BY_THE_RULES = 1  # among the kinds whose text leads to a step: the file's own steps do
Spread = dict[str, int]  # the kinds that may be in each pile


@lru_cache(maxsize=1024)
def mask_of(table: tuple[int, ...]) -> int:
    return sum(1 << kind for kind, entry in enumerate(table) if entry)


def kinds_of(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def merged(spread: Spread) -> int:
    return reduce(or_, spread.values(), 0)


class Reach:
    def __init__(self, file: CardChecker) -> None:
        self.file, self.all = file, mask_of(file.catalogue.copies)
        self.piles: Spread = dict.fromkeys(file.piles, 0) | {BOX: self.all, KINDS: self.all}
        self.named: dict[str, Spread] = defaultdict(dict)  # what each name of a block may hold
        # These go by a statement's identity.
        self.steps: dict[int, Statement] = {}  # those that play can come to
        self.cards: dict[int, Spread] = defaultdict(dict)  # that it moves, or that an option picks from
        self.causes: dict[int, int] = defaultdict(int)  # the kinds whose text leads to it
        self.in_turn: set[int] = set()
        self.grown = False
        for statement in file.once:
            self.settle([statement])
            self.empty(statement)
        self.in_turn.clear()
        self.settle(file.each_turn)

    def settle(self, block: Sequence[Statement]) -> None:
        called: dict[Routine, int] = {}
        self.grown = True
        while self.grown:
            self.grown = False
            self.follow(block, BY_THE_RULES, called)
            for routine, cause in list(called.items()):
                self.follow(routine.block, cause, called)
            for name, pile in self.file.piles.items():
                if pile.refill:
                    self.add(self.piles, {name: self.piles[pile.refill]})

    def empty(self, statement: Statement) -> None:
        """After `move box where dragon to lair` at the start, no dragon is left in the box."""
        if statement.step.op == "move" and isinstance(statement, CardStatement) and statement.other:
            cards = statement.node
            pile = cards.parts[0] if cards.op == "sifted" else cards
            if pile.op == "pile" and not self.file.piles[pile.name].each_seat and pile.name != statement.other.name:
                self.piles[pile.name] &= ~merged(self.spread(cards))

    def add(self, spread: Spread, more: Spread) -> None:
        for pile, kinds in more.items():
            if kinds & ~spread.get(pile, 0):
                spread[pile], self.grown = spread.get(pile, 0) | kinds, True

    def follow(self, block: Sequence[Statement], cause: int, called: dict[Routine, int]) -> None:
        for statement in statements_in(block):
            self.steps[id(statement)] = statement
            self.causes[id(statement)] |= cause
            self.in_turn.add(id(statement))
            if not isinstance(statement, CardStatement):
                continue
            op, other = statement.step.op, statement.other
            cards = self.spread(other if op == "option" and other else statement.node)
            self.add(self.cards[id(statement)], cards)
            if op in ("move", "copy") and other:
                self.add(self.piles, cards := {other.name: merged(cards)})
            if statement.local:
                self.add(self.named[statement.local.name], cards)
            if op == "phrase":
                self.call(statement.routines[0], [self.spread(value) for value in statement.values], cause, called)
            for kind in kinds_of(merged(cards)) if op == "do" else ():
                this = {pile: kinds & 1 << kind for pile, kinds in cards.items()}
                self.call(statement.routines[kind], [this], 1 << kind, called)

    def call(self, routine: Routine | None, values: Sequence[Spread], cause: int, called: dict[Routine, int]) -> None:
        if routine:
            self.grown |= bool(cause & ~called.get(routine, 0))
            called[routine] = called.get(routine, 0) | cause
            for slot, value in zip(routine.slots, values, strict=False):
                self.add(self.named[slot.name], value)

    def spread(self, node: Node) -> Spread:
        """A word stands for the kinds that have it."""
        if node.op == "local":
            return dict(self.named[node.name])
        if node.kind == WORD:
            return {KINDS: mask_of(self.file.catalogue.having(node.name)) if node.constant else self.all}
        if node.kind not in (CARD, CARDS):
            return {}
        if node.op in ("pile", "owned"):
            own = [name for name, pile in self.file.piles.items() if pile.each_seat]
            return {name: self.piles[name] for name in (own if node.op == "owned" else [node.name])}
        if node.op == "kinds" or not node.parts:
            return {KINDS: mask_of(node.keys) if node.keys else self.all}
        found: Spread = {}
        kept = mask_of(node.keys) if node.op == "sifted" else self.passing(node) if node.op == "where" else self.all
        for part in node.parts if node.op == "with" else node.parts[:1]:
            for pile, kinds in self.spread(part).items():
                found[pile] = found.get(pile, 0) | kinds & kept
        return found

    def passing(self, where: Node) -> int:
        """The kinds that may pass its test."""
        test, kinds = where.parts[1], self.all
        for part in test.parts if test.op == "and" else [test]:
            if part.op in ("holds", "by kind") and part.parts[0].op == "local" and part.parts[0].name == where.name:
                kinds &= merged(self.spread(part.parts[1])) if part.op == "holds" else mask_of(part.keys)
        return kinds
