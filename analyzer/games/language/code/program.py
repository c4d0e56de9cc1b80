"""From a file's settings to the rules record, and back from a complaint to the line at fault."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from analyzer.games.language.check.checker import Checker
from analyzer.games.language.check.names import OWN
from analyzer.games.language.code.assembler import Draft, Label, OwnCell
from analyzer.games.language.code.liveness import CALLS, dead_cells, live_cells
from analyzer.games.language.code.step_code import StepCode
from analyzer.games.language.limits import (
    DEEPEST_PHRASE,
    LARGEST,
    MOST_CARDS,
    MOST_DICE,
    MOST_FACES,
    MOST_OPTIONS,
    MOST_PASSES,
    MOST_WORK,
)
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.orders import Rules
from analyzer.games.language.syntax.values import refusal_at
from analyzer.kit import Refusal, Setup
from analyzer.kit.refusal import Problem
from analyzer.kit.typed import quoted

OFFERS = (o.OFFER, c.OFFER_ALL)
RESUMING = (o.WAIT, *OFFERS)
COMPLAINTS = {
    o.TOO_LARGE: (f"reaches a number beyond ±{LARGEST:,}", "keep it in bounds, for example with min(1000, ...)."),
    o.BY_ZERO: ("divides by zero", "keep the divisor above zero, for example with max(1, ...)."),
    o.NO_KEY: ("looks for {} in a table that has no such key", "add the key, or ask first: if x in my_table: ..."),
    o.NO_SEAT: ("asks for seat {}, which is not at the table", "seats count from 1, and leader and winner can be 0."),
    o.NO_SUCH_DIE: ("rolls a die of {} sides", f"keep the sides from 1 to {MOST_FACES:,}, as in d(max(1, x))."),
    o.TOO_MANY_DICE: ("rolls {} dice at once", f"keep to {MOST_DICE}, as in min({MOST_DICE}, x) d6."),
    o.POOL_FULL: (f"holds more than {MOST_DICE} dice in a pool", "drop some, or keep only their total or count."),
    o.TOO_MANY_PASSES: (
        f"makes more than {MOST_PASSES:,} passes in one turn",
        "repeat less, or make the outer loop a turn.",
    ),
    o.TOO_LONG: (f"takes one game past {MOST_WORK:,} small sums", "roll or repeat less, or lower max_turns."),
    o.TOO_MUCH_THOUGHT: ("is part of a game too long to search", "lower the budget, or use greedy."),
    o.NO_FACE_PASSES: ("would reroll for ever, since no face passes", "keep what follows until within the faces."),
    o.TOO_DEEP: (
        f"goes more than {DEEPEST_PHRASE} phrases deep, so the phrases may never end",
        "make sure that a phrase which leads back to itself has a way to stop.",
    ),
    o.TOO_MANY_OPTIONS: (
        f"makes more than {MOST_OPTIONS:,} options in one choice",
        "offer fewer, or choose in two steps.",
    ),
    o.TOO_MANY_CARDS: (f"makes more than {MOST_CARDS:,} cards", "move cards in place of copying them, or copy fewer."),
    o.UNTURNED: (
        "looks into a face-down pile as the game stops, which cannot be worked out exactly",
        "look in a step instead, or sample.",
    ),
}


@dataclass(eq=False)
class Program:
    file: Checker
    written: StepCode | None  # None if there are problems
    problems: list[Problem]


@dataclass(frozen=True)
class Same:
    """Stands for this very set-up, and no equal one: those may come from other lines."""

    setup: Setup

    def __hash__(self) -> int:
        return id(self.setup)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.setup is self.setup


def varying(draft: Draft) -> int:
    """Which of its constants are the designer's numbers. The others say what it does, such as to which pile."""
    plain = draft.op <= o.COMPARE or draft.op in (o.READ, o.CHANCE, o.FRACTION, o.BRANCH, o.SET_BITS, o.SET_SEATS_OWN)
    x = (plain or draft.op in (o.ROLL, c.SIFT, c.KEEP_TOP)) and draft.x.plus != 0
    y = (plain or draft.op in (c.TOP, c.SET_FIELD)) and draft.y.plus != 0
    return x * o.X_VARIES | y * o.Y_VARIES


