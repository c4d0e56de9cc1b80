"""A battle from its first shot to its last round."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.losses import take_hits
from analyzer.games.battle.pieces import Rules, Side, State, UnitTable, combatants
from analyzer.games.battle.telling import tell_fire
from analyzer.games.battle.volleys import can_hit, volley
from analyzer.kit import NOBODY, PLAYING, Dice, begin_part, end_turn, rule

PARTS_A_STEP = 1000  # room for every die of the largest fleets


@rule
def opening_steps(ground: bool) -> tuple[int, int]:
    """The steps before the first round, as the ends of a range."""
    return (p.BOMBARDMENT, p.FIRST_GROUND_ROUND) if ground else (p.PDS_AT_SHIPS, p.FIRST_SPACE_ROUND)


@rule
def round_step(ground: bool, first: bool) -> int:
    if ground:
        return p.FIRST_GROUND_ROUND if first else p.GROUND_ROUND
    return p.FIRST_SPACE_ROUND if first else p.SPACE_ROUND


@rule
def exchange_fire(attacker: Side, defender: Side, table: UnitTable, step: int, dice: Dice) -> None:
    """One step, such as a round: both sides roll before either takes its hits."""
    on_defender = volley(attacker, defender, table, step, dice)
    on_attacker = volley(defender, attacker, table, step, dice)
    take_hits(attacker, step, on_attacker)
    take_hits(defender, step, on_defender)
    tell_fire(attacker, defender, step, on_attacker, on_defender, dice)


@rule
def goes_on(attacker: Side, defender: Side, table: UnitTable, ground: bool) -> bool:
    """A fight in which neither side could ever hit stops where it stands."""
    if combatants(attacker, ground) == 0 or combatants(defender, ground) == 0:
        return False
    step = round_step(ground, False)
    return can_hit(attacker, defender, table, step) or can_hit(defender, attacker, table, step)


@rule
def copy_side(side: Side, original: Side) -> None:
    side.attacking, side.mods, side.carrying = original.attacking, original.mods, original.carrying
    for unit in range(p.UNIT_TYPES):
        side.units[unit], side.damaged[unit] = original.units[unit], original.damaged[unit]
    for ship in range(p.SHIP_TYPES):
        side.loss_order[ship], side.berths[ship] = original.loss_order[ship], original.berths[ship]


@rule
def start(state: State, rules: Rules, dice: Dice) -> None:
    copy_side(state.attacker, rules.attacker)
    copy_side(state.defender, rules.defender)
    first, stop = opening_steps(rules.ground)
    for step in range(first, stop):
        begin_part(state, dice, PARTS_A_STEP * (step + 1))
        exchange_fire(state.attacker, state.defender, rules.table, step, dice)
    begin_part(state, dice, 0)


@rule
def fight_round(state: State, rules: Rules, option: int, dice: Dice) -> None:
    exchange_fire(state.attacker, state.defender, rules.table, round_step(rules.ground, state.rounds == 0), dice)
    state.rounds += 1
    end_turn(state, dice)


@rule
def outcome(state: State, rules: Rules) -> int:
    """There are no seats to win, so the measures say how it ended."""
    if state.rounds < rules.max_rounds and goes_on(state.attacker, state.defender, rules.table, rules.ground):
        return PLAYING
    return NOBODY
