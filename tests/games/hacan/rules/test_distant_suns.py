"""Domain counters, probing and razing. Player 1 comes to Thibah from the empty system at (-1, 1)."""

import pytest

from analyzer.games.hacan.box.domains import DOMAINS
from analyzer.games.hacan.box.technologies import named
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules import planets, production
from analyzer.games.hacan.state import HACAN, NO_ONE
from tests.games.hacan.table import Bare, units

FROM, NEUTRAL_PLANET = (-1, 1), (NO_ONE, 0, 0)


def hiding(counter, *faces, game=0, **settings):
    table = Bare(game, **settings).rolls(*faces)
    table.hide("Thibah", counter)
    return table


def arrive(table, fleet="1 carrier, 2 ground_force", who=0):
    table.put(who, "Thibah")
    table.races[who].activated = 0
    return table.send(who, fleet, FROM, "Thibah")


def counter(table):
    return DOMAINS[table.state.planets[table.planet("Thibah")].domain]


@pytest.mark.parametrize(
    ("name", "goods"), [("Peaceful Annexation", 1), ("Natural Wealth 2", 3), ("Natural Wealth 4", 5)]
)
def test_peace_and_wealth(name, goods):
    table = arrive(hiding(name)).play()
    assert (table.garrison("Thibah"), table.goods(0), counter(table)) == ((0, 2, 0), goods, "no counter")
    assert not table.is_ready("Thibah")


@pytest.mark.parametrize("spare_dock", [True, False])
def test_an_industrial_society_arrives_ready_with_a_dock_that_cannot_yet_build(spare_dock):
    table = hiding("Industrial Society")
    for name in [] if spare_dock else ["Abyz", "Fria"]:
        table.own(0, name, dock=True)
    arrive(table).play()
    assert (table.is_ready("Thibah"), among(table.state.docks, table.planet("Thibah"))) == (True, spare_dock)
    assert not production.docks_in(table.state, 0, table.system("Thibah"))


@pytest.mark.parametrize(("seat", "chooser"), [("after_2", 1), ("after_1", HACAN)])
def test_the_left_hand_neighbour_picks_a_technological_societys_gift(seat, chooser):
    table = hiding("Technological Society", hacan_seat=seat)
    table.ally(0)
    assert arrive(table).until("research") and table.state.chooser == chooser
    roots = map(named, ["Hylar V Assault Laser", "Antimass Deflectors", "Enviro Compensator"])
    assert [option[3] for option in table.options()] == list(roots)
    assert (table.play().races[0].technologies.bit_count(), table.races[1].technologies) == (1, 0)


def test_lazax_survivors_give_three_votes():
    assert arrive(hiding("Lazax Survivors")).play().races[0].lazax_votes == 3


@pytest.mark.parametrize(("letter", "far"), [("Alpha", "Alpha Wormhole"), ("Beta", "Quann")])
def test_a_wormhole_is_discovered(letter, far):
    table = hiding(f"{letter} Wormhole Discovery")
    assert not table.reaches(1, "1 carrier", "Thibah", far)
    arrive(table).play().put(0, "Thibah")
    assert table.reaches(1, "1 carrier", "Thibah", far) and table.reaches(1, "1 carrier", far, "Thibah")
    assert not table.state.gateways & table.bits("Thibah")  # Keeper of Gates does not ask for it


def test_settlers_send_the_landing_back_and_are_the_players_on_6_or_else_any_opponents():
    table = arrive(hiding("Settlers", 6), "1 carrier, 3 ground_force").play()
    assert (table.garrison("Thibah"), table.fleet("Thibah")) == ((0, 2, 0), units("1 carrier, 3 ground_force"))
    unlucky = {arrive(hiding("Settlers", 5, game=game)).play().garrison("Thibah") for game in range(8)}
    assert unlucky == {(1, 2, 0), (HACAN, 2, 0)}


def test_radiation_kills_one_whole_landing_and_is_then_gone():
    table = arrive(hiding("Radiation"), "1 carrier, 5 ground_force, 1 pds").play()
    assert (table.garrison("Thibah"), table.fleet("Thibah")) == (NEUTRAL_PLANET, units("1 carrier"))
    assert arrive(table).play().garrison("Thibah") == (0, 2, 0)