def fill(rules: Rules, written: StepCode) -> None:
    code, seats = written.code, written.names.seats
    rules.seats, rules.own_names = seats, (own_names := len(written.names.those(OWN)))
    rules.measures_at, rules.seats_alike = written.measures_at, not written.numbers.tells_seats_apart
    rules.frame_at, rules.options_at, rules.points_at = code.frame_at, code.options_at, written.points_at
    rules.for_points, rules.cooperative = written.for_points, written.file.cooperative
    rules.stack_at, rules.stack_end, rules.names_end = code.stack_at, code.stack_end, written.names_end
    if code.stack_end > code.rooms.cells:
        raise code.too_large("many dice at once")
    live = live_cells(code, written.measures_at, seats, own_names, written.counts_passes)
    resumed = {draft.to.at for draft in code.drafts if draft.op == o.WAIT and isinstance(draft.to, Label)}
    entries = {0, written.measures_at, *(label.at for label in code.addresses.values())}
    entries |= {at + 1 for at, draft in enumerate(code.drafts) if draft.op in CALLS}
    entries |= {draft.to.at for draft in code.drafts if draft.op in RESUMING and isinstance(draft.to, Label)}
    rows, rules.orders = [], len(code.drafts)
    for at, draft in enumerate(code.drafts):
        dead = 0
        if draft.op in CALLS:
            dead = code.table(dead_cells(live[at + 1], range(code.frame_at, code.frame_at + draft.extra), draft))
        elif at in resumed or draft.op in written.waits:
            wanted = live[at] | live[written.measures_at] * (at in resumed)
            dead = code.table(dead_cells(wanted, range(code.cells), draft))
        to = draft.to.at if isinstance(draft.to, Label) else draft.to
        own = (-isinstance(cell, OwnCell) for cell in (to, draft.x.cell, draft.y.cell))
        by = at | (to | code.data[draft.extra + o.VERB] << o.ORDER_BITS) << o.ORDER_BITS if draft.op in OFFERS else 0
        rows.append((draft.op, to, *draft.x, *draft.y, draft.extra, *own, dead, by, varying(draft), at in entries))
    np.asarray(rules.code)[: len(rows)] = rows
    np.asarray(rules.data)[: len(code.data)] = code.data
    for place, label in code.addresses.items():
        rules.data[place] = label.at


@dataclass(frozen=True)
class Compiler:
    """The stages for one dialect."""

    check: Callable[[Setup], Checker]
    write: Callable[[Any], StepCode]
    fill: Callable[[Any, Any], None]

    def program_of(self, setup: Setup) -> Program:
        return built(self, Same(setup))

    def prepare(self, setup: Setup, rules: Rules) -> None:
        program = self.program_of(setup)
        if not program.written:
            raise Refusal.of(program.problems)
        self.fill(rules, program.written)

    def complaint(self, setup: Setup, number: int) -> Refusal:
        rest, fault = divmod(number, o.FAULTS)
        value, at = divmod(rest, o.ORDER_NUMBERS)
        written, (cause, fix) = self.program_of(setup).written, COMPLAINTS[fault]
        assert written
        line = written.code.drafts[at].line
        return refusal_at(line, f"in play, {quoted(line)} {cause.format(f'{value - o.VALUE_SHIFT:,}')}.", fix)


@lru_cache(maxsize=4)  # a sweep has too many to keep
def built(compiler: Compiler, same: Same) -> Program:
    file = compiler.check(same.setup)
    try:
        return Program(file, None if file.problems else compiler.write(file), file.problems)
    except Refusal as refusal:
        return Program(file, None, refusal.problems)


DICE = Compiler(Checker, StepCode, fill)
