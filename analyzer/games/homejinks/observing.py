"""The table and each option as numbers, for a learned player. Systems have no names, so none is singled out."""

from analyzer.games.homejinks.greedy import NOWHERE, in_reach, largest, rivals
from analyzer.games.homejinks.menu import meaning
from analyzer.games.homejinks.pieces import (
    ATTACK,
    CATASTROPHE,
    CONSTRUCT,
    DISCOVER,
    FACES,
    LANE,
    MOVE,
    PASS,
    SACRIFICE,
    SIZES,
    TRADE,
    WHOLE_LANE,
    Rules,
    State,
    fleet_of,
    force_in,
    new_system,
    pips_of,
    ships_at,
    size_of,
    smallest_in_stash,
    spot_of,
    system_of,
    systems_of,
)
from analyzer.kit import Row, Setup, count_bits, inline_rule, rule

OF_A_FLEET = ("ships", "pips", "systems", "largest", "last ship", "two ships", *(f"{size} spots" for size in SIZES))
REACH = ("largest prey", "spots of prey", "largest exposed", "spots exposed", "any prey", "any exposed")
TRAITS = (*SIZES, *REACH, "my pips there", "other pips there", "crowd there", "my pips left behind", "victim's ships")


def observations(setup: Setup) -> list[str]:
    fleets = [f"{part}, {later} after me" for later in range(setup.seats) for part in OF_A_FLEET]
    stash = [f"{size} in the stash" for size in SIZES]
    return [*FACES, *(f"phase {phase}" for phase in range(4)), "pips left", *stash, "systems met", *REACH, *fleets]


@rule
def observe(state: State, rules: Rules, seat: int, numbers: Row[float]) -> None:
    numbers[state.face], numbers[6 + state.phase % 4], numbers[10] = 1, 1, state.pips_left
    for size in range(3):
        numbers[11 + size] = state.stash[size]
    numbers[14] = count_bits(systems_of(fleet_of(state, state.mover).spots) & systems_of(rivals(state)[0]))
    write_reach(numbers, 15, *in_reach(state, rules, NOWHERE, NOWHERE))
    for later in range(rules.seats):
        fleet, at = fleet_of(state, (seat + later) % rules.seats), 21 + 9 * later
        numbers[at], numbers[at + 1], numbers[at + 2] = fleet.ships, fleet.pips, count_bits(systems_of(fleet.spots))
        numbers[at + 3], numbers[at + 4], numbers[at + 5] = largest(fleet.spots), fleet.ships == 1, fleet.ships == 2
        for size in range(3):
            numbers[at + 6 + size] = count_bits(fleet.spots >> size * LANE & WHOLE_LANE)


@inline_rule
def write_reach(numbers: Row[float], at: int, prey: int, exposed: int) -> None:
    numbers[at], numbers[at + 1], numbers[at + 4] = largest(prey), count_bits(prey), prey != 0
    numbers[at + 2], numbers[at + 3], numbers[at + 5] = largest(exposed), count_bits(exposed), exposed != 0


@rule
def describe(state: State, rules: Rules, option: int, numbers: Row[float]) -> None:
    """The ship, who could attack whom afterwards, and what lies where it ends up."""
    verb, spot, other = meaning(state, rules, option)
    fleet, lifted, there = fleet_of(state, state.mover), spot, spot
    if verb == CONSTRUCT:
        lifted, there = NOWHERE, spot_of(smallest_in_stash(state), spot)
    elif verb == TRADE:
        there = spot + LANE
    elif verb in (MOVE, DISCOVER):
        there = spot_of(size_of(spot), other if verb == MOVE else new_system(state))
    elif verb in (PASS, ATTACK, CATASTROPHE):
        lifted = NOWHERE
    placed = NOWHERE if verb in (PASS, SACRIFICE, ATTACK, CATASTROPHE) else there
    write_reach(numbers, 3, *in_reach(state, rules, lifted, placed))
    if verb != PASS:
        mine = pips_of(force_in(fleet.counts, system_of(there)))
        numbers[size_of(there)], numbers[9] = 1, mine
        numbers[10], numbers[11] = (
            pips_of(force_in(state.counts, system_of(there))) - mine,
            ships_at(state.counts, there),
        )
    if verb in (MOVE, DISCOVER):
        numbers[12] = pips_of(force_in(fleet.counts, system_of(spot))) - size_of(spot) - 1
    if verb == ATTACK:
        numbers[13] = fleet_of(state, other).ships
