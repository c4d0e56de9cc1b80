import json
import shlex
import subprocess
import sys

import pytest

import analyzer
from analyzer.report.assumptions import command_line


def base_of(done):
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)["results"][0]


def test_it_answers_in_words_and_writes_nothing(desk):
    said = " ".join(desk.command("battle", "a cruiser", "1 DD").stdout.split())
    assert "The attacker (1 cruiser) wins 61.54% of the time. The defender (1 destroyer) wins 23.08%" in said
    assert not list(desk.folder.iterdir())


def test_options_reach_the_battle(desk):
    mods = ["--attacker-mods", "sardakk", "--attacker-mods", "gen synthesis", "--defender-mods", "jol_nar"]
    base = base_of(desk.command("battle", "gf", "gf", "--ground", *mods, "--set", "max_rounds=1", "--json"))
    assert base["metrics"]["attacker_wins"] == pytest.approx(dict.fromkeys(("value", "low", "high"), 0.5 * 0.8))
    assert base["distributions"]["attacker_survivors"] == pytest.approx({"0": 0.2, "1": 0.8})


def test_games_samples_unless_exact_is_asked(desk):
    assert base_of(desk.command("battle", "ca", "dd", "--games", "1k", "--json"))["games"] == 1_000
    assert base_of(desk.command("battle", "ca", "dd", "--games", "1k", "--exact", "--json"))["games"] == 0


def test_a_report_shows_the_likeliest_fleets(desk):
    assert desk.command("battle", "2 dn", "ca", "--out", "odds").exit_code == 0
    assert "1DN 1DN*" in (desk.folder / "odds/index.html").read_text("utf-8")
    assert list((desk.folder / "odds").rglob("attacker-fleets.png"))


def test_the_reports_command_repeats_the_battle(desk):
    results = analyzer.battle({"dn": 2, "ff": 1}, ["ws"], attacker_mods=["naalu", "xxcha"], max_rounds=2)
    again = base_of(desk.command(*shlex.split(command_line(results))[1:], "--json", "--no-report"))
    assert again["metrics"] == json.loads(results.to_json())["results"][0]["metrics"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["2 crusier", "ws"], "did you mean cruiser?"),
        (["ca", "ws", "--attacker-mods", "nebula"], "--attacker-mods: attacker_mods has nebula"),
        (["ca", "ws", "--set", "max_rounds=0"], "out of range"),
        (["ca", "ws", "--set", "cruiser_cost=1.25"], "steps of 0.5"),
        (["ca", "ws", "--open"], "needs a report"),
        (["9 dn, 30 dd, 30 ff", "9 dn, 30 dd, 30 ff", "--memory", "1MB"], "method=sample"),
    ],
)
def test_bad_input(desk, words, said):
    done = desk.command("battle", *words)
    assert done.exit_code == 2
    assert said in done.stderr


def test_every_problem_in_a_file_is_named_with_its_line(desk):
    desk.write("game: battle\nattacker:\n  - 2 dreads\n  - 1 carier\ndefender: {figter: 2}\ndefender_mods: nalu\n")
    told = desk.command("check", "mine.yaml").stderr.split("\n\n")
    for problem, (line, meant) in zip(told, [(4, "carrier"), (5, "fighter"), (6, "naalu")], strict=True):
        assert f"mine.yaml:{line}:" in problem
        assert f"did you mean {meant}?" in problem


def test_a_new_scenario_runs_with_the_default_fleets(desk):
    desk.command("new", "battle", "mine.yaml")
    assert analyzer.run("mine.yaml").results[0].metrics == analyzer.run("battle").results[0].metrics


def test_the_shipped_variants_move_the_odds_as_their_names_say():
    helps = {cell.name: cell.change["attacker_wins"].value > 0 for cell in analyzer.run("battle-odds").results[1:]}
    assert helps == {"assault cannon": True, "under PDS fire": False, "two rounds only": False, "weaker war sun": True}


def test_exact_odds_load_no_heavy_library(desk):
    command = [sys.executable, "-X", "importtime", "-m", "analyzer", "battle", "ca", "dd"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "numpy" in loaded
    assert not loaded & {"numba", "pandas", "scipy", "matplotlib"}
