"""The board as one race sees it: who threatens what, where the prizes are, and where its ships can go."""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan.bot import aims
from analyzer.games.hacan.bot.memory import BotRules, BotState, Outlook
from analyzer.games.hacan.bot.odds import USUAL_TROOP, might, odds, rate
from analyzer.games.hacan.bot.weights import ACTIVATION, BORROWED, CAUTION, COUNTER, GUARD, LULL
from analyzer.games.hacan.box import agendas
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.box.technologies import WAR_SUN
from analyzer.games.hacan.hexes import (
    DISTANCE,
    GATE,
    HACAN_HOME,
    HACAN_PLANETS,
    HOME,
    MECATOL,
    NEARER,
    among,
    system_of,
)
from analyzer.games.hacan.rules import movement, pds
from analyzer.games.hacan.rules.counters import on_sheet
from analyzer.games.hacan.rules.feats import CORE
from analyzer.games.hacan.rules.fleets import berths, holds
from analyzer.games.hacan.rules.planets import owned_in, systems_of, troops_on
from analyzer.games.hacan.rules.table import bound_by, friends, is_idle, knows, round_of
from analyzer.games.hacan.state import HACAN, NO_ONE
from analyzer.kit import count_bits, members, rule


@rule
def look_around(state: BotState, rules: BotRules, who: int) -> None:
    survey, race = state.survey, state.races[who]
    if survey.viewer == who + 1:
        return
    survey.viewer, survey.budget = who + 1, aims.budget(state, who)
    weights = state.priorities[who].weights
    survey.counter = weights[ACTIVATION] * weights[COUNTER] * min(1.0, 0.2 * max(15 - on_sheet(race), 1))
    for system in range(GATE):
        outlook = survey.outlooks[system]
        outlook.fire, outlook.hull, outlook.cost, outlook.threat, outlook.prize = 0.0, 0.0, 0.0, 0.0, 0.0
        outlook.stake, outlook.danger, outlook.exposure, outlook.flak = 0.0, 0.0, 0.0, 0.0
        outlook.invaders, outlook.garrison, outlook.spare = 0, 0, 0
    menaced = 0
    for other in range(3):
        for system in members(state.races[other].fleets):
            outlook = survey.outlooks[system]
            outlook.fire, outlook.hull, outlook.cost = rate(state.races[other], state.systems[system].fleet.units)
        if not (friends(state, who, other) or is_idle(state, other)):
            menaced |= add_threats(state, rules, other, weights[LULL])
            add_flak(state, other)
    own = race.fleets | systems_of(race.planets)
    survey.in_danger = own & menaced
    survey.unbuilt, cost = 0.0, race.units.cost
    for ship in range(p.WAR_SUN if knows(race, WAR_SUN) else p.DREADNOUGHT, p.FIGHTER):
        survey.unbuilt += race.units.limit[ship] * cost[ship]
    for system in members(race.fleets):
        survey.unbuilt -= survey.outlooks[system].cost - cost[p.FIGHTER] * state.systems[system].fleet.units[p.FIGHTER]
    for system in members(own):
        take_stock(state, who, system)
    choose_goal(state, who)


@rule
def add_threats(state: BotState, rules: BotRules, enemy: int, lull: float) -> int:
    """Where each of its fleets could go, this round or next. Returns all those systems."""
    race, blocked, menaced = state.races[enemy], movement.blockers(state, rules, enemy), 0
    for source in members(race.fleets):
        units, outlook = state.systems[source].fleet.units, state.survey.outlooks[source]
        slow = movement.speed(
            race, p.CARRIER if units[p.CARRIER] else p.DREADNOUGHT if units[p.DREADNOUGHT] else p.DESTROYER
        )
        near = movement.reach(state, rules, enemy, source, slow, blocked, 0) | 1 << source
        troops = units[p.GROUND_FORCE] + troops_on(state, owned_in(state, enemy, source))
        counted = lull if among(race.activated, source) else 1.0
        troops = int(counted * min(troops, holds(units) + berths(race, units)) + 0.5)
        whole = counted * might(outlook.fire, outlook.hull)
        for system in members(near):
            state.survey.outlooks[system].threat += whole
            state.survey.outlooks[system].invaders += troops
        quick = 2.2 * units[p.WAR_SUN] + 0.67 * units[p.CRUISER] + 0.5 * units[p.DESTROYER]
        far = movement.reach(state, rules, enemy, source, 2, blocked, 0) & ~near if quick and slow < 2 else 0
        for system in members(far):
            state.survey.outlooks[system].threat += counted * quick
        menaced |= near | far
    return menaced


