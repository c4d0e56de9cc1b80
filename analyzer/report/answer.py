"""The answer in plain sentences, with which every report opens."""

from dataclasses import replace
from itertools import groupby

from analyzer.kit.names import listing
from analyzer.kit.sections import NEW_FINDING, ROUNDS_TITLE
from analyzer.report import figures
from analyzer.report.asked import asked_about, on_target
from analyzer.report.assumptions import who_played
from analyzer.report.fairness import diluted, fairness, stalls, winnerless
from analyzer.report.favourites import favourites
from analyzer.report.finding import Finding, lowered, raised
from analyzer.report.naming import called
from analyzer.report.standings import standings
from analyzer.report.variants import variant_finding
from analyzer.results.model import CellResult, Goal, ResultsData

MOST_VARIANTS_TOLD = 12
MOST_TARGETS_TOLD = 2  # one by one
MOST_REMARKS = 4
TRACE = 1e-9  # an exact share below this is not worth a sentence


def findings(results: ResultsData) -> list[Finding]:
    """First what the scenario asks about. Its variants or its sweep are the next part of its question."""
    variants, opening = results.results[1:], opening_of(results)
    found = []
    found += [variant_finding(variant, results) for variant in variants[:MOST_VARIANTS_TOLD]]
    if (more := len(variants) - MOST_VARIANTS_TOLD) > 0:
        lead = f"There are {more:,} more variants." if more > 1 else "There is one more variant."
        found.append(Finding(lead, "The report's tables and --json give every figure."))
    judged = [targets(results)] if any(cell.targets for cell in results.results) else []
    if variants:
        found += judged + list(map(of_the_base, base_findings(results)))
    else:
        found += map(of_the_base, base_findings(results) + judged) if results.sweep else base_findings(results) + judged
    told = {each.lead for finding in opening for each in (finding, of_the_base(finding))}
    found = [*cut_short(results), *opening, *(finding for finding in found if finding.lead not in told)]
    return found + ([] if variants or results.sweep else favourites(results)) + bots(results)


def opening_of(results: ResultsData) -> list[Finding]:
    """A sweep tells of the targets itself. Where the first is a seat's score, the question is whether they are fair."""
    base = results.results[0]
    if results.asks_about or results.sweep or not base.targets:
        return asked_about(results)
    is_of_seats = base.played_alike and base.targets[0].measure in (goal.measure for goal in base.fairness)
    if is_of_seats and len(results.results) == 1:
        return [fairness(base)]
    first, *others = (on_target(goal, results) for goal in base.targets[:MOST_TARGETS_TOLD])
    if is_of_seats:
        first = replace(of_the_base(fairness(base)), text=f"{first.lead} {first.text}")
    return [first, *others]


def of_the_base(finding: Finding) -> Finding:
    return replace(finding, lead=f"In the base, {lowered(finding.lead)}")


def bots(results: ResultsData) -> list[Finding]:
    base, caution = (
        results.results[0],
        "People play differently, so see whether the answer holds with other players too.",
    )
    who = who_played(base)
    if any((cell.players, not cell.rotation) != (base.players, not base.rotation) for cell in results.results):
        who = f"In the base, {lowered(who)} Other players are named where they play."
    return of_players(results) + [Finding("Bots played these games.", f"{who} {caution}")] * base.has_choices


def of_players(results: ResultsData) -> list[Finding]:
    said = list(dict.fromkeys(sentence for cell in results.results for sentence in cell.of_players))
    return [Finding("Mind how the bots play.", " ".join(said[:MOST_REMARKS]), "unsure")] * bool(said)


def shaky_base(results: ResultsData) -> list[Finding]:
    """For the studies that tell only what differs from the base."""
    base = results.results[0]
    if not (stalls(base) or base.winnerless):
        return []
    return [Finding(f"In the base, {winnerless(base)}.", "Every figure counts those games as they stood.", "unsure")]


def cut_short(results: ResultsData) -> list[Finding]:
    games, precision = results.results[0].games, results.precision
    if results.interrupted:
        done = f"Only {games:,}{'' if precision else f' of the {results.games_asked:,}'} games were played."
        return [Finding("Stopped early.", f"{done} The intervals allow for that.", "unsure")]
    if precision and not precision.reached:
        text = f"Play was given up after {games:,} games. The intervals show what those tell."
        text += " The bot's training runs disagree by more than that: give it more practice." * precision.stuck
        return [Finding("The precision asked was not reached.", text, "unsure")]
    return []


def base_findings(results: ResultsData) -> list[Finding]:
    base = results.results[0]
    found = standings(base) + ([fairness(base)] if base.fairness else [])
    for _, sentences in groupby(base.answer, lambda sentence: sentence == NEW_FINDING):
        if opening := figures.paragraph(list(sentences), base, results.about).strip():
            lead, stop, rest = opening.partition(". ")
            found.append(Finding(lead + stop.strip(), rest))
    if base.seats and not results.about.measures["length"].detail:
        found.append(course(base, results))
    elif base.seats and (unfinished := base.metrics.get("unfinished")) and unfinished.value > TRACE:
        text = figures.paragraph(["A loop's limit stops {unfinished} of games."], base, results.about)
        found.append(
            Finding("Some games are unfinished.", text, "bad" if stalls(base) else "plain", results.about.stalling)
        )
    if base.winnerless and not (base.fairness or stalls(base)):
        found.append(Finding("Hardly any game is won.", f"{raised(winnerless(base))}.", "bad"))
    return found


