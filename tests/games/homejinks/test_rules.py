"""Each rule on a hand-built position. Seat `a` is to move, and a ship is its owner and its pips."""

from fractions import Fraction

import pytest

from analyzer.games.homejinks import GAME, pieces, turn
from analyzer.kit import NOBODY, PLAYING
from tests.games.homejinks.board import Board, cell_of

at = Board.at


def test_set_up():
    assert Board(cell_of(3)).position() == "a1 | b1 | c1"
    assert Board(cell_of(home="shared")).position() == "a1 b1"
    board = Board(cell_of(start=[["small"], ["small", "medium"]], trios=4))
    assert (board.position(), list(board.state.stash)) == ("a1 | b1 b2", [2, 3, 4])


@pytest.mark.parametrize(
    ("face", "verbs"),
    [
        ("green", {"construct"}),
        ("blue", {"trade"}),
        ("yellow", {"move", "discover"}),
        ("red", {"attack"}),
        ("black", set()),
        ("wild", {"construct", "trade", "move", "discover", "attack"}),
    ],
)
def test_each_face_offers_its_action_beside_passing_and_sacrificing(face, verbs):
    assert at("a2 b1 | a1", face).verbs() == verbs | {"pass", "sacrifice"}


@pytest.mark.parametrize(("rival", "built"), [("b1", "a1"), ("b1 b1", "a2"), ("b1 b1 b2 | b2 b2", "a3")])
def test_construct_takes_the_smallest_ship_in_the_stash(rival, built):
    assert at(f"a1 | {rival}", "green").do("construct", 0).position() == f"a1 {built} | {rival}"


def test_construct_needs_a_system_of_ones_own_and_a_ship_in_the_stash():
    assert at("a1 a2 | b1 | a3 b3", "green").offers("construct") == [(0,), (2,)]
    assert at("a1 a2 a3 | b1 b2 b3", "green", trios=2).offers("construct") == []


def test_trade_goes_exactly_one_size_up_if_the_stash_has_it():
    assert at("a1 a2 a3 | b2 b2", "blue").offers("trade") == [(0, 2)]
    assert at("a1 | b1", "blue").do("trade", 0, 1).position() == "a2 | b1"


def test_moves_count_each_size_once_and_systems_that_look_alike_twice():
    board = at("a2 a2 | b1 | b1", "yellow")
    assert (board.offers("move"), board.offers("discover")) == ([(0, 2, 1), (0, 2, 2)], [(0, 2)])
    assert board.do("move", 0, 2, 1).position() == "a2 | a2 b1 | b1"


def test_a_lone_ship_may_discover_and_its_old_system_is_gone():
    board = at("a1 | b1", "yellow").do("discover", 0, 1)
    assert len(board.showing("yellow").offers("move")) == 1


def test_connected_systems_share_no_size_counting_the_ship_that_leaves():
    board = at("a1 | b1 b3 | b2", "yellow", movement="connected")
    assert (board.offers("move"), board.offers("discover")) == ([(0, 1, 2)], [(0, 1)])


def test_a_system_with_every_size_is_connected_to_nothing():
    assert at("a1 | a2 | a3 | b1 b2 b3", "yellow", movement="connected").offers("move") == [
        (origin, origin + 1, to) for origin in range(3) for to in range(3) if to != origin
    ]


def test_attack_takes_a_ship_no_larger_than_the_largest_there():
    board = at("a2 b1 b2 b3 c1 | a3 | b1", "red", seats=3)
    assert board.offers("attack") == [(0, 1, 1), (0, 1, 2), (0, 2, 1)]
    assert board.do("attack", 0, 2, 1).position() == "a2 a2 b1 b3 c1 | a3 | b1"


def test_size_and_pips_needs_more_pips_than_the_target():
    assert at("a2 b1 b2", "red", attack="size_and_pips").offers("attack") == [(0, 1, 1)]
    assert at("a2 a1 b2 b3", "red", attack="size_and_pips").offers("attack") == [(0, 2, 1)]


def test_rival_pips_are_those_of_the_targets_owner_in_that_system():
    board = at("a3 b1 b2 c2 | c3", "red", seats=3, attack="pips > rival_pips")
    assert board.offers("attack") == [(0, 2, 2)]


def test_the_last_ship_cannot_be_sacrificed():
    assert at("a3 | b1", "black").options() == [("pass",)]


@pytest.mark.parametrize(("rolling", "rolls"), [("per_pip", 3), ("once", 1), ("turn", 0)])
def test_a_sacrifice_buys_an_action_a_pip(rolling, rolls):
    board = at("a1 a3 | b1", "black", sacrifice_roll=rolling)
    before = int(board.dice.position)
    board.do("sacrifice", 0, 3).do("pass").do("pass")
    assert (board.position(), board.state.mover, board.dice.position - before) == ("a1 | b1", 0, rolls)
    assert "sacrifice" not in board.verbs()
    assert board.do("pass").state.mover == 1


