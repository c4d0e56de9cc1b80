"""Verdicts on variants, and what pairing saves."""

from pathlib import Path

import pytest

import analyzer
from analyzer.results.model import Figure
from analyzer.scenario.targets import Target
from analyzer.studies.contrasts import direction, threshold

RACE = str(Path(__file__).with_name("permuted.py"))
SAME_ODDS = {f"order {n}": {"order": n} for n in range(19, 720, 36)}


def verdicts(cell):
    return {contrast.measure: contrast.verdict for contrast in cell.contrasts}


def reach(figure):
    return (figure.high - figure.low) / 2


def false_alarms(studies):
    """How many studies call some variant different, and how many would if each interval stood alone."""
    corrected = plain = 0
    for seed in range(studies):
        variants = analyzer.compare(RACE, variants=SAME_ODDS, games=2000, seed=seed, threads=1).results[1:]
        corrected += any(cell.verdict not in ("too close to call", "no difference that matters") for cell in variants)
        plain += any(not cell.change["seat1_score"].low <= 0 <= cell.change["seat1_score"].high for cell in variants)
    return corrected, plain


def test_twenty_variants_with_the_same_odds_are_seldom_called_different():
    corrected, plain = false_alarms(60)
    assert len(SAME_ODDS) == 20
    assert corrected <= 6  # a true rate of 1 in 20 passes this 97 times in 100
    assert plain >= 15


@pytest.mark.slow
def test_false_alarms_stay_under_one_study_in_twenty():
    assert false_alarms(1000)[0] <= 50


def test_pairing_needs_a_fifth_of_the_games():
    base, variant = analyzer.compare("empire-against-bribes", tries="foil_chance=15%", games=100_000).results
    apart = reach(base.metrics["rounds_allied2"]) ** 2 + reach(variant.metrics["rounds_allied2"]) ** 2
    assert apart / reach(variant.change["rounds_allied2"]) ** 2 >= 5


def test_a_variant_that_changes_nothing_shows_exactly_zero():
    results = analyzer.compare("empire-against-bribes", tries=["foil_chance=1 in 10"], games=300)
    same = results.results[1]
    assert {*same.change.values(), *(contrast.change for contrast in same.contrasts)} == {Figure(0, 0, 0)}
    assert (same.verdict, results.comparisons) == ("no difference that matters", 0)


@pytest.mark.parametrize("exact", [False, True])
def test_without_a_target_fair_seats_say_which_way_is_good(exact):
    tries = ["bonus=-2", "bonus=2", "bonus=-8"]  # seat 1 starts with 62%, so the last overshoots
    _, *variants = analyzer.compare(RACE, tries=tries, games=50_000, exact=exact).results
    assert [verdicts(cell)["seat1_score"] for cell in variants] == ["better", "worse", "worse"]
    assert verdicts(variants[2])["length"] == "higher"


def test_a_target_overrules_fair_seats():
    targets = {"seat1_score": "above 90%", "length": "at least 20"}
    variant = analyzer.compare(RACE, tries="bonus=5", targets=targets, games=5000).results[1]
    assert (verdicts(variant), variant.verdict) == ({"seat1_score": "better", "length": "worse"}, "mixed")


def test_where_nothing_says_what_is_good_no_verdict_does():
    variant = analyzer.compare("battle", tries={"attacker": "3 war sun"}).results[1]
    assert (verdicts(variant)["attacker_wins"], variant.verdict) == ("higher", "different")


def test_stalling_does_not_pass_for_fairness():
    variant = analyzer.compare("homejinks", tries="max_turns=3", games=20_000).results[1]
    assert verdicts(variant)["seat1_score"] == "lower"


def test_the_games_that_it_would_take_do_settle_it():
    def first(games):
        return analyzer.compare(RACE, tries="order=400", games=games).results[1].contrasts[0]

    close = first(3000)
    assert close.verdict == "too close to call"
    assert first(close.games_needed).verdict == "no difference that matters"


def test_a_percentile_target_is_judged_on_the_percentile():
    variant = analyzer.compare(RACE, tries="bonus=10", targets={"length p90": "at most 5"}, games=5000).results[1]
    assert (variant.contrasts[0].percentile, variant.contrasts[0].verdict) == (90, "better")


@pytest.mark.parametrize(
    ("after", "said"), [(0.504, "better"), (0.49, "better"), (0.47, "lower"), (0.44, "worse"), (0.56, "worse")]
)
def test_a_change_that_may_overshoot_is_not_called_better(after, said):
    before, after = (Figure(value, value - 0.005, value + 0.005) for value in (0.53, after))
    assert direction(before, after, Target("seat1_score", None, 0.5, 0.5), 0.025) == said


@pytest.mark.parametrize(
    ("ends", "share", "matters"),
    [((None, None), True, 0.01), ((None, 0.01), True, 0.005), ((None, 60), False, 0.8), ((39.9, 40.1), False, 0.1)],
)
def test_a_tight_target_lowers_what_matters(ends, share, matters):
    assert threshold(Target("x", None, *ends), Figure(40, 40, 40), share) == matters
