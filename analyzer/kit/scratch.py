"""Scratch files in a given folder.

`tempfile` will not do on Windows: it retries a folder that it may not write in for hours, and
what is made in its folders can be read only by the owner, even once it is moved out.
"""

import secrets
from pathlib import Path


def scratch_path(folder: Path) -> Path:
    """A name that no other run will choose."""
    return folder / f".writing-{secrets.token_hex(6)}"


def try_writing_in(folder: Path) -> None:
    """Raises `OSError` if no file can be made there."""
    path = scratch_path(folder)
    path.touch(exist_ok=False)
    path.unlink(missing_ok=True)
