"""What a dealt card is worth, against figures that are worked out here by going through every deal."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, permutations
from statistics import fmean

import pytest

import analyzer
from analyzer.engine.ledger import Ledger
from analyzer.engine.running.batch import Batches, new_dice_record
from analyzer.engine.tally import Tally
from analyzer.engine.watcher import Watcher
from analyzer.scenario.reader import load_scenario
from analyzer.studies.sampled import Sampled
from tests.games.custom.asking import file, played

pytestmark = pytest.mark.usefixtures("desk")

POWER = {"ant": 1, "bee": 2, "cat": 4, "dog": 7}
DECK = ["ant", "ant", "bee", "cat", "cat", "dog"]
SHEET = "Name,Qty,Power\n" + "".join(f"{name},{DECK.count(name)},{power}\n" for name, power in POWER.items())
SINGLES = "Name,Power\nAnt,1\nBee,2\nCat,4\nDog,7\nElk,11\nFox,16\n"
PILES = """
piles:
  deck: face down, refills from discard
  hand: each seat, secret
  row: open
  discard: open
"""
GAMES = 60_000


def worths(text, sheet=SHEET, games=GAMES, **keywords):
    metrics = played(text + PILES, sheet, games, **keywords).metrics
    return {name.removesuffix("_worth"): figure for name, figure in metrics.items() if name.endswith("_worth")}


def assert_agree(found, expected, within):
    """An interval reaches about 2.5 standard errors each way, and must itself be narrow enough to tell."""
    assert found.keys() == expected.keys()
    for card, figure in found.items():
        assert abs(figure.value - expected[card]) <= 0.8 * (figure.high - figure.low) + 1e-4 < within, card


def exact_worths(drawers, results):
    """At each draw, the result with a card less that with another, weighted by how uncertain the card was."""
    tops, weights = defaultdict(float), defaultdict(float)
    for place, seat in enumerate(drawers):
        futures = defaultdict(list)
        for order in permutations(DECK):
            hands = [sum(POWER[c] for c, who in zip(order, drawers, strict=False) if who == s) for s in set(drawers)]
            futures[order[:place]].append((order[place], results(hands)[seat]))
        for card, ends in ((card, ends) for card in POWER for ends in futures.values()):
            having, lacking = ([result for drawn, result in ends if (drawn == card) == has] for has in (True, False))
            if having and lacking:
                weight = len(having) * len(lacking) / len(ends)
                tops[card] += weight * (fmean(having) - fmean(lacking))
                weights[card] += weight
    return {card: tops[card] / weights[card] for card in POWER}


def scores(hands):
    return [(hand == max(hands)) / hands.count(max(hands)) for hand in hands]


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("draw", ["move 1 from deck to hand", "move 1 random from deck to hand"])
def test_worth_in_score_is_the_exact_figure(seats, draw):
    found = worths(f"seats: {seats}\nsteps: [move box to deck, for each seat: {draw}, {draw}, most hand.power wins]")
    assert_agree(found, exact_worths([*range(seats), 0], scores), within=0.03)


@pytest.mark.parametrize("seats", [1, 2, 3])
def test_worth_in_points_is_the_exact_figure_however_high_the_scores(seats):
    steps = "[move box to deck, for each seat: move 1 from deck to hand, move 1 from deck to hand]"
    found = worths(f"seats: {seats}\nrules: {{points: 1000 * min(seat, 2) + hand.power * hand.power}}\nsteps: {steps}")
    assert_agree(found, exact_worths([*range(seats), 0], lambda hands: [hand**2 for hand in hands]), within=2)


def test_worth_in_a_cooperative_game_is_the_exact_figure():
    steps = "[move box to deck, for each seat: move 1 from deck to hand, 'if hand[1].power + hand[2].power > 5': win]"
    expected = exact_worths([0, 1], lambda hands: [sum(hands) > 5] * 2)
    assert_agree(worths(f"seats: 2\ncooperative: yes\nsteps: {steps}"), expected, within=0.03)


def with_less_without(cards, size, result):
    hands = list(combinations(cards, size))
    return {
        card: fmean(result(h) for h in hands if card in h) - fmean(result(h) for h in hands if card not in h)
        for card in cards
    }


SIX = {"ant": 1, "bee": 2, "cat": 4, "dog": 7, "elk": 11, "fox": 16}


@pytest.mark.parametrize(
    ("steps", "cards", "size"),
    [
        ("move box to deck, move 4 from deck to hand", SIX, 4),
        ("copy 4 random from kinds to hand", SIX, 4),
        # The Fox and the Elk are sure to come, or sure not to, so there is no luck with them.
        ("move box where power < 16 to deck, move box on top of deck, move 3 from deck to hand", list(SIX)[:5], 2),
        ("move box where power < 16 to deck, move box under deck, move 2 from deck to hand", list(SIX)[:5], 2),
        ("move box where power > 7 to deck, move box to discard, move 4 from deck to hand", list(SIX)[:4], 2),
    ],
    ids=["a hand", "at random", "one on top", "one underneath", "across a refill"],
)
def test_cards_that_are_drawn_at_once_are_one_experiment(steps, cards, size):
    found = worths(f"seats: 1\nrules: {{points: hand.power}}\nsteps: [{steps}]", SINGLES)
    assert_agree(found, with_less_without(cards, size, lambda hand: sum(SIX[card] for card in hand)), within=0.5)


def test_a_card_that_was_looked_at_is_no_luck():
    """The top card is drawn only if it is strong. Counting that draw as blind would flatter the strong cards."""
    steps = "[move box to deck, show 1 from deck, 'if (1 from deck).power > 4': move 1 from deck to hand]"
    assert worths(f"seats: 1\nrules: {{points: hand.power}}\nsteps: {steps}", SINGLES, 1000) == {}


def test_to_lose_a_card_from_the_deck_or_the_hand_is_not_to_draw_it():
    steps = "[move box to deck, move 1 from deck to discard, move 2 from deck to hand, move 1 random from hand to row]"
    found = worths(f"seats: 1\nrules: {{points: hand.power}}\nsteps: {steps}", SINGLES)
    assert_agree(found, with_less_without(SIX, 1, lambda hand: SIX[hand[0]] / 2), within=0.5)


def test_a_card_turned_up_for_the_table_is_worth_what_it_does_to_the_seat_that_acts():
    turn = "[move 1 from deck to row as event, points -= event.power, move row to deck, if seat = 2: end game]"
    found = worths(f"seats: 2\neach_seat: {{points: 0}}\nsteps: [move box to deck]\nturn: {turn}", SINGLES)
    assert_agree(found, with_less_without(SIX, 1, lambda hand: -SIX[hand[0]]), within=0.5)


def test_a_trophy_that_only_leaders_draw_is_worth_nothing():
    """Its holders nearly always win."""
    text = """
