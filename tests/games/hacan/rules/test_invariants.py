"""Each invariant can fail."""

import inspect
import re

import pytest

from analyzer.games.battle.pieces import CARRIER, CRUISER, DESTROYER, DREADNOUGHT, FIGHTER, GROUND_FORCE
from analyzer.games.hacan import invariants
from analyzer.games.hacan.hexes import ARRETZE, GATE, HACAN_HOME, HOME
from analyzer.games.hacan.rules import planets
from analyzer.games.hacan.state import HACAN
from tests.games.hacan.table import Table


def set_units(table, unit, count):
    table.fleet(HOME)[unit] = count


def face_off(table):
    table.ally(0)
    fight = table.state.fight
    fight.in_space, fight.parties[1].who = True, HACAN
    fight.parties[0].side.units[CRUISER] = fight.parties[1].side.units[CRUISER] = 1


def take_hacan_home(table):
    table.put(HACAN, HACAN_HOME)
    table.put(0, HACAN_HOME, "1 cruiser")


BREAKS = [
    ("command counters", lambda t: t.races[0].counters.__setitem__(0, -1)),
    ("command counters", lambda t: t.races[0].counters.__setitem__(0, 12)),
    ("too many docks", lambda t: [t.own(0, name, dock=True) for name in ("Abyz", "Fria", "Lor")]),
    ("than there are models", lambda t: t.put(0, "Abyz", "3 carrier")),
    ("is activated", lambda t: setattr(t.races[HACAN], "activated", 1 << GATE)),
    ("is activated", lambda t: setattr(t.races[0], "activated", t.state.asteroids)),
    ("count of ships is impossible", lambda t: t.state.systems[HOME].fleet.damaged.__setitem__(DREADNOUGHT, 1)),
    ("count of ships is impossible", lambda t: set_units(t, CRUISER, -1)),
    ("fleets are mixed", lambda t: setattr(t.races[HACAN], "fleets", t.races[HACAN].fleets | 1 << HOME)),
    ("has no owner", lambda t: t.fleet("Abyz").__setitem__(CARRIER, 1)),
    ("stopped in the gate", lambda t: t.put(HACAN, GATE, "1 cruiser")),
    ("stopped in the gate", lambda t: t.put(0, "Asteroid Field", "1 cruiser")),
    ("in the Hacan home", take_hacan_home),
    ("more than it has room for", lambda t: set_units(t, GROUND_FORCE, 13)),
    ("more than it has room for", lambda t: set_units(t, FIGHTER, 16)),
    ("larger than the fleet supply", lambda t: set_units(t, DESTROYER, 2)),
    ("two owners", lambda t: setattr(t.races[1], "planets", t.races[1].planets | t.races[0].planets)),
    ("count of units is impossible", lambda t: t.own(0, "Abyz", pds=3)),
    ("count of units is impossible", lambda t: t.own(0, "Abyz", troops=-1)),
    ("on a neutral planet", lambda t: setattr(t.state.planets[0], "troops", 1)),
    ("lost a home planet", lambda t: planets.hand_over(t.state, ARRETZE + 1, 0)),
    ("their one dock", lambda t: planets.add_dock(t.state, ARRETZE + 1)),
    ("is no one player", lambda t: t.facts.__setitem__(0, 3)),
    ("is no one player", lambda t: setattr(t.state.alliance, "speaker", HACAN)),
    ("trade goods", lambda t: t.set_goods(HACAN, 39)),
    ("trade goods", lambda t: t.set_goods(0, -1)),
    ("the Hacan have scored", lambda t: setattr(t.races[HACAN], "scored", 1)),
    ("points or mistrust", lambda t: t.facts.__setitem__(2, 5)),
    ("points or mistrust", lambda t: t.facts.__setitem__(6, -1)),
    ("allies' fleets", face_off),
]


@pytest.mark.parametrize(("complaint", "breaking"), BREAKS)
def test_a_broken_position_is_caught(complaint, breaking):
    table = Table()
    invariants.check(table.state, table.rules)
    breaking(table)
    with pytest.raises(ValueError, match=complaint):
        invariants.check(table.state, table.rules)


def test_every_complaint_is_tried():
    complaints = re.findall(r'ValueError\("(.+)"\)', inspect.getsource(invariants))
    assert complaints
    assert [said for said in complaints if not any(tried in said for tried, _ in BREAKS)] == []
