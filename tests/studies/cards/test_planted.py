"""Faults that are planted in whole games are found by bots that teach themselves, and no others are invented."""

import pytest

import analyzer
from tests.studies.cards.tables import BOUGHT, by_name, game
from tests.studies.cards.test_worths import RACE

slow = pytest.mark.slow
# Each seat plays two of its three cards.
PLAYED = """
game: custom
seats: 2
piles: {deck: "each seat, face down", hand: "each seat, secret", table: "each seat, open"}
each_seat: {total: 0}
steps:
  - for each seat: copy box to deck
  - for each seat: move 3 from deck to hand
turn:
  - choose:
      play card from hand:
        - move card to table
        - total += card.power - card.cost + d6
      pass: nothing
  - if round = 2 and seat = seats: most total wins
"""


def learned(practice):
    return {"play": "learned", "practice": practice}


def test_a_ban_is_practised_only_where_it_costs_something(desk):
    file = game(desk, BOUGHT, Sword=(9, 1), Axe=(5, 1), Stick=(0, 8))
    cards = by_name(analyzer.cards(file, players=learned(4000), only="sword or stick", games=8000))
    assert (cards["Sword"].verdict, cards["Sword"].at_most, cards["Sword"].fix.value > 1) == ("too strong", False, True)
    assert (cards["Stick"].verdict, cards["Stick"].at_most) == ("too weak", True)


@slow
def test_a_cheap_ogre_comes_first_and_is_made_dearer():
    ogre = analyzer.cards("duel", cards={"ogre": {"cost": 1}}).cards[0]
    assert (ogre.name, ogre.verdict, ogre.fix.value > 1) == ("Ogre", "too strong", True)


@slow
def test_a_dear_knight_is_too_weak_and_is_made_cheaper():
    knight = by_name(analyzer.cards("duel", cards={"knight": {"cost": 8}}))["Knight"]
    assert (knight.verdict, knight.fix.value < 8) == ("too weak", True)


@slow
@pytest.mark.parametrize(
    ("cards", "first"), [(None, "Witch"), ({"witch": {"copies": 0}, "laboratory": {"cost": 2}}, "Laboratory")]
)
def test_the_deck_builders_best_action_comes_first(cards, first):
    results = analyzer.cards("deck-builder", only="action", players="learned", cards=cards)
    card = results.cards[0]
    assert (card.name, card.verdict, results.card_study.dominant) == (first, "too strong", first)
    assert card.fix.value > card.cost


@slow
@pytest.mark.parametrize("rules", [PLAYED, BOUGHT], ids=["dealt", "chosen"])
def test_twenty_cards_that_differ_only_in_name_are_seldom_flagged(desk, rules):
    """The margin is so narrow that only the intervals stand between luck and a verdict."""
    file = game(desk, rules, **{f"Card {number}": (2, 1) for number in range(20)})
    studies = (
        analyzer.cards(file, players=learned(2000), games=10_000, seed=seed, margin="0.01%") for seed in range(20)
    )
    assert sum(any(card.verdict in ("too strong", "too weak") for card in each.cards) for each in studies) <= 2


@slow
def test_bots_that_learn_do_not_call_a_leaders_trophy_strong(desk):
    (trophy,) = analyzer.cards(desk.write(RACE), players=learned(20_000)).cards
    assert trophy.verdict in ("fine", "unused") and trophy.worth.high < 0.03
