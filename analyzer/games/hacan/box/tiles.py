"""The system tiles, and a card for each planet on them."""

from analyzer.games.hacan.box import column, rows_beside
from analyzer.games.hacan.box.technologies import COLOURS

ROWS = rows_beside(__file__)
TILES = list(dict.fromkeys(row["system"] for row in ROWS))
FACES = [next(row for row in ROWS if row["system"] == tile) for tile in TILES]
CARDS = [row for row in ROWS if row["planet"]]
PLANETS = [card["planet"] for card in CARDS]

KINDS = ("planet", "wormhole", "empty", "asteroid", "nebula", "supernova", "mecatol", "home")
ASTEROID, NEBULA, SUPERNOVA = map(KINDS.index, ("asteroid", "nebula", "supernova"))
KIND = column(KINDS.index(face["kind"]) for face in FACES)
IS_SPECIAL = column(int(kind in (ASTEROID, NEBULA, SUPERNOVA)) for kind in KIND)
ALPHA, BETA = 1, 2
WORMHOLE = column(("", "alpha", "beta").index(face["wormhole"]) for face in FACES)
PLANET_COUNT = column(sum(card["system"] == tile for card in CARDS) for tile in TILES)
FIRST_CARD = column(CARDS.index(face) if face["planet"] else 0 for face in FACES)

NO_SPECIALTY = len(COLOURS)
RESOURCES = column(int(card["resources"]) for card in CARDS)
INFLUENCE = column(int(card["influence"]) for card in CARDS)
SPECIALTY = column((*COLOURS, "").index(card["tech_specialty"]) for card in CARDS)

MECATOL_TILE, GATE_TILE = TILES.index("Mecatol Rex"), TILES.index("Supernova")
PLACEABLE = [tile for tile, kind in enumerate(KIND) if kind < SUPERNOVA]
SET_ASIDE = ("Empty 5", "Empty 6", "Asteroid Field 2")  # by the mod
DEALT_FROM = column(tile for tile in PLACEABLE if TILES[tile] not in SET_ASIDE)
