"""Where ships can go, the Star Gate included, and what they take along."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.pieces import Side
from analyzer.games.hacan import effects
from analyzer.games.hacan.box import technologies as t
from analyzer.games.hacan.hexes import GATE_MOUTH, HACAN_HOME, HOMES, TOUCHING, among
from analyzer.games.hacan.rules.counters import mark, reinforcements
from analyzer.games.hacan.rules.fleets import berths, claim, holds, settle, shift
from analyzer.games.hacan.rules.planets import lift_troops, owned_in, presence
from analyzer.games.hacan.rules.table import friends, knows
from analyzer.games.hacan.state import HACAN, NO_ONE, Leg, Race, Rules, State
from analyzer.games.hacan.words import say, say_if, show_move
from analyzer.kit import Dice, members, rule

GALAXY = (1 << HACAN_HOME) - 1


@rule
def speed(race: Race, ship: int) -> int:
    """0 for a fighter that must be carried."""
    if ship == p.FIGHTER:
        return 2 * int(knows(race, t.ADVANCED_FIGHTERS))
    if ship == p.CARRIER:
        return race.units.move[ship] + int(knows(race, t.XRD_TRANSPORTERS))
    return race.units.move[ship] + int((ship == p.CRUISER or ship == p.DREADNOUGHT) and knows(race, t.TYPE_IV_DRIVE))


@rule
def blockers(state: State, rules: Rules, who: int) -> int:
    """The systems whose ships bar the race's way."""
    race = state.races[who]
    if knows(race, t.LIGHT_WAVE_DEFLECTOR):
        return 0
    systems = state.blocking & ~race.fleets
    return systems & ~friendly_fleets(state, who) if rules.ally_passage else systems


@rule
def friendly_fleets(state: State, who: int) -> int:
    """Those of the other side of the race's alliance, if it is in one."""
    for other in range(3):
        if other != who and friends(state, who, other):
            return state.races[other].fleets
    return 0


@rule
def hazards(state: State, who: int) -> int:
    """The systems that the race's ships can never cross."""
    return state.nebulae | (0 if knows(state.races[who], t.ANTIMASS_DEFLECTORS) else state.asteroids)


@rule
def around(state: State, systems: int) -> int:
    neighbours = 0
    for system in members(systems):
        neighbours |= state.systems[system].neighbours
    return neighbours


@rule
def spread(state: State, first: int, steps: int, walls: int) -> int:
    """From the systems reached by a first step, all that so many further steps reach."""
    reached = frontier = first
    for _ in range(steps):
        frontier = around(state, frontier & ~walls) & ~reached
        reached |= frontier
    return reached


@rule
def reach(state: State, rules: Rules, who: int, source: int, move: int, blocked: int, boost: int) -> int:
    """The systems where a ship with this move can stop. `blocked` is from `blockers`."""
    if move == 0:
        return 0
    walls = blocked | hazards(state, who)
    if source == HACAN_HOME:  # the gate costs one, and Flank Speed is no help
        further = max(move - 2, 0) if rules.keep_speed_through_gate else 0
        return spread(state, GATE_MOUTH, further, walls) & ~state.asteroids
    steps = 0 if among(state.nebulae, source) else move - 1
    first = state.systems[source].neighbours
    reached = spread(state, first, steps + int(boost & effects.FLANK_SPEED != 0), walls)
    if boost & effects.SILENT_RUNNING and steps:
        for crossed in members(reached & blocked & ~hazards(state, who)):
            reached |= spread(state, first, steps, walls & ~(1 << crossed)) & ~(
                state.blocking & ~state.races[who].fleets
            )
    return reached & ~state.asteroids & ~(1 << source) | int(who == HACAN and among(GATE_MOUTH, source)) << HACAN_HOME


@rule
def crosses_gate(source: int, target: int) -> bool:
    return source == HACAN_HOME or target == HACAN_HOME


@rule
def stopovers(state: State, rules: Rules, who: int, source: int, target: int) -> int:
    """Where a ship with a move of 2 or more could load ground forces on its way."""
    if among(state.nebulae, source):
        return 0
    race = state.races[who]
    hostile = state.races[0].fleets | state.races[1].fleets | state.races[HACAN].fleets
    between = state.systems[source].neighbours & state.systems[target].neighbours
    return between & ~race.activated & ~(hostile & ~race.fleets) & ~hazards(state, who)


