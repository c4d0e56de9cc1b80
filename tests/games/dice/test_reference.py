"""The shipped examples against figures computed elsewhere, and Pig in YAML against Pig in Python."""

import json
import math
from pathlib import Path

import pytest

import analyzer
from analyzer.scenario.sources import shipped_scenarios
from tests.games.dice.asking import assert_agrees, figures

FOLDER = Path(__file__).parents[2] / "reference" / "dice"
EXPECTED = json.loads((FOLDER / "expected.json").read_text())


@pytest.mark.parametrize("file", EXPECTED)
def test_exact_figures(file):
    found = figures(analyzer.run(FOLDER / file, exact=True).results[0])
    assert {name: found[name] for name in EXPECTED[file]} == pytest.approx(EXPECTED[file], abs=1e-9)


@pytest.mark.parametrize("file", EXPECTED)
def test_the_shipped_example_is_the_reference(file):
    shipped = shipped_scenarios()[file.removesuffix(".yaml").replace("pig", "pig-dice")]
    assert shipped.read_text("utf-8") == (FOLDER / file).read_text("utf-8")


@pytest.mark.parametrize("file", EXPECTED)
def test_sampled_figures_agree_in_the_base_and_each_variant(file):
    asked = {"players": "greedy", "games": 50_000}
    for sampled, solved in zip(
        *(analyzer.run(FOLDER / file, exact=exact, **asked).results for exact in (False, True)), strict=True
    ):
        for name in solved.distributions:
            assert_agrees(sampled, solved, name, counted=0.1)
        for name in {"seat1_wins", "nobody_wins"} & solved.metrics.keys():
            share = solved.metrics[name].value
            error = math.sqrt(share * (1 - share) / sampled.games)
            assert sampled.metrics[name].value == pytest.approx(share, abs=4.5 * error + 1e-9)


def test_a_sampled_game_counts_only_real_choices():
    sampled, solved = (analyzer.run("pig-dice", players="random", exact=exact).results[0] for exact in (False, True))
    for name in ("choices", "roll_uses", "hold_offers", "forced_turns"):
        figure = sampled.metrics[name]
        assert figure.value == pytest.approx(solved.metrics[name].value, abs=1.2 * (figure.high - figure.low))


@pytest.mark.slow  # it compiles the solver for a second game
@pytest.mark.parametrize("players", ["greedy", "random", "perfect", ["perfect", "greedy"], ["random", "perfect"]])
def test_pig_in_yaml_and_in_python_give_the_same_exact_figures(players):
    in_yaml = figures(analyzer.run("pig-dice", exact=True, players=players, max_turns=2000).results[0])
    in_python = figures(analyzer.run("pig", exact=True, players=players, goal=30).results[0])
    assert in_yaml == pytest.approx({name: in_python[name] for name in in_yaml}, abs=1e-9)


@pytest.mark.slow  # it compiles the thinking players
def test_sampled_perfect_play_and_search():
    perfect = analyzer.run("pig-dice", games=20_000).results[0].metrics["seat1_wins"].value
    assert perfect == pytest.approx(EXPECTED["pig.yaml"]["seat1_wins"], abs=4.5 * 0.5 / math.sqrt(20_000))
    searching = analyzer.run("pig-dice", players=["random", {"play": "search", "budget": 200}], games=1000)
    assert searching.results[0].metrics["seat2_wins"].low > 0.6
