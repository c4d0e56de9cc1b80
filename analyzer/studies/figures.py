"""A cell's figures, however they were found."""

from abc import ABC, abstractmethod
from typing import Self

from analyzer.kit.cell import Cell
from analyzer.results.figure import TAIL
from analyzer.results.model import Figure


class Figures(ABC):
    cell: Cell
    games: int  # 0 if the figures are exact
    metrics: dict[str, Figure]  # without the measures that no game counts towards
    distributions: dict[str, dict[int, float]]

    def metric(self, name: str) -> Figure | None:
        """One of the `metrics`, without the cost of the others."""
        return self.metrics.get(name)

    def lasting_reach(self, name: str, base: Self | None = None, tail: float = TAIL) -> float:
        """How much of a figure's reach, or of its change's from `base`, is luck of training that no games remove."""
        return 0.0

    @abstractmethod
    def counted_in(self, name: str) -> float:
        """The share of the games that count towards one of the `metrics`, as near as the totals tell."""

    @abstractmethod
    def percentile(self, name: str, share: float) -> Figure: ...

    @abstractmethod
    def change_from(self, base: Self) -> dict[str, Figure]: ...
