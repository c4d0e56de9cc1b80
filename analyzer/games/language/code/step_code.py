"""Writes the orders for a whole file: its set-up, its steps, its turn and its measures."""

from collections.abc import Sequence
from fractions import Fraction

from analyzer.games.language.check.checker import ENDINGS, Checker, Reading, Statement, statements_in
from analyzer.games.language.check.names import DECK, OWN, SHARED
from analyzer.games.language.check.nodes import FRACTION, POOL, TRUTH, Bounds, made
from analyzer.games.language.code.assembler import NOUGHT, ONE, Assembler, Input, Label, Rooms, span
from analyzer.games.language.code.blurring import Blur, blurs_in
from analyzer.games.language.code.choice_code import ChoiceCode
from analyzer.games.language.code.number_code import NumberCode
from analyzer.games.language.code.remarks import HEADING, Remark, pool_in_words
from analyzer.games.language.limits import MOST_DICE, MOST_PASSES
from analyzer.games.language.machine import orders as o

SOON = 5  # a loop that can end is guessed to use one part in this many of its limit


class StepCode:
    waits: tuple[int, ...] = (o.ROLL, o.CHANCE, o.DRAW, o.CHOOSE)  # the orders at which play can stop
    rooms = Rooms()

    def __init__(self, file: Checker) -> None:
        self.file, self.names = file, file.names
        self.code = code = Assembler(o.FIRST_OWN, self.rooms)
        self.bounds = self.new_bounds(pool_sizes := dict.fromkeys(self.names.pools, 0))
        size_pools(pool_sizes, self.bounds, file)
        sizes = dict.fromkeys(self.names.those(OWN), self.names.seats)
        sizes |= {name: 1 + self.bounds.pools.get(name, 0) for name in self.names.those(SHARED)}
        sizes |= {name: 1 + len(self.names.faces[name]) for name in self.names.those(DECK)}
        self.sizes, self.names_end = dict(sizes), code.free + sum(sizes.values())
        sizes |= self.more_homes() | dict.fromkeys([" length"] * self.reads("length"), 1)
        self.homes = {name: code.cell(size) for name, size in sizes.items()}
        code.frame_at = code.free
        self.in_turn, self.loops, self.turn_over = False, 0, Label()
        self.repeats = 1  # how often the loops around here are sure to go round
        self.counts_passes = False  # even when solving, where it is dear
        self.blurs: dict[str, Blur] = {}
        self.write()

    @property
    def for_points(self) -> bool:
        return bool(self.points_at) and not (self.file.can_win or self.file.cooperative)

    def new_bounds(self, pools: dict[str, int]) -> Bounds:
        return Bounds(pools, self.file.limit("max_explosions"))

    def more_homes(self) -> dict[str, int]:
        """The sizes of any cells that are no name's."""
        return {}

    def reads(self, op: str) -> bool:
        nodes = [*self.file.all_nodes, *(each.target for each in self.file.all_statements if each.target)]
        return any(part.op == op for node in nodes for part in node.walk())

    def write(self) -> None:
        code, file = self.code, self.file
        self.numbers = NumberCode(code, self.names, self.homes, self.bounds)
        self.choices = ChoiceCode(file, self.numbers, self.block)
        self.points_at = self.homes["points"] if plays_for_points(file) else 0
        self.blurs = blurs_in(file)
        code.blurs = tuple((self.homes[name], blur) for name, blur in self.blurs.items())
        self.set_up()
        self.block(file.once)
        code.place(self.turn_over)
        self.numbers.tells_seats_apart = any(each.node.chancy for each in file.opening)  # it may rest at any seat
        if file.each_turn:
            self.turn()
        else:
            self.stop(NOUGHT)
        self.measures_at = len(code.drafts)
        self.measures()

    def set_up(self) -> None:
        code = self.code
        code.move(o.ROUND, ONE)
        for deck in self.names.those(DECK):
            self.refill(deck)
        for seat in range(self.names.seats if self.file.opening else 0):
            code.remark(f"Seat {seat + 1}:")
            self.block(self.file.opening)
            self.next_seat()
        if self.file.once:
            code.remark(f"{HEADING}Steps")

    def turn(self) -> None:
        code, statements, first = self.code, statements_in(self.file.each_turn), Label()
        ends = any(statement.step.op in ("win", "end game") for statement in statements)
        self.in_turn, self.turn_over, code.line = True, Label(), statements[0].step.line
        code.move(o.ROUND, NOUGHT)
        code.emit(o.WAIT, first)
        with code.borrowing(self.file.limit("max_turns") / (SOON if ends else 1)):
            code.place(first)
            self.begin_turn()
            if self.reads("round"):
                code.emit(o.COMPARE, o.PICKED, Input(o.SEAT), ONE, o.SAME)
                code.emit(o.ADD, o.ROUND, Input(o.ROUND), Input(o.PICKED))
            self.block(self.file.each_turn)
            code.place(self.turn_over)
            self.next_seat()
            code.emit(o.WAIT, first, y=ONE)

    def begin_turn(self) -> None:
        self.code.emit(o.SET_BITS, o.PASSES)
        if turns := self.homes.get(" length"):
            self.code.emit(o.ADD, turns, Input(turns, 1))

    def end_turn(self) -> None:
        self.code.jump(self.turn_over)

    def more_measures(self) -> None:
        """Those that are not the designer's."""

    def next_seat(self) -> None:
        self.code.emit(o.TAKE_SEAT, x=Input(o.RIVAL), extra=True)

    def measures(self) -> None:
        code = self.code
        code.emit(o.SET_BITS, o.PICKED)  # so that a replay tells all that follows
        for number, reading in enumerate(self.file.readings):
            code.line = reading.line
            with code.borrowing(), code.skippable() as left_out:
                if reading.given:
                    self.numbers.branch(reading.given, False, left_out)
                self.measure(number, reading)
        self.more_measures()
        code.emit(o.DONE, reads=span(self.points_at, self.names.seats * bool(self.points_at)))
        self.numbers.tells_seats_apart |= bool(self.points_at)

    def measure(self, number: int, reading: Reading) -> None:
        top, bottom = self.numbers.fraction(reading.node)
        if reading.node.kind == FRACTION:
            self.code.emit(o.NOTE_FRACTION, reading.parts, top, bottom, number)
            self.code.remark(lambda cells: f"Measure {reading.name}: {Fraction(top.of(cells), bottom.of(cells))}.")
        else:
            self.code.emit(o.NOTE, x=top, extra=number)
            self.tell_value(lambda cells: f"Measure {reading.name}:", top, reading.is_chance)

    def tell_value(self, words: Remark, value: Input, is_truth: bool) -> None:
        shown = ("no", "yes").__getitem__ if is_truth else str
        self.code.remark(lambda cells: f"{words(cells)} {shown(value.of(cells))}.")

    def block(self, statements: Sequence[Statement]) -> None:
        for statement in statements:
            self.code.line = statement.step.line
            with self.code.borrowing():
                self.statement(statement)

    def statement(self, statement: Statement) -> None:
        code = self.code
        match statement.step.op:
            case "set":
                (self.set_pool if statement.step.name in self.names.pools else self.set_number)(statement)
            case "if":
                self.arms(statement.block)
            case "repeat" | "while":
                self.loop(statement)
            case "choose":
                self.choices.choose(statement.block, "" if self.in_turn else f"{HEADING}Steps")
            case "refill":
                self.refill(statement.step.name)
                code.remark(f"Refills {statement.step.name}.")
            case "end turn":
                code.remark("Ends the turn.")
                self.end_turn()
            case "end game":
                code.remark("Ends the game.")
                self.stop(NOUGHT)
            case "win":
                relative = {"seat": Input(o.SEAT), "rival": Input(o.RIVAL)}.get(statement.node.op)
                winner = relative or self.numbers.seat(statement.node, 0)
                code.remark(
                    lambda cells: f"The win goes to {f'seat {winner.of(cells)}' if winner.of(cells) else 'nobody'}."
                )
                self.stop(winner)

    def stop(self, winner: Input) -> None:
        self.code.emit(o.STOP, x=winner, y=Input(plus=self.in_turn), fills=span(o.WINNER))

    def refill(self, deck: str) -> None:
        copies, home = self.names.faces[deck], self.homes[deck]
        full, size = self.code.table([copies.total(), *copies.values()]), 1 + len(copies)
        self.code.emit(o.REFILL, home, Input(plus=size), extra=full, fills=span(home, size))

    def set_number(self, statement: Statement) -> None:
        code, numbers, step, target, node = self.code, self.numbers, statement.step, statement.target, statement.node
        assert target
        op, home, words = {"+=": o.ADD, "-=": o.SUBTRACT}.get(step.sign), numbers.home_of(target), step.name
        is_truth = op is None and node.kind == TRUTH
        if home is None:
            home, (seat, cells) = self.homes[step.name], numbers.seat_of(target)
            value, result = numbers.value(node), code.cell()
            if op is not None:
                code.emit(o.SEATS_OWN, result, seat, extra=home, reads=cells)
                code.emit(op, result, Input(result), value)
                value = Input(result)
            whose = step.seat if cells.bit_count() == 1 else ""
            self.tell_value(lambda cells: f"{words}[{whose or seat.of(cells)}] is now", value, is_truth)
            sure = cells * (cells.bit_count() == 1)
            code.emit(o.SET_SEATS_OWN, home, value, seat, fills=sure, changes=cells & ~sure)
            return
        if op is not None:
            code.emit(op, home, Input(home), numbers.value(node))
        else:
            reads_itself = any(part.name == step.name for part in node.walk())
            code.move(home, numbers.value(node, None if reads_itself else home))
        words += f"[{step.seat}]" * bool(step.seat)
        self.tell_value(lambda cells: f"{words} is now", Input(home), is_truth)

    def set_pool(self, statement: Statement) -> None:
        name, pools = statement.step.name, self.numbers.pools
        new, pool = pools.gathered(statement.node, self.blurs.get(name)), pools.gathered(made("held", POOL, name=name))
        if new != pool:
            self.code.emit(
                o.COPY, pool.first, Input(plus=pool.room), extra=new.first, reads=new.cells, fills=pool.cells
            )
        self.code.remark(lambda cells: f"{name} is now {pool_in_words(cells, pool.first, self.names.looks)}.")

    def ask(self, statement: Statement, otherwise: Label) -> None:
        self.code.line = statement.step.line
        self.numbers.branch(statement.node, False, otherwise)
        if statement.step.formula:
            self.code.remark(f"{statement.step.formula}? Yes.")

    def arms(self, arms: Sequence[Statement]) -> None:
        code = self.code
        with code.skippable() as done:
            for arm in arms:
                if arm.node.constant and not arm.node.number:
                    code.remark(f"{arm.step.formula}? No.")
                    continue
                self.ask(arm, otherwise := Label())
                self.block(arm.block)
                if arm.node.constant:
                    break
                code.jump(done)
                code.place(otherwise)
                code.remark(f"{arm.step.formula}? No.")

    def loop(self, statement: Statement) -> None:
        code, node, limit = self.code, statement.node, self.file.limit("max_passes")
        if node.constant and (node.number <= 0 if statement.step.op == "repeat" else not node.number):
            return
        can_end = any(inner.step.op in ENDINGS for inner in statements_in(statement.block))
        passes, done, repeats = code.cell(), Label(), self.repeats
        if statement.step.op == "repeat":
            code.move(passes, self.numbers.value(node))
            code.remark(lambda cells: f"Repeats {max(cells[passes], 0)} times.")
            if not can_end:
                code.require(Input(passes), o.OUTCOMES["<="], Input(plus=MOST_PASSES), o.TOO_MANY_PASSES)
            times = min(self.bounds.most(node), MOST_PASSES if node.constant else limit)
            self.repeats *= int(node.number) if node.constant else 1
            self.counts_passes |= self.repeats + repeats > MOST_PASSES + 1
        else:
            code.move(passes, NOUGHT)
            times = limit if node.constant and not can_end else limit / SOON
        with code.borrowing(min(times, MOST_PASSES)):
            again = code.place(Label())
            (self.next_repeat if statement.step.op == "repeat" else self.next_pass)(statement, passes, done)
            self.loops += 1
            self.block(statement.block)
            code.jump(again)
        self.loops, self.repeats = self.loops - 1, repeats
        code.place(done)
        self.new_line("Then")
        if statement.step.op == "while":
            code.remark(f"{statement.step.formula}? No.")

    def next_repeat(self, statement: Statement, left: int, done: Label) -> None:
        self.code.branch(done, Input(left), o.OUTCOMES["<="], NOUGHT)
        self.code.emit(o.PASS, left, Input(left, -1))
        self.new_line("Repeat, {} to go", Input(left))

    def next_pass(self, statement: Statement, passes: int, done: Label) -> None:
        code, limit = self.code, self.file.limit("max_passes")
        self.numbers.branch(statement.node, False, done)
        self.new_line("Pass {}", Input(passes, 1))
        code.remark(f"{statement.step.formula}? Yes.")
        with code.skippable() as allowed:
            code.branch(allowed, Input(passes), o.LESS, Input(plus=limit))
            code.remark(f"That is more than max_passes, {limit:,} passes in a row.")
            self.stop(Input(plus=o.STALLS))
        code.emit(o.PASS, passes, Input(passes, 1))

    def new_line(self, heading: str, count: Input = NOUGHT) -> None:
        """A turn gets a line of a replay. The steps may be a whole game, so there each pass of a loop does."""
        if not self.in_turn and not self.loops:
            self.code.remark(lambda cells: HEADING + heading.format(count.of(cells)))


def plays_for_points(file: Checker) -> bool:
    """Where nobody can win, the bots want what each seat has in `points`."""
    meaning, names = file.names.meanings.get("points"), file.names
    has_points = meaning == OWN or (meaning == SHARED and names.seats == 1 and "points" not in names.pools)
    return has_points and bool(file.verbs) and not file.can_win


def size_pools(sizes: dict[str, int], bounds: Bounds, file: Checker) -> None:
    """Finds the most dice that each name can hold. One that is still growing after a few looks gets the limit."""
    sets, looks = [each for each in file.all_statements if each.target and each.step.name in sizes], 0
    while grown := [each for each in sets if sizes[each.step.name] < min(bounds.dice(each.node), MOST_DICE)]:
        looks += 1
        for statement in grown:
            size = min(bounds.dice(statement.node), MOST_DICE) if looks < 4 else MOST_DICE
            sizes[statement.step.name] = max(size, sizes[statement.step.name])
