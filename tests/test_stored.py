"""Results and scenarios that earlier versions wrote still open, and a report can be made again from results."""

import json
import shutil
from pathlib import Path

import numba
import pytest

import analyzer
from analyzer.report.pages import PAGES

STORED = Path(__file__).with_name("stored")
NAMES = sorted(path.stem for path in STORED.glob("*.json"))


def stored(name):
    return json.loads((STORED / f"{name}.json").read_bytes())


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_every_study_is_kept():
    assert {stored(name)["study"] for name in NAMES} == set(PAGES)


@pytest.mark.parametrize("name", NAMES)
def test_earlier_results_still_open(desk, blank_charts, name):
    results, data = analyzer.Results.load(STORED / f"{name}.json"), stored(name)
    for cell, written in zip(results.results, data["results"], strict=True):
        assert {measure: vars(figure) for measure, figure in cell.metrics.items()} == written["metrics"]
    page = analyzer.report(STORED / f"{name}.json")
    assert page == Path("reports", name, "index.html")
    assert f"analyzer {data['study']} {name}.yaml" in page.read_text(encoding="utf-8")
    assert json.loads(page.with_name("results.json").read_bytes()) == data


@pytest.mark.parametrize("name", NAMES)
def test_an_earlier_command_still_runs_and_its_report_can_be_made_again(desk, monkeypatch, name):
    monkeypatch.setattr("analyzer.report.files.draw", lambda picture: repr(picture.table()).encode())
    monkeypatch.setattr(numba.config, "DISABLE_JIT", stored(name)["game"] == "hacan")  # quicker than compiling it
    shutil.copytree(STORED, desk.folder, dirs_exist_ok=True)
    first = desk.command(*stored(name)["command"][1:], "--out", "first")
    again = desk.command("report", "first/results.json", "--out", "again")
    assert (first.exit_code, again.exit_code) == (0, 0)
    assert files_in(desk.folder / "again") == files_in(desk.folder / "first")
    answer = first.stdout.partition("\n\n")[2] if name == "cards" else first.stdout  # its ranking comes early too
    assert again.stdout.replace("again/", "first/") == answer


def test_a_report_is_mended_in_place_and_nothing_is_lost(desk, blank_charts):
    later = stored("run-battle") | {"added_later": [1]}
    folder = analyzer.report(desk.write(json.dumps(later), "old.json"), "mine").parent
    before = files_in(folder)
    assert json.loads(before["results.json"]) == later
    analyzer.report(desk.write(json.dumps(later | {"interrupted": True}), "cut.json"), "mine")
    (folder / "index.html").unlink()
    for source in ("mine", "mine/interrupted"):
        assert analyzer.report(source) == Path(source, "index.html")
    assert files_in(folder) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_results_saved_by_windows_open(desk, encoding):
    text = (STORED / "run-battle.json").read_text(encoding="utf-8")
    file = desk.write(text.replace("\n", "\r\n").encode(encoding), "saved.json")
    assert analyzer.Results.load(file).to_json() == text.rstrip()


def changed(**fields):
    return json.dumps(stored("run-own-game") | fields)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "cannot be read"),
        ("", "not JSON"),
        ("game: homejinks", "not JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ('{"name": "a package"}', "not the analyser's results"),
        ("[1]", "not the analyser's results"),
        (changed()[:900], "damaged: the JSON breaks off"),
        (changed(schema=2, results="otherwise"), "schema 2"),
        (changed(study="duel"), "no study"),
        (changed(seed="many"), "damaged: at seed"),
        (changed(seconds={"play": float("nan")}), "damaged: a figure is NaN"),
        (changed(results=[]), "damaged: their parts"),
        (changed().replace('"unfinished": {"value"', '"other": {"value"'), "damaged: their parts"),
        (changed().replace('"cell": "base"', '"cell": "other"'), "damaged: their parts"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_anything_else_is_refused_with_the_cause(desk, content, words):
    done = desk.command("report", "mine.json" if content is None else desk.write(content, "mine.json"))
    assert (done.exit_code, done.stderr[:11], words in done.stderr) == (2, "mine.json: ", True)
    assert not (desk.folder / "reports").exists()
