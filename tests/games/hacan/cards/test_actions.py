"""Each card that is played as an action. Seat 1 is the Sol, and seat 2 the Xxcha."""

import math

import pytest

from analyzer.games.battle import pieces as p
from analyzer.games.hacan.hexes import ARRETZE, HACAN_HOME, HOME, among
from analyzer.games.hacan.rules import fleets, landing, production, tactical
from analyzer.games.hacan.state import HACAN, NO_ONE, POOL
from tests.games.hacan.cards.dealt import Dealt, names
from tests.games.hacan.table import units

JORD = 2 * HOME


@pytest.fixture
def t():
    return Dealt()


def test_armistice(t):
    abyz, fria = t.own(0, "Abyz"), t.own(0, "Fria")
    t.act(0, "Armistice", abyz)
    assert not landing.may_invade(t.state, 1, abyz)
    assert landing.may_invade(t.state, 1, fria)


def test_civil_defense(t):
    bare, armed = t.own(0, "Abyz"), t.own(0, "Fria", pds=1)
    assert t.deal(0, "Civil Defense").turn(0).lawful("Civil Defense") == {JORD, bare}
    t.play("Civil Defense", bare)
    assert (t.planets[bare].pds, t.planets[armed].pds) == (2, 1)


def test_civil_defense_stops_at_the_last_model(t):
    for name, pds in ("Abyz", 2), ("Fria", 2), ("Lodor", 1):
        t.own(0, name, pds=pds)
    assert t.act(0, "Civil Defense").planets[JORD].pds == 1


def test_diplomatic_immunity(t):
    t.put(0, "Abyz", "1 destroyer")
    t.act(0, "Diplomatic Immunity", t.system("Abyz"))
    assert [among(tactical.open_systems(t.state, who), t.system("Abyz")) for who in range(3)] == [True, False, False]


def test_ghost_ship(t):
    t.ally(0)
    t.put(1, "Quann", "1 destroyer")
    t.put(HACAN, "Alpha Wormhole", "1 destroyer")
    assert t.deal(0, "Ghost Ship").turn(0).lawful("Ghost Ship") == {t.system("Lodor"), t.system("Beta Wormhole")}
    assert t.play("Ghost Ship", t.system("Lodor")).fleet("Lodor") == units("1 destroyer")


def test_good_year(t):
    for name in "Abyz", "Fria", "Lodor":
        t.own(0, name)
    assert t.act(0, "Good Year").goods(0) == 1 + 3


def test_influence_in_the_merchants_guild(t):
    t.agree(0, HACAN)
    t.agree(1, HACAN)
    t.act(0, "Influence in the Merchants' Guild")
    assert t.races[HACAN].contracts == [2, 0, 0]
    assert t.races[1].contracts == [0, 0, 0]


def test_insubordination(t):
    assert t.act(0, "Insubordination").races[1].counters[POOL] == 2


def test_local_unrest(t):
    held, lost = t.own(1, "Bereg", troops=2), t.own(1, "Lodor", troops=1, pds=1, dock=True)
    assert t.deal(0, "Local Unrest", "Local Unrest").turn(0).lawful("Local Unrest") == {held, lost}
    assert t.aim("Local Unrest") == lost
    t.play("Local Unrest").turn(0).play("Local Unrest", held)
    assert (t.planets[held].owner, t.planets[held].troops, t.is_ready(held)) == (1, 1, [False])
    assert (t.planets[lost].owner, t.planets[lost].pds, among(t.state.docks, lost)) == (NO_ONE, 0, False)


def test_lucky_shot(t):
    for name in "Abyz", "Lodor":
        t.own(0, name)
    t.put(1, "Abyz", "1 war_sun, 1 dreadnought, 1 cruiser")
    t.put(1, "Lodor", "1 carrier")
    t.put(1, "Quann", "1 dreadnought")
    assert t.deal(0, "Lucky Shot").turn(0).lawful("Lucky Shot") == {t.system("Abyz")}
    assert t.play("Lucky Shot").fleet("Abyz") == units("1 war_sun, 1 cruiser")


def test_massive_transport(t):
    near, cut_off = t.own(0, "Abyz"), t.own(0, "Lodor")
    t.put(1, "Lodor", "1 destroyer")
    assert t.deal(0, "Massive Transport").turn(0).lawful("Massive Transport") == {near}
    t.play("Massive Transport")
    assert [among(t.state.docks, planet) for planet in (JORD, near, cut_off)] == [False, True, False]


def test_the_arretze_dock_never_moves(t):
    t.ally(0)
    t.own(HACAN, "Lazar")
    assert not t.deal(HACAN, "Massive Transport").turn(HACAN).plays()


def test_patrol(t):
    t.put(0, "Abyz", "1 cruiser, 1 carrier")
    assert not t.deal(0, "Patrol").turn(0).plays()
    t.races[0].activated |= 1 << t.system("Abyz")
    t.turn(0).play("Patrol")
    (post,) = [n for n in range(HOME) if t.fleet(n) == units("1 cruiser")]
    assert t.fleet("Abyz") == units("1 carrier")
    assert among(t.races[0].activated, post)


