"""The board's shape. Sets of systems, and of planets, are the bits of one number."""

from analyzer.games.hacan.box import bits_of, column
from analyzer.kit import inline_rule

RINGS = (
    [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)],
    [(2, 0), (1, 1), (0, 2), (-1, 2), (-2, 2), (-2, 1), (-2, 0), (-1, -1), (0, -2), (1, -2), (2, -2), (2, -1)],
    [(3, -1), (2, 1), (-2, 3), (-3, 2), (-1, -2), (1, -3)],
)
# Axial coordinates: Mecatol Rex, the rings, the homes of seat 1, seat 2 and the Hacan, and the gate.
HEXES = [(0, 0), *RINGS[0], *RINGS[1], *RINGS[2], (-3, 3), (0, -3), (4, 0), (3, 0)]
SYSTEMS = len(HEXES)
MECATOL, DEALT_TILES, HOME, HACAN_HOME, GATE = 0, 24, 25, 27, 28  # race r lives at HOME + r
HOMES = 0b111 << HOME
RING = column(bits_of(map(HEXES.index, ring)) for ring in RINGS)

DISTANCE = column([max(abs(q - u), abs(r - v), abs(q + r - u - v)) for u, v in HEXES] for q, r in HEXES)
# NEARER[system, d] are the systems less than d from it.
NEARER = column([bits_of(b for b in range(GATE) if DISTANCE[a, b] < d) for d in range(8)] for a in range(SYSTEMS))
# The gate is no system, so nothing touches it, and the Hacan home touches nothing.
TOUCHING = column(bits_of(b for b in range(GATE) if DISTANCE[a, b] == 1 and a != GATE) for a in range(SYSTEMS))
GATE_MOUTH = bits_of(system for system in range(HACAN_HOME) if DISTANCE[system, GATE] == 1)

# System s holds planets 2s and 2s + 1. The Hacan home has a third.
PLANETS = 2 * HACAN_HOME + 3
MECATOL_REX, ARRETZE = 2 * MECATOL, 2 * HACAN_HOME
HACAN_PLANETS = 0b111 << ARRETZE


@inline_rule
def system_of(planet: int) -> int:
    return min(planet >> 1, HACAN_HOME)


@inline_rule
def among(bits: int, member: int) -> bool:
    return bits >> member & 1 != 0
