"""What a sweep shows: in words, as curves or a heat map, and as a table."""

import math

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.answer import bots, cut_short
from analyzer.report.charts.sweep_pictures import Subject, figure_of, subjects_of, sweep_pictures, swept_cells
from analyzer.report.fairness import stalls
from analyzer.report.finding import Finding
from analyzer.report.page import Page, Part, run_page, study_page
from analyzer.report.tables import Table
from analyzer.results.changes import Axis, Sweep, Unplayable
from analyzer.results.figure import ROUNDING
from analyzer.results.model import CellResult, ResultsData

MOST_NAMED = 8
MOST_TOLD = 3  # measures
MOST_ROWS = 120


def sweep_page(results: ResultsData) -> Page:
    sweep = results.sweep or Sweep([], [])
    found = [*cut_short(results), *sweep_findings(results, sweep), *bots(results)]
    title = f"{results.name}: a sweep of {listing((axis.setting for axis in sweep.axes), 'and')}"
    title = title if results.name == results.about.title else results.name
    page = study_page(results.without_sweep(), title, found, sweep_parts(results, sweep))
    page.assumptions["The sweep"] = manner(results)
    return page


def run_page_with_sweep(results: ResultsData) -> Page:
    page = run_page(results.without_sweep())
    if sweep := results.sweep:
        after = len(cut_short(results))
        page.findings[after:after] = sweep_findings(results, sweep)
        page.parts[:0] = sweep_parts(results, sweep)
        page.assumptions["The sweep"] = manner(results)
    return page


def manner(results: ResultsData) -> list[str]:
    luck = "Each combination is judged on its own 95% interval, so the best of many may owe something to luck."
    advice = "`analyzer tune` confirms its choice on fresh dice."
    return ["Each combination is the base with those values.", *[f"{luck} {advice}"] * (results.method == "sample")]


def sweep_findings(results: ResultsData, sweep: Sweep) -> list[Finding]:
    cells = swept_cells(results)
    found = [meeting(cells, sweep), *failures(cells, sweep, results)] if any(cell.targets for cell in cells) else []
    told = [(subject, extremes(subject, cells, results)) for subject in subjects_of(results)]
    told = [pair for place, pair in enumerate(told) if place == 0 or pair[1].tone == "plain"]
    found += [Finding(finding.lead, finding.text) for _, finding in told[:MOST_TOLD]]
    if more := [f"“{figures.measure_title(*subject, results.about)}”" for subject, _ in told[MOST_TOLD:]]:
        found.append(Finding("Other figures move too.", f"See the charts of {listing(more, 'and')}."))
    if stalled := [cell for cell in cells if stalls(cell)]:
        text = "An unfinished game is split evenly, so a score there looks fairer than the wins are."
        text = text if any(cell.fairness for cell in stalled) else "The figures count those games as they stood."
        found.append(Finding(f"Many games never finish with {named(stalled, sweep)}.", text, "unsure"))
    if hollow := [cell for cell in cells if cell.winnerless and not stalls(cell)]:
        text = "So those values are not recommended, whatever their other figures are."
        found.append(Finding(f"Nobody wins most games with {named(hollow, sweep)}.", text, "bad"))
    return found + gaps(sweep.unplayable)


def gaps(unplayable: list[Unplayable]) -> list[Finding]:
    if not unplayable:
        return []
    first, count = unplayable[0], len(unplayable)
    if count == 1:
        return [Finding(f"{first.name} cannot be played, and is left out.", f"The cause: {first.cause}", "unsure")]
    text = f"The first is {first.name}: {first.cause}"
    return [Finding(f"{count:,} combinations cannot be played, and are left out.", text, "unsure")]


def gaps_part(unplayable: list[Unplayable]) -> list[Part]:
    rows = [[each.name, each.cause] for each in unplayable[:MOST_ROWS]]
    text = f"These are the first {MOST_ROWS}; results.json lists them all." * (len(unplayable) > MOST_ROWS)
    title = "What cannot be played"
    return [Part(title, text, tables=[Table(title, ["Combination", "Why not"], rows)])] if rows else []


def named(cells: list[CellResult], sweep: Sweep) -> str:
    if len(sweep.axes) == 1:
        names = runs_of(cells, sweep.axes[0])
        return f"{sweep.axes[0].setting} at {listing([*names[:MOST_NAMED], *['more'] * (len(names) > MOST_NAMED)])}"
    if len(cells) > MOST_TOLD:
        return f"{len(cells):,} combinations, such as {cells[0].name}"
    return "; or ".join(cell.name for cell in cells)


def runs_of(cells: list[CellResult], axis: Axis) -> list[str]:
    """Three or more neighbouring numbers are told as a range."""
    chosen = {(cell.swept or {})[axis.setting] for cell in cells}
    runs: list[list[str]] = [[]]
    for value in axis.values:
        if value in chosen:
            runs[-1].append(value)
        else:
            runs.append([])
    ranges = axis.numbers is not None and axis.numbers == sorted(axis.numbers)
    return [name for run in runs for name in ([f"{run[0]} to {run[-1]}"] if ranges and len(run) > 2 else run)]


