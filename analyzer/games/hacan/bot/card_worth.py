"""What greedy thinks a card gains, in resources."""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import effects
from analyzer.games.hacan.bot import aims, interest, picks, research, tactics
from analyzer.games.hacan.bot.map_cards import of_a_hit, of_exhausting, of_more_supply, on_planet, on_system, spite
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.bot.weights import COUNTER, HOARDING, POINT
from analyzer.games.hacan.box import action_cards as c
from analyzer.games.hacan.box import column, races
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.box import strategies as s
from analyzer.games.hacan.box import technologies as t
from analyzer.games.hacan.cards import targets
from analyzer.games.hacan.hexes import HOME, among
from analyzer.games.hacan.phases import strategy_phase
from analyzer.games.hacan.rules import hands, technology, trade
from analyzer.games.hacan.rules.fleets import supply_left
from analyzer.games.hacan.rules.goods import goods, means
from analyzer.games.hacan.rules.planets import home_planets
from analyzer.games.hacan.rules.table import foe, under
from analyzer.games.hacan.state import ATTACKER, DEFENDER, POOL, STRATEGY
from analyzer.kit import count_bits, members, rule

# A round with each race's abilities, and a usual strategy card and secondary, as anyone at the table can judge them.
SHEETS = {"jol_nar": 3.5, "l1z1x": 1.0, "letnev": 1.5, "mentak": 2.0, "sol": 2.5, "yssaril": 2.0, "hacan": 2.5}
SHEET = column(SHEETS.get(race, 1.0) for race in races.RACES)
PRIMARY = column([14.0, 2.0, 6.0, 6.0, 5.0, 3.5, 8.0, 15.0])
SECONDARY = column([0.0, 0.8, 0.8, 1.5, 0.0, 0.0, 0.0, 1.5])


@rule
def of_keeping(state: BotState, who: int, card: int) -> float:
    """Less as the end draws near, and when the next card drawn will force a discard."""
    race = state.races[who]
    return (
        state.priorities[who].weights[HOARDING]
        * c.WORTH[card]
        * state.priorities[who].horizon
        * (0.4 if race.hand.size >= hands.limit_of(race) else 1.0)
    )


@rule
def of_influence(state: BotState, who: int, amount: int) -> float:
    return aims.expense(state, who, amount, o.INFLUENCE, 0.4)


@rule
def of_playing(state: BotState, rules: BotRules, who: int, card: int, target: int, subject: int) -> float:
    gain = 0.0
    for step in range(c.EFFECT_COUNT[card]):
        effect, amount = c.EFFECT[card, step], c.AMOUNT[card, step]
        if effect < c.FIRST_ON_SYSTEM:
            gain += on_planet(state, rules, who, effect, amount, target)
        elif effect < c.FIRST_ON_RACE:
            gain += on_system(state, rules, who, effect, amount, target)
        elif effect == c.LAY:
            gain += of_laying(state, rules, who, amount, target, subject)
        elif effect < c.KEEP_ON:
            gain += on_race(state, rules, who, effect, amount, target)
        elif effect == c.KEEP_ON:
            gain += 0.3
        elif effect < c.FIRST_ON_ROUND:
            gain += in_fight(state, who, effect, amount, target)
        else:
            gain += on_round(state, rules, who, effect, amount, target, subject)
    return gain


