"""Verdicts on what variants change, allowing for how many changes are judged at once."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import NormalDist

from analyzer.results.changes import ChangeVerdict, Contrast, VariantVerdict
from analyzer.results.figure import TAIL
from analyzer.results.model import CellResult, Figure, ResultsData
from analyzer.scenario.targets import Target
from analyzer.studies.figures import Figures
from analyzer.studies.judging import FEW, distance, fair_seats, played_alike, targets_for, verdict
from analyzer.studies.leeway import share_of
from analyzer.studies.outline import headlines_of, is_users
from analyzer.studies.pairing import change_in, figure_of, widened

SHARE_MATTERS = 0.01
AMOUNT_MATTERS = 0.02  # of the base's figure
LEAST_AMOUNT = 0.01
WINNERLESS = ("unfinished", "nobody_wins")


def judge_changes(results: ResultsData, figures: Sequence[Figures], targets: Sequence[Target]) -> None:
    """Bonferroni's correction: luck alone gets any change called clear in 1 study of 20 at most."""
    base, *variants = figures
    subjects = [subjects_of(variant, base, targets) for variant in variants]
    results.comparisons = sum(
        len(each) for variant, each in zip(variants, subjects, strict=True) if not variant.cell.plays_like(base.cell)
    )
    tail = TAIL / max(results.comparisons, 1)
    for cell, variant, each in zip(results.results[1:], variants, subjects, strict=False):
        contrasts = (contrast(variant, base, s, tail, results.about.measures[s.measure].share) for s in each)
        cell.contrasts = [qualified(found, cell, results.results[0]) for found in contrasts if found]
        cell.verdict = overall(cell.contrasts)


def subjects_of(variant: Figures, base: Figures, targets: Sequence[Target]) -> list[Target]:
    """The targets, then the game's headlines and the seats' scores as targets with no ends."""
    seats, resized = base.cell.setup.seats, variant.cell.setup.seats != base.cell.setup.seats
    subjects = targets_for(variant.cell, base.cell, targets)
    scores = [target.measure for target in fair_seats(seats, ())] if seats > 2 else []
    scores[:0] = base.cell.ranked_by if seats > 2 or "score" not in base.cell.followed else []
    headlines = headlines_of(base.cell) or list(base.cell.measures)[:1]
    headlines += [name for name in WINNERLESS[: 1 + (seats > 1)] if share_of(base, name) or share_of(variant, name)]
    for name in dict.fromkeys([*headlines[:1], *scores, *headlines]):
        if not any(subject.measure == name and subject.percentile is None for subject in subjects):
            subjects.append(Target(name, None, None, None))
    comparable = (subject for subject in subjects if not (resized and base.cell.depends_on_seats(subject.measure)))
    return [subject for subject in comparable if figure_of(base, subject) and figure_of(variant, subject)]


def contrast(variant: Figures, base: Figures, subject: Target, tail: float, share: bool) -> Contrast | None:
    before, after = figure_of(base, subject), figure_of(variant, subject)
    change = change_in(variant, base, subject.measure, subject.percentile, tail)
    if not (before and after and change):
        return None
    measure, _ = base.cell.measures[subject.measure]
    matters = threshold(subject, before, share, measure.signed)
    aim = aim_of(subject, variant, base)
    off_zero = change.low > 0 or change.high < 0
    crosses = {verdict(before, subject), verdict(after, subject)} == {"met", "missed"}
    rare = share and not measure.signed and is_users(base.cell.game) and subject.measure not in WINNERLESS
    doubles = rare and max(before.value, after.value) >= 2 * min(before.value, after.value)
    said: ChangeVerdict = "too close to call"
    if -matters < change.low and change.high < matters and not ((crosses or doubles) and off_zero):
        said = "no difference that matters"
    elif off_zero:
        said = direction(before, after, aim, tail)
        if said == "better" and subject.measure.endswith("_score") and diluted(variant, base):
            said = "higher" if change.value > 0 else "lower"
    close = said == "too close to call"
    lasting = variant.lasting_reach(subject.measure, base, tail) if close else 0.0
    needed = games_needed(base.games, change, matters, lasting) if close else None
    judged_by = None if aim is None else "target" if aim is subject else "fair seats"
    return Contrast(subject.measure, subject.percentile, change, matters, said, judged_by, needed)  # type: ignore[arg-type]