def test_a_biohazard_kills_the_first_of_each_landing_until_the_planet_is_taken():
    table = arrive(hiding("Biohazard"), "1 carrier, 1 ground_force").play()
    assert (table.garrison("Thibah"), counter(table)) == (NEUTRAL_PLANET, "Biohazard")
    assert (arrive(table).play().garrison("Thibah"), counter(table)) == ((0, 1, 0), "no counter")


@pytest.mark.parametrize("locals_", [1, 2, 3])
def test_hostile_locals_hit_on_8_cannot_be_bombarded_and_recover(locals_):
    table = hiding(f"Hostile Locals {locals_}", 1 if locals_ == 1 else 10, 8)
    arrive(table, "1 war_sun, 1 ground_force").play()
    assert (table.garrison("Thibah"), table.rolled) == (NEUTRAL_PLANET, 1 + locals_)
    arrive(table.rolls(8, 8, 8, 7), "1 war_sun, 3 ground_force").play()
    assert (table.garrison("Thibah"), table.rolled, counter(table)) == ((0, 3, 0), 3 + locals_, "no counter")


def test_a_planet_gained_another_way_loses_its_counter_unseen():
    table = hiding("Natural Wealth 4")
    planets.hand_over(table.state, table.planet("Thibah"), 0)
    assert (counter(table), table.goods(0), table.state.domains_turned) == ("no counter", 1, 0)


def test_a_fighter_probes_in_private_and_nobody_then_lands():
    assert not arrive(hiding("Radiation")).until("probe")
    table = arrive(hiding("Natural Wealth 2"), "1 carrier, 1 fighter, 2 ground_force").choose("probe").play()
    assert (table.garrison("Thibah"), table.state.planets[table.planet("Thibah")].seen) == (NEUTRAL_PLANET, 0b001)
    assert arrive(table).play().goods(0) == 3


@pytest.mark.parametrize(("who", "points"), [(0, [1, 0]), (HACAN, [0, 0])])
def test_probing_lazax_survivors_gives_three_cards_and_a_player_a_point(who, points):
    table = hiding("Lazax Survivors")
    table.ally(0)
    arrive(table, "1 carrier, 1 fighter", who).choose("probe").play()
    assert (table.points, table.cards(who), counter(table)) == (points, 3, "no counter")


@pytest.mark.parametrize(("face", "cards", "ready"), [(7, 5, True), (8, 2, True), (9, 2, True), (10, 2, False)])
def test_razing_removes_a_counter_unresolved_at_a_risk(face, cards, ready):
    table = hiding("Radiation", face)
    table.draw(0, 5)
    arrive(table, "1 dreadnought, 1 carrier, 1 ground_force").play("raze")
    assert (table.garrison("Thibah"), table.cards(0), table.is_ready("Jord")) == ((0, 1, 0), cards, ready)


def test_razing_lazax_survivors_costs_cards_goods_planets_and_a_vote():
    table = hiding("Lazax Survivors", 1)
    table.draw(0, 5)
    race = arrive(table, "1 war_sun, 1 ground_force").play("raze").races[0]
    assert (table.cards(0), table.goods(0), table.is_ready("Jord")) == (0, 0, False)
    assert (race.loses_vote, race.lazax_votes) == (True, 0)


def test_razing_needs_a_capital_ship_and_a_face_down_counter():
    table = hiding("Biohazard")
    assert not arrive(table, "1 carrier, 1 cruiser, 1 ground_force").until("raze")
    assert not arrive(table, "1 war_sun, 1 ground_force").until("raze")


def test_a_ship_that_razes_does_not_bombard():
    table = Bare().rolls(1, 5, 10)
    table.hide("Abyz", "Radiation")
    table.own(1, "Fria", troops=1)
    table.landing = 1, 1
    table.send(0, "1 dreadnought, 1 carrier, 2 ground_force", FROM, "Abyz", 1).play("raze")
    assert (table.garrison("Abyz"), table.garrison("Fria")) == ((0, 1, 0), (1, 1, 0))
