"""The action cards' part of the state and the rules."""

from typing import Annotated

from analyzer.games.hacan.box.action_cards import CARD_COUNT
from analyzer.games.hacan.deck_kinds import LARGEST_DECK
from analyzer.games.hacan.luck import Luck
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
    luck: Luck  # its `unseen` is all 0 between draws, and serves for any count of cards


class CardRules:
    copies: Annotated[Row[int], CARD_COUNT]
