"""What the race sheet says of each unit. A scenario's `units` can change any of it."""

from analyzer.games.battle.pieces import UNIT_TYPES, UNITS
from analyzer.games.battle.settings import RACE_SHEET

UNLIMITED = 10_000
DOCK, BUILT_TYPES = UNIT_TYPES, UNIT_TYPES + 1  # among the things built
DOCK_FIGHTERS, PDS_A_PLANET = 3, 2
MODELS = {"war_sun": 2, "dreadnought": 5, "carrier": 4, "cruiser": 8, "destroyer": 8, "pds": 6}
MOVES = {"war_sun": 2, "dreadnought": 1, "carrier": 1, "cruiser": 2, "destroyer": 2}


def row_of(unit: str) -> dict[str, float | None]:
    combat, dice, cost = RACE_SHEET[unit]
    move = {"move": MOVES[unit]} if unit in MOVES else {}
    return {"cost": cost, "combat": combat, "dice": dice, **move, "limit": MODELS.get(unit)}


TABLE = {unit: row_of(unit) for unit in UNITS} | {"dock": {"cost": 4, "limit": 3}}
