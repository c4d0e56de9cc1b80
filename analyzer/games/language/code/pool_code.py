"""Writes the orders that roll, draw, keep and count.

Dice are handed on one at a time, and put in a pool only where something needs them all. So a roll that is only
totalled keeps just its total, and the exact solver has few positions to follow.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple, Protocol

from analyzer.games.language.check.names import Names
from analyzer.games.language.check.nodes import AGAIN, CLAMPS, PART, POOL, Bounds, Node, made, roll_in
from analyzer.games.language.code.assembler import NOUGHT, ONE, Assembler, Input, Label, span
from analyzer.games.language.code.blurring import Blur
from analyzer.games.language.code.roll_code import Die, RollCode, Taker, Worth
from analyzer.games.language.limits import MOST_DICE, MOST_HELD
from analyzer.games.language.machine import orders as o

PICKS = {"highest": o.HIGHEST, "lowest": o.LOWEST, "matching": o.MATCHING, "run": o.RUN}
ENDS = ("highest", "lowest")
IN_HAND = ("held", "ready")  # pools whose dice lie in cells already


class Pool(NamedTuple):
    first: int
    room: int

    @property
    def cells(self) -> int:
        return span(self.first, 1 + self.room)


class Numbers(Protocol):
    """What pools need of the code for formulas."""

    code: Assembler
    names: Names
    homes: Mapping[str, int]

    def value(self, node: Node, to: int | None = None) -> Input: ...


class PoolCode:
    def __init__(self, numbers: Numbers, bounds: Bounds) -> None:
        self.numbers, self.code, self.names, self.bounds = numbers, numbers.code, numbers.names, bounds
        self.rolls = RollCode(numbers.code, numbers.names, bounds.explosions)
        self.ready: dict[Node, Pool] = {}

    def in_order(self, node: Node) -> Node:
        """What follows a pool is worked out first, so that its dice can be handed on one at a time. That shows only
        if it reads a deck that the pool draws from, and then the cards are drawn here, before it.
        """
        if (
            len(node.parts) < 2
            or node.op in ("roll", "together", "group", "left", *AGAIN)
            or node.parts[0].op in IN_HAND
        ):
            return node
        pool, *later = node.parts
        drawn = {part.name for part in pool.walk() if part.op == "draw"}
        if not any(part.op in ("draw", "left") and part.name in drawn for each in later for part in each.walk()):
            return node
        self.ready[ready := made("ready", POOL, pool)] = self.gathered(pool)
        return replace(node, parts=(ready, *later))

    def work_out(self, node: Node, to: int) -> None:
        """A total, a count, an Nth die or what is left in a deck."""
        node = self.in_order(node)
        code, first, last = self.code, node.parts[0], node.parts[-1]
        if node.op == "nth":
            place = self.numbers.value(last)
            pool = self.gathered(first) if first.op == "held" else self.best(first, "highest", last, place)
            code.emit(o.NTH, to, place, extra=pool.first, reads=pool.cells)
        elif node.op == "left":
            self.count_deck(node.name, last, to)
        elif node.op == "count" and first.op == "held" and last.op == "all":
            code.move(to, Input(self.numbers.homes[first.name]))
        elif node.op == "total":
            self.total(first, to)
        else:
            worths = [self.worth(test) for test in node.parts[1:]]

            def count(die: Die) -> None:
                for op, worth in zip((o.ADD, o.SUBTRACT), worths, strict=False):
                    code.emit(op, to, Input(to), worth(die))

            code.move(to, NOUGHT)
            self.each(first, count)

    def total(self, pool: Node, to: int) -> None:
        code = self.code

        def add(die: Die) -> None:
            code.emit(o.ADD, to, Input(to), die.number)

        if pool.op == "roll" and pool.parts[0].constant and pool.parts[0].number == 1:
            self.rolls.announce(pool.parts[1], ONE, sides := self.sides(pool))
            code.move(to, self.rolls.one(pool.parts[1], sides, to).number)
            return
        code.move(to, NOUGHT)
        if pool.op == "drop" and pool.parts[1].op in ENDS:  # all, less the few that are dropped
            inner, pick = self.in_order(pool).parts
            dropped = self.best(inner, pick.op, pick.parts[0], self.numbers.value(pick.parts[0]), add)
            self.go_through(dropped, lambda die: code.emit(o.SUBTRACT, to, Input(to), die.number))
        else:
            self.each(replace(pool, op="apart") if pool.op == "explode" else pool, add)

    def count_deck(self, deck: str, test: Node, to: int) -> None:
        code, home = self.code, self.numbers.homes[deck]
        worth = self.worth(test)
        code.move(to, Input(home) if test.op == "all" else NOUGHT)
        for cell, face in enumerate(self.names.faces[deck] if test.op != "all" else (), home + 1):
            with code.borrowing():
                each, copies = worth(Die(Input(plus=face.number), Input(plus=self.names.looks.of(face)))), Input(cell)
                if each not in (NOUGHT, ONE):
                    code.emit(o.MULTIPLY, product := code.cell(), each, copies)
                    copies = Input(product)
                if each != NOUGHT:
                    code.emit(o.ADD, to, Input(to), copies)

    def worth(self, test: Node) -> Worth:
        """Works out the test's number now, before any die."""
        if test.op == "any":
            return self.worth_of_any(test)
        code, limit = self.code, self.numbers.value(test.parts[0]) if test.parts else NOUGHT

        def of(die: Die) -> Input:
            if test.op == "all":
                return ONE
            if test.op == "word":
                return code.look_up(code.cell(), self.names.looks.showing(test.name), die.look)
            outcomes = o.OUTCOMES[test.signs[0]]
            if not (die.number.cell or limit.cell):
                return Input(plus=outcomes >> (die.number.plus >= limit.plus) + (die.number.plus > limit.plus) & 1)
            code.emit(o.COMPARE, passes := code.cell(), die.number, limit, outcomes)
            return Input(passes)

        return of

    def worth_of_any(self, tests: Node) -> Worth:
        """The words add up, and a comparison counts only if nothing else has."""
        worths = [(test.op == "word", self.worth(test)) for test in tests.parts]

        def of(die: Die) -> Input:
            passes, so_far = self.code.cell(), NOUGHT
            for is_word, worth in sorted(worths, key=lambda pair: not pair[0]):
                self.code.emit(o.ADD if is_word else o.MAX, passes, so_far, worth(die))
                so_far = Input(passes)
            return so_far

        return of

    def sides(self, roll: Node) -> Input:
        die = roll.parts[1]
        return self.numbers.value(die.parts[0]) if die.parts else Input(plus=self.names.faces[die.name].total())

    def each(self, pool: Node, take: Taker) -> None:
        """`take` writes what is done with each die."""
        code = self.code
        with code.borrowing():
            pool = self.in_order(pool)
            if pool.op == "together":
                for part in pool.parts:
                    self.each(part, take)
            elif pool.op == "group":
                for part in pool.parts:
                    with code.borrowing():
                        take(self.rolls.numbered(self.numbers.value(part)))
            elif pool.op in CLAMPS:
                op, limit = o.MAX if pool.op == "raised" else o.MIN, self.numbers.value(pool.parts[1])
                self.each(pool.parts[0], lambda die: take(self.rolls.clamped(die, op, limit)))
                beyond = "below" if pool.op == "raised" else "above"
                code.remark(lambda cells: f"Each {beyond} {limit.of(cells)} counts as {limit.of(cells)}.")
            elif pool.op == "draw":
                count = self.numbers.value(pool.parts[0])
                self.rolls.draw(pool.name, self.numbers.homes[pool.name], count, self.bounds.dice(pool), take)
            elif pool.op in ("roll", *AGAIN):
                self.roll(pool, take)
            elif pool.op in IN_HAND or pool.parts[1].op in PICKS:
                self.go_through(self.gathered(pool), take)
            else:
                worth, outcomes = self.worth(pool.parts[1]), o.SAME if pool.op == "keep" else o.MORE

                def sifted(die: Die) -> None:
                    with code.borrowing(), code.skippable() as left_out:
                        code.branch(left_out, worth(die), outcomes, NOUGHT)
                        take(die)

                self.each(pool.parts[0], sifted)

    def roll(self, pool: Node, take: Taker) -> None:
        roll, explodes = roll_in(pool), pool.op in ("explode", "apart")
        reroll = pool.parts[0] if explodes else pool
        count, sides, die = self.numbers.value(roll.parts[0]), self.sides(roll), roll.parts[1]
        worth = self.worth(reroll.parts[1]) if reroll.op == "reroll" else None
        on = self.worth(pool.parts[1]) if explodes and pool.parts[1:] else None

        def first(number: int, look: int) -> Die:
            if worth:
                return self.rolls.rerolled(die, sides, worth, "until" in reroll.signs, number, look)
            return self.rolls.one(die, sides, number, look)

        if self.bounds.most(roll.parts[0]) > MOST_DICE:
            self.code.require(count, o.OUTCOMES["<="], Input(plus=MOST_DICE), o.TOO_MANY_DICE, count)
        self.rolls.announce(die, count, sides)
        with self.rolls.repeated(count, self.bounds.dice(roll)):
            if explodes:
                self.rolls.exploding(pool, sides, first, on, take)
            else:
                take(first(self.code.cell(), self.code.cell()))

    def go_through(self, pool: Pool, take: Taker) -> None:
        code = self.code
        with code.borrowing(pool.room), code.skippable() as done:
            place, number, look = code.cell(), code.cell(), code.cell()
            code.move(place, Input(pool.first))
            again = code.place(Label())
            code.branch(done, Input(place), o.SAME, NOUGHT)
            code.emit(o.NTH, number, Input(place), extra=pool.first, reads=pool.cells)
            if self.names.looks.words:
                code.emit(o.NTH_LOOK, look, Input(place), extra=pool.first, reads=pool.cells)
            take(Die(Input(number), Input(look) if self.names.looks.words else NOUGHT))
            code.emit(o.SUBTRACT, place, Input(place), ONE)
            code.jump(again)

    def gathered(self, node: Node, blur: Blur | None = None) -> Pool:
        """The dice in a pool, which is a new one unless they have a name."""
        if node.op == "held":
            return Pool(self.numbers.homes[node.name], self.bounds.pools[node.name])
        if node.op == "ready":
            return self.ready[node]
        if node.op not in ("keep", "drop") or node.parts[1].op not in PICKS:
            return self.collected(node, self.bounds.dice(node), lambda pool, die: None, blur)
        inner, pick = self.in_order(node).parts
        count = self.numbers.value(pick.parts[0]) if pick.parts else NOUGHT
        if node.op == "keep" and pick.op in ENDS:
            return self.best(inner, pick.op, pick.parts[0], count)
        pool = self.collected(inner, self.bounds.dice(inner), lambda pool, die: None)
        self.code.emit(
            o.KEEP if node.op == "keep" else o.DROP, pool.first, count, extra=PICKS[pick.op], changes=pool.cells
        )
        return pool

    def best(self, node: Node, end: str, wanted: Node, count: Input, also: Taker | None = None) -> Pool:
        """The highest or lowest `count`, cut down as each die comes."""

        def cut(pool: Pool, die: Die) -> None:
            self.code.emit(o.KEEP, pool.first, count, extra=PICKS[end], changes=pool.cells)
            if also:
                also(die)

        return self.collected(node, 1 + self.bounds.dice(made("keep", POOL, node, made(end, PART, wanted))), cut)

    def collected(self, node: Node, room: int, after: Callable[[Pool, Die], None], blur: Blur | None = None) -> Pool:
        code, room = self.code, min(room, MOST_HELD)
        pool = Pool(code.cell(1 + room), room)

        def put_in(die: Die) -> None:
            code.emit(o.INSERT, pool.first, die.number, die.look, room, changes=pool.cells)
            after(pool, die)

        code.emit(o.CLEAR, pool.first, Input(plus=1 + room), fills=pool.cells)
        code.blurs += ((pool.first, blur),) if blur else ()
        self.each(node, put_in)
        return pool
