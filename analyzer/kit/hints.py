"""Hints to the processor. In plain Python they do nothing."""

from typing import Any


def prefetch(array: Any, row: int) -> None:
    """Start to fetch this row from memory. A row that does not exist does no harm."""


def unsigned(number: int) -> int:
    """As an index, this spares numba's test for counting from the end."""
    return int(number) % 2**64
