"""A real Dask cluster on loopback, started as the manual says, gives the figures that threads give."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
from distributed import Client

import analyzer
from analyzer.engine.running import cluster
from analyzer.engine.running.cluster import ClusterError
from analyzer.kit import Refusal
from analyzer.scenario.reader import load_scenario
from tests.studies.lottery import Listener, figures_of, lottery, scenario_of

# A user's own game. A roll of `fault` is the game's own bug, and a roll of `forbidden` the settings' fault.
OWN_GAME = """
from analyzer import kit

class State:
    turn: int

class Rules:
    sides: int
    fault: int
    forbidden: int

def outcome(state, rules):
    return kit.PLAYING if state.turn < 100 else kit.NOBODY

def step(state, rules, option, dice):
    face = 1 + kit.roll(dice, rules.sides)
    if face == rules.forbidden:
        kit.refuse(dice, 0)
    kit.note(dice, 0, int(face == rules.fault), face)
    kit.end_turn(state, dice)

GAME = kit.Game(
    name="rolls", title="Rolls", seats=(0,), state=State, rules=Rules, outcome=outcome, step=step,
    settings=[kit.Setting(name, kit.Whole(0, 20), default, "A face.")
              for name, default in [("sides", 6), ("fault", 0), ("forbidden", 0)]],
    measures=lambda setup: [kit.Measure(0, "face", "A roll", per="note", histogram=True)],
    complaint=lambda setup, number: kit.Refusal("that face came up.", "allow it.", settings=["forbidden"]),
)
"""


class Dask:
    """A scheduler and its workers, each a process."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []
        note = folder / "scheduler.json"
        self.start("scheduler", "--port", "0", "--scheduler-file", str(note))
        until(lambda: note.exists() and note.read_text().endswith("}"))
        self.address = json.loads(note.read_text())["address"]

    def start(self, *words, **environment):
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        command = [sys.executable, "-m", "dask", *words, *local]
        self.processes.append(subprocess.Popen(command, cwd=self.folder, env=os.environ | environment))
        return self.processes[-1]

    def hire(self, **environment):
        with Client(self.address, set_as_default=False) as client:
            known = set(client.nthreads())
            options = ["--nthreads", "1", "--no-nanny", "--local-directory", str(self.folder)]
            worker = self.start("worker", self.address, *options, **environment)
            until(lambda: set(client.nthreads()) - known)
        return worker

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            kill(process)


def kill(process):
    process.kill()
    process.wait()


def until(condition):
    for _ in range(1200):
        if condition():
            return
        time.sleep(0.1)
    raise TimeoutError


@pytest.fixture(scope="module")
def staffed(tmp_path_factory):
    with Dask(tmp_path_factory.mktemp("dask")) as dask:
        dask.hire()
        yield dask


@pytest.fixture
def empty(tmp_path):
    with Dask(tmp_path) as dask:
        yield dask


@pytest.fixture(scope="module")
def rolls(tmp_path_factory):
    """The file is gone before any worker could read it."""
    (file := tmp_path_factory.mktemp("game") / "rolls.py").write_text(OWN_GAME)

    def scenario(**keys):
        file.write_text(OWN_GAME)
        read = load_scenario({"game": str(file), "variants": {"d8": {"sides": 8}}, "games": 5000} | keys, trust=True)
        file.unlink()
        return read

    return scenario


class Saboteur(Listener):
    """Does its deed once play is well under way."""

    def __init__(self, deed):
        super().__init__()
        self.deeds, self.left = [deed], None

    def progress(self, done, total):
        if done > total / 20 and self.deeds:
            self.left = total - done
            self.deeds.pop()()


def test_players_who_rotate_give_the_same_figures(staffed):
    scenario = load_scenario({"game": "homejinks", "players": ["greedy", "random"], "rotate": "yes", "games": 3000})
    assert figures_of(scenario, cluster=staffed.address) == figures_of(scenario)


def test_a_shipped_game_gives_the_local_figures(staffed):
    variants = {"three": {"seats": 3, "players": "random"}, "formula": {"attack": "target < largest"}}
    scenario = load_scenario({"game": "homejinks", "games": 3001, "seed": 5, "variants": variants})
    assert figures_of(scenario, cluster=staffed.address) == figures_of(scenario)


def test_a_trained_bot_travels_to_the_workers(staffed):
    scenario = load_scenario({"game": "homejinks", "games": 500, "players": [{"practice": 200}, "random"]})
    assert figures_of(scenario, cluster=staffed.address) == figures_of(scenario)


@pytest.mark.slow
def test_players_that_look_ahead_give_the_local_figures(staffed):
    players = [{"play": "search", "budget": 20}, "perfect"]
    scenario = load_scenario({"game": "homejinks", "games": 40, "players": players, "rules": {"trios": 2}})
    scenario = replace(scenario, cells=[*scenario.cells, replace(scenario.cells[0], audit=True)])
    assert figures_of(scenario, cluster=staffed.address) == figures_of(scenario)


