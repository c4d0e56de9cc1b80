import os
import re
import shutil
import signal
from dataclasses import dataclass

import pytest
from typer.testing import CliRunner

from analyzer import ScenarioError
from analyzer.cli import app
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import shipped_folder


@dataclass
class Desk:
    """An empty working folder, as a designer would have."""

    folder: object

    def write(self, content, name="mine.yaml"):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def bring_sheets(self):
        """Those that the shipped scenarios name."""
        for sheet in shipped_folder().glob("*.csv"):
            self.write(sheet.read_bytes(), sheet.name)

    def read(self, text, sets=()):
        """The scenario whose first line names Homejinks, and whose second starts `text`."""
        return load_scenario(self.write(f"game: homejinks\n{text}\n"), sets=sets)

    def refusal(self, text, sets=()):
        with pytest.raises(ScenarioError) as caught:
            self.read(text, sets)
        return re.sub(r"\n +\d* \|.*", "", str(caught.value))  # without the excerpts, which echo the input

    def command(self, *words):
        return CliRunner().invoke(app, words, catch_exceptions=False)


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path)


@pytest.fixture(autouse=True)
def checkpoints(tmp_path_factory, monkeypatch):
    """No test resumes what another left unfinished."""
    folder = tmp_path_factory.mktemp("checkpoints")
    monkeypatch.setenv("ANALYZER_CHECKPOINTS", str(folder))
    return folder


@pytest.fixture
def brief_practice(monkeypatch):
    """A card game's default players would take a minute to train."""
    monkeypatch.setattr("analyzer.engine.learning.recipe.PILOT_GAMES", 100)
    monkeypatch.setattr("analyzer.engine.learning.recipe.MOST_GAMES", 2000)


@pytest.fixture(autouse=True)
def usual_practice(request):
    if not any(map(request.node.get_closest_marker, ("slow", "full_practice"))):
        request.getfixturevalue("brief_practice")


@pytest.fixture
def browser():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") == "1" else pytest.skip)("there is no chromium on PATH")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        yield launched
        launched.close()


@pytest.fixture
def blank_charts(monkeypatch):
    """Drawing takes most of a report's time, so tests of anything else do without it."""
    monkeypatch.setattr("analyzer.report.files.draw", lambda picture: b"")


@pytest.fixture(autouse=True, scope="session")
def ctrl_c_is_heard():
    """A suite started in the background would ignore it, and so would the commands that it starts."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
