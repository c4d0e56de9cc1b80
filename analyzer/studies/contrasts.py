"""Verdicts on what variants change, allowing for how many changes are judged at once."""

import math
from collections.abc import Sequence
from dataclasses import replace
from statistics import NormalDist

from analyzer.results.changes import ChangeVerdict, Contrast, VariantVerdict
from analyzer.results.figure import TAIL
from analyzer.results.model import Figure, ResultsData
from analyzer.scenario.targets import Target
from analyzer.studies.figures import Figures
from analyzer.studies.judging import distance, fair_seats, targets_for, verdict
from analyzer.studies.pairing import change_in, figure_of, widened

SHARE_MATTERS = 0.01
AMOUNT_MATTERS = 0.02  # of the base's figure
LEAST_AMOUNT = 0.01
DILUTING = 0.05  # so many more games without a winner pull any scores towards even


def judge_changes(results: ResultsData, figures: Sequence[Figures], targets: Sequence[Target]) -> None:
    """Bonferroni's correction: luck alone gets any change called clear in 1 study of 20 at most."""
    base, *variants = figures
    subjects = [subjects_of(variant, base, targets) for variant in variants]
    results.comparisons = sum(
        len(each) for variant, each in zip(variants, subjects, strict=True) if not variant.cell.plays_like(base.cell)
    )
    tail = TAIL / max(results.comparisons, 1)
    for cell, variant, each in zip(results.results[1:], variants, subjects, strict=False):
        cell.contrasts = [found for subject in each if (found := contrast(variant, base, subject, tail))]
        cell.verdict = overall(cell.contrasts)


def subjects_of(variant: Figures, base: Figures, targets: Sequence[Target]) -> list[Target]:
    """The targets, then the game's headlines and the seats' scores as targets with no ends."""
    seats, resized = base.cell.setup.seats, variant.cell.setup.seats != base.cell.setup.seats
    subjects = targets_for(variant.cell, base.cell, targets)
    scores = [target.measure for target in fair_seats(seats, ())] if seats > 2 else []
    headlines = base.cell.game.headlines or list(base.cell.measures)[:1]
    for name in dict.fromkeys([*headlines[:1], *scores, *headlines]):
        if not any(subject.measure == name and subject.percentile is None for subject in subjects):
            subjects.append(Target(name, None, None, None))
    comparable = (subject for subject in subjects if not (resized and subject.measure.startswith("seat")))
    return [subject for subject in comparable if figure_of(base, subject) and figure_of(variant, subject)]


def contrast(variant: Figures, base: Figures, subject: Target, tail: float) -> Contrast | None:
    before, after = figure_of(base, subject), figure_of(variant, subject)
    change = change_in(variant, base, subject.measure, subject.percentile, tail)
    if not (before and after and change):
        return None
    measure, _ = base.cell.measures[subject.measure]
    matters = threshold(subject, before, measure.share, measure.signed)
    aim = aim_of(subject, variant, base)
    off_zero = change.low > 0 or change.high < 0
    crosses = {verdict(before, subject), verdict(after, subject)} == {"met", "missed"}
    said: ChangeVerdict = "too close to call"
    if -matters < change.low and change.high < matters and not (crosses and off_zero):
        said = "no difference that matters"
    elif off_zero:
        said = direction(before, after, aim, tail)
        if said == "better" and subject.measure.endswith("_score") and diluted(variant, base):
            said = "higher" if change.value > 0 else "lower"
    needed = games_needed(base.games, change, matters) if said == "too close to call" else None
    judged_by = None if aim is None else "target" if aim is subject else "fair seats"
    return Contrast(subject.measure, subject.percentile, change, matters, said, judged_by, needed)  # type: ignore[arg-type]


def threshold(subject: Target, before: Figure, share: bool, signed: bool = False) -> float:
    """The smallest change that matters. A tight target lowers it to half the room that the target leaves."""
    usual = SHARE_MATTERS if share else max(float(f"{AMOUNT_MATTERS * abs(before.value):.2g}"), LEAST_AMOUNT)
    low = subject.low if subject.low is not None else -signed if share else -math.inf
    high = subject.high if subject.high is not None else 1 if share else math.inf
    return min(usual, round((high - low) / 2, 12) or usual)


def aim_of(subject: Target, variant: Figures, base: Figures) -> Target | None:
    """Where the measure ought to be, if anything says so. Unlike players ought not to score alike."""
    if subject.low is not None or subject.high is not None:
        return subject
    seats, alike = base.cell.setup.seats, len(set(base.cell.players)) == len(set(variant.cell.players)) == 1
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
    before, after = (
        sum(figure.value for name in ("unfinished", "nobody_wins") if (figure := each.metric(name)))
        for each in (base, variant)
    )
    return after - before > DILUTING


def games_needed(games: int, change: Figure, matters: float) -> int:
    """An interval narrower than the threshold is either off 0 or within it, wherever the truth lies."""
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
