"""The rule of thumb: win ships, keep out of the rivals' reach, and get them into its own.

It looks one action ahead. The weights are the bot's own. They were chosen for strength against `random` and
against one another, never for how balanced a figure looks.
"""

import numpy as np

from analyzer.games.homejinks.menu import meaning, prey_by_formula
from analyzer.games.homejinks.pieces import (
    ATTACK,
    CATASTROPHE,
    CONSTRUCT,
    LANE,
    MOST_SEATS,
    MOVE,
    PASS,
    RED,
    SACRIFICE,
    TRADE,
    WILD,
    Rules,
    State,
    fleet_of,
    new_system,
    no_larger,
    put_ship,
    ships_at,
    size_of,
    smallest_in_stash,
    spot_of,
    systems_of,
    take_ship,
)
from analyzer.kit import inline_rule, rule

# What a ship is worth, by the number of ships in its fleet and then by its pips: the fewer, the dearer.
WORTH = np.outer([0, 120, 25, 16, 12, *[10] * 11], [0, 3, 4, 5])
THEIR_SHOT = 4  # in tenths of the ship at stake; the rival rolls next
MY_SHOT = 3
GAMBLE = 30  # a ship that is taken is lost to the rival, won, and cannot strike back
UPGRADE = 300
DRAW = -100
GAME = 100_000
NOWHERE = 63  # a spot that no ship can reach


@inline_rule
def score(state: State, rules: Rules, option: int) -> int:
    verb, spot, other = meaning(state, rules, option)
    fleet = fleet_of(state, state.mover)
    if verb == ATTACK:
        victim = fleet_of(state, other).ships
        return (
            GAME if victim == 1 else 10 * (worth(victim, size_of(spot) + 1) + worth(fleet.ships + 1, size_of(spot) + 1))
        )
    if verb == CATASTROPHE:
        return blast(state, rules, spot, ships_at(fleet.counts, spot), fleet.ships) + shots(
            state, rules, NOWHERE, NOWHERE
        )
    if verb == SACRIFICE:
        cost = 10 * worth(fleet.ships, size_of(spot) + 1)
        return gamble(state, rules, spot) - cost if systems_of(fleet.spots) & systems_of(rivals(state)[0]) else -cost
    lifted, placed, gain = spot, NOWHERE, 0
    if verb == PASS:
        lifted = NOWHERE
    elif verb == CONSTRUCT:
        lifted, placed = NOWHERE, spot_of(smallest_in_stash(state), spot)
        gain = 10 * worth(fleet.ships + 1, size_of(placed) + 1)
    elif verb == TRADE:
        placed, gain = spot + LANE, UPGRADE
    else:
        placed, gain = spot_of(size_of(spot), other if verb == MOVE else new_system(state)), -1
    if placed != NOWHERE and rules.catastrophes_allowed:
        ships = fleet.ships + int(verb == CONSTRUCT)
        if ships_at(state.counts, placed) + 1 >= rules.overpopulation:
            gain += blast(state, rules, placed, ships_at(fleet.counts, placed) + 1, ships)
        if ships == rules.overpopulation - 1 and ships > 1:
            gain += huddle(state, lifted, placed, ships)
    return gain + shots(state, rules, lifted, placed)


@inline_rule
def worth(fleet: int, pips: int) -> int:
    return WORTH[fleet & 15, pips & 3]


@inline_rule
def largest(spots: int) -> int:
    """In pips; 0 if there is no ship."""
    return int(spots != 0) + int(spots >> LANE != 0) + int(spots >> 2 * LANE != 0)


@inline_rule
def rivals(state: State) -> tuple[int, int]:
    """Their spots, and how many ships they have."""
    spots, ships = 0, 0
    for turn in range(1, MOST_SEATS):
        spots |= fleet_of(state, state.mover + turn).spots
        ships += fleet_of(state, state.mover + turn).ships
    return spots, ships


