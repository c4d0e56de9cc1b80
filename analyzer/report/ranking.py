"""The reports of the `readings` and `levers` studies."""

from analyzer.kit.names import listing
from analyzer.report import figures, verdicts
from analyzer.report.answer import bots, cut_short, shaky_base
from analyzer.report.charts.pictures import MOST_ROWS, Picture, file_name
from analyzer.report.finding import Finding, lowered
from analyzer.report.page import Page, Part, changes_part, study_page
from analyzer.report.tables import Table
from analyzer.results.changes import Alternative, Ranked, Ranking
from analyzer.results.model import CellResult, Figure, ResultsData

MOST_LEVERS_TOLD = 3
MOST_NAMED, MOST_IN_A_GROUP = 8, 40  # a sheet of cards has hundreds of numbers
MOST_EFFECTS = {"readings": 3, "levers": 1}  # told for each value


def readings_page(results: ResultsData) -> Page:
    ranking = results.ranking or Ranking("", [])
    clear = [setting for setting in ranking.settings if setting.matters]
    total, names = len(ranking.settings), listing((setting.setting for setting in clear), "and")
    if clear:
        lead = f"{len(clear)} of {total} readings {'change' if len(clear) > 1 else 'changes'} the answer: {names}."
        lead = lead if total > 1 else f"The one reading, {names}, changes the answer."
        opening = Finding(lead, f"The rulebook should settle {'these' if len(clear) > 1 else 'this'}.", "bad")
    elif any(in_doubt(setting, results) for setting in ranking.settings):
        opening = Finding("No reading clearly changes the answer.", "", "unsure")
    else:
        opening = Finding("No reading changes the answer.", "The main figures hold however the rules are read.", "good")
    found = [opening]
    for setting in clear:
        question = results.about.settings[setting.setting.split(".")[0]].help
        found.append(Finding(f"{setting.setting}: {lowered(question)}", effects(setting, results)))
    order = [each.cell for setting in ranking.settings for each in setting.alternatives if each.cell]
    chart = [changes_part(results, "What each other reading changes", order)] if order else []
    return page(results, "Which readings matter", ranking, found, chart)


def levers_page(results: ResultsData) -> Page:
    ranking = results.ranking or Ranking("", [])
    subject = verdicts.in_a_sentence(results.about.measures[ranking.measure].title) if ranking.measure else "anything"
    moving = [setting for setting in ranking.settings if moves(setting, ranking.measure, results)]
    others = [setting for setting in ranking.settings if setting.matters and setting not in moving]
    if moving:
        text = f"Next {'come' if len(moving) > 2 else 'comes'} {first_few(moving[1:])}." * (len(moving) > 1)
        found = [Finding(f"One step of {moving[0].setting} moves {subject} the most.", text)]
    elif others:
        found = [Finding(f"A step of {first_few(others)} moves other figures, but none clearly moves {subject}.", "")]
    else:
        found = [Finding(f"No single step clearly moves {subject} enough to matter.", "")]
    for setting in (moving + others)[:MOST_LEVERS_TOLD]:
        found.append(Finding(f"{setting.setting} is now {setting.value}.", effects(setting, results)))
    if untold := others[max(MOST_LEVERS_TOLD - len(moving), 0) :]:
        found.append(Finding("Other figures move too.", f"See {first_few(untold)}."))
    text = "A step is 1, or a tenth of a number from 15 up, or 5 percentage points of a chance."
    if results.method == "sample":
        text += f" Whiskers are intervals. {verdicts.allowance(results)}"
    chart = Part("A step down and a step up", text.strip(), tornadoes(results, ranking))
    return page(results, "Which numbers matter", ranking, found, [chart])


def page(results: ResultsData, question: str, ranking: Ranking, found: list[Finding], charts: list[Part]) -> Page:
    rest = [setting for setting in ranking.settings if not setting.matters]
    untried = [setting for setting in rest if not played(setting, results)]
    close = [setting for setting in rest if in_doubt(setting, results)]
    tried, base = [setting for setting in rest if setting not in untried], results.results[0]
    idle = [s for s in tried if all(verdicts.changes_nothing(cell, base) for _, cell in played(s, results))]
    slight = [setting for setting in rest if setting not in (*untried, *close, *idle)]
    contrasts = (contrast for s in close for _, cell in played(s, results) for contrast in cell.contrasts or ())
    needed = [contrast.games_needed for contrast in contrasts if contrast.verdict == "too close to call"]
    groups = (
        (close, "Too close to call", verdicts.to_tell(needed, results.learns)),
        (slight, "No difference that matters", ""),
        (idle, "No effect at all here", ""),
        (untried, "Not tried", "No other value can be played, or none is known: give one to `analyzer compare`."),
    )
    for settings, lead, text in groups:
        if settings:
            found.append(Finding(f"{lead}:", f"{first_few(settings, MOST_IN_A_GROUP)}. {text}".strip()))
    found = [*cut_short(results), *found, *shaky_base(results)]
    found += [Finding("What counts as a difference.", text)] if (text := verdicts.thresholds(results)) else []
    title = f"{question} in {results.name}?" if results.name == results.about.title else f"{question}: {results.name}"
    parts = [*charts, Part("The ranking", tables=[table(results, ranking)])]
    return study_page(results, title, found + bots(results), parts)


