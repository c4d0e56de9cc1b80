"""What the engine counts, and what it says of a game that breaks the contract."""

from collections import Counter

import pytest

from analyzer.engine.faults import GameError
from analyzer.kit import NOBODY
from analyzer.kit.game import MAX_VERBS
from analyzer.kit.standard import WHOLE_SCORE
from analyzer.studies.sampled import Sampled
from tests.engine.toys import each_game, race, rolls_of, tally_of, total

GAMES = 300


@pytest.mark.parametrize("seats", [2, 3, 8])
def test_winners_share_the_point(seats):
    played = each_game(race(seats, turns=2 * seats), GAMES)
    for game in range(GAMES):
        rolls = rolls_of(game, 2 * seats)
        totals = [sum(rolls[seat::seats]) for seat in range(seats)]
        for seat in range(seats):
            won = totals[seat] == max(totals)
            assert played[f"seat{seat + 1}_wins"][game] == won
            assert played[f"seat{seat + 1}_score"][game] == won * WHOLE_SCORE / totals.count(max(totals))


@pytest.mark.parametrize(
    ("seats", "settings", "nobody", "unfinished", "length", "score"),
    [
        (3, {"winners": NOBODY}, 1, 0, 4, 1 / 3),
        (2, {"max_turns": 3}, 0, 1, 3, 1 / 2),
        (2, {"max_turns": 4, "winners": 1}, 0, 0, 4, 1),
        (1, {"winners": 1}, 0, 0, 4, 1),
        (1, {"winners": NOBODY}, 1, 0, 4, 0),
        (1, {"max_turns": 3}, 0, 1, 3, 0),
    ],
)
def test_outcomes_at_the_limit_and_for_a_lone_player(seats, settings, nobody, unfinished, length, score):
    cell = race(seats, **settings)
    metrics = Sampled(cell, tally_of(cell, 10)).metrics
    found = [metrics[name].value for name in ("nobody_wins", "unfinished", "length", "seat1_score")]
    assert found == pytest.approx([nobody, unfinished, length, score])
    assert f"seat{seats + 1}_wins" not in metrics


@pytest.mark.parametrize("labels", [6, 500])
def test_measures_are_named_at_run_time(labels):
    tally = tally_of(race(face_labels=labels), GAMES)
    rolls = Counter(roll for game in range(GAMES) for roll in rolls_of(game, 4))
    assert all(total(tally, f"rolls_of_{face}") == rolls[face] for face in range(1, labels + 1))


@pytest.mark.parametrize("verbs", [1, 8, 9, 17, MAX_VERBS])
def test_every_verb_is_counted_however_many_there_are(verbs):
    tally, choices = tally_of(race(verbs=verbs), 5000), 20_000
    assert [total(tally, f"verb{verb}_offers") for verb in range(verbs)] == [choices] * verbs
    uses = [total(tally, f"verb{verb}_uses") for verb in range(verbs)]
    assert sum(uses) == choices
    assert uses == pytest.approx([choices / verbs] * verbs, abs=4.5 * (choices / verbs) ** 0.5)
    assert total(tally, "forced_turns") == (choices if verbs == 1 else 0)


@pytest.mark.parametrize("stretch", [1, -65_536, 10**15])
def test_histograms_hold_negative_and_large_values(stretch):
    tally = tally_of(race(stretch=stretch), GAMES, threads=2)
    last = [rolls_of(game, 4)[-1] for game in range(GAMES)]
    assert tally.histogram("spread") == Counter((roll - 3) * stretch for roll in last)
    assert tally.histogram("last_roll") == Counter(last)
    assert total(tally, "spread") == sum(roll - 3 for roll in last) * stretch


def test_a_measure_of_some_games_is_a_mean_over_those_alone():
    cell = race()
    totals = [rolls[0] + rolls[2] for game in range(GAMES) if (rolls := rolls_of(game, 4))[-1] == 6]
    figure = Sampled(cell, tally_of(cell, GAMES)).metrics["total_after_six"]
    assert figure.value == pytest.approx(sum(totals) / len(totals))


def test_a_measure_that_no_game_counts_towards_has_no_figure():
    cell = race(turns=0)
    assert "total_after_six" not in Sampled(cell, tally_of(cell, 10)).metrics


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"verbs": 0}, "offered no option"),
        ({"stalls": True}, "had not ended after"),
        ({"winners": 0b100}, "a seat that is not at the table"),
        ({"face_labels": 1}, "a label that the game does not declare"),
    ],
)
def test_a_broken_game_is_named_with_its_fault(settings, cause):
    with pytest.raises(GameError, match=rf"Race went wrong in game \d+ of seed 7: .*{cause}"):
        tally_of(race(**settings), 10, seed=7, threads=2)
