"""`--save-games`: the rows are the very games that the figures come from."""

import sys
from dataclasses import replace

import pandas as pd
import pytest

from analyzer.engine.faults import GameError
from analyzer.kit import Refusal
from analyzer.scenario.reader import load_scenario
from tests.engine.toys import race, rolls_of
from tests.studies.lottery import Listener, figures_of, lottery, scenario_of, study_of

CELLS = [race(), replace(race(3), name="three"), replace(race(), name="same")]


def read(path):
    return pd.read_csv(path) if path.suffix == ".csv" else pd.read_parquet(path)


@pytest.mark.parametrize("name", ["games.csv", "new/games.PARQUET"])
def test_the_rows_are_the_games_in_order(name, tmp_path):
    scenario, path = scenario_of(CELLS, games=23_456, seed=7), tmp_path / name
    figures = figures_of(scenario, save_games=path, threads=3)
    assert figures == figures_of(scenario)
    rows = read(path)
    assert list(zip(rows.game, rows.cell, strict=True)) == [(n + 1, c.name) for n in range(23_456) for c in CELLS]
    for cell, _, metrics, _, _ in figures:
        own = rows[rows.cell == cell]
        for measure in ("seat1_wins", "seat2_score", "spread", "total_after_six", "verb1_uses", "rolls_of_2"):
            assert own[measure].mean() == pytest.approx(metrics[measure].value, rel=1e-12)
    some = rows[(rows.cell == "base") & (rows.game % 997 == 1)]
    assert list(some.last_roll) == [rolls_of(game - 1, 4, seed=7)[-1] for game in some.game]
    assert (rows.total_after_six.notna() == (rows.last_roll == 6)).all()
    assert (rows.seat3_wins.notna() == (rows.cell == "three")).all()
    assert list(rows.verb0_taken) == pytest.approx(list(rows.verb0_uses / rows.verb0_offers))
    assert (rows.last_roll.dtype, set(rows.seed)) == ("int64", {7})
    assert list(path.parent.iterdir()) == [path]


def test_names_stay_text_in_a_spreadsheet(tmp_path):
    names = ["=1+1", 'a, "b"', "größer", "-x"]
    figures_of(scenario_of([lottery(name=name) for name in names], games=1), save_games=tmp_path / "games.csv")
    assert list(read(tmp_path / "games.csv").cell) == ["'=1+1", 'a, "b"', "größer", "'-x"]
    assert (tmp_path / "games.csv").read_bytes().startswith(b"\xef\xbb\xbfcell,game,hit,")


def test_a_study_of_several_questions_saves_each_game_once(tmp_path):
    cells = [lottery(), lottery(0.5, name="more")]
    with study_of(scenario_of(cells), save_games=tmp_path / "games.csv") as study:
        for asked, games, seed in [(cells[:1], 50, 1), (cells, 80, 1), (cells, 20, 1), (cells[1:], 10, 2)]:
            study.figures(asked, games, seed)
    games = read(tmp_path / "games.csv").groupby(["cell", "seed"]).game.apply(list).to_dict()
    assert games == {("base", 1): [*range(1, 81)], ("more", 1): [*range(1, 81)], ("more", 2): [*range(1, 11)]}


def test_a_measure_that_comes_too_late_for_a_column_is_named(tmp_path):
    with study_of(scenario_of(CELLS[:1]), watcher := Listener(), save_games=tmp_path / "games.csv") as study:
        study.figures(CELLS[:1], 5)
        study.figures(CELLS[1:2], 5)
    assert "seat3_wins" in watcher.warnings[0]
    assert list(read(tmp_path / "games.csv").length) == [4] * 10


def test_after_ctrl_c_the_file_has_the_games_reported_and_nothing_is_resumed(tmp_path):
    scenario = scenario_of([lottery(), lottery(0.5, name="more")], games=10**12)
    figures_of(scenario, Listener(1000))
    games = figures_of(scenario, watcher := Listener(1000), save_games=tmp_path / "games.csv")[0][1]
    assert list(read(tmp_path / "games.csv").game) == [1 + row // 2 for row in range(2 * games)]
    assert not watcher.warnings


@pytest.mark.parametrize("name", ["games.csv", "games.parquet"])
def test_a_failure_leaves_an_earlier_file_alone(name, tmp_path):
    (path := tmp_path / name).write_text("earlier")
    with pytest.raises(GameError):
        figures_of(scenario_of([race(face_labels=5)]), save_games=path)
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("games.xlsx", "cannot be saved as games.xlsx"),
        ("games", "cannot be saved as games"),
        ("games.parquet", "needs pyarrow"),
        ("folder.csv", "cannot be saved in"),
        ("file/games.csv", "cannot be saved in"),
    ],
)
def test_what_cannot_be_saved_is_refused_before_play(name, cause, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    (tmp_path / "folder.csv").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(Refusal, match=cause), study_of(scenario_of(CELLS), save_games=tmp_path / name):
        pass
    assert len(list(tmp_path.iterdir())) == 2


def test_an_exact_answer_has_no_games_to_save(tmp_path):
    with pytest.raises(Refusal, match="none to save"):
        figures_of(load_scenario("battle-odds"), save_games=tmp_path / "games.csv")
