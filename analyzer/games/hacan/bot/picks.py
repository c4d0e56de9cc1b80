"""What the strategy cards are worth: to pick, to play now, and for what they give."""

from analyzer.games.hacan.bot import aims, research, survey
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.bot.odds import might, rate
from analyzer.games.hacan.bot.weights import (
    COUNTER,
    FEE,
    INITIATIVE,
    LOGISTICS,
    PATIENCE,
    PEACE,
    POINT,
    POLITICS,
    SECOND_WIND,
    SIEGE,
    SPITE,
    TECHNOLOGY,
    TRADE,
    WARFARE,
)
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.box import strategies as s
from analyzer.games.hacan.hexes import DISTANCE, among
from analyzer.games.hacan.phases import strategy_phase
from analyzer.games.hacan.rules import trade
from analyzer.games.hacan.rules.counters import on_sheet, reinforcements
from analyzer.games.hacan.rules.goods import goods, supply, total
from analyzer.games.hacan.rules.planets import docks_of, owned_in
from analyzer.games.hacan.rules.table import foe, friends, is_idle, points, round_of
from analyzer.games.hacan.state import HACAN, POOL, STRATEGY
from analyzer.kit import count_bits, members, rule

CARD = 1.5  # an action card, unseen


@rule
def pick_worth(state: BotState, rules: BotRules, who: int, holder: int, card: int) -> float:
    """`holder` is the picker, unless a law hands the card on."""
    if holder != who:
        return (1.0 if friends(state, who, holder) else -1.0) * (14, 2, 6, 7, 6, 4, 7, 15)[card]
    race, priorities = state.races[who], state.priorities[who]
    weights = priorities.weights
    empire = weights[POINT] * max(rules.empire_points[0], rules.empire_points[1]) + 0.5 * priorities.alliance
    worth = state.bonuses[card] * weights[COUNTER]
    if card == s.EMPIRE:
        return worth + 2 * empire  # the rival would take it otherwise
    if card == s.INITIATIVE:  # which is next round's Empire; it can wait if nobody else could take it
        contested = among(strategy_phase.may_hold(state, rules, 1 - who), card)
        last_pick = count_bits(race.strategies) + 1 >= strategy_phase.cards_each(state)
        return worth + weights[INITIATIVE] * empire + 2 * weights[COUNTER] if contested or last_pick else 0.0
    if card == s.DIPLOMACY:
        return worth + 0.5 + peace_worth(state, rules, who, foe(state, who)) + siege_worth(state, who)
    if card == s.POLITICAL:
        return worth + weights[POLITICS] * draw_worth(state, who, 3) + counters_worth(state, who, 1)
    if card == s.LOGISTICS:
        return worth + weights[LOGISTICS] * counters_worth(state, who, 4)
    if card == s.TRADE:  # its income could be had by following
        income = weights[TRADE] * goods_worth(state, rules, who, 3)
        return worth + income + weights[COUNTER] + 1.5 * int(race.contracts[HACAN] == 0)
    if card == s.WARFARE:
        return worth + weights[COUNTER] + 2.0 + weights[WARFARE] * survey.forces(state, who)[1]
    return worth + weights[TECHNOLOGY] * research.best_worth(state, who) * (2.0 if who == HACAN else 1.0)


@rule
def siege_worth(state: BotState, who: int) -> float:
    """Of keeping Diplomacy from a cornered rival. One who trails on points will probably lose anyway."""
    rival = foe(state, who)
    planets = max(count_bits(state.races[rival].planets), 1)
    if planets >= aims.MANY_PLANETS or round_of(state) <= 3:
        return 0.0
    own, theirs = survey.forces(state, 1 - rival)[0], survey.forces(state, rival)[0]
    if not is_idle(state, HACAN):
        hacan = survey.forces(state, HACAN)[0]
        own, theirs = (own + hacan, theirs) if friends(state, who, HACAN) else (own, theirs + hacan)
    lead = max(own - theirs, 0.0) / (own + theirs + 1)
    pressing = 1.0 if points(state, rival) + 1 >= points(state, 1 - rival) else 0.25
    return state.priorities[who].weights[SIEGE] * pressing * lead / (planets * planets)


@rule
def counters_worth(state: BotState, who: int, count: int) -> float:
    """Each is worth less when the race has more than it can use."""
    race, worth = state.races[who], 0.0
    for earlier in range(min(count, reinforcements(race))):
        worth += state.priorities[who].weights[COUNTER] * min(1.0, 0.25 * max(16 - on_sheet(race) - earlier, 1))
    return worth


@rule
def goods_worth(state: BotState, rules: BotRules, who: int, count: int) -> float:
    race = state.races[who]
    count = min(count, supply(state, rules))
    saving = min(count, max(race.kept_goods - goods(state, who), 0))
    return count * aims.good_rate(state, who) + saving * (0.3 + 0.5 * state.priorities[who].wants[o.GOODS])


