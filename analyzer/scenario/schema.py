"""A JSON Schema of a game's scenarios, for editors. It only helps: `check` has the last word."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from analyzer import games
from analyzer.kit import Chance, OneOf, Setting, YesNo
from analyzer.kit.cell import STRATEGIES, Cell
from analyzer.kit.kinds import Schema, mapping_schema
from analyzer.kit.names import listing
from analyzer.kit.question import QUESTION_KEYS
from analyzer.kit.typed import written
from analyzer.scenario.asking import ASKS_ABOUT, ASKS_ABOUT_HELP
from analyzer.scenario.changes import ROTATE, ROTATE_HELP, can_rotate
from analyzer.scenario.players import GUIDE, never_kind, weights_kind

MARK = "Made by analyzer from the game's settings. `analyzer new` writes it again."


def schema_of(base: Cell) -> Schema:
    """`base` is the game as written."""
    game = base.game
    defined = {setting.name: setting_schema(setting, base) for setting in game.settings}
    settings = {name: {"$ref": f"#/definitions/{name}"} for name in defined}
    own = {setting.name: settings.pop(setting.name) for setting in game.settings if setting.top_level}
    seated = players_schemas(base) if any(game.seats) else {}
    rotate = {ROTATE: described(ROTATE_HELP, YesNo().json_schema())} if can_rotate(game) else {}
    some_of = (lambda known: open_mapping(known, {})) if game.tailor else mapping_schema  # a file may add settings
    rules = described("The game's settings. Whatever is left out is played as written.", some_of(settings))
    variant = some_of({**settings, **own, **seated, **rotate, "rules": rules})
    swept = dict.fromkeys([*defined, *seated, "rules"], described("A list of values, or a range such as 3..5."))
    every = replace(base, rotate=bool(rotate)).measures
    measures = {name: described(measure.title) for name, (measure, _) in every.items() if not measure.detail}
    by_game = {
        "game": {"type": "string", "examples": list(games.NAMES)},
        "variants": open_mapping({}, variant),
        "sweep": some_of(swept),
        "targets": open_mapping(measures, {}),  # which measures there are depends on the settings
    }
    asked = {
        name: described(key.help, key.kind.json_schema() if key.kind else by_game.get(name))
        for name, key in QUESTION_KEYS.items()
    }
    keys = {
        **asked,
        ASKS_ABOUT: described(ASKS_ABOUT_HELP, {"examples": list(measures)}),
        **seated,
        **rotate,
        **own,
        "rules": rules,
    }
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "$comment": MARK, "title": game.title}
    return head | mapping_schema(keys) | {"definitions": defined}


def described(words: str, schema: Mapping[str, Any] | None = None) -> Schema:
    return {"description": words, **(schema or {})}


def open_mapping(known: Mapping[str, Schema], others: Schema) -> Schema:
    return {"type": ["object", "null"], "properties": dict(known), "additionalProperties": others}


def setting_schema(setting: Setting, base: Cell) -> Schema:
    usual = written(setting.kind.as_typed(base.setup[setting.name]))
    return described(f"{setting.help} Write {setting.kind.allowed()}. If left out: {usual}", setting.kind.json_schema())


def players_schemas(base: Cell) -> dict[str, Schema]:
    game, never = base.game, never_kind(base.game, base.game.verbs(base.setup))
    habits = {
        "play": OneOf([*STRATEGIES, *game.styles]).json_schema(),
        "never": described("Actions to avoid while there is another.", never.json_schema()),
        "mistakes": described("How often it picks at random.", Chance().json_schema()),
        "budget": described("For search: simulations a decision."),
        "guide": described("For search: a bot that tells it where to look.", GUIDE.json_schema()),
        "practice": described("For learned: how many games it practises."),
    }
    if game.styles:
        habits["style"] = described("For greedy and search: how it plays.", OneOf(list(game.styles)).json_schema())
    if game.weights:
        habits["weights"] = described("For greedy and search: what it values.", weights_kind(game).json_schema())
    player = [{"enum": [*STRATEGIES, *game.styles]}, {"type": "string"}, open_mapping(habits, {})]
    listed = {"type": "array", "items": {"anyOf": player}}
    return {
        "players": described(
            "One strategy for all the seats, or a list with one for each.", {"anyOf": [*player, listed]}
        ),
        "seats": described(f"How many play: {listing(sorted(game.seats))}.", {"type": ["integer", "string"]}),
    }
