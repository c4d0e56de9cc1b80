"""Owning planets, and what stands on them."""

from analyzer.games.alliance.pieces import PLANETS_OWNED
from analyzer.games.hacan import effects
from analyzer.games.hacan.box.units import DOCK
from analyzer.games.hacan.hexes import HOME, among, system_of
from analyzer.games.hacan.rules.fleets import settle
from analyzer.games.hacan.state import HACAN, NO_ONE, State
from analyzer.kit import count_bits, inline_rule, members, rule


@inline_rule
def owned_in(state: State, who: int, system: int) -> int:
    return state.races[who].planets & state.systems[system].planets


@inline_rule
def home_planets(state: State, who: int) -> int:
    return state.systems[HOME + who].planets


@inline_rule
def docks_of(state: State, who: int) -> int:
    return state.races[who].planets & state.docks


@rule
def has_spare_dock(state: State, who: int) -> bool:
    return count_bits(docks_of(state, who)) < state.races[who].units.limit[DOCK]


@rule
def systems_of(planets: int) -> int:
    systems = 0
    for planet in members(planets):
        systems |= 1 << system_of(planet)
    return systems


@rule
def troops_on(state: State, planets: int) -> int:
    troops = 0
    for planet in members(planets):
        troops += state.planets[planet].troops
    return troops


@rule
def presence(state: State, who: int) -> int:
    """The systems with any unit of the race."""
    race = state.races[who]
    systems = race.fleets
    for planet in members(race.planets):
        if state.planets[planet].troops or state.planets[planet].pds or among(state.docks, planet):
            systems |= 1 << system_of(planet)
    return systems


@rule
def add_dock(state: State, planet: int) -> None:
    """However it was come by, it cannot build until the next round."""
    state.docks |= 1 << planet
    state.idle_docks |= 1 << planet


@rule
def remove_dock(state: State, planet: int) -> None:
    state.docks &= ~(1 << planet)
    settle(state, system_of(planet))


@rule
def hand_over(state: State, number: int, who: int) -> None:
    """To a race, or to no one. All that stood there is destroyed, and it arrives exhausted."""
    planet, bit = state.planets[number], 1 << number
    if planet.owner != NO_ONE:
        if who != NO_ONE and docks_of(state, planet.owner) == bit:
            state.races[who].effects |= 1 << effects.SACKED_LAST_DOCK
        state.races[planet.owner].planets &= ~bit
    if who != NO_ONE:
        state.races[who].planets |= bit
    for player in range(HACAN):
        state.alliance.facts[PLANETS_OWNED + player] = count_bits(state.races[player].planets)
    planet.owner, planet.troops, planet.pds, planet.domain = who, 0, 0, 0
    state.ready &= ~bit
    state.newly_taken |= bit
    if state.docks & bit:
        remove_dock(state, number)


@rule
def lift_troops(state: State, planets: int, count: int) -> int:
    """Take ground forces off these planets, from the fullest first. Returns how many there were."""
    for lifted in range(count):
        fullest, most = 0, 0
        for planet in members(planets):
            weight = 2 * state.planets[planet].troops - int(among(state.docks, planet))
            if weight > most:
                fullest, most = planet, weight
        if most == 0:
            return lifted
        state.planets[fullest].troops -= 1
    return count


@rule
def best_planet(state: State, planets: int) -> int:
    """Of some planets, the one most worth guarding: with a dock, or else the richest."""
    best, highest = 0, -1
    for number in members(planets):
        planet = state.planets[number]
        worth = 20 * int(among(state.docks, number)) + 2 * planet.resources + planet.influence
        if worth > highest:
            best, highest = number, worth
    return best
