"""Building units and docks."""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import choices, effects, measures, verbs
from analyzer.games.hacan.box import agendas, races
from analyzer.games.hacan.box import technologies as t
from analyzer.games.hacan.box.objectives import RESOURCES
from analyzer.games.hacan.box.units import DOCK, PDS_A_PLANET
from analyzer.games.hacan.choices import invite, may_decline, offer
from analyzer.games.hacan.hexes import HACAN_PLANETS, TOUCHING, among
from analyzer.games.hacan.rules.fleets import claim, settle
from analyzer.games.hacan.rules.goods import means, pay
from analyzer.games.hacan.rules.planets import add_dock, best_planet, docks_of, has_spare_dock, owned_in, presence
from analyzer.games.hacan.rules.table import bound_by, can, is_idle, knows, under
from analyzer.games.hacan.state import NO_ONE, Race, Rules, State
from analyzer.games.hacan.tasks import task
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, Row, count_bits, inline_rule, members, note, rule


@rule
def working_docks(state: State, who: int) -> int:
    race = state.races[who]
    docks = docks_of(state, who) & ~state.idle_docks
    if bound_by(race, agendas.HOLY_PLANET):
        docks &= ~(1 << state.council.elected[agendas.HOLY_PLANET])
    if under(race, effects.ONE_DOCK) and race.docks_used:
        docks &= race.docks_used
    return 0 if under(race, effects.NO_PRODUCTION) else docks


@rule
def docks_in(state: State, who: int, system: int) -> int:
    docks = state.systems[system].planets & state.docks
    if docks:
        docks &= working_docks(state, who)
    return 1 << best_planet(state, docks) if docks and under(state.races[who], effects.ONE_DOCK) else docks


@rule
def unit_limit(state: State, who: int, docks: int) -> int:
    """Laws apply first, then technologies, then cards."""
    race, limit = state.races[who], 0
    for dock in members(docks):
        limit += 2 if bound_by(race, agendas.HUMANE_LABOR) else state.planets[dock].resources + 2
        limit += int(knows(race, t.ENVIRO_COMPENSATOR)) + state.planets[dock].influence * int(among(state.spiked, dock))
    return limit


@rule
def is_blockaded(state: State, who: int, system: int) -> bool:
    return state.systems[system].holder != who and state.systems[system].holder != NO_ONE


@rule
def unit_cost(race: Race, unit: int) -> float:
    cost = race.units.cost[unit]
    if unit == p.DREADNOUGHT and can(race, races.L1Z1X):
        return max(cost - 1, 0.0)
    return max(cost, 1.0) if unit == p.GROUND_FORCE and bound_by(race, agendas.REGULATED_CONSCRIPTION) else cost


@inline_rule
def dock_cost(race: Race) -> int:
    return int(race.units.cost[DOCK])


@rule
def free_resources(race: Race, docks: int) -> int:
    return count_bits(docks) if knows(race, t.SARWEEN_TOOLS) else 0


@rule
def bill(race: Race, units: Row[int], docks: int) -> int:
    """A lone fighter or ground force costs as much as a pair."""
    cost = 0
    for unit in range(p.UNIT_TYPES):
        cost += int(units[unit] * unit_cost(race, unit) + 0.5)
    return max(cost - free_resources(race, docks), 0)


@rule
def pds_room(state: State, planets: int) -> int:
    room = 0
    for planet in members(planets):
        room += PDS_A_PLANET - state.planets[planet].pds
    return room


@rule
def outposts(state: State, who: int, system: int) -> int:
    """Where Integrated Economy lets new units appear: next door, activated, and empty or friendly."""
    race = state.races[who]
    if not knows(race, t.INTEGRATED_ECONOMY) or is_blockaded(state, who, system):
        return 0
    others = presence(state, (who + 1) % 3) | presence(state, (who + 2) % 3)
    return TOUCHING[system] & race.activated & ~others & ~state.asteroids


@rule
def building_sites(state: State, who: int, system: int, place: int) -> int:
    """The planets for new ground forces and PDS."""
    elsewhere = owned_in(state, who, place) if place != system else 0
    return elsewhere if elsewhere else docks_in(state, who, system)


@task
def produce(state: State, rules: Rules, who: int, system: int, dice: Dice) -> None:
    if docks_in(state, who, system) and not is_idle(state, who):
        invite(state, choices.BUILD_ORDER, who, system)
        may_decline(state, who)


@task
def fill_order(state: State, rules: Rules, who: int, system: int, number: int, dice: Dice) -> None:
    """Ground forces and PDS appear on the dock's planet, or on one of the race's in the system that gets the ships."""
    race, order, docks = state.races[who], state.build_orders[number], docks_in(state, who, system)
    cost, planets = bill(race, order.units, docks), building_sites(state, who, system, order.place)
    say(state, dice, "{:race} pay {} to build {:units} at {:system}.", who, cost, order.units, order.place)
    pay(state, who, cost, RESOURCES)
    race.docks_used |= docks
    race.effects |= int(order.units[p.FIGHTER] > 1) << effects.BOUGHT_FIGHTERS
    for unit in range(p.UNIT_TYPES):
        note(dice, measures.BUILT, unit, order.units[unit])
        if unit < p.SHIP_TYPES and order.units[unit]:
            claim(state, who, order.place)
            state.systems[order.place].fleet.units[unit] += order.units[unit]
    settle(state, order.place)
    state.planets[best_planet(state, planets)].troops += order.units[p.GROUND_FORCE]
    guns = order.units[p.PDS]
    for planet in members(planets):
        placed = min(guns, PDS_A_PLANET - state.planets[planet].pds)
        state.planets[planet].pds += placed
        guns -= placed


@rule
def dock_sites(state: State, who: int, system: int) -> int:
    """Planets owned since the round began. The Hacan may have only one dock at home."""
    sites = owned_in(state, who, system) & ~state.docks & ~state.newly_taken
    if sites == 0 or is_blockaded(state, who, system) or under(state.races[who], effects.NO_PRODUCTION):
        return 0
    return sites & ~HACAN_PLANETS if has_spare_dock(state, who) else 0


@task
def consider_dock(state: State, rules: Rules, who: int, system: int, dice: Dice) -> None:
    sites = dock_sites(state, who, system)
    if sites and not is_idle(state, who) and means(state, who, RESOURCES) >= dock_cost(state.races[who]):
        for planet in members(sites):
            offer(state, verbs.PRODUCE, build_dock, who, planet)
        may_decline(state, who)


@task
def build_dock(state: State, rules: Rules, who: int, planet: int, dice: Dice) -> None:
    pay(state, who, dock_cost(state.races[who]), RESOURCES)
    add_dock(state, planet)
    note(dice, measures.BUILT, DOCK, 1)
    say(state, dice, "{:race} build a dock on {:planet}.", who, planet)
