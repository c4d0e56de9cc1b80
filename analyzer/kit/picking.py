"""Picks out those of a game's cards for which a formula holds."""

import re
from fractions import Fraction

from analyzer.kit.cards import Card
from analyzer.kit.formula import Value, parse_formula
from analyzer.kit.game import Game, Setup


def cards_where(game: Game, setup: Setup, formula: str) -> list[Card]:
    """Unless the game has a language of its own, a card's numbers and words stand bare, as in `law and copies > 1`."""
    cards = game.cards(setup)
    if game.cards_where:
        kept = set(game.cards_where(setup, formula))
        return [card for card in cards if card.word in kept]
    facts = [facts_of(card) for card in cards]
    blank = {name: 0 for each in facts for name in each}
    test = parse_formula(formula, list(blank), "only")
    return [card for card, each in zip(cards, facts, strict=True) if test.value(blank | each)]


def facts_of(card: Card) -> dict[str, Value]:
    texts = [card.word, card.group, *(cell for cell in card.columns.values() if isinstance(cell, str))]
    words = ("_".join(re.findall(r"[a-z0-9]+", entry)) for text in texts for entry in re.split("[,/;]", text.lower()))
    numbers = {column: Fraction(str(cell)) for column, cell in card.columns.items() if not isinstance(cell, str)}
    return {**{word: 1 for word in words if word[:1].isalpha()}, **numbers}
