"""A game played a step at a time."""

import random
import re

import pytest

import analyzer
from analyzer import ScenarioError
from analyzer.games.hacan import labels
from analyzer.games.hacan.bot.shortlist import SCORERS
from analyzer.games.hacan.tasks import TASKS
from analyzer.report.replays import passages


def sentences(said):
    return [sentence for each in said for _, within in passages(each) for sentence in within]


@pytest.mark.parametrize(
    ("scenario", "keywords"),
    [
        ("homejinks", {"players": "greedy"}),
        ("homejinks", {"players": {"play": "search", "budget": 20}, "max_turns": 12}),
        ("pig-dice", {"players": "greedy"}),
        ("deck-builder", {"players": "smithy"}),
        ("kuhn-poker", {"players": "learned"}),
        ("prize-bids", {"players": "random", "rotate": False}),
        pytest.param("hacan", {"max_rounds": 3}, marks=pytest.mark.xdist_group("hacan")),
    ],
)
def test_taking_the_bots_advice_plays_the_game_that_a_replay_tells(scenario, keywords):
    seat = analyzer.play(scenario, seat=2, game=3, **keywords)
    while seat.options:
        assert all(seat.options) and len(set(seat.options)) == len(seat.options)
        seat.choose(seat.advice())
    replay = analyzer.replay(scenario, 3, seat=2, **keywords).replays[0]
    assert seat.chosen and sentences(said for _, said in seat.story) == sentences(frame.said for frame in replay.frames)


def test_undo_goes_back_to_the_very_position_and_a_bad_option_changes_nothing():
    seat, seen = analyzer.play("deck-builder"), []
    for option in (0, 1, 0, 1):
        seen.append((seat.options, seat.story, seat.table))
        seat.choose(option)
    with pytest.raises(ScenarioError, match="no option 99"):
        seat.choose(99)
    while seen:
        seat.undo()
        assert (seat.options, seat.story, seat.table) == seen.pop()
    with pytest.raises(ScenarioError, match="nothing to undo"):
        seat.undo()


def test_a_seat_sees_its_own_hand_and_only_the_size_of_its_rivals():
    own, other = (area.lines[1].text for area in analyzer.play("deck-builder").table[1:])
    assert re.match(r"hand \(secret\): (Estate|empty)", own) and other == "hand (secret): 5 cards"


def test_a_game_without_choices_or_without_that_seat_is_refused():
    with pytest.raises(ScenarioError, match="nobody makes a choice"):
        analyzer.play("risk-attack")
    with pytest.raises(ScenarioError, match="from 1 to 2"):
        analyzer.play("homejinks", seat=3)


def test_each_task_that_the_board_can_offer_has_words():
    names = {task.__name__ for task in TASKS}
    assert {TASKS[kind].__name__ for kind in SCORERS} <= labels.PHRASES.keys() <= names


@pytest.mark.xdist_group("hacan")
def test_the_boards_options_are_plans_in_words_to_the_end_of_a_game():
    seat, whim, said = analyzer.play("hacan", game=2), random.Random(1), set()
    assert seat.html().count("<polygon") >= 29
    while seat.options:
        said.update(seat.options)
        seat.choose(seat.advice() if whim.random() < 0.9 else whim.randrange(len(seat.options)))
    assert any(re.match(r"expand: activate .*, with \d .* from ", label) for label in said)
    assert "take Empire" in said and " win: " in " ".join(seat.story[-1][1])
