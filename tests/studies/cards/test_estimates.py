"""The intervals of many cards hold all at once, however the luck of training is spread among them."""

import math

import numpy as np
import pytest
from scipy import stats

from analyzer.studies.cards.estimates import Estimate, intervals_of

CARDS, STUDIES = 20, 400
LUCK = {
    "none": lambda rng: np.zeros(CARDS),
    "even": lambda rng: np.full(CARDS, 3.0),
    "uneven": lambda rng: np.exp(rng.normal(0.5, 0.8, CARDS)),
    "on one card": lambda rng: np.r_[10, np.ones(CARDS - 1)],
}


def estimate(rng, luck, runs=4):
    """Of a worth of 0. The dice give it a standard error of 1, and training one of `luck`."""
    blocks = rng.normal(0, 10, 100) + np.tile(rng.normal(0, luck * math.sqrt(runs), runs), 100 // runs)
    return Estimate(blocks.mean(), (blocks - blocks.mean()) / 100, 10**9, runs)


def study(rng, luck):
    return intervals_of({card: estimate(rng, own) for card, own in enumerate(luck)}, 0.025 / CARDS, 1).values()


@pytest.mark.parametrize("luck", LUCK)
def test_about_one_study_in_twenty_has_any_interval_miss(luck):
    rng = np.random.default_rng(1)
    alarms = sum(any(f.low > 0 or f.high < 0 for f in study(rng, LUCK[luck](rng))) for _ in range(STUDIES))
    assert alarms <= stats.binom.ppf(0.999, STUDIES, 0.05)


def test_pooling_spares_the_cards_the_width_that_four_runs_alone_would_need():
    rng = np.random.default_rng(2)
    reach = np.mean([f.high - f.value for _ in range(20) for f in study(rng, LUCK["even"](rng))]) / math.hypot(1, 3)
    assert stats.norm.ppf(1 - 0.025 / CARDS) < reach < stats.t.ppf(1 - 0.025 / CARDS, 3) / 2


def test_one_run_gives_students_interval_on_the_blocks():
    found = estimate(np.random.default_rng(3), 0, runs=1)
    expected = stats.ttest_1samp(found.pulls * 100 + found.value, 0).confidence_interval()
    figure = intervals_of({"card": found}, 0.025, 1)["card"]
    assert (figure.low, figure.high) == pytest.approx(expected)


def test_a_figure_that_never_varied_leaves_room_for_what_was_not_seen():
    figure = intervals_of({"card": Estimate(0, np.zeros(100), 50, 4)}, 0.025, 1)["card"]
    assert figure.high == pytest.approx(stats.beta.ppf(0.975, 1, 50), rel=0.05)


def test_a_card_that_every_run_misses_is_clearly_missed_though_they_differ_on_how_much():
    rng = np.random.default_rng(4)
    blocks = rng.normal(0, 3, 100) + np.tile([50, 40, 48, 12], 25)
    dominant = Estimate(blocks.mean(), (blocks - blocks.mean()) / 100, 10**9, 4)
    figures = intervals_of({card: estimate(rng, 1) for card in range(6)} | {"dominant": dominant}, 0.025 / 7, 1)
    assert 3 < figures["dominant"].low < 12
