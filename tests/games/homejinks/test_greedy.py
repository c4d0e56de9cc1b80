"""The rule of thumb: its strength, and what it does in positions where a person would not hesitate."""

import math
import random

import pytest

import analyzer
from analyzer.games.homejinks import GAME
from analyzer.games.homejinks.pieces import VERBS
from tests.games.homejinks.board import Board, cell_of

at = Board.at


def best(board):
    options = board.options()
    scores = [GAME.score(board.state, board.rules, option) for option in range(len(options))]
    return {option for option, score in zip(options, scores, strict=True) if score == max(scores)}


def metrics(players, games=10_000, **rules):
    return analyzer.run("homejinks", players=players, games=games, rules=rules).results[0].metrics


def test_greedy_scores_nine_in_ten_against_random_from_either_seat():
    assert metrics(["greedy", "random"])["seat1_score"].low >= 0.90
    assert metrics(["random", "greedy"])["seat2_score"].low >= 0.90


@pytest.mark.parametrize(
    ("position", "face", "rules", "choice"),
    [
        pytest.param("a2 b1", "wild", {}, ("attack", 0, 1, 1), id="takes the last ship"),
        pytest.param("a3 b1 b2", "red", {}, ("attack", 0, 2, 1), id="takes the larger ship"),
        pytest.param("a1 a3 | b1 b1", "yellow", {}, ("move", 0, 1, 1), id="sets off a winning catastrophe"),
        pytest.param("a1 a1 | b1 b3", "yellow", {}, ("discover", 0, 1), id="splits a pair"),
        pytest.param("a1 b3", "yellow", {}, ("discover", 0, 1), id="flees"),
        pytest.param("a3 | b1", "yellow", {}, ("move", 0, 3, 1), id="hunts"),
        pytest.param("a1 | b2 b3", "green", {}, ("pass",), id="does not build a fleet that one ship destroys"),
        pytest.param("a1 | b2 b3", "green", {"catastrophes": "never"}, ("construct", 0), id="unless none can"),
        pytest.param("a2 b1 | a3", "black", {}, ("sacrifice", 1, 3), id="buys three rolls at the last ship"),
        pytest.param("a2 b1 | a3 | a1", "black", {"sacrifice_roll": "once"}, ("sacrifice", 2, 1), id="or one, cheaply"),
        pytest.param("a2 b1 | a3", "black", {"sacrifice_roll": "turn"}, ("pass",), id="but not a useless face"),
        pytest.param("a2 b1 | a3", "black", {"die": {"red": 0, "wild": 0}}, ("pass",), id="nor a useless die"),
        pytest.param("a3 b3 b2 | a3", "red", {}, ("attack", 0, 3, 1), id="prefers a sure attack to a gamble"),
        pytest.param("a1 a2 | b3", "black", {}, ("pass",), id="sacrifices nothing for nothing"),
    ],
)
def test_greedy(position, face, rules, choice):
    assert best(at(position, face, **rules)) == {choice}


@pytest.mark.parametrize(
    ("position", "triggers"),
    [("a1 a2 b1 b1", True), ("a1 a3 b1 b1 | b2", True), ("a1 a1 a1 a2 | b2", False), ("a1 a1 b1 | b2", False)],
)
def test_greedy_triggers_only_the_catastrophes_that_pay(position, triggers):
    assert best(at(position, "black").do("pass")) == {("catastrophe", 0, 1) if triggers else ("pass",)}


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("attack", ["size", "size_and_pips", "pips > rival_pips"])
def test_scoring_leaves_the_state_unchanged(seats, attack):
    cell, pick = cell_of(seats, attack=attack, home="shared"), random.Random(1)
    for game in range(25):
        board = Board(cell, game=game)
        while board.outcome() < 0 and board.state.turn < 30:
            options = board.options()
            before = board.state.tobytes()
            for option in range(len(options)):
                GAME.score(board.state, board.rules, option)
                assert board.state.tobytes() == before
            board.do(*pick.choice(options))


@pytest.mark.parametrize("play", ["greedy", "random"])
@pytest.mark.parametrize("verb", VERBS[1:])
def test_never_rules_a_verb_out(play, verb):
    assert metrics(play, 500)[f"{verb}_uses"].value > 0
    restricted = metrics({"play": play, "never": [verb]}, 500)
    assert restricted[f"{verb}_uses"].value == 0 < restricted[f"{verb}_offers"].value


def test_never_yields_when_nothing_else_is_allowed():
    assert metrics({"never": ["catastrophe"]}, 500, catastrophes="forced")["catastrophe_taken"].value == 1


def test_mistakes_weaken_greedy_until_it_is_random():
    none, some, always = (metrics([{"mistakes": m}, "random"])["seat1_score"] for m in ("0%", "30%", "100%"))
    assert none.low > some.high > some.low > always.high
    random_score = metrics("random")["seat1_score"].value
    assert always.value == pytest.approx(random_score, abs=4 * math.sqrt(2 * 0.25 / 10_000))


def test_options_that_score_alike_are_taken_equally_often():
    """Seat 1 hunts one of two like rivals, who sit still. The first that it picks goes out first."""
    start, die = [["large"], ["small"], ["small"]], {"green": 0, "blue": 0, "black": 0, "wild": 0}
    idle = {"never": ["move", "discover"]}
    rules = {"start": start, "die": die}
    found = analyzer.run("homejinks", players=["greedy", idle, idle], seats=3, rules=rules, games=10_000).results[0]
    assert found.metrics["seat2_out_first"].value == pytest.approx(0.5, abs=4 * math.sqrt(0.25 / 10_000))
