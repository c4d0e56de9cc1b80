"""Playing an action card: laying it down, Sabotage, and letting it take effect."""

from analyzer.games.hacan import choices
from analyzer.games.hacan.box import action_cards as c
from analyzer.games.hacan.box.objectives import INFLUENCE
from analyzer.games.hacan.cards import resolution, story, targets, telling
from analyzer.games.hacan.choices import notify
from analyzer.games.hacan.phases import action_phase
from analyzer.games.hacan.rules import hands, windows
from analyzer.games.hacan.rules.goods import pay
from analyzer.games.hacan.rules.table import friends
from analyzer.games.hacan.rules.windows import AGAIN
from analyzer.games.hacan.state import Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.kit import Dice, inline_rule, note, rule

COPIED = 1 << 13  # a play is the card + 128 * its target, + this if Touch of Genius copies it


@rule
def open_targets(state: State, rules: Rules, who: int, card: int, occasion: int) -> int:
    """No race uses a card twice on one thing in a round."""
    aimed, slot = state.cards.aimed, who * c.CARD_COUNT + card
    if c.TARGET[card] <= c.SHIP and occasion < AGAIN:  # a new moment is a new thing
        aimed[slot] = 0
    return targets.targets_of(state, rules, who, card, occasion % AGAIN >> 5) & ~aimed[slot]


@inline_rule
def laid_down(play: int) -> int:
    return c.TOUCH_OF_GENIUS if play >= COPIED else play & 127


@task
def play_card(state: State, rules: Rules, who: int, play: int, occasion: int, dice: Dice) -> None:
    """Its enemies may sabotage it, in order of play, unless it is a Sabotage."""
    hand, card = state.races[who].hand, play & 127
    hands.put(state.cards.discards, hands.take(hand, hands.place_of(hand, laid_down(play))))
    note(dice, story.PLAYED, laid_down(play), 1)
    note(dice, story.CARDS_PLAYED, 0, 1)
    telling.tell_play(state, dice, who, card, play % COPIED >> 7, play >= COPIED)
    if card != c.SABOTAGE:
        state.cards.playing, state.cards.cancelled = laid_down(play), False
        for other in state.order:
            if not friends(state, who, other):
                windows.window(state, other, windows.CARD_PLAYED, 4 * card + who)
    then(state, resolve_card, who, play, occasion)


@task
def resolve_card(state: State, rules: Rules, who: int, play: int, occasion: int, dice: Dice) -> None:
    card, target, moment = play & 127, play % COPIED >> 7, occasion & 31
    sabotaged = card != c.SABOTAGE and state.cards.cancelled != 0
    if not sabotaged:
        note(dice, story.TOOK_EFFECT, laid_down(play), 1)
        if play >= COPIED:
            pay(state, who, c.GENIUS_PRICE, INFLUENCE)
        state.cards.aimed[who * c.CARD_COUNT + card] |= 1 << target
        resolution.resolve(state, rules, who, card, target, occasion % AGAIN >> 5, dice)
        if moment <= windows.STRATEGY_PHASE:  # later, an action under way keeps the view that it began with
            notify(state, choices.BOARD_CHANGED)
    if moment != windows.AS_ACTION:
        then(state, windows.open_window, who, occasion | AGAIN)
    elif sabotaged:
        then(state, action_phase.choose_action, who, 1)
