"""The general solver, with players who follow a fixed strategy."""

import csv
import json
import math
from pathlib import Path

import pytest

import analyzer
from analyzer.engine.exact.budget import Budget
from analyzer.engine.exact.explorer import Explorer
from analyzer.engine.faults import GameError
from analyzer.engine.resources import Resources
from analyzer.engine.watcher import Watcher
from analyzer.kit import Refusal
from analyzer.kit.cell import Strategy
from analyzer.studies.exact import solve
from tests.engine import trek_by_hand
from tests.engine.trek import PLAIN, TURNED, trek

RANDOM, GREEDY = Strategy("random"), Strategy("greedy")
CARELESS = Strategy("greedy", never=("leap",), mistakes=0.3)
TIMID = Strategy("random", never=("dash", "shove"))  # yet it must dash, one space short of the goal
TABLES = {
    "alone": [RANDOM],
    "alone and careless": [CARELESS],
    "two at random": [RANDOM, RANDOM],
    "two greedy": [GREEDY, GREEDY],
    "two unlike": [TIMID, GREEDY],
    "three unlike": [CARELESS, TIMID, GREEDY],
}
LARGE = {"goal": 34, "gambles": 70, "max_turns": 3, "judged": True}
MEMORY = 2**30
both_forms = pytest.mark.parametrize("game", [PLAIN, TURNED], ids=["plain", "canonical"])


def solved(cell, memory=MEMORY):
    return solve(cell, Resources(threads=1, memory=memory), Watcher())


def assert_as_enumerated(cell):
    exact, (means, distributions) = solved(cell), trek_by_hand.figures(cell.setup, cell.players)
    assert {name: exact.metrics[name].value for name in means} == pytest.approx(means, abs=1e-10, rel=1e-12)
    assert exact.distributions.keys() == distributions.keys()
    for name, shares in distributions.items():
        for value in shares.keys() | exact.distributions[name].keys():
            assert exact.distributions[name].get(value, 0) == pytest.approx(shares.get(value, 0), abs=1e-10), name


@both_forms
@pytest.mark.parametrize("players", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize(
    "settings",
    [{"goal": 4, "coins": 2}, {"max_turns": 7}, {"max_turns": 5, "judged": True}, {"max_turns": 1, "judged": True}],
    ids=["no limit", "unfinished at the limit", "judged at the limit", "one turn"],
)
def test_every_figure_is_as_enumerated(game, players, settings):
    assert_as_enumerated(trek(game, players, **settings))


@both_forms
def test_a_step_may_roll_many_times(game):
    assert_as_enumerated(trek(game, [RANDOM, CARELESS], goal=30, gambles=1, coins=7, max_turns=5))
    assert_as_enumerated(trek(game, [RANDOM], goal=9, gambles=1, coins=14))


@both_forms
def test_a_game_that_outgrows_every_array_is_still_right(game):
    cell = trek(game, [RANDOM, CARELESS], **LARGE)
    explorer = Explorer(cell, Budget(cell, MEMORY), Watcher())
    before = {name: len(array) for name, array in explorer.arrays.items()}
    explorer.run()
    assert [name for name, array in explorer.arrays.items() if len(array) == before[name]] == []
    assert_as_enumerated(cell)


def test_canonical_halves_the_positions_of_two_seats():
    def positions(cell):
        explorer = Explorer(cell, Budget(cell, MEMORY), Watcher())
        explorer.run()
        return explorer.progress.positions

    assert (positions(trek(PLAIN)), positions(trek(TURNED))) == (50, 25)


def test_a_job_past_its_memory_suggests_sampling():
    with pytest.raises(Refusal, match="too large to work out exactly in 1 MB") as caught:
        solved(trek(**LARGE), memory=2**20)
    assert "sample" in caught.value.problems[0].fix


def test_a_loop_within_a_turn_is_refused():
    with pytest.raises(Refusal, match="come back within one turn"):
        solved(trek(loops=True))


@both_forms
def test_a_game_that_may_never_end_says_how_often(game):
    # Its one gamble wins or springs the trap.
    with pytest.raises(GameError, match=r"never ends in 50\.00% of games: give it a max_turns"):
        solved(trek(game, goal=1, trap=True))
    assert solved(trek(game, goal=1, trap=True, max_turns=3_000)).metrics["unfinished"].value == pytest.approx(0.5)


def test_a_step_with_too_many_rolls_says_so():
    with pytest.raises(GameError, match="rolls more than 200 times"):
        solved(trek(coins=201))


SMALL_HOMEJINKS = {
    "as written": {"players": "random"},
    "greedy": {"players": "greedy", "max_turns": 30},
    "unlike players": {
        "players": [{"play": "greedy", "mistakes": "25%"}, {"play": "random", "never": ["sacrifice", "trade"]}],
        "attack": "size_and_pips",
        "max_turns": 12,
    },
    "other readings": {"players": "random", "home": "shared", "must_act": True, "movement": "connected"},
    "loaded die": {"players": "random", "die": {"red": 3, "yellow": 2, "black": 0}, "overpopulation": 2},
    "three seats": {
        "players": ["greedy", "random", {"play": "greedy", "never": ["attack"]}],
        "start": [["small"], ["small"], ["medium"]],
        "die": {"green": 0, "wild": 0},
        "max_turns": 20,
    },
}


@pytest.mark.parametrize("settings", SMALL_HOMEJINKS.values(), ids=SMALL_HOMEJINKS)
def test_small_homejinks_agrees_with_sampling(settings):
    games = 100_000
    exact = analyzer.run("homejinks", trios=2, exact=True, **settings).results[0]
    sampled = analyzer.run("homejinks", trios=2, games=games, seed=5, **settings).results[0]
    shared = exact.metrics.keys() & sampled.metrics.keys()
    assert shared >= {"seat1_score", "length", "no_choice", "choices", "attack_offers", "sacrifice_uses"}
    for name in shared:
        figure = sampled.metrics[name]
        error = (figure.high - figure.low) / 2 / 1.96
        assert figure.value == pytest.approx(exact.metrics[name].value, abs=4.5 * error + 3 / games), name
    for length, chance in exact.distributions["length"].items():
        slack = 4.5 * math.sqrt(chance / games) + 3 / games
        assert sampled.distributions["length"].get(length, 0) == pytest.approx(chance, abs=slack), length


ROWS = list(csv.DictReader((Path(__file__).parents[1] / "reference/homejinks.csv").read_text("utf-8").splitlines()))


@pytest.mark.slow
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["rules"])
def test_random_homejinks_equals_the_reference(row):
    metrics = analyzer.run("homejinks", rules=json.loads(row["rules"]), players="random", exact=True).results[0].metrics
    for name in ("seat1_wins", "seat2_wins", "nobody_wins", "length"):
        assert metrics[name].value == pytest.approx(float(row[name]), abs=1e-6), name
