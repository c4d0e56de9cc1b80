"""Activation, movement, cargo, special systems and the Star Gate."""

import pytest

from analyzer.games.hacan.effects import FLANK_SPEED
from analyzer.games.hacan.hexes import GATE, HACAN_HOME, HOME, among
from analyzer.games.hacan.rules import movement, tactical, transfer
from analyzer.games.hacan.state import HACAN
from analyzer.kit import members
from tests.games.hacan.table import USUAL, Bare, units

# One, two and three steps from the start.
START, STEPS = "Abyz", [(-1, 1), "Mecatol Rex", "Wellon"]


def move_of(table, fleet):
    return sum(table.reaches(0, fleet, START, target) for target in STEPS)


@pytest.mark.parametrize(
    ("ship", "move", "faster"),
    [("destroyer", 2, ""), ("cruiser", 2, "Type IV Drive"), ("carrier", 1, "XRD Transporters"),
     ("dreadnought", 1, "Type IV Drive"), ("war_sun", 2, "")],
)  # fmt: skip
def test_each_ships_move_and_the_drive_that_adds_to_it(ship, move, faster):
    table = Bare()
    table.teach(0, *{"Type IV Drive", "XRD Transporters"} - {faster})
    assert move_of(table, f"1 {ship}") == move
    table.teach(0, "Type IV Drive", "XRD Transporters")
    assert move_of(table, f"1 {ship}") == move + bool(faster)


def test_activating_takes_a_pool_counter_and_cannot_be_done_twice():
    table = Bare()
    table.races[1].activated = table.bits("Thibah")
    assert tactical.open_systems(table.state, 0) & table.bits("Thibah")
    table.activate(0, "Thibah").play()
    assert (table.counters(0), table.races[0].activated) == ([2, 2, 3], table.bits("Thibah"))
    assert not tactical.open_systems(table.state, 0) & table.bits("Thibah")
    table.set_counters(0, pool=0)
    assert tactical.open_systems(table.state, 0) == 0


def test_ships_come_from_several_systems_but_not_from_an_activated_one():
    table = Bare()
    moves = {"Thibah": "1 cruiser", "Wellon": "1 destroyer", "Vefut II": "1 carrier"}
    for source, fleet in moves.items():
        table.put(0, source, fleet)
    table.races[0].activated = table.bits("Vefut II", "Abyz")
    table.activate(0, "Mecatol Rex", moves=moves).play()
    assert table.fleet("Mecatol Rex") == units("1 cruiser, 1 destroyer")
    assert table.reaches(0, "1 cruiser", HOME, (-1, 1))  # through Abyz


def test_enemy_ships_block_but_fighters_and_planets_do_not():
    table = Bare().rolls(1)
    table.own(1, "Abyz", troops=2, pds=1, dock=True)
    table.put(1, "Abyz", "3 fighter")
    assert table.reaches(0, "1 cruiser", HOME, (-1, 1))
    table.put(1, "Abyz", "1 destroyer")
    assert not table.reaches(0, "1 cruiser", HOME, (-1, 1))
    table.teach(0, "Light/Wave Deflector")
    assert table.reaches(0, "1 cruiser", HOME, (-1, 1))


def test_advanced_fighters_fly_alone_block_and_count_against_fleet_supply():
    table = Bare()
    table.own(0, "Abyz", dock=True)
    assert move_of(table, "2 fighter") == 0
    table.teach(0, "Advanced Fighters")
    assert move_of(table, "2 fighter") == 2
    table.put(0, "Abyz", "2 fighter")
    assert not table.reaches(1, "1 cruiser", HOME, (-1, 1))
    table.put(0, "Thibah", "1 carrier, 12 fighter")
    assert table.fleet("Thibah") == units("1 carrier, 8 fighter")


def test_an_asteroid_field_is_never_activated_and_is_crossed_only_with_antimass_deflectors():
    table = Bare()
    assert not table.reaches(0, "1 cruiser", "Arnor", "Quann")
    table.teach(0, "Antimass Deflectors")
    assert table.reaches(0, "1 cruiser", "Arnor", "Quann")
    assert not tactical.open_systems(table.state, 0) & table.bits("Asteroid Field")


