"""A user's own game: one Python file that defines `GAME`."""

import hashlib
import linecache
import sys
import traceback
from dataclasses import replace
from functools import cache
from importlib.util import decode_source
from types import ModuleType

from analyzer.kit import Game, Refusal
from analyzer.kit.typed import Place, Text


@cache
def own_game(filename: str, source: bytes) -> Game:
    """Run the file's code. Its module is named after what is in it, so two files of one name never mix."""
    module = ModuleType(f"own_game_{hashlib.sha256(repr((filename, source)).encode()).hexdigest()[:16]}")
    module.__file__ = filename
    sys.modules[module.__name__] = module  # the annotations of its records are looked up there
    try:
        code = compile(source, filename, "exec")
        linecache.cache[filename] = len(source), None, decode_source(source).splitlines(keepends=True), filename
        exec(code, vars(module))
    except (Exception, SystemExit) as error:
        raise fault_in(filename, error) from None
    game = getattr(module, "GAME", None)
    if not isinstance(game, Game):
        fix = "end it with GAME = Game(...), as in the tutorial on writing your own game."
        raise Refusal("this file does not define GAME.", fix, line_of(filename, 0))
    return replace(game, source=(filename, source))


def line_of(filename: str, line: int) -> Text:
    excerpt = linecache.getline(filename, line).rstrip()
    return Text("", Place(filename, line, len(excerpt) - len(excerpt.lstrip()), excerpt))


def fault_in(filename: str, error: BaseException, when: str = "") -> Refusal:
    """An exception as a refusal that points at the last line of this file that ran."""
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == filename]
    if isinstance(error, SyntaxError) and not lines:
        place = Place(filename, error.lineno or 0, max((error.offset or 1) - 1, 0), (error.text or "").rstrip())
        return Refusal(f"this is not valid Python: {error.msg}.", "mend that line.", Text("", place))
    cause = f"{type(error).__name__}{when}: {error}"
    return Refusal(cause, "mend the game's code there.", line_of(filename, (lines or [0])[-1] or 0))
