"""What the move in `state.plan` is likely to gain: planets and kills, less losses and the danger that it runs."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.pieces import Side
from analyzer.games.hacan.bot import courtship, landings, survey
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.bot.odds import USUAL_TROOP, might, odds, rate, share_lost
from analyzer.games.hacan.bot.weights import (
    ADVANCE,
    ARMY,
    BOLDNESS,
    BORROWED,
    CARGO,
    CAUTION,
    CONVOY,
    LOSSES,
    MARCH,
    RESCUE,
    SCOUTING,
    SPITE,
)
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.hexes import DISTANCE, MECATOL, among
from analyzer.games.hacan.rules import landing, pds
from analyzer.games.hacan.rules.fleets import berths, holds, warships
from analyzer.games.hacan.rules.planets import owned_in
from analyzer.games.hacan.rules.table import is_idle
from analyzer.games.hacan.state import HACAN, NO_ONE, Leg
from analyzer.kit import Row, rule


@rule
def weigh_move(state: BotState, rules: BotRules, who: int) -> tuple[float, int]:
    """Also how many ships it moves."""
    plan, race, host = state.plan, state.races[who], state.survey.host
    priorities = state.priorities[who]
    target, there, place = plan.target, state.survey.outlooks[plan.target], state.systems[plan.target]
    for unit in range(p.UNIT_TYPES):
        host.units[unit] = 0
    worth = advance = 0.0
    for number in range(plan.leg_count):
        leg = plan.legs[number]
        for unit in range(p.UNIT_TYPES):
            host.units[unit] += leg.units[unit]
        host.units[p.GROUND_FORCE] += leg.picked_up
        cost, progress = weigh_leg(state, who, leg)
        worth, advance = worth - cost, advance + progress
    moved = warships(host)
    if place.holder == who:
        for unit in range(p.UNIT_TYPES):
            host.units[unit] += place.fleet.units[unit]
    elif moved == 0:
        return 0.0, 0
    else:
        worth += survey.post_worth(state, who, target)
    if target == MECATOL:
        advance += at_mecatol(state, who, host.units) - (
            at_mecatol(state, who, place.fleet.units) if place.holder == who else 0.0
        )
    brought = host.units[p.GROUND_FORCE]
    if plan.local_troops and (place.holder == who or place.holder == NO_ONE):
        room = holds(host.units) + berths(race, host.units) - brought - host.units[p.FIGHTER]
        host.units[p.GROUND_FORCE] += max(min(plan.local_troops, room), 0)

    fire, hull, cost = rate(race, host.units)
    flak = there.flak + (neutral_flak(state, target) if plan.victim == HACAN else 0.0)
    hull -= flak
    strength, wins, lost = might(fire, hull), 1.0, 0.0
    care = priorities.weights[BORROWED] if who == HACAN else priorities.weights[LOSSES]
    if place.holder != who and place.holder != NO_ONE:
        defence = might(there.fire * (1.25 if among(state.nebulae, target) else 1.0), there.hull)
        wins = odds(priorities.weights[BOLDNESS] * strength, defence)
        lost, killed = share_lost(strength, defence, wins), share_lost(defence, strength, 1 - wins)
        hate = priorities.weights[SPITE] * (
            1.0 if place.holder != HACAN else 0.1 if is_idle(state, HACAN) else priorities.weights[BORROWED]
        )
        worth += hate * killed * there.cost - care * lost * (cost + 0.6 * brought)
        strength, cost = strength * (1 - lost) / max(wins, 0.01), cost * (1 - lost) / max(wins, 0.01)
    elif flak > 0:
        worth -= care * (might(fire, hull + flak) - strength) * 3

    gain = 0.0
    if there.prize > 0 and host.units[p.GROUND_FORCE] and wins > 0:
        gain, _, _ = landings.allot(state, who, landing.objectives_in(state, who, target, plan.victim), host.units)
    if gain == 0 and plan.victim == NO_ONE and host.units[p.FIGHTER] and there.prize > 0:
        worth += priorities.weights[SCOUTING] * landings.unseen_in(state, who, target)
    if plan.victim != NO_ONE:
        if gain == 0 and place.holder != plan.victim:
            return -99.0, moved
        worth -= courtship.breach_cost(state, rules, who, plan.victim)
        if who == HACAN:
            worth -= min(1.3 * lost, 1.0) * courtship.mistrust_cost(state, rules, who)

    # Could the enemy strike back? A fleet that was just destroyed there cannot.
    threat = there.threat
    if place.holder != who and place.holder != NO_ONE and not is_idle(state, place.holder):
        threat = max(threat - might(there.fire, there.hull), 0.0)
    after = 0.0
    if threat > 0:
        falls = odds(USUAL_TROOP * there.invaders, USUAL_TROOP * (there.garrison + brought))
        after = (
            priorities.weights[CAUTION]
            * odds(threat, strength)
            * (0.7 * care * cost + falls * (there.stake + 0.7 * gain))
        )
        after += priorities.weights[CONVOY] * odds(threat, strength) * int(is_unescorted(host))
    return worth + wins * (gain + advance + priorities.weights[RESCUE] * there.danger - after), moved


@rule
def is_unescorted(fleet: Side) -> bool:
    return warships(fleet) == fleet.units[p.CARRIER] and fleet.units[p.FIGHTER] < 2


@rule
def weigh_leg(state: BotState, who: int, leg: Leg) -> tuple[float, float]:
    """What leaving costs the source, and what the ships gain by coming nearer the goal."""
    outlook, goal, race = state.survey.outlooks[leg.source], state.survey.goal, state.races[who]
    priorities = state.priorities[who]
    fire, hull, cost = rate(race, leg.units)
    if hull == 0:
        return 0.0, 0.0
    exposure = 0.0
    if outlook.threat > 0:
        left = might(outlook.fire - fire, outlook.hull - hull) if hull < outlook.hull else 0.0
        lifted = max(leg.units[p.GROUND_FORCE] - state.systems[leg.source].fleet.units[p.GROUND_FORCE], 0)
        exposure = (
            survey.danger(state, who, outlook, left, outlook.cost - cost, outlook.garrison - lifted) - outlook.danger
        )
    if leg.units[p.CARRIER] and leg.units[p.GROUND_FORCE] + leg.picked_up == 1:  # the dock could add to its load
        exposure += priorities.weights[CARGO] * int(owned_in(state, who, leg.source) & state.docks != 0)
    if leg.source == MECATOL:
        exposure += at_mecatol(state, who, leg.units)
    nearer = DISTANCE[leg.source, goal] - DISTANCE[state.plan.target, goal]
    weight = (
        might(fire, hull) * (1.0 if state.survey.contested else priorities.weights[MARCH])
        + priorities.weights[ARMY] * leg.units[p.GROUND_FORCE]
    )
    return exposure, nearer * weight * priorities.weights[ADVANCE] * min(state.survey.goal_worth / 8, 1.5)


@rule
def at_mecatol(state: BotState, who: int, units: Row[int]) -> float:
    """What these units do there for a secret objective."""
    wants = state.priorities[who].wants
    ships = units[p.WAR_SUN] + units[p.DREADNOUGHT] + units[p.CARRIER] + units[p.CRUISER] + units[p.DESTROYER]
    worth = wants[o.MECATOL_SHIPS] * ships + wants[o.MECATOL_DREADNOUGHTS] * min(units[p.DREADNOUGHT], 4)
    return worth + wants[o.MECATOL_TROOPS] * min(units[p.GROUND_FORCE], 6)


@rule
def neutral_flak(state: BotState, target: int) -> float:
    guns = pds.guns_in(state, HACAN, pds.covered_from(state, HACAN, target)) if is_idle(state, HACAN) else 0
    return guns * state.races[HACAN].fire[p.PDS]
