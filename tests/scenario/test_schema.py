"""The schema that editors read allows what people type, and marks what is wrong."""

import json
import re
from functools import cache

import pytest
import yaml
from jsonschema import Draft7Validator

from analyzer import games
from analyzer.kit import Kind, OneOf, Whole
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.schema import schema_of
from analyzer.scenario.sources import shipped_headings, shipped_scenarios


@cache
def validator(game):
    schema = json.loads(json.dumps(schema_of(load_scenario(game).cells[0])))
    Draft7Validator.check_schema(schema)
    return Draft7Validator(schema)


def marked(game, text):
    return [".".join(map(str, error.path)) for error in validator(game).iter_errors(yaml.safe_load(text))]


@pytest.mark.parametrize(("name", "game"), [heading[:2] for heading in shipped_headings()])
def test_shipped_scenarios_are_allowed(name, game):
    assert marked(game, shipped_scenarios()[name].read_text(encoding="utf-8")) == []


@pytest.mark.parametrize("game", games.NAMES)
def test_new_points_to_the_schema_beside_its_file(desk, game):
    desk.command("new", game, "ideas/a.yaml")
    text = (desk.folder / "ideas/a.yaml").read_text(encoding="utf-8")
    pointer = re.match(r"# yaml-language-server: \$schema=(\./\S+)\n", text)[1]
    assert (desk.folder / "ideas" / pointer).read_text(encoding="utf-8") == desk.command("schema", game).stdout
    assert marked(game, re.sub(r"(?m)^( *)# (?=(my idea|\w+):( |$)|  )", r"\1", text)) == []


def test_new_replaces_only_a_schema_that_it_wrote(desk):
    desk.command("new", "battle", "a.yaml")
    schema = desk.folder / "battle.schema.json"
    schema.write_text(schema.read_text().replace("attacker", "stale"))
    desk.command("new", "battle", "b.yaml", "--like", "a.yaml")
    assert "stale" not in schema.read_text()
    assert (desk.folder / "b.yaml").read_text().count("$schema") == 1
    schema.write_text("mine")
    assert desk.command("new", "battle", "c.yaml").exit_code == 0
    assert schema.read_text() == "mine"


@pytest.mark.parametrize(
    "text",
    [
        *(f"games: {games}" for games in ("1,000,000", "1_000_000", "1 000 000", "1e6", "50k", '"1000"')),
        *(f"players:\n  mistakes: {p}" for p in ("10%", "10 %", "0.1", "0,1", "1/10", "1 in 10", "10+ on d10")),
        *(f"rules:\n  sacrifice: {word}" for word in ("no", "off", "none", "false", "As well", "as-well")),
        "rules:\nvariants:\nsweep:\ntargets:",
        "Rules:\n  Max Turns: 1,000\n  must-act: Yes",
        "rules:\n  reroll: [Reds]\n  attack: Size and pips\n  die.red: 2",
        "players: [random, {play: Search, budget: 1k, never: trade}]",
        "name: No\nprecision: 0.1\ntargets:\n  length p90: at most 60",
    ],
)
def test_ordinary_ways_of_typing_are_allowed(desk, text):
    desk.read(text)
    assert marked("homejinks", text) == []


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("trios: 4", ""),
        ("rules: {atack: size}", "rules"),
        ("rules: {trios: 99}", "rules.trios"),
        ("rules: {home: sharde}", "rules.home"),
        ("variants: {a: {die: {pink: 1}}}", "variants.a.die"),
        ("games: lots", "games"),
    ],
)
def test_mistakes_are_marked(text, where):
    assert marked("homejinks", text) == [where]


def test_a_kind_of_ones_own_allows_anything():
    class Colour(Kind):
        def read(self, typed, label): ...
        def allowed(self): ...

    class WholeOrAll(Whole):
        def read(self, typed, label): ...

    class NameOrCode(OneOf):
        def read(self, typed, label): ...

    assert Colour().json_schema() == WholeOrAll(1, 5).json_schema() == {}
    assert NameOrCode(["red"]).json_schema() == {"examples": ["red"]}
