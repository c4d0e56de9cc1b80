"""Checks an installed copy, from an empty folder. `make test-wheel` runs it on a wheel in a new environment."""

import contextlib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numba

import analyzer
from analyzer.scenario.sources import shipped_headings

CHECKOUT = Path(__file__).resolve().parents[1]
INSTALLED = Path(analyzer.__file__).resolve().parent
COMMAND = Path(sys.executable).with_name("analyzer")


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder) for path in found if not path.name.startswith(".")}


def command(*words):
    return subprocess.run([COMMAND, *words], stdout=subprocess.PIPE, text=True, check=True).stdout


def main():
    assert INSTALLED.is_relative_to(Path(sys.prefix).resolve()), f"{INSTALLED} is not an installed copy"
    scenarios = files_in(CHECKOUT / "scenarios")
    missing = files_in(CHECKOUT / "analyzer") - files_in(INSTALLED) | scenarios - files_in(INSTALLED / "scenarios")
    assert not missing, f"the package lacks {sorted(map(str, missing))}: see pyproject.toml"
    names = sorted(path.stem for path in scenarios if path.suffix == ".yaml")
    assert set(names) <= set(command().split())
    about = {name: game for name, game, _ in shipped_headings()}
    for name in names:
        # The board game takes minutes to compile, so its first round is played as plain Python.
        numba.config.DISABLE_JIT = large = about[name] == "hacan"
        base = analyzer.run(name, games=1, method="sample", max_rounds=1 if large else None).results[0]
        assert base.games == 1 and base.metrics, name
    command("run", "going-first", "--games", "100")
    assert json.loads(Path("reports/going-first/results.json").read_bytes())["results"][0]["games"] == 100
    assert "data:image/png" in Path("reports/going-first/index.html").read_text(encoding="utf-8")
    print(f"The installed copy runs all {len(names)} shipped scenarios.")


with tempfile.TemporaryDirectory() as empty, contextlib.chdir(empty):
    main()
