"""Collects orders, and gives out cells, labels and room for tables."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from analyzer.games.language.code.blurring import Blur
from analyzer.games.language.code.remarks import Remark
from analyzer.games.language.limits import CELL_ROOM, CODE_ROOM, DATA_ROOM
from analyzer.games.language.machine import orders as o
from analyzer.games.language.syntax.values import refusal_at
from analyzer.kit import Refusal, Row


class Rooms(NamedTuple):
    """How much the records hold."""

    code: int = CODE_ROOM
    data: int = DATA_ROOM
    cells: int = CELL_ROOM


class OwnCell(int):
    """The first cell of a name that each seat has, standing for the acting seat's."""


class Input(NamedTuple):
    cell: int = o.ZERO
    plus: int = 0

    def of(self, cells: Row[int]) -> int:
        return int(cells[self.cell + (cells[o.SEAT] - 1) * isinstance(self.cell, OwnCell)]) + self.plus


NOUGHT, ONE = Input(), Input(plus=1)


@dataclass(eq=False)
class Label:
    at: int = -1
    told: int = 0  # the remarks at that point which come before it


@dataclass
class Draft:
    """An order, with what later stages need to know of it. Sets of cells are bit masks."""

    op: int
    to: int | Label
    x: Input
    y: Input
    extra: int
    line: str
    reads: int
    fills: int  # whatever was in these is gone
    changes: int
    targets: Sequence[Label]  # where else play may go from here
    lists: tuple[range, ...]  # the cells of those in use
    blurs: tuple[tuple[int, Blur], ...]  # of the pools that start at these cells


def span(first: int, count: int = 1) -> int:
    return (1 << count) - 1 << first


class Assembler:
    def __init__(self, cells: int, rooms: Rooms) -> None:
        self.rooms = rooms
        self.drafts: list[Draft] = []
        self.data: list[int] = []
        self.tables: dict[tuple[int, ...], int] = {}
        self.remarks: dict[int, list[Remark]] = {}  # told just before the order with that number
        self.free = self.cells = self.frame_at = cells
        self.options = self.stack = 0  # the most options at once, and the most cells on the stack
        self.lists: tuple[range, ...] = ()
        self.blurs: tuple[tuple[int, Blur], ...] = ()
        self.addresses: dict[int, Label] = {}  # places in the data that are to hold where a label stands
        self.line = ""  # of the file, to blame
        self.times = self.work = 1.0  # roughly how often the next order is followed in a game, and all so far

    @property
    def options_at(self) -> int:
        return self.cells

    @property
    def stack_at(self) -> int:
        return self.options_at + o.OPTION_CELLS * self.options

    @property
    def stack_end(self) -> int:
        return self.stack_at + self.stack

    def too_large(self, what: str) -> Refusal:
        fix = "work shared parts out once, in a step of their own; or use fewer or smaller dice, tables and steps."
        return refusal_at(self.line, f"by here, with its settings written out, the file needs too {what}.", fix)

    def emit(
        self,
        op: int,
        to: int | Label = o.ZERO,
        x: Input = NOUGHT,
        y: Input = NOUGHT,
        extra: int = 0,
        reads: int = 0,
        fills: int = 0,
        changes: int = 0,
        targets: Sequence[Label] = (),
    ) -> None:
        """`reads`, `fills` and `changes` name cells beyond the plain inputs and result."""
        if len(self.drafts) == self.rooms.code:
            raise self.too_large("much arithmetic")
        if isinstance(to, int) and (op <= o.COUNT or op == o.PASS):
            fills |= span(to)
        reads |= span(x.cell) | span(y.cell) | changes
        self.drafts.append(
            Draft(op, to, x, y, extra, self.line, reads, fills, changes, targets, self.lists, self.blurs)
        )
        self.work += self.times

    def move(self, to: int, x: Input) -> None:
        if x != Input(to):
            self.emit(o.ADD, to, x)

    def branch(self, label: Label, x: Input, outcomes: int, y: Input) -> None:
        if x.cell or y.cell or outcomes >> (x.plus >= y.plus) + (x.plus > y.plus) & 1:
            self.emit(o.BRANCH, label, x, y, outcomes if x.cell or y.cell else o.ALWAYS)

    def jump(self, label: Label) -> None:
        self.branch(label, NOUGHT, o.ALWAYS, NOUGHT)

    def place(self, label: Label) -> Label:
        label.at, label.told = len(self.drafts), len(self.remarks.get(len(self.drafts), ()))
        return label

    @contextmanager
    def skippable(self) -> Iterator[Label]:
        """The label stands after the block."""
        yield (label := Label())
        self.place(label)

    def require(self, x: Input, outcomes: int, y: Input, fault: int, about: Input = NOUGHT) -> None:
        with self.skippable() as fine:
            self.branch(fine, x, outcomes, y)
            self.emit(o.FAIL, x=about, extra=fault)

    def cell(self, count: int = 1) -> int:
        self.free += count
        self.cells = max(self.cells, self.free)
        if self.cells > self.rooms.cells:
            raise self.too_large("many dice at once")
        return self.free - count

    @contextmanager
    def borrowing(self, times: float = 1) -> Iterator[None]:
        """Cells taken in the block are given back. Its orders are followed about so many `times`."""
        before = self.free, self.times, self.lists, self.blurs
        self.times *= times
        yield
        self.free, self.times, self.lists, self.blurs = before

    def table(self, numbers: Sequence[int]) -> int:
        key = tuple(numbers)
        if key not in self.tables:
            self.tables[key] = len(self.data)
            self.data += key
            if len(self.data) > self.rooms.data:
                raise self.too_large("many large tables")
        return self.tables[key]

    def table_of_labels(self, labels: Sequence[Label | None]) -> int:
        """Of where each will stand; 0 for none."""
        first = self.table([-len(self.data) - 1, *[0] * len(labels)]) + 1  # its first number makes it unlike any other
        self.addresses |= {place: label for place, label in enumerate(labels, first) if label}
        return first

    def look_up(self, to: int, numbers: Sequence[int], index: Input) -> Input:
        if not index.cell:
            return Input(plus=numbers[index.plus])
        self.emit(o.READ, to, Input(index.cell, index.plus + self.table(numbers)))
        return Input(to)

    def remarks_after(self, at: int, jumped: bool) -> list[Remark]:
        label = self.drafts[at].to
        if jumped:
            return self.remarks.get(label.at, [])[label.told :] if isinstance(label, Label) else []
        return self.remarks.get(at + 1, [])

    def remark(self, remark: Remark | str) -> None:
        self.remarks.setdefault(len(self.drafts), []).append(remark if callable(remark) else lambda cells: remark)
