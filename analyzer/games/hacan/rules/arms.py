"""A race's combat dice. Hits and their bonuses are the battle code's; laws and cards are added here."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.pieces import Side
from analyzer.games.battle.volleys import dice_rolled, faces_that_miss, tries
from analyzer.games.hacan import effects
from analyzer.games.hacan.box import agendas, column, races, technologies
from analyzer.games.hacan.rules.table import bound_by, can, under
from analyzer.games.hacan.state import NO_ONE, Party, Race, Rules, State
from analyzer.kit import Dice, members, roll, rule

# Casualties go by rule of thumb: the cheapest first, but a carrier with an army aboard after the dreadnoughts.
LOSS_ORDERS = column(
    [
        [p.FIGHTER, p.DESTROYER, p.CRUISER, p.CARRIER, p.DREADNOUGHT, p.WAR_SUN],
        [p.FIGHTER, p.DESTROYER, p.CRUISER, p.DREADNOUGHT, p.CARRIER, p.WAR_SUN],
    ]
)
SARDAKK = races.RACES.index("sardakk")


@rule
def refit(race: Race) -> None:
    """To be called after any change to a race's technologies or abilities."""
    mods = 0
    for sheet in members(race.abilities):
        mods |= races.BATTLE_MOD[sheet]
    for technology in members(race.technologies):
        mods |= technologies.BATTLE_MOD[technology]
    race.mods = mods
    # A bot's rough view: the bonuses that hold in any round.
    usual = int(can(race, SARDAKK)) - int(can(race, races.JOL_NAR))
    for unit in range(p.UNIT_TYPES):
        race.fire[unit] = race.units.dice[unit] * min(max(11 - race.units.combat[unit] + usual, 0), 10) / 10
    race.fire[p.DREADNOUGHT] += (mods >> p.L1Z1X & 1) / 10
    race.fire[p.CRUISER] += (mods >> p.HYLAR_V & 1) / 10
    race.fire[p.DESTROYER] += (mods >> p.HYLAR_V & 1) / 10
    race.fire[p.FIGHTER] += (
        (mods >> p.NAALU & 1) + (mods >> p.CYBERNETICS & 1) + (mods >> p.ADVANCED_FIGHTERS & 1)
    ) / 10
    race.fire[p.GROUND_FORCE] += (mods >> p.GEN_SYNTHESIS & 1) / 10
    race.fire[p.PDS] += (mods >> p.MAGEN_DEFENSE_GRID & 1) / 10 + (mods >> p.GRAVITON_LASER_SYSTEM & 1) / 4


@rule
def enlist(state: State, party: Party, who: int, attacking: bool) -> None:
    """As a fight begins. The party's units are left as they are."""
    party.who, party.edge, party.hits, party.breach, party.newly_damaged, party.leaving = who, 0, 0, 0, 0, False
    party.side.attacking, party.side.mods = attacking, 0 if who == NO_ONE else state.races[who].mods
    clear_boosts(party)
    order_losses(party.side)


@rule
def clear_boosts(party: Party) -> None:
    for unit in range(p.UNIT_TYPES):
        party.boost[unit] = 0


@rule
def order_losses(fleet: Side) -> None:
    for place in range(p.SHIP_TYPES):
        fleet.loss_order[place] = LOSS_ORDERS[int(fleet.units[p.GROUND_FORCE] > 1), place]


@rule
def lawful_bonus(race: Race, unit: int) -> int:
    bonus = -int(under(race, effects.DISGRACED))
    if p.is_capital(unit):
        return bonus - 2 * int(bound_by(race, agendas.UNCONVENTIONAL_WEAPONS))
    if unit == p.FIGHTER:
        return bonus + int(bound_by(race, agendas.PROPHECY_OF_IXTH))
    return bonus + int(unit == p.GROUND_FORCE and bound_by(race, agendas.CROWN_OF_THALNOS))


@rule
def fire(state: State, rules: Rules, party: Party, enemy: Side, step: int, dice: Dice) -> int:
    """Roll the party's dice for one step, and count the hits. It remembers the dice most worth rolling again."""
    side, hits = party.side, 0
    party.best_miss, party.worst_hit = p.DIE_SIDES, -1
    for unit in range(p.UNIT_TYPES):
        if side.units[unit] == 0:
            continue
        count = dice_rolled(side, enemy, rules.table, step, unit)
        if unit == p.FIGHTER and step >= p.FIRST_GROUND_ROUND:  # they came down by Graviton Negator
            count = side.units[unit]
        if count == 0:
            continue
        bonus = (
            party.edge + party.boost[unit] + (0 if party.who == NO_ONE else lawful_bonus(state.races[party.who], unit))
        )
        party.table.value[unit] = rules.table.value[unit] - bonus
        misses, scored = faces_that_miss(side, enemy, party.table, step, unit), 0
        for _ in range(count):
            hit = roll(dice, p.DIE_SIDES) >= misses
            scored += int(hit or (tries(side, unit) > 1 and roll(dice, p.DIE_SIDES) >= misses))
        if scored < count:
            party.best_miss = min(party.best_miss, misses)
        if scored:
            party.worst_hit = max(party.worst_hit, misses)
        hits += scored
    return hits


@rule
def roll_miss_again(party: Party, dice: Dice) -> None:
    party.hits += int(roll(dice, p.DIE_SIDES) >= party.best_miss)
    party.best_miss = p.DIE_SIDES