@inline_rule
def huddle(state: State, lifted: int, placed: int, ships: int) -> int:
    """A whole fleet at one spot, one ship short of a catastrophe, is lost to any rival who brings that ship."""
    counts = fleet_of(state, state.mover).counts
    if ships_at(counts, placed) + 1 == ships:
        return -THEIR_SHOT * worth(1, size_of(placed) + 1)
    return THEIR_SHOT * worth(1, size_of(lifted) + 1) if lifted != NOWHERE and ships_at(counts, lifted) == ships else 0


@rule
def gamble(state: State, rules: Rules, spot: int) -> int:
    """What a sacrifice here buys: another chance at an attack that the roll has not given."""
    hits = rules.die[RED] - rules.die[RED - 1] + rules.die[WILD] - rules.die[WILD - 1]
    miss = 1 - hits / rules.die[WILD] if rules.roll_per_sacrifice else int(state.face not in (RED, WILD))
    misses = miss
    for _ in range(size_of(spot) if rules.roll_per_pip else 0):
        misses *= miss
    prey = 0 if state.menu.attacks else in_reach(state, rules, spot, NOWHERE)[0]
    return shots(state, rules, spot, NOWHERE) + int((1 - misses) * GAMBLE * worth(rivals(state)[1], largest(prey)))


@inline_rule
def shots(state: State, rules: Rules, lifted: int, placed: int) -> int:
    """The best attack open to the mover, less the best open against it, once these ships have moved."""
    prey, exposed = in_reach(state, rules, lifted, placed)
    ships = fleet_of(state, state.mover).ships + int(placed != NOWHERE) - int(lifted != NOWHERE)
    return MY_SHOT * worth(rivals(state)[1], largest(prey)) - THEIR_SHOT * worth(ships, largest(exposed))


@inline_rule
def in_reach(state: State, rules: Rules, lifted: int, placed: int) -> tuple[int, int]:
    """The spots that the mover could attack and be attacked at, once these ships have moved."""
    fleet, theirs = fleet_of(state, state.mover), rivals(state)[0]
    mine = fleet.spots | int(placed != NOWHERE) << placed
    if lifted not in (NOWHERE, placed):
        mine ^= int(ships_at(fleet.counts, lifted) == 1) << lifted
    prey, exposed = theirs & no_larger(mine), mine & no_larger(theirs)
    if not rules.attack_by_size and prey | exposed:  # where fleets meet, one or the other is no smaller
        return in_reach_by_formula(state, rules, lifted, placed)
    return prey, exposed


@rule
def in_reach_by_formula(state: State, rules: Rules, lifted: int, placed: int) -> tuple[int, int]:
    """The move is made, and then taken back."""
    shift(state, rules, lifted, placed)
    fleet, prey, exposed = fleet_of(state, state.mover), 0, 0
    for seat in range(rules.seats):
        if seat != state.mover:
            prey |= prey_by_formula(rules, fleet, fleet_of(state, seat))
            exposed |= prey_by_formula(rules, fleet_of(state, seat), fleet)
    shift(state, rules, placed, lifted)
    return prey, exposed


@rule
def shift(state: State, rules: Rules, lifted: int, placed: int) -> None:
    if lifted != NOWHERE:
        take_ship(state, rules, state.mover, lifted)
    if placed != NOWHERE:
        put_ship(state, rules, state.mover, placed)


@rule
def blast(state: State, rules: Rules, spot: int, lost: int, ships: int) -> int:
    """What a catastrophe here is worth to the mover, who would lose `lost` of its `ships`."""
    total, survivors = 0, 0
    for turn in range(1, MOST_SEATS):
        rival = fleet_of(state, state.mover + turn)
        theirs = ships_at(rival.counts, spot)
        total += theirs * worth(rival.ships - theirs + 1, size_of(spot) + 1)
        survivors += rival.ships - theirs
    if lost == ships:
        return -GAME if survivors else DRAW
    return 10 * (total - lost * worth(ships - lost + 1, size_of(spot) + 1)) if survivors else GAME
