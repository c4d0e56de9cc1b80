"""The search for the smallest change."""

import pytest

import analyzer
from analyzer.studies.playing import Study

SCRIPT = {"game": "hacan-sequence", "rounds": 6}
VARY = {"foil_chance": "0%..60%:10%", "revert_chance": "0%..80%:20%"}
BASE = {"foil_chance": 10, "revert_chance": 20}
SPAN = {"foil_chance": 60, "revert_chance": 80}
GAMES = 20_000


@pytest.fixture(scope="module")
def every_cell():
    return analyzer.sweep(SCRIPT, VARY, exact=True).results[1:]


def changes(cell):
    return {key: value for key, value in cell.swept.items() if value != f"{BASE[key]}%"}


def size(cell):
    moves = [abs(int(value[:-1]) - BASE[key]) / SPAN[key] for key, value in changes(cell).items()]
    return len(moves), sum(moves)


@pytest.mark.parametrize(("low", "high"), [(2.5, 3.0), (1.0, 1.9), (3.2, 3.6)])
@pytest.mark.parametrize("exact", [False, True])
def test_it_finds_what_an_exhaustive_exact_sweep_finds_in_a_third_of_the_games(every_cell, low, high, exact):
    best = min((cell for cell in every_cell if low <= cell.metrics["rounds_allied2"].value <= high), key=size)
    tuning = analyzer.tune(SCRIPT, VARY, targets={"rounds_allied2": [low, high]}, games=GAMES, exact=exact).tuning
    assert next(each.changes for each in tuning.candidates if each.name == tuning.winner) == changes(best)
    assert tuning.games_played <= len(every_cell) * GAMES / 3


def test_the_winner_is_confirmed_on_fresh_dice_and_its_file_repeats_them(desk, blank_charts):
    results = analyzer.tune("empire-against-bribes", VARY, targets={"rounds_allied2": "5..6"}, games=5000)
    again = analyzer.run(results.report("out").with_name("tuned.yaml"), strict=True)
    assert again.seed == results.tuning.fresh_seed != results.seed
    assert again.results[0].metrics == results.results[1].metrics
    searched = next(each for each in results.tuning.candidates if each.name == results.tuning.winner)
    assert searched.figures[0] != results.results[1].metrics["rounds_allied2"]


def test_a_candidate_that_the_search_flattered_does_not_win(monkeypatch):
    figures = Study.figures

    def other_luck(study, cells, games=None, seed=None):
        return figures(study, [study.scenario.cells[0] if seed else cell for cell in cells], games, seed)

    monkeypatch.setattr(Study, "figures", other_luck)
    tuning = analyzer.tune(SCRIPT, VARY, targets={"rounds_allied2": "2.5..3"}, games=4000).tuning
    assert tuning.winner is None
    assert "not confirmed" in {each.outcome for each in tuning.candidates}


def test_when_nothing_meets_the_targets_it_names_the_nearest(every_cell):
    results = analyzer.tune(SCRIPT, VARY, targets={"rounds_allied2": "below 0.1"}, games=GAMES)
    nearest = min(every_cell, key=lambda cell: cell.metrics["rounds_allied2"].value)
    assert (results.tuning.winner, results.tuning.scenario, results.results[1].name) == (None, None, nearest.name)
    assert results.tuning.games_played <= len(every_cell) * GAMES / 3


def test_rules_that_meet_the_targets_are_left_alone():
    results = analyzer.tune("battle", "cruiser_dice=0..3", targets={"attacker_wins": "above 1%"})
    assert (results.tuning.winner, len(results.results)) == ("base", 1)


def test_other_seats_do_not_meet_a_target_on_a_seat_by_default():
    tuning = analyzer.tune("going-first", "seats=3", targets={"unfinished": "at most 100%"}, games=10_000).tuning
    assert tuning.winner is None


def test_with_no_target_a_rule_that_stalls_does_not_pass_for_fair():
    assert analyzer.tune("homejinks", "max_turns=1", games=50_000).tuning.winner is None


def test_ctrl_c_reports_the_search_so_far(monkeypatch, blank_charts, tmp_path):
    figures = Study.figures

    def impatient(study, cells, games=None, seed=None):
        if seed:
            raise KeyboardInterrupt
        return figures(study, cells, games, seed)

    monkeypatch.setattr(Study, "figures", impatient)
    with pytest.raises(analyzer.Interrupted) as stopped:
        analyzer.tune(SCRIPT, VARY, targets={"rounds_allied2": "2.5..3"}, games=4000)
    assert "Stopped early, with no winner yet." in stopped.value.results.report(tmp_path).read_text(encoding="utf-8")


def test_the_shipped_scenario_evens_out_the_seats():
    assert analyzer.run("even-seats", games=150_000).results[0].standing == "met"
