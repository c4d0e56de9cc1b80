"""What each chart shows, with its figures looked up. `drawing` puts it on paper."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Literal

from analyzer.kit import Chart
from analyzer.report import figures
from analyzer.report.finding import lowered
from analyzer.report.naming import chart_names
from analyzer.report.tables import Table
from analyzer.report.verdicts import title_of
from analyzer.results.changes import Contrast
from analyzer.results.model import CellResult, Figure, ResultsData, percentile

MOST_CELLS = 5  # in one chart, so that each keeps a look of its own
MOST_ROWS = 40
MOST_BINS = 50


@dataclass(frozen=True)
class Picture:
    name: str
    title: str
    kind: Literal["bars", "dots", "lines", "histogram", "curve", "heat", "tornado", "ranking", "scatter"]
    labels: list[str]
    series: dict[str, list[Figure | None]]
    share: bool
    axis: str = ""
    is_change: bool = False
    marks: dict[str, float] = field(default_factory=dict)  # lines to compare with
    band: tuple[float, float] | None = None
    edges: list[int] = field(default_factory=list)  # a histogram's bins run from each up to the next
    band_name: str = "Counts as fair"
    places: list[float] = field(default_factory=list)  # of a curve's labels, or a scatter's
    other_axis: str = ""  # a heat map has a column for each label, and a row for each series
    verdicts: list[list[str]] = field(default_factory=list)  # on a heat map's cells or on cards, series by series
    ends: int = 0  # of many ranked bars, only so many from each end are drawn

    def as_drawn(self) -> "Picture":
        hidden = len(self.labels) - 2 * self.ends
        if not self.ends or hidden < self.ends // 2:
            return self
        labels = [*self.labels[: self.ends], f"({hidden:,} more)", *self.labels[-self.ends :]]
        series = {name: [*row[: self.ends], None, *row[-self.ends :]] for name, row in self.series.items()}
        verdicts = [[*row[: self.ends], "", *row[-self.ends :]] for row in self.verdicts]
        return replace(self, labels=labels, series=series, verdicts=verdicts)

    def table(self) -> Table:
        """The same figures as text, for those who cannot see the chart or want the digits."""
        told = figures.moved if self.is_change else figures.full
        rows = [
            [label, *(told(figure, self.share) if figure else "" for figure in row)]
            for label, *row in zip(self.labels, *self.series.values(), strict=True)
        ]
        if self.kind in ("ranking", "scatter"):
            more = {self.axis: [f"{place:,}" for place in self.places], "Verdict": next(iter(self.verdicts), [])}
            more = {heading: column for heading, column in more.items() if column}
            rows = [[*row, *others] for row, *others in zip(rows, *more.values(), strict=True)]
            return Table(self.title, ["Card", *self.series, *more], rows)
        columns = [f"{self.other_axis}: {name}" if self.other_axis else name for name in self.series]
        return Table(self.title, ["" if self.kind in ("bars", "dots", "tornado") else self.axis, *columns], rows)


def file_name(words: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", words.lower()).strip("-")[:60] or "chart"


def picture_of(chart: Chart, cell: CellResult, results: ResultsData) -> Picture | None:
    """None if the chart has no figure to show."""
    names = [name for names in chart.series.values() for name in names]
    # Figures for each seat compare only at one size of table, and so does a chart that the base lacks.
    any_size = cell is results.results[0] and not any(name.startswith("seat") for name in names)
    cells, shown = [other for other in results.results if any_size or other.seats == cell.seats], chart_names(results)
    cells = [other for other in cells if any(name in other.metrics for name in names)][:MOST_CELLS]
    if not cells:
        return None
    if chart.kind == "histogram" or chart.kind == "at least":
        spread = {shown[c.name]: c.distributions[names[0]] for c in cells if names[0] in c.distributions}
        return histogram(chart, spread)
    title = chart.title
    if len(chart.series) == 1 and len(cells) > 1:
        series = {shown[other.name]: [other.metrics.get(name) for name in names] for other in cells}
    else:
        series = {legend: [cell.metrics.get(name) for name in row] for legend, row in chart.series.items()}
        title += f" ({shown[cell.name]})" if len(results.results) > 1 else ""
    infos = [results.about.measures[name] for name in names if name in results.about.measures]
    share, signed = all(info.share for info in infos), all(info.signed for info in infos)
    axis = chart.axis or "Percentage points" * signed
    picture = Picture(file_name(chart.name), title, chart.kind, list(chart.labels), series, share, axis, signed)
    return arranged(replace(picture, ends=chart.ends), chart.ranked) if chart.kind == "bars" else trimmed(picture)


def trimmed(lines: Picture) -> Picture:
    """Without the labels after the last figure."""
    end = max((place for row in lines.series.values() for place, figure in enumerate(row, 1) if figure), default=None)
    return replace(lines, labels=lines.labels[:end], series={name: row[:end] for name, row in lines.series.items()})


def arranged(bars: Picture, ranked: bool) -> Picture | None:
    """Without the rows that have no figure. Those that lack the first series' rank last."""
    rows = [(label, row) for label, *row in zip(bars.labels, *bars.series.values(), strict=False) if any(row)]
    if bars.ends and len(bars.series) > 1:  # a long list is spared the rows that are 0 throughout
        rows = [(label, row) for label, row in rows if any(figure and figure.value for figure in row)]
    if ranked:
        rows.sort(key=lambda pair: -pair[1][0].value if pair[1][0] else math.inf)
    series = {legend: [row[which] for _, row in rows] for which, legend in enumerate(bars.series)}
    return replace(bars, labels=[label for label, _ in rows], series=series) if rows else None


