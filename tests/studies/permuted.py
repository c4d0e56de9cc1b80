"""A race whose `order` relabels the die's faces: other dice, the very same odds. `bonus` really helps seat 1."""

from itertools import permutations
from typing import Annotated

from analyzer.kit import PLAYING, Dice, Game, Row, Setting, Whole, end_turn, roll, rule

ORDERS = list(permutations(range(1, 7)))


class Rules:
    faces: Annotated[Row[int], 6]
    bonus: int


class State:
    turn: int
    mover: int
    points: Annotated[Row[int], 2]


def prepare(setup, rules):
    rules.bonus = setup["bonus"]
    for side, face in enumerate(ORDERS[setup["order"]]):
        rules.faces[side] = face


@rule
def start(state: State, rules: Rules, dice: Dice) -> None:
    state.points[0] = rules.bonus


@rule
def step(state: State, rules: Rules, option: int, dice: Dice) -> None:
    state.points[state.mover] += rules.faces[roll(dice, 6)]
    state.mover = 1 - state.mover
    end_turn(state, dice)


@rule
def outcome(state: State, rules: Rules) -> int:
    return 1 if state.points[0] >= 20 else 2 if state.points[1] >= 20 else PLAYING


GAME = Game(
    name="permuted",
    title="Permuted",
    settings=[
        Setting("order", Whole(0, 719), 0, "Which face is on which side."),
        Setting("bonus", Whole(-10, 10), 0, "Seat 1's head start."),
    ],
    headlines=("seat1_score", "length"),
    state=State,
    rules=Rules,
    prepare=prepare,
    start=start,
    step=step,
    outcome=outcome,
)