@rule
def on_race(state: BotState, rules: BotRules, who: int, effect: int, amount: int, target: int) -> float:
    race, other = state.races[who], state.races[target]
    harm, purse = spite(state, who, target), goods(state, target)
    if effect == c.ADD_COUNTERS and amount > 0:
        return picks.counters_worth(state, who, amount)
    if effect == c.ADD_COUNTERS:
        return (
            harm
            * state.priorities[who].weights[COUNTER]
            * (1.5 if other.counters[POOL] < 3 and not other.passed else 1.0)
        )
    if effect == c.ADD_GOODS or effect == c.HARVEST:
        count = amount if effect == c.ADD_GOODS else count_bits(race.planets & ~home_planets(state, who))
        return picks.goods_worth(state, rules, who, count)
    if effect == c.PLUNDER or effect == c.TAX:
        taken = (purse + int(effect == c.TAX)) // 2
        return taken * aims.good_rate(state, who) + 0.9 * harm * (taken if effect == c.TAX else purse)
    if effect == c.MUSTER:
        return 0.5 * amount * count_bits(race.planets)
    if effect == c.EXHAUST_HALF:
        return of_exhausting(state, who, targets.poorer_half(state, target)) if harm else 0.0
    if effect == c.READY:
        return picks.rest_worth(state, who, targets.richest(state, race.planets & ~state.ready, amount, 99))
    if effect == c.STEAL:
        return min(amount, other.hand.size) * 2.0 * (1 + harm)
    if effect == c.EXPOSE:
        return harm * (1.5 + 0.5 * min(other.hand.size, 7))
    if effect == c.SEARCH:
        return 9.0
    if effect == c.LOSE_ABILITIES:
        return harm * SHEET[other.sheet]
    if effect == c.COPY_ABILITIES:
        return SHEET[other.sheet]
    gain = 0.0
    for one in members(1 << target if effect == c.END_AGREEMENT else 0b111):
        two = (one + 1) % 3
        gain += spite(state, who, one) * state.races[one].contracts[two]
        gain += spite(state, who, two) * state.races[two].contracts[one]
    return gain


@rule
def of_laying(state: BotState, rules: BotRules, who: int, flag: int, target: int, subject: int) -> float:
    """Of one of `effects`."""
    race, other, harm = state.races[who], state.races[target], spite(state, who, target)
    if flag == effects.GRAND_ARMADA:
        return of_more_supply(state, who, HOME + who)
    if flag == effects.NO_TECHNOLOGY:
        return harm * 5.0 * state.priorities[who].horizon
    if flag == effects.PARALYSED:
        card, loss = subject & 7, SECONDARY[subject & 7]
        if card == s.TRADE:
            loss = 0.9 * trade.income(state, target) - 1.0
        elif card == s.TECHNOLOGY:
            loss = 3.5 * int(means(state, target, o.RESOURCES) >= 7) + 6.0 * int(other.sheet == races.JOL_NAR)
        return harm * loss * int(other.counters[STRATEGY] > 0 or other.had_initiative != 0 or card == s.LOGISTICS)
    bearer = other if flag == effects.NO_VOTE else race
    laid = bearer.effects
    before = interest.outlook(state, rules, who) if flag == effects.NO_VOTE else best_purchase(state, who)
    bearer.effects |= 1 << flag
    after = interest.outlook(state, rules, who) if flag == effects.NO_VOTE else best_purchase(state, who)
    bearer.effects = laid
    return after - before


@rule
def in_fight(state: BotState, who: int, effect: int, amount: int, target: int) -> float:
    number, parties = targets.party_of(state, who), state.fight.parties
    own, enemy, bombers = parties[number], parties[1 - number], state.action.bombers
    if effect == c.BOOST_MOVE:  # the plan counts on it
        return 20.0
    if effect == c.SHOOT:
        _, hull, cost = tactics.weigh_party(state, parties[ATTACKER])
        return min(0.5 * amount, hull) * (spite(state, who, state.action.who) * cost / hull + 1.0)
    if effect == c.RETREAT:
        return min(supply_left(state, who, target), 4) * 0.1 - 0.5 - tactics.standing(state, number, 0.0)
    if effect == c.BOOST_ALL or effect == c.CHARGE:
        return tactics.bonus_worth(state, number, 1 if effect == c.BOOST_ALL else 2) - 2.0 * int(effect == c.CHARGE)
    if effect == c.SHIELD:
        return min(amount, enemy.hits) * of_a_hit(state, number)
    if effect == c.DIG_IN:
        shells = 2.4 * bombers[p.WAR_SUN] + 0.6 * bombers[p.DREADNOUGHT] * int(own.side.units[p.PDS] == 0)
        return min(shells, float(own.side.units[p.GROUND_FORCE])) * of_a_hit(state, number)
    if effect == c.FINISH_OFF:
        return spite(state, who, enemy.who) * state.races[who].units.cost[target] + 1.0
    if effect == c.ROLL_AGAIN and target != number:
        return enemy.worst_hit / p.DIE_SIDES * of_a_hit(state, number)
    if effect == c.ROLL_AGAIN:
        gain = tactics.hits_worth(state, number, own.hits + 1.0) - tactics.hits_worth(state, number, float(own.hits))
        return gain * (1 - own.best_miss / p.DIE_SIDES)
    hits = 0.1 * amount * own.side.units[p.FIGHTER]
    if effect != c.BOOST_FIGHTERS:
        gassed = (parties[DEFENDER].side.units[p.GROUND_FORCE] + 1) // 2
        hits = float(own.side.units[p.CRUISER] if effect == c.LAY_MINES else gassed)
    return tactics.hits_worth(state, number, hits)


