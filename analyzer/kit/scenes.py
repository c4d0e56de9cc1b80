"""A picture of the table, as a game describes it. The report draws it."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass


@dataclass(frozen=True)
class Piece:
    seat: int | None = None  # whose it is; None for nobody's
    size: int = 2  # 1 to 3


@dataclass(frozen=True)
class Line:
    """A few words in an area, in a seat's colour. A hex has room for 7 lines of about 18 letters."""

    text: str
    seat: int | None = None


@dataclass(frozen=True)
class Area:
    """A place on the table, such as a system, a hand or a score. Those with `at` make up a map of hexes."""

    title: str
    pieces: Sequence[Piece] = ()
    text: str = ""
    _: KW_ONLY
    at: tuple[int, int] | None = None  # axial q and r; hexes point up, and those of equal r form a row
    seat: int | None = None  # whose colour tints it; one past the last seat is a side that nobody plays
    shaded: bool = False  # a hazard
    lines: Sequence[Line] = ()
    tokens: Sequence[Line] = ()  # up to four, of a letter or three, which stand for the words on a small map


@dataclass(frozen=True)
class Move:
    """An arrow on the map."""

    source: tuple[int, int]
    target: tuple[int, int]
    seat: int | None = None
