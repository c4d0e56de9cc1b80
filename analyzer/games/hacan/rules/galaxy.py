"""Building the galaxy. Tiles are placed by one rule of thumb, whoever plays: rich ones near home, poor ones far."""

from analyzer.games.hacan.box import agendas, tiles
from analyzer.games.hacan.box.tiles import DEALT_FROM, IS_SPECIAL, PLANET_COUNT
from analyzer.games.hacan.hexes import DEALT_TILES, DISTANCE, GATE, GATE_MOUTH, HOME, RING, TOUCHING, among
from analyzer.games.hacan.rules.table import bound_by
from analyzer.games.hacan.state import NO_ONE, Rules, State
from analyzer.games.hacan.words import say_if
from analyzer.kit import Dice, count_bits, members, nth_bit, roll, rule

HAND = 8
BOX = sum(1 << int(tile) for tile in DEALT_FROM)
USUAL_RICHES = 7


@rule
def lay_tile(state: State, system: int, tile: int) -> None:
    place, bit = state.systems[system], 1 << system
    place.tile, place.holder, place.wormholes = tile, NO_ONE, tiles.WORMHOLE[tile]
    place.planets = (1 << PLANET_COUNT[tile]) - 1 << 2 * system
    state.all_planets |= place.planets
    state.asteroids |= bit * int(tiles.KIND[tile] == tiles.ASTEROID)
    state.nebulae |= bit * int(tiles.KIND[tile] == tiles.NEBULA)
    state.gateways |= bit * int(place.wormholes != 0)
    for number in members(place.planets):
        planet, card = state.planets[number], tiles.FIRST_CARD[tile] + number - 2 * system
        planet.card, planet.owner, planet.specialty = card, NO_ONE, tiles.SPECIALTY[card]
        planet.resources, planet.influence = tiles.RESOURCES[card], tiles.INFLUENCE[card]


@rule
def link_systems(state: State) -> None:
    """To be called after any change to the wormholes, or to the laws about them."""
    closed = bound_by(state.races[0], agendas.CLOSING_THE_WORMHOLES)
    all_one = bound_by(state.races[0], agendas.WORMHOLE_RECONSTRUCTION)
    for system in range(GATE):
        place = state.systems[system]
        place.neighbours = TOUCHING[system]
        for other in range(GATE if place.wormholes and not closed else 0):
            theirs = state.systems[other].wormholes
            if other != system and (place.wormholes & theirs or (all_one and theirs)):
                place.neighbours |= 1 << other


@rule
def any_of(bits: int, dice: Dice) -> int:
    return nth_bit(bits, roll(dice, count_bits(bits)))


@rule
def deal(box: int, dice: Dice) -> int:
    hand = 0
    for _ in range(HAND):
        hand |= 1 << any_of(box & ~hand, dice)
    return hand


@rule
def build_galaxy(state: State, rules: Rules, dice: Dice) -> None:
    lay_tile(state, 0, tiles.MECATOL_TILE)
    lay_tile(state, GATE, tiles.GATE_TILE)
    if rules.fixed_galaxy:
        for system in range(DEALT_TILES):
            lay_tile(state, system + 1, rules.galaxy[system])
        return
    first = deal(BOX, dice)
    second = deal(BOX & ~first, dice)
    blind = deal(BOX & ~first & ~second, dice)
    free, beside_special, owed = RING[0] | RING[1] | RING[2], GATE_MOUTH, 0
    for placing in range(DEALT_TILES):
        # While the Hacan have tiles, each player places one of theirs after one of their own.
        for_hacan = blind != 0 and placing & 1 == 1
        player = placing >> 1 & 1 if blind else placing & 1
        hand = 1 << any_of(blind, dice) if for_hacan else second if player else first
        if not for_hacan and among(owed, player):
            hand = with_planets(hand)
        ring = 0 if free & RING[0] else 1 if free & RING[1] else 2
        tile, system = best_placing(player, hand, free & RING[ring], beside_special, dice)
        lay_tile(state, system, tile)
        say_if(for_hacan, state, dice, "{:race} place {:system} for the Hacan.", player, system)
        say_if(not for_hacan, state, dice, "{:race} place {:system}.", player, system)
        first, second, blind = first & ~(1 << tile), second & ~(1 << tile), blind & ~(1 << tile)
        free &= ~(1 << system)
        beside_special |= TOUCHING[system] * IS_SPECIAL[tile]
        if not for_hacan:
            owed = owed & ~(1 << player) | int(PLANET_COUNT[tile] == 0) << player


@rule
def with_planets(hand: int) -> int:
    """After a tile with no planet, the next must have one, if the player holds any."""
    allowed = 0
    for tile in members(hand):
        allowed |= int(PLANET_COUNT[tile] > 0) << tile
    return allowed if allowed else hand


@rule
def best_placing(player: int, hand: int, hexes: int, beside_special: int, dice: Dice) -> tuple[int, int]:
    """A special system touches another only when nothing else can be placed. Ties are broken at random."""
    best, best_tile, best_system = -1_000_000, 0, 0
    for tile in members(hand):
        riches = -USUAL_RICHES
        for card in range(tiles.FIRST_CARD[tile], tiles.FIRST_CARD[tile] + PLANET_COUNT[tile]):
            riches += 2 * tiles.RESOURCES[card] + tiles.INFLUENCE[card] + 1
        for system in members(hexes):
            nearness = DISTANCE[system, HOME + 1 - player] - DISTANCE[system, HOME + player]
            merit = 256 * (riches * nearness - 1000 * IS_SPECIAL[tile] * (beside_special >> system & 1))
            if merit + 256 > best:
                merit += roll(dice, 256)
                if merit > best:
                    best, best_tile, best_system = merit, tile, system
    return best_tile, best_system