def course(cell: CellResult, results: ResultsData) -> Finding:
    def told(*sentences: str) -> str:
        return figures.paragraph(sentences, cell, results.about)

    unfinished, turn = cell.metrics["unfinished"].value, results.about.turn_name
    limit = f"the limit on {turn}s or on a loop" if results.about.gives_up else f"the {turn} limit"
    sentences = [f"At {limit}, {{unfinished}} of games are still going."] * (unfinished > TRACE)
    sentences += ["Nobody wins {nobody_wins} of games."] * (cell.has_winners and cell.metrics["nobody_wins"].value > 0)
    if stalls(cell) or unfinished == 1:
        lead = "No game finished." if unfinished == 1 else "Many games never finish."
        return Finding(
            lead, told(*sentences), "bad", f"{diluted(cell, results)} {why_it_stalls(cell, results)}".strip()
        )
    if cell.games == 1:
        return Finding(
            told(f"The one game lasted {{length:p50}} {turn}s."), "That is too few to tell anything.", "unsure"
        )
    infos = ((name, results.about.measures[name]) for name in cell.distributions)
    rounds = next((name for name, info in infos if info.title == ROUNDS_TITLE and not info.detail), "length")
    unit, in_turns = (turn, []) if rounds == "length" else ("round", [f"That is {{length:p50}} {turn}s in all."])
    spread = [f"Nine in ten are over within {{{rounds}:p90}} {unit}s."] * (unfinished < 0.1)
    return Finding(told(f"A typical game lasts {{{rounds}:p50}} {unit}s."), told(*in_turns, *spread, *sentences))


def targets(results: ResultsData) -> Finding:
    judged = [cell for cell in results.results if cell.targets]
    meeting = [called(cell) for cell in judged if all(goal.verdict == "met" for goal in cell.targets)]
    missing = [cell for cell in judged if any(goal.verdict == "missed" for goal in cell.targets)]
    several = len(results.results) > 1
    if several:
        text = " ".join(filter(None, map(tally, judged[: MOST_VARIANTS_TOLD + 1])))
    else:
        text = " ".join(shortfall(goal, results) for goal in judged[0].targets if goal.verdict != "met")
    if hollow := [cell for cell in judged if cell.winnerless and cell.standing == "met"]:
        if not several:
            return Finding(f"The figures meet every target, but {winnerless(hollow[0])}.", "", "unsure")
        told = (f"{raised(called(cell))} is on target, but {winnerless(cell)}." for cell in hollow[:MOST_VARIANTS_TOLD])
        text = " ".join([*told, text]).strip()
        meeting = [name for name in meeting if name not in map(called, hollow)]
    if len(meeting) == len(judged):
        return Finding(f"Every target is met{', by the base and by each variant' * several}.", text, "good")
    if meeting:
        others = len(meeting) - MOST_VARIANTS_TOLD
        names = listing([*meeting[:MOST_VARIANTS_TOLD], *[f"{others:,} more"] * (others > 0)], "and")
        return Finding(f"{raised(names)} {'meet' if len(meeting) > 1 else 'meets'} every target.", text)
    if len(missing) == len(judged):
        lead = "Neither the base nor any variant meets every target." if several else "Not every target is met."
        return Finding(lead, text, "bad")
    if several:
        return Finding("Neither the base nor any variant clearly meets every target.", text, "unsure")
    return Finding("It is too close to call whether every target is met.", text, "unsure")


def tally(cell: CellResult) -> str:
    verdicts = [goal.verdict for goal in cell.targets]
    missed, close = verdicts.count("missed"), verdicts.count("too close to call")
    if not missed:
        return f"For {called(cell)}, {close} {'are' if close > 1 else 'is'} too close to call." if close else ""
    doubt = f", and {close} more {'are' if close > 1 else 'is'} too close to call" * bool(close)
    return f"{raised(called(cell))} misses {missed} of {len(verdicts)}{doubt}."


def shortfall(goal: Goal, results: ResultsData) -> str:
    share, title = results.about.measures[goal.measure].share, figures.goal_title(goal, results.about)
    if not goal.figure:
        return f"{title}: no game counts towards it."
    wanted = figures.goal_range(goal, share)
    return f"{title}: {figures.plain(goal.figure, share)}, where the target is {wanted} ({figures.goal_verdict(goal)})."


def why_it_stalls(cell: CellResult, results: ResultsData) -> str:
    if not cell.has_choices:
        return f"Nobody makes a choice, so no bot is the cause. {results.about.stalling}".strip()
    if all(player["play"] == "perfect" and not player["never"] and not player["mistakes"] for player in cell.players):
        return (
            f"These players are perfect, so the cause is the game and its {results.about.turn_name} limit, not a bot."
        )
    return f"{results.about.stalling} `analyzer skill` shows whether the game or the bot is the cause.".strip()
