"""What to build. An order is filled unit by unit, each time with what gives most for the resources and room left."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.settings import CAPACITY
from analyzer.games.hacan import effects, verbs
from analyzer.games.hacan.bot import aims
from analyzer.games.hacan.bot.memory import BotState
from analyzer.games.hacan.bot.weights import (
    ARMING,
    CAPITAL_SHIPS,
    DOCK,
    ESCORTS,
    FIGHTERS,
    GUNS,
    INDUSTRY,
    RESERVES,
    THRIFT,
    TRANSPORTS,
    TROOPS,
)
from analyzer.games.hacan.box import column
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.box import technologies as t
from analyzer.games.hacan.choices import propose
from analyzer.games.hacan.hexes import DISTANCE, HACAN_HOME, HOME, MECATOL, MECATOL_REX, system_of
from analyzer.games.hacan.rules import production
from analyzer.games.hacan.rules.fleets import fighter_room, holds, models_left, supply_left
from analyzer.games.hacan.rules.goods import thriftiest
from analyzer.games.hacan.rules.planets import docks_of, owned_in, troops_on
from analyzer.games.hacan.rules.table import knows, under
from analyzer.games.hacan.state import HACAN, BuildOrder
from analyzer.kit import Row, count_bits, inline_rule, members, rule

# How each of the orders on offer leans, by unit: an even hand, warships, and an army.
LEANINGS = column([[1.0] * 8, [1.3, 1.3, 0.5, 1.3, 1.3, 1.0, 0.0, 0.0], [0.0, 0.5, 1.3, 0.5, 0.5, 1.0, 2.0, 1.5]])
TASTE = column([CAPITAL_SHIPS, CAPITAL_SHIPS, TRANSPORTS, ESCORTS, ESCORTS, FIGHTERS, TROOPS, GUNS])
MIXES = len(LEANINGS)


@rule
def exhausted_by(state: BotState, who: int, amount: int, currency: int) -> int:
    race = state.races[who]
    return thriftiest(state, race.planets & state.ready & ~race.kept_planets, amount, currency)


@rule
def troop_hunger(state: BotState, who: int, system: int, ordered: int) -> float:
    """The worth of one more ground force there."""
    place = state.systems[system]
    here = (
        ordered
        + troops_on(state, owned_in(state, who, system))
        + place.fleet.units[p.GROUND_FORCE] * int(place.holder == who)
    )
    wanted = state.priorities[who].weights[RESERVES] + min(state.survey.outlooks[system].invaders, 6)
    waiting = place.holder == who and holds(place.fleet.units) > here + place.fleet.units[p.FIGHTER]
    worth = (2.2 if waiting else 1.7) * max(1 - here / max(wanted, 0.1), 0.0)
    return worth + (state.priorities[who].wants[o.MECATOL_TROOPS] if system == MECATOL and here < 6 else 0.0)


@inline_rule
def can_afford_dock(state: BotState, who: int) -> bool:
    return state.survey.budget >= production.dock_cost(state.races[who])


@inline_rule
def zeal(state: BotState, who: int) -> float:
    """What is built for the Hacan may be turned on their ally."""
    return state.priorities[who].weights[ARMING] if who == HACAN else 1.0


@rule
def building_worth(state: BotState, who: int, system: int, arriving: int) -> float:
    """A quick guess at what the production step would gain there, after so many more ships have come."""
    if state.systems[system].planets & state.races[who].planets == 0:
        return 0.0
    best = 0.0
    for planet in members(production.dock_sites(state, who, system) if can_afford_dock(state, who) else 0):
        best = max(best, dock_worth(state, who, planet))
    return zeal(state, who) * (best + spending_worth(state, who, system, arriving))


@rule
def spending_worth(state: BotState, who: int, system: int, arriving: int) -> float:
    race, docks = state.races[who], production.docks_in(state, who, system)
    priorities = state.priorities[who]
    if docks == 0:
        return 0.0
    slots = production.unit_limit(state, who, docks)
    purse = state.survey.budget + production.free_resources(race, docks)
    afloat = 0.0
    if not production.is_blockaded(state, who, system):
        ships = min(max(supply_left(state, who, system) - arriving, 0), slots)
        afloat = min(3.5 * ships, state.survey.unbuilt) + 0.2 * (slots - ships) * int(ships > 0)
    troops = min(slots, 2 * purse, 4) * max(priorities.weights[TROOPS] * troop_hunger(state, who, system, 2) - 0.3, 0.0)
    return priorities.weights[INDUSTRY] * min(purse, afloat) + 0.7 * troops * int(
        not under(race, effects.NO_TROOP_PURCHASES)
    )


@rule
def dock_worth(state: BotState, who: int, planet: int) -> float:
    """Best on a rich planet, away from home and from the other docks, and safe from the enemy."""
    priorities, docks, system = state.priorities[who], docks_of(state, who), system_of(planet)
    worth = (
        priorities.weights[DOCK]
        * priorities.horizon
        * (0.25 * (state.planets[planet].resources + 2))
        * (1.0 if count_bits(docks) < 2 else 0.7)
    )
    worth += 0.8 * min(DISTANCE[system, HOME + who], 3) - 4.0 * int(docks & state.systems[system].planets != 0)
    worth += priorities.wants[o.DOCKS] + (priorities.wants[o.MECATOL_DOCK] if planet == MECATOL_REX else 0.0)
    if planet != MECATOL_REX and count_bits(docks) == 2 and docks & 1 << MECATOL_REX == 0:
        worth -= 2 * priorities.wants[o.MECATOL_DOCK]  # the last is kept for there
    outlook = state.survey.outlooks[system]
    worth -= min(outlook.danger, 4.0) if outlook.invaders else 0.0
    price = production.dock_cost(state.races[who])
    return worth - aims.expense(state, who, price, o.RESOURCES, aims.resource_rate(state, who))


@rule
def propose_orders(state: BotState, who: int, system: int) -> None:
    race, docks, goal = state.races[who], production.docks_in(state, who, system), state.survey.goal
    purse = aims.budget(state, who) + production.free_resources(race, docks)
    slots = production.unit_limit(state, who, docks)
    outpost = system
    for place in members(production.outposts(state, who, system)):
        if outpost == system or DISTANCE[place, goal] < DISTANCE[outpost, goal]:
            outpost = place
    for number in range(MIXES + int(outpost != system)):
        order = state.build_orders[number]
        order.place = system if number < MIXES else outpost
        worth = fill(state, who, system, order, purse, slots, number % MIXES)
        if worth > 0:
            bill, thrift = production.bill(race, order.units, docks), state.priorities[who].weights[THRIFT]
            worth = zeal(state, who) * worth - aims.expense(state, who, bill, o.RESOURCES, thrift)
            worth = worth + DISTANCE[system, goal] - DISTANCE[order.place, goal]
            propose(state, verbs.PRODUCE, worth, production.fill_order, who, system, number)


@rule
def fill(state: BotState, who: int, system: int, order: BuildOrder, purse: int, slots: int, mix: int) -> float:
    """Write a lawful order within the purse and the docks' limit. Returns what its units are worth."""
    race, units, most = state.races[who], order.units, state.survey.host.units
    afloat = not production.is_blockaded(state, who, system)
    supply = supply_left(state, who, order.place) if afloat else 0
    fleet = state.systems[order.place].fleet
    room = fighter_room(state, who, order.place, fleet) - fleet.units[p.FIGHTER]
    for unit in range(p.UNIT_TYPES):
        units[unit] = 0
        most[unit] = models_left(state, who, unit)
    most[p.WAR_SUN] *= int(knows(race, t.WAR_SUN))
    most[p.GROUND_FORCE] *= int(not under(race, effects.NO_TROOP_PURCHASES))
    most[p.PDS] *= int(system != HACAN_HOME)  # which nobody can attack
    sites = production.building_sites(state, who, system, order.place)
    most[p.PDS] = min(most[p.PDS], production.pds_room(state, sites))
    weights, total = state.priorities[who].weights, 0.0
    while slots > 0 and purse > 0:
        best, best_count, best_cost, best_worth, best_merit = -1, 0, 0, 0.0, 0.0
        for unit in range(p.UNIT_TYPES):
            each = production.unit_cost(race, unit)
            count = min(2 if each < 1 else 1, slots, most[unit] - units[unit])
            if unit < p.SHIP_TYPES:
                count = min(count, (room if afloat else 0) if unit == p.FIGHTER else supply)
            cost = int(count * each + 0.5)
            if count > 0 and cost <= purse:
                worth = count * unit_worth(state, who, order.place, units, unit, supply) * weights[TASTE[unit]]
                merit = (worth * LEANINGS[mix, unit] - weights[THRIFT] * cost) / (count / slots + cost / purse)
                if merit > best_merit:
                    best, best_count, best_cost, best_worth, best_merit = unit, count, cost, worth, merit
        if best < 0:
            break
        units[best] += best_count
        slots, purse, total = slots - best_count, purse - best_cost, total + best_worth
        supply -= int(best < p.FIGHTER)
        room += CAPACITY * int(best == p.CARRIER or best == p.WAR_SUN) - best_count * int(best == p.FIGHTER)
    return total


