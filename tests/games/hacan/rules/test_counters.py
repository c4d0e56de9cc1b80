"""Command counters, fleet supply and paying."""

import pytest

from analyzer.games.hacan.box.objectives import INFLUENCE, RESOURCES
from analyzer.games.hacan.hexes import HOME
from analyzer.games.hacan.rules import counters, goods
from analyzer.games.hacan.state import HACAN
from tests.games.hacan.table import Bare, units


def test_a_race_has_16_counters_on_its_sheet_and_the_board_together():
    table = Bare()
    table.races[0].activated = table.bits("Abyz", "Arnor")
    counters.gain_counters(table.state, 0, 20)
    assert sum(table.counters(0)) == 14


@pytest.mark.parametrize("count", range(1, 9))
def test_gaining_counters_moves_none_that_are_already_placed(count):
    table = Bare()
    table.set_counters(0, 0, 5, 2)
    counters.gain_counters(table.state, 0, count)
    pool, strategy, fleet = table.counters(0)
    assert (pool + strategy + fleet, strategy >= 5, fleet >= 2) == (7 + count, True, True)


def test_ships_beyond_the_fleet_supply_are_destroyed_and_fighters_do_not_count():
    table = Bare()
    table.put(0, "Abyz", "1 dreadnought, 1 carrier, 1 destroyer, 6 fighter")
    table.set_counters(0, fleet=2)
    counters.check_fleets(table.state, 0)
    assert table.fleet("Abyz") == units("1 dreadnought, 1 carrier, 6 fighter")


@pytest.mark.parametrize("fleet", ["7 cruiser", "1 cruiser, 6 fighter"])
def test_redistributing_keeps_every_counter_and_every_ship(fleet):
    table = Bare()
    table.teach(0, "Advanced Fighters")
    table.set_counters(0, 0, 0, 9)
    table.put(0, "Abyz", fleet)
    counters.redistribute(table.state, 0)
    counters.check_fleets(table.state, 0)
    assert (table.fleet("Abyz"), sum(table.counters(0)), table.counters(0)[2]) == (units(fleet), 9, 7)


def test_a_planet_pays_all_of_one_kind_with_no_change():
    table = Bare()  # Jord has 4 resources and 2 influence
    table.set_goods(0, 0)
    goods.pay(table.state, 0, 1, RESOURCES)
    assert (goods.means(table.state, 0, RESOURCES), goods.means(table.state, 0, INFLUENCE)) == (0, 0)


@pytest.mark.parametrize(("currency", "left"), [(RESOURCES, 4), (INFLUENCE, 2)])
def test_goods_stand_in_for_resources_and_influence(currency, left):
    table = Bare()
    table.set_goods(0, 5)
    goods.pay(table.state, 0, 5, currency)
    assert (table.goods(0), table.is_ready("Jord")) == (left, False)
    with pytest.raises(ValueError, match="could not pay"):
        goods.pay(table.state, 0, left + 1, currency)


def test_a_planet_arrives_exhausted_and_stays_owned_when_left_empty():
    table = Bare()
    table.send(0, "1 carrier, 1 ground_force", HOME, "Abyz").play()
    assert (table.garrison("Abyz"), table.is_ready("Abyz")) == ((0, 1, 0), False)
    table.races[0].activated = 0
    table.activate(0, (-1, 1), moves={"Abyz": "1 carrier, 1 ground_force"}).play()
    assert table.garrison("Abyz") == (0, 0, 0)


@pytest.mark.parametrize(("supply", "gained"), [(40, 2), ("none", 5)])
def test_the_hacans_hoard_can_drain_the_supply_of_goods(supply, gained):
    table = Bare(goods_supply=supply)
    table.set_goods(HACAN, 36)
    goods.gain_goods(table.state, table.rules, 0, 5)
    assert table.goods(0) == 1 + gained
