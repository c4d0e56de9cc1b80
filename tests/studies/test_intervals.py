"""Intervals against scipy.stats, and by how often they cover a known truth in simulated runs."""

import math

import numpy as np
import pytest
from scipy import stats

from analyzer.studies.intervals import Blocks, change_interval, mean_interval, pooled_share_interval, share_interval

RUNS = 1500
LUCK = 3.5 * math.sqrt(0.95 * 0.05 / RUNS)  # how far a coverage of 95% may stray


def ends(figure):
    return figure.low, figure.high


def blocks(values, counts=None):
    """Game n falls in block n mod 100."""
    counts = np.ones(len(values), int) if counts is None else counts
    block = np.arange(len(values)) % 100
    return Blocks(*(np.bincount(block, each, 100).astype(int).astype(object) for each in (values, counts)))


def coverage(truth, interval):
    stream = np.random.default_rng(1)
    return sum(figure.low <= truth <= figure.high for figure in (interval(stream) for _ in range(RUNS))) / RUNS


@pytest.mark.parametrize(
    ("cases", "count", "method"),
    [
        (10, 20, "wilson"),
        (81, 263, "wilson"),
        (534_000, 1_000_000, "wilson"),
        (0, 1, "exact"),
        (0, 1_000_000, "exact"),
        (9, 1000, "exact"),
        (997, 1000, "exact"),
        (50, 50, "exact"),
    ],
)
def test_a_shares_interval_is_wilsons_or_the_exact_one(cases, count, method):
    expected = stats.binomtest(cases, count).proportion_ci(method=method)
    assert ends(share_interval(cases, count)) == pytest.approx(tuple(expected), rel=1e-5)


@pytest.mark.parametrize("count", [5, 30, 200, 5000])
def test_a_shares_interval_covers_every_true_share(count):
    cases = np.arange(count + 1)
    low, high = np.array([ends(share_interval(case, count)) for case in cases]).T
    truths = np.concatenate([np.geomspace(0.05 / count, 0.5, 60), 1 - np.geomspace(0.05 / count, 0.5, 60)])
    covered = [stats.binom.pmf(cases, count, truth)[(low <= truth) & (truth <= high)].sum() for truth in truths]
    assert min(covered) > 0.925  # counts are whole, so Wilson's coverage swings about 95%
    assert np.mean(covered) > 0.95


@pytest.mark.parametrize("games", [20, 100])
def test_with_a_game_a_block_means_and_changes_have_students_intervals(games):
    stream = np.random.default_rng(2)
    base = stream.integers(10, 200, games)
    variant = base + stream.integers(-5, 9, games)
    assert ends(mean_interval(blocks(base))) == pytest.approx(tuple(stats.ttest_1samp(base, 0).confidence_interval()))
    paired = stats.ttest_rel(variant, base).confidence_interval()
    assert ends(change_interval(blocks(base), blocks(variant), False)) == pytest.approx(tuple(paired))


def mean_of_a_skewed_length(stream):
    return mean_interval(blocks(stream.geometric(1 / 35, 2050)))


def mean_over_some_games(stream):
    counted = stream.random(2000) < 0.2
    return mean_interval(blocks(counted * stream.poisson(7, 2000), counted))


def share_of_turns_that_go_together(stream):
    turns = stream.geometric(1 / 20, 2000)
    return pooled_share_interval(blocks(stream.binomial(turns, stream.beta(0.6, 1.4, 2000)), turns), 2000)


def score_with_draws(stream):
    halves = blocks(stream.choice(3, 1000, p=[0.2, 0.5, 0.3]))
    return pooled_share_interval(Blocks(halves.top, halves.bottom, out_of=2), 1000)


def change_in_a_share(stream):
    luck = stream.random(3000)
    return change_interval(blocks(luck < 0.5), blocks((luck > 0.03) & (luck < 0.55)), True)


def change_in_a_ratio(stream):
    turns, more = stream.geometric(1 / 20, 1000), stream.geometric(1 / 20, 1000)
    cases = stream.binomial(turns, 0.3)
    return change_interval(blocks(cases, turns), blocks(cases + stream.binomial(more, 0.5), turns + more), True)