@rule
def draw_worth(state: BotState, who: int, count: int) -> float:
    room = max(7 - state.races[who].hand.size, 0)
    return (
        CARD
        * (min(count, room) + 0.3 * max(count - room, 0))
        * int(state.cards.deck.size + state.cards.discards.size > 0)
    )


@rule
def bonus_worth(state: BotState, rules: BotRules, who: int, counters: int, count: int) -> float:
    return counters_worth(state, who, counters) + goods_worth(state, rules, who, count)


@rule
def urgency(state: BotState, rules: BotRules, who: int, card: int) -> float:
    """Every card must be played, so this only says when: a tactical action that gains more goes first."""
    race = state.races[who]
    patience = state.priorities[who].weights[PATIENCE]
    if card == s.DIPLOMACY:
        return 0.3 + peace_worth(state, rules, who, foe(state, who))
    if card == s.LOGISTICS:
        return patience * (2.0 if race.counters[POOL] < 2 or race.counters[STRATEGY] == 0 else 0.5)
    if card == s.WARFARE:
        pinned = 0.0
        for system in members(race.activated & race.fleets):
            pinned = max(pinned, recall_worth(state, who, system))
        eagerness = 0.4 * patience + state.priorities[who].weights[SECOND_WIND] * pinned
        return eagerness if race.activated & race.fleets else 0.1
    if card == s.POLITICAL:  # while its planets are ready to vote
        return 0.9 * patience
    return patience * (1.3 if card == s.EMPIRE else 1.2 if card == s.TRADE else 1.1)


@rule
def fee_worth(state: BotState, who: int, card: int) -> float:
    """A last counter is kept for Technology or Trade, if either is still to come."""
    race, priorities = state.races[who], state.priorities[who]
    to_come = (state.races[(who + 1) % 3].unplayed | state.races[(who + 2) % 3].unplayed) & ~(1 << card)
    better = int(among(to_come, s.TRADE) and trade.income(state, who) > 2) + int(
        priorities.kept_resources > 0 and card != s.TECHNOLOGY
    )
    scarce = race.counters[STRATEGY] <= better
    usual = priorities.weights[FEE] * priorities.weights[COUNTER]
    return usual * (2.2 if scarce else min(1.0, 0.25 * max(17 - on_sheet(race), 1)))


@rule
def peace_worth(state: BotState, rules: BotRules, who: int, other: int) -> float:
    """The danger that it lifts. Peace with a race that is no threat is harmless."""
    if friends(state, who, other) or is_idle(state, other) or among(state.races[who].at_peace, other):
        return -0.01
    survey.look_around(state, rules, who)
    danger = 0.0
    for system in members(state.survey.in_danger):
        danger += state.survey.outlooks[system].danger
    share = 1.0 if is_idle(state, HACAN) or friends(state, who, HACAN) else 0.35 if other == HACAN else 0.65
    cornered = count_bits(state.races[who].planets) < aims.MANY_PLANETS and who != HACAN and round_of(state) > 3
    return ((1.0 if cornered else state.priorities[who].weights[PEACE]) * danger * share - 1.0) * int(
        not state.races[other].passed
    )


@rule
def trading_worth(state: BotState, rules: BotRules, who: int) -> float:
    return goods_worth(state, rules, who, 3 + trade.income(state, who))


@rule
def embargo_worth(state: BotState, who: int) -> float:
    """The rival loses this round's income and the next."""
    gap = trade.income(state, foe(state, who)) * 1.5 - trade.income(state, who)
    return gap * aims.good_rate(state, foe(state, who)) * min(state.priorities[who].weights[SPITE], 1.0) * 0.7


@rule
def recall_worth(state: BotState, who: int, system: int) -> float:
    """Ships that can move again, and docks that can build again."""
    place = state.systems[system]
    fire, hull, _ = rate(state.races[who], place.fleet.units)
    docks = owned_in(state, who, system) & docks_of(state, who) & ~state.idle_docks
    return might(fire, hull) * int(place.holder == who) + (0.4 * min(aims.budget(state, who), 8) if docks else 0.0)


@rule
def rest_worth(state: BotState, who: int, planets: int) -> float:
    wants = state.priorities[who].wants
    resources = total(state, planets, o.RESOURCES) * (0.7 * aims.resource_rate(state, who) + 0.3 * wants[o.RESOURCES])
    return resources + total(state, planets, o.INFLUENCE) * (0.1 + 0.3 * wants[o.INFLUENCE])


@rule
def best_patrol(state: BotState, who: int, source: int, targets: int) -> tuple[int, float]:
    """A lone ship is worth sending only to a post that an objective asks for. The system is -1 if there is none."""
    best, best_worth = -1, -99.0
    for target in members(targets):
        worth = survey.post_worth(state, who, target) - survey.post_worth(state, who, source) - 0.5
        worth -= 0.1 * DISTANCE[target, 0]
        if worth > best_worth:
            best, best_worth = target, worth
    return best, best_worth
