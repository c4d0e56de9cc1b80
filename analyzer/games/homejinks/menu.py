"""What the mover may do."""

from analyzer.games.homejinks.pieces import (
    ATTACK,
    BLUE,
    CATASTROPHE,
    CATASTROPHES,
    CONSTRUCT,
    DISCOVER,
    GREEN,
    LANE,
    LARGE,
    MEDIUM,
    MORE_SACRIFICES,
    MOST_SEATS,
    MOVE,
    PASS,
    PIP_ACTION,
    RED,
    SACRIFICE,
    SMALL,
    TRADE,
    WHOLE_LANE,
    WILD,
    YELLOW,
    Fleet,
    Menu,
    Rules,
    State,
    attack_entry,
    fleet_of,
    force_in,
    no_larger,
    occupied,
    pips_of,
    size_of,
    spot_of,
    system_of,
    systems_of,
)
from analyzer.kit import RESTING, count_bits, inline_rule, lowest_bit, nth_bit, rule
from analyzer.kit.hints import surely

DISCOVERING = 4  # its bit in `Rules.may_move`
# For `Menu.counts`. There are never 256 options, so the ninth bit of each verb's field is spare.
FIELDS = 2**63 - 1
EACH_FIELD = FIELDS // 0x1FF
SPARE_BITS = EACH_FIELD << 8


@inline_rule
def when(holds: bool, spots: int) -> int:
    """The spots, or none. Written without a branch, since the die makes every branch a guess."""
    return spots & -int(holds)


@inline_rule
def options(state: State, rules: Rules) -> int:
    menu, fleet, phase = state.menu, fleet_of(state, state.mover), state.phase
    menu.sacrifices = menu.catastrophes = menu.builds = menu.trades = 0
    menu.explorers = menu.attacks = menu.moves = 0
    if phase > PIP_ACTION:
        return offer_afterthoughts(state, rules, fleet)
    menu.verbs = menu.counts = 0
    actions = offer_actions(state, rules, fleet)
    menu.passes = int((rules.must_act == 0) | (actions == 0))
    menu.sacrifices = when((phase == rules.sacrifice_phase) & (fleet.ships > 1), fleet.spots)
    return offer(menu, PASS, menu.passes) + offer(menu, SACRIFICE, count_bits(menu.sacrifices)) + actions


@inline_rule
def offer_afterthoughts(state: State, rules: Rules, fleet: Fleet) -> int:
    """The choices that no roll governs."""
    menu = state.menu
    menu.verbs = menu.counts = menu.passes = 0
    if state.phase == MORE_SACRIFICES:
        menu.passes, menu.sacrifices = 1, fleet.spots
    elif state.phase == CATASTROPHES:
        menu.passes, menu.catastrophes = int(not rules.catastrophes_forced), state.crowded
    else:
        return 1  # the rest before a roll
    count = offer(menu, PASS, menu.passes) + offer(menu, SACRIFICE, count_bits(menu.sacrifices))
    return count + offer(menu, CATASTROPHE, count_bits(menu.catastrophes))


@inline_rule
def offer(menu: Menu, verb: int, count: int) -> int:
    menu.verbs |= int(count > 0) << verb
    menu.counts |= count << 9 * verb if verb < CATASTROPHE else 0
    return count


@inline_rule
def offer_actions(state: State, rules: Rules, fleet: Fleet) -> int:
    if surely(rules.free_movement and rules.attack_by_size):  # all four then cost less than a wrong guess at the die
        faces = 1 << state.face | -int(state.face == WILD)
        count = offer_builds(state, fleet, faces & 1 << GREEN != 0) + offer_trades(state, fleet, faces & 1 << BLUE != 0)
        count += offer_moves(state, rules, fleet, faces & 1 << YELLOW != 0)
        return count + offer_attacks(state, rules, fleet, faces & 1 << RED != 0)
    if state.face == GREEN:
        return offer_builds(state, fleet)
    if state.face == BLUE:
        return offer_trades(state, fleet)
    if state.face == YELLOW:
        return offer_moves(state, rules, fleet)
    if state.face == RED:
        return offer_attacks(state, rules, fleet)
    if state.face == WILD:
        peaceful = offer_builds(state, fleet) + offer_trades(state, fleet) + offer_moves(state, rules, fleet)
        return peaceful + offer_attacks(state, rules, fleet)
    return 0


@inline_rule
def offer_builds(state: State, fleet: Fleet, rolled: bool = True) -> int:
    in_stash = state.stash[SMALL] | state.stash[MEDIUM] | state.stash[LARGE]
    state.menu.builds = when(rolled & (in_stash != 0), systems_of(fleet.spots))
    return offer(state.menu, CONSTRUCT, count_bits(state.menu.builds))


@inline_rule
def offer_trades(state: State, fleet: Fleet, rolled: bool = True) -> int:
    size_up = when(state.stash[MEDIUM] > 0, WHOLE_LANE) | when(state.stash[LARGE] > 0, WHOLE_LANE << LANE)
    state.menu.trades = when(rolled, fleet.spots & size_up)
    return offer(state.menu, TRADE, count_bits(state.menu.trades))


@inline_rule
def offer_moves(state: State, rules: Rules, fleet: Fleet, rolled: bool = True) -> int:
    menu = state.menu
    menu.systems = systems_of(occupied(state))
    if rules.free_movement:
        menu.explorers = when(rolled, fleet.spots)
        menu.moves = count_bits(menu.explorers) * (count_bits(menu.systems) - 1)
    else:
        menu.explorers = fleet.spots & may_discover(rules)
        menu.moves = count_moves(state, rules, fleet.spots)
    return offer(menu, DISCOVER, count_bits(menu.explorers)) + offer(menu, MOVE, menu.moves)


