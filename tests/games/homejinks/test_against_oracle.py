"""The kernel offers the oracle's options and reaches its positions, in every position of random games."""

import random

import pytest

from analyzer.games.homejinks import GAME
from tests.games.homejinks.board import cell_of
from tests.games.homejinks.lockstep import play_both

OTHER_VALUES = {
    "home": ["shared"],
    "must_act": [True],
    "sacrifice": ["as_well", "never"],
    "sacrifices_per_turn": [2, 3],
    "sacrifice_roll": ["once", "turn"],
    "attack": ["size_and_pips", "pips > rival_pips", "ships >= 2 or target == 3", "largest + ships > target * 2", "1"],
    "movement": ["connected", "shared_sizes == ship", "not discovering", "ship > 1 and shared_sizes != 2"],
    "catastrophes": ["forced", "never"],
    "die": [{"red": 2, "black": 0}, {"green": 5, "yellow": 4}],
    "reroll": [["black"], ["red", "wild"]],
    "at_limit": ["most_pips"],
    "start": [[["large", "small"], ["medium", "medium", "small"]]],
    "trios": [2, 4, 5],
    "overpopulation": [2, 4, 5],
    "max_turns": [1, 7],
}


def picker():
    stream = random.Random(1)
    return lambda count, turn: stream.randrange(count)


def check(seats, rules, choices):
    rules = {"max_turns": 60} | rules
    cell, pick = cell_of(seats, **rules), picker()
    game = 0
    while choices > 0:
        choices -= max(5, len(play_both(cell, rules, game, pick)[1]))
        game += 1


def random_mix(number):
    pick = random.Random(number)
    rules = {name: pick.choice(values) for name, values in OTHER_VALUES.items() if pick.random() < 0.5}
    seats = pick.choice([2, 3, 4])
    rules |= {"trios": pick.choice(range(max(2, seats), 6)), "max_turns": pick.choice([12, 60])}
    rules["start"] = [pick.sample(["small", "medium", "large"], pick.choice([1, 2, 3])) for _ in range(seats)]
    return seats, rules


def test_every_setting_is_tried():
    assert set(OTHER_VALUES) == {setting.name for setting in GAME.settings}


@pytest.mark.parametrize(("seats", "rules"), [(2, {}), (3, {}), (4, {"trios": 4})])
def test_the_rules_as_written(seats, rules):
    check(seats, rules, choices=2000)


@pytest.mark.parametrize(("name", "value"), [(name, v) for name, values in OTHER_VALUES.items() for v in values])
def test_one_setting_changed(name, value):
    check(2, {name: value}, choices=300)


def test_fifteen_ships_in_fifteen_systems():
    fleets = [["small"] * 5, ["medium"] * 5, ["large"] * 5]
    rules = {"trios": 5, "start": fleets, "sacrifice": "never", "movement": "discovering", "max_turns": 400}
    rules |= {"die": {"yellow": 1000, "red": 0, "wild": 0}, "catastrophes": "never"}
    oracle, _ = play_both(cell_of(3, **rules), rules, 0, picker())
    assert sum(map(bool, oracle.systems)) == 15


@pytest.mark.parametrize("number", range(40))
def test_random_mixes_of_settings(number):
    check(*random_mix(number), choices=300)


@pytest.mark.slow
@pytest.mark.parametrize("number", range(40, 400))
def test_many_more_mixes(number):
    check(*random_mix(number), choices=1500)
