"""The race sheets. Each race's abilities are in the rules that they change."""

from analyzer.games.battle.pieces import MODS, UNITS
from analyzer.games.hacan.box import bits_of, column, parts, rows_beside, technologies, tiles

ROWS = rows_beside(__file__)
RACES = [row["race"] for row in ROWS]
NAMES = [row["name"] for row in ROWS]
JOL_NAR, L1Z1X, LETNEV, MENTAK, NAALU, SOL, XXCHA, YSSARIL, EMIRATES = map(
    RACES.index, ("jol_nar", "l1z1x", "letnev", "mentak", "naalu", "sol", "xxcha", "yssaril", "hacan")
)
PLAYABLE, SHEETS = EMIRATES, len(RACES)  # the Hacan come last

HOME_TILE = column(tiles.TILES.index(f"{name} Home") for name in NAMES)
AREAS = ("pool", "strategy", "fleet")  # of command counters
# What each starts with. A scenario's `race_sheets` can change any of it.
TABLE = {row["race"]: {part: int(row.get(part, 0)) for part in (*UNITS, "goods", *AREAS)} for row in ROWS}
STARTING_TECHNOLOGIES = column(technologies.listed(row["technologies"]) for row in ROWS)
CONTRACTS = column(sorted(map(int, parts(row["contracts"]))) for row in ROWS)
BATTLE_MOD = column(bits_of(map(MODS.index, parts(row["battle_mod"]))) for row in ROWS)