def test_a_nebula_is_entered_never_crossed_and_left_at_move_one():
    table = Bare()
    assert table.reaches(0, "1 cruiser", "Saudor", "Nebula")
    assert not table.reaches(0, "1 cruiser", "Saudor", "Thibah")
    assert table.reaches(0, "1 cruiser", "Nebula", "Thibah")
    assert not table.reaches(0, "1 cruiser", "Nebula", "Mecatol Rex")


def test_wormholes_of_one_letter_are_adjacent():
    table = Bare()
    assert table.reaches(0, "1 carrier", "Lodor", "Alpha Wormhole")
    assert table.reaches(0, "1 carrier", "Beta Wormhole", "Quann")
    assert not table.reaches(0, "1 carrier", "Lodor", "Quann")


def test_no_ship_moves_past_the_fleet_supply_but_it_may_pass_through():
    table = Bare()
    table.put(0, "Abyz", "3 destroyer")
    assert table.reaches(0, "1 cruiser", HOME, (-1, 1))
    table.put(0, "Abyz", "2 destroyer")
    table.send(0, "3 cruiser", HOME, "Abyz").play()
    assert (table.fleet("Abyz"), table.fleet(HOME)) == (units("1 cruiser, 2 destroyer"), units("2 cruiser"))


@pytest.mark.parametrize("ship", ["carrier", "war_sun"])
def test_a_hold_takes_six_of_any_cargo(ship):
    table = Bare()
    table.own(0, "Abyz", troops=3, pds=2, dock=True)
    table.put(0, "Abyz", f"1 {ship}, 3 fighter")
    table.activate(0, (-1, 1), moves={"Abyz": f"1 {ship}, 3 fighter, 3 ground_force, 2 pds"}).play()
    assert table.fleet((-1, 1)) == units(f"1 {ship}, 1 fighter, 3 ground_force, 2 pds")
    assert (table.garrison("Abyz"), table.fleet("Abyz")) == ((0, 0, 0), units("2 fighter"))


@pytest.mark.parametrize(("known", "carried"), [([], 0), (["Stasis Capsules"], 2)])
def test_stasis_capsules_put_one_ground_force_in_each_cruiser_and_dreadnought(known, carried):
    table = Bare()
    table.teach(0, *known)
    table.own(0, "Abyz", troops=4, pds=1)
    fleet = "1 dreadnought, 1 cruiser, 1 destroyer"
    table.put(0, "Abyz", fleet)
    table.activate(0, (-1, 1), moves={"Abyz": f"{fleet}, 4 ground_force, 1 pds"}).play()
    assert table.garrison("Abyz") == (0, 4 - carried, 1)


@pytest.mark.parametrize(("bar", "loaded"), [("", 2), ("activated", 0), ("enemy", 0)])
def test_a_carrier_loads_on_the_way_unless_activated_or_under_enemy_ships(bar, loaded):
    table = Bare()
    table.teach(0, "XRD Transporters", "Light/Wave Deflector")
    table.own(0, "Abyz", troops=2)
    table.put(1, "Abyz", "1 cruiser" * (bar == "enemy"))
    table.races[0].activated = table.bits("Abyz") * (bar == "activated")
    table.put(0, HOME, "1 carrier")
    plan = table.state.plan
    plan.target, plan.leg_count, leg = table.system((-1, 1)), 1, plan.legs[0]
    leg.source, leg.units[:], leg.via, leg.picked_up = HOME, units("1 carrier"), table.system("Abyz"), 2
    table.run(tactical.tactical_action).play()
    assert (table.fleet((-1, 1))[6], table.garrison("Abyz")[1]) == (loaded, 2 - loaded)


def test_a_carrier_loads_at_its_destination():
    table = Bare()
    table.own(0, "Fria", troops=3)
    table.put(0, "Abyz", "1 carrier")
    table.state.plan.target, table.state.plan.victim, table.state.plan.local_troops = table.system("Abyz"), 1, 2
    table.run(tactical.tactical_action).play()
    assert (table.garrison("Abyz"), table.garrison("Fria")) == ((0, 2, 0), (0, 1, 0))


def test_fighters_left_without_room_are_lost_and_a_dock_keeps_three():
    table = Bare()
    table.own(0, "Abyz", dock=True)
    table.put(0, "Abyz", "1 carrier, 5 fighter")
    assert table.activate(0, "Arnor", moves={"Abyz": "1 carrier"}).play().fleet("Abyz") == units("3 fighter")


