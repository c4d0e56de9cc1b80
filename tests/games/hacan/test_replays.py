"""A replay of the board can be followed, action by action."""

import re
from functools import cache

import pytest

import analyzer
from analyzer.games.hacan.phases import strategy_cards
from analyzer.games.hacan.rules import empire
from analyzer.report.map_steps import key_of, map_steps, steps_of
from tests.games.hacan.table import Bare

pytestmark = pytest.mark.xdist_group("hacan")


@cache
def replay(game=1, **keywords):
    return analyzer.replay("hacan", game, races=["sol", "xxcha"], **keywords).replays[0]


@pytest.mark.parametrize("seat", [None, 2])
def test_the_steps_tell_each_sentence_once_and_add_up_to_each_rounds_table(seat):
    table = {}
    for frame in replay(seat=seat).frames:
        assert bool(frame.steps) == frame.heading.startswith("Round")
        assert sum(step.sentences for step in frame.steps) in (0, len(frame.said))
        changed = [area for step in frame.steps for area in step.changed] if frame.steps else frame.table or []
        table |= {key_of(area): area for area in changed}
        assert list(table.values()) == frame.table or not frame.table
    assert ("What you know" in table) == bool(seat)


def test_a_step_is_one_action_with_an_arrow_for_each_fleet_that_moves():
    steps = [(step, " ".join(said)) for _, step, said in steps_of(replay())]
    actions = {"Sol act", "Xxcha act", "Hacan act for Sol", "Hacan act for Xxcha"}
    assert {step.heading for step, _ in steps} >= {"strategy phase", "status phase", *actions}
    for step, said in steps:
        assert len(step.moves) == len(re.findall(r"From [^:]+:| send a \w+ from ", said))
        assert {move.source for move in step.moves} <= {area.at for area in step.changed} or "retreat" in said
    assert sum(len(step.moves) for step, _ in steps) > 20


def test_each_side_has_one_name():
    said = " ".join(sentence for frame in replay().frames[1:] for sentence in frame.said)
    assert re.search(r"(Sol|Xxcha) pay a bribe", said)
    assert not re.search(r"(?i)(player|seat) [12]|\([12]\)", said)


def test_the_map_shows_homes_owners_and_the_alliance():
    shown = map_steps(replay())
    first = {change.area.title: change.area for change in shown.steps[0].changes}
    assert first["Sol home"].lines[0].text.startswith("● Jord")
    assert first["Hacan home"].lines[0].text == "Neutral"
    allied = next(step for step in shown.steps if any("The Hacan ally with" in each for each in step.said[-1:]))
    (home,) = [change for change in allied.changes if change.area.title == "Hacan home"]
    assert home.new[0].text == f"Allied with {allied.said[-1].split()[-1].rstrip('.')}"


@pytest.mark.parametrize(
    ("rules", "why"),
    [
        ({}, r"^(Sol|Xxcha) win: "),
        ({"points_to_win": 1}, r"^(Sol|Xxcha) win: they have reached the 1 point needed\.$"),
        ({"reveal_each_round": True, "face_up_objectives": 6, "points_to_win": 20}, "as Imperium Rex ends the game"),
        ({"max_rounds": 1}, "stopped at the limit of 1 round"),
    ],
)
def test_the_last_step_says_who_won_and_why(rules, why):
    assert re.search(why, replay(**rules).frames[-1].said[0])


def test_a_failed_empire_roll_and_trade_b_are_told():
    assert Bare().rolls(10).run(empire.woo_the_hacan, 0).said[-1] == "The roll fails, and the Hacan are unmoved."
    assert "ends every trade agreement" in Bare().run(strategy_cards.close_markets, 0).said[-1]


def test_a_sequence_shows_the_ally_the_goods_and_the_mistrust():
    start = {"ally": 2, "mistrust": [3, 0], "trade_goods": [5, 1]}
    hacan, first, _ = analyzer.replay("hacan-sequence", start=start).replays[0].frames[0].table
    assert hacan.text == "Allied with player 2"
    assert [line.text for line in first.lines] == ["Trade goods 5", "Mistrust 3", "Empire points 0", "Speaker"]
