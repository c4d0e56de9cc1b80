"""A roll's odds as lines of text, with a bar for each value."""

from itertools import accumulate

from analyzer.report import figures
from analyzer.results.model import CellResult, ResultsData

FEW_ROWS = 60  # more are cut to those that matter
MOST_ROWS = 200
WIDTHS = [step * 10**power for power in range(10) for step in (1, 2, 5)]  # of a row, in values
NEGLIGIBLE = 5e-5
BAR_WIDTH = 36


def roll_in_lines(cell: CellResult, results: ResultsData, block: str) -> list[str]:
    ((name, shares),) = ((name, shares) for name, shares in cell.distributions.items() if name != "length")
    mean, deviation = figures.full(cell.metrics[name], share=False), figures.deviation(shares)
    if not cell.games:
        mean = f"{round(cell.metrics[name].value, 4) + 0.0:,.4f}".rstrip("0").rstrip(".")
    how = f"Sampled from {cell.games:,} rolls, with seed {results.seed}." if cell.games else "Exact."
    said = [figures.paragraph(cell.answer[1:], cell, results.about).replace("That is", "This is", 1)]
    said.append(f"Mean {mean}, standard deviation {deviation}, from {min(shares):,} to {max(shares):,}. {how}")
    return [*filter(None, said), "", *chart(shares, block)]


def chart(shares: dict[int, float], block: str) -> list[str]:
    values = sorted(shares)
    at_most = dict(zip(values, accumulate(shares[value] for value in values), strict=True))
    at_least = dict(zip(values[::-1], accumulate(shares[value] for value in values[::-1]), strict=True))
    shown = [value for value in values if len(values) <= FEW_ROWS or min(at_most[value], at_least[value]) >= NEGLIGIBLE]
    width = next(w for w in WIDTHS if len(shown) <= MOST_ROWS or (shown[-1] - shown[0]) // w < FEW_ROWS)
    groups: dict[int, list[int]] = {}
    for value in shown:
        groups.setdefault(value // width, []).append(value)
    rows, totals = (
        [("Value", "Exactly", "At least", "At most", "")],
        [sum(shares[v] for v in g) for g in groups.values()],
    )
    for (low, *rest), total in zip(groups.values(), totals, strict=True):
        high, bar = (rest or [low])[-1], block * round(BAR_WIDTH * total / max(totals))
        sure = percent(at_least[low], low == values[0]), percent(at_most[high], high == values[-1])
        rows.append((f"{low}..{high}" if rest else str(low), percent(total, len(values) == 1), *sure, bar))
    first = max(len(row[0]) for row in rows)
    lines = [f"{value:>{first}} {one:>9} {least:>9} {most:>9}  {bar}".rstrip() for value, one, least, most, bar in rows]
    if len(shown) < len(values):
        lines.append(
            f"Values beyond these come up less than {NEGLIGIBLE:.3%} of the time on each side; --json has all."
        )
    return lines


def percent(share: float, certain: bool) -> str:
    if certain:
        return "100%"
    return "<0.01%" if share < NEGLIGIBLE else ">99.99%" if share > 1 - NEGLIGIBLE else f"{share:.2%}"