def histogram(chart: Chart, distributions: dict[str, dict[int, float]]) -> Picture | None:
    """Values are pooled into bins of one width. A long, thin tail is cut off, and the axis says so."""
    if not distributions:
        return None
    low = min(min(shares) for shares in distributions.values())
    high = max(percentile(shares, 0.999) for shares in distributions.values())
    beyond = any(max(shares) > high for shares in distributions.values())
    width = next(w * 10**p for p in range(20) for w in (1, 2, 4, 5) if (high - low) // (w * 10**p) < MOST_BINS)
    first = low if width == 1 else (low - 1) // width * width + 1 if low else 0
    edges = list(range(first, high + width + 1, width))
    series: dict[str, list[Figure | None]] = {}
    for name, shares in distributions.items():
        bins = [0.0] * (len(edges) - 1)
        for value, share in shares.items():
            if value < edges[-1]:
                bins[(value - first) // width] += share
        if chart.kind == "at least":
            bins = [max(1 - below, 0.0) for below in accumulate(bins[:-1], initial=0.0)]
        series[name] = [Figure(share, share, share) for share in bins]
    labels = [
        str(edge) if width == 1 or chart.kind == "at least" else f"{edge} to {edge + width - 1}" for edge in edges[:-1]
    ]
    remarks = [f"in steps of {width}"] * (width > 1) + ["the last 0.1% left out"] * beyond
    axis = f"{chart.axis} ({'; '.join(remarks)})" if remarks else chart.axis
    return Picture(file_name(chart.name), chart.title, "histogram", labels, series, True, axis, edges=edges)


def seat_pictures(results: ResultsData) -> list[Picture]:
    """For each size of table, the seats' scores and how the games came out."""
    pictures, names = [], chart_names(results)
    sizes = list(dict.fromkeys(cell.seats for cell in results.results if cell.has_winners))
    for seats in sizes:
        cells = [cell for cell in results.results if cell.seats == seats and cell.has_winners][:MOST_CELLS]
        numbers, first = range(1, seats + 1), cells[0]
        outcomes = {f"Seat {n} wins": f"seat{n}_wins" for n in numbers}
        outcomes |= {"Nobody wins": "nobody_wins", "Unfinished": "unfinished"}
        won = sum(first.metrics[f"seat{n}_wins"].value for n in numbers)
        shown = Picture(
            "outcomes",
            "How games come out",
            "bars",
            list(outcomes),
            {names[cell.name]: [cell.metrics[name] for name in outcomes.values()] for cell in cells},
            True,
            "Share of games",
            marks={"Even share of the wins": won / seats} if len(cells) == 1 and seats > 1 and won else {},
        )
        scores = []
        if first.fairness:
            series: dict[str, list[Figure | None]] = {names[c.name]: [g.figure for g in c.fairness] for c in cells}
            band = (first.fairness[0].low or 0.0, first.fairness[0].high or 1.0) if first.played_alike else None
            labels, fair = [f"Seat {n}" for n in numbers], {"Even share": 1 / seats}
            scores = [Picture("seats", "Each seat's score", "dots", labels, series, True, "Score", False, fair, band)]
        for picture in (*scores, shown):
            name, title = f"{picture.name}-{seats}", f"{picture.title}, {seats} players"
            pictures.append(replace(picture, name=name, title=title) if len(sizes) > 1 else picture)
    return pictures


def change_pictures(results: ResultsData, variants: Sequence[CellResult] = ()) -> list[Picture]:
    """A forest plot for each measure that is judged, with the intervals on which the verdicts rest."""
    names, pictures = chart_names(results), []
    by_title: dict[str, dict[str, Contrast]] = {}
    for variant in (variants or results.results[1:])[:MOST_ROWS]:
        for contrast in variant.contrasts or ():
            by_title.setdefault(title_of(contrast, results), {})[names[variant.name]] = contrast
    for place, (title, contrasts) in enumerate(by_title.items()):
        if place and not any(contrast.change.value for contrast in contrasts.values()):
            continue
        first = next(iter(contrasts.values()))
        share = results.about.measures[first.measure].share
        picture = Picture(
            file_name(f"change {first.measure} {first.percentile or ''}"),
            f"Change in: {lowered(title)}",
            "dots",
            list(contrasts),
            {"Change": [contrast.change for contrast in contrasts.values()]},
            share,
            "Percentage points from the base" if share else "Change from the base",
            is_change=True,
            marks={"No change": 0.0},
            band=(-first.matters, first.matters),
            band_name="Too small to matter",
        )
        pictures.append(picture)
    return pictures
