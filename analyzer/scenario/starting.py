"""Writes a scenario to start from, with its tables and the schema that an editor reads beside it."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from analyzer import games
from analyzer.kit import Game, Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.confinement import require_within
from analyzer.kit.names import find
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Place, Text
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.own_games import game_named
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.schema import MARK, schema_of
from analyzer.scenario.sources import at, locate, read_text, shipped_headings, shipped_scenarios
from analyzer.scenario.tables import tables_to_bring
from analyzer.scenario.template import path_from, template
from analyzer.scenario.yaml_text import read_yaml

POINTER = "# yaml-language-server: $schema="


class Started(NamedTuple):
    file: Path
    notes: list[str]  # what was guessed about a sheet of cards
    failures: list[str]  # of the files that go with it


def as_written(game: str) -> Cell:
    with as_scenario_error():
        if not find(game, games.NAMES) and (found := find(game, about := {h[0]: h[1] for h in shipped_headings()})):
            fix = f"its game is {about[found]}. To copy it: analyzer new {about[found]} --like {found}."
            raise Refusal(f"{found} is a scenario, not a game.", fix, at(game))
        game_named(Text(game, Place(game)), Path(), trusted=True)  # so that a refusal names what was typed
    return load_scenario({"game": game}, trust=True).cells[0]


def start(game: str, file: Path | None, like: str | None, cards: str | None) -> Started:
    base = as_written(game)
    name = re.sub(r"[^\w-]+", "-", base.game.name)
    path = file or Path(f"my-{name}.yaml")
    schema_path = path.parent / f"{name}.schema.json"
    with as_scenario_error():
        text, tables, notes = "", dict[Path, bytes](), list[str]()
        if cards is not None:
            text, notes = around(cards, like, base.game, path)
        elif like is not None:
            text, tables = copy_of(like, base.game, path.parent)
        else:
            text = template(base.game, path.parent)
        for written in (path, *tables):
            require_within(written, at(str(written)))
        line_end = "\r\n" if "\r\n" in text else "\n"
        try:
            create(path, f"{POINTER}./{schema_path.name}{line_end}{text}".encode())
        except OSError as error:
            taken = isinstance(error, FileExistsError) and path.exists()
            cause = "this already exists." if taken else f"this cannot be written: {error.strerror}."
            raise Refusal(cause, f"name another file: analyzer new {game} FILE.", at(str(path))) from None
    failures = [*(bring(copy, content) for copy, content in tables.items()), write_schema(schema_path, base)]
    return Started(path, notes, list(filter(None, failures)))


def schema_text(base: Cell) -> str:
    return json.dumps(schema_of(base), indent=1) + "\n"


def copy_of(like: str, game: Game, folder: Path) -> tuple[str, dict[Path, bytes]]:
    """Its text, and the tables that must come with it."""
    if f"{like}-{game.name}" in shipped_scenarios() and not Path(like).exists():  # the same question, for this game
        like = f"{like}-{game.name}"
    scenario = load_scenario(like)
    other = scenario.game
    if other.name != game.name:
        raise Refusal(f"this is about {other.name}, not {game.name}.", f"write analyzer new {other.name}.", at(like))
    found = locate(like)
    text = read_text(found, like) if isinstance(found, Path) else template(game, folder)
    return re.sub(rf"(?m)^{re.escape(POINTER)}.*\n", "", text), tables_to_bring(scenario, folder)


def around(cards: str, like: str | None, game: Game, path: Path) -> tuple[str, list[str]]:
    """A scenario that names the sheet where it lies, so that it follows the designer's edits; and what was guessed."""
    from analyzer.games.custom.around_sheet import starter_around
    from analyzer.games.language.syntax.sheets import Cards

    given = Text(cards, Place("--cards"))
    if like is not None:
        raise Refusal("--like and --cards each say what to start from.", "give just one of them.", given)
    if game.name != "custom":
        raise Refusal(f"{game.name} takes no sheet of cards.", "write analyzer new custom --cards SHEET.", given)
    with Gather() as gather:
        typed = read_yaml(cards, "--cards", gather, numbered=False) if cards.lstrip().startswith("{") else given
    with Gather() as gather, gather.trying(given):
        value = Cards().read(typed, "cards")
        if len(files := Cards().files(value)) != 1 or "changes" in value:
            raise Refusal("this names no sheet.", "write my-cards.csv, or {file: my-cards.xlsx, sheet: NAME}.")
        starter = starter_around(value, path_from(path.parent, str(*files.values())))
    return starter.text, starter.notes


def create(path: Path, content: bytes) -> None:
    """The whole of a new file, or nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    created = path.open("xb")
    try:
        with created:
            created.write(content)
    except OSError:
        path.unlink()
        raise


def bring(path: Path, content: bytes) -> str:
    """Returns what went wrong, if anything."""
    try:
        create(path, content)
    except OSError as error:
        return f"{path} cannot be written ({error.strerror}). The scenario needs it, so copy it there yourself."
    return ""


def write_schema(path: Path, base: Cell) -> str:
    """One that `new` wrote before is replaced, since the settings may have changed."""
    with suppress(OSError):
        if not path.is_symlink() and MARK.encode() in path.read_bytes():
            path.unlink()
    try:
        create(path, schema_text(base).encode())
    except OSError as error:
        return f"{path} cannot be written ({error.strerror}), so an editor may offer no help with the scenario."
    return ""