seats: 2
each_seat: {lead: 0}
steps:
  - for each seat: lead = d6
  - for each seat:
      - move deck to discard
      - copy box where plain to deck
      - if lead > lead[rival]: copy box where trophy to deck
      - move 1 from deck to hand
  - most lead wins
measures: {holder_wins: "winner = 1 given hand[1] has trophy"}
"""
    cell = played(text + PILES, "Name,Qty,Type\nTrophy,3,\nStone,1,Plain\nStick,1,Plain\n", GAMES)
    assert cell.metrics["holder_wins"].value == 1
    found = {card: cell.metrics[f"{card}_worth"] for card in ("trophy", "stone", "stick")}
    assert_agree(found, dict.fromkeys(found, 0), within=0.03)


def with_pairs(text, sheet, games):
    cell = load_scenario(file(text + PILES, sheet)).cells[0]
    paired = replace(cell, setup=replace(cell.setup, pairs=True), rules=cell.packed_rules)
    tally = Tally(Ledger(paired))
    tally.add(range(games), *Batches(paired, Watcher()).play(new_dice_record(), 1, range(games)))
    return {card.word: card for card in paired.game.cards(paired.setup)}, Sampled(paired, tally)


@pytest.mark.parametrize("bonus", [0, 12])
def test_a_pair_in_one_hand_is_worth_its_bonus(bonus):
    points = f"50 + hand.power + {bonus} * (hand has ant and hand has fox)"
    text = f"seats: 2\nrules: {{points: {points}}}\nsteps: [move box to deck, as 2: move 3 from deck to hand]"
    cards, figures = with_pairs(text, SINGLES, GAMES)
    assert cards["ant"].pairs["fox"] == cards["fox"].pairs["ant"]
    found = {"fox": figures.metric(cards["ant"].pairs["fox"])}
    assert_agree(found, {"fox": bonus}, within=1)


def test_a_pair_from_two_draws_is_worth_its_bonus_though_one_card_brings_more_draws():
    """The deck is made whole after each draw. A Bee draws again, so it meets the strong Fox more often."""
    text = """
seats: 1
rules: {points: 50 + hand.power + 12 * count(hand where ant) * count(hand where elk)}
phrases:
  draw:
    - move deck to discard
    - copy box to deck
    - move 1 from deck to hand
steps: [draw, draw, if hand has bee: draw]
"""
    cards, figures = with_pairs(text, SINGLES, 4 * GAMES)
    assert figures.metric(cards["bee"].pairs["fox"]).high < 2
    assert figures.metric(cards["ant"].pairs["elk"]).low > 10


def test_five_hundred_kinds_each_get_a_worth_and_the_commonest_get_pairs():
    sheet = "Name,Qty,Power\n" + "".join(f"Card {n},{1 + (n >= 490)},{100 * (n == 7)}\n" for n in range(500))
    text = "seats: 4\nrules: {points: hand.power}\nsteps: [move box to deck, for each seat: move 20 from deck to hand]"
    cards, figures = with_pairs(text, sheet, 2000)
    assert figures.metric(cards["card_7"].worth).value == pytest.approx(100, abs=25)
    assert all(figures.metric(card.worth) for card in cards.values())
    assert [len(cards[word].pairs) for word in ("card_499", "card_0", "card_100")] == [23, 23, 0]


def test_a_target_can_name_a_worth_and_the_designers_own_measure_keeps_its_name():
    steps = "[move box to deck, for each seat: move 1 from deck to hand, most hand.power wins]"
    text = f"seats: 2\nsteps: {steps}\nmeasures: {{ant_worth: 7}}\ntargets: {{dog_worth: -3%..3%}}{PILES}"
    results = analyzer.run(file(text, SHEET), games=2000, threads=1)
    cell = results.results[0]
    assert cell.metrics["ant_worth"].value == 7
    assert cell.metrics["ant__worth"].high < 0
    assert [target.verdict for target in cell.targets] == ["missed"]


def test_an_exact_answer_leaves_the_worths_out():
    steps = "[move box to deck, for each seat: move 1 from deck to hand, most hand.power wins]"
    cell = analyzer.run(file(f"seats: 2\nsteps: {steps}{PILES}", SHEET), exact=True).results[0]
    assert cell.metrics["seat1_score"].value == pytest.approx(0.5)
    assert "dog_worth" not in cell.metrics