def emirates(**settings):
    table = Bare(**settings)
    table.ally(0)
    table.put(HACAN, HACAN_HOME)
    return table


def range_of(table, who, source, move, boost=0):
    return movement.reach(table.state, table.rules, who, table.system(source), move, 0, boost)


@pytest.mark.parametrize("ship", ["carrier", "dreadnought", "cruiser"])
def test_every_hacan_ship_leaves_home_by_two_steps_of_which_the_gate_is_one(ship):
    table = emirates()
    assert all(table.reaches(HACAN, f"1 {ship}", HACAN_HOME, target) for target in ["Lazar", "Mellon", "Saudor"])
    assert not table.reaches(HACAN, f"1 {ship}", HACAN_HOME, "Mehar Xull")


@pytest.mark.parametrize(("reading", "further"), [("exactly_two", False), ("at_least_two", True)])
def test_faster_ships_keep_their_speed_through_the_gate_by_one_reading(reading, further):
    table = emirates(gate_move=reading)
    table.teach(HACAN, "Type IV Drive")
    assert table.reaches(HACAN, "1 cruiser", HACAN_HOME, "Mehar Xull") == further
    assert not table.reaches(HACAN, "1 dreadnought", HACAN_HOME, "Mehar Xull")
    assert not table.reaches(HACAN, "1 cruiser", "Mehar Xull", HACAN_HOME)


def test_the_hacan_return_home_only_from_beside_the_gate():
    table = emirates()
    assert tactical.open_systems(table.state, HACAN) & 1 << HACAN_HOME
    assert table.reaches(HACAN, "1 carrier", "Saudor", HACAN_HOME)
    assert not table.reaches(HACAN, "1 cruiser", (1, 0), HACAN_HOME)


def test_the_gate_lets_ships_home_even_from_a_nebula():
    galaxy = [{"Saudor": "Nebula", "Nebula": "Saudor"}.get(tile, tile) for tile in USUAL["galaxy"]]
    assert emirates(galaxy=galaxy).reaches(HACAN, "1 carrier", "Nebula", HACAN_HOME)


@pytest.mark.parametrize("reading", ["exactly_two", "at_least_two"])
def test_flank_speed_is_no_help_through_the_gate(reading):
    table = emirates(gate_move=reading)
    assert range_of(table, HACAN, HACAN_HOME, 2, FLANK_SPEED) == table.bits("Lazar", "Mellon", "Saudor")
    assert not among(range_of(table, HACAN, (1, 0), 2, FLANK_SPEED), HACAN_HOME)
    assert range_of(table, HACAN, (1, 0), 1, FLANK_SPEED) & table.bits("Saudor")


def test_players_never_enter_the_gate():
    table = emirates()
    table.put(1, "Lazar", "1 cruiser")
    assert not table.reaches(0, "1 cruiser", "Saudor", "Mellon")  # the only other way
    for source in members(table.bits("Lazar", "Mellon", "Saudor")):
        assert not range_of(table, 0, source, 3) & (1 << GATE | 1 << HACAN_HOME)


def test_nobody_activates_the_gate_or_stops_in_it():
    table = emirates()
    assert not any(among(tactical.open_systems(table.state, who), GATE) for who in range(3))
    assert not any(among(range_of(table, HACAN, source, 2), GATE) for source in [HACAN_HOME, "Lazar"])


def test_the_gate_allows_no_retreat_or_transfer():
    table = emirates()
    assert not among(transfer.transferable(table.state, HACAN), HACAN_HOME)
    table.races[HACAN].activated = 1 << HACAN_HOME
    assert movement.havens(table.state, HACAN, table.system("Lazar")) == 0


def test_a_gate_limit_counts_ships_and_not_cargo():
    table = emirates(gate_limit=2)
    assert table.reaches(HACAN, "2 carrier, 5 fighter", HACAN_HOME, "Lazar")
    assert not table.reaches(HACAN, "3 cruiser", HACAN_HOME, "Lazar")
    assert table.reaches(HACAN, "3 cruiser", "Saudor", "Lazar")
    moves = {"Lazar": "1 cruiser", "Saudor": "2 cruiser"}
    for source, fleet in moves.items():
        table.put(HACAN, source, fleet)
    assert table.activate(HACAN, HACAN_HOME, moves=moves).play().fleet(HACAN_HOME) == units("2 cruiser")
