"""PDS fire, space battles and retreats. Player 1 attacks Thibah from the empty system at (-1, 1)."""

import pytest

from analyzer.games.alliance.pieces import NEUTRAL
from analyzer.games.hacan.rules import movement
from analyzer.games.hacan.state import HACAN, NO_ONE
from tests.games.hacan.table import Bare, units

FROM = -1, 1


def attack(table, fleet, enemy, target="Thibah", source=FROM):
    table.put(1, target, enemy)
    return table.send(0, fleet, source, target, 1)


def holder(table, system="Thibah"):
    return table.state.systems[table.system(system)].holder


def knowing(attacker=(), defender=(), **settings):
    table = Bare(**settings)
    table.teach(0, *attacker)
    table.teach(1, *defender)
    return table


@pytest.mark.parametrize(
    ("ship", "known", "race", "needs"),
    [
        ("1 carrier", [], None, 9),
        ("1 cruiser", [], None, 7),
        ("1 dreadnought", [], None, 5),
        ("1 cruiser", ["Hylar V Assault Laser"], None, 6),
        ("1 carrier", [], "sardakk", 8),
        ("1 carrier", [], "jol_nar", 10),
        ("1 dreadnought", [], "l1z1x", 4),
    ],
)
def test_a_die_hits_from_the_ships_value_less_its_bonuses(ship, known, race, needs):
    for face, hits in (needs, True), (needs - 1, False):
        table = knowing(known, **{"races": [race, "sol"]} if race else {})
        attack(table.rolls(face, 10, 1, 10), ship, "1 carrier").play()  # the carrier always hits
        assert (holder(table) != 1) == hits


@pytest.mark.parametrize(
    ("known", "race", "needs"),
    [
        ([], "letnev", 9),
        (["Cybernetics"], "letnev", 8),
        (["Cybernetics", "Advanced Fighters"], "letnev", 7),
        ([], "naalu", 8),
    ],
)
def test_what_a_fighter_needs(known, race, needs):
    for face, winner in (needs, NO_ONE), (needs - 1, 0):
        table = knowing(defender=known, races=["sol", race])
        table.own(1, "Thibah", dock=True)
        assert holder(attack(table.rolls(10, face), "1 carrier", "1 fighter").play()) == winner


def test_a_war_sun_rolls_three_dice():
    table = attack(Bare().rolls(3, 3, 3, 1), "1 war_sun", "3 cruiser").play()
    assert (holder(table), table.rolled) == (0, 6)


@pytest.mark.parametrize("ship", ["dreadnought", "war_sun"])
def test_a_capital_ship_survives_one_hit_and_keeps_its_damage(ship):
    dice = [10] * (3 if ship == "war_sun" else 1)
    table = attack(Bare().rolls(*dice, 10), f"1 {ship}", "1 cruiser").play()
    assert (table.fleet("Thibah"), sum(table.state.systems[table.system("Thibah")].fleet.damaged)) == (
        units(f"1 {ship}"),
        1,
    )
    assert holder(table.rolls(10).send(1, "1 cruiser", "Lodor", "Thibah", 0).play()) == NO_ONE


@pytest.mark.parametrize(("known", "needs"), [([], 9), (["Hylar V Assault Laser"], 8)])
def test_barrage_is_two_dice_that_kill_only_fighters_before_they_fire(known, needs):
    table = knowing(known)
    table.own(1, "Thibah", dock=True)
    assert (holder(attack(table.rolls(needs), "1 destroyer", "2 fighter").play()), table.rolled) == (0, 2)
    assert holder(attack(Bare().rolls(10, 10, 1, 10), "1 destroyer", "1 carrier").play()) == 1


@pytest.mark.parametrize(("face", "rolled"), [(5, 1), (4, 3)])
def test_assault_cannon_is_one_shot_before_the_battle_with_no_bonus_for_space_battles(face, rolled):
    table = knowing(["Assault Cannon"], races=["l1z1x", "sol"]).rolls(face, 10, 1)
    assert attack(table, "1 dreadnought", "1 cruiser").play().rolled == rolled


def test_cargo_takes_no_hits_and_dies_with_its_ship():
    table = attack(Bare().rolls(10), "1 carrier, 3 ground_force, 1 pds", "1 carrier, 1 cruiser").play()
    assert (holder(table), table.garrison("Thibah"), table.rolled) == (1, (NO_ONE, 0, 0), 3)


@pytest.mark.parametrize(("target", "source", "winner"), [("Nebula", "Thibah", 1), ("Thibah", FROM, 0)])
def test_the_defender_gets_one_more_in_a_nebula_and_the_attacker_does_not(target, source, winner):
    table = attack(Bare().rolls(8, 8, 10, 1), "1 carrier", "1 carrier", target, source).play()
    assert holder(table, target) == winner


