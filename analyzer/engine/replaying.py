"""One game again, move by move. The kernel says what was chosen; plain Python retraces it, and listens."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from analyzer.engine.batch import Batches
from analyzer.engine.hooks import hooks_of
from analyzer.engine.ledger import Ledger
from analyzer.kit import PLAYING, Area, new, new_dice
from analyzer.kit.cell import Cell
from analyzer.kit.replays import Frame, Replay
from analyzer.kit.telling import listening


def replay(batches: Batches, seed: int, number: int, title: str, most_moves: int) -> Replay:
    """`number` counts from 0."""
    frames = list(retrace(batches.cell, seed, number, batches.choices(seed, number, most_moves), most_moves))
    return Replay(title, batches.cell.name, number + 1, frames)


def retrace(cell: Cell, seed: int, number: int, choices: list[int], most_moves: int) -> Iterator[Frame]:
    game, rules, seats = hooks_of(cell.game), cell.rules[0], cell.setup.seats
    state: Any = new(cell.game.state)
    dice, verbs = new_dice(seed, number), cell.game.verbs(cell.setup)
    Ledger(cell).rule_up(dice.notepad)
    shown: list[Area] | None = None

    def frame(heading: str, said: list[str]) -> Frame:
        nonlocal shown
        before, shown = shown, list(cell.game.picture(state, rules) if cell.game.picture else fields_of(state))
        return Frame(heading, said, None if shown == before else shown)

    with listening() as said:
        game.start(state, rules, dice)
    yield frame("Set-up", said)
    for option in choices:
        count, heading = game.options(state, rules), f"{cell.game.turn_name.capitalize()} {state.turn + 1}"
        heading += f", seat {game.seat(state, rules) + 1}" if seats else ""
        deed = verbs[game.verb(state, rules, option)] if verbs else f"option {option + 1} of {count}"
        with listening() as said:
            game.step(state, rules, option, dice)
        yield frame(heading, said or [f"Chooses {deed}." if seats else "Nothing happens."])
    winners = game.outcome(state, rules)
    if winners == PLAYING and len(choices) == most_moves:
        yield Frame("Cut short", [f"Only the first {most_moves:,} moves are shown."], None)
    elif seats:
        said = [f"Play is stopped at the limit of {cell.max_turns:,} turns."] if winners == PLAYING else []
        winners = game.at_limit(state, rules) if winners == PLAYING else winners
        names = [f"Seat {seat + 1} wins." for seat in range(seats) if winners > 0 and winners >> seat & 1]
        yield Frame("The end", said + (names or ["The game is unfinished." if winners else "Nobody wins."]), None)


def fields_of(record: Any, prefix: str = "") -> Iterator[Area]:
    """For a game that brings no picture: its state, field by field."""
    for name in record.dtype.names:
        value = record[name]
        if value.dtype.names and not value.shape:
            yield from fields_of(value, f"{prefix}{name} ")
        elif name != "turn" or prefix:
            text = ", ".join(map(str, np.atleast_1d(value).tolist()[:40]))
            yield Area(f"{prefix}{name}".replace("_", " "), text=text)
