"""The short list of tactical and transfer actions, and what each is likely to gain.

An option holds only a target and a manner. The plan is drawn up again from those when it is chosen.
"""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import verbs
from analyzer.games.hacan.bot import building, musters, picks, prospects, survey
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.bot.musters import IN_FORCE, PICKET, STAY, TRANSPORT
from analyzer.games.hacan.bot.odds import might
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.choices import propose
from analyzer.games.hacan.hexes import DISTANCE, MECATOL, among
from analyzer.games.hacan.phases import action_phase
from analyzer.games.hacan.rules import landing, production, tactical, transfer, windows
from analyzer.games.hacan.rules.feats import CORE
from analyzer.games.hacan.rules.planets import docks_of, has_spare_dock, systems_of
from analyzer.games.hacan.rules.table import friends, is_idle
from analyzer.games.hacan.state import NO_ONE, POOL
from analyzer.games.hacan.tasks import task, then
from analyzer.kit import Dice, count_bits, members, rule

# These plans are not offered: one that loses more than this, an attack with less than this share of the defender's
# might, and a move that spends a card on a smaller prize.
FOOLISH, HOPELESS, WORTH_A_CARD = -6.0, 0.75, 8.0


@rule
def propose_plans(state: BotState, rules: BotRules, who: int, with_boosts: int) -> None:
    targets = tactical.open_systems(state, who)
    if targets == 0:
        return
    survey.look_around(state, rules, who)
    propose_tactical(state, rules, who, targets, 0)
    propose_transfers(state, rules, who)
    for bit in members(windows.boosts_held(state, who) if with_boosts else 0):
        best = propose_boosted(state, rules, who, targets, 1 << bit, 0)
        if best > 0:
            propose(state, verbs.ACTION_CARD, best, choose_boosted, who, 1 << bit)


@rule
def propose_tactical(state: BotState, rules: BotRules, who: int, targets: int, second: int) -> None:
    race = state.races[who]
    reached, view = survey.chart_moves(state, rules, who, 0), state.survey
    hostile = state.races[(who + 1) % 3].fleets | state.races[(who + 2) % 3].fleets
    sought = hostile | view.landable & view.prizes | view.marches | view.in_danger | posts(state, who)
    founds = building.can_afford_dock(state, who) and has_spare_dock(state, who)
    sites = race.planets if founds else docks_of(state, who)
    targets &= reached & sought | race.fleets & view.prizes | systems_of(sites)
    state.plan.boost = 0
    # Activating a system pins its ships, so those with a fleet are weighed last, against the plans to leave them.
    for pinning in range(2):
        for target in members(targets & (race.fleets if pinning else ~race.fleets)):
            weigh_target(state, rules, who, target, second, 1)


@rule
def posts(state: BotState, who: int) -> int:
    """Where an objective wants ships."""
    wants = state.priorities[who].wants
    systems = (state.gateways if wants[o.WORMHOLES] else 0) | (CORE if wants[o.CORE_SYSTEMS] else 0)
    at_mecatol = wants[o.MECATOL_SHIPS] + wants[o.MECATOL_DREADNOUGHTS] + wants[o.MECATOL_TROOPS]
    return systems | int(at_mecatol > 0) << MECATOL


@rule
def is_pointless(state: BotState, target: int) -> bool:
    """An attack on the ships there: hopeless, or on neutral Hacan with no planet to gain."""
    view, fire, hull = state.survey, 0.0, 0.0
    if is_idle(state, state.systems[target].holder) and not among(view.landable & view.prizes, target):
        return True
    for source in members(view.outlooks[target].comers):
        fire, hull = fire + view.outlooks[source].fire, hull + view.outlooks[source].hull
    return might(fire, hull) < HOPELESS * might(view.outlooks[target].fire, view.outlooks[target].hull)


@rule
def weigh_target(state: BotState, rules: BotRules, who: int, target: int, second: int, proposing: int) -> float:
    """Each sensible way to activate one system. Returns what the best gains."""
    outlook, holder = state.survey.outlooks[target], state.systems[target].holder
    if holder != who and holder != NO_ONE:
        best = FOOLISH
        if not is_pointless(state, target):
            best = weigh(state, rules, who, target, holder, IN_FORCE, second, proposing)
        return max(best, weigh(state, rules, who, target, NO_ONE, STAY, second, proposing))
    best, victims = FOOLISH, 0
    may_land = outlook.prize > 0 and (holder == who or among(state.survey.landable, target))
    for planet in members(state.systems[target].planets if may_land else 0):
        owner = state.planets[planet].owner
        victims |= int(owner == NO_ONE or not friends(state, who, owner)) << owner
    for victim in members(victims | 1 << NO_ONE):
        light = FOOLISH
        if among(victims, victim):
            light = weigh(state, rules, who, target, victim, TRANSPORT, second, proposing)
        best = max(best, light)
        quiet_landing = light > 0 and victim == NO_ONE and outlook.threat == 0
        if not quiet_landing and (among(victims, victim) or (best <= 0 and not state.plan.boost)):
            best = max(best, weigh(state, rules, who, target, victim, IN_FORCE, second, proposing))
        if victim == NO_ONE or holder == who:
            best = max(best, weigh(state, rules, who, target, victim, STAY, second, proposing))
    if holder != who and survey.post_worth(state, who, target) > 0:
        best = max(best, weigh(state, rules, who, target, NO_ONE, PICKET, second, proposing))
    return best


