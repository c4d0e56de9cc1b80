"""Pointing at the line of a user's own game that is at fault."""

import linecache
import traceback

from analyzer.kit.refusal import Refusal
from analyzer.kit.typed import Place, Text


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
