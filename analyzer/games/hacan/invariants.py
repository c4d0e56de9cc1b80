"""What must hold after every step of every game. Tests switch the check on with `Rules.inspect`."""

from analyzer.games.alliance.pieces import ALLY, MISTRUST, NEUTRAL
from analyzer.games.battle import pieces as p
from analyzer.games.hacan.box import technologies
from analyzer.games.hacan.box.units import DOCK, DOCK_FIGHTERS, PDS_A_PLANET
from analyzer.games.hacan.council import deck
from analyzer.games.hacan.hexes import ARRETZE, GATE, HACAN_HOME, HACAN_PLANETS, SYSTEMS, among
from analyzer.games.hacan.rules import hands
from analyzer.games.hacan.rules.counters import reinforcements
from analyzer.games.hacan.rules.fleets import fleet_supply, on_board, warships
from analyzer.games.hacan.rules.goods import goods, supply
from analyzer.games.hacan.rules.planets import docks_of
from analyzer.games.hacan.rules.table import friends, knows, points
from analyzer.games.hacan.state import HACAN, NO_ONE, Rules, State
from analyzer.kit import count_bits, members, rule


@rule
def check(state: State, rules: Rules) -> None:
    for who in range(3):
        check_race(state, who)
    for system in range(SYSTEMS):
        check_system(state, system)
    check_planets(state)
    check_alliance(state, rules)
    hands.check(state, rules)
    deck.check(state, rules)


@rule
def check_race(state: State, who: int) -> None:
    race = state.races[who]
    if min(race.counters[0], race.counters[1], race.counters[2], reinforcements(race)) < 0:
        raise ValueError("a race has more or fewer command counters than it can")
    if count_bits(docks_of(state, who)) > race.units.limit[DOCK]:
        raise ValueError("a race has too many docks")
    for unit in range(p.UNIT_TYPES):
        count = on_board(state, who, unit)
        for party in state.fight.parties:
            count += party.side.units[unit] if state.fight.in_space and party.who == who else 0
        if count > race.units.limit[unit] and unit != p.FIGHTER and unit != p.GROUND_FORCE:  # cards may add those
            raise ValueError("a race has more of a unit than there are models")
    if among(race.activated, GATE) or race.activated & state.asteroids:
        raise ValueError("the gate or an asteroid field is activated")


@rule
def check_system(state: State, system: int) -> None:
    place, holders, count = state.systems[system], 0, 0
    units = place.fleet.units
    for who in range(3):
        holders |= int(among(state.races[who].fleets, system)) << who
    for unit in range(p.UNIT_TYPES):
        count += units[unit]
        if not 0 <= place.fleet.damaged[unit] <= units[unit]:
            raise ValueError("a count of ships is impossible")
    if holders != (0 if place.holder == NO_ONE else 1 << place.holder) or (count > 0) != (holders > 0):
        raise ValueError("fleets are mixed, or a fleet has no owner")
    if count == 0:
        return
    if system == GATE or among(state.asteroids, system):
        raise ValueError("ships have stopped in the gate or in an asteroid field")
    if system == HACAN_HOME and place.holder != HACAN:
        raise ValueError("a player is in the Hacan home")
    race = state.races[place.holder]
    bays = 6 * (units[p.CARRIER] + units[p.WAR_SUN]) - units[p.PDS]
    bunks = (units[p.CRUISER] + units[p.DREADNOUGHT]) * int(knows(race, technologies.STASIS_CAPSULES))
    bays -= max(units[p.GROUND_FORCE] - bunks, 0)
    loose = max(units[p.FIGHTER] - bays - DOCK_FIGHTERS * count_bits(place.planets & docks_of(state, place.holder)), 0)
    if bays < 0 or (loose and not knows(race, technologies.ADVANCED_FIGHTERS)):
        raise ValueError("a fleet carries more than it has room for")
    if warships(place.fleet) + loose > fleet_supply(state, place.holder, system):
        raise ValueError("a fleet is larger than the fleet supply")


@rule
def check_planets(state: State) -> None:
    for number in members(state.all_planets):
        planet = state.planets[number]
        for who in range(3):
            if among(state.races[who].planets, number) != (planet.owner == who):
                raise ValueError("a planet has two owners")
        if planet.troops < 0 or not 0 <= planet.pds <= PDS_A_PLANET:
            raise ValueError("a planet's count of units is impossible")
        if planet.owner == NO_ONE and (planet.troops or planet.pds or among(state.docks, number)):
            raise ValueError("units stand on a neutral planet")
    if HACAN_PLANETS & ~state.races[HACAN].planets or state.docks & HACAN_PLANETS != 1 << ARRETZE:
        raise ValueError("the Hacan have lost a home planet, or have other than their one dock there")


@rule
def check_alliance(state: State, rules: Rules) -> None:
    facts, parties = state.alliance.facts, state.fight.parties
    if not 0 <= facts[ALLY] <= NEUTRAL or not 0 <= state.alliance.speaker < HACAN:
        raise ValueError("the ally or the speaker is no one player")
    if min(goods(state, 0), goods(state, 1), goods(state, HACAN), supply(state, rules)) < 0:
        raise ValueError("there are more or fewer trade goods than there can be")
    if state.races[HACAN].scored or (state.over and state.winners >= 1 << HACAN):
        raise ValueError("the Hacan have scored")
    for player in range(2):
        if points(state, player) < 0 or not 0 <= facts[MISTRUST + player] <= rules.alliance.mistrust_cap:
            raise ValueError("a player's points or mistrust are impossible")
    facing = state.fight.in_space and parties[1].who != NO_ONE and warships(parties[0].side) > 0
    if facing and friends(state, parties[0].who, parties[1].who):
        raise ValueError("allies' fleets are in one system")
