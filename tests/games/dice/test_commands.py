"""Every command, on a dice file; and `roll`."""

import csv
import json
import subprocess
import sys

import pytest

import analyzer
from analyzer.engine.jit import compiler
from analyzer.scenario.reader import load_scenario

DUEL = """\
game: dice
rules: {target: 4, bonus: 1, prizes: {1..3: 0, 4..6: 2}, luck: 10%}
dice: {hit: {axe: 2, blank: 4}}
steps:
  - x = d6
  - y = prizes[x] + 3 hit count axe + chance(luck)
measures: {made: x >= target, y: y}
variants:
  lucky: {measures: {made: x + bonus >= target}}
"""


def means(results, name):
    return [cell.metrics[name].value for cell in results.results]


def test_a_new_file_compiles_nothing():
    analyzer.run("dice", games=10)
    known = len(compiler.loaded)
    analyzer.run("risk-attack", games=10)
    assert len(compiler.loaded) == known


def test_flags_and_variants_reach_the_files_own_settings(desk):
    file = desk.write(DUEL)
    assert means(analyzer.run(file, exact=True, target=6), "made") == pytest.approx([1 / 6, 2 / 6])
    flags = ["--set", "prizes.6=8", "--set", "dice.hit.axe=4", "--set", "Luck=0", "--exact", "--json", "--no-report"]
    base = json.loads(desk.command("run", file, *flags).stdout)["results"][0]
    assert base["metrics"]["y"]["value"] == pytest.approx(2 + 1.5)
    assert base["rules"]["target"] == 4 and base["rules"]["prizes"]["5"] == 2
    assert "did you mean target" in desk.command("run", file, "--set", "tagret=3").stderr


def test_a_variant_may_bring_its_own_steps_and_settings(desk):
    variant = {"other": {"steps": ["x = sides", "y = 0"], "sides": 9}}
    assert means(analyzer.run(desk.write(DUEL), exact=True, variants=variant), "made")[-1] == 1


def test_sweep_levers_and_compare(desk, blank_charts):
    file = desk.write(DUEL)
    assert means(analyzer.sweep(file, "target=1..3", exact=True), "made")[1:] == pytest.approx([1, 5 / 6, 4 / 6])
    levers = analyzer.levers(file, exact=True)
    assert [ranked.setting for ranked in levers.ranking.settings] == ["target", "bonus", "luck"]
    assert "luck=15%" in [cell.name for cell in levers.results]
    both = analyzer.compare("ability-score", "risk-attack", "pig-dice", exact=True)
    assert both.results[-2].rules["attacking"] == 10 and both.report().exists()


def test_the_report_charts_exactly_and_at_least(desk, blank_charts):
    from analyzer.report.pages import page_of

    pictures = {picture.title: picture for picture in page_of(analyzer.run("ability-score", exact=True)).pictures}
    at_least = pictures["Score: at least"]
    assert list(at_least.series) == list(pictures["Score: exactly"].series) == ["base", "three dice", "reroll ones"]
    assert at_least.series["three dice"][at_least.labels.index("11")].value == pytest.approx(0.5)
    assert not any("seat" in title.lower() or "length" in title.lower() for title in pictures)


def test_saved_games_have_a_column_a_measure(desk):
    analyzer.run("risk-attack", games=50, save_games="games.csv")
    rows = list(csv.DictReader((desk.folder / "games.csv").read_text().splitlines()))
    assert len(rows) == 100 and all((row["survivors"] == "") == (row["conquered"] == "0") for row in rows)


def test_a_replay_is_in_the_designers_names_and_matches_the_figures():
    results = analyzer.replay("risk-attack", 7)
    frames, losses = results.replays[0].frames, round(results.results[0].metrics["losses"].value)
    assert [frame.heading for frame in frames[:3]] == ["Steps", "Pass 1", "Pass 2"]
    rolled = frames[1].said[1].removeprefix("Rolls 3d6: ").removesuffix(".").split(", ")
    assert frames[1].said[2] == f"red is now {', '.join(sorted(rolled, reverse=True))}."
    assert f"Measure losses: {losses}." in frames[-1].said
    shown = [{area.title: area.text for area in frame.table}["attackers"] for frame in frames if frame.table]
    assert (shown[0], shown[-1]) == ("10", str(10 - losses))


def test_a_long_game_is_cut_short_in_its_replay(monkeypatch):
    monkeypatch.setattr("analyzer.games.language.telling.replay.MOST_TOLD", 500)
    keys = {"game": "dice", "steps": [{"repeat 9000 times": "x += 100d6"}], "measures": {"x": "x"}}
    assert analyzer.replay(keys).replays[0].frames[-1].heading == "Cut short"


@pytest.mark.parametrize("like", [[], ["--like", "risk-attack"], ["--like", "pig"]])
def test_new_writes_a_file_that_checks(desk, like):
    assert desk.command("new", "dice", "mine.yaml", *like).exit_code == 0
    assert load_scenario("mine.yaml").game.name == "dice"


def test_skill_needs_a_choice(desk):
    assert "nobody makes a choice" in desk.command("skill", "risk-attack").stderr


@pytest.mark.slow
def test_skill(desk):
    found = analyzer.skill("pig-dice", games=20_000, goal=15).skill
    assert found.levels == ["random", "greedy", "search", "learned", "perfect"]


def test_roll_says_it_back_and_draws_it(desk):
    lines = desk.command("roll", "4d6kh3", "3d6").stdout.splitlines()
    assert lines[1] == "This is the total of the highest 3 of four six-sided dice."
    assert lines[2].startswith("Mean 12.2446, standard deviation 2.85, from 3 to 18.")
    assert lines[20].split()[:4] == ["18", "1.62%", "1.62%", "100%"] and "3d6" in lines
    assert not list(desk.folder.iterdir())


def test_roll_takes_names_and_dice(desk, blank_charts):
    flags = ["--vary", "n=1..2", "--set", "dice.fate=[-1, 0, 1]", "--set", "plus=3", "--json", "--out", "here"]
    results = json.loads(desk.command("roll", "n fate + plus", "n d6", *flags).stdout)["results"]
    assert [cell["metrics"]["result"]["value"] for cell in results] == pytest.approx([3, 3, 3.5, 7])
    assert results[3]["name"] == "n d6, n=2" and (desk.folder / "here" / "index.html").exists()
    assert "--set" in desk.command("roll", "n d6").stderr


def test_roll_samples_what_is_too_large(monkeypatch):
    monkeypatch.setattr("analyzer.studies.roll.QUICK_MEMORY", 2**22)
    assert analyzer.roll("5d6 keep run").method == "exact"
    assert analyzer.roll("12d20 keep run").method == "sample"
    with pytest.raises(analyzer.ScenarioError, match="too large"):
        analyzer.roll("12d20 keep run", exact=True, memory="4MB")


def test_a_plain_roll_needs_no_heavy_library():
    code = "import analyzer, sys; analyzer.roll('9d6kh3'); print({'numba', 'pandas', 'scipy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
