"""How the bots choose. In the race, greedy likes the last two verbs equally, and the others less."""

import math

import pytest

from analyzer.kit.cell import Strategy
from tests.engine.toys import each_game, race, tally_of, total

CHOICES = 40_000


@pytest.mark.parametrize(
    ("player", "shares"),
    [
        (Strategy("random"), [1 / 4] * 4),
        (Strategy("random", never=("verb1",)), [1 / 3, 0, 1 / 3, 1 / 3]),
        (Strategy("greedy"), [0, 0, 1 / 2, 1 / 2]),
        (Strategy("greedy", never=("verb3",)), [0, 0, 1, 0]),
        (Strategy("greedy", never=("verb2", "verb3")), [0, 1, 0, 0]),
        (Strategy("greedy", never=("verb0", "verb1", "verb2", "verb3")), [0, 0, 1 / 2, 1 / 2]),
        (Strategy("greedy", mistakes=0.2), [0.05, 0.05, 0.45, 0.45]),
        (Strategy("greedy", mistakes=1.0), [1 / 4] * 4),
        (Strategy("greedy", never=("verb0",), mistakes=0.3), [0, 0.1, 0.45, 0.45]),
    ],
    ids=str,
)
def test_each_option_is_taken_as_often_as_the_strategy_says(player, shares):
    tally = tally_of(race(1, [player], verbs=4), CHOICES // 4)
    for verb, share in enumerate(shares):
        error = math.sqrt(share * (1 - share) / CHOICES)
        assert total(tally, f"verb{verb}_uses") / CHOICES == pytest.approx(share, abs=4 * error)


def test_each_seat_plays_its_own_strategy():
    only = [Strategy("random", never=tuple(f"verb{v}" for v in range(3) if v != seat)) for seat in range(3)]
    tally = tally_of(race(3, only, turns=5), 10)
    assert [total(tally, f"verb{verb}_uses") for verb in range(3)] == [20, 20, 10]


def test_the_players_picks_do_not_disturb_the_dice():
    random, greedy = each_game(race(), 200), each_game(race(players=[Strategy("greedy", mistakes=0.5)] * 2), 200)
    assert random["verb0_uses"] != greedy["verb0_uses"]
    assert random["last_roll"] == greedy["last_roll"]
