"""A claim's table, and its place in the page."""

import math
import re
from dataclasses import dataclass

from findings.claims import Claim, Column, Range, Trial
from findings.playing import Runs

MOST_COLUMNS = 5  # a wider table is turned on its side


@dataclass(frozen=True)
class Unit:
    share: bool
    change: bool

    @property
    def scale(self) -> int:
        return 100 if self.share else 1

    @property
    def mark(self) -> str:
        return "" if not self.share else " points" if self.change else "%"

    def number(self, value: float, form: str = "g") -> str:
        return f"{value * self.scale:{'+' if self.change and value else ''}{form}}"

    def figure(self, value: float, low: float, high: float) -> str:
        if low == high:
            return self.number(value, ".2f") + self.mark
        form = ".2f" if (high - low) * self.scale < 0.2 else ".1f"
        return f"{self.number(value, form)}{self.mark} ({self.number(low, form)} to {self.number(high, form)})"

    def test(self, test: Range) -> str:
        if math.isinf(test.high):
            return f"above {self.number(test.low)}{self.mark}"
        if math.isinf(test.low):
            return f"below {self.number(test.high)}{self.mark}"
        return f"between {self.number(test.low)} and {self.number(test.high)}{self.mark}"


def unit_of(claim: Claim, column: Column, runs: Runs) -> Unit:
    measure = runs.results(claim, claim.trials[0]).about.measures[column.measure]
    return Unit(measure.share or measure.signed, column.change or measure.signed)


def heading(claim: Claim, column: Column, runs: Runs) -> str:
    return f"{column.title}: {unit_of(claim, column, runs).test(column.test)}?" if column.test else column.title


def row(claim: Claim, trial: Trial, runs: Runs) -> list[str]:
    figures, verdicts = [], []
    for column in claim.columns:
        figure = runs.figure(claim, trial, column)
        text = unit_of(claim, column, runs).figure(*figure) if figure else "no figure"
        if column.test:
            verdicts.append(column.test.holds(*figure[1:]) if figure else None)
            text = f"**{text}**" if verdicts[-1] is False else text
        figures.append(text)
    games = runs.results(claim, trial).results[0].games
    verdict = "**no**" if False in verdicts else "too close to call" if None in verdicts else "yes"
    return [trial.title, *figures, f"{games:,}" if games else "exact", verdict]


def table(claim: Claim, runs: Runs) -> str:
    rows = [[f"`{claim.scenario}`", *(heading(claim, column, runs) for column in claim.columns), "Games", "Holds"]]
    rows += [row(claim, trial, runs) for trial in claim.trials]
    if not any(column.test for column in claim.columns):
        rows = [cells[:-1] for cells in rows]
    if len(claim.columns) > MOST_COLUMNS:
        rows = [list(cells) for cells in zip(*rows, strict=True)]
    lines = [f"| {' | '.join(cells)} |" for cells in rows]
    return "\n".join([lines[0], "|" + "---|" * len(rows[0]), *lines[1:]])


def markers(claim: Claim) -> re.Pattern[str]:
    name = re.escape(claim.name)
    return re.compile(rf"(<!-- {name} -->\n).*?(<!-- /{name} -->)", re.DOTALL)


def with_table(page: str, claim: Claim, text: str) -> str:
    return markers(claim).sub(lambda found: f"{found[1]}\n{text}\n\n{found[2]}", page)
