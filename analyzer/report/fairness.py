"""Whether the seats are fair, in words."""

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.finding import MANY_UNFINISHED, Finding, Tone, raised
from analyzer.results.model import CellResult, Goal, ResultsData

MANY_DRAWN = 0.25


def fairness(cell: CellResult) -> Finding:
    scores = [cell.metrics[goal.measure] for goal in cell.fairness]
    shown = [0] if cell.seats == 2 else range(cell.seats)
    each = [f"seat {s + 1} scores {figures.full(scores[s], True, '' if s else '95% interval ')}" for s in shown]
    text = f"{raised(listing(each, 'and'))}. An even share is {figures.bound(1 / cell.seats, True)}"
    if not cell.played_alike:
        best = max(range(cell.seats), key=lambda seat: scores[seat].value)
        caution = "The seats are played differently, so this compares the players and says little of the seats."
        caution += " With rotate: yes, each takes every seat in turn, which tells the two apart." * can_help(cell)
        clear = all(scores[best].low > score.high for seat, score in enumerate(scores) if seat != best)
        styles = [player.get("style") for player in cell.players]
        playing = f", playing “{styles[best]}”," * bool(styles[best] and len(set(styles)) > 1 and not cell.rotation)
        lead = (
            f"Seat {best + 1}{playing} comes out ahead."
            if clear
            else f"No {'seat' if cell.rotation else 'player'} is clearly ahead."
        )
        return Finding(lead, f"{text}. {caution}")
    lead, tone = verdict(cell)
    text = f"{text}, and {figures.goal_range(cell.fairness[0], True)} counts as fair."
    if is_mismatch(cell):
        text += " Every player had every seat, but a gap in skill hides some of a seat's edge: try like players too."
    if stalls(cell) and tone == "bad":
        text += " Unfinished games count as even; played out, they could change that."
    if cell.metrics["nobody_wins"].low > MANY_UNFINISHED:
        text += f" Nobody wins {figures.plain(cell.metrics['nobody_wins'], True)} of games, and those are split evenly."
        if won := cell.metrics.get("seat1_share_of_wins"):
            text += f" Of the games that somebody wins, seat 1 takes {figures.full(won, True)}."
    return Finding(lead, text, tone)


def is_mismatch(cell: CellResult) -> bool:
    """A player who wins from any seat would make any seats look fair."""
    return bool(cell.rotation and any(gap.verdict == "better" for gap in cell.rotation.gaps))


def can_help(cell: CellResult) -> bool:
    """Whether rotating the players would even the seats out."""
    return not cell.played_by_seat and not any(name == "rotate" for name in (*cell.rules, *cell.setup))


def verdict(cell: CellResult) -> tuple[str, Tone]:
    scores = [cell.metrics[goal.measure] for goal in cell.fairness]
    even, seats = 1 / cell.seats, range(cell.seats)
    missed = [seat for seat in seats if cell.fairness[seat].verdict == "missed"]
    best = max(seats, key=lambda seat: scores[seat].value)
    leader = "seat 1, who goes first," if best == 0 else f"seat {best + 1}"
    if not cell.played_alike:
        return "The seats are played differently, so their scores say little of the seats.", "unsure"
    # A game with no winner is split evenly, so enough of them would make any seats look fair.
    cut, lost = (cell.metrics[name].value for name in ("unfinished", "nobody_wins"))
    if cut > 0.5 or (cut + lost > 0.5 and not missed):
        return "Too few games have a winner to say whether the seats are fair.", "unsure"
    if missed and (cell.seats == 2 or best in missed):
        return f"The seats are unfair: {leader} has the edge.", "bad"
    if missed:
        worst = min(missed, key=lambda seat: scores[seat].value)
        side = "at a disadvantage" if scores[worst].value < even else "at an advantage"
        return f"The seats are unfair: seat {worst + 1} is {side}.", "bad"
    if stalls(cell) and all(is_within(goal) for goal in cell.fairness):
        return "The seats score evenly, but many games never finish.", "unsure"
    if all(goal.verdict == "met" for goal in cell.fairness):
        if cell.metrics["nobody_wins"].low > MANY_DRAWN:
            return "The seats score evenly, but many games have no winner.", "unsure"
        if is_mismatch(cell):
            return "The seats score evenly, but one player is stronger.", "unsure"
        return "The seats are fair.", "good"
    if scores[best].low > even:
        return f"{raised(leader)} has an edge, but it may be small enough to count as fair.", "unsure"
    return "It is too close to call whether the seats are fair.", "unsure"


def is_within(goal: Goal) -> bool:
    return bool(goal.figure and (goal.low or 0) <= goal.figure.low and goal.figure.high <= (goal.high or 1))


def winnerless(cell: CellResult) -> str:
    """`nobody wins 99.4% of games`"""
    cut, lost = (cell.metrics.get(name) for name in ("unfinished", "nobody_wins"))
    said = [f"nobody wins {figures.plain(lost, True)} of games"] if lost and lost.value > MANY_UNFINISHED else []
    said += [f"{figures.plain(cut, True)} of games are unfinished"] if cut and cut.value > MANY_UNFINISHED else []
    return ", and ".join(said)


def stalls(cell: CellResult) -> bool:
    return bool(cell.seats) and "unfinished" in cell.metrics and cell.metrics["unfinished"].low > MANY_UNFINISHED


def diluted(cell: CellResult, results: ResultsData) -> str:
    """A stalling rule can pass for a fair one, so the wins alone are given too."""
    sentences = [
        "Unfinished games are split evenly, which pulls the scores towards fair.",
        "Of the games that somebody wins, seat 1 takes {seat1_share_of_wins}.",
    ]
    return (
        figures.paragraph(sentences, cell, results.about)
        if cell.seats > 1 and cell.has_winners and stalls(cell)
        else ""
    )
