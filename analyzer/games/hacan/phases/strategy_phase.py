"""Picking strategy cards: three each while the Hacan are neutral, and two for each race while they are allied."""

from analyzer.games.hacan import choices, measures, verbs
from analyzer.games.hacan.box import agendas, races
from analyzer.games.hacan.box.strategies import ALL_STRATEGIES, EMPIRE, INITIATIVE
from analyzer.games.hacan.choices import notify, offer
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules import abilities, windows
from analyzer.games.hacan.rules.counters import gain_counters, reinforcements
from analyzer.games.hacan.rules.goods import gain_goods
from analyzer.games.hacan.rules.table import bound_by, can, is_idle, seat_after
from analyzer.games.hacan.state import AFTER_SPEAKER, HACAN, LAST, STRATEGY, Rules, State
from analyzer.games.hacan.stepping import begin_step
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, count_bits, lowest_bit, members, note, rule

CENSURE_FEE = 2


@rule
def cards_each(state: State) -> int:
    return 3 if is_idle(state, HACAN) else 2


@task
def strategy_phase(state: State, rules: Rules, who: int, dice: Dice) -> None:
    begin_step(state, rules, dice, "strategy phase")
    say(state, dice, "# Strategy phase")
    speaker = state.alliance.speaker
    for places in range(3):
        who = seat_after(rules, speaker, places)
        notify(state, choices.TIME_TO_THINK + who)
        then(state, abilities.in_strategy_phase, who)
        windows.window(state, who, windows.STRATEGY_PHASE, 0)
    for lap in range(cards_each(state)):
        for places in range(3):
            then(state, choose_card, seat_after(rules, speaker, places), lap)
    for places in range(3):
        windows.window(state, seat_after(rules, speaker, places), windows.AFTER_PICKS, 0)
    then(state, close_picks, 0)


@rule
def unpicked(state: State) -> int:
    return ALL_STRATEGIES & ~(state.races[0].strategies | state.races[1].strategies | state.races[HACAN].strategies)


@rule
def may_hold(state: State, rules: Rules, who: int) -> int:
    """The strategy cards that the race may add to those that it has."""
    race, barred = state.races[who], 0
    if who == HACAN:
        return ALL_STRATEGIES & ~(1 << INITIATIVE | 1 << EMPIRE)
    if not rules.empire_with_initiative:
        barred = int(among(race.strategies, EMPIRE)) << INITIATIVE | int(among(race.strategies, INITIATIVE)) << EMPIRE
    if bound_by(race, agendas.COUNCILS_CENSURE) and race.counters[STRATEGY] < CENSURE_FEE:
        barred |= 1 << EMPIRE
    return ALL_STRATEGIES & ~barred & ~(int(race.had_initiative) << INITIATIVE)


@rule
def recipient(state: State, rules: Rules, who: int) -> int:
    """Under Checks and Balances a pick goes to the next race on the left that lacks a card."""
    for places in range(1, 3 if bound_by(state.races[who], agendas.CHECKS_AND_BALANCES) else 1):
        other = seat_after(rules, who, places)
        if not is_idle(state, other) and count_bits(state.races[other].strategies) < cards_each(state):
            return other
    return who


@task
def choose_card(state: State, rules: Rules, who: int, lap: int, dice: Dice) -> None:
    if not is_idle(state, who) and lap >= count_bits(state.races[who].kept_strategies):
        offer_picks(state, rules, who, 0)


@rule
def offer_picks(state: State, rules: Rules, who: int, refused: int) -> None:
    """Any card but those `refused`. A race with no legal pick gets no option, and skips it."""
    holder = recipient(state, rules, who)
    if count_bits(state.races[holder].strategies) >= cards_each(state):
        return
    for card in members(unpicked(state) & may_hold(state, rules, holder) & ~state.banned_strategies & ~refused):
        offer(state, card, pick_card, who, holder, card)


@task
def pick_card(state: State, rules: Rules, who: int, holder: int, card: int, dice: Dice) -> None:
    """Nothing is gained until every pick stands, since a card may yet undo this one."""
    state.races[holder].strategies |= 1 << card
    say(state, dice, "{:race} take {:strategy}.", holder, card)
    for places in range(1, 3):
        windows.window(state, seat_after(rules, who, places), windows.AFTER_PICK, 8 * holder + card)


@task
def close_picks(state: State, rules: Rules, who: int, dice: Dice) -> None:
    for card in members(unpicked(state)):
        state.bonuses[card] += 1
    for who in range(3):
        race = state.races[who]
        race.unplayed, race.kept_strategies = race.strategies & ~(1 << INITIATIVE), 0
        race.had_initiative = among(race.strategies, INITIATIVE)
        if race.had_initiative:
            state.alliance.speaker = who
        if among(race.strategies, EMPIRE) and bound_by(race, agendas.COUNCILS_CENSURE):
            race.counters[STRATEGY] = max(race.counters[STRATEGY] - CENSURE_FEE, 0)
        bonus = 0
        for card in members(race.strategies):
            note(dice, measures.PICKS, card, 1)
            bonus, state.bonuses[card] = bonus + state.bonuses[card], 0
        if bonus:
            then(state, choose_bonus, who, bonus)
    set_order(state, rules)


@task
def choose_bonus(state: State, rules: Rules, who: int, bonus: int, dice: Dice) -> None:
    for counters in range(min(bonus, reinforcements(state.races[who])) + 1):
        offer(state, verbs.PROCEED, take_bonus, who, counters, bonus - counters)


@task
def take_bonus(state: State, rules: Rules, who: int, counters: int, goods: int, dice: Dice) -> None:
    gain_counters(state, who, counters)
    goods = gain_goods(state, rules, who, goods)
    say(state, dice, "{:race} turn their bonuses into {:# counter} and {:# trade good}.", who, counters, goods)


@rule
def place_in_order(state: State, rules: Rules, who: int) -> int:
    """Lower is earlier, and no two races are level."""
    follows = who == HACAN and state.races[who].strategies == 0 and rules.cardless_hacan != LAST
    if follows:  # going counter-clockwise from either speaker, they come straight after the player on their left
        who = state.alliance.speaker if rules.cardless_hacan == AFTER_SPEAKER else seat_after(rules, HACAN, 1)
    lowest_card = 0 if can(state.races[who], races.NAALU) else 1 + lowest_bit(state.races[who].strategies)
    return 8 * lowest_card + 2 * who + int(follows)


@rule
def set_order(state: State, rules: Rules) -> None:
    """By each race's lowest card, with the Naalu first."""
    places = place_in_order(state, rules, 0), place_in_order(state, rules, 1), place_in_order(state, rules, HACAN)
    for who in range(3):
        state.order[int(places[0] < places[who]) + int(places[1] < places[who]) + int(places[2] < places[who])] = who