@rule
def embark(state: State, rules: Rules, who: int, leg: Leg, target: int, convoy: Side, room: int, dice: Dice) -> int:
    """Take as much of the leg as is lawful into the convoy, with no more than `room` ships. Returns how many."""
    race, place, aboard = state.races[who], state.systems[leg.source], state.action.aboard
    if place.holder != who or among(race.activated, leg.source):
        return 0
    blocked, taken = blockers(state, rules, who), 0
    if crosses_gate(leg.source, target):
        room = min(room, rules.gate_limit - state.action.through_gate)
    for ship in range(p.SHIP_TYPES):
        count = min(leg.units[ship], place.fleet.units[ship])
        if ship == p.FIGHTER:
            load(state, rules, who, leg, target, count)
            count -= aboard.units[p.FIGHTER]
        if count and among(
            reach(state, rules, who, leg.source, speed(race, ship), blocked, state.action.boost), target
        ):
            count = max(min(count, room - taken), 0)
            shift(place.fleet, aboard, ship, count)
            taken += count
    state.action.through_gate += taken * int(crosses_gate(leg.source, target))
    say_if(taken, state, dice, "From {:system}: {:side}.", leg.source, aboard)
    show_move(dice, who, leg.source, target, taken)
    for unit in range(p.UNIT_TYPES):
        shift(aboard, convoy, unit, aboard.units[unit])
    settle(state, leg.source)
    return taken


@rule
def load(state: State, rules: Rules, who: int, leg: Leg, target: int, fighters: int) -> None:
    """Ground forces and PDS already aboard go first, then those on planets, then fighters."""
    race, fleet, planets = state.races[who], state.systems[leg.source].fleet, owned_in(state, who, leg.source)
    aboard = state.action.aboard
    room = holds(aboard.units) + berths(race, aboard.units)
    wanted = min(leg.units[p.GROUND_FORCE], room)
    shift(fleet, aboard, p.GROUND_FORCE, min(wanted, fleet.units[p.GROUND_FORCE]))
    aboard.units[p.GROUND_FORCE] += lift_troops(state, planets, wanted - aboard.units[p.GROUND_FORCE])
    stops = leg.picked_up > 0 and aboard.units[p.CARRIER] > 0 and speed(race, p.CARRIER) > 1
    if stops and among(stopovers(state, rules, who, leg.source, target), leg.via):
        wanted = min(leg.picked_up, room - aboard.units[p.GROUND_FORCE])
        aboard.units[p.GROUND_FORCE] += lift_troops(state, owned_in(state, who, leg.via), wanted)
    room = min(room - aboard.units[p.GROUND_FORCE], holds(aboard.units))
    wanted = min(leg.units[p.PDS], room)
    shift(fleet, aboard, p.PDS, min(wanted, fleet.units[p.PDS]))
    for planet in members(planets):
        lifted = min(wanted - aboard.units[p.PDS], state.planets[planet].pds)
        state.planets[planet].pds -= lifted
        aboard.units[p.PDS] += lifted
    shift(fleet, aboard, p.FIGHTER, min(fighters, room - aboard.units[p.PDS]))


@rule
def empty_systems(state: State) -> int:
    """With no units of anyone. A special system never counts."""
    taken = presence(state, 0) | presence(state, 1) | presence(state, HACAN)
    return GALAXY & ~taken & ~state.asteroids & ~state.nebulae


@rule
def patrol_range(state: State, who: int, source: int, empty: int) -> int:
    """Where Warfare's secondary can send a ship: next door, to an empty system that is no home."""
    race = state.races[who]
    markable = ~race.barred if reinforcements(race) > 0 else race.activated
    return TOUCHING[source] & empty & ~HOMES & markable


@rule
def patrol(state: State, who: int, source: int, target: int, dice: Dice) -> None:
    """One destroyer, or else one cruiser, steps over with no cargo."""
    fleet = state.systems[source].fleet
    ship = p.DESTROYER if fleet.units[p.DESTROYER] else p.CRUISER
    claim(state, who, target)
    shift(fleet, state.systems[target].fleet, ship, 1)
    mark(state.races[who], target)
    settle(state, source)
    settle(state, target)
    say(state, dice, "{:race} send a {:unit} from {:system} to {:system}.", who, ship, source, target)
    show_move(dice, who, source, target, 1)


@rule
def havens(state: State, who: int, system: int) -> int:
    """Where a fleet can retreat to: next door, already activated, with no other race's ships. Never by the gate."""
    systems = TOUCHING[system] & state.races[who].activated & ~state.asteroids
    for haven in members(systems):
        if state.systems[haven].holder != who and state.systems[haven].holder != NO_ONE:
            systems &= ~(1 << haven)
    return systems