@rule
def weigh(
    state: BotState, rules: BotRules, who: int, target: int, victim: int, manner: int, second: int, proposing: int
) -> float:
    plan, race, outlooks = state.plan, state.races[who], state.survey.outlooks
    sources = musters.sources_for(state, who, target, victim, manner)
    if manner == STAY:
        lands = outlooks[target].prize > 0 and state.systems[target].holder == who and outlooks[target].spare > 0
        if plan.boost or not (lands or state.systems[target].planets & race.planets):
            return FOOLISH
        founds = building.can_afford_dock(state, who) and production.dock_sites(state, who, target) != 0
        if not (lands or founds or production.docks_in(state, who, target)):
            return FOOLISH
    elif sources == 0:
        return FOOLISH
    musters.muster(state, rules, who, target, victim, manner, sources)
    gain, taken = prospects.weigh_move(state, rules, who)
    if (manner != STAY and taken == 0) or gain < 2 * FOOLISH:
        return FOOLISH
    built = building.building_worth(state, who, target, taken)
    worth = gain + built - state.survey.counter - picks.CARD * count_bits(plan.boost)
    leaving = outlooks[target].leaving
    if leaving > 0:  # with a counter to spare, those ships leave first
        worth = min(worth, leaving - 0.01) if race.counters[POOL] > 1 else worth
    if proposing and worth > FOOLISH and (manner != STAY or gain + built > 0):
        verb = verbs.PRODUCE if built > gain else verbs.EXPAND if outlooks[target].prize > 0 else verbs.MANOEUVRE
        verb = verb if victim == NO_ONE else landing.attack_verb(who, victim)
        propose(state, verb, worth, launch, who, target, victim | manner << 2 | second << 4 | plan.boost << 5)
        for source in members(sources):
            outlooks[source].leaving = max(outlooks[source].leaving, worth)
    return worth


@task
def launch(state: BotState, rules: BotRules, who: int, target: int, how: int, dice: Dice) -> None:
    victim, manner = how & 3, how >> 2 & 3
    if state.survey.boost != how >> 5:
        survey.chart_moves(state, rules, who, how >> 5)
    musters.muster(state, rules, who, target, victim, manner, musters.sources_for(state, who, target, victim, manner))
    state.plan.boost = how >> 5
    then(state, tactical.tactical_action, who, how >> 4 & 1)


@rule
def propose_boosted(state: BotState, rules: BotRules, who: int, targets: int, boost: int, proposing: int) -> float:
    """The attacks and landings that a card would allow. Returns what the best gains."""
    best, further = FOOLISH, targets & survey.gained_by(state, rules, who, boost) & state.survey.prizes
    state.plan.boost = boost
    for target in members(further):
        if state.survey.outlooks[target].prize > WORTH_A_CARD:
            if state.survey.boost != boost:
                survey.chart_moves(state, rules, who, boost)
            best = max(best, weigh_target(state, rules, who, target, 0, proposing))
    return best


@task
def choose_boosted(state: BotState, rules: BotRules, who: int, boost: int, dice: Dice) -> None:
    """A choice of its own, so that `never` can forbid the card and the attack alike."""
    propose_boosted(state, rules, who, tactical.open_systems(state, who), boost, 1)
    propose(state, verbs.DECLINE, 0.0, action_phase.choose_action, who, 0)


@rule
def propose_second_plans(state: BotState, rules: BotRules, who: int) -> None:
    """With Fleet Logistics."""
    survey.look_around(state, rules, who)
    propose_tactical(state, rules, who, tactical.open_systems(state, who), 1)


@rule
def propose_transfers(state: BotState, rules: BotRules, who: int) -> None:
    """From a dock's system towards the goal, so that one counter from the pool both moves and builds."""
    race, goal, outlooks = state.races[who], state.survey.goal, state.survey.outlooks
    yards = systems_of(docks_of(state, who) & ~state.idle_docks) & race.fleets & ~race.activated
    usable = transfer.transferable(state, who) if yards else 0
    for yard in members(yards & usable):
        for target in members(state.systems[yard].neighbours & usable):
            if DISTANCE[target, goal] < DISTANCE[yard, goal]:
                musters.muster(state, rules, who, target, NO_ONE, IN_FORCE, 1 << yard)
                gain, taken = prospects.weigh_move(state, rules, who)
                worth = gain + building.building_worth(state, who, yard, -taken) - state.survey.counter
                worth -= outlooks[target].leaving + max(outlooks[yard].leaving - gain, 0.0)  # it pins both systems
                if taken and worth > FOOLISH:
                    propose(state, verbs.TRANSFER, worth, launch_transfer, who, yard, target)


@task
def launch_transfer(state: BotState, rules: BotRules, who: int, yard: int, target: int, dice: Dice) -> None:
    """An idle carrier at the front comes back for more."""
    if state.survey.boost:
        survey.chart_moves(state, rules, who, 0)
    musters.muster(state, rules, who, target, NO_ONE, IN_FORCE, 1 << yard)
    units = state.systems[target].fleet.units
    cargo = units[p.FIGHTER] + state.survey.outlooks[target].spare
    if among(state.races[who].fleets, target) and units[p.CARRIER] and cargo == 0:
        musters.add_leg(state, target)
        state.plan.legs[state.plan.leg_count - 1].units[p.CARRIER] = 1
    state.plan.boost = 0
    then(state, transfer.transfer_action, who, yard)
