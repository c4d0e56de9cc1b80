"""Races, the galaxy and the starting position."""

import re
from collections import Counter

import pytest

from analyzer.games.alliance.pieces import NEUTRAL
from analyzer.games.hacan.box import objectives, races, technologies, tiles
from analyzer.games.hacan.hexes import ARRETZE, DISTANCE, GATE, HACAN_HOME, HEXES, HOME, MECATOL_REX, TOUCHING
from analyzer.games.hacan.rules import fleets, galaxy
from analyzer.games.hacan.state import HACAN
from analyzer.games.hacan.words import race_name, tile_name
from analyzer.kit import members
from tests.games.hacan.table import Table, units

HYLAR, ANTIMASS, ENVIRO = "Hylar V Assault Laser", "Antimass Deflectors", "Enviro Compensator"
# Home planets as resources and influence; units; technologies; contracts; counters.
SHEETS = {
    "hacan": ("2/0 1/1 0/1", "2 carrier, 1 cruiser, 2 fighter, 4 gf", [ENVIRO, "Sarween Tools"], [3, 3], [3, 2, 3]),
    "jol_nar": ("1/2 2/3", "1 dreadnought, 2 carrier, 1 fighter, 2 gf, 2 pds",
                [HYLAR, ANTIMASS, ENVIRO, "Sarween Tools"], [1, 3], [3, 2, 3]),
    "l1z1x": ("5/0", "1 dreadnought, 1 carrier, 3 fighter, 5 gf, 1 pds",
              [HYLAR, ENVIRO, "Stasis Capsules", "Cybernetics"], [1, 1], [3, 3, 3]),
    "letnev": ("4/0 2/1", "1 dreadnought, 1 carrier, 1 destroyer, 3 gf", [HYLAR, ANTIMASS], [1, 1], [3, 2, 3]),
    "mentak": ("4/1", "1 carrier, 3 cruiser, 4 gf, 1 pds", [HYLAR, ENVIRO], [1, 1], [3, 2, 4]),
    "naalu": ("3/1 0/2", "1 carrier, 1 cruiser, 1 destroyer, 4 fighter, 4 gf, 1 pds", [ANTIMASS, ENVIRO], [1, 2],
              [3, 2, 3]),
    "sardakk": ("3/1 1/0", "1 carrier, 1 cruiser, 5 gf, 1 pds", [HYLAR, "Deep Space Cannon"], [1, 2], [3, 2, 3]),
    "sol": ("4/2", "2 carrier, 1 destroyer, 5 gf", [ANTIMASS, "Cybernetics"], [2, 2], [3, 2, 3]),
    "xxcha": ("2/3 1/1", "1 carrier, 2 cruiser, 3 fighter, 2 gf, 1 pds", [ANTIMASS, ENVIRO], [2, 2], [3, 2, 3]),
    "yssaril": ("2/3 1/2", "2 carrier, 1 cruiser, 2 fighter, 5 gf, 1 pds", [ANTIMASS, "XRD Transporters"], [1, 2],
                [3, 2, 3]),
}  # fmt: skip


@pytest.fixture(scope="module")
def dealt():
    return [Table(game, races="random", galaxy="dealt", distant_suns=True) for game in range(40)]


def placings(table):
    """Each as the player who placed it, its system, and whose hand it came from."""
    told = [re.search(r"^(\S+) place (.+?)( for the Hacan)?\.$", line) for line in table.said]
    seats = {race_name(table.state, seat): seat for seat in range(2)}
    return [
        (seats[line[1]], table.system(line[2].split("/")[0]), HACAN if line[3] else seats[line[1]])
        for line in told
        if line
    ]


@pytest.mark.parametrize("name", SHEETS)
def test_each_race_starts_with_what_its_sheet_says(name):
    who = HACAN if name == "hacan" else 0
    table = Table() if who else Table(races=[name, "random"])
    race, state = table.races[who], table.state
    home, forces, known, contracts, counters = SHEETS[name]
    assert " ".join(f"{state.planets[n].resources}/{state.planets[n].influence}" for n in members(race.planets)) == home
    assert [fleets.on_board(state, who, unit) for unit in range(8)] == units(forces)
    assert {technologies.TECHNOLOGIES[n] for n in members(race.technologies)} == set(known)
    assert (list(races.CONTRACTS[race.sheet]), race.counters) == (contracts, counters)
    assert (race.fleets, int(race.planets & state.docks).bit_count()) == (1 << HOME + who, 1)
    assert race.planets & ~state.ready == 0


def test_races_are_drawn_at_random_but_never_the_hacan_or_one_twice(dealt):
    drawn = [(table.races[0].sheet, table.races[1].sheet) for table in dealt]
    assert all(first != second for first, second in drawn)
    assert {races.RACES[sheet] for pair in drawn for sheet in pair} == set(SHEETS) - {"hacan"}


