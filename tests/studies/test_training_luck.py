"""Intervals over a bot's training runs, against scipy.stats and by how often they cover a known truth."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from analyzer.results.figure import Figure
from analyzer.studies.contrasts import games_needed
from analyzer.studies.intervals import Training, added, change_interval, mean_interval, pooled_share_interval
from tests.studies.test_intervals import LUCK, RUNS, blocks, coverage, ends

GAMES = 4000


def by_runs(values, runs=4):
    return replace(blocks(values), runs=runs)


def wins(stream, chances, games=GAMES):
    """Game n is played by run n mod 4."""
    return (stream.random(games) < np.resize(chances, games)).astype(int)


def means_by_run(values):
    return [values[run::4].mean() for run in range(4)]


def students(sample):
    return tuple(stats.ttest_1samp(sample, 0).confidence_interval())


def test_where_the_runs_disagree_an_interval_is_students_over_them():
    stream = np.random.default_rng(1)
    before, after = wins(stream, [0.3, 0.4, 0.5, 0.6]), wins(stream, [0.6, 0.4, 0.5, 0.5])
    assert ends(pooled_share_interval(by_runs(before), GAMES)) == pytest.approx(students(means_by_run(before)))
    assert ends(mean_interval(by_runs(5 + before))) == pytest.approx(students(means_by_run(5 + before)))
    paired = students(means_by_run(after - before))
    assert ends(change_interval(by_runs(before), by_runs(after), True)) == pytest.approx(paired)
    assert ends(change_interval(blocks(before), by_runs(after), True)) == pytest.approx(paired)


def test_runs_that_happen_to_agree_do_not_narrow_an_interval():
    values = np.repeat(wins(np.random.default_rng(1), [0.5], GAMES // 4), 4)
    assert mean_interval(by_runs(values)) == mean_interval(blocks(values))
    assert pooled_share_interval(by_runs(values), GAMES) == pooled_share_interval(blocks(values), GAMES)


def test_a_share_stays_between_never_and_always():
    values = wins(np.random.default_rng(1), [0, 1, 1, 0])
    assert ends(pooled_share_interval(by_runs(values), GAMES)) == (0, 1)


def test_fewer_games_than_runs_use_the_runs_that_played():
    assert mean_interval(by_runs(np.array([3, 5]))) == mean_interval(blocks(np.array([3, 5])))


def test_pooled_blocks_keep_the_runs():
    values = np.arange(200)
    assert added([blocks(values), by_runs(values)]).runs == 4


@pytest.mark.parametrize(("runs", "least", "most"), [(4, 0.95 - LUCK, 1), (1, 0, 0.6)])
def test_only_intervals_over_runs_cover_a_truth_that_each_run_strays_from(runs, least, most):
    def change(stream):
        each = (by_runs(wins(stream, stream.normal(0.5, 0.05, 4)), runs) for _ in range(2))
        return change_interval(*each, True)

    assert least < coverage(0, change) < most


def test_the_lasting_reach_is_what_any_number_of_games_would_leave():
    stream, chances = np.random.default_rng(1), [0.45, 0.5, 0.52, 0.57]
    low, high = students(chances)
    few, many = (by_runs(wins(stream, chances, games)).training.lasting_reach() for games in (GAMES, 1000 * GAMES))
    assert 0 < few < many < (high - low) / 2 < 1.03 * many


def test_the_dice_alone_are_seldom_taken_for_the_luck_of_training():
    stream = np.random.default_rng(1)
    pairs = ((by_runs(wins(stream, [0.5])), by_runs(wins(stream, [0.5]))) for _ in range(RUNS))
    assert 0 < sum(Training.in_change(*pair).lasting_reach() > 0 for pair in pairs) / RUNS < 0.05


def test_no_number_of_games_is_named_for_a_width_that_games_cannot_give():
    change = Figure(0.0, -0.02, 0.02)
    assert games_needed(1000, change, 0.01, lasting=0.001) == games_needed(1000, change, 0.01) == 20_000
    assert games_needed(1000, change, 0.01, lasting=0.006) is None
