"""The unit of every result."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """An estimate with its 95% interval."""

    value: float
    low: float
    high: float
