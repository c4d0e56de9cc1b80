"""Following another race's strategy card. Neutral Hacan never do; their ally chooses for allied ones."""

from analyzer.games.battle.pieces import CRUISER, DESTROYER
from analyzer.games.hacan import effects, verbs
from analyzer.games.hacan.bot import aims, picks, research
from analyzer.games.hacan.box import agendas, races
from analyzer.games.hacan.box import strategies as s
from analyzer.games.hacan.box.objectives import INFLUENCE
from analyzer.games.hacan.cards import hands, windows
from analyzer.games.hacan.council import hooks
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules import empire, movement, strategy_cards, technology, trade
from analyzer.games.hacan.rules.counters import gain_counters, reinforcements
from analyzer.games.hacan.rules.goods import means, pay
from analyzer.games.hacan.rules.planets import best_planet, home_planets
from analyzer.games.hacan.rules.table import bound_by, can, is_idle, seat_after, under
from analyzer.games.hacan.state import FLEET, HACAN, STRATEGY, Race, Rules, State
from analyzer.games.hacan.tasks import may_decline, offer, task, then
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, members, rule


@task
def open_secondary(state: State, rules: Rules, who: int, card: int, dice: Dice) -> None:
    for places in range(1, 4 if under(state.races[who], effects.OWN_SECONDARIES) else 3):
        then(state, follow, seat_after(rules, who, places), card)


@rule
def fee(race: Race, card: int) -> int:
    """In counters from the strategy allocation."""
    free = among(race.strategies, s.INITIATIVE) or card == s.LOGISTICS
    free = free or (among(race.strategies, card) and under(race, effects.OWN_SECONDARIES))
    free = free or (card == s.TRADE and can(race, races.EMIRATES))
    return int(not (free or (card == s.TECHNOLOGY and bound_by(race, agendas.SCIENCE_SPEAKER))))


@rule
def pay_fee(state: State, who: int, card: int, dice: Dice) -> None:
    state.races[who].counters[STRATEGY] -= fee(state.races[who], card)
    say(state, dice, "{:race} follow {:strategy}.", who, card)


@task
def follow(state: State, rules: Rules, who: int, card: int, dice: Dice) -> None:
    race = state.races[who]
    barred = under(race, effects.NO_SECONDARIES) or under(race, effects.PARALYSED)
    race.effects &= ~(1 << effects.PARALYSED)
    if card == s.TRADE and who == HACAN and (is_idle(state, who) or not (barred or fee(race, card))):
        collect_for_hacan(state, rules, dice)
        return
    if barred or is_idle(state, who):
        return
    aims.reflect(state, rules, who)
    if card == s.EMPIRE:
        empire.offer_discards(state, who)
    if race.counters[STRATEGY] >= fee(race, card):
        if card == s.TECHNOLOGY:
            follow_technology(state, who)
            return
        offer_secondary(state, rules, who, card, fee(race, card) * picks.fee_worth(state, who, card))
    if card == s.TECHNOLOGY:
        then(state, shun_technology, who)
    may_decline(state, who)


