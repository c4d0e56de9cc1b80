"""The basic money and points of a deck-builder, which a seat cannot do without and is not meant to."""

from collections.abc import Sequence

from analyzer.kit import Card
from analyzer.studies.cards.asking import COSTS


def necessary(cards: Sequence[Card]) -> dict[str, str]:
    """For each card that the rules leave no way round, by its word, the reason."""
    return staples(cards) | {card.word: card.necessary for card in cards if card.necessary}


def staples(cards: Sequence[Card]) -> dict[str, str]:
    """Those that are just more of a starting card, where no other sort of card has that number above 0.

    One that gives more than another for no greater cost is left to be judged.
    """
    columns = [column for column in cards[0].columns if column not in (*COSTS, "copies") and tells_sort(column, cards)]

    def sort_of(card: Card) -> list[str | bool]:
        return [cell if isinstance(cell := card.columns.get(column, ""), str) else cell > 0 for column in columns]

    found, cost = {}, next((column for column in COSTS if column in cards[0].columns), "")
    for first in handed_out(cards) if cost else ():
        given = [column for column, cell in zip(columns, sort_of(first), strict=True) if cell is True]
        alike = [card for card in cards if sort_of(card) == sort_of(first)]
        if len(given) != 1 or sum(amount(card, given[0]) > 0 for card in cards) > len(alike):
            continue
        reason = f"only {first.name} and its larger versions have “{given[0].replace('_', ' ')}”"
        for card in (card for card in alike if amount(card, given[0]) >= amount(first, given[0])):
            lesser = [other for other in alike if amount(other, given[0]) < amount(card, given[0])]
            if all(amount(card, cost) > amount(other, cost) for other in lesser):
                found[card.word] = reason
    return found


def handed_out(cards: Sequence[Card]) -> list[Card]:
    """Those of a market that the rules also give to seats. In a draft, where all are dealt first, there are none."""
    chosen = [card for card in cards if card.chosen]
    return [] if all(card.dealt for card in chosen) else [card for card in chosen if card.dealt]


def tells_sort(column: str, cards: Sequence[Card]) -> bool:
    """Not if every card has an entry of its own there, such as a picture or a serial number."""
    return len({card.columns.get(column) for card in cards}) < len(cards)


def amount(card: Card, column: str) -> float:
    return 0 if isinstance(cell := card.columns.get(column, 0), str) else cell
