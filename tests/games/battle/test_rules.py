"""Each rule and mod on a position built by hand, uncompiled."""

import pytest

from analyzer.games.battle import pieces as p
from analyzer.games.battle.combat import exchange_fire
from analyzer.games.battle.fleets import fleet_text
from analyzer.games.battle.losses import is_costly, take_hits
from analyzer.games.battle.settings import rules_of, setup_with
from analyzer.games.battle.volleys import bonus, dice_rolled, faces_that_miss, volley
from analyzer.kit import new_dice

EVERYTHING = ", ".join(f"2 {unit}" for unit in p.UNITS)
SHIPS = p.UNITS[: p.SHIP_TYPES]


def position(attacker, defender="none", **settings):
    return rules_of(setup_with(attacker=attacker, defender=defender, **settings))


def text(side):
    return fleet_text(side.units, side.damaged)


def dice_of(rules, step, defending=False):
    sides = (rules.defender, rules.attacker) if defending else (rules.attacker, rules.defender)
    return {name: n for unit, name in enumerate(p.UNITS) if (n := dice_rolled(*sides, rules.table, step, unit))}


@pytest.mark.parametrize(
    ("fleet", "enemy", "mods", "step", "dice"),
    [
        (EVERYTHING, "", [], p.SPACE_ROUND, dict.fromkeys(SHIPS, 2) | {"war_sun": 6}),
        ("damaged war sun", "", [], p.SPACE_ROUND, {"war_sun": 3}),
        (EVERYTHING, "", [], p.GROUND_ROUND, {"ground_force": 2}),
        (EVERYTHING, "", [], p.PDS_AT_SHIPS, {"pds": 2}),
        (EVERYTHING, "", [], p.PDS_AT_INVADERS, {}),
        (EVERYTHING, "", [], p.BARRAGE, {"destroyer": 4}),
        (EVERYTHING, "", [], p.MENTAK_SHOTS, {}),
        ("3 ca, 3 dd", "", ["mentak"], p.MENTAK_SHOTS, {"cruiser": 2}),
        ("1 ca, 3 dd", "", ["mentak"], p.MENTAK_SHOTS, {"cruiser": 1, "destroyer": 1}),
        (EVERYTHING, "", [], p.ASSAULT_CANNON_SHOTS, {}),
        (EVERYTHING, "", ["assault_cannon"], p.ASSAULT_CANNON_SHOTS, {"dreadnought": 2}),
        (EVERYTHING, "", [], p.BOMBARDMENT, {"war_sun": 6, "dreadnought": 2}),
        (EVERYTHING, "pds", [], p.BOMBARDMENT, {"war_sun": 6}),
        (EVERYTHING, "pds", ["graviton_negator"], p.BOMBARDMENT, {"war_sun": 6, "dreadnought": 2}),
        ("ws, dn", "", [], p.BOMBARDMENT, {"war_sun": 3}),
    ],
)
def test_who_rolls(fleet, enemy, mods, step, dice):
    assert dice_of(position(fleet, enemy, attacker_mods=mods), step) == dice


def test_a_defender_fires_its_pds_at_invaders_and_never_bombards():
    rules = position("gf", EVERYTHING, ground=True)
    assert dice_of(rules, p.PDS_AT_INVADERS, defending=True) == {"pds": 2}
    assert dice_of(rules, p.BOMBARDMENT, defending=True) == {}


@pytest.mark.parametrize(
    ("mods", "step", "unit", "attacking", "defending"),
    [
        ("sardakk", p.BARRAGE, p.DESTROYER, 1, 1),
        ("sardakk", p.BOMBARDMENT, p.WAR_SUN, 1, 1),
        ("jol_nar", p.PDS_AT_SHIPS, p.PDS, -1, -1),
        ("l1z1x", p.ASSAULT_CANNON_SHOTS, p.DREADNOUGHT, 0, 0),
        ("l1z1x", p.BOMBARDMENT, p.DREADNOUGHT, 0, 0),
        ("l1z1x", p.GROUND_ROUND, p.GROUND_FORCE, 1, 0),
        ("naalu cybernetics advanced_fighters", p.SPACE_ROUND, p.FIGHTER, 3, 3),
        ("naalu cybernetics advanced_fighters hylar_v", p.SPACE_ROUND, p.CARRIER, 0, 0),
        ("hylar_v", p.MENTAK_SHOTS, p.CRUISER, 1, 1),
        ("hylar_v", p.BARRAGE, p.DESTROYER, 1, 1),
        ("magen_defense_grid", p.PDS_AT_SHIPS, p.PDS, 1, 1),
        ("magen_defense_grid", p.GROUND_ROUND, p.GROUND_FORCE, 0, 1),
        ("gen_synthesis", p.GROUND_ROUND, p.GROUND_FORCE, 1, 1),
        ("xxcha", p.FIRST_SPACE_ROUND, p.CRUISER, -1, -1),
        ("xxcha", p.FIRST_GROUND_ROUND, p.GROUND_FORCE, -1, -1),
        ("xxcha", p.SPACE_ROUND, p.CRUISER, 0, 0),
        ("xxcha", p.BARRAGE, p.DESTROYER, 0, 0),
    ],
)
def test_bonus_when_both_sides_have_the_mods(mods, step, unit, attacking, defending):
    rules = position(EVERYTHING, EVERYTHING, attacker_mods=mods.split(), defender_mods=mods.split())
    assert bonus(rules.attacker, rules.defender, step, unit) == attacking
    assert bonus(rules.defender, rules.attacker, step, unit) == defending


