"""Who rolls in each step, and what they need."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.pieces import Side, UnitTable, has
from analyzer.kit import Dice, roll, rule

MENTAK_SHIPS = 2


@rule
def dice_rolled(side: Side, enemy: Side, table: UnitTable, step: int, unit: int) -> int:
    """How many dice all the side's units of one type roll."""
    count = side.units[unit]
    if step == p.FIRST_SPACE_ROUND or step == p.SPACE_ROUND:
        fires = unit < p.SHIP_TYPES
    elif step == p.FIRST_GROUND_ROUND or step == p.GROUND_ROUND:
        fires = unit == p.GROUND_FORCE
    elif step == p.PDS_AT_SHIPS:
        fires = unit == p.PDS
    elif step == p.PDS_AT_INVADERS:
        fires = unit == p.PDS and not side.attacking
    elif step == p.BOMBARDMENT:
        fires = bombards(side, enemy, unit)
    elif step == p.MENTAK_SHOTS:
        return has(side, p.MENTAK) * mentak_shots(side, unit)
    elif step == p.ASSAULT_CANNON_SHOTS:
        return has(side, p.ASSAULT_CANNON) * count if unit == p.DREADNOUGHT else 0
    else:
        return count * table.barrage_dice if unit == p.DESTROYER else 0
    return count * table.dice[unit] if fires else 0


@rule
def bombards(side: Side, enemy: Side, unit: int) -> bool:
    if not side.attacking:
        return False
    if unit == p.DREADNOUGHT:
        shielded = enemy.units[p.PDS] > 0 and not has(side, p.GRAVITON_NEGATOR)
        return side.units[p.GROUND_FORCE] > 0 and not shielded
    return unit == p.WAR_SUN


@rule
def mentak_shots(side: Side, unit: int) -> int:
    cruisers = min(side.units[p.CRUISER], MENTAK_SHIPS)
    if unit == p.DESTROYER:
        return min(side.units[p.DESTROYER], MENTAK_SHIPS - cruisers)
    return cruisers if unit == p.CRUISER else 0


@rule
def bonus(side: Side, enemy: Side, step: int, unit: int) -> int:
    total = has(side, p.SARDAKK) - has(side, p.JOL_NAR)
    if step == p.FIRST_SPACE_ROUND or step == p.FIRST_GROUND_ROUND:
        total -= has(enemy, p.XXCHA)
    in_space_round = step == p.FIRST_SPACE_ROUND or step == p.SPACE_ROUND
    if in_space_round and not side.attacking:
        total += has(side, p.NEBULA)

    if unit == p.DREADNOUGHT and in_space_round:
        total += has(side, p.L1Z1X)
    elif unit == p.CRUISER or unit == p.DESTROYER:
        total += has(side, p.HYLAR_V)
    elif unit == p.FIGHTER:
        total += has(side, p.NAALU) + has(side, p.CYBERNETICS) + has(side, p.ADVANCED_FIGHTERS)
    elif unit == p.PDS:
        total += has(side, p.MAGEN_DEFENSE_GRID)
    elif unit == p.GROUND_FORCE:
        total += has(side, p.GEN_SYNTHESIS)
        if side.attacking:
            total += has(side, p.L1Z1X)
        elif side.units[p.PDS]:
            total += has(side, p.MAGEN_DEFENSE_GRID)
    return total


@rule
def faces_that_miss(side: Side, enemy: Side, table: UnitTable, step: int, unit: int) -> int:
    """A die hits when roll + bonus reaches the unit's value. No face hits or misses regardless."""
    return min(max(table.value[unit] - bonus(side, enemy, step, unit) - 1, 0), p.DIE_SIDES)


@rule
def tries(side: Side, unit: int) -> int:
    """How often each die may be rolled, until it hits."""
    return 1 + has(side, p.GRAVITON_LASER_SYSTEM) if unit == p.PDS else 1


@rule
def volley(side: Side, enemy: Side, table: UnitTable, step: int, dice: Dice) -> int:
    """Roll all the side's dice for one step, and count the hits."""
    hits = 0
    for unit in range(p.UNIT_TYPES):
        if side.units[unit]:
            misses = faces_that_miss(side, enemy, table, step, unit)
            for _ in range(dice_rolled(side, enemy, table, step, unit)):
                hit = 0
                for _ in range(tries(side, unit)):
                    hit |= int(roll(dice, p.DIE_SIDES) >= misses)
                hits += hit
    return hits


@rule
def can_hit(side: Side, enemy: Side, table: UnitTable, step: int) -> bool:
    for unit in range(p.UNIT_TYPES):
        fires = side.units[unit] > 0 and dice_rolled(side, enemy, table, step, unit) > 0
        if fires and faces_that_miss(side, enemy, table, step, unit) < p.DIE_SIDES:
            return True
    return False
