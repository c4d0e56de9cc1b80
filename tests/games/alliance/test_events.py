"""Each event, setting and reading, on a hand-built position."""

import pytest
from pytest import approx

from analyzer.games.alliance import events
from analyzer.games.alliance.events import attack, bribe, costly_fight, empire, roll_to_revert
from analyzer.games.alliance.pieces import BRIBES, NEUTRAL, POINTS, ROUND
from tests.games.alliance.position import Position


def end_round(position):
    events.score_empire(position.alliance, 1, position.dice)
    events.begin_next_round(position.alliance, position.rules)


def test_a_bribe_wins_neutral_hacan_and_clears_the_bribers_mistrust():
    at = Position(mistrust=(3, 2))
    assert at.play(bribe, 1, rolls=[False]) == approx(0.9)
    assert (at.ally, at.goods, at.mistrust) == (1, (10, 4), (3, 0))
    assert [at.noted(name) for name in ("spent1", "spent2", "foils", "side_changes")] == [0, 6, 0, 1]


def test_a_foiled_bribe_loses_the_goods_and_changes_nothing_else():
    at = Position(mistrust=(1, 0))
    assert at.play(bribe, 0, rolls=[True]) == approx(0.1)
    assert (at.ally, at.goods, at.mistrust) == (NEUTRAL, (5, 10), (1, 0))
    assert (at.noted("foils"), at.noted("side_changes"), at.pair(BRIBES)) == (1, 0, (1, 0))


def test_a_bribe_only_turns_the_rivals_hacan_neutral_and_is_not_foiled():
    at = Position(ally=1, mistrust=(2, 1))
    at.play(bribe, 0)
    assert (at.ally, at.goods, at.mistrust) == (NEUTRAL, (4, 10), (2, 1))


@pytest.mark.parametrize(("foiled", "ally"), [(True, 1), (False, NEUTRAL)])
def test_foil_covers_any(foiled, ally):
    at = Position(ally=1, foil_covers="any")
    at.play(bribe, 0, rolls=[foiled])
    assert at.ally == ally


@pytest.mark.parametrize("position", [{"ally": 0}, {"goods": (3, 9)}, {"goods": (4, 9), "mistrust": (1, 0)}], ids=str)
def test_the_ally_and_the_poor_do_not_bribe(position):
    at = Position(**position)
    before = at.alliance.tobytes()
    at.play(bribe, 0)
    assert at.alliance.tobytes() == before


@pytest.mark.parametrize(("cost", "left"), [("10", 0), ("trade_goods / 4", 8), ("mistrust - 3", 10)])
def test_a_cost_is_rounded_down_and_at_least_nothing(cost, left):
    at = Position(bribe_cost=cost, foil_chance=0)
    at.play(bribe, 0)
    assert (at.ally, at.goods[0]) == (0, left)


def test_a_bribe_that_fails_is_paid_for_and_meets_no_foil():
    at = Position(bribe_chance="70%", foil_cost=2)
    assert at.play(bribe, 0, rolls=[False]) == approx(0.3)
    assert (at.ally, at.goods) == (NEUTRAL, (6, 10))


@pytest.mark.parametrize(("purse", "rolls", "left"), [(2, [False], 0), (2, [True], 0), (1, [], 1)])
def test_the_rival_pays_to_try_a_foil_if_able(purse, rolls, left):
    at = Position(goods=(4, purse), foil_cost=2)
    at.play(bribe, 0, rolls=rolls)
    assert (at.ally, at.goods, at.noted("spent2")) == (NEUTRAL if any(rolls) else 0, (0, left), purse - left)


def test_a_foils_formulas_see_the_briber_before_anything_is_paid():
    at = Position(
        goods=(3, 9), foil_cost="rival_trade_goods - 1", foil_chance="trade_goods * 5% + rival_trade_goods/100"
    )
    assert at.play(bribe, 1, rolls=[True]) == approx(0.48)
    assert at.goods == (1, 5)


@pytest.mark.parametrize("player", [0, 1])
def test_every_name_is_seen_from_the_player_concerned(player):
    mine = {"mistrust": 1, "trade_goods": 7, "points": 3, "bribes": 5, "allied": 0, "neutral": 0, "round": 8}
    theirs = {"rival_mistrust": 2, "rival_trade_goods": 9, "rival_points": 4, "rival_bribes": 6, "rival_allied": 1}
    order = -1 if player else 1
    for name, value in (mine | theirs).items():
        # Reading this many facts makes it a program, which does not mind that this script has no bribes.
        cost = f"{name} + 0 * (trade_goods + rival_trade_goods + round + points)"
        at = Position(ally=1 - player, mistrust=(1, 2)[::order], goods=(7, 9)[::order], bribe_cost=cost)
        at.facts[ROUND], at.facts[POINTS : POINTS + 2], at.facts[BRIBES : BRIBES + 2] = (
            8,
            (3, 4)[::order],
            (5, 6)[::order],
        )
        assert events.bribe_cost(at.alliance, at.rules, player, at.dice) == value, name


