"""The units, the mods, and the records that a battle is fought on."""

from typing import Annotated

from analyzer.kit import Row, inline_rule, rule

UNITS = ("war_sun", "dreadnought", "carrier", "cruiser", "destroyer", "fighter", "ground_force", "pds")
WAR_SUN, DREADNOUGHT, CARRIER, CRUISER, DESTROYER, FIGHTER, GROUND_FORCE, PDS = range(len(UNITS))
UNIT_TYPES = len(UNITS)
SHIP_TYPES = FIGHTER + 1
USUAL_LOSS_ORDER = ("fighter", "carrier", "destroyer", "cruiser", "dreadnought", "war_sun")
DIE_SIDES = 10

MODS = (
    "sardakk",
    "jol_nar",
    "l1z1x",
    "naalu",
    "xxcha",
    "mentak",
    "hylar_v",
    "cybernetics",
    "advanced_fighters",
    "assault_cannon",
    "graviton_laser_system",
    "magen_defense_grid",
    "gen_synthesis",
    "graviton_negator",
    "nebula",
)
(
    SARDAKK,
    JOL_NAR,
    L1Z1X,
    NAALU,
    XXCHA,
    MENTAK,
    HYLAR_V,
    CYBERNETICS,
    ADVANCED_FIGHTERS,
    ASSAULT_CANNON,
    GRAVITON_LASER_SYSTEM,
    MAGEN_DEFENSE_GRID,
    GEN_SYNTHESIS,
    GRAVITON_NEGATOR,
    NEBULA,
) = range(len(MODS))

# The steps in which dice are rolled, in order: those of a space battle, then those of an invasion.
(
    PDS_AT_SHIPS,
    MENTAK_SHOTS,
    ASSAULT_CANNON_SHOTS,
    BARRAGE,
    FIRST_SPACE_ROUND,
    SPACE_ROUND,
    BOMBARDMENT,
    PDS_AT_INVADERS,
    FIRST_GROUND_ROUND,
    GROUND_ROUND,
) = range(10)

MOST_FLEETS_LISTED = 1_000


class UnitTable:
    """What the race sheet says of each unit."""

    value: Annotated[Row[int], UNIT_TYPES]
    dice: Annotated[Row[int], UNIT_TYPES]
    half_cost: Annotated[Row[int], UNIT_TYPES]  # in halves of a resource, since fighters come two for one
    barrage_dice: int


class Side:
    """One player's part in a fight."""

    units: Annotated[Row[int], UNIT_TYPES]
    damaged: Annotated[Row[int], UNIT_TYPES]  # how many of those
    attacking: bool
    mods: int  # a bit for each
    loss_order: Annotated[Row[int], SHIP_TYPES]
    carrying: bool  # whether its ground forces are aboard its ships
    berths: Annotated[Row[int], SHIP_TYPES]  # for how many of them each ship has room


class Costly:
    """When a fight costs the Hacan's trust."""

    share: float
    damage_counts: bool


class Remains:
    """The fleets that a side can be left with, each by its `fleet_key`, in rising order."""

    count: int
    keys: Annotated[Row[int], MOST_FLEETS_LISTED]


class Rules:
    table: UnitTable
    attacker: Side
    defender: Side
    ground: bool
    max_rounds: int
    costly: Costly
    remains: Annotated[Row[Remains], 2]


class State:
    turn: int
    rounds: int
    attacker: Side
    defender: Side


@inline_rule
def has(side: Side, mod: int) -> int:
    """1 or 0, so that bonuses add up."""
    return side.mods >> mod & 1


@inline_rule
def is_capital(unit: int) -> bool:
    """War suns and dreadnoughts: the ships that sustain damage."""
    return unit <= DREADNOUGHT


@rule
def combatants(side: Side, ground: bool) -> int:
    """How many units keep the side in the fight."""
    if ground:
        return side.units[GROUND_FORCE]
    ships = 0
    for unit in range(SHIP_TYPES):
        ships += side.units[unit]
    return ships