def meeting(cells: list[CellResult], sweep: Sweep) -> Finding:
    met = [cell for cell in cells if cell.standing == "met" and not cell.winnerless]
    hollow = [cell for cell in cells if cell.standing == "met" and cell.winnerless]
    close = [cell for cell in cells if cell.standing == "too close to call"]
    limit = next((goal.limit for cell in close for goal in cell.targets if goal.limit), None)
    more = "more games or more practice may" if any(cell.learns for cell in close) else "more games would"
    remedy = f"a higher {limit} would tell" if limit else f"{more} tell"
    doubt = f"It is too close to call with {named(close, sweep)}; {remedy}." if close else ""
    if hollow:
        doubt = f"With {named(hollow, sweep)} the figures are on target, but most games have no winner. {doubt}".strip()
    if len(met) == len(cells):
        return Finding("Every target is met throughout the sweep.", "", "good")
    if met:
        return Finding(f"Every target is met with {named(met, sweep)}.", doubt, "good")
    lead = (
        f"Nothing in the sweep {'clearly ' * bool(close)}meets every target{' in a game that gets won' * bool(hollow)}."
    )
    return Finding(lead, doubt, "unsure" if close else "bad")


def failures(cells: list[CellResult], sweep: Sweep, results: ResultsData) -> list[Finding]:
    """What the combinations that miss each target have in common."""
    failing: dict[tuple[str, str], list[CellResult]] = {}
    for cell in cells:
        for goal in cell.targets:
            if goal.verdict == "missed" and goal.figure:
                is_high = goal.high is not None and goal.figure.value >= goal.high
                way = figures.goal_title(goal, results.about), "too high" if is_high else "too low"
                failing.setdefault(way, []).append(cell)
    ways = sorted(failing, key=lambda way: -len(failing[way]))[:MOST_TOLD]
    told = [f"“{title}” is {side} {in_common(failing[title, side], cells, sweep)}." for title, side in ways]
    return [Finding("Where it misses.", " ".join(told))] * bool(told)


def in_common(failing: list[CellResult], cells: list[CellResult], sweep: Sweep) -> str:
    if len(failing) == len(cells):
        return "throughout"
    if len(sweep.axes) == 1 or len(failing) == 1:
        return f"with {named(failing, sweep)}"
    names = {cell.name for cell in failing}

    def where(axis: Axis, chosen: list[CellResult]) -> str:
        return f"{axis.setting} is {listing(runs_of(chosen, axis)[:MOST_NAMED])}"

    def value(cell: CellResult, axis: Axis) -> str:
        return (cell.swept or {})[axis.setting]

    sure, needed, left = [], [], failing
    for axis in sweep.axes:
        passing = {value(cell, axis) for cell in cells if cell.name not in names}
        if lost := [cell for cell in failing if value(cell, axis) not in passing]:
            sure.append(where(axis, lost))
            left = [cell for cell in left if value(cell, axis) in passing]
    for axis in sweep.axes:
        if 0 < len({value(cell, axis) for cell in left}) < len({value(cell, axis) for cell in cells}):
            needed.append(where(axis, left))
    rest = f"in {len(left):,} {'more ' * bool(sure)}combination{'s' * (len(left) > 1)}"
    rest += f", where {listing(needed, 'and')}" if needed else ", spread over both settings"
    return ", and ".join([*[f"whenever {' or '.join(sure)}"] * bool(sure), *[rest] * bool(left)])


def extremes(subject: Subject, cells: list[CellResult], results: ResultsData) -> Finding:
    """Its tone is `unsure` if the measure may not move at all."""
    known = sorted(((f, cell) for cell in cells if (f := figure_of(cell, subject))), key=lambda pair: pair[0].value)
    (low, lowest), (high, highest) = known[0], known[-1]
    title, share = figures.measure_title(*subject, results.about), results.about.measures[subject[0]].share
    title = title if "'s " in title else f"“{title}”"
    if math.isclose(high.value, low.value, rel_tol=ROUNDING):
        return Finding(f"{title} is {figures.plain(low, share)} throughout.", "", "unsure")
    least, most = figures.side_by_side(low, high, share)
    if high.low <= low.high:
        text = "The intervals of the lowest and the highest overlap."
        return Finding(f"{title} stays between {least} and {most}.", text, "unsure")
    text = f"It is lowest with {lowest.name}, and highest with {highest.name}."
    if lowest.depends_on_seats(subject[0]) and lowest.seats != highest.seats:
        text += " An even share depends on the number of seats, so compare each figure with that."
    elif base := figure_of(results.results[0], subject):
        text += f" The base has {figures.full(base, share)}."
    return Finding(f"{title} runs from {least} to {most}.", text)


def standing(cell: CellResult) -> str:
    return "met, but too few winners" if cell.standing == "met" and cell.winnerless else cell.standing or ""


def sweep_parts(results: ResultsData, sweep: Sweep) -> list[Part]:
    cells, subjects, about = swept_cells(results), subjects_of(results), results.about
    judged, rows = any(cell.targets for cell in cells), []
    for cell in cells[:MOST_ROWS]:
        found = [(figure_of(cell, subject), about.measures[subject[0]].share) for subject in subjects[:MOST_TOLD]]
        shown = [figures.full(figure, share) if figure else "" for figure, share in found]
        rows.append([*(cell.swept or {}).values(), *shown, *[standing(cell)] * judged])
    titles = [figures.measure_title(*subject, about) for subject in subjects[:MOST_TOLD]]
    table = Table("The sweep", [*(axis.setting for axis in sweep.axes), *titles, *["Targets"] * judged], rows)
    base = f"The base has {listing((f'{axis.setting} at {axis.base}' for axis in sweep.axes), 'and')}."
    bands = " Bands and whiskers are 95% intervals." * (results.method == "sample" and len(sweep.axes) == 1)
    more = f"These are the first {MOST_ROWS} of {len(cells):,}; summary.csv has them all." * (len(cells) > MOST_ROWS)
    return [
        Part("The sweep", base + bands, sweep_pictures(results, sweep)),
        Part("Each combination", more, tables=[table]),
        *gaps_part(sweep.unplayable),
    ]
