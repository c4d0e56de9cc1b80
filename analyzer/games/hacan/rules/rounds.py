"""The dice of one combat round, in space or on the ground, and the abilities that change them."""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import verbs
from analyzer.games.hacan.box import races
from analyzer.games.hacan.choices import may_decline, offer
from analyzer.games.hacan.rules import windows
from analyzer.games.hacan.rules.arms import fire, roll_miss_again
from analyzer.games.hacan.rules.fleets import clear
from analyzer.games.hacan.rules.goods import add_goods, goods
from analyzer.games.hacan.rules.table import can, is_idle
from analyzer.games.hacan.state import ATTACKER, NO_ONE, STRATEGY, Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, rule

LETNEV_PRICE = 2
LONGEST_FIGHT = 100  # rounds


@rule
def has_ability(state: State, party: int, sheet: int) -> bool:
    who = state.fight.parties[party].who
    return who != NO_ONE and can(state.races[who], sheet) and not is_idle(state, who)


@rule
def fight_round(state: State, step: int) -> None:
    """Queue all up to the taking of hits, which are then in each party's `hits`."""
    parties = state.fight.parties
    for party in range(2):
        if has_ability(state, party, races.LETNEV):
            then(state, consider_spending, parties[party].who, party)
    then(state, roll_dice, 0, step)
    for party in range(2):
        if has_ability(state, party, races.JOL_NAR):
            then(state, consider_rolling_again, parties[party].who, party)
        windows.window(state, parties[party].who, windows.AFTER_DICE, party)


@task
def roll_dice(state: State, rules: Rules, who: int, step: int, dice: Dice) -> None:
    parties = state.fight.parties
    for party in range(2):
        hits = fire(state, rules, parties[party], parties[1 - party].side, step, dice)
        parties[party].hits += hits


@task
def consider_spending(state: State, rules: Rules, who: int, party: int, dice: Dice) -> None:
    if goods(state, who) >= LETNEV_PRICE:
        offer(state, verbs.ABILITY, spend_on_guns, who, party)
        may_decline(state, who)


@task
def spend_on_guns(state: State, rules: Rules, who: int, party: int, dice: Dice) -> None:
    """The Letnev's ships get +1 for the round, or their ground forces +2."""
    add_goods(state, who, -LETNEV_PRICE)
    boost = state.fight.parties[party].boost
    for ship in range(p.SHIP_TYPES if state.fight.in_space else 0):
        boost[ship] += 1
    boost[p.GROUND_FORCE] += 2
    say(state, dice, "{:race} pay 2 trade goods for better dice.", who)


@task
def consider_rolling_again(state: State, rules: Rules, who: int, party: int, dice: Dice) -> None:
    if state.races[who].counters[STRATEGY] and state.fight.parties[party].best_miss < p.DIE_SIDES:
        offer(state, verbs.ABILITY, roll_again, who, party)
        may_decline(state, who)


@task
def roll_again(state: State, rules: Rules, who: int, party: int, dice: Dice) -> None:
    """The Jol-Nar pay a counter to roll one die again."""
    state.races[who].counters[STRATEGY] -= 1
    roll_miss_again(state.fight.parties[party], dice)
    say(state, dice, "{:race} spend a counter to roll a die again.", who)


@rule
def count_round(state: State, dice: Dice) -> None:
    """Under a house rule, it may be that neither side can hit."""
    state.fight.round += 1
    if state.fight.round == LONGEST_FIGHT:
        say(state, dice, "Neither side can harm the other, and the attackers are lost.")
        clear(state.fight.parties[ATTACKER].side)
