"""The report of the `tune` study."""

from dataclasses import replace

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.answer import bots, shortfall
from analyzer.report.assumptions import precision_told
from analyzer.report.charts.pictures import Picture, file_name
from analyzer.report.fairness import diluted, stalls, winnerless
from analyzer.report.finding import MANY_UNFINISHED, Finding
from analyzer.report.folder import WINNER_FILE
from analyzer.report.naming import drawable
from analyzer.report.page import Page, Part, study_page, targets_part
from analyzer.report.sweep import gaps, gaps_part
from analyzer.report.tables import Table
from analyzer.report.variants import variant_finding
from analyzer.results.changes import Candidate, Tuning
from analyzer.results.model import CellResult, Goal, ResultsData

MOST_DRAWN = 20
MOST_ROWS = 120
SMALLEST = (
    "The smallest change alters the fewest settings. Among those it moves them least, each move measured as a "
    "share of the range on offer; a value that is no number counts as a whole range. Then the first listed wins."
)


def tune_page(results: ResultsData) -> Page:
    tuning = results.tuning or Tuning([], [], [])
    tried = [candidate for candidate in tuning.candidates if candidate.outcome != "not needed"]
    found = [*outcome(results, tuning, tried), *gaps(tuning.unplayable), *bots(results)]
    parts = [*search_parts(results, tuning, tried), *targets_part(results), *gaps_part(tuning.unplayable)]
    title = f"Tuning {results.name}" if results.name == results.about.title else results.name
    page = study_page(results, title, found, parts)
    page.assumptions["The search"] = [
        *(f"{a.setting}, now {a.base}: {offered(a.values)}." for a in tuning.axes),
        SMALLEST,
        *[f"The report's folder holds the winner as a scenario, {WINNER_FILE}."] * bool(tuning.scenario),
    ]
    if results.method == "exact":
        return page
    size = f"{results.about.title}: {tuning.games_played:,} games in all, seed {results.seed}."
    if tuning.fresh_seed is not None:
        size += f" The answer's figures are from {results.results[0].games:,} on fresh dice, seed {tuning.fresh_seed}."
    return replace(page, run_size=size + precision_told(results))


def offered(values: list[str]) -> str:
    return listing(values) if len(values) <= 12 else f"{len(values):,} values from {values[0]} to {values[-1]}"


def outcome(results: ResultsData, tuning: Tuning, tried: list[Candidate]) -> list[Finding]:
    base, shown = results.results[0], results.results[-1]
    if results.interrupted:
        text = f"{len(tried):,} of {len(tuning.candidates):,} candidates were tried. The same command resumes it."
        return [Finding("Stopped early, with no winner yet.", text, "unsure")]
    unsettled = [each for each in tried if each.outcome in ("too close to call", "not confirmed")]
    hollow = [each for each in tried if each.outcome == "too few winners"]
    if tuning.winner:
        changes = next(each.changes for each in tried if each.name == tuning.winner)
        words = listing((f"{setting} to {value}" for setting, value in changes.items()), "and")
        lead = f"Set {words}: that is the smallest change that meets every target."
        lead = lead if changes else "The rules already meet every target: change nothing."
        small_print = "Fresh dice, which the search never saw, confirm it." * bool(shown.games)
        found = [
            Finding(lead, " ".join(told(goal, base, shown, results) for goal in goals(shown)), "good", small_print)
        ]
    else:
        won = " in a game that gets won" * bool(hollow)
        lead = f"Nothing tried {'clearly ' * bool(unsettled)}meets every target{won}."
        nearest = f"No change comes {'clearly ' * bool(base.games)}nearer than the rules as they are." * (shown is base)
        nearest = nearest or f"The nearest of {len(tried) - 1:,} changes is {shown.name}."
        short = " ".join(shortfall(goal, results) for goal in goals(shown) if goal.verdict != "met")
        advice = "Try wider ranges, other settings or a looser target; `analyzer levers` shows which numbers count."
        found = [Finding(lead, f"{nearest} {short}".strip(), "unsure" if unsettled else "bad", advice)]
    if unlucky := [each for each in unsettled if not each.limit]:
        more = f"More games{' or more practice' * results.learns} might find a winner."
        lead = "A smaller change might do too." if tuning.winner else more
        found.append(Finding(lead, f"Too close to call, even with all the games: {some_of(unlucky)}.", "unsure"))
    if stopped := [each for each in unsettled if each.limit]:
        lead = f"A higher {stopped[0].limit} might {'show a smaller change' if tuning.winner else 'find a winner'}."
        found.append(Finding(lead, f"That limit may have decided: {some_of(stopped)}.", "unsure"))
    if hollow:
        text = f"{some_of(hollow)}. If that is meant, allow it with a target such as nobody_wins: at most 70%."
        found.append(Finding("Passed over, since most games have no winner:", text, "unsure"))
    if tuning.winner and shown.fairness and shown.metrics["nobody_wins"].low > MANY_UNFINISHED:
        text = "That pulls the scores towards even. Add a target such as nobody_wins: below 5% to rule it out."
        found.append(Finding(f"Beware: {winnerless(shown)}.", text, "unsure"))
    if stalls(shown):
        text = f"{diluted(shown, results)} Add a target such as unfinished: below 1% to rule that out."
        found.append(Finding("Beware: many of these games never finish.", text.strip(), "bad"))
    if tuning.winner and shown is not base:
        found.append(variant_finding(shown, results))
    if tuning.targets_assumed:
        found.append(
            Finding(
                "No target was given, so it sought fair seats and games that finish.", "Give your own with --target."
            )
        )
    return found


