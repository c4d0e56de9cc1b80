"""What the Hacan are worth to a player, and so what bribes, Empire, agreements and mistrust are."""

from analyzer.games.alliance import events
from analyzer.games.alliance.pieces import ALLY, MISTRUST, NEUTRAL
from analyzer.games.hacan.bot import aims, picks
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.bot.odds import might, rate
from analyzer.games.hacan.bot.weights import (
    COUNTER,
    COURTSHIP,
    FREEING,
    FRIENDSHIP,
    GAMBLE,
    GOOD,
    MISTRUSTING,
    OUTBID,
    POINT,
    REVEAL,
    SPENT_FLEETS,
    SPITE,
    WOOING,
)
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.hexes import DISTANCE, HOME, among
from analyzer.games.hacan.rules import trade, victory
from analyzer.games.hacan.rules.goods import goods, total
from analyzer.games.hacan.rules.planets import home_planets
from analyzer.games.hacan.rules.table import foe, friends, leader, points
from analyzer.games.hacan.state import HACAN, POOL
from analyzer.kit import Dice, count_bits, members, rule
from analyzer.kit.lookups import look_up

WINNING = 100.0


@rule
def alliance_worth(state: BotState, who: int) -> float:
    """By the Hacan's fleets, the more the nearer they are to the rival, and by what they could build."""
    hacan, priorities, power = state.races[HACAN], state.priorities[who], 0.0
    for system in members(hacan.fleets):
        fire, hull, _ = rate(hacan, state.systems[system].fleet.units)
        ready = priorities.weights[SPENT_FLEETS] if among(hacan.activated, system) else 1.0
        power += ready * might(fire, hull) * (1.3 - 0.1 * DISTANCE[system, HOME + foe(state, who)])
    power += 0.1 * min(state.hacan_goods, 20) + 0.3 * min(hacan.counters[POOL], 4)
    return priorities.weights[COURTSHIP] * priorities.horizon * (priorities.weights[FRIENDSHIP] + power)


@rule
def bribe_worth(state: BotState, rules: BotRules, who: int, dice: Dice) -> float:
    race, terms, facts = state.races[who], rules.alliance.terms[who], state.alliance.facts
    priorities, cost = state.priorities[who], race.bribe_price
    works = look_up(rules.alliance.book, terms.bribe_chance, facts, dice)
    if facts[ALLY] == NEUTRAL or rules.alliance.foil_covers_any:
        works *= 1 - look_up(rules.alliance.book, terms.foil_chance, facts, dice)
    # They come with a round's counters to spend; and a rival who can pay may just undo it.
    undone = goods(state, 1 - who) >= cost and not state.races[1 - who].passed
    works *= 1.0 if facts[ALLY] == NEUTRAL else priorities.weights[FREEING]
    gain = priorities.alliance * works * (priorities.weights[OUTBID] if undone else 1.0)
    gain -= cost * aims.good_rate(state, who)
    dips = goods(state, who) - cost < priorities.goods_for_points
    return gain - priorities.weights[COUNTER] - priorities.weights[POINT] * int(dips)


@rule
def foiling_worth(state: BotState, rules: BotRules, who: int, foiling: int, dice: Dice) -> float:
    """Of paying to try a foil, where that is a choice."""
    if not foiling:
        return 0.0
    chance = look_up(rules.alliance.book, rules.alliance.terms[1 - who].foil_chance, state.alliance.facts, dice)
    cost = events.foil_cost(state.alliance, rules.alliance, 1 - who, dice)
    return chance * state.priorities[who].alliance - cost * aims.good_rate(state, who)


@rule
def wooing_worth(state: BotState, rules: BotRules, who: int, dice: Dice) -> float:
    """Empire (a)."""
    priorities, facts = state.priorities[who], state.alliance.facts
    chance = 0.0
    if facts[ALLY] != who:
        chance = look_up(rules.alliance.book, rules.alliance.terms[who].empire_chance, facts, dice)
    scores = chance if rules.alliance.point_needs_success else 0.99  # the point comes a little later than that of (b)
    return (
        priorities.weights[WOOING] * chance * priorities.alliance * (1.0 if facts[ALLY] == NEUTRAL else 2.0)
        + scores * priorities.weights[POINT] * rules.empire_points[0]
    )


