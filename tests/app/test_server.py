"""Whom the server lets in, what it may touch, and how it outlives its workers."""

import ast
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest

import analyzer
from analyzer.app import folder as folders
from analyzer.app.gate import MOST_BYTES
from analyzer.app.lanes import Job
from analyzer.app.questions import STUDIES
from analyzer.report.pages import PAGES
from analyzer.scenario.sources import shipped_folder

SHEET = "Name,Qty,Cost\nSecretword,4,1\n"
LONG_RUN = {"study": "run", "file": "mine.yaml", "text": "game: homejinks\ngames: 1e11\n"}


def test_the_command_prints_an_address_on_the_loopback_that_needs_its_token(tmp_path):
    command = [sys.executable, "-m", "analyzer", "app", str(tmp_path / "new"), "--port", "0", "--no-open"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as running,
        httpx.Client(trust_env=False) as client,
    ):
        try:
            address = httpx.URL(running.stdout.readline().strip())
            assert address.host == "127.0.0.1" and client.get(address).status_code == 200
            assert client.get(address.copy_with(path="/")).status_code == 403
        finally:
            running.terminate()


def test_only_its_own_page_is_answered(served):
    address = httpx.URL(served.address)
    assert served.server.socket.getsockname()[0] == "127.0.0.1"
    own = {"origin": f"http://127.0.0.1:{address.port}"}
    assert served.client.post("files", headers=own).status_code == 200
    for headers in ({"host": f"example.test:{address.port}"}, {"origin": "http://127.0.0.1:1"}, {"origin": "null"}):
        assert served.client.post("files", headers=own | headers).status_code == 403
    for path in ("/files", f"/{'0' * 32}/files", f"{address.path[:-2]}/files", "/é/files"):
        assert served.client.post(address.copy_with(path=path)).status_code == 403
    assert served.client.get("%2e%2e/gate.py").status_code == 404


def test_nothing_outside_the_folder_is_read_or_written(served, tmp_path):
    (tmp_path / "theirs.csv").write_text(SHEET)
    (tmp_path / "theirs.yaml").write_text(theirs := "game: homejinks\nname: Secretword\n")
    for name in ("theirs.csv", "theirs.yaml"):
        (served.folder / f"link-{name}").symlink_to(tmp_path / name)
    (served.folder / "reports").symlink_to(tmp_path, target_is_directory=True)
    answers = []
    for way in ("../theirs", f"{tmp_path}/theirs", "link-theirs"):
        answers += [
            served.outcome("read", file=f"{way}.yaml"),
            served.outcome("save", file=f"{way}.yaml", text="lost", stamp=None),
            served.outcome("check", file=f"{way}.yaml", text="game: dice"),
            served.outcome("check", file="a.yaml", text=f"game: custom\ncards: {way}.csv"),
            served.outcome("start", game="custom", cards=f"{way}.csv"),
            served.outcome("start", game="homejinks", like=f"{way}.yaml"),
            served.outcome("glance", study="compare", file="a.yaml", text="game: homejinks", others=[f"{way}.yaml"]),
            served.outcome("glance", study="compare", file="a.yaml", text="game: custom", tries=[f"cards={way}.csv"]),
        ]
    run = served.outcome("ask", study="battle", attacker="1 cruiser", defender="1 cruiser")
    answers.append(served.outcome(f"runs/{run['id']}/save"))
    assert [each for each in map(str, answers) if "outside the folder" not in each or "Secretword" in each] == []
    assert served.client.post("upload?name=../up.csv", content=SHEET).json() == {"file": "up.csv"}
    assert {path.name for path in tmp_path.iterdir()} == {"games", "theirs.csv", "theirs.yaml"}
    assert (tmp_path / "theirs.yaml").read_text() == theirs