@rule
def on_round(state: BotState, rules: BotRules, who: int, effect: int, amount: int, target: int, subject: int) -> float:
    race, council, rival = state.races[who], state.council, foe(state, who)
    priorities = state.priorities[who]
    if effect == c.PICK_AGAIN:  # the rival can take it again with a later pick, unless this race is before them
        card = subject & 7
        picks_left = count_bits(race.strategies) < strategy_phase.cards_each(state)
        mine = picks_left and among(strategy_phase.may_hold(state, rules, who), card)
        return spite(state, who, subject >> 3) * (PRIMARY[card] - 4.0) * (2.0 if mine else 0.2)
    if effect == c.SWAP_PICK:
        return picks.pick_worth(state, rules, who, who, target) - poorest_pick(state, rules, who)[1]
    if effect == c.BAN:  # the speaker would take Empire, and the other player Initiative
        theirs = s.EMPIRE if state.alliance.speaker == rival else s.INITIATIVE
        wanted = target == theirs and not among(state.banned_strategies, target)
        return priorities.weights[POINT] * rules.empire_points[0] * int(wanted)
    if effect == c.KEEP_STRATEGY:  # it costs the first pick, which the speaker needs for Empire
        return PRIMARY[target] - (15.0 if state.alliance.speaker == who else 5.0)
    if effect == c.FOLLOW:
        return best_purchase(state, who) - priorities.weights[COUNTER] * int(race.had_initiative)
    if effect == c.CANCEL:
        return spite(state, who, subject & 3) * (c.WORTH[subject >> 2] + 1.0)
    if effect == c.USURP:
        return 2.0
    if effect == c.DETERMINE:  # for a race that would win the vote
        return 2.5 * interest.unseen_worth(state, who)
    before, votes, discredited = interest.outlook(state, rules, who), council.extra_votes[who], council.discredited
    if effect == c.DISSOLVE or effect == c.VETO:
        return interest.unseen_worth(state, who) * int(effect == c.VETO) - before
    council.extra_votes[who] += amount
    council.discredited |= int(effect == c.DISCREDIT) << target
    after = interest.outlook(state, rules, who)
    council.extra_votes[who], council.discredited = votes, discredited
    return after - before


@rule
def best_purchase(state: BotState, who: int) -> float:
    """What following Technology would gain."""
    race, best, purse = state.races[who], 0.0, means(state, who, o.RESOURCES)
    usual, fee = technology.within_reach(race), picks.fee_worth(state, who, s.TECHNOLOGY) * int(not race.had_initiative)
    wider = usual | (technology.one_step_further(race) if under(race, effects.FOCUSED) else 0)
    for bought in members(0 if under(race, effects.NO_TECHNOLOGY_PURCHASES) else wider):
        cost = technology.price(state, who, t.COLOUR[bought]) + technology.SKIPPING_PRICE * int(
            not among(usual, bought)
        )
        if cost <= purse:
            best = max(best, research.purchase_worth(state, who, bought, cost) - fee)
    return best


@rule
def poorest_pick(state: BotState, rules: BotRules, who: int) -> tuple[int, float]:
    poorest, least = 0, 1e9
    for card in members(state.races[who].strategies):
        gain = picks.pick_worth(state, rules, who, who, card)
        if gain < least:
            poorest, least = card, gain
    return poorest, least
