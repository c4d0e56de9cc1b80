"""The transfer action."""

import pytest

from analyzer.games.hacan.hexes import HOME
from analyzer.games.hacan.rules import transfer
from analyzer.games.hacan.state import HACAN, NO_ONE
from tests.games.hacan.table import Bare, units


def swap(table, who, yard, front, outward="", homeward=""):
    plan = table.state.plan
    plan.target, plan.victim, plan.leg_count = table.system(front), NO_ONE, 2
    for leg, source, fleet in zip(plan.legs, (yard, front), (outward, homeward), strict=False):
        leg.source, leg.units[:] = table.system(source), units(fleet)
    return table.run(transfer.transfer_action, who, table.system(yard))


def test_both_systems_need_a_unit_no_enemy_and_no_counter():
    table = Bare()
    table.own(0, "Abyz", troops=1)
    table.own(0, "Arnor")
    table.own(1, "Thibah", troops=1)
    for system in "Thibah", "Arinam", "Wellon":
        table.put(0, system, "1 cruiser")
    table.races[0].activated = table.bits("Wellon")
    assert transfer.transferable(table.state, 0) == table.bits(HOME, "Abyz", "Arinam")
    for pool, strategy in (0, 2), (6, 6):  # none in the pool, or none in the reinforcements
        table.set_counters(0, pool, strategy)
        assert transfer.transferable(table.state, 0) == 0


def test_ships_go_both_ways_for_one_pool_counter_and_land_only_on_own_planets():
    table = Bare()
    table.own(0, "Fria")
    table.put(0, HOME, "1 carrier, 2 destroyer")
    table.put(0, "Abyz", "3 cruiser")
    swap(table, 0, HOME, "Abyz", "1 carrier, 2 destroyer, 2 ground_force", "3 cruiser").play()
    assert (table.fleet(HOME), table.fleet("Abyz")) == (units("3 cruiser"), units("1 carrier, 2 destroyer"))
    assert (table.garrison("Fria"), table.garrison("Abyz")) == ((0, 2, 0), (NO_ONE, 0, 0))
    assert (table.counters(0), table.races[0].activated) == ([2, 2, 3], table.bits(HOME, "Abyz"))


def test_no_ship_is_transferred_past_the_fleet_supply():
    table = Bare()
    table.put(0, HOME, "3 destroyer")
    table.put(0, "Abyz", "3 cruiser")
    swap(table, 0, HOME, "Abyz", "1 destroyer", "3 cruiser").play()
    assert table.fleet(HOME) == units("1 cruiser, 2 destroyer")
    assert table.fleet("Abyz") == units("2 cruiser, 1 destroyer")


def test_only_one_of_the_systems_builds():
    table = Bare()
    table.own(0, "Abyz", dock=True)
    table.set_goods(0, 20)
    swap(table, 0, HOME, "Abyz")
    assert {option[2] for option in table.options() if option[0] == "fill_order"} == {HOME}
    assert not table.choose("fill_order").options()


@pytest.mark.parametrize(("guns", "left"), [("Arnor", ["1 cruiser", "", 1]), ("Thibah", ["", "1 cruiser", 1])])
def test_each_enemy_pds_fires_at_one_of_the_systems(guns, left):
    table = Bare().rolls(10)
    table.teach(1, "Deep Space Cannon")
    table.own(1, guns, pds=1)
    yard, front = ("Arinam", "Abyz") if guns == "Arnor" else ((-1, 2), "Abyz")
    table.put(0, yard, "1 cruiser")
    table.put(0, front, "1 cruiser")
    swap(table, 0, yard, front).play()
    assert [table.fleet(yard), table.fleet(front), table.rolled] == [units(left[0]), units(left[1]), left[2]]


def test_a_pds_in_range_of_both_systems_fires_once():
    table = Bare().rolls(1)
    table.teach(1, "Deep Space Cannon")
    table.own(1, "Arnor", pds=1)
    table.put(0, HOME, "1 cruiser")
    table.put(0, "Abyz", "1 cruiser")
    assert swap(table, 0, HOME, "Abyz").play().rolled == 1


@pytest.mark.parametrize("over", ["action", "battle"])
def test_hacan_losses_in_either_system_count_towards_mistrust(over):
    table = Bare(casualties_over=over, costly_fights_need="any_fire").rolls(10)
    table.ally(0)
    table.teach(1, "Deep Space Cannon")
    table.own(1, "Wellon", pds=2)
    table.put(HACAN, "Mehar Xull", "2 cruiser")
    table.put(HACAN, "Mellon", "1 cruiser")
    assert swap(table, HACAN, "Mehar Xull", "Mellon").play().mistrust == [1, 0]