def test_pds_fire_once_at_ships_in_their_system_before_the_battle():
    table = Bare().rolls(6, 5, 10, 1)
    table.own(1, "Thibah", pds=2)
    assert (attack(table, "2 cruiser", "1 carrier").play().fleet("Thibah"), table.rolled) == (units("1 cruiser"), 4)


@pytest.mark.parametrize(
    ("known", "planet", "faces", "hit"),
    [
        ([], "Lodor", [10], False),
        (["Deep Space Cannon"], "Lodor", [10], True),
        (["Deep Space Cannon"], "Wellon", [10], False),
        ([], "Thibah", [5, 10], False),
        (["Magen Defense Grid"], "Thibah", [5], True),
        (["Magen Defense Grid"], "Thibah", [4], False),
        (["Graviton Laser System"], "Thibah", [5, 6], True),
        (["Graviton Laser System"], "Thibah", [5, 5, 10], False),
    ],
)
def test_the_technologies_of_pds(known, planet, faces, hit):
    table = knowing(defender=known).rolls(*faces)
    table.own(1, planet, pds=1)
    assert table.reaches(0, "1 cruiser", FROM, "Thibah") != hit


def test_pds_neither_reach_through_a_wormhole_nor_fire_at_ships_that_pass():
    table = knowing(defender=["Deep Space Cannon"]).rolls(10)
    table.own(1, "Lodor", pds=2)
    assert table.reaches(0, "1 cruiser", "Thibah", "Alpha Wormhole")


def test_a_system_may_be_activated_only_to_fire_which_ends_no_agreement():
    table = knowing(["Deep Space Cannon"]).rolls(6)
    table.own(0, "Lodor", pds=1)
    table.put(1, "Thibah", "2 cruiser")
    table.agree(0, 1)
    assert (table.activate(0, "Thibah", 1).play().fleet("Thibah"), table.races[0].contracts[1]) == (
        units("1 cruiser"),
        2,
    )


@pytest.mark.parametrize(("ally", "fires"), [(0, False), (1, True), (NEUTRAL, False)])
def test_hacan_pds_reach_out_only_against_their_allys_rival(ally, fires):
    table = Bare().rolls(10)
    table.ally(ally)
    table.teach(HACAN, "Deep Space Cannon")
    table.own(HACAN, "Lodor", pds=1)
    assert table.reaches(0, "1 cruiser", FROM, "Thibah") != fires


def test_a_retreat_needs_an_activated_neighbour_with_no_enemy_ships():
    table = Bare()
    table.races[0].activated = table.bits("Thibah", (-1, 2), "Nebula", "Alpha Wormhole", "Mecatol Rex")
    table.put(1, "Nebula", "1 cruiser")
    table.own(1, "Thibah", troops=1)
    assert movement.havens(table.state, 0, table.system("Lodor")) == table.bits("Thibah", (-1, 2))
    assert not attack(Bare().rolls(10), "1 cruiser", "1 cruiser").offers("retreat")


def with_havens(*faces):
    table = Bare().rolls(*faces)
    table.races[0].activated, table.races[1].activated = table.bits("Mecatol Rex"), table.bits("Lodor")
    return table


def test_the_attacker_withdraws_after_a_round_of_fire_and_the_defender_then_cannot():
    table = attack(with_havens(1, 1, 10), "2 cruiser", "1 carrier")
    assert (table.state.chooser, table.choose("retreat").offers("retreat")) == (0, False)
    assert (table.fleet("Mecatol Rex"), holder(table)) == (units("1 cruiser"), 1)


def test_the_defender_retreats_and_the_attacker_lands():
    table = attack(with_havens(1), "1 carrier, 1 ground_force", "1 cruiser").choose("decline").choose("retreat").play()
    assert (table.fleet("Lodor"), table.garrison("Thibah")) == (units("1 cruiser"), (0, 1, 0))


def test_nobody_leaves_when_the_enemy_is_wiped_out():
    table = attack(with_havens(10, 1), "1 cruiser", "1 carrier").choose("retreat").play()
    assert (holder(table), holder(table, "Mecatol Rex")) == (0, NO_ONE)


def test_fleet_supply_is_checked_on_arrival():
    table = with_havens(1)
    table.put(1, "Lodor", "2 destroyer")
    attack(table, "1 carrier", "2 cruiser").choose("decline").choose("retreat")
    assert table.fleet("Lodor") == units("2 cruiser, 1 destroyer")


@pytest.mark.parametrize(("waiting", "left"), [("", "1 cruiser"), ("1 carrier", "1 carrier, 1 cruiser, 3 fighter")])
def test_fighters_that_retreat_need_room_on_arrival(waiting, left):
    table = with_havens(1)
    table.own(1, "Thibah", dock=True)
    table.put(1, "Lodor", waiting)
    attack(table, "1 carrier", "1 cruiser, 3 fighter").choose("decline").choose("retreat")
    assert table.fleet("Lodor") == units(left)
