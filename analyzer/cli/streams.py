"""Standard output and error that cannot stop a command, so that its report is written whatever becomes of them."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

STAND_INS = {"±": "+/-", "×": "x", "−": "-", "–": "-", "—": "-", "≥": ">=", "≤": "<=", "…": "...", "█": "#"}
STAND_INS |= dict.fromkeys("‘’", "'") | dict.fromkeys("“”", '"')
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # the second is Windows' word for it


def stand_in(error: Any) -> tuple[str, int]:
    """For a character that the console lacks: é becomes e."""
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFD", letter).encode("ascii", "ignore").decode()
    return STAND_INS.get(letter) or bare or "?", error.start + 1


codecs.register_error("stand-in", stand_in)


class Stream(io.TextIOWrapper):
    failure: OSError | None = None  # a reader that has seen enough, as `head` has, is none

    def write(self, text: str) -> int:
        with self.carrying_on():
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with self.carrying_on():
            super().flush()

    @contextmanager
    def carrying_on(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = None if error.errno in CLOSED_PIPE else error
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())


def steadied(stream: TextIO | None) -> Stream:
    if stream is None:  # the command was started without it
        return Stream(io.BufferedWriter(io.FileIO(os.devnull, "w")), "utf-8", "stand-in")
    return Stream(stream.buffer, stream.encoding, "stand-in", line_buffering=True)


def steady_streams() -> Stream:
    """Returns standard output."""
    sys.stdout, sys.stderr = output, _ = steadied(sys.stdout), steadied(sys.stderr)
    return output
