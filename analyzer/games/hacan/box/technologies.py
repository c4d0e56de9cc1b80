"""The technology tree. A race's technologies are a bit for each."""

from analyzer.games.battle.pieces import MODS
from analyzer.games.hacan.box import bits_of, column, parts, rows_beside

ROWS = rows_beside(__file__)
TECHNOLOGIES = [row["technology"] for row in ROWS]
ALL = (1 << len(ROWS)) - 1
COLOURS = ("red", "green", "blue", "yellow")
RED, GREEN, BLUE, YELLOW = range(4)
named = TECHNOLOGIES.index


def listed(cell: str) -> int:
    return bits_of(map(named, parts(cell)))


COLOUR = column(COLOURS.index(row["colour"]) for row in ROWS)
OF_COLOUR = column(bits_of(n for n, row in enumerate(ROWS) if row["colour"] == colour) for colour in COLOURS)
NEEDS_ALL = column(listed(row["needs_all"]) for row in ROWS)
NEEDS_ONE = column(listed(row["needs_one"]) for row in ROWS)
BATTLE_MOD = column(bits_of(map(MODS.index, parts(row["battle_mod"]))) for row in ROWS)

# Those that a rule outside the battle code names.
DEEP_SPACE_CANNON = named("Deep Space Cannon")
WAR_SUN = named("War Sun")
GRAVITON_NEGATOR = named("Graviton Negator")
STASIS_CAPSULES = named("Stasis Capsules")
NEURAL_MOTIVATOR = named("Neural Motivator")
GEN_SYNTHESIS = named("Gen Synthesis")
DACXIVE_ANIMATORS = named("Dacxive Animators")
X_89 = named("X-89 Bacterial Weapon")
ANTIMASS_DEFLECTORS = named("Antimass Deflectors")
XRD_TRANSPORTERS = named("XRD Transporters")
TYPE_IV_DRIVE = named("Type IV Drive")
ADVANCED_FIGHTERS = named("Advanced Fighters")
LIGHT_WAVE_DEFLECTOR = named("Light/Wave Deflector")
FLEET_LOGISTICS = named("Fleet Logistics")
ENVIRO_COMPENSATOR = named("Enviro Compensator")
SARWEEN_TOOLS = named("Sarween Tools")
MICRO_TECHNOLOGY = named("Micro Technology")
INTEGRATED_ECONOMY = named("Integrated Economy")
TRANSIT_DIODES = named("Transit Diodes")
