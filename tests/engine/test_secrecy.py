"""The conformance suite finds each fault that is planted in a game with secrets."""

import math
from dataclasses import replace

import pytest

from analyzer.engine.conformance import Inspector
from analyzer.kit import Area, Refusal, Shape, roll
from analyzer.scenario.reader import load_scenario
from tests.engine import parlour
from tests.engine.parlour import BET_OR_LOOK, DARE, GUESS, PUSH, TEAM


def inspect(mode=BET_OR_LOOK, **changes):
    scenario = {"game": parlour.__file__, "seats": 2, "rules": {"mode": mode, "cards": 3}}
    cell = load_scenario(scenario, trust=True).cells[0]
    inspector = Inspector(replace(cell, game=replace(cell.game, **changes)))
    inspector.inspect(150)
    return inspector.moves


@pytest.mark.parametrize("mode", [BET_OR_LOOK, GUESS, DARE, PUSH, TEAM])
def test_a_sound_game_passes_though_a_redeal_reorders_its_options(mode):
    assert inspect(mode) >= 150


def sets(field, value):
    def hook(state, rules, *more):
        state[field] = value(state)
        return 0

    return hook


def observes(value):
    def observe(state, rules, seat, numbers):
        numbers[0] = value(state)

    return observe


def forgets_what_was_seen(state, rules, seat, dice):
    state.card = roll(dice, rules.cards)


FAULTS = {
    "key has the card": ({"knowledge": lambda s, r, seat: 2 * s.card + s.guessing}, "changes the seat's knowledge"),
    "key has the rival's card": (
        {"knowledge": lambda s, r, seat: parlour.knowledge(s, r, 0)},
        "changes the seat's knowledge",
    ),
    "key lacks the card seen": ({"knowledge": lambda s, r, seat: s.guessing}, "can tell apart"),
    "key is no whole number": ({"knowledge": lambda s, r, seat: 0.5}, "knowledge gave 0.5"),
    "key is too long": ({"knowledge": lambda s, r, seat: 2**64}, "64 bits"),
    "key plays": ({"knowledge": sets("pot", lambda s: s.pot + 1)}, "knowledge changes the state"),
    "redeal moves a card seen": ({"redeal": forgets_what_was_seen}, "changes the seat's knowledge"),
    "redeal passes the move": ({"redeal": sets("mover", lambda s: 1 - s.mover)}, "changes who chooses"),
    "numbers have the card": ({"observe": observes(lambda s: s.card)}, "what the seat observes"),
    "traits have the card": (
        {"describe": observes(lambda s: s.card), "traits": lambda setup: ["card"]},
        "traits depend on what is hidden",
    ),
    "numbers are not": ({"observe": observes(lambda s: math.nan)}, "not a number"),
    "too few names": ({"observations": lambda setup: ["card"]}, "IndexError"),
    "view has the card": ({"view": lambda s, r, seat: [Area("", text=str(s.card))]}, "the seat's view"),
    "score has the card": ({"score": lambda s, r, option: s.card}, "options or scores"),
    "score follows the order": ({"score": lambda s, r, option: option}, "options or scores"),
    "option has the card": (
        {"argument": lambda s, r, n: parlour.argument(s, r, n) if s.guessing else s.card},
        "or scores",
    ),
    "prior has the card": ({"prior": lambda s, r, option: s.card}, "prior depends"),
    "prior is no number": ({"prior": lambda s, r, option: math.nan}, "prior gave nan"),
    "label has the card": ({"label": lambda s, r, option: str(s.card)}, "label depends"),
    "label is no text": ({"label": lambda s, r, option: 3}, "label gave 3"),
    "options alike": ({"argument": lambda s, r, option: 0}, "same verb and argument"),
    "argument off the list": ({"argument": lambda s, r, option: 3 + option}, "argument gave 3"),
    "payoff past 1": ({"payoff": lambda s, r, seat: 2}, "from 0 to 1"),
    "endless points": ({"mode": PUSH, "payoff": lambda s, r, seat: math.inf}, "payoff gave inf"),
    "payoff plays": ({"payoff": sets("pot", lambda s: s.pot + 1)}, "payoff changes the state"),
    "points with no payoff": ({"payoff": None, "shape": lambda setup: Shape(for_points=True)}, "no payoff"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_named(fault):
    changes, words = FAULTS[fault]
    with pytest.raises(Refusal) as refused:
        inspect(**changes)
    assert words in f"{refused.value} {refused.value.problems[0].fix}"


@pytest.mark.parametrize("hook", ["argument", "observe"])
def test_names_need_their_function(hook):
    with pytest.raises(TypeError, match="go together"):
        replace(parlour.GAME, **{hook: None})
