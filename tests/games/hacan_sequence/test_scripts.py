"""Steps, odd scripts and variants."""

import pytest
from pytest import approx

import analyzer

EMPIRE = {"player": 1, "do": "empire"}


def means(*steps, exact=True, rounds=1, **settings):
    results = analyzer.run("hacan-sequence", steps=list(steps), rounds=rounds, exact=exact, games=500, **settings)
    return {name: figure.value for name, figure in results.results[0].metrics.items()}


def test_a_step_needs_its_condition_and_then_its_chance():
    assert means(EMPIRE | {"if": "round % 2 == 1", "chance": "40%"}, rounds=5)["points1"] == approx(1.2)


def test_a_chance_is_not_worked_out_unless_the_condition_holds():
    assert means(EMPIRE | {"if": "round > 1", "chance": "1 / (round - 1)"}, rounds=3)["points1"] == approx(1.5)


@pytest.mark.parametrize(
    ("hacan", "settings", "chance"),
    [
        ("cruiser", {}, 5 / 13),
        # Each round the destroyer hits 0.2 of the time, and survives the dreadnought 0.4 of the time.
        ("dreadnought", {"damage_counts": True}, 0.2 / 0.68),
        ("dreadnought", {}, 0.08 / 0.68 * 0.2 / 0.68),
        ("dreadnought", {"damage_counts": True, "costly_share": "51%"}, 0.08 / 0.68 * 0.2 / 0.68),
    ],
)
def test_a_raid_is_costly_at_the_battles_own_odds(hacan, settings, chance):
    raid = {"player": 1, "do": "raid", "hacan": hacan, "enemy": "destroyer"}
    assert means(raid, start={"ally": 1}, **settings)["mistrust1"] == approx(chance)
    assert means(raid, start={"ally": 2}, **settings)["mistrust1"] == 0


def test_with_no_steps_an_alliance_only_wears_away():
    found = means(rounds=200, start={"ally": 2})
    assert (found["rounds_allied2"], found["alliance_life"], found["ally2_round3"]) == approx((5, 5, 0.64))


@pytest.mark.parametrize("exact", [True, False])
def test_the_longest_script_may_roll_no_dice(exact):
    steps = [{"player": player, "do": "bribe"} for player in (1, 2, 2, 1)] * 50
    assert means(*steps, exact=exact, rounds=2, bribe_cost=0, foil_chance=0)["side_changes"] == 400


def test_variants_may_change_the_rounds_the_steps_and_part_of_the_start():
    variants = {"longer": {"rounds": 2}, "empire": {"steps": [EMPIRE]}, "wary": {"start": {"mistrust": [1, 0]}}}
    cells = analyzer.run("one-bribe", exact=True, variants=variants).results
    assert [cell.metrics["rounds_allied1"].value for cell in cells] == approx([0.9, 1.62, 0.5, 0])
    assert cells[3].setup["start"]["trade_goods"] == [4, 0]


def test_a_step_keeps_its_dice_when_an_earlier_one_rolls_more():
    def script(chance):
        return [{"player": 2, "do": "income", "amount": 0, **chance}, EMPIRE]

    variants = {"extra roll": {"steps": script({"chance": "50%"})}}
    base, variant = analyzer.run("hacan-sequence", steps=script({}), variants=variants, games=2_000).results
    assert variant.metrics == base.metrics


def test_the_template_plays_the_default_script(desk):
    assert desk.command("new", "hacan-sequence", "mine.yaml").exit_code == 0
    mine, default = (analyzer.run(name, exact=True).results[0] for name in ("mine.yaml", "hacan-sequence"))
    assert mine.metrics == default.metrics
