"""What the base and the variants are called in sentences and in charts."""

import re
from collections import Counter

from analyzer.results.model import CellResult, ResultsData

LONGEST_NAME = 60
WHOLE_IN_CHARTS = 30  # a longer name may be cut short
# What the charts' font has: Latin, Greek, Cyrillic, punctuation, arrows and signs.
DRAWABLE = re.compile(r"[\u0020-\u0513\u1e00-\u1ef9\u2010-\u2044\u20ac\u2122\u2190-\u22ff]*")


def called(cell: CellResult) -> str:
    if cell.change is None:
        return "the base"
    return f"“{cell.name if len(cell.name) <= LONGEST_NAME else cell.name[:LONGEST_NAME] + '…'}”"


def chart_names(results: ResultsData) -> dict[str, str]:
    """A variant goes by its number where a chart could not draw its name, or would cut it to another's."""
    names = [cell.name for cell in results.results]
    starts = Counter(name[:WHOLE_IN_CHARTS] for name in names)
    labels = {}
    for number, name in enumerate(names):
        distinct = len(name) <= WHOLE_IN_CHARTS or starts[name[:WHOLE_IN_CHARTS]] == 1
        numbered = f"variant {number}"
        while numbered in names:
            numbered += "*"
        labels[name] = name if distinct and DRAWABLE.fullmatch(name) else numbered
    return labels


def drawable(labels: list[str]) -> list[str]:
    """Settings' values for a chart. One that its font lacks goes by its number."""
    return [label if DRAWABLE.fullmatch(label) else f"value {number}" for number, label in enumerate(labels, 1)]
