"""Bribes, command of the Hacan, and the reset."""

import pytest

from analyzer.games.alliance.pieces import NEUTRAL
from analyzer.games.hacan import play
from analyzer.games.hacan.box.strategies import LOGISTICS, POLITICAL
from analyzer.games.hacan.hexes import ARRETZE, HACAN_HOME, HACAN_PLANETS, among
from analyzer.games.hacan.phases import action_phase, status_phase
from analyzer.games.hacan.rules import counters, secondaries
from analyzer.games.hacan.state import HACAN, NO_ONE
from analyzer.kit import members
from tests.games.hacan.table import Bare, Table, no_plans, units


def turn_of(table, who):
    with no_plans():
        return table.run(action_phase.choose_action, who)


def briber(goods=20, ally=NEUTRAL, **settings):
    table = Bare(**settings).rolls(10)
    table.set_goods(0, goods)
    table.ally(ally)
    return table


def bribe(table):
    return turn_of(table, 0).choose("bribe")


def test_a_bribe_takes_a_pool_counter_and_four_goods_which_go_to_the_hacan():
    table = bribe(briber(5))
    assert (table.allied, table.goods(0), table.goods(HACAN), table.counters(0)) == (0, 1, 4, [2, 2, 3])
    assert table.races[0].activated == 1 << HACAN_HOME


def test_each_mistrust_token_adds_a_good_to_the_price():
    table = briber(6)
    table.mistrust = [3, 0]
    assert not turn_of(table, 0).offers("bribe")
    table.set_goods(0, 7)
    assert (bribe(table).goods(0), table.goods(HACAN)) == (0, 7)


def test_no_bribe_without_a_pool_counter_nor_by_the_ally_nor_by_the_hacan():
    table = briber()
    table.set_counters(0, pool=0)
    assert turn_of(table, 0).offers("pass") and not table.offers("bribe")
    table = briber(ally=0)
    table.set_goods(HACAN, 10)
    for who in 0, HACAN:
        assert not turn_of(table, who).offers("bribe")


def test_a_bribe_moves_the_hacan_one_step_and_only_an_alliance_clears_mistrust():
    table = briber(ally=1)
    table.mistrust = [2, 1]
    assert (bribe(table).allied, table.mistrust) == (NEUTRAL, [2, 1])
    assert (bribe(table).allied, table.mistrust, table.goods(HACAN)) == (0, [0, 1], 12)


@pytest.mark.parametrize("again", [True, False])
def test_a_second_bribe_in_a_round_takes_a_second_counter(again):
    table = bribe(briber(ally=1, bribe_again=again))
    assert turn_of(table, 0).offers("bribe") == again
    if again:
        assert (table.choose("bribe").counters(0), counters.reinforcements(table.races[0])) == ([1, 2, 3], 8)
        table.run(status_phase.tidy_up)
        assert counters.reinforcements(table.races[0]) == 16 - sum(table.counters(0))


@pytest.mark.parametrize(("face", "ally"), [(1, NEUTRAL), (2, 0)])
def test_the_rival_foils_an_alliance_on_a_one_and_the_bribe_is_still_paid(face, ally):
    table = briber(4).rolls(face)
    table.mistrust = [0, 4]
    assert (bribe(table).allied, table.goods(0), table.goods(HACAN)) == (ally, 0, 4)


@pytest.mark.parametrize(("covers", "ally"), [("ally", NEUTRAL), ("any", 1)])
def test_a_bribe_to_neutral_is_foiled_only_by_the_wider_reading(covers, ally):
    assert bribe(briber(ally=1, foil_covers=covers).rolls(1)).allied == ally


def test_the_house_rules_for_bribes_reach_the_board():
    table = bribe(briber(5, bribe_cost="1 + round", bribe_chance="30%").rolls(4))
    assert (table.allied, table.goods(0), table.goods(HACAN)) == (NEUTRAL, 3, 2)
    table = bribe(briber(4, foil_cost=1, foil_chance="60%").rolls(6))
    assert (table.allied, table.goods(1), table.goods(HACAN)) == (NEUTRAL, 0, 4)


