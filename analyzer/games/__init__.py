"""The shipped games. Each folder here is one, and exports `GAME`."""

import importlib

from analyzer.kit import Game

NAMES = ("homejinks", "hacan-sequence", "battle")


def shipped_game(name: str) -> Game:
    return importlib.import_module(f"{__name__}.{name.replace('-', '_')}").GAME
