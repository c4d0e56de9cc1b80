"""A toy with all that a large game has: rounds, styles, main choices, a secret, a map and a family of figures.

Each round, each seat picks one of six roads and gains a roll, and then picks whether to forage. Most points win.
"""

from typing import Annotated

from analyzer import kit

ROADS = 6
OMENS = tuple(f"omen {number}" for number in range(1, 73))
SEEN, SWING = range(2)


class Rules:
    rounds: int
    best: int
    bonus: int
    wager: int
    scatter: int
    styles: Annotated[kit.Row[int], 2]


class State:
    turn: int
    round: int
    phase: int
    secret: int
    omen: int
    points: Annotated[kit.Row[int], 2]


def start(state, rules, dice):
    state.secret = kit.roll(dice, 2)
    state.omen = kit.roll(dice, len(OMENS) - 1)  # the last is never seen
    state.points[0] = 4 * (state.omen == 0) - 4 * (state.omen == 1)
    kit.tell(dice, "The omen is number {}.", state.omen + 1)


def redeal(state, rules, seat, dice):
    state.secret = kit.roll(dice, 2)


def score(state, rules, option):
    if state.phase & 1:
        return option  # it rests, though foraging is better
    return option if rules.styles[state.phase >> 1] else -option


def step(state, rules, option, dice):
    seat = state.phase >> 1
    if state.phase & 1:
        state.points[seat] += 9 * (option == 0)
    else:
        kit.begin_part(state, dice, 1 + ROADS * seat + option * rules.scatter)
        gain = kit.roll(dice, 6) + rules.bonus * (option == rules.best)
        gain += rules.wager * (2 * state.secret - 1) * (option == 1)
        state.points[seat] += gain
        kit.tell(dice, "# Seat {}", seat + 1)
        kit.tell(dice, "Takes road {} and gains {}.", option, gain)
    state.phase = (state.phase + 1) % 4
    if state.phase == 0:
        state.round += 1
        kit.end_turn(state, dice)


def outcome(state, rules):
    if state.round < rules.rounds:
        return kit.PLAYING
    return int(state.points[0] > state.points[1]) + 2 * int(state.points[1] > state.points[0])


def finish(state, rules, dice):
    swing = int(state.points[0] > state.points[1]) - int(state.points[1] > state.points[0])
    kit.note(dice, SWING, state.omen, swing)
    kit.note(dice, SEEN, state.omen, 1)


def measures(setup):
    return [
        kit.Measure(SWING, "swing {}", "Swing under {}", labels=OMENS, out_of=2, detail=True),
        kit.Measure(SEEN, "seen {}", "Games under {}", labels=OMENS, detail=True),
        *(
            kit.Ratio(o, f"Worth of {o}", [f"swing {o}"], [f"seen {o}"], signed=True, among=len(OMENS), detail=True)
            for o in OMENS
        ),
    ]


def sections(setup):
    chart = kit.Chart("omens", "What each omen is worth", "bars", {"": OMENS}, labels=OMENS, ranked=True)
    family = kit.Standouts("What an omen adds to seat 1's score", {omen: omen for omen in OMENS}, 0)
    return [kit.Section("Omens", [], [chart], standouts=[family])]


def picture(state, rules):
    places = [(q, r) for q in range(-3, 4) for r in range(-2, 3) if abs(q + r) <= 3]
    crowd = [
        "Mecatol Rex 1/6 GF",
        "2 carrier, 4 fighter",
        "3 dreadnought",
        "<b>1 war sun</b>",
        "A dock and a very long line",
    ]
    areas = [
        kit.Area(
            f"System {n}",
            at=at,
            seat=(n + state.round) % 5 if (n + state.round) % 5 < 3 else None,
            shaded=n % 7 == 3,
            lines=[kit.Line(crowd[row % 5], row % 4 if row % 4 < 3 else None) for row in range(n % 10)],
        )
        for n, at in enumerate(places)
    ]
    lines = [[kit.Line(f"{points} points", seat)] for seat, points in enumerate(state.points)]
    return [*areas, *(kit.Area(f"Seat {seat + 1}", seat=seat, lines=lines[seat]) for seat in range(2))]


GAME = kit.Game(
    name="campaign",
    title="Campaign",
    settings=[
        kit.Setting("rounds", kit.Whole(1, 5000), 3, "How many are played."),
        kit.Setting("best", kit.Whole(0, ROADS - 1), 0, "The road with the bonus."),
        kit.Setting("bonus", kit.Whole(0, 99), 0, "What it adds."),
        kit.Setting("wager", kit.Whole(0, 99), 0, "What road 1 adds or takes away, by the secret."),
        kit.Setting("scatter", kit.Whole(0, 1), 0, "1: each road has a die of its own."),
        kit.Setting("max_rounds", kit.Whole(1, 5000), 5000, "Where play stops.", role="limit"),
    ],
    limit="max_rounds",
    turn_name="round",
    frames="turn",
    games=10_000,
    styles={"near": "takes the nearest road", "far-flung": "takes the furthest road"},
    main_choice=lambda state, rules: state.phase & 1 == 0,
    budget=48,
    state=State,
    rules=Rules,
    start=start,
    redeal=redeal,
    seat=lambda state, rules: state.phase >> 1,
    options=lambda state, rules: 2 if state.phase & 1 else ROADS,
    verb=lambda state, rules, option: option + ROADS * (state.phase & 1),
    verbs=lambda setup: [*(f"road{road}" for road in range(ROADS)), "forage", "rest"],
    score=score,
    step=step,
    outcome=outcome,
    finish=finish,
    measures=measures,
    sections=sections,
    picture=picture,
)
