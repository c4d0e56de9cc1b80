"""The shipped games. A folder here is one if its `__init__.py` has a `GAME`."""

import importlib
from pathlib import Path

from analyzer.kit import Game

# Found by reading, since importing them all would slow every start.
NAMES = tuple(
    sorted(
        file.parent.name.replace("_", "-")
        for file in Path(__file__).parent.glob("*/__init__.py")
        if b"GAME" in file.read_bytes()
    )
)


def shipped_game(name: str) -> Game:
    return importlib.import_module(f"{__name__}.{name.replace('-', '_')}").GAME
