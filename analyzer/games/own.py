"""A user's own game: one Python file that defines `GAME`."""

import hashlib
import linecache
import sys
from dataclasses import replace
from functools import cache
from importlib.util import decode_source
from types import ModuleType

from analyzer.kit import Game, Refusal
from analyzer.kit.source_lines import fault_in, line_of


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