def test_plague(t):
    bereg = t.own(1, "Bereg", troops=400)
    assert abs(t.act(0, "Plague", bereg).planets[bereg].troops - 200) < 4 * math.sqrt(400 / 4)
    assert t.planets[bereg].owner == 1


def test_privateers(t):
    t.set_goods(1, 7)
    t.act(0, "Privateers")
    assert (t.goods(0), t.goods(1)) == (1 + 3, 0)


def test_rally_of_the_people(t):
    t.put(1, HOME, "1 destroyer")
    assert not t.deal(0, "Rally of the People").turn(0).plays()
    t.put(0, HOME, "3 destroyer")
    assert not t.turn(0).plays()  # the fleet supply is full
    t.put(0, HOME, "1 destroyer")
    assert t.turn(0).play("Rally of the People").fleet(HOME) == units("1 dreadnought, 1 destroyer")


def test_no_card_adds_a_sixth_dreadnought(t):
    t.put(0, HOME)
    t.put(0, "Abyz", "3 dreadnought")
    t.put(0, "Lodor", "2 dreadnought")
    assert not t.deal(0, "Rally of the People").turn(0).plays()


def test_rise_of_a_messiah(t):
    abyz = t.own(0, "Abyz")
    t.act(0, "Rise of a Messiah")
    assert (t.planets[JORD].troops, t.planets[abyz].troops) == (6, 1)


def test_secret_industrial_agent(t):
    bereg = t.own(1, "Bereg", dock=True)
    assert t.deal(0, "Secret Industrial Agent").turn(0).lawful("Secret Industrial Agent") == {bereg}
    t.play("Secret Industrial Agent")
    assert not among(t.state.docks, bereg)
    assert among(t.state.docks, ARRETZE)


def test_spacedock_accident(t):
    bereg = t.own(1, "Bereg", dock=True)
    t.act(0, "Spacedock Accident")
    assert among(t.state.docks, bereg)
    assert not production.docks_in(t.state, 1, t.system("Bereg"))


def test_stellar_criminals(t):
    rich, poor, poorer = t.own(1, "Bereg"), t.own(1, "Thibah"), t.own(1, "Gral")
    t.act(0, "Stellar Criminals", 1)
    assert (t.races[1].planets & t.state.ready).bit_count() == 3
    assert t.is_ready(rich) == [True]
    assert not all(t.is_ready(poor, poorer))


def test_strategic_bombardment():
    kept = 0
    for game in range(12):
        t = Dealt(game)
        theirs, own = t.own(1, "Abyz"), t.own(0, "Fria")
        t.put(0, "Abyz", "1 war_sun")
        assert t.act(0, "Strategic Bombardment").is_ready(theirs, own) == [False, True]
        kept += t.hand(0) == ["Strategic Bombardment"]
    assert 0 < kept < 12


def test_successful_spy(t):
    t.deal(1, "Plague", "Veto", "Thugs").act(0, "Successful Spy")
    assert len(t.hand(0)) == t.races[0].hand.shown == 2
    assert sorted(t.hand(0) + t.hand(1)) == ["Plague", "Thugs", "Veto"]
    assert names(t.cards.discards) == ["Successful Spy"]


def test_transport(t):
    lodor = t.own(0, "Lodor")
    t.deal(0, "Transport")
    for name in "Abyz", "Arinam", "Arnor":
        t.put(1, name, "1 destroyer")
    assert not t.turn(0).plays()
    t.put(1, "Arinam")
    t.turn(0).play("Transport")
    assert (t.planets[JORD].troops, t.planets[lodor].troops) == (2, 3)


def test_unexpected_action(t):
    t.races[0].activated = 1 << HOME
    t.act(0, "Unexpected Action")
    assert (t.races[0].activated, t.races[0].counters[POOL]) == (0, 3)


def test_unexpected_action_lifts_one_counter_of_a_stack(t):
    t.races[0].activated, t.races[0].stacked = 1 << HACAN_HOME, 1
    t.act(0, "Unexpected Action")
    assert (t.races[0].activated, t.races[0].stacked) == (1 << HACAN_HOME, 0)


def test_uprising(t):
    theirs, own = t.own(1, "Abyz"), t.own(0, "Fria")
    assert t.deal(0, "Uprising").turn(0).lawful("Uprising") == {t.system("Abyz")}
    assert t.play("Uprising").is_ready(theirs, own) == [False, False]


def test_voluntary_annexation(t):
    t.deal(0, "Voluntary Annexation", "Rare Mineral").turn(0)
    assert {planet // 2 for planet in t.lawful("Voluntary Annexation")} == set(
        map(t.system, ("Abyz", "Arinam", "Arnor"))
    )
    abyz = t.planet("Abyz")
    t.play("Voluntary Annexation", abyz)
    assert (t.planets[abyz].owner, t.planets[abyz].troops, t.is_ready(abyz)) == (0, 3, [False])
    assert "Rare Mineral" in t.plays()


def test_war_footing(t):
    assert fleets.fleet_supply(t.act(0, "War Footing").state, 0, HOME) == 3 + 2
    assert fleets.fleet_supply(t.state, 0, 0) == 3
    assert t.fleet(HOME)[p.CARRIER] == 2
