import json
import re

import pytest

from analyzer import games
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import shipped_scenarios


# One worker compiles the board game for all the tests that play it.
@pytest.mark.parametrize(
    "game", [pytest.param(name, marks=[pytest.mark.xdist_group("hacan")] * (name == "hacan")) for name in games.NAMES]
)
def test_new_writes_a_file_that_runs_with_every_comment_switched_on(desk, game):
    assert desk.command("new", game).exit_code == 0
    name = f"my-{game}.yaml"
    assert desk.command("check", name).exit_code == 0
    text = (desk.folder / name).read_text(encoding="utf-8")
    assert max(map(len, text.splitlines())) <= 120
    everything = desk.write(re.sub(r"(?m)^( *)# (?=(my idea|\w+):( |$)|  )", r"\1", text))
    scenario = load_scenario(everything)
    assert (len(scenario.cells), len(scenario.targets)) == (2, 1)
    assert scenario.game.starter or scenario.cells[0].setup == load_scenario(game).cells[0].setup
    assert desk.command("run", everything, "--games", "20", "--no-report").exit_code == 0


def test_new_copies_a_scenario_but_never_over_a_file(desk):
    assert desk.command("new", "Homejinks", "a.yaml", "--like", "connected").exit_code == 0
    again = desk.command("new", "homejinks", "a.yaml")
    assert (again.exit_code, "already exists" in again.stderr) == (2, True)
    assert (desk.folder / "a.yaml").read_bytes().partition(b"\n")[2] == shipped_scenarios()["connected"].read_bytes()


def test_alone_it_lists_the_games_and_the_shipped_scenarios(desk):
    done = desk.command()
    assert done.exit_code == 0
    assert {*games.NAMES, *shipped_scenarios()} <= {line.partition(" ")[0] for line in done.stdout.splitlines()}
    assert "Is going first unfair in Homejinks?" in done.stdout


def test_shipped_scenarios_check(desk):
    done = desk.command("check", *shipped_scenarios())
    assert (done.exit_code, done.stdout.count(": OK")) == (0, len(shipped_scenarios()))


def test_check_lists_each_files_problems_together(desk):
    names = [desk.write("game: homejinks\ngames: x\nseed: y", name) for name in ("a.yaml", "b.yaml")]
    done = desk.command("check", *names, "homejinks", "--json")
    assert done.exit_code == 2
    assert re.findall(r"(?m)^\w.yaml:\d", done.stderr) == ["a.yaml:2", "a.yaml:3", "b.yaml:2", "b.yaml:3"]
    assert [entry["ok"] for entry in json.loads(done.stdout)] == [False, False, True]


def test_rules_lists_the_settings(desk):
    listed = json.loads(desk.command("rules", "homejinks", "--json").stdout)
    assert {setting["name"]: setting["default"] for setting in listed["settings"]}["trios"] == 3
    assert "seat1_score" in desk.command("rules", "homejinks").stdout
    assert desk.command("rules", "homejinx").exit_code == 2
    assert "hand_size" in desk.command("rules", "draw-two").stdout


def test_new_tells_a_scenario_from_a_game(desk):
    assert "analyzer new homejinks --like going-first" in desk.command("new", "going-first").stderr
