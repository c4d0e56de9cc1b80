"""The skill study on a short Pig, where each figure can be worked out exactly."""

import json

import pytest

import analyzer
from analyzer.report.pages import page_of

GOAL = 24
LEARNED = {"play": "learned", "practice": 10_000}


@pytest.fixture(scope="module")
def results():
    return analyzer.skill("pig", goal=GOAL, games=100_000, players=[{"play": "search", "budget": 30}, LEARNED])


def exact_score(player, rival):
    """From both seats."""
    tables = (([player, rival], "seat1_score"), ([rival, player], "seat2_score"))
    runs = (analyzer.run("pig", goal=GOAL, players=seated, exact=True).results[0].metrics[n] for seated, n in tables)
    return sum(figure.value for figure in runs) / 2


def agrees(figure, exact):
    return abs(figure.value - exact) <= 4 / 1.96 * (figure.high - figure.low) / 2


def test_every_level_meets_itself_and_every_other(results):
    levels = ["random", "greedy", "search", "learned", "perfect"]
    assert results.skill.levels == [cell.name for cell in results.results] == levels
    assert len({(match.player, match.rival) for match in results.skill.matches}) == 10
    for match in results.skill.matches:
        unsolved = {"search", "learned"} & {match.player, match.rival}
        assert unsolved or agrees(match.score, exact_score(match.player, match.rival))


def test_the_learned_level_lies_between_random_and_perfect(results):
    scores = {(match.player, match.rival): match.score for match in results.skill.matches}
    assert scores["random", "learned"].high < 0.4 < scores["learned", "perfect"].value
    assert scores["learned", "perfect"].low < 0.5
    assert results.trust.cell == "learned"


def test_a_verb_is_worth_what_a_barred_player_loses(results):
    assert [found.player for found in results.skill.verbs[::2]] == ["greedy", "learned", "perfect"]
    for found in (found for found in results.skill.verbs if found.player != "learned"):
        barred = {"play": found.player, "never": [found.verb]}
        assert agrees(found.worth, 0.5 - exact_score(barred, found.player))


def test_random_errs_in_half_of_its_choices_between_two_options(results):
    errors = {found.player: found for found in results.skill.errors}
    assert agrees(errors["random"].worse_moves, 0.5)
    assert 0 < errors["greedy"].move_cost.value < errors["random"].move_cost.value


def test_other_dice_change_some_results_but_not_most(results):
    going = [fork.still_going.value for fork in results.skill.forks]
    assert going == sorted(going, reverse=True)
    assert all(0.45 < fork.same_result.value < 0.9 for fork in results.skill.forks)


def test_the_report_has_every_part(results, tmp_path):
    results.report(tmp_path)
    charts = {"seat-advantage", "luck", "decided", "worse-moves", "verbs", "trust"}
    assert {path.stem for path in tmp_path.glob("*.png")} == charts
    assert json.loads((tmp_path / "results.json").read_text())["skill"]["matches"][0]["player"] == "random"


def test_without_a_solution_the_ladder_stops_at_learned_and_says_why():
    results = analyzer.skill("homejinks", seats=3, games=6, max_turns=8, players={"play": "search", "budget": 5})
    assert results.skill.levels == ["random", "greedy", "search", "learned"]
    assert len(results.skill.matches) == 12
    assert results.trust.practice == 1000  # so few games ask for no more
    page = page_of(results)
    assert any("one or two seats" in sentence for sentence in page.assumptions["Who played"])
    assert "open whether the game or the bots" in page.findings[-2].lead


def test_a_game_with_no_players_is_refused():
    with pytest.raises(analyzer.ScenarioError, match="no players"):
        analyzer.skill("one-bribe")


def test_the_perfect_level_has_its_exact_score(results):
    exact = analyzer.run("pig", goal=GOAL, players="perfect", exact=True).results[0].metrics
    for name in ("seat1_score", "seat2_score"):
        found = results.results[-1].metrics[name]
        assert found.low == found.high == pytest.approx(exact[name].value, abs=1e-8)
    assert [goal.verdict for goal in results.results[-1].fairness] == ["missed", "missed"]
    assert results.results[-1].fairness[0].figure == results.results[-1].metrics["seat1_score"]
