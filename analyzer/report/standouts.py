"""Names the extremes of a family of figures."""

from collections.abc import Iterable

from analyzer.kit import Standouts
from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.results.figure import ROUNDING
from analyzer.results.model import About, CellResult

MOST_NAMED = 8  # on each side


def standouts_told(family: Standouts, cell: CellResult, about: About) -> str:
    names = {label: name for label, name in family.measures.items() if name in cell.metrics}
    if not names:
        return ""
    info, opening = about.measures[next(iter(names.values()))], family.sentence_about.rstrip(".: ")
    level = figures.bound(family.level, info.share)
    level = level.replace("%", " points" * bool(family.level)) if info.signed else level
    found = {label: cell.metrics[name] for label, name in names.items()}
    order = sorted(found, key=lambda label: -found[label].value)

    def side(labels: list[str], way: str) -> str:
        named = [f"{label} at {figures.told(found[label], about.measures[names[label]])}" for label in labels]
        named[MOST_NAMED:] = [f"{len(named) - MOST_NAMED} more"] * (len(named) > MOST_NAMED)
        return f"Clearly {way}: {listing(named, 'and')}." if named else f"None is clearly {way}."

    above = [label for label in order if found[label].low > family.level + ROUNDING]
    below = [label for label in reversed(order) if found[label].high < family.level - ROUNDING]
    if not (above or below):
        return f"{opening}: none is clearly above or below {level}."
    return f"{opening}. {side(above, f'above {level}')} {side(below, 'below')}"


def widening_told(names: Iterable[str], cell: CellResult, about: About) -> str:
    among = max((about.measures[name].among for name in names if name in cell.metrics), default=1)
    if among == 1 or not cell.games:
        return ""
    return f"With many figures to look at, the intervals are widened to hold for {among:,} at once."
