"""Card games small enough to be worked out by hand."""

from fractions import Fraction
from itertools import product

# Each seat draws one card from a deck of its own, and adds its power, less its cost, to a roll.
DRAWN = """
game: custom
seats: 2
piles: {deck: "each seat, face down", hand: "each seat, secret"}
each_seat: {total: 0}
steps:
  - for each seat: copy box to deck
  - for each seat: move 1 from deck to hand
  - for each seat: total = hand.power - hand.cost + d20
  - most total wins
"""
# The same, but each seat buys its card.
BOUGHT = """
game: custom
seats: 2
piles: {market: open, hand: "each seat, open"}
each_seat: {total: 0}
steps:
  - for each seat: copy box to market
turn:
  - choose:
      buy card from market: move card to hand
  - total = hand.power - hand.cost + d20
  - if seat = seats: most total wins
strategies:
  best: [buy highest card.power - card.cost]
players: best
"""


def sheet(**cards):
    """Each is its power and its cost."""
    return "Name,Power,Cost\n" + "".join(f"{name},{power},{cost}\n" for name, (power, cost) in cards.items())


def game(desk, rules, more="", **cards):
    desk.write(sheet(**cards), "cards.csv")
    return desk.write(f"{rules}cards: cards.csv\n{more}")


def score(lead):
    """Of a seat that is so far ahead before the rolls."""
    return sum(Fraction((a + lead > b) + (a + lead >= b), 800) for a, b in product(range(20), repeat=2))


def drawn_worths(**cards):
    net = {name: power - cost for name, (power, cost) in cards.items()}
    scores = {name: sum(score(own - other) for other in net.values()) / len(net) for name, own in net.items()}
    return {name: float(own - (sum(scores.values()) - own) / (len(net) - 1)) for name, own in scores.items()}


def by_name(results):
    return {card.name: card for card in results.cards}


def holds(figure, truth):
    """To within about four standard errors: a card's interval reaches from two to three."""
    return abs(figure.value - truth) <= 1.5 * (figure.high - figure.value)
