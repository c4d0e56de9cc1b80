"""Draws a picture as a PNG, narrow enough to be read on a phone."""

import io
import math
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator

from analyzer.report import figures
from analyzer.report.charts.card_drawing import ranking, scatter
from analyzer.report.charts.look import COLOURS, DASHES, HATCHES, INK, MARKERS, short, tick_labels, widened
from analyzer.report.charts.pictures import Picture
from analyzer.report.charts.stand_ins import legible
from analyzer.report.charts.study_drawing import curve, heat, tornado
from analyzer.report.fonts import quiet_fonts
from analyzer.results.model import Figure

WIDTH = 4.8  # inches
DPI = 200
ROW_HEIGHTS = {"bars": 0.2, "dots": 0.28, "tornado": 0.12}  # inches a series, in the charts that have rows
NOTE_HEIGHT = 0.4
MANY_ROWS = 24  # with more, they are set closer, and the scale is shown at the top too
LETTERS_ACROSS = 46  # that fit along the bottom
STYLE: dict[Any, Any] = {
    "font.size": 10,
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e4e4e4",
    "hatch.linewidth": 0.6,
    "legend.frameon": False,
    "legend.fontsize": 9,
}


def draw(picture: Picture) -> bytes:
    picture, families, note = legible(picture.as_drawn())
    with matplotlib.style.context(["default", STYLE, {"font.family": families}]), quiet_fonts():
        canvas = Canvas(figsize=(WIDTH, height_of(picture) + NOTE_HEIGHT * bool(note)), dpi=DPI, layout="constrained")
        axes = canvas.add_subplot()
        legend = {"heat": heat, "ranking": ranking, "scatter": scatter}.get(picture.kind, plot)(axes, picture)
        if legend:
            names, handles = zip(*legend, strict=True)
            columns = legend_columns(picture)
            canvas.legend(handles, [short(name, 44) for name in names], loc="outside lower center", ncols=columns)
        axes.set_xlabel(short(picture.axis, 50, 2), fontsize=9)
        canvas.suptitle(short(picture.title, 44, 2), x=0.02, ha="left", fontweight="bold", fontsize=11)
        if note:
            axes.set_title(note, loc="right", fontsize=8, style="italic")
        png = io.BytesIO()
        canvas.savefig(png, format="png", metadata={"Software": None})
    return png.getvalue()


def height_of(picture: Picture) -> float:
    if picture.kind == "heat":
        return min(max(0.3 * len(picture.series) + 1.6, 2.6), 5.2)
    if picture.kind in ("ranking", "scatter"):
        return 4.4 if picture.kind == "scatter" else 0.19 * len(picture.labels) + 1.7
    rows = len(picture.labels) * (len(picture.series) * ROW_HEIGHTS.get(picture.kind, 0) + 0.14)
    rows = len(picture.labels) * (0.15 * len(picture.series) + 0.04) if is_long(picture) else rows
    entries = len(picture.series) * (len(picture.series) > 1) + len(picture.marks) + bool(picture.band)
    legend = 0.22 * math.ceil(entries / legend_columns(picture))
    return (max(rows, 0.7) + 1.0 if picture.kind in ROW_HEIGHTS else 2.9) + legend


def is_long(picture: Picture) -> bool:
    return picture.kind == "bars" and len(picture.labels) > MANY_ROWS


def legend_columns(picture: Picture) -> int:
    return 2 if len(picture.series) == 1 or all(len(widened(name)) <= 24 for name in picture.series) else 1


def plot(axes: Axes, picture: Picture) -> list[tuple[str, Any]]:
    """Returns the legend's entries."""
    kinds = {"bars": bars, "dots": dots, "lines": lines, "histogram": histogram, "curve": curve, "tornado": tornado}
    series = list(zip(picture.series, kinds[picture.kind](axes, picture), strict=True))
    legend, in_rows = series if len(series) > 1 else [], picture.kind in ROW_HEIGHTS
    for label, value in picture.marks.items():
        legend.append((label, axes.axvline(value, color=INK, linewidth=1, linestyle="--", zorder=1)))
    if picture.band:
        span, limits = (axes.axvspan, axes.get_xlim()) if in_rows else (axes.axhspan, axes.get_ylim())
        legend.append((picture.band_name, span(*np.clip(picture.band, *limits), color="#dcebdc", zorder=0)))
    if in_rows:
        axes.set_yticks(range(len(picture.labels)), [short(label, 20, 2) for label in picture.labels])
        axes.set_ylim(len(picture.labels) - 0.5, -0.5)
        axes.tick_params(axis="y", length=0)
    if is_long(picture):
        axes.set_yticklabels([short(label, 28) for label in picture.labels], fontsize=8.5)
        axes.tick_params(axis="x", labeltop=True, labelsize=9)
    values = axes.xaxis if in_rows else axes.yaxis
    scale, unit = (100, "" if picture.is_change else "%") if picture.share else (1, "")
    values.set_major_locator(MaxNLocator(7 if is_long(picture) else 5, steps=[1, 2, 5, 10]))
    values.set_major_formatter(tick_labels(scale, unit))
    values.grid(True)
    if picture.share and in_rows and not picture.is_change:  # the room for the figures may reach past 100%
        low, high = axes.get_xlim()
        axes.set_xticks([tick for tick in axes.get_xticks() if max(low, 0) <= tick <= min(high, 1 + 1e-9)])
    return legend