def test_the_hacan_start_neutral_with_a_card_no_goods_and_their_dock_on_arretze():
    table = Table()
    assert (table.facts[0], table.races[HACAN].hand.size, table.goods(HACAN)) == (NEUTRAL, 1, 0)
    assert table.state.docks & table.races[HACAN].planets == 1 << ARRETZE
    assert tiles.PLANETS[table.state.planets[ARRETZE].card] == "Arretze"


@pytest.mark.parametrize(("settings", "goods"), [({}, [1, 1]), ({"starting_goods": [0, 3]}, [0, 3])])
def test_each_player_starts_with_one_trade_good_and_no_card(settings, goods):
    table = Table(**settings)
    assert [table.goods(player) for player in range(2)] == goods
    assert (table.races[0].hand.size, table.races[1].hand.size, table.state.alliance.speaker) == (0, 0, 0)


def test_the_supernova_is_a_gate_where_the_third_home_would_be_with_the_hacan_beyond():
    table, corners = Table(), [HOME, HOME + 1, GATE]
    assert tile_name(table.state.systems[GATE].tile) == "Supernova"
    assert [[DISTANCE[one, other] for other in corners] for one in corners] == [[0, 6, 6], [6, 0, 6], [6, 6, 0]]
    assert [DISTANCE[0, system] for system in (*corners, HACAN_HOME)] == [3, 3, 3, 4]
    assert [system for system in range(len(HEXES)) if DISTANCE[system, HACAN_HOME] == 1] == [GATE]
    assert [int(TOUCHING[home]).bit_count() for home in corners[:2]] == [3, 3]


def test_the_galaxy_is_24_of_the_tiles_but_for_two_empty_systems_an_asteroid_field_and_the_supernova(dealt):
    maps = [[table.state.systems[system].tile for system in range(1, 25)] for table in dealt]
    assert all(len(set(laid)) == 24 for laid in maps)
    kinds = Counter(tiles.KINDS[tiles.KIND[tile]] for tile in {tile for laid in maps for tile in laid})
    assert kinds == {"planet": 20, "wormhole": 2, "empty": 4, "asteroid": 1, "nebula": 1}


def test_each_player_places_a_hacan_tile_after_their_own_and_ring_by_ring(dealt):
    for table in dealt:
        placed = placings(table)
        turns = [(player, hand) for player, _, hand in placed]
        assert turns == [(0, 0), (0, HACAN), (1, 1), (1, HACAN)] * 4 + [(0, 0), (1, 1)] * 4
        assert [DISTANCE[0, system] for _, system, _ in placed] == [1] * 6 + [2] * 12 + [3] * 6


def owes_a_planet(table, hand):
    """Whether a planetless tile followed another, while the hand still held a planet."""
    planets = [table.state.systems[system].planets != 0 for _, system, whose in placings(table) if whose == hand]
    return any(not planets[n] and not planets[n + 1] and any(planets[n + 2 :]) for n in range(7))


def test_a_planet_must_follow_an_empty_tile_but_not_from_the_hacans_hand(dealt):
    assert not any(owes_a_planet(table, player) for table in dealt for player in range(2))
    assert any(owes_a_planet(table, HACAN) for table in dealt)


def test_special_systems_and_the_gate_touch_only_when_no_other_hex_is_left(dealt):
    forced = 0
    for table in dealt:
        placed, specials = placings(table), [GATE]
        for turn, (_, system, _) in enumerate(placed):
            if tiles.IS_SPECIAL[table.state.systems[system].tile]:
                free = [other for _, other, _ in placed[turn:] if DISTANCE[0, other] == DISTANCE[0, system]]
                lawful = [other for other in free if all(DISTANCE[other, special] > 1 for special in specials)]
                assert system in lawful or not lawful
                forced += not lawful
                specials.append(system)
    assert forced < len(dealt) / 4


def test_a_player_with_another_tile_does_not_put_two_special_systems_together():
    nebula, empty = map(tiles.TILES.index, ["Nebula", "Empty 1"])
    assert galaxy.best_placing(0, 1 << nebula | 1 << empty, 1 << 3, 1 << 3, Table().dice) == (empty, 3)


def test_each_player_has_a_secret_objective_and_no_public_one_is_showing(dealt):
    for table in dealt:
        secrets = {table.races[player].secret for player in range(2)}
        assert len(secrets) == 2 and secrets <= set(members(objectives.SECRETS))
        assert table.state.public == table.state.revealed == 0


def test_distant_suns_puts_a_counter_on_every_neutral_planet_but_mecatol_rex(dealt):
    for table in dealt:
        state = table.state
        neutral = [n for n in members(state.all_planets) if state.planets[n].owner > HACAN and n != MECATOL_REX]
        assert [n for n in members(state.all_planets) if state.planets[n].domain] == neutral
        assert len({state.planets[n].token for n in neutral}) == len(neutral)
    assert not any(planet.domain for planet in Table(distant_suns=False).state.planets)
