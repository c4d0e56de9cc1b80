"""What only a real process can show."""

import json
import os
import re
import signal
import subprocess
import sys

import pytest

import analyzer

# The command as it is, but saying when it has played some games: there is no bar on a pipe.
ANNOUNCING = """
import signal, sys
from analyzer.cli import main, terminal
def progress(self, done, total):
    if done:
        print("playing", file=sys.stderr, flush=True)
terminal.TerminalWatcher.progress = progress
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
main()
"""


@pytest.mark.parametrize("words", ["--help", "check going-first", "rules homejinks", "new homejinks"])
def test_quick_commands_import_nothing_slow(desk, words):
    command = [sys.executable, "-X", "importtime", "-m", "analyzer", *words.split()]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = set(re.findall(r"\| +(\w+)", done.stderr))
    assert "typer" in imported
    assert not imported & {"numba", "matplotlib", "scipy", "pandas"}


def test_a_console_that_lacks_a_letter(desk):
    command = [sys.executable, "-m", "analyzer", "check", desk.write("game: homejinks", "赤.yaml")]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=True)
    assert done.stdout.startswith(b"?.yaml: OK")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to one process")
def test_ctrl_c_reports_the_games_so_far_beside_the_earlier_report(desk, blank_charts):
    page = analyzer.run("homejinks", games=5).report("out")
    before = {path: path.read_bytes() for path in page.parent.iterdir()}
    command = [sys.executable, "-c", ANNOUNCING, "run", "homejinks", "--games", "1e12", "--json", "--out", "out"]
    with subprocess.Popen([*command, "--threads", "1"], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            assert any(line == b"playing\n" for line in process.stderr)
            process.send_signal(signal.SIGINT)
            printed, complaints = process.communicate(timeout=120)
        finally:
            process.kill()
    assert process.returncode == 130
    assert b"Traceback" not in complaints
    data = json.loads(printed)
    shorter = analyzer.run("homejinks", games=data["results"][0]["games"])
    assert data["interrupted"]
    assert data["results"] == json.loads(shorter.to_json())["results"]
    assert {path: path.read_bytes() for path in before} == before
    assert "Stopped early" in (page.parent / "interrupted" / "index.html").read_text(encoding="utf-8")