def placed(picture: Picture, which: int) -> tuple[list[float], list[Figure], list[list[float]]]:
    """One series' figures, their heights on the chart, and how far their intervals reach."""
    row = list(picture.series.values())[which]
    shift = (which + 0.5) / len(picture.series) * 0.8 - 0.4
    shown = [figure for figure in row if figure]
    reach = [[max(f.value - f.low, 0) for f in shown], [max(f.high - f.value, 0) for f in shown]]
    return [place + shift for place, figure in enumerate(row) if figure], shown, reach


def caption(axes: Axes, picture: Picture, figure: Figure, at: tuple[float, float], **placing: Any) -> None:
    places = figures.decimals(figure, picture.share)
    if picture.kind == "bars" and picture.share and 0.005 <= figure.value <= 0.995:
        places = min(places, 1)
    text = figures.digits(figure.value, places, picture.share, "+" * picture.is_change)
    text += "%" * (picture.share and not picture.is_change)
    paper = {"facecolor": "white", "edgecolor": "none", "pad": 0.8}
    axes.annotate(text, at, textcoords="offset points", fontsize=8.5, bbox=paper, **placing).set_in_layout(False)


def bars(axes: Axes, picture: Picture) -> list[Any]:
    handles = []
    for which in range(len(picture.series)):
        places, shown, reach = placed(picture, which)
        values, thickness = [figure.value for figure in shown], 0.8 / len(picture.series)
        look = {"color": COLOURS[which % 5], "hatch": HATCHES[which % 5], "edgecolor": "white"}
        handles.append(axes.barh(places, values, thickness, **look))  # type: ignore[arg-type]
        if any(reach[1]):
            axes.errorbar(values, places, xerr=reach, fmt="none", ecolor=INK, elinewidth=1, capsize=2)
        for place, figure in zip(places, shown, strict=True):
            # A figure steps over a line to compare with, rather than sit on it.
            beyond = max([figure.high, 0, *(mark for mark in picture.marks.values() if figure.high > 0.75 * mark)])
            caption(axes, picture, figure, (beyond, place), xytext=(4, 0), va="center")
    low, high = axes.get_xlim()
    low, high = min(low, 0) if picture.is_change or not picture.share else 0, max(high, 0)
    axes.set_xlim(low, high + (0.28 if is_long(picture) else 0.2) * (high - low))  # room for the figures
    if low < 0:
        axes.axvline(0, color=INK, linewidth=1)
    return handles


def dots(axes: Axes, picture: Picture) -> list[Any]:
    handles, margin = [], axes.get_yaxis_transform()  # the figures stand in a column, clear of every line
    for which in range(len(picture.series)):
        places, shown, reach = placed(picture, which)
        values, marker = [figure.value for figure in shown], MARKERS[which % 5]
        handles.append(axes.errorbar(values, places, xerr=reach, fmt=marker, color=COLOURS[which % 5], ms=5, capsize=4))
        for place, figure in zip(places, shown, strict=True):
            caption(axes, picture, figure, (1, place), xycoords=margin, xytext=(0, 0), ha="right", va="center")
    every = [end for row in picture.series.values() for f in row if f for end in (f.low, f.high)]
    every += [*picture.marks.values(), *filter(math.isfinite, picture.band or ())]
    span = max(every) - min(every) or 0.02
    axes.set_xlim(min(every) - 0.08 * span, max(every) + 0.32 * span)
    return handles


def lines(axes: Axes, picture: Picture) -> list[Any]:
    handles = []
    for which, row in enumerate(picture.series.values()):
        ends = np.array([(f.value, f.low, f.high) if f else (np.nan,) * 3 for f in row])
        colour, marker = COLOURS[which % 5], MARKERS[which % 5] if len(row) <= 25 else ""
        handles += axes.plot(ends[:, 0], color=colour, marker=marker, ms=4, linestyle=DASHES[which % 5])
        axes.fill_between(range(len(row)), ends[:, 1], ends[:, 2], color=colour, alpha=0.2, linewidth=0)
    most = max(LETTERS_ACROSS // (max(map(len, map(widened, picture.labels)), default=0) + 2), 1)
    step = next(w * 10**p for p in range(9) for w in (1, 2, 5) if len(picture.labels) <= most * w * 10**p)
    ticks = range(step - 1 if picture.labels[:2] == ["1", "2"] else 0, len(picture.labels), step)  # on round numbers
    axes.set_xticks(ticks, [picture.labels[tick] for tick in ticks])
    axes.set_ylim(bottom=min(axes.dataLim.y0, 0))
    return handles


def histogram(axes: Axes, picture: Picture) -> list[Any]:
    handles, edges = [], np.array(picture.edges) - 0.5
    for which, row in enumerate(picture.series.values()):
        shares, colour = [figure.value if figure else 0.0 for figure in row], COLOURS[which % 5]
        if which == 0:
            axes.stairs(shares, edges, fill=True, color=colour, alpha=0.25)
        handles.append(axes.stairs(shares, edges, color=colour, linestyle=DASHES[which % 5], linewidth=1.5))
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    axes.set_ylabel("Share", fontsize=9)
    return handles
