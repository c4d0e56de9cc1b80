"""What Homejinks counts beyond the measures of every game."""

from analyzer.games.homejinks.pieces import ATTACK, Rules, State
from analyzer.kit import Dice, Measure, Ratio, Setup, count_bits, note, rule

ENDINGS, OUT_FIRST, WAIT = range(3)


def measures(setup: Setup) -> list[Measure | Ratio]:
    endings = Measure(ENDINGS, "ends_by_{}", "Ends by {}", share=True, labels=("capture", "catastrophe"))
    if setup.seats == 2:
        return [endings]
    seats = [str(seat + 1) for seat in range(setup.seats)]
    return [
        endings,
        Measure(OUT_FIRST, "seat{}_out_first", "Seat {} goes out first", share=True, labels=seats, sampled_only=True),
        Measure(
            WAIT, "wait", "Turns that the first player out waits", per="noted game", histogram=True, sampled_only=True
        ),
    ]


@rule
def note_elimination(state: State, rules: Rules, seats: int, verb: int, dice: Dice) -> None:
    if rules.seats > 2 and count_bits(state.alive | seats) == rules.seats:
        for seat in range(rules.seats):
            note(dice, OUT_FIRST, seat, seats >> seat & 1)
        if count_bits(state.alive) > 1:
            state.first_out_turn = state.turn + 1
    if count_bits(state.alive) <= 1:
        note(dice, ENDINGS, 0 if verb == ATTACK else 1, 1)


@rule
def note_wait(state: State, rules: Rules, dice: Dice) -> None:
    if state.first_out_turn:
        note(dice, WAIT, 0, state.turn - state.first_out_turn)