@rule
def revealing_worth(state: BotState, rules: BotRules, who: int) -> float:
    """Empire (b): its point, and how much likelier the player is than the rival to score the next objective."""
    weights, late = state.priorities[who].weights, state.revealed >= o.STAGE_ONE_CARDS
    candidates, edge = (o.STAGE_TWO if late else o.STAGE_ONE) & ~state.public & ~state.banned_objectives, 0.0
    for objective in members(candidates):
        edge += aims.WORTH[objective] * (prospect(state, who, objective) - prospect(state, 1 - who, objective))
    worth = weights[POINT] * (rules.empire_points[1] + weights[REVEAL] * edge / max(count_bits(candidates), 1))
    # With no objectives the players just take turns at Empire, so whoever trails in that race needs some.
    worth += weights[GAMBLE] * min(max(points(state, 1 - who) - points(state, who) - 0.5, -1.5), 1.5)
    if points(state, who) + rules.empire_points[1] >= rules.points_to_win:
        worth += WINNING
    rex = 1 / (o.DECK_SIZE - state.revealed) if late else 0.0
    return (1 - rex) * worth + rex * (WINNING if victory.rank(state, who) > victory.rank(state, 1 - who) else -WINNING)


@rule
def prospect(state: BotState, player: int, objective: int) -> float:
    """Roughly, the chance that the player would score it."""
    kind, planets = o.FEAT[objective, 0], state.races[player].planets
    at_home = 0.3 if home_planets(state, player) & ~planets else 1.0
    if kind > o.INFLUENCE:
        work = aims.work_left(state, player, objective)
        return at_home / (1 + 0.12 * work * work)
    work = aims.EFFORT[kind] * max(o.AMOUNT[objective, 0] + 2 - total(state, planets, kind) - goods(state, player), 0)
    return 0.8 * at_home / (1 + 0.3 * work * work)


@rule
def discarding_worth(state: BotState, who: int, count: int) -> float:
    """Empire's secondary (a) is of use against the rival's Hacan."""
    hostile = state.alliance.facts[ALLY] == 1 - who
    gain = count * picks.CARD * state.priorities[who].weights[SPITE] * 0.6 * int(hostile)
    return (
        gain
        - count * aims.good_rate(state, who)
        - 2.0 * int(goods(state, who) - count < state.races[who].kept_goods)
        - 0.01
    )


@rule
def agreement_worth(state: BotState, who: int, partner: int) -> float:
    """For a round or so of income. What the Hacan earn counts for less than a player's goods."""
    weights = state.priorities[who].weights
    gets, gives = trade.contract_for(state, partner, who), trade.contract_for(state, who, partner)
    envy = -1.0 if friends(state, who, partner) else 0.1 if partner == HACAN else min(weights[SPITE], 0.95)
    return weights[GOOD] * (gets * (0.4 if who == HACAN else 1.0) - gives * envy)


@rule
def walking_away_worth(state: BotState, who: int) -> float:
    return -agreement_worth(state, who, 1 - who)


@rule
def mistrust_cost(state: BotState, rules: BotRules, who: int) -> float:
    """Of one more token, to the player who leads this race."""
    player, priorities = leader(state, who) & 1, state.priorities[who]
    if who == HACAN and state.alliance.facts[MISTRUST + player] + 1 >= rules.alliance.mistrust_cap:
        return priorities.alliance + 0.5 * priorities.weights[POINT] * int(state.alliance.speaker == player)
    return priorities.weights[MISTRUSTING] * priorities.alliance


@rule
def breach_cost(state: BotState, rules: BotRules, who: int, victim: int) -> float:
    """What an attack costs in trade and in trust."""
    cost = max(agreement_worth(state, who, victim), 0.0) if state.races[who].contracts[victim] else 0.0
    return cost + (mistrust_cost(state, rules, who) if victim == HACAN else 0.0)
