"""Landing and invasion combat. Player 1 comes from the empty system at (-1, 1)."""

import pytest

from analyzer.games.hacan.hexes import HOME, among
from analyzer.games.hacan.state import NO_ONE
from tests.games.hacan.table import Bare, units

FROM = -1, 1


def held(troops=0, pds=0, attacker=(), defender=(), **settings):
    table = Bare(**settings)
    table.teach(0, *attacker)
    table.teach(1, *defender)
    table.own(1, "Thibah", troops, pds, dock=True)
    return table


def invade(table, fleet, *faces, wishes=()):
    return table.rolls(*faces).send(0, fleet, FROM, "Thibah", 1).play(*wishes)


def has_dock(table):
    return among(table.state.docks, table.planet("Thibah"))


def test_a_planet_with_no_defence_falls_without_dice_and_loses_its_dock():
    table = invade(held(), "1 carrier, 2 ground_force, 1 pds", 1)
    assert (table.garrison("Thibah"), table.rolled) == ((0, 2, 1), 0)
    assert not has_dock(table) and not table.is_ready("Thibah")


def test_only_a_ground_force_takes_a_planet():
    assert invade(held(), "1 carrier, 1 pds, 2 fighter", 10).garrison("Thibah") == (1, 0, 0)


def test_each_planet_of_a_system_has_a_combat_of_its_own():
    table = Bare()
    table.own(1, "Abyz", troops=1)
    table.own(1, "Fria", troops=1)
    table.landing = 1, 2
    table.rolls(1, 10, 10, 10, 1).send(0, "1 carrier, 3 ground_force", FROM, "Abyz", 1).play()
    assert (table.garrison("Abyz"), table.garrison("Fria")) == ((1, 1, 0), (0, 2, 0))


@pytest.mark.parametrize(
    ("faces", "after"), [([8, 7], (0, 1, 1)), ([7, 8], (1, 1, 0)), ([8, 8], (1, 0, 0)), ([7, 7, 8, 7], (0, 1, 1))]
)
def test_ground_forces_hit_on_8_at_once_and_the_attacker_needs_a_survivor(faces, after):
    table = invade(held(1), "1 carrier, 1 ground_force, 1 pds", *faces)
    assert (table.garrison("Thibah"), has_dock(table)) == (after, after[0] == 1)
    assert table.fleet("Thibah") == units("1 carrier")


@pytest.mark.parametrize(("face", "after"), [(6, (1, 0, 1)), (5, (0, 1, 0))])
def test_pds_fire_once_at_invaders_even_with_no_ground_force_beside_them(face, after):
    table = invade(held(pds=1), "1 carrier, 1 ground_force", 1, face)  # the first die is at the ship
    assert (table.garrison("Thibah"), table.rolled) == (after, 2)


@pytest.mark.parametrize(("face", "owner"), [(5, 0), (4, 1)])
def test_a_dreadnought_bombards_with_one_die(face, owner):
    assert invade(held(1), "1 dreadnought, 1 carrier, 1 ground_force", face, 1, 10).garrison("Thibah")[0] == owner


def test_a_dreadnought_bombards_only_for_a_landing():
    table = invade(held(1), "1 dreadnought", 10)
    assert (table.garrison("Thibah"), table.rolled) == ((1, 1, 0), 0)


@pytest.mark.parametrize(("known", "owner"), [([], 1), (["Graviton Negator"], 0)])
def test_a_pds_stops_a_dreadnoughts_bombardment_but_for_graviton_negator(known, owner):
    table = invade(held(1, 1, known), "1 dreadnought, 1 carrier, 1 ground_force", 1, 5, 1, 10)
    assert table.garrison("Thibah")[0] == owner


def test_a_war_sun_bombards_with_three_dice_despite_a_pds_and_with_no_landing_but_takes_nothing():
    table = invade(held(2, 1), "1 war_sun", 1, 3, 2, 3)
    assert (table.garrison("Thibah"), table.rolled) == ((1, 0, 1), 4)


