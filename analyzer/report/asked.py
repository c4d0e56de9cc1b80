"""The answer to what a scenario asks about by name, or else to its targets."""

import re

from analyzer.kit import Section, Standouts
from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.finding import Finding, Tone, lowered, raised
from analyzer.report.naming import called
from analyzer.report.standouts import standouts_told
from analyzer.results.model import CellResult, Goal, ResultsData

MOST_VARIANTS = 6
MOST_NAMED = 3  # at each end of a ranking
TONES: dict[str, Tone] = {"met": "good", "missed": "bad", "too close to call": "unsure"}


def asked_about(results: ResultsData) -> list[Finding]:
    sections = {section.title: section for _, section in reversed(results.about.sections)}
    found = []
    for name in results.asks_about or ():
        if name in results.about.measures:
            found += of_measure(name, results)
        elif name in sections:
            found += of_section(sections[name], results)
    return found


def is_asked_about(section: Section, results: ResultsData) -> bool:
    charted = (name for chart in section.charts for names in chart.series.values() for name in names)
    told = re.findall(r"\{([^{}:]+)", " ".join(section.sentences))
    return not {section.title, *charted, *told}.isdisjoint(results.asks_about or ())


def of_measure(name: str, results: ResultsData) -> list[Finding]:
    (base, *variants), info = results.results, results.about.measures[name]
    lead = f"{info.title}: {figures.told(base.metrics[name], info) if name in base.metrics else 'no figure'}."
    sentences = []
    for cell in variants[:MOST_VARIANTS]:
        if name in cell.metrics:
            change = (cell.change or {}).get(name)
            moved = f", a change of {figures.moved(change, info.share)}" if change and change.value else ""
            sentences.append(f"With {called(cell)} it is {figures.plain(cell.metrics[name], info.share)}{moved}.")
    return [Finding(lead, " ".join(sentences))]


def of_section(section: Section, results: ResultsData) -> list[Finding]:
    """Its rankings, in the base and in each variant. One that has none gives its own sentences."""
    found = []
    for cell in results.results[: 1 + MOST_VARIANTS]:
        where = "" if cell.change is None else f"With {called(cell)}, "
        ranked = [finding for family in section.standouts for finding in of_family(family, cell, results, where)]
        lead, stop, rest = figures.paragraph(section.sentences, cell, results.about).partition(". ")
        if ranked:
            found += ranked
        elif lead and not (where and found and lead + stop.strip() == found[0].lead):
            found.append(Finding(f"{where}{lowered(lead) if where else lead}{stop.strip()}", rest))
    return found


def of_family(family: Standouts, cell: CellResult, results: ResultsData, where: str) -> list[Finding]:
    """Only those that clearly stand out are named in the lead."""
    known = {label: cell.metrics[name] for label, name in family.measures.items() if name in cell.metrics}
    order = sorted(known, key=lambda label: -known[label].value)
    above = [label for label in order if known[label].low > family.level][:MOST_NAMED]
    below = [label for label in reversed(order) if known[label].high < family.level][:MOST_NAMED]
    sides = [
        f"{listing(labels, 'and')} {'do' if len(labels) > 1 else 'does'} {way}"
        for labels, way in ((above, "best"), (below, "worst"))
        if labels
    ]
    lead = raised(f"{where}{'; '.join(sides) or 'none clearly stands out'}.")
    return [Finding(lead, standouts_told(family, cell, results.about))] * bool(known)


def on_target(goal: Goal, results: ResultsData) -> Finding:
    """The base against one of its targets. The first variant that turns the verdict round is part of the answer."""
    (base, *variants), title = results.results, figures.goal_title(goal, results.about)
    share = results.about.measures[goal.measure].share
    if not goal.figure:
        return Finding(f"{title}: no game counts towards it.", "", "unsure")
    sentences, turned = [f"The target is {figures.goal_range(goal, share)}."], ""
    for cell in variants[:MOST_VARIANTS]:
        for own in cell.targets:
            if own.figure and (own.measure, own.percentile) == (goal.measure, goal.percentile):
                told = f"With {called(cell)} it is {figures.full(own.figure, share)}, which {fares(own)}."
                if not turned and {own.verdict, goal.verdict} == {"met", "missed"}:
                    turned = told
                else:
                    sentences.append(told)
    lead = f"{title}: {figures.full(goal.figure, share)}, which {fares(goal)}."
    if turned:
        return Finding(f"{lead} {turned}", " ".join(sentences))
    return Finding(lead, " ".join(sentences), "unsure" if base.winnerless else TONES[goal.verdict])


def fares(goal: Goal) -> str:
    if goal.verdict == "too close to call":
        return "is too close to call" + f", since {goal.limit} may have decided it" * bool(goal.limit)
    return "meets the target" if goal.verdict == "met" else "misses the target"
