"""What a benchmark reports."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(frozen=True)
class Row:
    title: str
    measured: float
    bound: Literal["at least", "under"]
    target: float
    unit: str = ""
    detail: str = ""  # the figures behind it

    def cells(self) -> tuple[str, ...]:
        met = self.measured >= self.target if self.bound == "at least" else self.measured < self.target
        figures = (f"{figure:,.0f}" if figure > 999 else f"{figure:.3g}" for figure in (self.measured, self.target))
        measured, target = (f"{figure} {self.unit}".strip() for figure in figures)
        return self.title, measured, f"{self.bound} {target}", "met" if met else "missed", self.detail


Benchmark: TypeAlias = Callable[[], Iterable[Row]]


def speed_ratio(title: str, speed: float, against: float, target: float, short_run: float = 0) -> Row:
    detail = f"{speed:,.0f} against {against:,.0f} games/s" + f"; {short_run:,.0f} in a short run" * bool(short_run)
    return Row(title, speed / against, "at least", target, detail=detail)