@rule
def add_flak(state: BotState, enemy: int) -> None:
    race = state.races[enemy]
    for planet in members(race.planets):
        guns = state.planets[planet].pds
        for system in members(pds.covered_from(state, enemy, system_of(planet)) if guns else 0):
            state.survey.outlooks[system].flak += guns * race.fire[p.PDS]


@rule
def take_stock(state: BotState, who: int, system: int) -> None:
    """Of a system where the race has ships or planets."""
    race, place, outlook = state.races[who], state.systems[system], state.survey.outlooks[system]
    priorities = state.priorities[who]
    planets, guns = owned_in(state, who, system), 0
    for planet in members(planets):
        outlook.garrison += state.planets[planet].troops
        guns += state.planets[planet].pds
        if outlook.invaders:
            outlook.stake += aims.planet_worth(state, who, planet)
    # Planets stay owned with nobody on them, so a guard is left only where it may be needed.
    guard = count_bits(planets) if outlook.invaders or bound_by(race, agendas.PLANETARY_SECURITY) else 0
    if system == HOME + who and who != HACAN:
        guard = max(int(round_of(state) > 2), guard + int(min(outlook.invaders, 6) * priorities.weights[GUARD]))
    elif system == MECATOL and planets:
        guard = 6 if priorities.wants[o.MECATOL_TROOPS] > 0 else 1 + min(outlook.invaders, 6) // 2
    outlook.spare = max(outlook.garrison - guard, 0)
    outlook.garrison += guns
    if place.holder == who:
        outlook.spare += place.fleet.units[p.GROUND_FORCE]
        strength = might(outlook.fire, outlook.hull)
        outlook.danger = danger(state, who, outlook, strength, outlook.cost, outlook.garrison)
        outlook.exposure = danger(state, who, outlook, 0.0, 0.0, outlook.garrison - outlook.spare) - outlook.danger
    else:
        outlook.danger = danger(state, who, outlook, 0.0, 0.0, outlook.garrison)


@rule
def danger(state: BotState, who: int, outlook: Outlook, strength: float, cost: float, garrison: int) -> float:
    """The loss to expect in a system, if the race had these ships and ground forces there."""
    if outlook.threat == 0:
        return 0.0
    falls = odds(USUAL_TROOP * outlook.invaders, USUAL_TROOP * garrison) if outlook.stake else 0.0
    loss = cost * (state.priorities[who].weights[BORROWED] if who == HACAN else 1.0) * 0.7 + falls * outlook.stake
    return state.priorities[who].weights[CAUTION] * odds(outlook.threat, strength) * loss


@rule
def post_worth(state: BotState, who: int, system: int) -> float:
    """Of having any ship there, for an objective."""
    wants = state.priorities[who].wants
    return wants[o.WORMHOLES] * int(among(state.gateways, system)) + 0.6 * wants[o.CORE_SYSTEMS] * int(
        among(CORE, system)
    )


@rule
def choose_goal(state: BotState, who: int) -> None:
    """The prize that is richest for its distance from the main fleet, among those that the race could win."""
    race, survey = state.races[who], state.survey
    wants, base, strongest, whole = state.priorities[who].wants, HOME + who, 0.0, 0.0
    for system in members(race.fleets):
        strength = might(survey.outlooks[system].fire, survey.outlooks[system].hull)
        whole += strength
        if strength > strongest:
            base, strongest = system, strength
    wanted = state.all_planets & ~race.planets & ~HACAN_PLANETS
    for other in range(3):
        wanted &= ~(state.races[other].planets if friends(state, who, other) else 0)
    prizes = 0
    for planet in members(wanted):
        worth = max(aims.planet_worth(state, who, planet), 0.0)
        survey.outlooks[system_of(planet)].prize += worth
        prizes |= int(worth > 0) << system_of(planet)
    survey.prizes = prizes
    survey.goal, survey.goal_worth, best = MECATOL, 0.0, 0.0
    at_mecatol = 4 * (wants[o.MECATOL_SHIPS] + wants[o.MECATOL_DREADNOUGHTS] + wants[o.MECATOL_TROOPS])
    for system in members((prizes | survey.in_danger | 1 << MECATOL) & ~(1 << HACAN_HOME)):
        outlook, holder = survey.outlooks[system], state.systems[system].holder
        worth = outlook.prize + outlook.danger + (at_mecatol if system == MECATOL else 0.0)
        if holder != who and holder != NO_ONE:
            worth *= 0.0 if friends(state, who, holder) else odds(0.7 * whole, might(outlook.fire, outlook.hull))
        if worth > best * (1 + DISTANCE[base, system]):
            survey.goal, survey.goal_worth, best = system, worth, worth / (1 + DISTANCE[base, system])
    there = survey.outlooks[survey.goal]
    survey.contested = there.threat > 0 or there.hull > 0 or (survey.goal == MECATOL and at_mecatol > 0)


