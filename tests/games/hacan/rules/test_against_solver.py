"""Whole tactical actions on the board, sampled, against the exact odds of `game: battle`."""

import math
from collections import Counter

import pytest

from analyzer.games.battle.odds import odds_of
from analyzer.games.battle.pieces import UNITS
from analyzer.games.battle.remains import plain
from analyzer.games.battle.settings import rules_of
from analyzer.games.hacan import play, tasks
from analyzer.games.hacan.rules import arms, landing, tactical
from analyzer.kit.dice import deal_dice
from analyzer.scenario.reader import load_scenario
from tests.games.hacan.table import Bare, units

SAMPLES, ERRORS = 1_000, 4
# The solver is told the modifiers in its own words, and the board by race, technology and place.
SPACE = [
    ("2 cruiser, 1 destroyer", "1 carrier, 3 fighter, 1 pds", ["sol", "naalu"], [], [], "Thibah",
     "cybernetics", "naalu"),
    ("1 dreadnought, 2 cruiser", "1 dreadnought, 1 destroyer, 1 carrier", ["mentak", "xxcha"], ["Assault Cannon"], [],
     "Nebula", "mentak hylar_v assault_cannon", "xxcha nebula"),
    ("1 war_sun, 1 fighter", "1 dreadnought, 2 destroyer, 2 pds", ["sardakk", "jol_nar"], [], ["Graviton Laser System"],
     "Thibah", "sardakk hylar_v", "jol_nar hylar_v graviton_laser_system"),
]  # fmt: skip
GROUND = [
    ("1 dreadnought, 1 carrier, 3 ground_force", "4 ground_force", ["l1z1x", "xxcha"], [], [], "l1z1x", "xxcha"),
    ("1 war_sun, 1 dreadnought, 4 ground_force", "5 ground_force, 2 pds", ["sol", "sardakk"], ["Gen Synthesis"],
     ["Magen Defense Grid"], "gen_synthesis", "sardakk magen_defense_grid"),
]  # fmt: skip


def armed(races, first, second):
    table = Bare(races=races)
    table.teach(0, *first)
    table.teach(1, *second)
    return table


def assert_agree(seen, **battle):
    order = ", ".join(UNITS[ship] for ship in arms.LOSS_ORDERS[0])
    rules = {"attacker_loss_order": order, "defender_loss_order": order}
    setup = load_scenario({"game": "battle", "rules": rules, **battle}).cells[0].setup
    exact = odds_of(plain(rules_of(setup))).standing
    assert 0.15 < exact[1, 0] < 0.85  # or a wrong bonus would hardly show
    for ending in (1, 0), (0, 1), (0, 0):
        chance = exact[ending]
        assert abs(seen[ending] / SAMPLES - chance) < ERRORS * math.sqrt(chance * (1 - chance) / SAMPLES)


def run(table, number, task):
    """Without narration or invariants, for speed. Whoever is asked anything declines."""
    deal_dice(table.dice, 1, number)
    play.run(table.state, table.rules, tasks.packed(task, 0, 0, 0), table.dice)
    while table.state.option_count:
        play.run(table.state, table.rules, tasks.packed(tasks.nothing, 0, 0, 0), table.dice)


@pytest.mark.parametrize(("attacker", "defender", "races", "first", "second", "target", "ours", "theirs"), SPACE)
def test_space_battles(attacker, defender, races, first, second, target, ours, theirs):
    table, seen = armed(races, first, second), Counter()
    plan, source, target = table.state.plan, table.system("Lodor"), table.system(target)
    table.own(1, "Thibah", pds=units(defender)[7])
    plan.target, plan.victim, plan.leg_count = target, 1, 1
    plan.legs[0].source, plan.legs[0].units[:] = source, units(attacker)
    ships = defender.rpartition(",")[0] if "pds" in defender else defender
    for number in range(SAMPLES):
        table.set_counters(0, strategy=0)
        table.set_counters(1, strategy=0)
        table.races[0].activated = 0
        table.put(0, source, attacker)
        table.put(1, target, ships)
        run(table, number, tactical.tactical_action)
        seen[tuple(int(table.state.systems[target].holder == who) for who in range(2))] += 1
    assert_agree(seen, attacker=attacker, defender=defender, attacker_mods=ours, defender_mods=theirs)


@pytest.mark.parametrize(("attacker", "defender", "races", "first", "second", "ours", "theirs"), GROUND)
def test_invasions(attacker, defender, races, first, second, ours, theirs):
    table, seen = armed(races, first, second), Counter()
    state, planet, (*_, troops, pds) = table.state, table.planet("Thibah"), units(defender)
    state.plan.target, state.plan.victim = table.system("Thibah"), 1
    for number in range(SAMPLES):
        table.own(1, planet, troops, pds)
        table.put(0, state.plan.target, attacker)
        state.action.troops[0], state.action.bombers[:] = units(attacker)[6], units(attacker)[:2]
        run(table, number, landing.land)
        owner, left = state.planets[planet].owner, state.planets[planet].troops
        seen[int(owner == 0), int(owner == 1 and left > 0)] += 1
    assert_agree(seen, ground=True, attacker=attacker, defender=defender, attacker_mods=ours, defender_mods=theirs)
