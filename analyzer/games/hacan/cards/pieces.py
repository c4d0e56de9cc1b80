"""The action cards' part of the state and the rules."""

from typing import Annotated

from analyzer.games.hacan.box.action_cards import CARD_COUNT
from analyzer.kit import Row

MOST_CARDS = 160


class Pile:
    size: int
    cards: Annotated[Row[int], MOST_CARDS]
    shown: int  # so many of a hand's first cards have been seen by the rival


class Cards:
    deck: Pile
    discards: Pile


class CardRules:
    copies: Annotated[Row[int], CARD_COUNT]