def test_diplomacy_does_not_bar_a_bribe():
    table = briber()
    table.races[0].at_peace, table.races[HACAN].at_peace = 1 << HACAN, 1
    assert bribe(table).allied == 0


def turns(table, *wishes):
    """Who is asked for each action, when the wishes are taken in turn and then everybody passes."""
    asked, wishes = [], list(wishes)
    with no_plans():
        table.run(action_phase.action_phase)
        while table.until("pass"):
            asked.append(table.state.chooser)
            table.choose(wishes.pop(0) if wishes else "pass")
    return asked


def rich_table(**settings):
    table = briber(15, **settings)
    table.set_goods(1, 15)
    return table


def test_neutral_hacan_only_pass():
    table = rich_table()
    assert turns(table) == [0, 1]
    assert table.races[HACAN].passed and table.fleet(HACAN_HOME) == units("2 carrier, 1 cruiser, 2 fighter")


def test_the_ally_takes_the_hacans_turns_from_the_moment_of_the_alliance():
    table = rich_table()
    table.state.order[:] = [HACAN, 1, 0]  # so they have already passed
    assert turns(table, "pass", "bribe") == [1, 0, HACAN, 0]


@pytest.mark.parametrize("ally", [0, 1])
def test_the_ally_chooses_for_the_hacan(ally):
    table = briber(ally=ally)
    assert play.seat(turn_of(table, HACAN).state, table.rules) == ally


@pytest.mark.parametrize(
    ("reading", "speaker", "order"),
    [("last", 0, [0, 1, HACAN]), ("after_speaker", 0, [0, HACAN, 1]), ("after_speaker", 1, [0, 1, HACAN])],
)
def test_where_hacan_with_no_cards_take_their_turn(reading, speaker, order):
    table = Bare(cardless_hacan=reading)
    table.state.alliance.speaker = speaker
    table.hold(0, "diplomacy", "empire")
    table.hold(1, "political", "trade")
    assert table.state.order == order


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(("seat", "clockwise"), [("after_2", [0, 1, HACAN]), ("after_1", [0, HACAN, 1])])
@pytest.mark.parametrize("speaker", [0, 1])
def test_hacan_with_no_cards_act_counter_clockwise_from_the_speaker(speaker, seat, clockwise, first):
    table = Bare(hacan_seat=seat)
    table.state.alliance.speaker = speaker
    table.hold(first, "diplomacy", "empire")
    table.hold(1 - first, "political", "trade")
    round_table = [clockwise[(clockwise.index(speaker) - step) % 3] for step in range(3)]
    order = table.state.order
    assert order[order.index(HACAN) - 1] == round_table[round_table.index(HACAN) - 1]
    assert order[0] == first


@pytest.mark.parametrize(("pays", "income"), [(True, 3), (False, 0)])
def test_hacan_who_turn_neutral_holding_trade_still_collect_their_income(pays, income):
    table = briber(lost_trade_pays=pays)
    table.agree(0, HACAN)
    table.hold(HACAN, "trade")
    table.run(action_phase.next_turn, 0, table.state.order.index(HACAN))
    assert table.goods(HACAN) == income


def test_hacan_turned_neutral_pass_at_their_next_turn():
    assert turns(rich_table(ally=1), "bribe") == [0, 1, 0]


def test_unplayed_cards_of_neutral_hacan_open_their_secondaries_lowest_first():
    table = rich_table()
    table.hold(HACAN, "logistics", "political")
    table.run(action_phase.next_turn, 0, table.state.order.index(HACAN))
    followed = []
    while not table.offers("pass"):
        followed.append((table.state.chooser, table.options()[0][0]))
        table.choose("decline")
    assert followed == [(0, "draw_card"), (1, "draw_card"), (0, "buy_counters"), (1, "buy_counters")]
    hacan = table.races[HACAN]
    assert (hacan.unplayed, table.cards(HACAN), table.counters(HACAN)) == (0, 0, [3, 2, 3])  # the primaries are lost
    assert hacan.strategies == 1 << POLITICAL | 1 << LOGISTICS


