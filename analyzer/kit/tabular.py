"""A kind of setting that holds a whole table, too large to be typed out again for every change."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from analyzer.kit.kinds import Kind
from analyzer.kit.refusal import Problem
from analyzer.kit.typed import Text, Typed


class Grid(NamedTuple):
    """A table for a person to edit. A cell's path is its row's name and its column's."""

    headings: dict[str, str]  # by column. The first has each row's title
    rows: list[tuple[str, list[str | None]]]  # None where a row has no such column


class Tabular(Kind):
    """`merged` takes a mapping of just the cells that change. A `path` is empty, or a row, or a row and a column."""

    @abstractmethod
    def lists_rows(self, typed: Typed) -> bool:
        """Whether the table itself is typed here, and not where to find it."""

    @abstractmethod
    def grid(self, value: Any) -> Grid:
        """As it is played."""

    @abstractmethod
    def part_named(self, value: Any, path: Sequence[str], typed: Text) -> str:
        """The proper name of the next step along the path, or a refusal that offers the nearest."""

    @abstractmethod
    def part(self, value: Any, path: Sequence[str]) -> str:
        """What stands there, in a few words."""

    @abstractmethod
    def levers(self, value: Any) -> Mapping[tuple[str, ...], str]:
        """The numbers that `levers` should move, by their paths."""

    @abstractmethod
    def too_many_levers(self, value: Any) -> Problem | None:
        """Says so, if `levers` leaves numbers out."""

    @abstractmethod
    def beside(self, base: Any, value: Any) -> Any:
        """The value without what it shares with the base's, as the results of a large sweep keep it."""

    @abstractmethod
    def files(self, value: Any) -> Mapping[str, Path]:
        """Those that it was read from, by the names that were typed."""

    @abstractmethod
    def sheets(self, value: Any) -> list[list[list[str]]]:
        """The rows of each table, with the changes made, for a copy."""
