"""Which game a scenario names. Running a Python file takes the user's say-so."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from analyzer import games
from analyzer.games.own import own_game
from analyzer.kit import Game, Refusal
from analyzer.kit.confinement import confines
from analyzer.kit.names import listing, nearest, pick
from analyzer.kit.question import QUESTION_KEYS
from analyzer.kit.refusal import Gather
from analyzer.kit.source_lines import fault_in
from analyzer.kit.typed import Fields, Text, Typed, quoted
from analyzer.scenario.sources import Document, is_python, read_bytes, shipped_folder


def read_game(question: dict[str, Typed], document: Document, fields: Fields, trust: bool, gather: Gather) -> Game:
    if "game" not in question:
        near = next((key for key in fields if nearest(key, ["game"]) and key.lower() not in QUESTION_KEYS), None)
        fix = f"did you mean game for {quoted(near)}?" if near else f"add a line game: {listing(games.NAMES)}."
        raise Refusal("the scenario does not say which game to play.", fix, near or fields)
    typed = question["game"]
    try:
        if not isinstance(typed, Text) or any(typed is value for value in fields.values()):
            return game_named(typed, document.folder, trust or document.trusted)
        return game_named(typed, Path(), trusted=True)  # the user has just typed its name
    except Refusal as refusal:
        if not (isinstance(typed, Text) and not is_python(typed) and (close := nearest(typed, games.NAMES))):
            raise
        gather.add(refusal)
        return games.shipped_game(close)  # so that the file's other problems are found too


def game_named(typed: Typed, folder: Path, trusted: bool) -> Game:
    """A path is taken from `folder`."""
    if not (isinstance(typed, Text) and is_python(typed)):
        return games.shipped_game(pick(typed, games.NAMES, "game"))
    kept = confines.get()
    if not (kept.trust if kept else trusted):
        cause = f"the game {quoted(typed)} is a Python program, which could do anything on this computer."
        how = "start the analyser again with --trust" if kept else "add --trust (in Python, trust=True)"
        raise Refusal(cause, f"if you trust its author, {how}.", typed)
    path = folder / typed.strip().replace("\\", "/")
    shipped = [found for found in shipped_folder().rglob("*.py") if found.name == typed != "__init__.py"]
    try:
        path = path if path.exists() or not shipped else shipped[0]
    except (OSError, ValueError):
        raise Refusal(f"{quoted(typed)} cannot be the name of a file.", "check the path.", typed) from None
    return own_game(str(path), read_bytes(path, typed, quoted(str(path))))


@contextmanager
def running_code_of(game: Game) -> Iterator[None]:
    """A slip in a user's own game is bad input, told by its line."""
    try:
        yield
    except Refusal:
        raise
    except Exception as error:
        if not game.source:
            raise
        raise fault_in(game.source[0], error) from None