def test_when_a_sacrifice_is_offered():
    assert "sacrifice" not in at("a1 a2 | b1", "black", sacrifice="never").verbs()
    board = at("a1 a2 | b1", "blue", sacrifice="as_well", must_act=True)
    assert board.verbs() == {"trade"}
    assert board.do("trade", 0, 2).verbs() == {"pass", "sacrifice"}


@pytest.mark.parametrize("allowed", [1, 2, 3])
def test_sacrifices_per_turn(allowed):
    board = at("a1 | a1 | a1 | a1 | a2 | b1", "black", trios=5, sacrifices_per_turn=allowed)
    for system in range(allowed):
        assert board.state.mover == 0
        board.do("sacrifice", system, 1).do("pass")
    assert board.state.mover == 1


def test_must_act_allows_passing_only_when_the_roll_allows_nothing():
    assert at("a1 a2 | b1", "green", must_act=True).verbs() == {"construct", "sacrifice"}
    assert at("a1 a2 | b1", "red", must_act=True).verbs() == {"pass", "sacrifice"}


def test_the_last_capture_wins_in_the_middle_of_a_sacrifice():
    board = at("a1 a3 b1", "black").do("sacrifice", 0, 3).showing("red").do("attack", 0, 1, 1)
    assert (board.outcome(), board.state.turn) == (0b01, 1)


def test_catastrophes_come_last_one_at_a_time_whoever_owns_the_ships():
    board = at("a3 | b1 b1 b1 b3 | b2 b2 b2", "black")
    assert board.options() == [("pass",)]
    assert board.do("pass").options() == [("pass",), ("catastrophe", 1, 1), ("catastrophe", 2, 2)]
    assert board.do("catastrophe", 1, 1).options() == [("pass",), ("catastrophe", 2, 2)]
    board.do("pass")
    assert (board.position(), board.state.mover, list(board.state.stash)) == ("a3 | b2 b2 b2 | b3", 1, [3, 0, 1])


def test_catastrophes_can_be_forced_forbidden_or_need_another_number():
    crowd = "a3 | b1 b1 b1 b2"
    assert at(crowd, "black", catastrophes="forced").do("pass").options() == [("catastrophe", 1, 1)]
    assert at(crowd, "black", catastrophes="never").do("pass").state.mover == 1
    assert at(crowd, "black", overpopulation=4).do("pass").state.mover == 1
    assert at("a3 | b1 b1", "black", overpopulation=2).do("pass").offers("catastrophe") == [(1, 1)]


@pytest.mark.parametrize(("position", "outcome"), [("a1 a1 b1", NOBODY), ("a1 a1 b1 b2", 0b10), ("a1 a2 b1 b1", 0b01)])
def test_a_catastrophe_can_end_the_game(position, outcome):
    assert at(position, "black").do("pass").do("catastrophe", 0, 1).outcome() == outcome


def test_a_mover_who_goes_out_triggers_no_more_and_is_skipped():
    board = at("a1 a1 a1 | b2 b2 b2 | c3", "black", seats=3).do("pass").do("catastrophe", 0, 1)
    assert (board.outcome(), board.state.mover) == (PLAYING, 1)
    assert board.do("pass").do("pass").do("pass").do("pass").state.mover == 1


@pytest.mark.parametrize(
    ("position", "at_limit", "outcome"),
    [
        ("a3 | b1 | c1", "unfinished", PLAYING),
        ("a1 | b1 | c3", "most_pips", 0b100),
        ("a1 a2 | b3 | c1", "most_pips", PLAYING),
    ],
)
def test_at_the_turn_limit(position, at_limit, outcome):
    board = at(position, "black", seats=3, at_limit=at_limit)
    assert GAME.at_limit(board.state, board.rules) == outcome


@pytest.mark.parametrize(
    ("rules", "odds"),
    [
        ({}, [1, 1, 1, 1, 1, 1]),
        ({"die": {"red": 2, "black": 0}}, [1, 1, 1, 2, 0, 1]),
        ({"reroll": ["black"]}, [7, 7, 7, 7, 1, 7]),
        ({"die": {"red": 3}, "reroll": ["red", "black"]}, [12, 12, 12, 12, 4, 12]),
    ],
)
def test_the_die_shows_each_face_as_often_as_its_weight_and_rerolls_say(rules, odds):
    board, rolls = Board(cell_of(**rules)), 12_000
    seen = [0] * len(pieces.FACES)
    for _ in range(rolls):
        turn.roll_die(board.state, board.rules, board.dice)
        seen[board.state.face] += 1
    for count, weight in zip(seen, odds, strict=True):
        chance = Fraction(weight, sum(odds))
        assert abs(count - rolls * chance) <= 4 * (rolls * chance * (1 - chance)) ** 0.5
