"""Random play against figures that were computed independently: see tests/reference/README.md."""

import csv
import json
import math
from pathlib import Path

import pytest

import analyzer

GAMES = 200_000
ERRORS = 4  # standard errors; of the 80 or so comparisons, one fails by luck for 1 seed in 200


def rows(name):
    with (Path(__file__).parents[2] / "reference" / name).open(encoding="utf-8") as file:
        return [pytest.param(row, id=f"{row.get('seats', 2)} {row['rules']}") for row in csv.DictReader(file)]


@pytest.mark.parametrize("row", rows("homejinks.csv") + rows("homejinks_sampled.csv"))
@pytest.mark.parametrize("games", [GAMES, pytest.param(25 * GAMES, marks=pytest.mark.slow)])
def test_random_play_lands_within_sampling_error(row, games):
    seats, rules = int(row.get("seats", 2)), json.loads(row["rules"])
    (result,) = analyzer.run("homejinks", rules=rules, seats=seats, players="random", games=games, seed=3).results
    tolerance = ERRORS * math.sqrt(1 / games + 1 / float(row.get("games", math.inf)))

    shares = {name: float(row[name]) for name in [*(f"seat{seat + 1}_wins" for seat in range(seats)), "nobody_wins"]}
    shares["unfinished"] = float(row.get("unfinished", 1 - sum(shares.values())))
    for name, share in shares.items():
        assert result.metrics[name].value == pytest.approx(share, abs=tolerance * math.sqrt(share * (1 - share))), name

    length = float(row["length"])
    spread = math.sqrt(sum(share * (turns - length) ** 2 for turns, share in result.distributions["length"].items()))
    assert result.metrics["length"].value == pytest.approx(length, abs=tolerance * float(row.get("length_sd", spread)))
