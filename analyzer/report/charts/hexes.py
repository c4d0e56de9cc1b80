"""Lays out the areas that have a place on a map. The replay's template draws them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from analyzer.kit import Area, Line
from analyzer.kit.scenes import Move

RADIUS = 84  # in the drawing's units, in which letters are 12 high
WIDTH = RADIUS * math.sqrt(3)
LINE_HEIGHT = 13.5
TEXT_HEIGHT = 108  # more lines than fit in this are drawn smaller
LETTER_WIDTH = 6.4  # on average
MARGIN = 3
CLEARANCE = 42  # between an arrow and the centre of a hex


@dataclass(frozen=True)
class Words:
    line: Line
    y: float
    squeezed: float | None  # the width into which a long line must fit


@dataclass(frozen=True)
class Hex:
    area: Area
    x: float
    y: float
    scale: float
    words: list[Words]  # any title first


@dataclass(frozen=True)
class ArrowLine:
    x1: float
    y1: float
    x2: float
    y2: float
    seat: int | None


@dataclass(frozen=True)
class HexMap:
    left: float
    top: float
    width: int
    height: int
    seats: list[int]  # those whose colours it shows
    outline: str = " ".join(
        f"{(RADIUS - 3) * math.sin(n * math.pi / 3):.1f},{(RADIUS - 3) * math.cos(n * math.pi / 3):.1f}"
        for n in range(6)
    )

    def point_of(self, at: tuple[int, int]) -> complex:
        return centre_of(at) - complex(self.left, self.top)

    def hex_of(self, area: Area) -> Hex | None:
        return laid_out(area, self.point_of(area.at).real, self.point_of(area.at).imag) if area.at else None

    def arrow_of(self, move: Move) -> ArrowLine:
        """It stops short of the words at both ends."""
        source, target = self.point_of(move.source), self.point_of(move.target)
        gap = (target - source) / (abs(target - source) or 1) * CLEARANCE
        ends = (round(part, 1) for end in (source + gap, target - gap) for part in (end.real, end.imag))
        return ArrowLine(next(ends), next(ends), next(ends), next(ends), move.seat)


def centre_of(at: tuple[int, int]) -> complex:
    return complex(WIDTH * (at[0] + at[1] / 2), 1.5 * RADIUS * at[1])


def hex_map(areas: Sequence[Area]) -> HexMap | None:
    """With room for all of these that have a place."""
    if not (centres := [centre_of(area.at) for area in areas if area.at]):
        return None
    xs, ys = [centre.real for centre in centres], [centre.imag for centre in centres]
    left, top = min(xs) - WIDTH / 2 - MARGIN, min(ys) - RADIUS - MARGIN
    seats = {each.seat for area in areas if area.at for each in (Line("", area.seat), *lines_of(area))}
    width, height = max(xs) + WIDTH / 2 + MARGIN - left, max(ys) + RADIUS + MARGIN - top
    return HexMap(left, top, round(width), round(height), sorted(seat for seat in seats if seat is not None))


def lines_of(area: Area) -> list[Line]:
    """All that is in it, as words."""
    owners = dict.fromkeys(piece.seat for piece in area.pieces)
    pieces = [Line(" ".join(f"▲{p.size}" for p in area.pieces if p.seat == seat), seat) for seat in owners]
    return [*[Line(area.text)] * bool(area.text), *area.lines, *pieces]


def laid_out(area: Area, x: float, y: float) -> Hex:
    lines = [*[Line(area.title)] * bool(area.title), *lines_of(area)]
    scale, words = min(1.0, TEXT_HEIGHT / (LINE_HEIGHT * max(len(lines), 1))), []
    for row, line in enumerate(lines):
        middle = (row - (len(lines) - 1) / 2) * LINE_HEIGHT
        room = WIDTH * min(1.0, 2 * (1 - (abs(middle) + 5) * scale / RADIUS)) / scale - 10  # a hex narrows to its tips
        words.append(Words(line, round(middle + 4, 1), round(room) if LETTER_WIDTH * len(line.text) > room else None))
    return Hex(area, round(x, 1), round(y, 1), round(scale, 3), words)