def test_a_nebula_helps_only_in_space_rounds_and_magen_needs_a_pds():
    rules = position("ca", "dd, gf", defender_mods=["nebula", "magen_defense_grid"])
    steps = (p.BARRAGE, p.FIRST_SPACE_ROUND, p.SPACE_ROUND)
    assert [bonus(rules.defender, rules.attacker, step, p.DESTROYER) for step in steps] == [0, 1, 1]
    assert bonus(rules.defender, rules.attacker, p.GROUND_ROUND, p.GROUND_FORCE) == 0


@pytest.mark.parametrize(("value", "mod", "misses"), [(1, "sardakk", 0), (7, "sardakk", 5), (20, "jol_nar", 10)])
def test_misses_stay_on_the_die(value, mod, misses):
    rules = position("ca", cruiser_value=value, attacker_mods=[mod])
    assert faces_that_miss(rules.attacker, rules.defender, rules.table, p.SPACE_ROUND, p.CRUISER) == misses


def test_graviton_lasers_roll_a_miss_again():
    rules = position("100 pds", attacker_mods=["graviton_laser_system"], pds_dice=10)
    assert 700 < volley(rules.attacker, rules.defender, rules.table, p.PDS_AT_SHIPS, new_dice()) < 800


def test_damage_comes_first_and_then_the_usual_order():
    side, seen = position("ws, dn, cv, ca, dd, ff, pds").attacker, []
    for hits in (1, 2, 1, 1, 2, 9):
        take_hits(side, p.SPACE_ROUND, hits)
        seen.append(text(side))
    both = "1 damaged war_sun, 1 damaged dreadnought"
    assert seen == [
        "1 war_sun, 1 damaged dreadnought, 1 carrier, 1 cruiser, 1 destroyer, 1 fighter, 1 pds",
        f"{both}, 1 carrier, 1 cruiser, 1 destroyer, 1 pds",
        f"{both}, 1 cruiser, 1 destroyer, 1 pds",
        f"{both}, 1 cruiser, 1 pds",
        "1 damaged war_sun, 1 pds",
        "1 pds",
    ]


@pytest.mark.parametrize(
    ("step", "left"),
    [(p.BARRAGE, "1 dreadnought, 1 ground_force, 1 pds"), (p.BOMBARDMENT, "1 dreadnought, 1 fighter, 1 pds")],
)
def test_some_hits_harm_only_one_unit(step, left):
    side = position("none", "dn, ff, gf, pds").defender
    take_hits(side, step, 5)
    assert text(side) == left


def test_fire_is_simultaneous():
    rules = position("2 ca", "3 ca", cruiser_value=1)
    exchange_fire(rules.attacker, rules.defender, rules.table, p.SPACE_ROUND, new_dice())
    assert (text(rules.attacker), text(rules.defender)) == ("none", "1 cruiser")


@pytest.mark.parametrize(
    ("before", "after", "settings", "costly"),
    [
        ("dn, 2 ff", "dn", {}, True),
        ("dn, 3 ff", "dn, ff", {}, False),
        ("dn, 3 ff", "damaged dn, ff", {"damage_counts": True}, True),
        ("damaged dn, 3 ff", "damaged dn, ff", {"damage_counts": True}, False),
        ("2 ff, 5 pds", "ff, 5 pds", {}, True),
        ("100 ff", "93 ff", {"costly_share": 0.07}, True),  # 0.07 * 100 is a hair over 7
    ],
)
def test_costly(before, after, settings, costly):
    rules = position(before, after, **settings)
    assert is_costly(rules.attacker, rules.defender, rules.costly) == costly
