"""The data files, against counts and check sums taken from the rules."""

from collections import Counter

from analyzer.games.hacan.box import domains, objectives, technologies, tiles, units
from analyzer.kit import members
from tests.games.hacan.table import Bare


def test_the_43_tiles():
    faces = Counter(
        (tiles.KINDS[tiles.KIND[n]], int(tiles.PLANET_COUNT[n]), bool(tiles.WORMHOLE[n]))
        for n in range(len(tiles.TILES))
        if tiles.KINDS[tiles.KIND[n]] != "home"
    )
    assert faces == {
        ("mecatol", 1, False): 1, ("planet", 2, False): 12, ("planet", 1, False): 6, ("planet", 1, True): 2,
        ("wormhole", 0, True): 2, ("empty", 0, False): 6, ("asteroid", 0, False): 2, ("nebula", 0, False): 1,
        ("supernova", 0, False): 1,
    }  # fmt: skip
    assert (len(tiles.TILES), len(tiles.ROWS)) == (43, 63)
    assert [tiles.WORMHOLE[tiles.TILES.index(name)] for name in ("Lodor", "Quann")] == [tiles.ALPHA, tiles.BETA]


def test_the_check_sums_of_the_32_neutral_planets():
    cards = [n for n, card in enumerate(tiles.CARDS) if card["kind"] == "planet"]
    assert (len(cards), tiles.RESOURCES[cards].sum(), tiles.INFLUENCE[cards].sum()) == (32, 46, 47)
    assert [(tiles.SPECIALTY[cards] == colour).sum() for colour in range(4)] == [6, 6, 6, 0]
    rex = tiles.PLANETS.index("Mecatol Rex")
    assert (tiles.RESOURCES[rex], tiles.INFLUENCE[rex]) == (1, 6)


def test_the_units():
    """From the war sun down to the PDS."""
    sheet = Bare().races[0].units
    assert list(sheet.cost) == [12, 5, 3, 2, 1, 0.5, 0.5, 2, 4]
    assert (list(sheet.combat), list(sheet.dice)) == ([3, 5, 9, 7, 9, 9, 8, 6], [3, 1, 1, 1, 1, 1, 1, 1])
    assert list(sheet.limit) == [2, 5, 4, 8, 8, units.UNLIMITED, units.UNLIMITED, 6, 3]


def test_six_technologies_of_each_colour():
    assert [int(known).bit_count() for known in technologies.OF_COLOUR] == [6, 6, 6, 6]


def test_ten_objectives_of_each_kind_and_their_points():
    def points(cards):
        return sorted(objectives.POINTS[n] for n in members(cards))

    assert (points(objectives.STAGE_ONE), points(objectives.SECRETS)) == ([1] * 10, [2] * 10)
    assert points(objectives.STAGE_TWO) == [2] * 5 + [3] * 2 + [objectives.WINS] * 2  # Imperium Rex is the tenth


def test_the_47_domain_counters():
    assert Counter(domains.DOMAINS[counter] for counter in domains.BAG) == {
        "Peaceful Annexation": 12, "Natural Wealth 2": 5, "Natural Wealth 4": 4, "Industrial Society": 2,
        "Technological Society": 2, "Lazax Survivors": 2, "Alpha Wormhole Discovery": 1, "Beta Wormhole Discovery": 1,
        "Settlers": 2, "Radiation": 4, "Biohazard": 4, "Hostile Locals 1": 5, "Hostile Locals 2": 2,
        "Hostile Locals 3": 1,
    }  # fmt: skip
