"""Which strategy is the better player, when the players take each seat in turn."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import TYPE_CHECKING, cast

from analyzer.kit.cell import Cell, Strategy
from analyzer.results.figure import TAIL, Figure
from analyzer.results.rotation import Gap, GapVerdict, Rotation
from analyzer.studies.contrasts import AMOUNT_MATTERS, LEAST_AMOUNT, games_needed
from analyzer.studies.exact import difference
from analyzer.studies.figures import Figures
from analyzer.studies.judging import FAIR_WITHIN

if TYPE_CHECKING:
    from analyzer.studies.sampled import Sampled

SCORE_MATTERS = 2 * FAIR_WITHIN  # as far apart as two seats that still count as fair


def rotation_of(figures: Figures) -> Rotation | None:
    """Bonferroni's correction covers every pair, since the games themselves pick the leader."""
    cell = figures.cell
    if not cell.rotate:
        return None
    measures = {what: each.names for what, each in cell.followed.items()}
    known = [figure for name in cell.ranked_by if (figure := figures.metric(name))]
    if len(known) < cell.setup.seats:
        return Rotation(measures, None, [], [])
    means = {side: fmean(known[player].value for player in side) for side in sides_of(cell)}
    best, *others = sorted(means, key=lambda side: -means[side])
    tail, gaps = TAIL / max(math.comb(len(means), 2), 1), []
    for side in others:
        if figures.games:
            names = ([cell.ranked_by[player] for player in each] for each in (best, side))
            lead, lasting = cast("Sampled", figures).lead(next(names), next(names), tail)
        else:
            lead, lasting = difference(means[best], means[side]), 0.0
        in_points = max(float(f"{AMOUNT_MATTERS * abs(means[best]):.2g}"), LEAST_AMOUNT)
        gaps.append(judged(side, lead, SCORE_MATTERS if "score" in measures else in_points, figures.games, lasting))
    ranked_by = next(what for what, names in measures.items() if names == cell.ranked_by)
    return Rotation(measures, ranked_by, [player + 1 for player in best], gaps)


def sides_of(cell: Cell) -> list[tuple[int, ...]]:
    """The players, grouped by strategy. With no choice to make, all play alike."""
    sides: dict[Strategy | None, list[int]] = {}
    for player, strategy in enumerate(cell.players):
        sides.setdefault(strategy if cell.shape.choices else None, []).append(player)
    return [tuple(side) for side in sides.values()]


def judged(side: Sequence[int], lead: Figure, matters: float, games: int, lasting: float = 0.0) -> Gap:
    verdict: GapVerdict = "better" if lead.low > 0 else "too close to call"
    if -matters < lead.low and lead.high < matters:
        verdict = "no difference that matters"
    needed = games_needed(games, lead, matters, lasting) if verdict == "too close to call" else None
    return Gap([player + 1 for player in side], lead, matters, verdict, needed)
