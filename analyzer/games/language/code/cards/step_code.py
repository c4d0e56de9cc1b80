"""Writes the orders for a whole game with cards: its steps, its phrases, the passing of turns, and its end."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from analyzer.games.language import limits
from analyzer.games.language.check.cards.checker import CardChecker
from analyzer.games.language.check.cards.owning import Owning
from analyzer.games.language.check.cards.routes import Routes
from analyzer.games.language.check.cards.statements import CardStatement
from analyzer.games.language.check.checker import Statement
from analyzer.games.language.check.nodes import CARD, Bounds, Node
from analyzer.games.language.code.assembler import NOUGHT, ONE, Input, Label, Rooms, span
from analyzer.games.language.code.cards.call_code import CallCode
from analyzer.games.language.code.cards.choice_code import CardChoiceCode
from analyzer.games.language.code.cards.layout import CardBounds
from analyzer.games.language.code.cards.number_code import CardNumberCode
from analyzer.games.language.code.remarks import Happening
from analyzer.games.language.code.step_code import SOON, StepCode
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.syntax.cards.keys import FACE_DOWN
from analyzer.kit import UNMEASURED, Refusal

MANNERS = {"": c.SHUFFLED_IN, "on top": c.ON_TOP, "under": c.UNDER}


class CardStepCode(StepCode):
    file: CardChecker
    numbers: CardNumberCode
    bounds: CardBounds
    waits = (*StepCode.waits, c.TOP, c.TURN_UP, c.FIX_ORDER)
    rooms = Rooms(limits.CARD_CODE_ROOM, limits.CARD_DATA_ROOM, limits.CARD_CELL_ROOM)

    def __init__(self, file: CardChecker) -> None:
        self.routes = Routes(file)
        if self.routes.problems:
            raise Refusal.of(self.routes.problems)
        self.owning = Owning(file)
        super().__init__(file)

    def new_bounds(self, pools: dict[str, int]) -> Bounds:
        return CardBounds(self.file, pools)

    def more_homes(self) -> dict[str, int]:
        """Each starts with a space, as no name of the designer's can."""
        seats, sizes = self.names.seats, dict.fromkeys((" active", " next", " new round", " in turn", " winners"), 1)
        return sizes | {" picks": 1 + 2 * seats, " styles": seats, " leads": seats, " points": seats}

    def write(self) -> None:
        code, file = self.code, self.file
        code.table([0])  # so that no table is at 0, which stands for none
        self.numbers = CardNumberCode(code, file, self.homes, self.bounds)
        self.sets, self.calls = self.numbers.sets, CallCode(self.numbers, self.block)
        self.card_choices = CardChoiceCode(self.numbers, self.routes, self.block)
        self.points_at = self.homes[" points"] if file.points else 0
        self.ending, self.steps_over = Label(), Label()

        code.emit(c.DEAL, self.homes[" styles"], fills=span(self.homes[" styles"], self.names.seats))
        code.move(self.homes[" active"], ONE)
        self.set_up()
        self.block(file.once)
        code.place(self.steps_over)
        self.turns() if file.each_turn else self.stop(NOUGHT)
        self.in_turn = True
        self.calls.write_routines()
        code.place(self.ending)
        self.count_points()
        code.emit(o.STOP, x=self.held(" winners"), y=self.held(" in turn"), extra=True, fills=span(o.WINNER))
        self.measures_at = len(code.drafts)
        self.measures()

    def held(self, name: str) -> Input:
        return Input(self.homes[name])

    def next_seat(self) -> None:
        self.code.emit(o.TAKE_SEAT, x=Input(o.RIVAL))

    def turns(self) -> None:
        code, homes, first = self.code, self.homes, Label()
        code.line = self.file.each_turn[0].step.line
        code.move(homes[" in turn"], ONE)
        code.emit(o.MAX, homes[" next"], self.held(" next"), ONE)
        self.pass_turn()
        code.move(homes[" new round"], NOUGHT)
        code.emit(o.WAIT, first)
        self.in_turn = True
        with code.borrowing(self.file.limit("max_turns") / SOON):
            code.place(first)
            self.begin_turn()
            code.emit(o.ADD, o.ROUND, Input(o.ROUND), self.held(" new round"))
            code.remark(Happening("turn"))
            self.block(self.file.each_turn)
            code.place(self.turn_over)
            self.pass_turn()
            with code.skippable() as same_round:
                if self.points_at and self.names.seats > 1 and not self.file.cooperative:
                    code.branch(same_round, self.held(" new round"), o.SAME, NOUGHT)
                    code.emit(c.NOTE_LEADER)
            code.emit(o.WAIT, first, y=ONE)

    def pass_turn(self) -> None:
        """To the seat that `next turn` named, or the next after it that is in."""
        code, homes, active = self.code, self.homes, self.held(" active")
        for register in (o.HEIGHT, o.DEPTH):  # the turn may have ended within a phrase
            code.emit(o.SET_BITS, register)
        self.count_points()
        with code.borrowing(), code.skippable() as passed:
            with code.skippable() as not_named:
                code.branch(not_named, self.held(" next"), o.SAME, NOUGHT)
                code.emit(o.TAKE_SEAT, x=self.held(" next"))
                code.move(homes[" next"], NOUGHT)
                with code.skippable() as is_in:
                    code.branch(is_in, self.numbers.playing(Input(o.SEAT)), o.MORE, NOUGHT)
                    self.next_seat()
                code.emit(o.COMPARE, homes[" new round"], Input(o.SEAT), active, o.LESS)
                code.jump(passed)
            code.emit(o.TAKE_SEAT, x=active)
            self.next_seat()
            code.emit(o.COMPARE, homes[" new round"], Input(o.SEAT), active, o.OUTCOMES["<="])
        code.move(homes[" active"], Input(o.SEAT))

    def count_points(self) -> None:
        for seat in range(self.names.seats) if self.file.points else ():
            assert self.file.points
            self.code.emit(o.TAKE_SEAT, x=Input(plus=seat + 1))
            with self.code.borrowing():
                self.code.move(self.points_at + seat, self.numbers.value(self.file.points))
        if self.file.points:
            self.code.emit(o.TAKE_SEAT, x=self.held(" active"))
            self.code.remark(Happening("points"))

    def stop(self, winner: Input) -> None:
        """A seat, 0 or `STALLS`."""
        everyone, winners = (1 << self.names.seats) - 1, self.homes[" winners"]
        masks = [o.STALLS, 0, *(everyone if self.file.cooperative else 1 << seat for seat in range(self.names.seats))]
        self.code.move(winners, self.code.look_up(winners, masks, Input(winner.cell, winner.plus + 1)))
        self.code.jump(self.ending)

    def end_turn(self) -> None:
        if self.calls.writing:
            self.code.branch(self.steps_over, self.held(" in turn"), o.SAME, NOUGHT)
        self.code.jump(self.turn_over if self.in_turn and self.file.each_turn else self.steps_over)

    def more_measures(self) -> None:
        code = self.code
        for seat in range(self.names.seats if self.points_at else 0):
            code.emit(o.NOTE, x=Input(self.points_at + seat), y=Input(plus=seat), extra=c.POINTS)
        code.emit(c.NOTE_ENDING)
        code.remark(Happening("measured"))

    def statement(self, statement: Statement) -> None:
        if statement.step.op == "choose":
            self.card_choices.choose(statement.block)
        elif isinstance(statement, CardStatement):
            self.card_step(statement, statement.other)
        else:
            super().statement(statement)

    def card_step(self, statement: CardStatement, other: Node | None) -> None:
        code, numbers, sets, op = self.code, self.numbers, self.sets, statement.step.op
        if op in ("phrase", "do"):
            self.calls.call(statement)
        elif op in ("each seat", "each rival"):
            with contextmanager(self.each_seat)(skipped=op == "each rival"):
                self.block(statement.block)
        elif op == "choose together":
            self.card_choices.together(statement.block, self.each_seat)
        elif op == "each card" and statement.local:
            with sets.going_through(sets.listed(statement.node, ordered=True)) as card:
                sets.locals[statement.local.name] = card.cell
                self.block(statement.block)
        elif op == "shuffle":
            self.shuffle(statement)
        elif op == "show":
            cards, seat = sets.listed(statement.node, ordered=True), numbers.seat(other) if other else NOUGHT
            code.emit(c.SHOW, x=seat, y=ONE, extra=cards.first, reads=cards.cells)
        elif op == "most":
            self.rank(statement.values)
        elif other and op == "as":
            with numbers.as_seat(numbers.seat(other)):
                self.block(statement.block)
        elif other and op == "next turn":
            code.move(self.homes[" next"], numbers.seat(other))
            code.remark(Happening(op, statement, [self.held(" next")]))
        elif other:
            {"out": self.put_out, "set field": self.set_field}.get(op, self.move)(statement, other)

    def block(self, statements: Sequence[Statement]) -> None:
        """A name given with `as` lasts to the end of the block."""
        with self.code.borrowing():
            for statement in statements:
                self.code.line = statement.step.line
                local = statement.local if isinstance(statement, CardStatement) and not statement.block else None
                if local:
                    room = self.bounds.cards(local)
                    self.sets.locals[local.name] = (
                        self.code.cell() if local.kind == CARD else self.sets.new_list(room).first
                    )
                self.code.remark(Happening("step", statement))
                with self.code.borrowing():
                    self.statement(statement)
                self.code.remark(Happening("step over", statement))

    def each_seat(self, skipped: int = 0) -> Iterator[None]:
        """For a `with` block. In turn order from the acting seat, without those that are out by then."""
        code, seats = self.code, self.names.seats
        with code.borrowing(seats):
            first, passed = code.cell(), code.cell()
            code.move(first, Input(o.SEAT))
            code.move(passed, Input(plus=skipped))
            with code.skippable() as done:
                again = code.place(Label())
                code.branch(done, Input(passed), o.SAME, Input(plus=seats))
                with code.borrowing(), code.skippable() as is_out:
                    code.emit(o.ADD, seat := code.cell(), Input(first, -1), Input(passed))
                    code.emit(o.TAKE_SEAT, x=code.look_up(seat, [*range(1, seats + 1)] * 2, Input(seat)))
                    code.branch(is_out, self.numbers.playing(Input(o.SEAT)), o.SAME, NOUGHT)
                    yield
                code.emit(o.COUNT, passed, Input(passed, 1))
                code.jump(again)
            code.emit(o.TAKE_SEAT, x=Input(first))

    def move(self, statement: CardStatement, pile: Node) -> None:
        code, step, local = self.code, statement.step, statement.local
        shuffles = self.file.piles[pile.name].sight == FACE_DOWN and not step.sign
        cards = self.sets.gathered(statement.node, ordered=not shuffles, luck=self.luck_table(statement))
        manner = MANNERS[step.sign]
        if step.op == "copy":
            manner |= c.AS_COPIES | c.UNSEEN * any(part.op == "random" for part in statement.node.walk())
        code.emit(c.MOVE, x=(to := self.sets.pile(pile)), y=Input(plus=manner), extra=cards.first, changes=cards.cells)
        code.remark(Happening("move", statement, [to]))
        if local and local.kind == CARD:
            code.emit(o.ITEM, self.sets.locals[local.name], ONE, extra=cards.first, reads=cards.cells)
        elif local:
            self.sets.change(c.UNITE, self.sets.listed(local), other=cards)

    def luck_table(self, move: CardStatement) -> int:
        kinds = self.owning.draws.get(id(move), 0)
        if not kinds or not self.owning.measured:
            return 0
        places = self.owning.places
        return self.code.table([place if kinds >> kind & 1 else UNMEASURED for kind, place in enumerate(places)])

    def shuffle(self, statement: CardStatement) -> None:
        pile, name = self.sets.pile(statement.node), statement.node.name
        if name in self.routes.ordered:
            self.code.emit(c.SHUFFLE, x=pile)
            if self.file.piles[name].sight != FACE_DOWN:
                self.code.emit(c.FIX_ORDER, x=pile)
        self.code.remark(Happening("shuffle", statement, [pile]))

    def set_field(self, statement: CardStatement, value: Node) -> None:
        code, step, amount = self.code, statement.step, self.code.cell()
        cards = self.sets.listed(statement.node) if statement.node.op != "local" else None
        code.move(amount, self.numbers.value(value))

        def change(card: Input) -> None:
            new = Input(amount)
            if step.sign != "=":
                new = self.numbers.field(card, step.name, code.cell())
                code.emit(o.ADD if step.sign == "+=" else o.SUBTRACT, new.cell, new, Input(amount))
            code.emit(c.SET_FIELD, x=card, y=new, extra=c.FIRST_FIELD + list(self.file.fields).index(step.name))
            code.remark(Happening("set field", statement, [card, new, Input(amount)]))

        if cards:
            with self.sets.going_through(cards) as card:
                change(card)
        else:
            self.sets.each(statement.node, change)

    def put_out(self, statement: CardStatement, whom: Node) -> None:
        code, seats = self.code, self.names.seats
        code.emit(c.PUT_OUT, x=(seat := self.numbers.seat(whom)))
        code.remark(Happening("out", statement, [seat]))
        enough = int(seats > 1 and not self.file.cooperative)
        left = [~out & (1 << seats) - 1 for out in range(1 << seats)]
        winners = code.look_up(code.cell(), [each if each.bit_count() <= enough else -1 for each in left], Input(o.OUT))
        with code.skippable() as goes_on:
            code.branch(goes_on, winners, o.LESS, NOUGHT)
            code.move(self.homes[" winners"], winners)
            code.jump(self.ending)

    def rank(self, values: Sequence[Node]) -> None:
        """Those that are in, and then those that are best by each value in turn."""
        code, numbers, seats, winners = self.code, self.numbers, self.names.seats, self.homes[" winners"]
        best, leaders, bit = code.cell(2), code.cell(), code.cell()
        code.emit(o.SUBTRACT, winners, Input(plus=(1 << seats) - 1), Input(o.OUT))
        has_seat = [mask >> seat & 1 for seat in range(seats) for mask in range(1 << seats)]
        for value in values:
            for cell in (leaders, best, best + 1):
                code.move(cell, NOUGHT)
            with contextmanager(self.each_seat)(), code.skippable() as behind:
                code.emit(o.MULTIPLY, bit, Input(o.SEAT, -1), Input(plus=1 << seats))
                code.emit(o.ADD, bit, Input(bit), Input(winners))
                code.branch(behind, code.look_up(bit, has_seat, Input(bit)), o.SAME, NOUGHT)
                mine, so_far = numbers.fraction(value), (Input(best), Input(best + 1))
                code.remark(Happening("rank", value, mine))
                with code.skippable() as level:
                    with code.skippable() as ahead:
                        code.branch(ahead, Input(leaders), o.SAME, NOUGHT)
                        numbers.compare(mine, "<", so_far, True, behind)
                        numbers.compare(mine, "==", so_far, True, level)
                    numbers.load(best, mine)
                    code.move(leaders, NOUGHT)
                code.look_up(bit, [0, *(1 << seat for seat in range(seats))], Input(o.SEAT))
                code.emit(o.ADD, leaders, Input(leaders), Input(bit))
            code.move(winners, Input(leaders))
        code.jump(self.ending)
