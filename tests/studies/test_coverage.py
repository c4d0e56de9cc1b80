"""Over 1,000 seeds, real runs' intervals cover the exact figures as often as they claim."""

from collections import Counter

import pytest

from tests.studies.lottery import lottery, scenario_of, study_of, truths

SEEDS = 1000
RARE = ("jackpot", "change in jackpot")


def coverage(cells, **question):
    covered, sizes, (base, variant) = Counter(), set(), map(truths, cells)
    with study_of(scenario_of(cells, **question), threads=1) as study:
        for seed in range(SEEDS):
            before, after = study.figures(cells, seed=seed)
            change = after.change_from(before)
            sizes.add(before.games)
            for name, truth in base.items():
                covered[name] += before.metric(name).low <= truth <= before.metric(name).high
                covered[f"change in {name}"] += change[name].low <= variant[name] - truth <= change[name].high
    return {name: count / SEEDS for name, count in covered.items()}, sizes


def assert_honest(covered):
    assert all(share >= 0.93 for share in covered.values()), covered
    assert all(share <= 0.97 for name, share in covered.items() if name not in RARE), covered


def test_with_a_fixed_number_of_games():
    assert_honest(coverage([lottery(0.3, 0.0005), lottery(0.33, 0.0007)], games=10_000)[0])


@pytest.mark.parametrize(
    ("main", "precision"), [("points", 0.33), ("jackpot", 0.00045), pytest.param("hit", 0.0082, marks=pytest.mark.slow)]
)
def test_when_play_stops_at_a_precision(main, precision):
    covered, sizes = coverage([lottery(0.3, 0.0005), lottery(0.33, 0.0007)], main=main, precision=precision)
    assert len(sizes) > 1  # the dice decided where to stop
    assert_honest(covered)


@pytest.mark.slow
@pytest.mark.parametrize("expected", [0.3, 1, 3, 8, 15, 30, 50, 80, 150])
@pytest.mark.parametrize("precision", [None, 1.5])
def test_for_events_and_changes_of_any_rarity(expected, precision):
    chance = expected / 10_000
    cells = [lottery(0.3, chance), lottery(0.3 - chance, 2 * chance)]
    covered, _ = coverage(cells, games=10_000, main="jackpot", precision=precision and precision * expected**0.5 / 1e4)
    assert min(covered.values()) >= 0.93, covered