@pytest.mark.parametrize(
    ("interval", "truth"),
    [
        (mean_of_a_skewed_length, 35),
        (mean_over_some_games, 7),
        (share_of_turns_that_go_together, 0.3),
        (score_with_draws, 0.55),
        (change_in_a_share, 0.02),
        (change_in_a_ratio, 0.1),
    ],
)
def test_intervals_cover_the_truth_95_times_in_100(interval, truth):
    assert coverage(truth, interval) == pytest.approx(0.95, abs=LUCK)


@pytest.mark.parametrize("expected", [0.3, 2, 6, 25, 55])
def test_the_mean_of_a_rare_event_is_covered(expected):
    chance = expected / 1000
    assert coverage(chance, lambda stream: mean_interval(blocks(stream.random(1000) < chance))) > 0.95 - LUCK


@pytest.mark.parametrize(("gains", "losses"), [(0.3, 0), (2, 0), (0, 6), (3, 3), (20, 5), (50, 0)])
def test_a_rare_change_is_covered(gains, losses):
    def interval(stream):
        luck = 1000 * stream.random(1000)
        return change_interval(blocks(luck < 500), blocks((luck >= losses) & (luck < 500 + gains)), True)

    assert coverage((gains - losses) / 1000, interval) > 0.95 - LUCK


@pytest.mark.parametrize("expected", [0.3, 1, 2.5, 6, 20])
def test_a_rare_change_that_gives_a_game_another_course_is_covered(expected):
    def interval(stream):
        lengths, changed = stream.geometric(1 / 35, 1000), stream.random(1000) < expected / 1000
        return change_interval(
            blocks(lengths), blocks(np.where(changed, stream.geometric(1 / 60, 1000), lengths)), False
        )

    assert coverage(25 * expected / 1000, interval) > 0.93


def test_what_was_never_seen_may_still_happen():
    never, three = blocks(np.zeros(10_000)), -math.log(0.025) / 10_000
    assert ends(mean_interval(never)) == pytest.approx((0, three))
    assert ends(change_interval(never, never, True)) == pytest.approx((-three, three))
    assert pooled_share_interval(never, 10_000).high == pytest.approx(three, rel=1e-3)


def test_one_game_says_little():
    assert ends(mean_interval(blocks([30]))) == pytest.approx((0, 30 * 10.68))
    assert ends(change_interval(blocks([0]), blocks([1]), True)) == (-1, 1)


def test_a_mean_of_negative_amounts_is_not_cut_off_at_zero():
    amounts = np.arange(100) - 60
    assert ends(mean_interval(blocks(amounts))) == pytest.approx(
        tuple(stats.ttest_1samp(amounts, 0).confidence_interval())
    )


@pytest.mark.parametrize(("dealt", "edge"), [(0.5, 0.1), (0.5, 0.0), (0.01, -0.2), (0.003, 0.6)])
def test_a_ratio_whose_top_has_losses_is_covered(dealt, edge):
    def interval(stream):
        seen = stream.random(5000) < dealt
        swings = np.where(stream.random(5000) < (1 + edge) / 2, 1, -1)
        return mean_interval(blocks(swings * seen, seen.astype(int)), signed=True)

    assert coverage(edge, interval) > 0.95 - LUCK


@pytest.mark.parametrize("share", [0.5, 0.1, 0.01])
@pytest.mark.parametrize("count", [200, 5000])
def test_intervals_among_many_hold_for_all_at_once(share, count):
    cases = np.arange(count + 1)
    low, high = np.array([ends(share_interval(case, count, 0.025 / 72)) for case in cases]).T
    assert stats.binom.pmf(cases, count, share)[(low <= share) & (share <= high)].sum() ** 72 > 0.94


def test_a_few_cases_that_all_went_one_way_leave_room_for_the_other():
    seen = (np.arange(100) < 20).astype(int)
    assert mean_interval(Blocks(seen, seen, out_of=2), signed=True).low < 0.5 - 3 / 20
