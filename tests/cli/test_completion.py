import pytest
from typer.testing import CliRunner

from analyzer import games
from analyzer.cli import app


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sw", ["sweep"]),
        ("run x --se", ["--set", "--seed"]),
        ("run goi", ["going.yaml", "going-first"]),
        ("compare going-first homej", ["homejinks"]),
        ("check one-b", ["one-bribe"]),
        ("rules ", list(games.NAMES)),
        ("new homejinks --like conn", ["connected"]),
        ("run ideas/", []),
    ],
)
def test_tab(desk, typed, offered):
    desk.write("", "going.yaml")
    desk.write("", "going.txt")
    asked = {"COMP_WORDS": f"analyzer {typed}", "COMP_CWORD": str(typed.count(" ") + 1)}
    done = CliRunner().invoke(app, prog_name="analyzer", env=asked | {"_ANALYZER_COMPLETE": "complete_bash"})
    assert done.stdout.split() == offered
