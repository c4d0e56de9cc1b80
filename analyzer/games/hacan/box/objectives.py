"""The objective cards. Each needs so much of up to three feats; `rules/feats.py` counts those."""

from analyzer.games.hacan.box import bits_of, column, parts, rows_beside

FEATS = (
    "resources", "influence", "goods", "planets", "specialties", "specialty_colours", "one_specialty",
    "technologies", "one_colour", "colours", "colour_pairs", "docks", "dreadnoughts", "mecatol", "mecatol_held",
    "mecatol_dock", "mecatol_troops", "mecatol_ships", "mecatol_dreadnoughts", "core_systems", "wormholes",
    "influence_lead", "homes", "last_docks",
)  # fmt: skip
FEAT_COUNT = len(FEATS)
RESOURCES, INFLUENCE, GOODS = range(3)  # these are spent
PLANETS, SPECIALTIES, SPECIALTY_COLOURS, ONE_SPECIALTY = range(3, 7)
TECHNOLOGIES, ONE_COLOUR, COLOURS, COLOUR_PAIRS, DOCKS, DREADNOUGHTS = range(7, 13)
MECATOL, MECATOL_HELD, MECATOL_DOCK, MECATOL_TROOPS, MECATOL_SHIPS, MECATOL_DREADNOUGHTS = range(13, 19)
CORE_SYSTEMS, WORMHOLES, INFLUENCE_LEAD, HOMES, LAST_DOCKS = range(19, FEAT_COUNT)

ROWS = rows_beside(__file__)
OBJECTIVES = [row["objective"] for row in ROWS]
STAGE_ONE, STAGE_TWO, SECRETS = (
    bits_of(number for number, row in enumerate(ROWS) if row["stage"] == stage) for stage in ("I", "II", "secret")
)
IMPERIUM_REX = OBJECTIVES.index("Imperium Rex")
STAGE_ONE_CARDS, DECK_SIZE = 6, 10
WINS = 99  # in place of points
POINTS = column(WINS if row["points"] == "win" else int(row["points"]) for row in ROWS)

NEEDS = [[need.split() for need in parts(row["needs"])] for row in ROWS]
NEED_COUNT = column(map(len, NEEDS))
AMOUNT = column([int(amount) for amount, _ in needs] + [0] * (3 - len(needs)) for needs in NEEDS)
FEAT = column([FEATS.index(feat) for _, feat in needs] + [0] * (3 - len(needs)) for needs in NEEDS)
