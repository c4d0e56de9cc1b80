"""Hints to the processor. In plain Python they do nothing."""

from typing import Any, TypeVar

import numpy as np

Record = TypeVar("Record")


def prefetch(array: Any, row: int) -> None:
    """Start to fetch this row from memory. A row that does not exist does no harm."""


def unsigned(number: int) -> int:
    """As an index, this spares numba's test for counting from the end."""
    return int(number) % 2**64


def as_pointer(record: Record) -> Record:
    """The same record as a bare pointer, which compiles many times quicker.

    Rules that get it may only read and write its numbers, and index, measure or loop over its rows.
    """
    return record


def surely(holds: bool) -> bool:
    """True only where the compiler can tell that it holds, as it may once the rules are compiled in."""
    return False


def fixed_whole(record: Record) -> Record:
    """The same record. Code that is compiled for one set of rules has a constant in its place."""
    return record


def fixed_fields(record: Record) -> Record:
    """As `as_pointer`. Code that is compiled for one set of rules may have a constant in place of any field."""
    return record


class Constants(np.ndarray[Any, Any]):
    """A table of 8-byte numbers that compiles as lightly as a row of a record passed `as_pointer`."""