def some_of(candidates: list[Candidate]) -> str:
    return "; ".join(each.name for each in candidates[:3]) + "; and more" * (len(candidates) > 3)


def goals(cell: CellResult) -> list[Goal]:
    return cell.targets or cell.fairness


def told(goal: Goal, base: CellResult, shown: CellResult, results: ResultsData) -> str:
    share, subject = results.about.measures[goal.measure].share, (goal.measure, goal.percentile)
    before = next((g.figure for g in base.targets if (g.measure, g.percentile) == subject), None)
    was = f", from {figures.plain(before, share)}" if before and shown is not base else ""
    now = figures.full(goal.figure, share) if goal.figure else "no figure"
    return f"{figures.goal_title(goal, results.about)}: {now}{was}; the target is {figures.goal_range(goal, share)}."


def search_parts(results: ResultsData, tuning: Tuning, tried: list[Candidate]) -> list[Part]:
    targets, sampled = results.results[0].targets, results.method == "sample"
    text = f"{len(tried):,} of {len(tuning.candidates):,} candidates were tried, the smallest change first."
    if sampled:
        text += (
            " One that surely missed a target was dropped early, so its interval is wide. A sweep of them all would "
            f"play {tuning.games_of_a_sweep:,} games."
        )
    if len(tried) > MOST_DRAWN:
        text += f" The charts show the base and the last {MOST_DRAWN - 1}."
    if len(tried) > MOST_ROWS:
        text += f" The table shows the last {MOST_ROWS}; results.json has them all."
    drawn, pictures = tried[:1] + tried[1:][1 - MOST_DRAWN :], []
    for place, goal in enumerate(targets):
        title, share = figures.goal_title(goal, results.about), results.about.measures[goal.measure].share
        series = {title: [candidate.figures[place] for candidate in drawn]}
        band = -float("inf") if goal.low is None else goal.low, float("inf") if goal.high is None else goal.high
        name, labels = file_name(f"search {goal.measure} {goal.percentile or ''}"), drawable([c.name for c in drawn])
        if any(series[title]):
            pictures.append(Picture(name, title, "dots", labels, series, share, band=band, band_name="Target"))
    rows = []
    for candidate in tried[-MOST_ROWS:]:
        shown = [
            figures.full(figure, results.about.measures[goal.measure].share) if figure else ""
            for goal, figure in zip(targets, candidate.figures, strict=True)
        ]
        rows.append([candidate.name, *shown, *[f"{candidate.games:,}"] * sampled, candidate.outcome])
    header = ["Change", *(figures.goal_title(goal, results.about) for goal in targets), *["Games"] * sampled, "Targets"]
    return [Part("The search", text, pictures), Part("Each candidate", tables=[Table("The search", header, rows)])]