@rule
def offer_secondary(state: State, rules: Rules, who: int, card: int, cost: float) -> None:
    race = state.races[who]
    if card == s.DIPLOMACY:
        rested = to_rest(state, who)
        if rested:
            offer(state, verbs.SECONDARY, picks.rest_worth(state, who, rested) - cost, rest_planets, who)
        for places in range(1, 3 if can(race, races.XXCHA) else 1):
            other = seat_after(rules, who, places)
            offer(state, verbs.SECONDARY, picks.peace_worth(state, rules, who, other) - cost, sue_for_peace, who, other)
    elif card == s.POLITICAL:
        offer(state, verbs.SECONDARY, picks.draw_worth(state, who, 1) - cost, draw_card, who)
    elif card == s.LOGISTICS:
        for count in range(1, min(means(state, who, INFLUENCE) // counter_price(race), reinforcements(race)) + 1):
            worth = picks.logistics_worth(state, who, count, count * counter_price(race))
            offer(state, verbs.SECONDARY, worth, buy_counters, who, count)
    elif card == s.TRADE:
        if trade.income(state, who):
            offer(
                state,
                verbs.SECONDARY,
                picks.goods_worth(state, rules, who, trade.income(state, who)) - cost,
                collect,
                who,
            )
    elif card == s.WARFARE:
        offer_patrols(state, who, cost, begin_patrol)
    else:
        empire.offer_production(state, rules, who, cost)


@rule
def to_rest(state: State, who: int) -> int:
    """The two richest exhausted planets outside home."""
    tired, rested = state.races[who].planets & ~state.ready & ~home_planets(state, who), 0
    for _ in range(2):
        if tired & ~rested:
            rested |= 1 << best_planet(state, tired & ~rested)
    return rested


@task
def rest_planets(state: State, rules: Rules, who: int, dice: Dice) -> None:
    pay_fee(state, who, s.DIPLOMACY, dice)
    state.ready |= to_rest(state, who)


@task
def sue_for_peace(state: State, rules: Rules, who: int, other: int, dice: Dice) -> None:
    """The Xxcha may use the primary instead."""
    pay_fee(state, who, s.DIPLOMACY, dice)
    then(state, strategy_cards.make_peace, who, other)


@task
def draw_card(state: State, rules: Rules, who: int, dice: Dice) -> None:
    pay_fee(state, who, s.POLITICAL, dice)
    hands.draw(state, who, 1, dice)


@rule
def counter_price(race: Race) -> int:
    return 2 if bound_by(race, agendas.IMPERIAL_ACADEMY) else 3


@task
def buy_counters(state: State, rules: Rules, who: int, count: int, dice: Dice) -> None:
    say(state, dice, "{:race} buy {:# command counter}.", who, count)
    pay(state, who, count * counter_price(state.races[who]), INFLUENCE)
    gain_counters(state, who, count)


@rule
def collect_for_hacan(state: State, rules: Rules, dice: Dice) -> None:
    """Allied or not, they always get their income, in their place round the table."""
    if is_idle(state, HACAN):
        trade.collect(state, rules, HACAN, dice)
    elif trade.income(state, HACAN):
        then(state, collect, HACAN)


@task
def collect(state: State, rules: Rules, who: int, dice: Dice) -> None:
    pay_fee(state, who, s.TRADE, dice)
    trade.collect(state, rules, who, dice)
    hooks.after_following_trade(state, rules, who)
    for places in range(1, 3):
        windows.window(state, seat_after(rules, who, places), windows.TRADE_FOLLOWED, who)


@rule
def offer_patrols(state: State, who: int, cost: float, stepping: int, entered: int = 0) -> None:
    """For each system with a cruiser or a destroyer, its best step into an empty one.

    `entered` has the system where a first ship went. That ship steps no further, but the second may join it.
    """
    empty = movement.empty_systems(state) | (entered if state.races[who].counters[FLEET] > 1 else 0)
    for source in members(state.races[who].fleets & ~entered):
        units = state.systems[source].fleet.units
        if units[CRUISER] + units[DESTROYER]:
            target, worth = picks.best_patrol(state, who, source, movement.patrol_range(state, who, source, empty))
            if target >= 0:
                offer(state, verbs.SECONDARY, worth - cost, stepping, who, source, target)


@task
def begin_patrol(state: State, rules: Rules, who: int, source: int, target: int, dice: Dice) -> None:
    pay_fee(state, who, s.WARFARE, dice)
    movement.patrol(state, who, source, target, dice)
    offer_patrols(state, who, 0.0, end_patrol, 1 << target)
    may_decline(state, who)


@task
def end_patrol(state: State, rules: Rules, who: int, source: int, target: int, dice: Dice) -> None:
    movement.patrol(state, who, source, target, dice)


@rule
def follow_technology(state: State, who: int) -> None:
    race = state.races[who]
    if can(race, races.JOL_NAR) and technology.within_reach(race):
        gain = research.best_worth(state, who) - fee(race, s.TECHNOLOGY) * picks.fee_worth(state, who, s.TECHNOLOGY)
        offer(state, verbs.SECONDARY, gain, study_as_jol_nar, who)
        offer(state, verbs.DECLINE, 0.0, shun_technology, who)
    else:
        windows.window(state, who, windows.BUYING_TECHNOLOGY, 0)
        then(state, shop, who, 0)


@task
def study_as_jol_nar(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """They get the primary's free technology, and may buy one too."""
    pay_fee(state, who, s.TECHNOLOGY, dice)
    then(state, technology.choose_free_technology, who)
    windows.window(state, who, windows.BUYING_TECHNOLOGY, 0)
    then(state, shop, who, 1)


@task
def shop(state: State, rules: Rules, who: int, fee_paid: int, dice: Dice) -> None:
    race = state.races[who]
    if fee_paid:
        technology.offer_purchases(state, who, 0.0, buy_another)
        may_decline(state, who)
    else:
        cost = fee(race, s.TECHNOLOGY) * picks.fee_worth(state, who, s.TECHNOLOGY)
        technology.offer_purchases(state, who, cost, buy_technology)
        offer(state, verbs.DECLINE, 0.0, shun_technology, who)
    race.effects &= ~effects.FOR_ONE_PURCHASE


@task
def buy_technology(state: State, rules: Rules, who: int, bought: int, cost: int, dice: Dice) -> None:
    pay_fee(state, who, s.TECHNOLOGY, dice)
    technology.buy(state, who, bought, cost, dice)


@task
def buy_another(state: State, rules: Rules, who: int, bought: int, cost: int, dice: Dice) -> None:
    technology.buy(state, who, bought, cost, dice)


@task
def shun_technology(state: State, rules: Rules, who: int, dice: Dice) -> None:
    hands.draw(state, who, int(bound_by(state.races[who], agendas.REGRESSIVE_RHETORIC)), dice)
