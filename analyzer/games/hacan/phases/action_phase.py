"""Turns, in order of play, until every race has passed."""

from analyzer.games.hacan import choices, verbs
from analyzer.games.hacan.box.strategies import TRADE
from analyzer.games.hacan.choices import invite, notify, offer
from analyzer.games.hacan.council import laws
from analyzer.games.hacan.phases import strategy_cards
from analyzer.games.hacan.rules import abilities, emirates, secondaries, trade, victory, windows
from analyzer.games.hacan.rules.table import is_idle
from analyzer.games.hacan.state import HACAN, Rules, State
from analyzer.games.hacan.stepping import begin_action_step, begin_step
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, begin_part, members, rule

FIRST_ACTIONS_DICE = 10


@task
def action_phase(state: State, rules: Rules, who: int, dice: Dice) -> None:
    begin_step(state, rules, dice, "action phase")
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
        begin_action_step(state, rules, dice, who)
        if is_idle(state, who):
            take_neutral_turn(state, rules, dice)
        else:
            notify(state, choices.TIME_TO_THINK + who)
            windows.window(state, who, windows.ANY_TIME, 0)
            then(state, choose_action, who, 1)
        then(state, end_action, who)
        then(state, next_turn, 0, place + 1)
        return


@rule
def take_neutral_turn(state: State, rules: Rules, dice: Dice) -> None:
    """The Hacan pass. Their unplayed cards' primaries are lost, but the players may follow them, lowest first."""
    hacan = state.races[HACAN]
    for card in members(hacan.unplayed):
        say(state, dice, "The neutral Hacan turn over {:strategy} unplayed.", card)
        if card == TRADE and rules.lost_trade_pays:
            trade.collect(state, rules, HACAN, dice)
        then(state, secondaries.open_secondary, HACAN, card)
    hacan.unplayed, hacan.passed = 0, True


@task
def choose_action(state: State, rules: Rules, who: int, with_boosts: int, dice: Dice) -> None:
    race = state.races[who]
    state.is_main = True
    invite(state, choices.ACTIVATION, who, with_boosts)
    for card in members(race.unplayed):
        offer(state, verbs.STRATEGIC_ACTION, strategy_cards.strategic_action, who, card)
    emirates.offer_bribe(state, rules, who, dice)
    abilities.offer_actions(state, who)
    windows.offer_actions(state, who)
    laws.offer_actions(state, who)
    if race.unplayed == 0:
        offer(state, verbs.PASS, pass_turn, who)


@task
def pass_turn(state: State, rules: Rules, who: int, dice: Dice) -> None:
    state.races[who].passed = True
    say(state, dice, "{:race} pass.", who)


@task
def end_action(state: State, rules: Rules, who: int, dice: Dice) -> None:
    state.races[who].skipped = max(state.races[who].skipped - 1, 0)
    for race in state.races:
        race.new_partners = 0
    laws.after_action(state, rules, dice)
    emirates.reset_if_wiped_out(state, rules, dice)
    victory.check_elimination(state, dice)
