import re
from pathlib import Path

from analyzer.scenario.reader import load_scenario

MANUAL = (Path(__file__).parents[2] / "docs" / "scenarios.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_example_checks(desk):
    assert [cell.name for cell in load_scenario(desk.write(block("yaml"))).cells] == ["base", "more red", "careless"]


def test_the_refusal_is_the_real_one(desk):
    assert desk.command("check", desk.write("game: homejinks\nrules:\n  attack: sise")).stderr == block("text")
