"""Drawing, holding and discarding action cards."""

from analyzer.games.hacan import effects
from analyzer.games.hacan.box import agendas, races, technologies
from analyzer.games.hacan.box.action_cards import CARD_COUNT, WHEN, WORTH
from analyzer.games.hacan.deck_kinds import LARGEST_DECK
from analyzer.games.hacan.deck_state import Pile
from analyzer.games.hacan.rules.table import bound_by, can, knows, leader, shuffle, under
from analyzer.games.hacan.state import HACAN, Race, Rules, State
from analyzer.kit import Dice, could_draw, credit_draw, drew, roll, rule


@rule
def put(pile: Pile, card: int) -> None:
    pile.cards[pile.size] = card
    pile.size += 1
    pile.moments |= WHEN[card]


@rule
def take(pile: Pile, place: int) -> int:
    card = pile.cards[place]
    pile.size -= 1
    pile.shown -= int(place < pile.shown)
    for later in range(place, pile.size):
        pile.cards[later] = pile.cards[later + 1]
    return card


@rule
def place_of(pile: Pile, card: int) -> int:
    """Of the first copy, so of one that the rival has seen if there is such."""
    for place in range(pile.size):
        if pile.cards[place] == card:
            return place
    raise ValueError("a card is not where it should be")


@rule
def put_shown(hand: Pile, card: int) -> None:
    put(hand, card)
    hand.cards[hand.size - 1], hand.cards[hand.shown] = hand.cards[hand.shown], card
    hand.shown += 1


@rule
def usual_worth(card: int) -> float:
    return WORTH[card]


@rule
def extreme(pile: Pile, sign: float) -> int:
    """The place of the most useful card for a sign of 1, and of the least for -1."""
    best = 0
    for place in range(1, pile.size):
        if sign * WORTH[pile.cards[place]] > sign * WORTH[pile.cards[best]]:
            best = place
    return best


@rule
def shuffle_deck(state: State, dice: Dice) -> None:
    shuffle(state.cards.deck.cards, 0, state.cards.deck.size, dice)


@rule
def lay_out(state: State, rules: Rules, dice: Dice) -> None:
    deck = state.cards.deck
    for card in range(CARD_COUNT):
        for _ in range(rules.cards.copies[card]):
            put(deck, card)
    shuffle_deck(state, dice)


@rule
def draw(state: State, who: int, count: int, dice: Dice) -> None:
    """Blind, from the top of the deck."""
    deck, discards, race = state.cards.deck, state.cards.discards, state.races[who]
    for _ in range(0 if under(race, effects.NO_CARD_DRAWS) else count):
        if deck.size == 0:
            while discards.size:
                put(deck, take(discards, discards.size - 1))
            discards.moments = 0
            shuffle_deck(state, dice)
        if deck.size:
            if who != HACAN:
                for place in range(deck.size):
                    could_draw(dice, deck.cards[place], 1)
                drew(dice, deck.cards[deck.size - 1])
                credit_draw(dice, who)
            put(race.hand, take(deck, deck.size - 1))
    keep_to_limit(state, who, dice)


@rule
def cards_due(race: Race) -> int:
    """In the status phase."""
    extra = int(knows(race, technologies.NEURAL_MOTIVATOR)) + int(bound_by(race, agendas.MINISTER_OF_POLICY))
    return 1 + extra + int(can(race, races.YSSARIL))


@rule
def give(state: State, who: int, card: int, dice: Dice) -> None:
    """A card that was taken from a pile in plain sight."""
    put_shown(state.races[who].hand, card)
    keep_to_limit(state, who, dice)


@rule
def limit_of(race: Race) -> int:
    """Nothing ever gives the Yssaril a limit."""
    if race.sheet == races.YSSARIL or can(race, races.YSSARIL):
        return LARGEST_DECK
    return 3 if bound_by(race, agendas.LIMITS_TO_POWER) else 7


@rule
def keep_to_limit(state: State, who: int, dice: Dice) -> None:
    discard_worst(state, who, state.races[who].hand.size - limit_of(state.races[who]))


@rule
def discard_worst(state: State, who: int, count: int) -> None:
    hand = state.races[who].hand
    for _ in range(min(count, hand.size)):
        put(state.cards.discards, take(hand, extreme(hand, -1.0)))


@rule
def discard_at_random(state: State, who: int, count: int, dice: Dice) -> None:
    hand = state.races[who].hand
    for _ in range(min(count, hand.size)):
        put(state.cards.discards, take(hand, roll(dice, hand.size)))


@rule
def redeal(state: State, seat: int, dice: Dice) -> None:
    """Shuffle the deck together with every card in a hand that this seat has not seen."""
    deck, tally = state.cards.deck, state.cards.tally
    count_cards(state, deck, 0)
    for who in range(3):
        if leader(state, who) != seat:
            count_cards(state, state.races[who].hand, state.races[who].hand.shown)
    deck.size = 0
    for card in range(CARD_COUNT):  # in the box's order, so that no trace is left of where they were
        for _ in range(tally[card]):
            put(deck, card)
        tally[card] = 0
    shuffle_deck(state, dice)
    for who in range(3):
        hand = state.races[who].hand
        if leader(state, who) != seat:
            size, hand.size, hand.moments = hand.size, 0, 0
            for place in range(size):
                put(hand, hand.cards[place] if place < hand.shown else take(deck, deck.size - 1))


@rule
def count_cards(state: State, pile: Pile, first: int) -> None:
    for place in range(first, pile.size):
        state.cards.tally[pile.cards[place]] += 1


@rule
def check_pile(state: State, pile: Pile) -> None:
    count_cards(state, pile, 0)
    for place in range(pile.size):
        if WHEN[pile.cards[place]] & ~pile.moments or not 0 <= pile.shown <= pile.size:
            raise ValueError("a pile is wrong about its cards")


@rule
def check(state: State, rules: Rules) -> None:
    """No card is ever lost or doubled. One that is being played already lies among the discards."""
    check_pile(state, state.cards.deck)
    check_pile(state, state.cards.discards)
    for race in state.races:
        check_pile(state, race.hand)
        if race.hand.size > limit_of(race):
            raise ValueError("a hand is over its limit")
    for card in range(CARD_COUNT):
        if state.cards.tally[card] != rules.cards.copies[card]:
            raise ValueError("an action card has been lost or doubled")
        state.cards.tally[card] = 0