def qualified(found: Contrast, variant: CellResult, base: CellResult) -> Contrast:
    """A game that is seldom won is worse for it, and what a limit may have decided is neither better nor worse."""
    ruined = variant.has_winners and variant.winnerless and not base.winnerless
    if ruined and found.measure in WINNERLESS and found.verdict == "higher":
        return replace(found, verdict="worse", judged_by="having a winner")
    goals = (g for g in (*base.targets, *variant.targets) if g.measure == found.measure)
    doubted = any(goal.limit and goal.percentile == found.percentile for goal in goals)
    hollow = variant.winnerless and found.verdict == "better" and found.measure not in WINNERLESS
    if hollow or (doubted and found.verdict in ("better", "worse")):
        return replace(found, verdict="higher" if found.change.value > 0 else "lower")
    return found


def threshold(subject: Target, before: Figure, share: bool, signed: bool = False) -> float:
    """The smallest change that matters. A tight target lowers it to half the room that the target leaves."""
    usual = SHARE_MATTERS if share else max(float(f"{AMOUNT_MATTERS * abs(before.value):.2g}"), LEAST_AMOUNT)
    low = subject.low if subject.low is not None else -signed if share else -math.inf
    high = subject.high if subject.high is not None else 1 if share else math.inf
    return min(usual, float(f"{(high - low) / 2:.12g}") or usual)


def aim_of(subject: Target, variant: Figures, base: Figures) -> Target | None:
    """Where the measure ought to be, if anything says so. Unlike players ought not to score alike."""
    if subject.low is not None or subject.high is not None:
        return subject
    seats, alike = base.cell.setup.seats, played_alike(base.cell) and played_alike(variant.cell)
    if alike and subject.measure in (target.measure for target in fair_seats(seats, ())):
        return replace(subject, low=1 / seats, high=1 / seats)
    return None


def direction(before: Figure, after: Figure, aim: Target | None, tail: float) -> ChangeVerdict:
    """Of a change that is clear."""
    wider = NormalDist().inv_cdf(tail) / NormalDist().inv_cdf(TAIL)
    before, after = widened(before, wider), widened(after, wider)
    if aim and is_nearer(after, before, aim):
        return "better"
    if aim and is_nearer(before, after, aim):
        return "worse"
    return "higher" if after.value > before.value else "lower"


def is_nearer(one: Figure, other: Figure, aim: Target) -> bool:
    """Not if it may lie as far out on the opposite side, since a change can overshoot."""
    if distance(one.value, aim) >= distance(other.value, aim):
        return False
    if aim.high is not None and other.value > aim.high:
        overshoot, gap = distance(one.low, replace(aim, high=None)), other.low - aim.high
    else:
        overshoot, gap = distance(one.high, replace(aim, low=None)), (aim.low or 0) - other.high
    return overshoot == 0 or overshoot < gap


def diluted(variant: Figures, base: Figures) -> bool:
    return sum(share_of(variant, name) - share_of(base, name) for name in WINNERLESS) > FEW


def games_needed(games: int, change: Figure, matters: float, lasting: float = 0.0) -> int | None:
    """An interval narrower than the threshold is either off 0 or within it, wherever the truth lies.

    None if the luck of training keeps it wider than that: its reach is `lasting` however many games are played.
    """
    if 2 * lasting >= matters:
        return None
    needed = games * max((change.high - change.low) / matters, 1.2) ** 2
    unit = 10 ** math.floor(math.log10(needed))
    return math.ceil(needed / unit) * unit


def overall(contrasts: Sequence[Contrast]) -> VariantVerdict:
    said = {contrast.verdict for contrast in contrasts}
    if "better" in said:
        return "mixed" if "worse" in said else "better"
    if "worse" in said:
        return "worse"
    if said & {"higher", "lower"}:
        return "different"
    return "no difference that matters" if said == {"no difference that matters"} else "too close to call"
