"""The two decks' part of the state and the rules."""

from typing import Annotated

from analyzer.games.hacan.box.action_cards import CARD_COUNT
from analyzer.games.hacan.box.agendas import AGENDA_COUNT
from analyzer.games.hacan.deck_kinds import LARGEST_DECK
from analyzer.kit import Row


class Pile:
    size: int
    cards: Annotated[Row[int], LARGEST_DECK]
    shown: int  # so many of a hand's first cards have been seen by the rival
    moments: int  # a bit for each at which one of them is played, and perhaps for those of cards that have left


class Cards:
    deck: Pile
    discards: Pile
    playing: int  # the last card laid down, not counting a Sabotage
    cancelled: bool  # by Sabotage
    aimed: Annotated[Row[int], 3 * CARD_COUNT]  # the targets on which each race has used each card
    aimed_in: int  # that round
    tally: Annotated[Row[int], CARD_COUNT]  # room to count cards in; all 0 between counts


class CardRules:
    copies: Annotated[Row[int], CARD_COUNT]


class Council:
    size: int  # of the deck, whose top card is the last
    deck: Annotated[Row[int], LARGEST_DECK]
    seen: Annotated[Row[int], LARGEST_DECK]  # a bit for each seat that knows the card at that place
    discards: Annotated[Row[int], AGENDA_COUNT]  # how many of each
    in_force: int
    elected: Annotated[Row[int], AGENDA_COUNT]  # what a card in force names. For the truce, 1 once it has begun
    # The sitting.
    convener: int  # the seat that played Political
    due: int  # agendas still to be drawn
    tabled: bool
    agenda: int
    revoting: bool  # the agenda is a law, in force until the vote is over
    # The vote. A ballot is FOR or AGAINST, or what it elects; the second of two planets counts 64 times.
    waiting: int  # the players yet to vote
    ballots: Annotated[Row[int], 2]
    voted: Annotated[Row[int], 3]  # the votes cast so far. The Hacan's are counted in their player's too
    backed: int  # that player
    # Action cards set the rest.
    dissolved: bool
    determining: int  # 1 + the race that chooses the agenda
    vetoed: bool
    extra_votes: Annotated[Row[int], 3]
    discredited: int  # a bit for each race
    usurper: int  # 1 + the race to which Mecatol Rex gives 12 votes


class CouncilRules:
    copies: Annotated[Row[int], AGENDA_COUNT]
