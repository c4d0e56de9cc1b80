"""Taking hits, and what they cost."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.pieces import Costly, Side, UnitTable, is_capital
from analyzer.kit import rule

ROUNDING = 1e-9  # so that 3 of 10 is 30%


@rule
def take_hits(side: Side, step: int, hits: int) -> None:
    """Hits that find nothing to destroy are wasted."""
    if step >= p.BOMBARDMENT:
        destroy(side, p.GROUND_FORCE, hits)
        return
    if step == p.BARRAGE:
        destroy(side, p.FIGHTER, hits)
    else:
        hits -= sustain(side, hits)
        for unit in side.loss_order:
            if hits:
                hits -= destroy(side, unit, hits)
    if side.carrying:
        lose_cargo(side)


@rule
def sustain(side: Side, hits: int) -> int:
    """Mark ships as damaged, and return how many hits that took up."""
    taken = 0
    for unit in side.loss_order:
        if is_capital(unit):
            marked = min(hits - taken, side.units[unit] - side.damaged[unit])
            side.damaged[unit] += marked
            taken += marked
    return taken


@rule
def destroy(side: Side, unit: int, most: int) -> int:
    """Remove up to this many units of a type, damaged ones first, and return how many went."""
    lost = min(most, side.units[unit])
    side.units[unit] -= lost
    side.damaged[unit] -= min(lost, side.damaged[unit])
    return lost


@rule
def lose_cargo(side: Side) -> None:
    """Ground forces ride in the ships that are lost last, and die with them."""
    room = 0
    for unit in range(p.SHIP_TYPES):
        room += side.units[unit] * side.berths[unit]
    side.units[p.GROUND_FORCE] = min(side.units[p.GROUND_FORCE], room)


@rule
def half_resources_lost(before: Side, after: Side, table: UnitTable) -> int:
    lost = 0
    for unit in range(p.UNIT_TYPES):
        lost += (before.units[unit] - after.units[unit]) * table.half_cost[unit]
    return lost


@rule
def is_costly(before: Side, after: Side, costly: Costly) -> bool:
    """The Hacan mod's casualty rule. The force is the ships and ground forces; a capital ship counts as two."""
    force = casualties = 0
    for unit in range(p.GROUND_FORCE + 1):
        weight = 2 if is_capital(unit) else 1
        force += weight * before.units[unit]
        casualties += weight * (before.units[unit] - after.units[unit])
        if costly.damage_counts:
            casualties += max(after.damaged[unit] - before.damaged[unit], 0)
    return force > 0 and casualties >= costly.share * force - ROUNDING


@rule
def fleet_key(side: Side) -> int:
    """Tells apart the fleets that one side can be left with: only barrage strays from the order of losses."""
    others = 0
    for unit in range(p.UNIT_TYPES):
        if unit != p.FIGHTER:
            others += (2 if is_capital(unit) else 1) * side.units[unit] - side.damaged[unit]
    return others << 32 | side.units[p.FIGHTER]
