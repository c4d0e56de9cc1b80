"""Set-ups that cannot be played."""

import pytest

from analyzer import ScenarioError
from analyzer.games.hacan.words import tile_name
from analyzer.scenario.reader import load_scenario
from tests.games.hacan.table import USUAL, Table

TILES = USUAL["galaxy"]


def galaxy(*tiles):
    return f"galaxy: [{', '.join(tiles)}]"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("races: [sol, klingon]", "klingon"),
        ("races: [sol, hacan]", "the Hacan cannot be a player's race"),
        ("races: [The Emirates of Hacan, sol]", "the Hacan cannot be a player's race"),
        ("races: [sol, Federation of Sol]", "both seats cannot be sol"),
        ("races: [sol]", "one race for each of the two seats"),
        (galaxy(*TILES[1:]), "exactly 24 tiles to fill the board, not 23"),
        (galaxy("Fria", *TILES[1:]), "Abyz/Fria more often than the box"),
        (galaxy(*["Empty"] * 7, *TILES[7:]), "Empty more often than the box"),
        (galaxy("Supernova", *TILES[1:]), "has a fixed place"),
        (galaxy("Mecatol Rex", *TILES[1:]), "has a fixed place"),
        (galaxy("Sol Home", *TILES[1:]), "has a fixed place"),
        (galaxy("Tatooine", *TILES[1:]), "Tatooine"),
        ("starting_goods: 21", "the supply is only 40"),
    ],
)
def test_it_is_refused_with_the_cause(desk, line, cause):
    with pytest.raises(ScenarioError) as caught:
        load_scenario(desk.write(f"game: hacan\nrules:\n  {line}\n"))
    assert cause in " ".join(text for text in str(caught.value).splitlines() if " | " not in text)


@pytest.mark.parametrize("game", range(4))
def test_a_replays_galaxy_reads_back_as_the_same_map(desk, game):
    table = Table(game, galaxy="dealt")
    (line,) = [said for said in table.said if said.startswith("galaxy:")]
    setup = load_scenario(desk.write(f"game: hacan\nrules:\n  {line}\n")).cells[0].setup
    again = Table(game + 1, galaxy=setup["galaxy"])
    for dealt, fixed in zip(table.state.systems, again.state.systems, strict=True):
        assert (tile_name(dealt.tile), dealt.neighbours) == (tile_name(fixed.tile), fixed.neighbours)
