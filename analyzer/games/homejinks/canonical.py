"""One form for all the positions that play alike, so that the exact solver meets each just once."""

from analyzer.games.homejinks.pieces import (
    CATASTROPHES,
    LANE,
    MORE_SACRIFICES,
    Rules,
    State,
    force_in,
    occupied,
    systems_of,
)
from analyzer.kit import Row, inline_rule, lowest_bit, rule

FORCE_BITS = 12


@rule
def canonical(state: State, rules: Rules, work: Row[int]) -> int:
    """The mover becomes seat 0, and the systems are put in order."""
    mover, seats, systems = state.mover, rules.seats, 0
    waiting = systems_of(occupied(state))
    while waiting:
        contents = 0
        for seat in range(seats):
            owner = seat + mover - (seats if seat + mover >= seats else 0)
            contents |= force_in(state.fleets[owner].counts, lowest_bit(waiting)) << FORCE_BITS * seat
        place = systems
        while place and work[place - 1] < contents:
            work[place] = work[place - 1]
            place -= 1
        work[place] = contents
        systems += 1
        waiting &= waiting - 1
    lay_out(state, rules, work, systems)
    state.mover = 0
    forget(state, rules)
    return mover


@inline_rule
def lay_out(state: State, rules: Rules, contents: Row[int], systems: int) -> None:
    state.alive = state.crowded = state.counts[0] = state.counts[1] = state.counts[2] = 0
    for seat in range(rules.seats):
        fleet = state.fleets[seat]
        fleet.spots = fleet.ships = fleet.pips = 0
        for size in range(3):
            counts = ships = spots = 0
            for system in range(systems):
                here = contents[system] >> FORCE_BITS * seat + 4 * size & 15
                counts |= here << 4 * system
                spots |= int(here > 0) << system
                ships += here
            fleet.counts[size] = counts
            fleet.spots |= spots << LANE * size
            fleet.ships += ships
            fleet.pips += ships * (size + 1)
            state.counts[size] += counts
        state.alive |= int(fleet.ships > 0) << seat
    for size in range(3):
        for system in range(systems):
            state.crowded |= int(state.counts[size] >> 4 * system & 15 >= rules.overpopulation) << LANE * size + system


@inline_rule
def forget(state: State, rules: Rules) -> None:
    menu = state.menu
    menu.verbs = menu.counts = menu.passes = menu.sacrifices = menu.catastrophes = menu.builds = menu.trades = 0
    menu.explorers = menu.attacks = menu.moves = menu.systems = state.first_out_turn = 0
    if state.phase == CATASTROPHES:
        state.face = state.sacrifices_left = 0
    elif state.phase == MORE_SACRIFICES and rules.roll_per_sacrifice:
        state.face = 0