@rule
def unit_worth(state: BotState, who: int, system: int, ordered: Row[int], unit: int, supply: int) -> float:
    race, there = state.races[who], state.systems[system].fleet.units
    wants, fire = state.priorities[who].wants, race.fire[unit]
    if unit == p.GROUND_FORCE:
        return troop_hunger(state, who, system, ordered[unit] + 1)
    if unit == p.PDS:
        threatened = min(state.survey.outlooks[system].threat, 3.0)
        return 0.6 + 0.4 * threatened + 0.8 * int(knows(race, t.DEEP_SPACE_CANNON)) + fire - 0.5 * ordered[unit]
    hold = holds(there) + holds(ordered)
    if unit == p.FIGHTER:  # a hold that is full of fighters can land nobody
        crowded = there[unit] + ordered[unit] >= 3 + hold // 2
        return (0.45 + 2 * fire) * (0.4 if crowded else 1.0)
    worth = (wants[o.MECATOL_SHIPS] if system == MECATOL else 0.0) - (0.5 if supply < 3 else 0.0)
    if unit == p.CARRIER:
        waiting = troops_on(state, owned_in(state, who, system)) + ordered[p.GROUND_FORCE]
        return worth + (
            3.5 + 0.8 * min(waiting, 4) if hold == 0 else 2.0 + 0.3 * max(waiting + there[p.FIGHTER] - hold, 0)
        )
    if unit == p.DREADNOUGHT:
        return worth + 2.6 + 5 * fire + wants[o.DREADNOUGHTS] + wants[o.MECATOL_DREADNOUGHTS]
    if unit == p.CRUISER:
        return worth + 1.0 + 4 * fire + 0.4 * int(knows(race, t.STASIS_CAPSULES))
    return worth + (15.0 if unit == p.WAR_SUN else 0.6 + 3 * fire + 0.2 * (wants[o.WORMHOLES] + wants[o.CORE_SYSTEMS]))