@rule
def chart_moves(state: BotState, rules: BotRules, who: int, boost: int) -> int:
    """Fill in each system's `reach`, `comers` and `marchers`. Returns all the systems that some ship can reach."""
    race, survey, blocked, reached = state.races[who], state.survey, movement.blockers(state, rules, who), 0
    outlooks, survey.landable, survey.marches, survey.boost = survey.outlooks, 0, 0, boost
    for system in range(GATE):
        outlooks[system].comers, outlooks[system].marchers, outlooks[system].leaving = 0, 0, 0.0
    for source in members(race.fleets & ~race.activated):
        units, outlook = state.systems[source].fleet.units, outlooks[source]
        anywhere, together, last_move, last_reach = 0, NEARER[survey.goal, DISTANCE[source, survey.goal]], 0, 0
        for ship in range(p.SHIP_TYPES):
            move = movement.speed(race, ship) if units[ship] else 0
            if move and move != last_move:
                last_move, last_reach = move, movement.reach(state, rules, who, source, move, blocked, boost)
            outlook.reach[ship] = last_reach if move else 0
            anywhere |= outlook.reach[ship]
            if move and (ship != p.CARRIER or outlook.spare or units[p.FIGHTER]):
                together &= last_reach
        for system in members(anywhere):
            outlooks[system].comers |= 1 << source
        for system in members(together & anywhere):
            outlooks[system].marchers |= 1 << source
        reached, survey.marches = reached | anywhere, survey.marches | together & anywhere
        survey.landable |= troop_range(state, who, source)
    return reached


@rule
def gained_by(state: BotState, rules: BotRules, who: int, boost: int) -> int:
    """Where a boost would let a carrier with ground forces go, that it could not reach otherwise."""
    race, gained = state.races[who], 0
    move, blocked = movement.speed(race, p.CARRIER), movement.blockers(state, rules, who)
    for source in members(race.fleets & ~race.activated):
        if state.survey.outlooks[source].spare and state.systems[source].fleet.units[p.CARRIER]:
            usual = movement.reach(state, rules, who, source, move, blocked, 0)
            gained |= movement.reach(state, rules, who, source, move, blocked, boost) & ~usual
    return gained


@rule
def troop_range(state: BotState, who: int, source: int) -> int:
    """Where ships from there could land ground forces: their own, or some loaded on the way or on arrival."""
    race, outlook = state.races[who], state.survey.outlooks[source]
    carried = outlook.reach[p.CARRIER] | outlook.reach[p.WAR_SUN]
    if berths(race, state.systems[source].fleet.units):
        carried |= outlook.reach[p.CRUISER] | outlook.reach[p.DREADNOUGHT]
    if outlook.spare:
        return carried
    garrisoned = 0
    for system in members(carried & systems_of(race.planets) if carried else 0):
        if state.survey.outlooks[system].spare:
            garrisoned |= 1 << system | state.systems[system].neighbours & ~state.systems[source].neighbours
    return carried & garrisoned


@rule
def forces(state: BotState, who: int) -> tuple[float, float]:
    """The might of all the race's ships, and of its largest fleet."""
    whole = largest = 0.0
    for system in members(state.races[who].fleets):
        fire, hull, _ = rate(state.races[who], state.systems[system].fleet.units)
        whole, largest = whole + might(fire, hull), max(largest, might(fire, hull))
    return whole, largest
