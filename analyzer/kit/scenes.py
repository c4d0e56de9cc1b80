"""A picture of the table, as a game describes it. The report draws it."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Piece:
    seat: int | None = None  # whose it is; None for nobody's
    size: int = 2  # 1 to 3


@dataclass(frozen=True)
class Area:
    """A place on the table, such as a system, a hand or a score."""

    title: str
    pieces: Sequence[Piece] = ()
    text: str = ""
