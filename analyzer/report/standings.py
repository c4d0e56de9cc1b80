"""Who is the better player, in words, when the players take each seat in turn."""

from collections.abc import Sequence

from analyzer.kit.names import listing
from analyzer.report import figures
from analyzer.report.assumptions import player_names
from analyzer.report.fairness import stalls, winnerless
from analyzer.report.finding import Finding, Tone, raised
from analyzer.report.verdicts import to_tell
from analyzer.results.model import CellResult, Figure
from analyzer.results.rotation import Gap, Rotation


def standings(cell: CellResult) -> list[Finding]:
    """Nothing unless different strategies rotate."""
    if not (rotation := cell.rotation) or not rotation.ranked_by or not rotation.gaps:
        return []
    scored, names = rotation.ranked_by == "score", rotation.measures[rotation.ranked_by]
    each = [
        f"player {number}, {player}, {'scores' if scored else 'averages'} "
        + figures.full(cell.metrics[name], scored, "95% interval " * (number == 1))
        + " in points" * (not scored and number == 1)
        for number, (player, name) in enumerate(zip(player_names(cell), names, strict=True), 1)
    ]
    sentences = [f"Over all the seats, {'; '.join(each)}."]
    sentences += [f"An even share is {figures.bound(1 / cell.seats, True)}."] * scored
    lead, tone, reason = verdict(cell, rotation)
    leads = [f"{side(cell, gap.players)} by {margin(gap.lead, scored)}" for gap in rotation.gaps]
    detail = f"On the same deals, {side(cell, rotation.leaders)} leads {listing(leads, 'and')}."
    detail += " These intervals allow for every pair of strategies." * bool(leads[1:] and cell.games)
    return [Finding(lead, " ".join(filter(None, [*sentences, reason])), tone, detail)]


def side(cell: CellResult, players: Sequence[int]) -> str:
    return f"“{player_names(cell)[players[0] - 1]}”"


def margin(lead: Figure, scored: bool) -> str:
    """A game may have points of its own, so a share's are named in full."""
    size = figures.digits(lead.value, figures.decimals(lead, scored), scored)
    interval = figures.ends(lead, scored)
    return f"{size} {'percentage ' * scored}point{'s' * (size != '1')}" + f" ({interval})" * bool(interval)


def verdict(cell: CellResult, rotation: Rotation) -> tuple[str, Tone, str]:
    """The lead, its tone, and a sentence that bears it out."""
    leader, gaps, scored = side(cell, rotation.leaders), rotation.gaps, rotation.ranked_by == "score"
    better = "better" if len(gaps) == 1 else "best"
    beaten, level, close = (
        [gap for gap in gaps if gap.verdict == said]
        for said in ("better", "no difference that matters", "too close to call")
    )
    if is_in_doubt(cell, rotation):
        lead = f"Too {'few games have a winner' if scored else 'many games are unfinished'} to say who plays {better}."
        counted = "Those are split evenly, which hides a difference" if scored else "Those count as they stood"
        return lead, "unsure", f"{raised(winnerless(cell))}. {counted}."
    if not (level or close):
        return f"{leader} is the {better} player.", "plain", ""
    behind = f"{listing((side(cell, gap.players) for gap in beaten), 'and')} {'are' if beaten[1:] else 'is'}"
    behind = f"{behind} clearly behind {leader}. " * bool(beaten)
    rivals = [leader, *(side(cell, gap.players) for gap in gaps if gap not in beaten)]
    if close:
        lead = f"It is too close to call whether {listing(rivals)} is the {better} player."
        return lead, "unsure", behind + to_tell([gap.games_needed for gap in close], cell.learns)
    return f"{listing(rivals, 'and')} are evenly matched.", "plain", behind + too_small(level, leader, scored)


def too_small(level: Sequence[Gap], leader: str, scored: bool) -> str:
    size = figures.bound(level[0].matters, scored).replace("%", " percentage points")
    if all(gap.lead.low > 0 for gap in level):
        return f"{leader} has an edge, but it is under {size}, which is too small to matter."
    return f"Any gap between them is under {size}, which is too small to matter."


def is_in_doubt(cell: CellResult, rotation: Rotation) -> bool:
    """Games with no winner would make any players look even, and unfinished ones could overturn a smaller lead."""
    cut, lost = (cell.metrics[name].value if name in cell.metrics else 0.0 for name in ("unfinished", "nobody_wins"))
    if rotation.ranked_by != "score":
        return stalls(cell)
    least = min(gap.lead.low for gap in rotation.gaps)
    return (stalls(cell) and cut > least) or (cut + lost > 0.5 and rotation.gaps[0].verdict != "better")
