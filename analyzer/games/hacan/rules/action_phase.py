"""Turns, in order of play, until every race has passed."""

from analyzer.games.hacan import verbs
from analyzer.games.hacan.bot import aims, picks, plans
from analyzer.games.hacan.cards import windows
from analyzer.games.hacan.council import hooks
from analyzer.games.hacan.rules import abilities, emirates, strategy_cards, victory
from analyzer.games.hacan.rules.table import is_idle
from analyzer.games.hacan.state import Rules, State
from analyzer.games.hacan.tasks import offer, task, then
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, begin_part, members

FIRST_ACTIONS_DICE = 10


@task
def action_phase(state: State, rules: Rules, who: int, dice: Dice) -> None:
    say(state, dice, "# Action phase")
    then(state, next_turn, 0, 0)


@task
def next_turn(state: State, rules: Rules, who: int, first: int, dice: Dice) -> None:
    """Of the race at this place in the order of play, or of the next one that has not passed."""
    for later in range(3):
        place = (first + later) % 3
        who = state.order[place]
        race = state.races[who]
        if race.passed:
            continue
        # A race's nth action of a round meets the same dice in every variant.
        begin_part(state.clock, dice, FIRST_ACTIONS_DICE + 3 * race.actions + who)
        race.actions += 1
        if is_idle(state, who):
            emirates.take_neutral_turn(state, dice)
        else:
            aims.reflect(state, rules, who)
            windows.window(state, who, windows.ANY_TIME, 0)
            then(state, choose_action, who, 1)
        then(state, end_action, who)
        then(state, next_turn, 0, place + 1)
        return


@task
def choose_action(state: State, rules: Rules, who: int, with_boosts: int, dice: Dice) -> None:
    race = state.races[who]
    state.is_main = True
    plans.offer_plans(state, rules, who, with_boosts)
    for card in members(race.unplayed):
        worth = picks.urgency(state, rules, who, card)
        offer(state, verbs.STRATEGIC_ACTION, worth, strategy_cards.strategic_action, who, card)
    emirates.offer_bribe(state, rules, who, dice)
    abilities.offer_actions(state, rules, who)
    windows.offer_actions(state, rules, who)
    hooks.offer_actions(state, rules, who)
    if race.unplayed == 0:
        offer(state, verbs.PASS, 0.0, pass_turn, who)


@task
def pass_turn(state: State, rules: Rules, who: int, dice: Dice) -> None:
    state.races[who].passed = True
    say(state, dice, "{:race} pass.", who)


@task
def end_action(state: State, rules: Rules, who: int, dice: Dice) -> None:
    state.races[who].skipped = max(state.races[who].skipped - 1, 0)
    for race in state.races:
        race.new_partners = 0
    hooks.after_action(state, rules, dice)
    emirates.reset_if_wiped_out(state, rules, dice)
    victory.check_elimination(state, dice)
