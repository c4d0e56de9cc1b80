"""Puts a game through the conformance suite."""

from dataclasses import replace

import numpy as np

from analyzer.engine.conformance import Inspector
from analyzer.engine.hooks import hooks_of
from analyzer.engine.jit.fingerprint import KernelCopy
from analyzer.engine.playout import play_games
from analyzer.engine.running.batch import Batches, new_dice_record
from analyzer.engine.watcher import Watcher
from analyzer.kit.cell import Cell, Strategy
from analyzer.scenario.own_games import running_code_of
from analyzer.scenario.players import default_strategy
from analyzer.studies.outline import about

MOVES = 1500
TWICE_PLAYED = 5
COMPILED_GAMES = 2000


def check_conformance(cell: Cell, watcher: Watcher) -> None:
    """Raises `Refusal` at the first breach of the contract."""
    cell = replace(cell, rotate=False)
    inspector = Inspector(cell)
    inspector.inspect(MOVES)
    with running_code_of(cell.game):
        about([cell])
    for play in dict.fromkeys(["random", default_strategy(cell.game)]):
        batches = Batches(replace(cell, players=(Strategy(play),) * cell.setup.seats), watcher)
        batches.play(new_dice_record(), 1, range(COMPILED_GAMES))
        compiled = batches.play(new_dice_record(), 1, range(TWICE_PLAYED))[0]
        batches.kernel, batches.special = KernelCopy(play_games, hooks_of(cell.game), {}, "").kernel, None
        same = np.array_equal(compiled, batches.play(new_dice_record(), 1, range(TWICE_PLAYED))[0])
        fix = "keep numbers within 64 bits, and everything that changes in the state."
        inspector.require(same, "step", "compiled, it plays other games than in plain Python.", fix)
