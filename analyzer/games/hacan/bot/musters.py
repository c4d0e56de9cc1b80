"""Which ships a plan sends, and what they carry. It writes `state.plan`."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.settings import CAPACITY
from analyzer.games.hacan.bot import survey
from analyzer.games.hacan.bot.landings import unseen_in
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.bot.weights import SCOUTING
from analyzer.games.hacan.box import column
from analyzer.games.hacan.hexes import DISTANCE, HACAN_HOME, MECATOL, among
from analyzer.games.hacan.rules import movement
from analyzer.games.hacan.rules.fleets import berths, fighter_room, holds, supply_left, warships
from analyzer.games.hacan.rules.planets import owned_in, troops_on
from analyzer.games.hacan.state import MOST_LEGS, NO_ONE, Leg
from analyzer.kit import count_bits, members, rule

# All that can be spared; one fleet's transport; the cheapest ship; none.
IN_FORCE, TRANSPORT, PICKET, STAY = range(4)
SENT_FIRST = column([p.WAR_SUN, p.CARRIER, p.DREADNOUGHT, p.CRUISER, p.DESTROYER])


@rule
def sources_for(state: BotState, who: int, target: int, victim: int, manner: int) -> int:
    outlooks = state.survey.outlooks
    there, sources = outlooks[target], 0
    if manner != IN_FORCE:
        return 0 if manner == STAY else best_source(state, who, target, manner)
    need = there.prize + there.danger + (there.cost if victim != NO_ONE else 0.0)
    pressing = victim != NO_ONE or there.danger > 2 or (among(state.survey.landable, target) and there.prize > 0)
    for source in members(there.comers if pressing else there.marchers):
        sources |= int(outlooks[source].exposure < 2 + 0.6 * need) << source
    return sources


@rule
def best_source(state: BotState, who: int, target: int, manner: int) -> int:
    best, best_merit = 0, -99.0
    for source in members(state.survey.outlooks[target].comers):
        outlook, units = state.survey.outlooks[source], state.systems[source].fleet.units
        merit = 0.1 * DISTANCE[source, state.survey.goal]
        if manner == PICKET:
            if warships(state.systems[source].fleet) < 2 and survey.post_worth(state, who, source) > 0:
                continue
            merit += units[p.DESTROYER] + 0.5 * units[p.CRUISER]
        else:
            carried = among(outlook.reach[p.CARRIER] | outlook.reach[p.WAR_SUN], target)
            bunked = among(outlook.reach[p.CRUISER] | outlook.reach[p.DREADNOUGHT], target)
            room = CAPACITY * int(carried) + berths(state.races[who], units) * int(bunked)
            if room == 0 or (outlook.spare == 0 and DISTANCE[source, target] == 1):
                continue
            merit += min(outlook.spare, room, 4) - 0.3 * outlook.exposure
        if merit > best_merit:
            best, best_merit = 1 << source, merit
    return best


@rule
def muster(state: BotState, rules: BotRules, who: int, target: int, victim: int, manner: int, sources: int) -> None:
    plan, there = state.plan, state.survey.outlooks[target]
    plan.target, plan.victim, plan.leg_count = target, victim, 0
    plan.local_troops = troops_on(state, owned_in(state, who, target)) if there.prize > 0 else 0
    plan.local_troops = max(plan.local_troops - int(there.invaders > 0), 0)
    room = supply_left(state, who, target) if sources else 0
    for source in members(sources if room > 0 else 0):
        if plan.leg_count < MOST_LEGS:
            add_leg(state, source)
    gate_room = rules.gate_limit
    for ship in SENT_FIRST:
        for number in range(plan.leg_count):
            leg = plan.legs[number]
            if among(state.survey.outlooks[leg.source].reach[ship], target):
                gated = movement.crosses_gate(leg.source, target)
                count = min(ships_to_send(state, who, leg, ship, manner), min(room, gate_room) if gated else room)
                leg.units[ship], room, gate_room = count, room - count, gate_room - count * int(gated)
    for number in range(plan.leg_count):
        room -= fill_holds(state, rules, who, plan.legs[number], manner, 0 if target == HACAN_HOME else room)


@rule
def add_leg(state: BotState, source: int) -> None:
    leg = state.plan.legs[state.plan.leg_count]
    state.plan.leg_count += 1
    leg.source, leg.picked_up = source, 0
    for unit in range(p.UNIT_TYPES):
        leg.units[unit] = 0


@rule
def ships_to_send(state: BotState, who: int, leg: Leg, ship: int, manner: int) -> int:
    fleet, outlook = state.systems[leg.source].fleet, state.survey.outlooks[leg.source]
    there, sent = state.survey.outlooks[state.plan.target], leg.units
    going = sent[p.WAR_SUN] + sent[p.CARRIER] + sent[p.DREADNOUGHT] + sent[p.CRUISER]
    count = fleet.units[ship]
    if manner == PICKET:
        cheapest = p.DESTROYER if fleet.units[p.DESTROYER] else p.CRUISER
        return min(count, 1) if ship == cheapest else 0
    if survey.post_worth(state, who, leg.source) > 0:  # one stays at the post
        count = min(count, warships(fleet) - going - 1)
    if manner == TRANSPORT:
        room = holds(sent) + berths(state.races[who], sent)
        if ship == p.CARRIER or (ship == p.WAR_SUN and fleet.units[p.CARRIER] == 0):
            return min(count, 1)
        escort = there.threat > 0 or (outlook.threat == 0 and fleet.units[p.CARRIER] == sent[p.CARRIER])
        return count if escort or (room < min(outlook.spare, 3) and ship != p.DESTROYER) else 0
    if ship == p.CARRIER and there.spare < 2:  # an empty one goes only where ground forces are waiting
        return min(count, max(outlook.spare + fleet.units[p.FIGHTER] - holds(sent) + CAPACITY - 1, 0) // CAPACITY)
    return count


@rule
def fill_holds(state: BotState, rules: BotRules, who: int, leg: Leg, manner: int, supply: int) -> int:
    """Returns how much of the fleet supply goes to fighters that fly by themselves."""
    race, fleet, outlook = state.races[who], state.systems[leg.source].fleet, state.survey.outlooks[leg.source]
    target, sent, fighters = state.plan.target, leg.units, fleet.units[p.FIGHTER]
    there, hold, aboard = state.survey.outlooks[target], holds(sent), fleet.units[p.GROUND_FORCE]
    room = hold + berths(race, sent)
    if room:
        stranded = min(stranded_fighters(state, who, leg, room), hold) if fighters else 0
        troops = outlook.spare
        if manner == TRANSPORT and fleet.units[p.CARRIER] > sent[p.CARRIER]:
            troops = max((troops + 1) // 2, min(troops, count_bits(state.systems[target].planets)))
        screen = min(fighters, hold // 2) if there.threat > 0 else 0
        troops = max(min(troops, room - max(stranded, screen)), min(aboard, room))
        sent[p.GROUND_FORCE], sent[p.PDS] = troops, min(fleet.units[p.PDS], hold, room - troops)
        free = min(room - troops, hold) - sent[p.PDS]
        sent[p.FIGHTER] = min(fighters if manner == IN_FORCE or there.threat > 0 else stranded, free)
        if state.priorities[who].weights[SCOUTING] and unseen_in(state, who, target):  # one goes along to probe
            sent[p.FIGHTER] = max(sent[p.FIGHTER], min(fighters, free, 1))
        free -= sent[p.FIGHTER]
        if free and sent[p.CARRIER]:
            fill_spare_room(state, rules, who, leg, free)
    if manner != IN_FORCE or leg.source == HACAN_HOME or not among(outlook.reach[p.FIGHTER], target):
        return 0
    unaided = max(min(fighters - sent[p.FIGHTER], supply), 0)
    sent[p.FIGHTER] += unaided
    return unaided


@rule
def stranded_fighters(state: BotState, who: int, leg: Leg, room: int) -> int:
    """Those for which the ships and docks that stay behind would have no room."""
    race, fleet = state.races[who], state.systems[leg.source].fleet
    aboard, bunks = fleet.units[p.GROUND_FORCE], berths(race, fleet.units)
    troops_left = max(aboard - room - (bunks - berths(race, leg.units)), 0)
    room_left = fighter_room(state, who, leg.source, fleet) + max(aboard - bunks, 0) - holds(leg.units) - troops_left
    return max(fleet.units[p.FIGHTER] - max(room_left, 0), 0)


@rule
def fill_spare_room(state: BotState, rules: BotRules, who: int, leg: Leg, free: int) -> None:
    """With ground forces on the way, and for Mecatol Rex a PDS that is not needed where it stands."""
    target, outlooks = state.plan.target, state.survey.outlooks
    if movement.speed(state.races[who], p.CARRIER) > 1:
        for via in members(movement.stopovers(state, rules, who, leg.source, target) & ~outlooks[target].comers):
            waiting = min(outlooks[via].spare, troops_on(state, owned_in(state, who, via)), free)
            if waiting > leg.picked_up:
                leg.via, leg.picked_up = via, waiting
    if target == MECATOL and free > leg.picked_up and outlooks[leg.source].threat == 0:
        leg.units[p.PDS] += 1
