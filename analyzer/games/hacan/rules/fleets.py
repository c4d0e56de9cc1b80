"""Ships on the board: capacity, fleet supply, and the count of models.

Cargo belongs to a fleet rather than to one ship, so it is lost only when the ships left cannot carry it.
"""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.losses import destroy
from analyzer.games.battle.pieces import Side
from analyzer.games.battle.settings import CAPACITY
from analyzer.games.hacan import effects
from analyzer.games.hacan.box import races, technologies
from analyzer.games.hacan.box.units import DOCK_FIGHTERS, UNLIMITED
from analyzer.games.hacan.hexes import HOME, among
from analyzer.games.hacan.rules.table import can, knows, under
from analyzer.games.hacan.state import FLEET, NO_ONE, Race, State
from analyzer.kit import Row, count_bits, inline_rule, members, rule


@inline_rule
def warships(fleet: Side) -> int:
    """The ships that count against fleet supply."""
    units = fleet.units
    return units[p.WAR_SUN] + units[p.DREADNOUGHT] + units[p.CARRIER] + units[p.CRUISER] + units[p.DESTROYER]


@inline_rule
def has_ships(fleet: Side) -> bool:
    return warships(fleet) + fleet.units[p.FIGHTER] > 0


@inline_rule
def holds(units: Row[int]) -> int:
    """Room for any cargo."""
    return CAPACITY * (units[p.CARRIER] + units[p.WAR_SUN])


@inline_rule
def berths(race: Race, units: Row[int]) -> int:
    """Room for ground forces alone."""
    return units[p.CRUISER] + units[p.DREADNOUGHT] if knows(race, technologies.STASIS_CAPSULES) else 0


@rule
def fighter_room(state: State, who: int, system: int, fleet: Side) -> int:
    """For how many fighters the fleet and the race's docks there have room, beside the other cargo."""
    race, units = state.races[who], fleet.units
    docks = count_bits(state.systems[system].planets & state.docks & race.planets)
    return holds(units) - units[p.PDS] - max(units[p.GROUND_FORCE] - berths(race, units), 0) + DOCK_FIGHTERS * docks


@rule
def fleet_supply(state: State, who: int, system: int) -> int:
    race = state.races[who]
    if system == HOME + who and under(race, effects.GRAND_ARMADA):
        return UNLIMITED
    return race.counters[FLEET] + int(can(race, races.LETNEV)) + 2 * int(among(race.war_footing, system))


@rule
def supply_left(state: State, who: int, system: int) -> int:
    """How many more ships the race may have there."""
    place, left = state.systems[system], fleet_supply(state, who, system)
    if place.holder != who:
        return left
    unaided = max(place.fleet.units[p.FIGHTER] - fighter_room(state, who, system, place.fleet), 0)
    return left - warships(place.fleet) - unaided


@inline_rule
def lose_cargo(race: Race, units: Row[int]) -> None:
    """The ground forces and PDS that these ships cannot carry."""
    units[p.GROUND_FORCE] = min(units[p.GROUND_FORCE], holds(units) + berths(race, units))
    units[p.PDS] = min(units[p.PDS], holds(units) - max(units[p.GROUND_FORCE] - berths(race, units), 0))


@rule
def trim(state: State, who: int, system: int, fleet: Side) -> None:
    """Destroy what passes fleet supply or capacity: the cheapest ships, and fighters before ground forces."""
    race, units = state.races[who], fleet.units
    excess = warships(fleet) - fleet_supply(state, who, system)
    if excess > 0:
        for ship in range(p.DESTROYER, -1, -1):
            excess -= destroy(fleet, ship, excess)
    lose_cargo(race, units)
    if units[p.FIGHTER]:
        unaided = -excess if knows(race, technologies.ADVANCED_FIGHTERS) else 0
        units[p.FIGHTER] = min(units[p.FIGHTER], fighter_room(state, who, system, fleet) + unaided)


@rule
def settle(state: State, system: int) -> None:
    """To be called after any change to a system's fleet."""
    place = state.systems[system]
    if place.holder == NO_ONE:
        return
    race, bit = state.races[place.holder], 1 << system
    trim(state, place.holder, system, place.fleet)
    race.fleets, state.blocking = race.fleets & ~bit, state.blocking & ~bit
    if not has_ships(place.fleet):
        place.holder = NO_ONE
        return
    race.fleets |= bit
    if warships(place.fleet) or knows(race, technologies.ADVANCED_FIGHTERS):
        state.blocking |= bit


@rule
def shift(source: Side, fleet: Side, unit: int, count: int) -> None:
    """Sound ships go first."""
    damaged = max(count - (source.units[unit] - source.damaged[unit]), 0)
    source.units[unit] -= count
    source.damaged[unit] -= damaged
    fleet.units[unit] += count
    fleet.damaged[unit] += damaged


@rule
def merge(source: Side, fleet: Side) -> None:
    for unit in range(p.UNIT_TYPES):
        fleet.units[unit] += source.units[unit]
        fleet.damaged[unit] += source.damaged[unit]
    clear(source)


@rule
def clear(fleet: Side) -> None:
    for unit in range(p.UNIT_TYPES):
        fleet.units[unit], fleet.damaged[unit] = 0, 0


@rule
def claim(state: State, who: int, system: int) -> None:
    """Before adding ships to a system."""
    place = state.systems[system]
    if place.holder != NO_ONE and place.holder != who:
        raise ValueError("two races' ships would share a system")
    place.holder = who


@rule
def arrive(state: State, who: int, system: int, fleet: Side) -> None:
    """Put a fleet that was on the move into a system with no other race's ships."""
    if has_ships(fleet):
        claim(state, who, system)
        merge(fleet, state.systems[system].fleet)
        settle(state, system)
    clear(fleet)


@rule
def add_ships(state: State, who: int, system: int, ship: int, count: int) -> None:
    claim(state, who, system)
    state.systems[system].fleet.units[ship] += count
    settle(state, system)


@rule
def on_board(state: State, who: int, unit: int) -> int:
    race, count = state.races[who], 0
    for system in members(race.fleets):
        count += state.systems[system].fleet.units[unit]
    for planet in members(race.planets if unit >= p.GROUND_FORCE else 0):
        count += state.planets[planet].pds if unit == p.PDS else state.planets[planet].troops
    return count


@rule
def models_left(state: State, who: int, unit: int) -> int:
    limit = state.races[who].units.limit[unit]
    return limit if limit == UNLIMITED else max(limit - on_board(state, who, unit), 0)