def first_few(settings: list[Ranked], most: int = MOST_NAMED) -> str:
    names = [setting.setting for setting in settings]
    return listing(names if len(names) <= most + 1 else [*names[:most], f"{len(names) - most} more"], "and")


def played(setting: Ranked, results: ResultsData) -> list[tuple[Alternative, CellResult]]:
    cells = {cell.name: cell for cell in results.results}
    return [(alternative, cells[alternative.cell]) for alternative in setting.alternatives if alternative.cell]


def in_doubt(setting: Ranked, results: ResultsData) -> bool:
    return any(cell.verdict == "too close to call" for _, cell in played(setting, results))


def moves(setting: Ranked, measure: str, results: ResultsData) -> bool:
    contrasts = (contrast for _, cell in played(setting, results) for contrast in cell.contrasts or ())
    return any(contrast.clear and contrast.measure == measure for contrast in contrasts)


def effects(setting: Ranked, results: ResultsData) -> str:
    sentences = []
    for alternative, cell in played(setting, results):
        each = [
            "{} goes from {} to {}".format(
                verdicts.in_a_sentence(verdicts.title_of(contrast, results)),
                *verdicts.before_and_after(contrast, cell, results),
            )
            for contrast in cell.contrasts or ()
            if contrast.clear
        ]
        start = f"With a step {alternative.side} to {alternative.value}"
        start = f"Read as {alternative.value}, not {setting.value}" if alternative.side == "other" else start
        sentences += [f"{start}, {listing(each[: MOST_EFFECTS[results.study]], 'and')}."] * bool(each)
    return " ".join(sentences)


def change_in(cell: CellResult, measure: str) -> Figure | None:
    return next((c.change for c in cell.contrasts or () if (c.measure, c.percentile) == (measure, None)), None)


def table(results: ResultsData, ranking: Ranking) -> Table:
    rows, info = [], results.about.measures.get(ranking.measure)
    for setting in ranking.settings:
        cells = dict(played(setting, results))
        for alternative in setting.alternatives:
            cell = cells.get(alternative)
            change = change_in(cell, ranking.measure) if cell else None
            verdict = cell.verdict or "" if cell else f"cannot be played: {alternative.cause}"
            moved = figures.moved(change, info.share) if change and info else ""
            rows.append([f"{setting.setting}: {setting.value}", alternative.value, moved, verdict])
    heading = f"Change in {lowered(info.title)}" if info else "Change"
    return Table("The ranking", ["Setting", "Tried", heading, "Verdict on all the main figures"], rows)


def tornadoes(results: ResultsData, ranking: Ranking) -> list[Picture]:
    """One for the main measure, and one for each other that a step clearly moves."""
    contrasts = [contrast for cell in results.results for contrast in cell.contrasts or ()]
    pictures = []
    for measure in dict.fromkeys([ranking.measure, *(contrast.measure for contrast in contrasts if contrast.clear)]):
        rows = {}
        for setting in ranking.settings:
            steps = {alternative.side: change_in(cell, measure) for alternative, cell in played(setting, results)}
            if size := max((abs(change.value) for change in steps.values() if change), default=0):
                rows[f"{setting.setting} ({setting.value})"] = size, steps
        labels = sorted(rows, key=lambda label: -rows[label][0])[:MOST_ROWS]
        if labels:
            series = {f"A step {side}": [rows[label][1].get(side) for label in labels] for side in ("down", "up")}
            info = results.about.measures[measure]
            axis = "Percentage points from the base" if info.share else "Change from the base"
            name, title = file_name(f"levers {measure}"), f"Change in: {lowered(info.title)}"
            pictures.append(Picture(name, title, "tornado", labels, series, info.share, axis, is_change=True))
    return pictures
