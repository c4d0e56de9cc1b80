"""Draws the charts of the studies that vary settings: curves, heat maps and tornadoes."""

import math
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap, Normalize
from matplotlib.patches import Patch, Rectangle
from matplotlib.ticker import MaxNLocator

from analyzer.report import figures
from analyzer.report.charts.look import COLOURS, DASHES, HATCHES, INK, MARKERS, short, tick_labels
from analyzer.report.charts.pictures import Picture

MOST_TICKS = 8
MOST_LABELLED = 9, 16  # columns and rows of a heat map whose cells have room for their figures
OUTLINES = {"met": ("-", "Is {}"), "too close to call": (":", "May be {}")}


def curve(axes: Axes, picture: Picture) -> list[Any]:
    handles, order = [], np.argsort(picture.places)
    places = np.array(picture.places)[order]
    for which, row in enumerate(picture.series.values()):
        ends = np.array([(f.value, f.low, f.high) if f else (np.nan,) * 3 for f in row])[order]
        colour, marker = COLOURS[which], MARKERS[which] if len(row) <= 30 else ""
        handles += axes.plot(places, ends[:, 0], color=colour, marker=marker, ms=4, linestyle=DASHES[which])
        axes.fill_between(places, ends[:, 1], ends[:, 2], color=colour, alpha=0.25, linewidth=0)
    gaps = np.diff(places)
    if len(places) <= MOST_TICKS and (gaps >= (places[-1] - places[0]) / 12).all():
        axes.set_xticks(places, [picture.labels[place] for place in order])
    else:
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=bool((places % 1 == 0).all()), steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(tick_labels(*((100, "%") if "%" in picture.labels[0] else (1, ""))))
    every = [end for row in picture.series.values() for f in row if f for end in (f.low, f.high)]
    every += [end for end in picture.band or () if math.isfinite(end)]
    margin = 0.08 * (max(every) - min(every) or abs(every[0]) or 0.1)
    axes.set_ylim(min(every) - margin, max(every) + margin)
    return handles


def tornado(axes: Axes, picture: Picture) -> list[Any]:
    handles = []
    for which, row in enumerate(picture.series.values()):
        shown = [(place + 0.36 * (which - 0.5), figure) for place, figure in enumerate(row) if figure]
        places, values = [place for place, _ in shown], [figure.value for _, figure in shown]
        look: dict[str, Any] = {"facecolor": COLOURS[which], "hatch": HATCHES[which], "edgecolor": "white"}
        axes.barh(places, values, 0.36, **look)
        handles.append(Patch(**look))
        reach = [[max(f.value - f.low, 0) for _, f in shown], [max(f.high - f.value, 0) for _, f in shown]]
        if any(reach[1]):
            axes.errorbar(values, places, xerr=reach, fmt="none", ecolor=INK, elinewidth=0.8, capsize=1.5)
    widest = max(abs(end) for row in picture.series.values() for f in row if f for end in (f.low, f.high))
    axes.set_xlim(-1.08 * widest, 1.08 * widest)
    axes.axvline(0, color=INK, linewidth=1)
    return handles


def heat(axes: Axes, picture: Picture) -> list[tuple[str, Any]]:
    """Returns the legend's entries."""
    values = np.array([[f.value if f else np.nan for f in row] for row in picture.series.values()])
    low, high = float(np.nanmin(values)), float(np.nanmax(values))
    colours = colormaps["Blues"](np.linspace(0.03, 0.62, 9))  # pale enough for dark figures and outlines
    if picture.band and all(map(math.isfinite, picture.band)):  # white in the middle of the target
        middle = sum(picture.band) / 2
        reach = max(high - middle, middle - low) or 1
        low, high, colours = middle - reach, middle + reach, np.array(["#4a9fd4", "#ffffff", "#f0a030"])
    shades, scale = LinearSegmentedColormap.from_list("", list(colours)), Normalize(low, high)
    rows, columns = values.shape
    gap = Rectangle((-0.5, -0.5), columns, rows, facecolor="#eee", hatch="xxx", edgecolor="#aaa", lw=0, zorder=-1)
    axes.add_patch(gap)  # shows through where a cell has no figure
    image = axes.imshow(values, shades, scale, aspect="auto", origin="lower", interpolation="nearest")
    if columns <= MOST_LABELLED[0] and rows <= MOST_LABELLED[1]:
        label_cells(axes, picture)
    key = axes.figure.colorbar(
        image, ax=axes, format=tick_labels(*((100, "%") if picture.share else (1, ""))), pad=0.02
    )
    key.ax.tick_params(labelsize=8)
    across, down = range(0, columns, math.ceil(columns / 9)), range(0, rows, math.ceil(rows / 16))
    slant: dict[str, Any] = (
        {"rotation": 35, "ha": "right"} if sum(len(picture.labels[x]) + 2 for x in across) > 50 else {}
    )
    axes.set_xticks(across, [short(picture.labels[x], 22, 2) for x in across], fontsize=9, **slant)
    axes.set_yticks(down, [short(list(picture.series)[y], 18, 2) for y in down], fontsize=9)
    axes.set_ylabel(short(picture.other_axis, 30), fontsize=9)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    legend: list[tuple[str, Any]] = [("Unplayable, or no figure", gap)] if np.isnan(values).any() else []
    for verdict, (dashes, name) in OUTLINES.items():
        if edges := outline(np.array(picture.verdicts) == verdict):
            lines = LineCollection(edges, colors=INK, linewidths=1.8, linestyles=dashes, clip_on=False)
            words = name.format("on target" if picture.band_name == "Target" else "fair")
            legend.append((words, axes.add_collection(lines, autolim=False)))
    return legend


def label_cells(axes: Axes, picture: Picture) -> None:
    known = [figure for row in picture.series.values() for figure in row if figure]
    largest = max(abs(figure.value) for figure in known) * (100 if picture.share else 1)
    room = sum(largest < size for size in (100, 10, 0.1))
    places = min(max(figures.decimals(figure, picture.share) for figure in known), room)
    for y, row in enumerate(picture.series.values()):
        for x, figure in enumerate(row):
            if figure:
                text = figures.digits(figure.value, places, picture.share) + "%" * picture.share
                axes.text(x, y, text, ha="center", va="center", fontsize=8.5 if len(row) <= 6 else 7, color=INK)


def outline(inside: Any) -> list[list[tuple[float, float]]]:
    """The edges between the cells that are inside and those that are not."""
    padded, edges = np.pad(inside, 1), []
    for y, x in np.argwhere(padded[1:-1, 1:] != padded[1:-1, :-1]):
        edges.append([(x - 0.5, y - 0.5), (x - 0.5, y + 0.5)])
    for y, x in np.argwhere(padded[1:, 1:-1] != padded[:-1, 1:-1]):
        edges.append([(x - 0.5, y - 0.5), (x + 0.5, y - 0.5)])
    return edges
