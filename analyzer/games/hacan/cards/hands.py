"""Drawing, holding and discarding."""

from analyzer.games.hacan import effects
from analyzer.games.hacan.box import agendas, races
from analyzer.games.hacan.box.action_cards import CARD_COUNT
from analyzer.games.hacan.cards.pieces import MOST_CARDS, Pile
from analyzer.games.hacan.rules.table import bound_by, can, shuffle, under
from analyzer.games.hacan.state import Rules, State
from analyzer.kit import Dice, roll, rule


@rule
def put(pile: Pile, card: int) -> None:
    pile.cards[pile.size] = card
    pile.size += 1


@rule
def take(pile: Pile, place: int) -> int:
    card = pile.cards[place]
    pile.size -= 1
    pile.shown -= int(place < pile.shown)
    for later in range(place, pile.size):
        pile.cards[later] = pile.cards[later + 1]
    return card


@rule
def lay_out(state: State, rules: Rules, dice: Dice) -> None:
    deck = state.cards.deck
    for card in range(CARD_COUNT):
        for _ in range(rules.cards.copies[card]):
            put(deck, card)
    shuffle(deck.cards, 0, deck.size, dice)


@rule
def draw(state: State, who: int, count: int, dice: Dice) -> None:
    deck, discards, race = state.cards.deck, state.cards.discards, state.races[who]
    for _ in range(0 if under(race, effects.NO_CARD_DRAWS) else count):
        if deck.size == 0:
            while discards.size:
                put(deck, take(discards, discards.size - 1))
            shuffle(deck.cards, 0, deck.size, dice)
        if deck.size:
            put(race.hand, take(deck, deck.size - 1))
    keep_to_limit(state, who, dice)


@rule
def keep_to_limit(state: State, who: int, dice: Dice) -> None:
    race = state.races[who]
    limit = MOST_CARDS if can(race, races.YSSARIL) else 3 if bound_by(race, agendas.LIMITS_TO_POWER) else 7
    discard_at_random(state, who, race.hand.size - limit, dice)


@rule
def discard_at_random(state: State, who: int, count: int, dice: Dice) -> None:
    hand = state.races[who].hand
    for _ in range(min(count, hand.size)):
        put(state.cards.discards, take(hand, roll(dice, hand.size)))


@rule
def redeal(state: State, seat: int, dice: Dice) -> None:
    """Shuffle the deck together with every card in a hand that this seat has not seen."""


@rule
def check(state: State, rules: Rules) -> None:
    """No card is ever lost or doubled."""
