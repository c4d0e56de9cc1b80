"""The moments at which a card can be played. A comment names the moment's `subject`, if it has one."""

from analyzer.games.hacan import luck, verbs
from analyzer.games.hacan.box import action_cards as c
from analyzer.games.hacan.box.objectives import INFLUENCE
from analyzer.games.hacan.cards import deeds, hands, story, targets, telling, worth
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules import action_phase
from analyzer.games.hacan.rules.goods import means, pay
from analyzer.games.hacan.rules.table import friends, is_idle, round_of
from analyzer.games.hacan.state import NO_ONE, Rules, State
from analyzer.games.hacan.tasks import may_decline, offer, task, then
from analyzer.kit import Dice, inline_rule, members, note, rule

(
    AS_ACTION,
    ANY_TIME,  # opened as the race's turn begins, and before objectives are scored
    STRATEGY_PHASE,  # before any pick
    AFTER_PICK,  # 8 * the picker + the card
    AFTER_PICKS,
    AFTER_PRIMARY,  # 8 * its player + the card
    TRADE_FOLLOWED,  # the follower
    BUYING_TECHNOLOGY,
    ON_ACTIVATING,  # `state.plan.boost` says what the plan counts on
    ENEMY_MOVED,
    BEFORE_BATTLE,  # from here to AFTER_LOSSES: the race's party in `state.fight`
    BEFORE_SPACE_ROUND,
    BEFORE_BOMBARDMENT,
    BEFORE_GROUND_ROUND,
    AFTER_DICE,
    AFTER_LOSSES,  # in space, PDS fire included
    BEFORE_LANDING,
    TOOK_NEUTRAL,  # the planet
    LOST_PLANET,  # the planet
    STATUS_PHASE,  # before the strategy cards go back
    BEFORE_AGENDA,
    BEFORE_VOTES,
    BEFORE_OWN_VOTE,
    AFTER_VOTE,  # the voter
    CARD_PLAYED,  # by an enemy: 4 * the card + that race
) = range(25)
# A play is two numbers: the card + 128 * its target + COPIED, and the moment + 32 * its subject + AGAIN.
COPIED, AGAIN = 1 << 13, 1 << 20
NO_PLAY = -1e9


@inline_rule
def window(state: State, who: int, moment: int, subject: int) -> None:
    """Queue the race's chance to play cards. `who` may be no one.

    It is queued whatever the hand holds, since that may change first, and since the tasks must not betray it.
    """
    if who != NO_ONE:
        then(state, open_window, who, moment + 32 * subject)


@task
def open_window(state: State, rules: Rules, who: int, occasion: int, dice: Dice) -> None:
    if among(state.races[who].hand.moments, occasion & 31) and not is_idle(state, who):
        offer_cards(state, rules, who, occasion)
        if state.option_count:
            may_decline(state, who)


@rule
def offer_actions(state: State, rules: Rules, who: int) -> None:
    """Add the cards that are played as an action to a turn's options."""
    if among(state.races[who].hand.moments, AS_ACTION):
        offer_cards(state, rules, who, AS_ACTION)


@rule
def boosts_held(state: State, who: int) -> int:
    """The bits of `Plan.boost` for which the race holds a card."""
    hand, boosts = state.races[who].hand, 0
    for place in range(hand.size if among(hand.moments, ON_ACTIVATING) else 0):
        if c.EFFECT[hand.cards[place], 0] == c.BOOST_MOVE:
            boosts |= c.AMOUNT[hand.cards[place], 0]
    return boosts


@rule
def offer_cards(state: State, rules: Rules, who: int, occasion: int) -> None:
    """Each card that can be played now, on the target that seems best."""
    hand, cards = state.races[who].hand, state.cards
    if cards.aimed_in != round_of(state):
        cards.aimed_in = round_of(state)
        for slot in range(3 * c.CARD_COUNT):
            cards.aimed[slot] = 0
    hand.moments = 0
    for place in range(hand.size):
        card = hand.cards[place]
        hand.moments |= c.WHEN[card]
        if among(c.WHEN[card], occasion & 31) and hands.place_of(hand, card) == place:
            if card == c.TOUCH_OF_GENIUS:
                play, gain = best_copy(state, rules, who, occasion)
            else:
                play, gain = best_play(state, rules, who, card, occasion)
            if gain > NO_PLAY:
                offer(
                    state, verbs.ACTION_CARD, gain - worth.of_keeping(state, who, card), play_card, who, play, occasion
                )


@rule
def best_play(state: State, rules: Rules, who: int, card: int, occasion: int) -> tuple[int, float]:
    """No race uses a card twice on one thing in a round."""
    aimed, slot, subject = state.cards.aimed, who * c.CARD_COUNT + card, occasion % AGAIN >> 5
    if c.TARGET[card] <= c.SHIP and occasion < AGAIN:  # a new moment is a new thing
        aimed[slot] = 0
    best, highest = 0, NO_PLAY
    for target in members(targets.targets_of(state, rules, who, card, subject) & ~aimed[slot]):
        gain = worth.of_playing(state, rules, who, card, target, subject)
        if gain > highest:
            best, highest = target, gain
    return card + 128 * best, highest


@rule
def best_copy(state: State, rules: Rules, who: int, occasion: int) -> tuple[int, float]:
    """For Touch of Genius."""
    discards, best, highest = state.cards.discards, 0, NO_PLAY
    if among(discards.moments, occasion & 31) and means(state, who, INFLUENCE) >= c.GENIUS_PRICE:
        for place in range(discards.size):
            card = discards.cards[place]
            if among(c.WHEN[card], occasion & 31) and card != c.TOUCH_OF_GENIUS:
                play, gain = best_play(state, rules, who, card, occasion)
                if gain > highest:
                    best, highest = play, gain
    return best + COPIED, highest - worth.of_influence(state, who, c.GENIUS_PRICE) if highest > NO_PLAY else NO_PLAY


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
                window(state, other, CARD_PLAYED, 4 * card + who)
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
        deeds.do(state, rules, who, card, target, occasion % AGAIN >> 5, dice)
        if moment <= STRATEGY_PHASE:  # later, an action under way may still need the survey that it began with
            state.survey.viewer = 0
    if moment != AS_ACTION:
        then(state, open_window, who, occasion | AGAIN)
    elif sabotaged:
        then(state, action_phase.choose_action, who, 1)


@rule
def finish(state: State, rules: Rules, dice: Dice) -> None:
    """Take the cards' notes as a game stops."""
    luck.note_luck(state.cards.luck, c.CARD_COUNT, state.winners, story.LUCK, dice)
