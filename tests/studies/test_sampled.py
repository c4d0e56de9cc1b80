"""From tallies to figures: real runs of a toy game whose true figures are known."""

import math
from dataclasses import replace

import pytest

import analyzer
from analyzer.kit.cell import Strategy
from analyzer.results.model import Figure
from analyzer.studies.sampled import Sampled
from tests.engine.toys import race, tally_of

SEEDS = 200
# Two seats roll once each. In the variant seat 1 rolls again, and loses outright in 20 cases of 216.
TRUTHS = {"seat1_wins": 21 / 36, "seat1_score": 0.5, "last_roll": 3.5, "total_after_six": 3.5, "verb0_taken": 1 / 3}
CHANGES = {"seat1_wins": 196 / 216 - 21 / 36, "rolls_of_6": 1 / 6, "verb0_taken": 0}


def sampled(cell, games, seed=1):
    return Sampled(cell, tally_of(cell, games, seed))


def test_intervals_cover_the_true_figures_and_changes_over_many_seeds():
    bases = [sampled(race(turns=2), 600, seed) for seed in range(SEEDS)]
    changes = [sampled(race(turns=3), 600, seed).change_from(base) for seed, base in enumerate(bases)]
    for runs, truths in (([base.metrics for base in bases], TRUTHS), (changes, CHANGES)):
        for name, truth in truths.items():
            covered = sum(run[name].low <= truth <= run[name].high for run in runs) / SEEDS
            assert 0.95 - 3.5 * math.sqrt(0.95 * 0.05 / SEEDS) < covered < 1, name


def test_pairing_cancels_the_luck_that_two_cells_share():
    base, variant = sampled(race(turns=100), 2000), sampled(race(turns=101), 2000)
    change, alone = variant.change_from(base)["rolls_of_6"], base.metrics["rolls_of_6"]
    assert change.high - change.low < (alone.high - alone.low) / 5  # a tenth, in theory


@pytest.mark.parametrize("variant", [{"trios": 3}, {"attack": "target <= largest"}, {"players": "random"}])
def test_a_variant_that_changes_nothing_shows_exactly_zero(variant):
    scenario = {"game": "homejinks", "players": "random", "games": 500, "variants": {"same": variant}}
    base, same = analyzer.run(scenario).results
    assert same.change == dict.fromkeys(base.metrics, Figure(0, 0, 0))


def test_a_variant_that_only_happened_to_change_nothing_leaves_room_for_doubt():
    cell = race()
    careless = replace(cell, players=(Strategy("greedy", mistakes=0.5),) * 2)
    change = sampled(careless, 1000).change_from(sampled(cell, 1000))["seat1_wins"]
    assert change.low < change.value == 0 < change.high


def test_a_percentile_is_sure_unless_it_falls_near_a_step():
    figures = sampled(race(), 20_000)
    assert figures.percentile("last_roll", 0.25) == Figure(2, 2, 2)
    assert figures.percentile("spread", 0.05) == Figure(-2, -2, -2)
    median = figures.percentile("last_roll", 0.5)
    assert (median.low, median.high) == (3, 4)
