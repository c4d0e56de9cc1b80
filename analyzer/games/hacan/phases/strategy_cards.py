"""The primaries of the strategy cards. Diplomacy and Empire have chapters of their own."""

from analyzer.games.hacan import verbs
from analyzer.games.hacan.box import strategies as s
from analyzer.games.hacan.choices import offer
from analyzer.games.hacan.council import sitting
from analyzer.games.hacan.hexes import HACAN_HOME
from analyzer.games.hacan.rules import diplomacy, empire, hands, secondaries, technology, trade, windows
from analyzer.games.hacan.rules.counters import gain_counters
from analyzer.games.hacan.rules.goods import gain_goods
from analyzer.games.hacan.rules.table import seat_after
from analyzer.games.hacan.state import POOL, Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, members


@task
def strategic_action(state: State, rules: Rules, who: int, card: int, dice: Dice) -> None:
    say(state, dice, "{:race} play {:strategy}.", who, card)
    state.races[who].unplayed &= ~(1 << card)
    if card == s.DIPLOMACY:
        then(state, diplomacy.choose_primary, who)
    elif card == s.POLITICAL:
        hands.draw(state, who, 3, dice)
        gain_counters(state, who, 1)
        then(state, sitting.convene, who)
    elif card == s.LOGISTICS:
        gain_counters(state, who, 4)
    elif card == s.TRADE:
        offer(state, verbs.PROCEED, open_markets, who)
        offer(state, verbs.PROCEED, close_markets, who)
    elif card == s.WARFARE:
        for system in members(state.races[who].activated):
            offer(state, verbs.PROCEED, recall_counter, who, system)
    elif card == s.TECHNOLOGY:
        then(state, technology.choose_free_technology, who)
    else:
        then(state, empire.choose_primary, who)
    for places in range(3):
        windows.window(state, seat_after(rules, who, places), windows.AFTER_PRIMARY, 8 * who + card)
    then(state, secondaries.open_secondary, who, card)


@task
def open_markets(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Trade (a)."""
    gained = gain_goods(state, rules, who, 3)
    say(state, dice, "{:race} gain {:# trade good}.", who, gained)
    trade.collect(state, rules, who, dice)
    then(state, trade.open_talks, who)


@task
def close_markets(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Trade (b)."""
    say(state, dice, "{:race} choose (b), which ends every trade agreement.", who)
    trade.end_all_agreements(state, dice)


@task
def recall_counter(state: State, rules: Rules, who: int, system: int, dice: Dice) -> None:
    race = state.races[who]
    if system == HACAN_HOME and race.stacked:
        race.stacked -= 1
    else:
        race.activated &= ~(1 << system)
    race.counters[POOL] += 1
    say(state, dice, "{:race} take their counter back from {:system}.", who, system)
