"""What is in the game's box. Each module reads the data file of its name."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from analyzer.kit.hints import Constants


def rows_beside(module: str) -> list[dict[str, str]]:
    return list(csv.DictReader(Path(module).with_suffix(".csv").read_text(encoding="utf-8").splitlines()))


def column(values: Iterable[Any]) -> Any:
    """A table that compiled rules can index."""
    numbers = np.array(list(values))
    return numbers.astype(np.float64 if numbers.dtype.kind == "f" else np.int64).view(Constants)


def bits_of(numbers: Iterable[int]) -> int:
    return sum({1 << number for number in numbers})


def parts(cell: str) -> list[str]:
    return [part.strip() for part in cell.split(";") if part.strip()]
