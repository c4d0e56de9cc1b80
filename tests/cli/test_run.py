import json
import shlex

import pytest

import analyzer
from analyzer.report.assumptions import command_line

pytestmark = pytest.mark.usefixtures("blank_charts")


def test_json_is_all_that_is_printed_and_is_also_in_the_report(desk):
    done = desk.command("run", "attack-idea", "--games", "1k", "--seed", "7", "--json")
    data = json.loads(done.stdout)
    assert done.exit_code == 0
    assert "index.html" in done.stderr
    assert [data[key] for key in ("schema", "game", "method", "seed")] == [1, "homejinks", "sample", 7]
    assert set(data["seconds"]) == {"compile", "play"}
    base, variant, _ = data["results"]
    assert (base["name"], base["games"], base["rules"]["attack"]) == ("base", 1000, "size")
    assert (variant["name"], variant["rules"]["attack"]) == ("pips too", "size_and_pips")
    wins = base["metrics"]["seat1_wins"]
    assert 0 < wins["low"] < wins["value"] < wins["high"] < 1
    assert sum(base["distributions"]["length"].values()) == pytest.approx(1)
    assert "change" not in base
    moved = variant["metrics"]["seat1_wins"]["value"] - wins["value"]
    assert variant["change"]["seat1_wins"]["value"] == pytest.approx(moved)
    folder = desk.folder / "reports" / "attack-idea"
    assert json.loads((folder / "results.json").read_text()) == data
    assert {"index.html", "summary.md", "summary.csv", "length.png"} <= {path.name for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--games", "lots"], "--games: "),
        (["--set", "trios"], "NAME=VALUE"),
        (["--set", "atack=size"], "did you mean attack?"),
        (["--threads", "0"], "--threads: "),
        (["--out", "mine.yaml"], "is a file"),
        (["--no-report", "--open"], "--open needs a report"),
        (["--no-such-option"], "No such option"),
    ],
)
def test_bad_input_exits_with_2(desk, words, message):
    done = desk.command("run", desk.write("game: homejinks\ngames: 5"), *words)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr
    assert not (desk.folder / "reports").exists()


def test_a_failed_report_exits_with_1_and_leaves_the_earlier_one(desk, monkeypatch):
    desk.command("run", "homejinks", "--games", "5", "--out", "out")
    before = {path: path.read_bytes() for path in (desk.folder / "out").iterdir()}

    def fail(picture):
        raise MemoryError

    monkeypatch.setattr("analyzer.report.files.draw", fail)
    done = desk.command("run", "homejinks", "--games", "9", "--out", "out")
    assert (done.exit_code, done.stderr) == (1, "analyzer failed: MemoryError\n")
    assert "9 games" in done.stdout
    assert {path: path.read_bytes() for path in (desk.folder / "out").iterdir()} == before


@pytest.mark.parametrize("from_file", [True, False])
def test_the_printed_command_repeats_the_run(desk, from_file):
    changes = {
        "name": "Bob's idea: #2",
        "players": [{"play": "greedy", "never": ["trade"], "mistakes": "1 in 10"}, "random"],
        "rules": {"attack": "min(pips, 3) >= target", "must_act": True, "start": [["small"], ["2x medium"]]},
        "variants": {"a, b": {"die": {"red": 2}}},
        "targets": {"unfinished": "> 5%"},
    }
    if from_file:
        first = analyzer.run(desk.write("game: homejinks\nseed: 4", "my idea.yaml"), games=99, **changes)
    else:
        first = analyzer.run({"game": "homejinks", "games": 99, "seed": 4, **changes})
    line = command_line(first)
    assert " '" not in line.replace(": '", "").replace(", '", "")  # Windows' shell knows only double quotes
    again = json.loads(desk.command(*shlex.split(line)[1:], "--json", "--no-report").stdout)
    assert (again["name"], again["results"]) == (first.name, json.loads(first.to_json())["results"])
