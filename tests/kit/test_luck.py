"""The luck of blind draws, as a game in Python counts it."""

from itertools import combinations

import pytest

import analyzer
from analyzer.kit import UNMEASURED, could_draw, credit_draw, drew, luck, new_dice
from analyzer.kit.dice import Dice, deal_dice
from analyzer.kit.records import plain

HIGH_CARD = """
from typing import Annotated
from analyzer.kit import *

NAMES = {"low": "Low", "middle": "Middle", "high": "High"}

class Rules:
    seats: int

class State:
    turn: int
    held: Annotated[Row[int], 2]

@rule
def step(state, rules, option, dice):
    for seat in range(2):
        for card in range(3):
            could_draw(dice, card, 1)
        state.held[seat] = roll(dice, 3)
        drew(dice, state.held[seat])
        credit_draw(dice, seat)
    end_turn(state, dice)

@rule
def outcome(state, rules):
    return (1 if state.held[0] >= state.held[1] else 2) if state.held[0] + state.held[1] + state.turn else PLAYING

@rule
def finish(state, rules, dice):
    for seat in range(2):
        give_result(dice, seat, outcome(state, rules) >> seat & 1)
    note_luck(dice, 2)

GAME = Game(
    name="high", title="High card", state=State, rules=Rules, step=step, outcome=outcome, finish=finish,
    measures=lambda setup: worth_measures(setup, NAMES),
    cards=lambda setup: [Card(name, word, dealt=True, worth=f"{word}_worth") for word, name in NAMES.items()],
)
"""


def measuring(cards, pairs=0):
    dice = plain(Dice)
    dice.notepad.columns[luck.GAIN].labels, dice.notepad.columns[luck.PAIR_GAIN].labels = cards, pairs
    deal_dice(dice, 1, 0)
    return dice


def draw(dice, pool, came, seat=0):
    for card in pool:
        could_draw(dice, card, 1)
    for card in came:
        drew(dice, card)
    credit_draw(dice, seat)


def test_a_game_in_python_gets_each_cards_worth(desk):
    """Seat 1 scores 1/3, 2/3 or 1 with the three cards, and seat 2 a third less."""
    found = analyzer.run(desk.write(HIGH_CARD, "high.py"), games=40_000, threads=1).results[0].metrics
    for card, worth in {"low": -0.5, "middle": 0, "high": 0.5}.items():
        figure = found[f"{card}_worth"]
        assert figure.low < worth < figure.high < figure.low + 0.025


@pytest.mark.parametrize("size", [1, 2, 3, 5])
def test_over_every_hand_luck_averages_nothing_and_a_pairs_is_unrelated_to_either_cards(size):
    pool, games = [0, 0, 1, 1, 1, UNMEASURED], []
    for hand in combinations(pool, size):
        draw(dice := measuring(2, pairs=1), pool, hand, seat=2)
        a, b = dice.luck.gained[2][:2]
        games.append((a, b, a * b + dice.luck.together[2][0], dice.luck.weight[0]))
    sums = [sum(each) for each in zip(*((a, ab, ab * a, ab * b, a * a - w) for a, b, ab, w in games), strict=True)]
    assert sums == pytest.approx([0] * 5, abs=1e-9)
    assert any(abs(ab) > 0.01 for _, _, ab, _ in games) == (1 < size < 5)


def test_a_game_that_was_broken_off_leaves_no_luck_to_the_next():
    draw(dice := measuring(2, pairs=1), [0, 0, 1, UNMEASURED], [0, 1], seat=1)
    could_draw(dice, 1, 4)
    deal_dice(dice, 1, 1)
    for each in (dice, fresh := measuring(2, pairs=1)):
        draw(each, [0, 1], [1], seat=1)
    assert dice.luck == fresh.luck


def test_nothing_is_counted_where_no_worth_is_measured():
    draw(dice := new_dice(), [0, 1], [1])
    assert not dice.luck.weight.any()


@pytest.mark.parametrize(
    ("pool", "came", "fault"), [([2], [], "does not declare"), ([0, 1], [1, 1], "had not counted")]
)
def test_a_slip_in_counting_stops_the_game(pool, came, fault):
    with pytest.raises(ValueError, match=fault):
        draw(measuring(2), pool, came)