def test_hacan_allied_again_keep_the_place_of_their_cards():
    table = rich_table()
    table.hold(HACAN, "diplomacy", "warfare")
    table.races[HACAN].unplayed = 0
    assert turns(table, "pass", "bribe") == [0, 1, HACAN, 1]
    assert table.state.order[0] == HACAN


def test_a_hacan_primary_goes_to_the_hacan_and_both_players_may_follow():
    table = rich_table(ally=0)
    table.hold(HACAN, "logistics")
    turn_of(table, HACAN).choose("strategic_action")
    assert (sum(table.counters(HACAN)), sum(table.counters(0))) == (12, 8)
    assert [table.state.chooser, table.choose("decline").state.chooser] == [0, 1]
    assert not table.choose("decline").options()


@pytest.mark.parametrize(
    ("seat", "ally", "followers"), [("after_2", 0, [1, HACAN]), ("after_1", 0, [HACAN, 1]), ("after_2", NEUTRAL, [1])]
)
def test_only_allied_hacan_follow_and_in_their_seat(seat, ally, followers):
    table = briber(ally=ally, hacan_seat=seat).run(secondaries.open_secondary, 0, POLITICAL)
    asked = []
    while table.offers("draw_card"):
        asked.append(table.state.chooser)
        table.choose("draw_card")
    assert asked == followers
    assert [table.cards(who) for who in range(3)] == [0, 1, int(ally == 0)]
    assert table.counters(HACAN)[1] == 2 - (ally == 0)


def last_stand(**left):
    """All that the Hacan have is a cruiser, and whatever is left on Saudor. Player 1 sinks the cruiser."""
    table = briber(ally=1)
    table.put(HACAN, HACAN_HOME)
    for planet in members(HACAN_PLANETS):
        table.state.planets[planet].troops = 0
    table.own(HACAN, "Saudor", **left)
    table.put(HACAN, "Lazar", "1 cruiser")
    table.teach(HACAN, "Cybernetics")
    table.agree(1, HACAN)
    table.set_goods(HACAN, 6)
    table.set_counters(HACAN, 0, 5, 6)
    table.races[HACAN].activated = table.bits("Wellon")
    table.draw(HACAN, 3)
    table.hold(HACAN, "political")
    return table.rolls(10, 1).send(0, "1 cruiser", (1, 0), "Lazar", HACAN).play()


def test_hacan_who_are_wiped_out_turn_neutral_and_start_afresh():
    table, fresh = last_stand(), Table()
    hacan = table.races[HACAN]
    assert (table.allied, table.counters(HACAN), hacan.activated, table.cards(HACAN)) == (NEUTRAL, [3, 2, 3], 0, 1)
    assert table.fleet(HACAN_HOME) == fresh.fleet(HACAN_HOME)
    assert sum(table.state.planets[planet].troops for planet in members(HACAN_PLANETS)) == 4
    assert among(table.state.docks, ARRETZE)
    table.run(action_phase.next_turn, 0, table.state.order.index(HACAN))
    assert table.offers("draw_card")  # their unplayed card


def test_a_reset_keeps_their_goods_planets_technologies_and_agreements():
    table = last_stand()
    hacan = table.races[HACAN]
    assert (table.goods(HACAN), table.garrison("Saudor"), hacan.contracts[1]) == (6, (HACAN, 0, 0), 2)
    assert hacan.technologies.bit_count() == 3


@pytest.mark.parametrize("left", [{"troops": 1}, {"pds": 1}, {"dock": True}])
def test_any_unit_but_the_first_dock_prevents_a_reset(left):
    table = last_stand(**left)
    assert (table.allied, table.state.systems[HACAN_HOME].holder) == (1, NO_ONE)