@pytest.mark.parametrize("ally", [NEUTRAL, 1])
def test_empire_wins_the_hacan_even_from_the_rival(ally):
    at = Position(ally=ally, mistrust=(2, 1))
    assert at.play(empire, 0, rolls=[True]) == approx(0.3)
    assert (at.ally, at.mistrust, at.points, at.noted("side_changes")) == (0, (0, 1), (0, 0), 1)


def test_empire_changes_nothing_for_the_ally():
    at = Position(ally=0, mistrust=(2, 0))
    at.play(empire, 0)
    assert (at.ally, at.mistrust, at.noted("side_changes")) == (0, (2, 0), 0)


def test_a_chance_is_clamped():
    hopeless, certain = Position(mistrust=(6, 0), mistrust_cap=6), Position(empire_chance="2 + mistrust")
    hopeless.play(empire, 0)
    certain.play(empire, 0)
    assert (hopeless.ally, certain.ally) == (NEUTRAL, 0)


@pytest.mark.parametrize(("ally", "rolls", "on_success"), [(NEUTRAL, [True], 1), (NEUTRAL, [False], 0), (1, [], 0)])
@pytest.mark.parametrize("reading", ["always", "on_success"])
def test_empire_point(ally, rolls, on_success, reading):
    at = Position(ally=ally, empire_point=reading)
    at.play(empire, 1, rolls=rolls)
    end_round(at)
    assert at.points == (0, 1 if reading == "always" else on_success) == (at.noted("points1"), at.noted("points2"))


def test_empire_scores_once_a_round():
    at = Position(ally=0)
    at.play(empire, 0)
    at.play(empire, 0)
    end_round(at)
    end_round(at)
    assert at.points == (1, 0)


@pytest.mark.parametrize(("ally", "before", "after"), [(NEUTRAL, 0, 1), (1, 3, 4), (1, 4, 4), (0, 1, 1)])
def test_an_attack_earns_mistrust_up_to_the_cap_but_not_for_the_ally(ally, before, after):
    at = Position(ally=ally, mistrust=(before, 0))
    at.play(attack, 0)
    assert (at.ally, at.mistrust) == (ally, (after, 0))


@pytest.mark.parametrize(("ally", "mistrust"), [(0, 3), (1, 2), (NEUTRAL, 2)])
def test_a_costly_fight_earns_only_the_ally_mistrust(ally, mistrust):
    at = Position(ally=ally, mistrust=(2, 0))
    at.play(costly_fight, 0)
    assert (at.ally, at.mistrust, at.noted("breaks")) == (ally, (mistrust, 0), 0)


@pytest.mark.parametrize(
    ("mistrust", "speaker", "next_speaker"), [((1, 0), 0, 1), ((2, 1), 0, 1), ((1, 2), 0, 0), ((1, 0), 1, 1)]
)
def test_at_the_cap_it_ends_the_alliance_and_may_cost_the_speaker_token(mistrust, speaker, next_speaker):
    at = Position(ally=0, mistrust=mistrust, speaker=speaker, mistrust_cap=2)
    at.play(costly_fight, 0)
    assert (at.ally, at.mistrust, at.alliance.speaker) == (NEUTRAL, (2, mistrust[1]), next_speaker)
    assert (at.noted("breaks"), at.noted("side_changes")) == (1, 1)


@pytest.mark.parametrize(("leaves", "chance", "ally"), [(True, 0.4, NEUTRAL), (False, 0.6, 1)])
def test_allied_hacan_may_revert_after_the_round_is_counted(leaves, chance, ally):
    at = Position(ally=1, mistrust=(0, 2), revert_chance="20% + 10% * mistrust")
    assert at.play(roll_to_revert, rolls=[leaves]) == approx(chance)
    assert (at.ally, at.mistrust, at.noted("rounds_allied2")) == (ally, (0, 2), 1)


def test_neutral_hacan_do_not_roll():
    at = Position()
    at.play(roll_to_revert)
    assert at.noted("rounds_allied1") + at.noted("rounds_allied2") + at.noted("side_changes") == 0


@pytest.mark.parametrize(("decay", "first", "second"), [(0, (3, 3), (3, 3)), (1, (3, 2), (2, 1)), (2, (3, 1), (1, 0))])
def test_mistrust_decays_in_a_round_that_brought_none(decay, first, second):
    at = Position(mistrust=(2, 3), mistrust_decay=decay)
    at.play(attack, 0)
    end_round(at)
    assert at.mistrust == first
    end_round(at)
    assert at.mistrust == second


@pytest.mark.parametrize(("reading", "left"), [("is_free", 3), ("blocks_decay", 4)])
@pytest.mark.parametrize(("event", "ally"), [(attack, NEUTRAL), (costly_fight, 0)])
def test_offence_at_cap(reading, left, event, ally):
    at = Position(ally=ally, mistrust=(4, 0), offence_at_cap=reading)
    at.play(event, 0)
    end_round(at)
    assert at.mistrust == (left, 0)
