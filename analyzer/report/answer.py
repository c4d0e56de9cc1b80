"""The answer in plain sentences, with which every report opens."""

from dataclasses import dataclass
from typing import Literal

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.assumptions import differences, who_played
from analyzer.results.model import CellResult, ResultsData

MANY_UNFINISHED = 0.05
MOST_VARIANTS_TOLD = 12


@dataclass(frozen=True)
class Finding:
    lead: str
    text: str
    tone: Literal["good", "bad", "unsure", "plain"] = "plain"


def findings(results: ResultsData) -> list[Finding]:
    base, *variants = results.results
    found = []
    if results.interrupted:
        done = f"Only {base.games:,} of the {results.games_asked:,} games were played."
        found.append(Finding("Stopped early.", f"{done} The intervals allow for that.", "unsure"))
    if base.fairness:
        found.append(fairness(base))
    if opening := figures.paragraph(base.answer, base, results.about):
        lead, stop, rest = opening.partition(". ")
        found.append(Finding(lead + stop.strip(), rest))
    if base.seats:
        found.append(course(base, results))
    found += [variant_finding(variant, results) for variant in variants[:MOST_VARIANTS_TOLD]]
    if len(variants) > MOST_VARIANTS_TOLD:
        more = len(variants) - MOST_VARIANTS_TOLD
        found.append(Finding(f"{more:,} more variants.", "The tables give their figures."))
    if any(cell.targets for cell in results.results):
        found.append(targets(results))
    if base.seats:
        caution = "People play differently, so see whether the answer holds with other players too."
        found.append(Finding("Bots played these games.", f"{who_played(base)} {caution}"))
    return found


def fairness(cell: CellResult) -> Finding:
    scores = [cell.metrics[goal.measure] for goal in cell.fairness]
    best = max(range(cell.seats), key=lambda seat: scores[seat].value)
    shown = [0] if cell.seats == 2 else range(cell.seats)
    each = [f"seat {s + 1} scores {figures.full(scores[s], True, '' if s else '95% interval ')}" for s in shown]
    text = f"{listing(each, 'and').capitalize()}, where an even share is {figures.bound(1 / cell.seats, True)}."
    if any(player != cell.players[0] for player in cell.players):
        caution = "The seats are played differently, so this compares the players and says little of the seats."
        clear = all(scores[best].low > score.high for seat, score in enumerate(scores) if seat != best)
        return Finding(f"Seat {best + 1} comes out ahead." if clear else "No clear leader.", f"{text} {caution}")
    text += f" Here {figures.goal_range(cell.fairness[0], True)} counts as fair."
    verdicts = {goal.verdict for goal in cell.fairness}
    if "missed" in verdicts:
        who = "seat 1, who goes first," if best == 0 else f"seat {best + 1}"
        return Finding(f"Unfair: {who} has the edge.", text, "bad")
    if verdicts == {"met"}:
        return Finding("The seats are fair.", text, "good")
    return Finding("Too close to call whether the seats are fair.", text, "unsure")


def course(cell: CellResult, results: ResultsData) -> Finding:
    unfinished = cell.metrics["unfinished"]
    sentences = ["Nobody wins {nobody_wins} of games."] * (cell.metrics["nobody_wins"].value > 0)
    sentences += ["At the turn limit {unfinished} of games are still going."] * (unfinished.value > 0)
    if unfinished.low > MANY_UNFINISHED:
        return Finding("Many games never finish.", f"{told(sentences, cell, results)} {diluted(cell, results)}", "bad")
    sentences.insert(0, "The mean is {length}, and nine games in ten are over within {length:p90}.")
    return Finding(told(["A typical game lasts {length:p50} turns."], cell, results), told(sentences, cell, results))


def told(sentences: list[str], cell: CellResult, results: ResultsData) -> str:
    return figures.paragraph(sentences, cell, results.about)


def diluted(cell: CellResult, results: ResultsData) -> str:
    """A stalling rule can pass for a fair one, so the wins alone are given too."""
    sentences = [
        "Unfinished games are split evenly, which pulls the scores towards fair.",
        "Of the games that somebody wins, seat 1 takes {seat1_share_of_wins}.",
    ]
    return told(sentences, cell, results) if cell.seats > 1 else ""


def compared(variant: CellResult, results: ResultsData) -> list[str]:
    """The measures on which a variant is set against the base. A seat's share needs the same seats."""
    base = results.results[0]
    names = dict.fromkeys([*results.about.headlines, *(goal.measure for goal in base.targets)])
    comparable = [name for name in names if variant.seats == base.seats or not name.startswith("seat")]
    return [name for name in comparable if name in (variant.change or {})]


def variant_finding(variant: CellResult, results: ResultsData) -> Finding:
    base, about, changes = results.results[0], results.about, variant.change or {}
    lead = f"{variant.name} ({differences(variant, base)})."
    if all(change.low == change.high == 0 for change in changes.values()):
        return Finding(lead, "It changes nothing.")
    sentences, steady = [], []
    for name in compared(variant, results):
        info, change = about.measures[name], changes[name]
        if change.low <= 0 <= change.high:
            steady += [info.title[0].lower() + info.title[1:]] * bool(base.metrics[name].value or change.value)
            continue
        pair = base.metrics[name], variant.metrics[name]
        places = max(figures.decimals(figure, info.share) for figure in pair if figure.value)
        before, after = (figures.digits(figure.value, places, info.share) + "%" * info.share for figure in pair)
        way = "up" if change.value > 0 else "down"
        sentences.append(f"{info.title}: {way} from {before} to {after}, {figures.moved(change, info.share)}.")
    if steady:
        sentences.append(f"No {'clear ' * (results.method == 'sample')}change in: {'; '.join(steady)}.")
    if variant.fairness:
        verdict = fairness(variant)
        sentences.append(verdict.lead if variant.seats == base.seats else f"{verdict.lead} {verdict.text}")
    if variant.seats and variant.metrics["unfinished"].low > MANY_UNFINISHED:
        sentences.append(diluted(variant, results))
    return Finding(lead, " ".join(sentences))


def targets(results: ResultsData) -> Finding:
    judged = [cell for cell in results.results if cell.targets]
    meeting = [called(cell) for cell in judged if all(goal.verdict == "met" for goal in cell.targets)]
    sentences = []
    for cell in judged[: MOST_VARIANTS_TOLD + 1]:
        for verdict, words in (("missed", "misses"), ("too close to call", "is too close to call on")):
            goals = [
                f"{figures.goal_title(goal, results.about).lower()} "
                f"({figures.goal_range(goal, results.about.measures[goal.measure].share)})"
                for goal in cell.targets
                if goal.verdict == verdict
            ]
            who = called(cell, "The")
            sentences += [f"{who} {words}: {'; '.join(goals)}."] * bool(goals)
    text = " ".join(sentences)
    if len(meeting) == len(judged):
        return Finding("Every target is met.", text, "good")
    if meeting:
        names = listing(meeting[:MOST_VARIANTS_TOLD], "and")
        return Finding(f"Every target is met by {names}.", text)
    if all(any(goal.verdict == "missed" for goal in cell.targets) for cell in judged):
        return Finding("The targets are not all met.", text, "bad")
    return Finding("Too close to call whether the targets are met.", text, "unsure")


def called(cell: CellResult, article: str = "the") -> str:
    return f"{article} base" if cell.change is None else f"“{cell.name}”"
