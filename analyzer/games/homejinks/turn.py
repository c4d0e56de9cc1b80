"""The order of play: set-up, a turn's phases, and the end."""

from analyzer.games.homejinks.measures import note_elimination
from analyzer.games.homejinks.menu import meaning
from analyzer.games.homejinks.pieces import (
    ATTACK,
    CATASTROPHE,
    CATASTROPHES,
    CONSTRUCT,
    DISCOVER,
    FREE_ACTION,
    LANE,
    MORE_SACRIFICES,
    MOVE,
    PASS,
    PIP_ACTION,
    SACRIFICE,
    TRADE,
    UNROLLED,
    Rules,
    State,
    fleet_of,
    new_system,
    put_ship,
    ships_at,
    size_of,
    smallest_in_stash,
    spot_of,
    take_ship,
)
from analyzer.games.homejinks.telling import tell_choice, tell_elimination
from analyzer.kit import PLAYING, Dice, end_turn, inline_rule, lowest_bit, roll, roll_weighted, rule, solving


@rule
def start(state: State, rules: Rules, dice: Dice) -> None:
    for size in range(3):
        state.stash[size] = rules.trios
        for seat in range(rules.seats):
            home = 0 if rules.shared_home else seat
            for _ in range(rules.start[3 * seat + size]):
                put_ship(state, rules, seat, spot_of(size, home))
    state.alive = (1 << rules.seats) - 1
    begin_turn(state, rules, dice)


@inline_rule
def seat(state: State, rules: Rules) -> int:
    return state.mover


@inline_rule
def outcome(state: State, rules: Rules) -> int:
    """The last player with ships wins. If nobody has any, nobody does."""
    return PLAYING if state.alive & (state.alive - 1) else state.alive


@inline_rule
def pips(state: State, rules: Rules, seat: int) -> int:
    return fleet_of(state, seat).pips


@rule
def at_limit(state: State, rules: Rules) -> int:
    most, winner = 0, PLAYING
    for seat in range(rules.seats):
        if rules.most_pips_wins and state.fleets[seat].pips >= most:
            winner = 1 << seat if state.fleets[seat].pips > most else PLAYING
            most = state.fleets[seat].pips
    return winner


@inline_rule
def step(state: State, rules: Rules, option: int, dice: Dice) -> None:
    if solving(dice) and state.phase >= UNROLLED:
        state.phase, state.face = state.phase - UNROLLED, rolled(rules, dice)
        return
    verb, spot, other = meaning(state, rules, option)
    tell_choice(state, rules, verb, spot, other, dice)
    if verb == SACRIFICE:
        sacrifice(state, rules, spot, dice)
        return
    if verb == CONSTRUCT:
        put_ship(state, rules, state.mover, spot_of(smallest_in_stash(state), spot))
    elif verb == TRADE:
        take_ship(state, rules, state.mover, spot)
        put_ship(state, rules, state.mover, spot + LANE)
    elif verb in (MOVE, DISCOVER):
        take_ship(state, rules, state.mover, spot)
        put_ship(state, rules, state.mover, spot_of(size_of(spot), other if verb == MOVE else new_system(state)))
    elif verb == ATTACK:
        attack(state, rules, spot, other, dice)
    elif verb == CATASTROPHE:
        catastrophe(state, rules, spot, dice)

    if outcome(state, rules) != PLAYING:
        end_turn(state, dice)
    elif state.pips_left > 1:
        state.pips_left -= 1
        if rules.roll_per_pip:
            roll_die(state, rules, dice)
    elif may_sacrifice_next(state, rules):
        state.phase, state.pips_left = MORE_SACRIFICES, 0
    elif may_trigger_next(state, rules, verb):
        state.phase, state.pips_left = CATASTROPHES, 0
    else:
        pass_the_die(state, rules, dice)


@inline_rule
def attack(state: State, rules: Rules, spot: int, victim: int, dice: Dice) -> None:
    take_ship(state, rules, victim, spot)
    put_ship(state, rules, state.mover, spot)
    if fleet_of(state, victim).ships == 0:
        eliminate(state, rules, 1 << victim, ATTACK, dice)


@inline_rule
def sacrifice(state: State, rules: Rules, spot: int, dice: Dice) -> None:
    take_ship(state, rules, state.mover, spot)
    state.phase = PIP_ACTION
    state.pips_left = size_of(spot) + 1
    state.sacrifices_left -= 1
    if rules.roll_per_sacrifice:
        roll_die(state, rules, dice)


@rule
def catastrophe(state: State, rules: Rules, spot: int, dice: Dice) -> None:
    wiped_out = 0
    for seat in range(rules.seats):
        for _ in range(ships_at(state.fleets[seat].counts, spot)):
            take_ship(state, rules, seat, spot)
        wiped_out |= int(state.fleets[seat].ships == 0) << seat
    if wiped_out & state.alive:
        eliminate(state, rules, wiped_out & state.alive, CATASTROPHE, dice)


@rule
def eliminate(state: State, rules: Rules, seats: int, verb: int, dice: Dice) -> None:
    state.alive &= ~seats
    tell_elimination(seats, dice)
    note_elimination(state, rules, seats, verb, dice)


@inline_rule
def may_sacrifice_next(state: State, rules: Rules) -> bool:
    """After a sacrifice there may be another; after the free action, only under `as_well`."""
    in_time = rules.sacrifice_after >> state.phase & 1 != 0
    return in_time and state.sacrifices_left > 0 and fleet_of(state, state.mover).ships > 1


@inline_rule
def may_trigger_next(state: State, rules: Rules, verb: int) -> bool:
    if not state.crowded or not rules.catastrophes_allowed:
        return False
    return fleet_of(state, state.mover).ships > 0 and not (state.phase == CATASTROPHES and verb == PASS)


@inline_rule
def pass_the_die(state: State, rules: Rules, dice: Dice) -> None:
    end_turn(state, dice)
    later = state.alive & -2 << state.mover
    state.mover = lowest_bit(later | state.alive << 8) & 7
    begin_turn(state, rules, dice)


@inline_rule
def begin_turn(state: State, rules: Rules, dice: Dice) -> None:
    state.phase, state.pips_left = FREE_ACTION, 0
    state.sacrifices_left = rules.sacrifices_per_turn
    roll_die(state, rules, dice)


@inline_rule
def roll_die(state: State, rules: Rules, dice: Dice) -> None:
    """The exact solver rests here, so that the options that lead to one position share its roll."""
    if solving(dice):
        state.phase, state.face = state.phase + UNROLLED, 0
    else:
        state.face = rolled(rules, dice)


@inline_rule
def rolled(rules: Rules, dice: Dice) -> int:
    return roll(dice, 6) if rules.fair_die else roll_weighted(dice, rules.die, 6)
