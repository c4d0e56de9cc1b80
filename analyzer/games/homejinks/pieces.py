"""The table: ships, systems and the stash.

A *spot* is one size in one system, numbered 16 * size + system. A set of spots is one integer, with a lane
of 16 bits for each size, so that options are counted rather than listed.
"""

from typing import Annotated

from analyzer.kit import Row, inline_rule, lowest_bit

SIZES = ("small", "medium", "large")
SMALL, MEDIUM, LARGE = range(3)
FACES = ("green", "blue", "yellow", "red", "black", "wild")
GREEN, BLUE, YELLOW, RED, BLACK, WILD = range(6)
VERBS = ("pass", "sacrifice", "move", "discover", "construct", "trade", "attack", "catastrophe")
PASS, SACRIFICE, MOVE, DISCOVER, CONSTRUCT, TRADE, ATTACK, CATASTROPHE = range(8)
FREE_ACTION, PIP_ACTION, MORE_SACRIFICES, CATASTROPHES = range(4)  # the phases of a turn
UNROLLED = 4  # added to the phase while the exact solver rests before a roll

MOST_SEATS = 4
MOST_TRIOS = 5
LANE = 16
WHOLE_LANE = 0xFFFF
COUNTS = MOST_TRIOS + 1


class Rules:
    seats: int
    trios: int
    start: Annotated[Row[int], MOST_SEATS * 3]  # ships, by seat and size
    shared_home: bool
    die: Annotated[Row[int], 6]  # running totals of the faces' weights, rerolls included
    fair_die: bool
    must_act: bool
    sacrifices_per_turn: int
    sacrifice_phase: int  # in which a sacrifice may replace the action; -1 for none
    sacrifice_after: int  # a bit for each phase that another sacrifice may follow
    roll_per_pip: bool
    roll_per_sacrifice: bool
    overpopulation: int
    catastrophes_allowed: bool
    catastrophes_forced: bool
    most_pips_wins: bool
    # The `attack` formula: by the attacker's ships in the system and the target's size, a bit for each
    # total of the rival's pips there.
    may_attack: Annotated[Row[int], COUNTS**3 * 3]
    attack_by_size: bool  # the table is the rule as written, which has a quicker way
    # The `movement` formula: by size, a bit for each number of shared sizes, and bit 4 for discovering.
    may_move: Annotated[Row[int], 3]
    free_movement: bool


class Fleet:
    spots: int
    counts: Annotated[Row[int], 3]  # by size, four bits a system
    ships: int
    pips: int


class Menu:
    """The options on offer: a count, or the spots at which a verb applies."""

    verbs: int  # a bit for each verb on offer
    counts: int  # of options, nine bits for each verb but the last
    passes: int
    sacrifices: int
    catastrophes: int
    builds: int
    trades: int
    explorers: int
    attacks: int
    moves: int
    systems: int


class State:
    turn: int
    mover: int
    phase: int
    face: int
    pips_left: int  # of the sacrifice in hand
    sacrifices_left: int
    alive: int  # a bit for each seat
    first_out_turn: int  # only for measures; 0 while everyone is in
    stash: Annotated[Row[int], 3]
    counts: Annotated[Row[int], 3]  # everyone's ships together
    crowded: int
    fleets: Annotated[Row[Fleet], MOST_SEATS]
    menu: Menu


@inline_rule
def spot_of(size: int, system: int) -> int:
    return size * LANE + system


@inline_rule
def size_of(spot: int) -> int:
    return spot >> 4 & 3


@inline_rule
def system_of(spot: int) -> int:
    return spot & 15


@inline_rule
def systems_of(spots: int) -> int:
    return (spots | spots >> LANE | spots >> 2 * LANE) & WHOLE_LANE


@inline_rule
def no_larger(spots: int) -> int:
    """These spots, and those of the smaller sizes in the same systems."""
    return spots | spots >> LANE | spots >> 2 * LANE


@inline_rule
def ships_at(counts: Row[int], spot: int) -> int:
    return counts[size_of(spot)] >> 4 * system_of(spot) & 15


@inline_rule
def force_in(counts: Row[int], system: int) -> int:
    """The ships in one system, as a *force*: four bits for the number of each size."""
    shift = 4 * system
    return counts[SMALL] >> shift & 15 | (counts[MEDIUM] >> shift & 15) << 4 | (counts[LARGE] >> shift & 15) << 8


@inline_rule
def pips_of(force: int) -> int:
    return (force & 15) + 2 * (force >> 4 & 15) + 3 * (force >> 8)


@inline_rule
def attack_entry(force: int, target: int) -> int:
    """Where `Rules.may_attack` says whether this force may attack a ship of this size."""
    return (((force & 15) * COUNTS + (force >> 4 & 15)) * COUNTS + (force >> 8)) * 3 + target


@inline_rule
def occupied(state: State) -> int:
    return state.fleets[0].spots | state.fleets[1].spots | state.fleets[2].spots | state.fleets[3].spots


@inline_rule
def new_system(state: State) -> int:
    return lowest_bit(~systems_of(occupied(state)))


@inline_rule
def smallest_in_stash(state: State) -> int:
    return int(state.stash[SMALL] == 0) << int(state.stash[MEDIUM] == 0)


@inline_rule
def fleet_of(state: State, seat: int) -> Fleet:
    return state.fleets[seat & 3]  # the mask spares a bounds check


@inline_rule
def take_ship(state: State, rules: Rules, seat: int, spot: int) -> None:
    """Lift one of this seat's ships off the table."""
    fleet, size, one = fleet_of(state, seat), size_of(spot), 1 << 4 * system_of(spot)
    fleet.counts[size] -= one
    state.counts[size] -= one
    state.stash[size] += 1
    fleet.ships -= 1
    fleet.pips -= size + 1
    fleet.spots &= ~(int(ships_at(fleet.counts, spot) == 0) << spot)
    state.crowded &= ~(int(ships_at(state.counts, spot) < rules.overpopulation) << spot)


@inline_rule
def put_ship(state: State, rules: Rules, seat: int, spot: int) -> None:
    fleet, size, one = fleet_of(state, seat), size_of(spot), 1 << 4 * system_of(spot)
    fleet.counts[size] += one
    state.counts[size] += one
    state.stash[size] -= 1
    fleet.ships += 1
    fleet.pips += size + 1
    fleet.spots |= 1 << spot
    state.crowded |= int(ships_at(state.counts, spot) >= rules.overpopulation) << spot
