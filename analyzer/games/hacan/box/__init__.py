"""What is in the game's box. Each module reads the data file of its name."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np


def rows_beside(module: str) -> list[dict[str, str]]:
    return list(csv.DictReader(Path(module).with_suffix(".csv").read_text(encoding="utf-8").splitlines()))


def column(values: Iterable[Any]) -> Any:
    """An array, which compiled rules can index."""
    return np.array(list(values))


def bits_of(numbers: Iterable[int]) -> int:
    return sum({1 << number for number in numbers})


def parts(cell: str) -> list[str]:
    return [part.strip() for part in cell.split(";") if part.strip()]
