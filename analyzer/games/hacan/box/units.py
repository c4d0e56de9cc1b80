"""What the board needs to know of each unit, beyond how it fights."""

from analyzer.games.battle.pieces import UNITS
from analyzer.games.battle.settings import RACE_SHEET
from analyzer.games.hacan.box import column

UNLIMITED = 10_000
MODELS = {"war_sun": 2, "dreadnought": 5, "carrier": 4, "cruiser": 8, "destroyer": 8, "pds": 6}
MOVES = {"war_sun": 2, "dreadnought": 1, "carrier": 1, "cruiser": 2, "destroyer": 2}

LIMIT = column(MODELS.get(unit, UNLIMITED) for unit in UNITS)
MOVE = column(MOVES.get(unit, 0) for unit in UNITS)
COST = column(float(RACE_SHEET[unit][2]) for unit in UNITS)
DOCK_COST, MOST_DOCKS, DOCK_FIGHTERS, PDS_A_PLANET = 4, 3, 3, 2
