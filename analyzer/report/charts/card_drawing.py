"""Draws cards' worths: ranked, and against their costs. A card's colour and shape tell its verdict."""

from collections import Counter
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox

from analyzer.report import figures
from analyzer.report.charts.look import COLOURS, INK, short, tick_labels
from analyzer.report.charts.pictures import Picture
from analyzer.results.figure import Figure

LOOKS = {
    "too strong": (COLOURS[4], "^"),
    "too weak": (COLOURS[0], "v"),
    "fine": (COLOURS[2], "o"),
    "too close to call": ("#777777", "D"),
    "unused": (COLOURS[3], "X"),
    "necessary": (INK, "s"),
    "": (COLOURS[0], "o"),
}
FEW = 16  # with no more cards than this, all are named
MOST_NAMED = 5  # at each end
NAME_SIZE = 7.5
HALO = withStroke(linewidth=2, foreground="white")
OFFSETS = [
    (side, rise) for rise in (0, 9, -9, 18, -18, 27, -27, 36) for side in (6, -6)
]  # points from a mark, the best first
POINTER = {"arrowstyle": "-", "linewidth": 0.5, "color": INK, "shrinkA": 0}

Legend = list[tuple[str, Any]]


def by_verdict(picture: Picture) -> dict[str, list[tuple[int, Figure]]]:
    (row,), verdicts = picture.series.values(), picture.verdicts[0] if picture.verdicts else [""] * len(picture.labels)
    found = {look: [(at, f) for at, f in enumerate(row) if f and verdicts[at] == look] for look in LOOKS}
    return {verdict: cards for verdict, cards in found.items() if cards}


def reach(cards: list[tuple[int, Figure]]) -> list[list[float]]:
    return [[max(f.value - f.low, 0) for _, f in cards], [max(f.high - f.value, 0) for _, f in cards]]


def limits(picture: Picture) -> tuple[float, float, float]:
    """The lowest and the highest that is to be shown, and the span."""
    ends = [
        0,
        *(picture.band or ()),
        *(e for row in picture.series.values() for f in row if f for e in (f.low, f.high)),
    ]
    return min(ends), max(ends), max(ends) - min(ends) or 0.02


def finish(axes: Axes, picture: Picture, legend: Legend, upright: bool) -> Legend:
    values, line, span = (
        (axes.yaxis, axes.axhline, axes.axhspan) if upright else (axes.xaxis, axes.axvline, axes.axvspan)
    )
    values.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    values.set_major_formatter(tick_labels(100 if picture.share else 1, ""))
    values.grid(True)
    line(0, color=INK, linewidth=0.8, zorder=1)
    band = [(picture.band_name, span(*picture.band, color="#dcebdc", zorder=0))] if picture.band else []
    return [*((verdict.capitalize(), handle) for verdict, handle in legend if verdict), *band]


def ranking(axes: Axes, picture: Picture) -> Legend:
    legend: Legend = []
    for verdict, cards in by_verdict(picture).items():
        colour, marker = LOOKS[verdict]
        values, places = [figure.value for _, figure in cards], [place for place, _ in cards]
        legend.append(
            (verdict, axes.errorbar(values, places, xerr=reach(cards), fmt=marker, color=colour, ms=5, lw=1.2))
        )
        for place, figure in cards:
            text = figures.digits(figure.value, 1 if picture.share else 2, picture.share, "+")
            axes.text(1, place, text, transform=axes.get_yaxis_transform(), ha="right", va="center", fontsize=8.5)
    low, high, span = limits(picture)
    axes.set_xlim(low - 0.05 * span, high + 0.2 * span)
    axes.set_yticks(range(len(picture.labels)), [short(label, 22) for label in picture.labels], fontsize=8.5)
    axes.set_ylim(len(picture.labels) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    return finish(axes, picture, legend, upright=False)


def scatter(axes: Axes, picture: Picture) -> Legend:
    legend: Legend = []
    few, across = len(picture.labels) <= FEW, set_apart(picture.places)
    for verdict, cards in by_verdict(picture).items():
        colour, marker = LOOKS[verdict]
        x, y = [across[place] for place, _ in cards], [figure.value for _, figure in cards]
        look: dict[str, Any] = {
            "fmt": marker,
            "color": colour,
            "ms": 5 if few or verdict.endswith(("strong", "weak")) else 2.5,
        }
        legend.append((verdict, axes.errorbar(x, y, yerr=reach(cards) if few else None, lw=0.8, **look)))
    low, high, span = limits(picture)
    wide = max(across) - min(across)
    axes.set(
        ylim=(low - (0.06 if few else 0.2) * span, high + 0.1 * span),
        xlim=(min(across) - 0.08 * wide, max(across) + 0.16 * wide),
    )
    axes.xaxis.set_major_locator(MaxNLocator(9, integer=all(x == int(x) for x in picture.places), steps=[1, 2, 5, 10]))
    axes.set_ylabel(short(picture.other_axis, 40), fontsize=9)
    legend = finish(axes, picture, legend, upright=True)
    name_outliers(axes, picture, across)
    return legend


def set_apart(places: list[float]) -> list[float]:
    """Cards of one cost are fanned out a little, so that none hides another."""
    gap, alike, seen = float(np.diff(sorted(set(places))).min()), Counter(places), Counter[float]()
    found = []
    for place in places:
        spread = min(0.1 * (alike[place] - 1), 0.5) * gap
        found.append(place + spread * ((0.5 + seen[place] * 0.618) % 1 - 0.5))  # the golden ratio spreads any number
        seen[place] += 1
    return found


def name_outliers(axes: Axes, picture: Picture, across: list[float]) -> None:
    """The furthest out pick their places first. A name with no room is left out."""
    groups = by_verdict(picture)
    every = sorted((card for cards in groups.values() for card in cards), key=lambda card: -abs(card[1].value))
    outliers = [*groups.get("too strong", [])[:MOST_NAMED], *groups.get("too weak", [])[-MOST_NAMED:], *every[:3]]
    marks = axes.transData.transform([(across[place], figure.value) for place, figure in every])
    taken = [Bbox.from_bounds(x - 6, y - 8, 12, 16) for x, y in marks]
    for place, figure in every if len(every) <= FEW else [card for card in every if card in outliers]:
        at, name = (across[place], figure.value), short(picture.labels[place], 18)
        for side, rise in OFFSETS:
            text = axes.annotate(name, at, (side, rise), textcoords="offset points", path_effects=[HALO])
            text.set(ha="left" if side > 0 else "right", va="center", fontsize=NAME_SIZE, in_layout=False)
            box = text.get_window_extent()
            if axes.bbox.contains(*box.p0) and axes.bbox.contains(*box.p1) and not box.count_overlaps(taken):
                taken.append(box.padded(6))  # the legend is yet to take its room
                axes.annotate("", at, (side, rise), textcoords="offset points", arrowprops=POINTER, visible=bool(rise))
                break
            text.remove()
