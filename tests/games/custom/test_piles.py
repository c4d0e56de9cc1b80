"""The machine shuffles lazily and merges alike positions. Neither may change any chance."""

import random
from collections import defaultdict
from functools import reduce

import pytest

import analyzer
from tests.games.custom.shuffling import PLACES, odds_of, random_program, scenario, written
from tests.games.dice.asking import assert_agrees, assert_same


def as_digits(cards):
    return int("".join(map(str, cards)) or 0)


@pytest.mark.parametrize("seed", range(40))
def test_random_moves_give_what_a_real_shuffle_would(seed):
    """Half of the programs read no pile's order, so that the solver may forget it."""
    rng = random.Random(seed)
    program, pile, in_order = random_program(rng, 6), rng.choice(PLACES), seed % 2
    expected = defaultdict(float)
    for piles, chance in odds_of(program):
        expected[as_digits(piles[pile]) if in_order else sum(piles[pile])] += chance
    reading = {f"for each card in {pile}": "x = 10 * x + card.n"} if in_order else f"x = {pile}.n"
    file = scenario([*map(written, program), reading], measures={"x": "x"})
    exact = analyzer.run(file, exact=True).results[0]
    assert_same(exact.distributions["x"], expected, file["steps"])
    sampled = analyzer.run(file, games=4000, threads=1).results[0]
    assert_agrees(sampled, exact, "x")
    assert sampled.distributions["x"].keys() <= expected.keys()


def test_alike_cards_and_orders_are_one_position():
    """Ten cards of 52 can come in 10^16 ways."""
    suits = {suit: {"copies": 13} for suit in ("clubs", "diamonds", "hearts", "spades")}
    file = {"game": "custom", "cards": suits, "piles": {"deck": "face down", "hand": "open"}}
    file |= {"steps": ["move box to deck", {"repeat 10 times": "move 1 from deck to hand"}]}
    result = analyzer.run(file | {"measures": {"void": "not hand has hearts"}}, exact=True, memory="100MB").results[0]
    assert result.metrics["void"].value == pytest.approx(635_745_396 / 15_820_024_220)  # C(39, 10) of C(52, 10)


def test_perfect_counts_cards_but_does_not_know_their_order():
    """Calling the colour of each of two reds and two blacks in turn is worth 17/6 to one who counts."""
    call = {"choose": {f"call {colour}": [f"called = {colour}"] for colour in ("red", "black")}}
    turn = [call, "move 1 from deck to seen as card", {"if card is called": "points += 1"}, {"if not deck": "end game"}]
    file = {"game": "custom", "cards": {"red": {"copies": 2}, "black": {"copies": 2}}, "each_seat": {"points": 0}}
    file |= {"piles": {"deck": "face down", "seen": "open"}, "steps": ["move box to deck"], "turn": turn}
    exact = analyzer.run(file, players="perfect", exact=True).results[0]
    assert exact.metrics["seat1_points"].value == pytest.approx(17 / 6)
    assert_agrees(analyzer.run(file, players="perfect", games=3000).results[0], exact, "seat1_points")


def test_a_phrase_that_calls_itself_keeps_each_call_its_own_slots():
    phrases = {"count down from <n>": [{"if n > 0": ["count down from (n - d2)", "x += n"]}]}
    file = {"game": "custom", "phrases": phrases, "steps": ["count down from 3"], "measures": {"x": "x"}}
    assert_same(analyzer.run(file, exact=True).results[0].distributions["x"], {6: 1 / 4, 5: 1 / 4, 4: 1 / 2})


@pytest.mark.parametrize("seed", range(8))
def test_in_a_large_pile_the_card_that_is_chosen_is_the_topmost_of_its_kind(seed):
    rng, kinds = random.Random(seed), {"ant": 1, "bee": 2, "cat": 3}
    row, steps = [n for n in kinds.values() for _ in range(12)], ["move box to row"]

    def take(kind):
        return row.pop(len(row) - 1 - row[::-1].index(kinds[kind]))

    for kind in rng.choices(list(kinds), k=8):
        if rng.random() < 0.5:
            card, way = take(kind), rng.choice(["under", "on top of"])
            steps += [f"move 1 from row where {kind} to heap", f"move heap {way} row"]
            row.insert(0 if way == "under" else len(row), card)
        else:
            steps.append({"choose": {f"take card from row where {kind}": "move card to box"}})
            take(kind)
    steps.append({"for each card in row": "x = (7 * x + card.n) % 1000003"})
    cards = {kind: {"n": n, "copies": 12} for kind, n in kinds.items()}
    file = scenario(steps, cards=cards, measures={"x": "x"}, players="random")
    found = analyzer.run(file, games=2).results[0].metrics["x"].value
    assert found == reduce(lambda x, n: (7 * x + n) % 1000003, row, 0)
