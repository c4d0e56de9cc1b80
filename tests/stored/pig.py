"""Pig: roll as often as you dare. A 1 loses the turn's points; holding banks them."""

from typing import Annotated

from analyzer.kit import PLAYING, Dice, Game, Measure, Row, Setting, Whole, end_turn, note, roll, rule, tell

ROLL, HOLD = 0, 1  # the options, which are also the verbs
BUSTS = 0  # our one measure


class Rules:  # filled in from the settings of the same names
    goal: int


class State:  # every field starts at 0
    turn: int
    mover: int
    pot: int
    banked: Annotated[Row[int], 2]


@rule
def seat(state: State, rules: Rules) -> int:
    return state.mover


@rule
def options(state: State, rules: Rules) -> int:
    return 2 if state.pot else 1  # there is nothing to hold before the first roll


@rule
def step(state: State, rules: Rules, option: int, dice: Dice) -> None:
    if option == ROLL:
        face = 1 + roll(dice, 6)
        state.pot = 0 if face == 1 else state.pot + face
        tell(dice, "Rolls a {}, and has {} in the pot.", face, state.pot)
        note(dice, BUSTS, 0, int(face == 1))
        if state.pot and state.banked[state.mover] + state.pot < rules.goal:
            return
    state.banked[state.mover] += state.pot
    tell(dice, "Ends the turn on {}.", state.banked[state.mover])
    state.pot, state.mover = 0, 1 - state.mover
    end_turn(state, dice)


@rule
def outcome(state: State, rules: Rules) -> int:
    last = 1 - state.mover
    return 1 << last if state.banked[last] >= rules.goal else PLAYING  # a bit for each winner


@rule
def score(state: State, rules: Rules, option: int) -> int:
    return int((option == HOLD) == (state.pot >= 20))


GAME = Game(
    name="pig",
    title="Pig",
    settings=[Setting("goal", Whole(2, 1000), 100, "The points needed to win.")],
    games=1_000_000,
    state=State,
    rules=Rules,
    seat=seat,
    options=options,
    step=step,
    outcome=outcome,
    verbs=lambda setup: ["roll", "hold"],
    verb=lambda state, rules, option: option,
    score=score,
    greedy="holds at 20",
    standing=lambda state, rules, seat: state.banked[seat],
    measures=lambda setup: [Measure(BUSTS, "busts", "Busts in a game")],
)