@inline_rule
def offer_attacks(state: State, rules: Rules, fleet: Fleet, rolled: bool = True) -> int:
    count = 0
    if rules.attack_by_size:
        for seat in range(rules.seats if surely(rules.seats > 0) else MOST_SEATS):
            count += count_bits(state.fleets[seat].spots & no_larger(fleet.spots))
        count -= count_bits(fleet.spots)
    else:
        for seat in range(rules.seats):
            count += count_bits(prey(state, rules, seat))
    state.menu.attacks = when(rolled, count)
    return offer(state.menu, ATTACK, state.menu.attacks)


@inline_rule
def prey(state: State, rules: Rules, victim: int) -> int:
    """The spots at which the mover may attack this seat."""
    mover, rival = fleet_of(state, state.mover), fleet_of(state, victim)
    spots = rival.spots & no_larger(mover.spots) if rules.attack_by_size else prey_by_formula(rules, mover, rival)
    return when(victim != state.mover, spots)


@rule
def prey_by_formula(rules: Rules, attacker: Fleet, rival: Fleet) -> int:
    met = systems_of(attacker.spots)
    targets, prey = rival.spots & (met | met << LANE | met << 2 * LANE), 0
    while targets:
        spot = lowest_bit(targets)
        targets &= targets - 1
        mine, theirs = force_in(attacker.counts, system_of(spot)), force_in(rival.counts, system_of(spot))
        prey |= (rules.may_attack[attack_entry(mine, size_of(spot))] >> pips_of(theirs) & 1) << spot
    return prey


@rule
def may_discover(rules: Rules) -> int:
    spots = 0
    for size in range(3):
        spots |= when(rules.may_move[size] >> DISCOVERING & 1 != 0, WHOLE_LANE << size * LANE)
    return spots


@rule
def destinations(state: State, rules: Rules, spot: int) -> int:
    """The other systems that a ship at this spot may move to."""
    ships, home = occupied(state), system_of(spot)
    small = when(ships >> spot_of(SMALL, home) & 1 != 0, ships)
    medium = when(ships >> spot_of(MEDIUM, home) & 1 != 0, ships >> LANE)
    large = when(ships >> spot_of(LARGE, home) & 1 != 0, ships >> 2 * LANE)
    # The number of sizes that each system shares with this one, as two binary digits.
    ones, twos = small ^ medium ^ large, small & medium | small & large | medium & large
    allowed, systems = rules.may_move[size_of(spot)], 0
    for shared in range(4):
        sharing = (ones if shared & 1 else ~ones) & (twos if shared & 2 else ~twos)
        systems |= when(allowed >> shared & 1 != 0, sharing)
    return systems & state.menu.systems & ~(1 << home)


@rule
def count_moves(state: State, rules: Rules, movers: int) -> int:
    count = 0
    while movers:
        count += count_bits(destinations(state, rules, lowest_bit(movers)))
        movers &= movers - 1
    return count


@inline_rule
def offered(state: State, rules: Rules) -> int:
    return state.menu.verbs


@inline_rule
def verb(state: State, rules: Rules, option: int) -> int:
    """Options are numbered verb by verb. Each field becomes a running total, and all are compared at once."""
    ends = state.menu.counts
    for shift in (9, 18, 36):
        ends += ends << shift & FIELDS
    return count_bits((option * EACH_FIELD | SPARE_BITS) - ends & SPARE_BITS) if state.menu.verbs else RESTING


@inline_rule
def meaning(state: State, rules: Rules, option: int) -> tuple[int, int, int]:
    """An option's verb, its spot, and for a move the destination or for an attack the victim."""
    menu = state.menu
    if option < menu.passes:
        return PASS, 0, 0
    option -= menu.passes
    if option < count_bits(menu.sacrifices):
        return SACRIFICE, nth_bit(menu.sacrifices, option), 0
    option -= count_bits(menu.sacrifices)
    if option < menu.moves:
        spot, destination = nth_move(state, rules, option)
        return MOVE, spot, destination
    option -= menu.moves
    if option < count_bits(menu.explorers):
        return DISCOVER, nth_bit(menu.explorers, option), 0
    option -= count_bits(menu.explorers)
    if option < count_bits(menu.builds):
        return CONSTRUCT, nth_bit(menu.builds, option), 0
    option -= count_bits(menu.builds)
    if option < count_bits(menu.trades):
        return TRADE, nth_bit(menu.trades, option), 0
    option -= count_bits(menu.trades)
    if menu.catastrophes:
        return CATASTROPHE, nth_bit(menu.catastrophes, option), 0
    victim = int(state.mover == 0)
    while option >= count_bits(prey(state, rules, victim)):
        option -= count_bits(prey(state, rules, victim))
        victim += 1
    return ATTACK, nth_bit(prey(state, rules, victim), option), victim


@inline_rule
def nth_move(state: State, rules: Rules, index: int) -> tuple[int, int]:
    spots, systems = fleet_of(state, state.mover).spots, state.menu.systems
    if rules.free_movement:
        others = count_bits(systems) - 1
        spot = nth_bit(spots, index // others)
        return spot, nth_bit(systems & ~(1 << system_of(spot)), index % others)
    while True:
        systems = destinations(state, rules, lowest_bit(spots))
        if index < count_bits(systems):
            return lowest_bit(spots), nth_bit(systems, index)
        index -= count_bits(systems)
        spots &= spots - 1
