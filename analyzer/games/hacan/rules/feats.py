"""How far a player has come with each thing that an objective can ask for."""

from analyzer.games.battle.pieces import DREADNOUGHT
from analyzer.games.hacan import effects
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.box.technologies import OF_COLOUR, YELLOW
from analyzer.games.hacan.hexes import MECATOL, MECATOL_REX, RING, among
from analyzer.games.hacan.rules.fleets import on_board, warships
from analyzer.games.hacan.rules.goods import goods, means, total
from analyzer.games.hacan.rules.planets import docks_of, home_planets
from analyzer.games.hacan.rules.table import under
from analyzer.games.hacan.state import HACAN, State
from analyzer.kit import count_bits, members, rule

CORE = int(RING[0]) | 1 << MECATOL


@rule
def feat(state: State, player: int, kind: int) -> int:
    race = state.races[player]
    if kind <= o.GOODS:
        return goods(state, player) if kind == o.GOODS else means(state, player, kind)
    if kind == o.PLANETS:
        return count_bits(race.planets & ~home_planets(state, player))
    if kind <= o.ONE_SPECIALTY:
        return of_specialties(state, player, kind)
    if kind <= o.COLOUR_PAIRS:
        return of_technologies(race.technologies, kind)
    if kind == o.DOCKS:
        return count_bits(docks_of(state, player))
    if kind == o.DREADNOUGHTS:
        return on_board(state, player, DREADNOUGHT)
    if kind <= o.MECATOL_DREADNOUGHTS:
        return at_mecatol(state, player, kind)
    if kind == o.CORE_SYSTEMS:  # an asteroid field counts as held
        return count_bits(CORE & (state.asteroids | controlled(state, player, CORE)))
    if kind == o.WORMHOLES:  # and so does a wormhole tile that is not on the board
        return 4 - count_bits(state.gateways & ~with_warships(state, player))
    if kind == o.INFLUENCE_LEAD:
        others = state.races[1 - player].planets | state.races[HACAN].planets
        return total(state, race.planets, o.INFLUENCE) - total(state, others, o.INFLUENCE)
    if kind == o.HOMES:  # the Hacan's can never be taken
        return int(home_planets(state, 1 - player) & ~race.planets == 0)
    return int(under(race, effects.SACKED_LAST_DOCK))


@rule
def with_specialty(state: State, planets: int, colour: int) -> int:
    count = 0
    for planet in members(planets):
        count += int(state.planets[planet].specialty == colour)
    return count


@rule
def of_specialties(state: State, player: int, kind: int) -> int:
    every = colours = most = 0
    for colour in range(YELLOW):  # no planet is yellow
        count = with_specialty(state, state.races[player].planets, colour)
        every, colours, most = every + count, colours + int(count > 0), max(most, count)
    return every if kind == o.SPECIALTIES else colours if kind == o.SPECIALTY_COLOURS else most


@rule
def of_technologies(known: int, kind: int) -> int:
    if kind == o.TECHNOLOGIES:
        return count_bits(known)
    colours = pairs = most = 0
    for colour in range(4):
        count = count_bits(known & OF_COLOUR[colour])
        colours, pairs, most = colours + int(count > 0), pairs + int(count > 1), max(most, count)
    return most if kind == o.ONE_COLOUR else colours if kind == o.COLOURS else pairs


@rule
def at_mecatol(state: State, player: int, kind: int) -> int:
    system = state.systems[MECATOL]
    if kind >= o.MECATOL_SHIPS:
        ships = warships(system.fleet) if kind == o.MECATOL_SHIPS else system.fleet.units[DREADNOUGHT]
        return ships if system.holder == player else 0
    if state.planets[MECATOL_REX].owner != player:
        return 0
    if kind == o.MECATOL_HELD:
        return int(not among(state.newly_taken, MECATOL_REX))
    if kind == o.MECATOL_DOCK:
        return int(among(state.docks, MECATOL_REX))
    return state.planets[MECATOL_REX].troops if kind == o.MECATOL_TROOPS else 1


@rule
def with_warships(state: State, who: int) -> int:
    systems = 0
    for system in members(state.races[who].fleets):
        systems |= int(warships(state.systems[system].fleet) > 0) << system
    return systems


@rule
def controlled(state: State, who: int, systems: int) -> int:
    """Those of these systems where the race has every planet, and a ship that is no fighter."""
    systems &= with_warships(state, who)
    for system in members(systems):
        systems &= ~(int(state.systems[system].planets & ~state.races[who].planets != 0) << system)
    return systems


@rule
def shortfall(state: State, player: int, objective: int, need: int) -> int:
    return max(o.AMOUNT[objective, need] - feat(state, player, o.FEAT[objective, need]), 0)


@rule
def meets(state: State, player: int, objective: int) -> bool:
    for need in range(o.NEED_COUNT[objective]):
        if shortfall(state, player, objective, need):
            return False
    return True
