"""Keeps a scenario from reading what lies outside some folders, for a program that runs other people's files."""

import os
from contextvars import ContextVar
from pathlib import Path
from typing import NamedTuple

from analyzer.kit.refusal import Refusal
from analyzer.kit.typed import Typed, quoted


class Confines(NamedTuple):
    folders: tuple[Path, ...]  # resolved. The first is the user's
    trust: bool  # a game in Python may run


confines: ContextVar[Confines | None] = ContextVar("confines", default=None)


def require_within(path: Path, typed: Typed) -> None:
    """A link counts as what it leads to."""
    if not (kept := confines.get()):
        return
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (on Windows, merely resolving a path can reach the network)
    is_near = "\0" not in str(path) and any(whole.drive == folder.drive for folder in kept.folders)
    if not (is_near and any(Path(os.path.realpath(path)).is_relative_to(folder) for folder in kept.folders)):
        cause = f"{quoted(typed or path.name)} is outside the folder that is open, so it is not read."
        raise Refusal(cause, f"copy it into {kept.folders[0]}, and name the copy.", typed)