def test_the_command_plays_to_a_precision_on_a_cluster_and_saves_the_games(staffed, desk):
    words = "run", "going-first", "--precision", "5%", "--json", "--no-report", "--save-games"
    there = desk.command(*words, "there.csv", "--cluster", staffed.address)
    here = desk.command(*words, "here.csv")
    assert json.loads(there.stdout)["results"] == json.loads(here.stdout)["results"]
    assert (desk.folder / "there.csv").read_bytes() == (desk.folder / "here.csv").read_bytes()


def test_an_own_game_gives_the_local_figures_and_rows(staffed, rolls, tmp_path):
    scenario, there, here = replace(rolls(), precision=0.002), tmp_path / "there.csv", tmp_path / "here.csv"
    assert figures_of(scenario, cluster=staffed.address, save_games=there) == figures_of(scenario, save_games=here)
    assert there.read_bytes() == here.read_bytes()


@pytest.mark.parametrize(("rule", "cause"), [("fault", "in game 1 of seed 1"), ("forbidden", "that face came up")])
def test_a_game_that_goes_wrong_says_what_it_says_locally(rule, cause, staffed, rolls):
    figures_of(rolls(), cluster=staffed.address)  # a game is tried out only once, so the fault now comes up in play
    said = []
    for address in (staffed.address, None):
        with pytest.raises(Refusal, match=cause) as caught:
            figures_of(rolls(rules={rule: 3}), cluster=address)
        said.append(caught.value.problems)
    assert said[0] == said[1]


def test_a_killed_workers_games_are_played_by_another(staffed, rolls):
    scenario, doomed = rolls(games=500_000), staffed.hire()
    saboteur = Saboteur(lambda: kill(doomed))
    assert figures_of(scenario, saboteur, cluster=staffed.address) == figures_of(scenario)
    assert saboteur.left


def test_ctrl_c_stops_a_cluster_on_the_same_games(staffed, rolls):
    stopped = figures_of(rolls(games=10**12), Listener(10_000), cluster=staffed.address)
    assert stopped == figures_of(rolls(games=stopped[0][1]))


@pytest.mark.parametrize(("victim", "cause"), [(0, "no longer answers"), (1, "no workers left")])
def test_a_cluster_that_is_lost_midway_is_an_error_and_the_study_resumes(victim, cause, empty, rolls, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 2)
    empty.hire()
    scenario = rolls(games=500_000)
    with pytest.raises(ClusterError, match=cause):
        figures_of(scenario, Saboteur(lambda: kill(empty.processes[victim])), cluster=empty.address)
    assert figures_of(scenario, watcher := Listener()) == figures_of(scenario)
    assert "Resuming" in watcher.warnings[0]


def test_no_workers_or_one_with_other_code_is_refused_even_if_it_joins_late(empty, rolls, tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(Refusal, match="has no workers"):
        patch.setattr(cluster, "PATIENCE", 2)
        figures_of(rolls(), cluster=empty.address)
    copy = shutil.copytree(Path(analyzer.__file__).parent, tmp_path / "other" / "analyzer")
    with (copy / "kit" / "noise.py").open("a") as file:
        file.write("EDITED = True\n")
    empty.hire(PYTHONPATH=str(copy.parent))
    with pytest.raises(Refusal, match=r"the worker at tcp://127\S+ has other code"):
        figures_of(rolls(), cluster=empty.address)
    monkeypatch.setattr(cluster.Cluster, "greet_workers", cluster.Cluster.count_hands)
    with pytest.raises(Refusal, match="has other code"):
        figures_of(rolls(), cluster=empty.address)


def test_another_python_is_named_even_if_its_worker_joins_late(staffed, rolls, monkeypatch):
    monkeypatch.setattr(cluster, "PYTHON", "3.99")
    cause = r"at tcp://127\S+ runs Python 3\.\d+, but this machine runs Python 3\.99"
    with pytest.raises(Refusal, match=cause):
        figures_of(rolls(), cluster=staffed.address)
    monkeypatch.setattr(cluster.Cluster, "greet_workers", cluster.Cluster.count_hands)
    monkeypatch.setattr(cluster, "code_digest", lambda: "that of another Python")
    with pytest.raises(Refusal, match=cause):
        figures_of(rolls(), cluster=staffed.address)


def test_a_worker_that_compiles_the_game_differently_is_refused(staffed, rolls, monkeypatch):
    monkeypatch.setattr(cluster, "fingerprint", lambda batches: "another")
    with pytest.raises(Refusal, match="has other code"):
        figures_of(rolls(), cluster=staffed.address)


@pytest.mark.parametrize("address", ["tcp://127.0.0.1:{}", "127.0.0.1:{}", "tpc://127.0.0.1:{}", "127.0.0.1:x"])
@pytest.mark.parametrize("listening", [False, True])
def test_an_address_with_no_scheduler_is_refused(address, listening, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 0.5)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listening:
            ours.listen()
        with pytest.raises(Refusal, match="no Dask scheduler answers"):
            figures_of(scenario_of([lottery()]), cluster=address.format(ours.getsockname()[1]))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(Refusal) as caught:
        figures_of(scenario_of([lottery()]), cluster="unused")
    assert ".[cluster]" in caught.value.problems[0].fix