def test_a_ship_bombards_once_in_an_activation():
    table = Bare()
    table.own(1, "Abyz", troops=1)
    table.own(1, "Fria", troops=1)
    table.landing = 1, 1
    table.rolls(5, 5, 10).send(0, "1 dreadnought, 1 carrier, 2 ground_force", FROM, "Abyz", 1).play()
    assert (table.garrison("Abyz"), table.garrison("Fria")) == ((0, 1, 0), (1, 1, 0))


@pytest.mark.parametrize(("pds", "owner"), [(1, 1), (0, 0)])
def test_magen_defense_grid_helps_ground_forces_beside_a_pds(pds, owner):
    table = invade(held(1, pds, defender=["Magen Defense Grid"]), "1 carrier, 1 ground_force", *[1, 1] * pds, 8, 7)
    assert table.garrison("Thibah")[0] == owner


def test_with_graviton_negator_fighters_join_in_and_go_back_to_space():
    table = invade(held(1, attacker=["Graviton Negator"]), "1 carrier, 2 fighter, 1 ground_force", 9, 1, 1, 10)
    assert (table.garrison("Thibah"), table.fleet("Thibah")) == ((0, 1, 0), units("1 carrier, 1 fighter"))


def test_fighters_join_in_against_hostile_locals_too():
    table = Bare()
    table.teach(0, "Graviton Negator")
    table.hide("Thibah", "Hostile Locals 1")
    assert invade(table, "1 carrier, 1 fighter, 1 ground_force", 9, 1, 1).rolled == 3


@pytest.mark.parametrize(("face", "at_home"), [(5, 6), (4, 5)])
def test_gen_synthesis_adds_one_to_the_dice_and_sends_the_fallen_home_on_5(face, at_home):
    table = invade(held(1, attacker=["Gen Synthesis"]), "1 carrier, 2 ground_force", 7, 1, 10, face)
    assert (table.garrison("Thibah"), table.garrison("Jord")) == ((0, 1, 0), (0, at_home, 0))


def test_dacxive_animators_raise_the_fallen_of_both_sides_on_6_for_the_winner():
    known = ["Dacxive Animators"]
    table = invade(held(2, attacker=known, defender=known), "1 carrier, 2 ground_force", 8, 8, 8, 1, 6, 6, 5)
    assert (table.garrison("Thibah"), table.rolled) == ((0, 3, 0), 7)
    assert invade(held(1, defender=known), "1 carrier, 1 ground_force", 1, 8, 6).garrison("Thibah") == (1, 2, 0)


@pytest.mark.parametrize("cards", [0, 2])
def test_the_x_89_kills_every_defender_despite_a_pds_and_costs_the_hand(cards):
    table = held(9, 1, ["X-89 Bacterial Weapon"])
    table.draw(0, cards)
    invade(table, "1 dreadnought, 1 carrier, 1 ground_force", 1, wishes=["spread_germs"])
    assert (table.garrison("Thibah"), table.cards(0)) == ((0, 1, 0), 0)


def test_the_x_89_needs_a_dreadnought_or_a_war_sun():
    table = held(1, attacker=["X-89 Bacterial Weapon"]).rolls(10)
    assert not table.send(0, "1 carrier, 1 ground_force", FROM, "Thibah", 1).until("spread_germs")


def test_a_home_planet_can_be_taken():
    table = Bare().rolls(10, 1)
    table.own(0, "Jord", troops=1, dock=True)
    assert table.send(1, "1 carrier, 1 ground_force", "Abyz", HOME, 0).play().garrison("Jord") == (1, 1, 0)


def test_a_planet_has_room_for_two_pds():
    table = Bare()
    table.own(0, "Thibah", pds=1)
    table.send(0, "1 carrier, 3 pds", FROM, "Thibah", NO_ONE).play()
    assert (table.garrison("Thibah"), table.fleet("Thibah")) == ((0, 0, 2), units("1 carrier, 2 pds"))
