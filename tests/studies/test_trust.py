"""Answers with learned players: their checks, and their allowance for the luck of training."""

import json
from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

import analyzer
from analyzer.engine.learning.coach import Coach
from analyzer.report.pages import page_of
from analyzer.report.trust import LEAD
from analyzer.scenario.reader import load_scenario
from analyzer.studies import precision
from analyzer.studies.assembly import Stopwatch, conclude
from analyzer.studies.judge import Judge
from analyzer.studies.trust import add_trust
from tests.studies.lottery import study_of
from tests.studies.small_games import LEARNED, orchard, pointless, purse
from tests.studies.test_exploit import agrees, exact

BONUS = {"gold": "points += bonus + d6", "rules": {"bonus": 2}, "players": LEARNED}
RAW = {"play": "learned", "practice": 100}  # so little that the runs disagree


def leads(results):
    return [finding.lead for finding in page_of(results).findings]


@pytest.fixture(scope="module")
def results():
    return analyzer.run(purse(players=LEARNED), threads=1)


def test_each_challenger_gets_what_it_would_against_the_best_play(results):
    trials = {trial.player: trial for trial in results.trust.trials}
    assert list(trials) == ["random", "earlier", "poor", "rich", "reply"]
    for player in ("random", "poor", "rich"):
        assert agrees(trials[player].figure, exact(purse(players=[player, "rich"]), "seat1_score"), 0.06)
    assert (results.trust.practice, results.trust.runs) == (2000, 4)


def test_the_checks_close_the_answer_in_every_file(results, tmp_path, blank_charts):
    assert leads(results)[-1] == LEAD
    assert "learnt nothing" not in leads(results)[0]
    folder = results.report(tmp_path).parent
    for file in ("index.html", "summary.md"):
        text = (folder / file).read_text(encoding="utf-8")
        assert "a random player scores" in text
        assert "learned (2,000 games of practice)" in text
    assert analyzer.Results.load(folder).trust == results.trust


def test_other_players_get_no_checks_and_no_new_keys():
    data = json.loads(analyzer.run(purse(players="rich")).to_json())
    assert "trust" not in data
    assert data["results"][0]["players"][0].keys() == {"play", "never", "mistakes", "budget", "style"}


def test_a_bot_that_learns_nothing_says_so_first():
    first = page_of(analyzer.run(pointless(players=LEARNED))).findings[0]
    assert first.lead == "The bot learnt nothing: it plays no better than random."
    assert "aimless play" in first.text


def test_a_strategy_that_beats_the_bot_is_named_first():
    scenario = purse(players=LEARNED | {"never": ["jewel"]}, strategies={"poor": ["copper"], "rich": ["jewel"]})
    scenario["turn"][0]["choose"] |= {"jewel": "points += 3 + d6", "dust": "points -= 9"}
    assert leads(analyzer.run(scenario))[0] == "“rich” plays better than the learned bot."


@pytest.mark.parametrize(
    ("study", "keywords"),
    [
        ("compare", {"tries": ["bonus=3"]}),
        ("sweep", {"vary": "bonus=1,3"}),
        ("tune", {"vary": "bonus=2,3", "targets": {"seat1_points": "above 25"}}),
        ("levers", {}),
        ("skill", {}),
    ],
)
def test_every_study_has_the_checks(study, keywords):
    results = getattr(analyzer, study)(purse(**BONUS), **keywords)
    assert leads(results)[-1] == LEAD
    assert len(results.trust.trials) == 5
    if study == "tune":
        assert results.tuning.winner == "bonus=3"
        assert "players: {play: learned, practice: 2000}" in results.tuning.scenario


def test_a_bot_that_only_a_variant_has_is_checked():
    results = analyzer.run(purse(players="poor", variants={"taught": {"players": LEARNED}}))
    assert results.trust.cell == "taught"
    assert "the bot in “taught”" in page_of(results).findings[-1].detail


def test_in_a_cooperative_game_a_challenger_takes_every_seat():
    scenario = purse([{"if points[1] + points[2] >= 40": "win"}, "end game"], cooperative=True)
    (random,) = analyzer.run(scenario, players=LEARNED).trust.of("random")
    assert agrees(random.figure, exact(scenario | {"players": "random"}, "everyone_wins"))


def test_the_checks_games_are_not_saved(tmp_path):
    analyzer.run(purse(players=LEARNED), games=50, save_games=tmp_path / "games.csv")
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 51


def test_the_reply_can_be_added_later(results):
    scenario = load_scenario(purse(players=LEARNED))
    with study_of(scenario) as study:
        figures = study.figures(scenario.cells)
    later = conclude("run", Judge(study), figures, Stopwatch(study.watcher))
    add_trust(later, study, figures, reply=False)
    assert later.trust.trials == results.trust.trials[:-1]
    add_trust(later, study, figures)
    assert later.trust == results.trust


def test_ctrl_c_during_the_checks_keeps_the_whole_answer(desk, monkeypatch, results):
    def stop(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Coach, "reply", stop)
    done = desk.command("run", desk.write(json.dumps(purse(players=LEARNED))), "--json", "--no-report")
    data = json.loads(done.stdout)
    assert (done.exit_code, data["interrupted"], data["trust"]["interrupted"]) == (130, False, True)
    assert data["results"] == json.loads(results.to_json())["results"]
    assert len(data["trust"]["trials"]) == 4


@pytest.fixture(scope="module")
def unsettled():
    scenario = load_scenario(orchard(players=RAW, games=8000))
    with study_of(scenario) as study:
        return study.figures(scenario.cells)[0]


def test_a_figures_interval_is_that_of_the_four_bots_own_figures(unsettled):
    blocks = unsettled.blocks["seat1_points"]
    means = [blocks.top[run::4].sum() / blocks.bottom[run::4].sum() for run in range(4)]
    figure = unsettled.metrics["seat1_points"]
    assert (figure.low, figure.high) == pytest.approx(tuple(stats.ttest_1samp(means, 0).confidence_interval()))


def test_a_precision_is_out_of_reach_only_if_the_runs_disagree_by_more(unsettled):
    reach = precision.reach(unsettled.metrics["buy_tree_uses"])
    assert precision.is_stuck(unsettled, "buy_tree_uses", reach / 10)
    assert not precision.is_stuck(unsettled, "buy_tree_uses", reach * 1.1)


def test_a_percentile_shifts_with_the_training_too(unsettled):
    players = tuple(replace(player, bot=player.bot.run(0)) for player in unsettled.cell.players)
    as_one = type(unsettled)(replace(unsettled.cell, players=players), unsettled.tally)
    wide, narrow = (figures.percentile("seat1_points", 0.5) for figures in (unsettled, as_one))
    reach = unsettled.blocks["seat1_points"].training.reach()
    assert wide.value == narrow.value
    assert np.allclose([wide.value - wide.low, wide.high - wide.value], reach, atol=1)
    assert wide.high - wide.low > narrow.high - narrow.low


@pytest.mark.slow
def test_a_variant_that_changes_nothing_that_matters_is_seldom_called_better_or_worse():
    """The die's faces are only turned round, but that gives other games, so the bots train apart."""
    scenario = orchard(players=LEARNED, rules={"shift": 0}, games=40_000)
    scenario["turn"][0] = "points += trees + (d20 + shift) % 20"
    variants = [analyzer.compare(scenario, tries=["shift=7"], seed=seed).results[1] for seed in range(1, 21)]
    assert all(variant.change["buy_tree_uses"].value for variant in variants)
    verdicts = [variant.verdict for variant in variants]
    assert sum(verdict in ("better", "worse", "mixed", "different") for verdict in verdicts) <= 2, verdicts