@pytest.mark.parametrize("trust", [False, True])
def test_a_python_game_runs_only_with_trust(serve, trust):
    served = serve(trust=trust)
    source = (shipped_folder() / "own-game/pig.py").read_text("utf-8")
    (served.folder / "game.py").write_text(f"{source}\nopen('ran', 'w').close()\n", "utf-8")
    answers = [
        served.outcome("check", file="a.yaml", text="game: game.py"),
        served.outcome("start", game="game.py"),
        served.outcome("glance", study="compare", file="a.yaml", text="game: homejinks", others=["game.py"]),
    ]
    assert ["start the analyser again with --trust" in str(each) for each in answers] == [not trust] * 3
    assert (served.folder / "ran").exists() == trust


def test_an_upload_has_a_limit_and_replaces_nothing(served):
    def upload(name, content):
        return served.client.post("upload", params={"name": name}, content=content)

    names = [upload("cards.csv", content).json()["file"] for content in (SHEET, SHEET + "Other,1,1\n", SHEET)]
    assert names == ["cards.csv", "cards-2.csv", "cards.csv"]
    assert "neither a sheet" in upload("game.py", "pass").json()["error"]
    assert upload("large.csv", b"x" * (MOST_BYTES + 1)).status_code == 413
    assert upload("endless.csv", iter([b"x"])).status_code == 413
    assert sorted(path.name for path in served.folder.iterdir()) == ["cards-2.csv", "cards.csv"]


def test_a_save_that_fails_leaves_the_file_whole(served, monkeypatch):
    (file := served.folder / "mine.yaml").write_text("game: dice\n")
    stamp = served.call("read", file="mine.yaml")["stamp"]

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(folders.os, "fsync", full_disk)
    assert served.call("save", file="mine.yaml", text="new", stamp=stamp) == {"error": "No space left on device."}
    assert [(path, path.read_text()) for path in served.folder.iterdir()] == [(file, "game: dice\n")]


def greedy_for_memory(send):
    bytearray(2**60)


def deaf(send):
    send({"began": True})
    time.sleep(1000)


def test_after_a_worker_dies_or_runs_out_of_memory_or_will_not_stop_the_next_run_works(served):
    def works():
        return served.outcome("ask", **LONG_RUN, games="100")["brief"]["size"] == "Homejinks: 100 games, seed 1."

    running, lane = served.until(served.call("ask", **LONG_RUN), lambda news: "brief" in news), served.desk.asking
    assert served.outcome("check", file="a.yaml", text="game: dice")["problems"] == []  # it waits for no run
    lane.process.kill()
    assert "has died" in served.until(running)["error"] and works()
    assert "ran out of memory" in served.until(served.desk.begin(lane, Job(greedy_for_memory)))["error"] and works()
    stuck = served.until(served.desk.begin(lane, Job(deaf)), lambda news: "began" in news)
    served.call(f"jobs/{stuck['id']}/stop")
    assert served.until(stuck)["state"] == "stopped" and works()


def test_a_glance_gives_way_and_a_run_outlasts_the_server(serve):
    served = serve()
    glance = served.until(served.call("glance", **LONG_RUN), lambda news: "brief" in news)
    run = served.outcome("ask", **LONG_RUN, games="100")
    assert (served.until(glance)["state"], run["state"]) == ("stopped", "done")
    assert [each["command"] for each in serve().call("runs")["runs"]] == ["analyzer run mine.yaml --games 100 --seed 1"]


def test_the_page_can_ask_every_study():
    forms = (Path(folders.__file__).with_name("static") / "forms.js").read_text("utf-8")
    assert set(PAGES) <= set(STUDIES) and [study for study in STUDIES if f"\n  {study}: [" not in forms] == []


def test_the_server_knows_only_the_public_names():
    nodes = [
        node for file in Path(folders.__file__).parent.glob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))
    ]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {name for name in modules if name.startswith("analyzer.") and not name.startswith("analyzer.app")} == set()
    used = {node.attr for node in nodes if isinstance(node, ast.Attribute) and ast.unparse(node.value) == "analyzer"}
    assert used and used <= set(analyzer.__all__)
