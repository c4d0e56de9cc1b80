"""A toy for the exact solver, with choices, rolls and setbacks. `trek_by_hand` works it out without the engine.

The mover walks one space, or gambles on some coins: with no heads it falls back to the start. After a good
gamble it may shove the next seat back a space. One space short of the goal it can only gamble.
"""

from dataclasses import replace
from typing import Annotated

from analyzer import kit
from analyzer.kit.cell import Cell, Strategy

VERBS = ("walk", "dash", "leap", "stop", "shove")
WALK, DASH, LEAP, STOP, SHOVE = range(5)
FALLS, LANDING, GROUND = range(3)
DEFAULTS = {
    "goal": 5,
    "gambles": 2,  # the nth moves n spaces a head
    "coins": 1,
    "max_turns": None,
    "judged": False,  # at the turn limit the leaders win
    "loops": False,  # a fall does not end the turn
    "trap": False,  # whoever falls ends all progress, for good
}


class State:
    turn: int
    mover: int
    shoving: bool
    trapped: bool
    spots: Annotated[kit.Row[int], 3]


class Rules:
    seats: int
    goal: int
    gambles: int
    coins: int
    judged: bool
    loops: bool
    trap: bool


def start(state, rules, dice):
    state.mover = kit.roll(dice, min(rules.seats, 2))


def seat(state, rules):
    return state.mover


@kit.rule
def move_of(state, rules, option):
    return option + int(state.spots[state.mover] == rules.goal - 1)


def options(state, rules):
    if state.shoving:
        return 2
    return 1 if state.spots[state.mover] == rules.goal - 1 else 1 + rules.gambles


def verb(state, rules, option):
    if state.shoving:
        return STOP + option
    move = move_of(state, rules, option)
    return LEAP - move % 2 if move else WALK


def score(state, rules, option):
    return option if state.shoving else (state.spots[state.mover] + option) % 2


def step(state, rules, option, dice):
    mover, following = state.mover, (state.mover + 1) % rules.seats
    move = move_of(state, rules, option)
    if state.shoving:
        state.shoving = False
        if option and state.spots[following] and kit.chance(dice, 0.25):
            state.spots[following] -= 1
    elif state.trapped:
        pass
    elif move == 0:
        state.spots[mover] += 1
    else:
        heads = 0
        for _ in range(rules.coins):
            heads += kit.roll(dice, 2)
        if heads:
            state.spots[mover] = min(state.spots[mover] + heads * move, rules.goal)
            kit.note(dice, LANDING, 0, 100 * move + state.spots[mover])
            state.shoving = True
            if state.spots[mover] < rules.goal or heads % 2:  # so some games end within a turn, and some with it
                return
        else:
            state.spots[mover], state.trapped = 0, rules.trap
            kit.note(dice, FALLS, 0, 1)
            if rules.loops:
                return
    state.mover = following
    kit.end_turn(state, dice)


def outcome(state, rules):
    for player in range(rules.seats):
        if state.spots[player] == rules.goal:
            return 1 << player
    return kit.PLAYING


def at_limit(state, rules):
    best, leaders = max(state.spots[0], state.spots[1], state.spots[2]), 0
    for player in range(rules.seats):
        leaders |= int(best > 0 and state.spots[player] == best) << player
    return leaders if rules.judged else kit.PLAYING


def finish(state, rules, dice):
    kit.note(dice, GROUND, 0, state.spots[0] + state.spots[1] + state.spots[2])


def canonical(state, rules, work):
    mover, state.mover = state.mover, 0
    for player in range(rules.seats):
        work[player] = state.spots[(player + mover) % rules.seats]
    for player in range(rules.seats):
        state.spots[player] = work[player]
    return mover


PLAIN = kit.Game(
    name="trek",
    title="Trek",
    seats=(2, 1, 3),
    state=State,
    rules=Rules,
    start=start,
    seat=seat,
    options=options,
    verb=verb,
    score=score,
    step=step,
    outcome=outcome,
    at_limit=at_limit,
    finish=finish,
    verbs=lambda setup: VERBS,
    measures=lambda setup: [
        kit.Measure(FALLS, "falls", "Falls"),
        kit.Measure(LANDING, "landing", "A good gamble and where it leads", per="note", histogram=True),
        kit.Measure(GROUND, "ground", "Spaces covered", histogram=True),
    ],
)
TURNED = replace(PLAIN, canonical=canonical)
AT_RANDOM = (Strategy("random"),) * 2


def trek(game=PLAIN, players=AT_RANDOM, **settings):
    setup, rules = kit.Setup(DEFAULTS | settings, len(players)), kit.records.records(Rules)
    game.prepare(setup, rules[0])
    return Cell("base", game, setup, tuple(players), rules)
