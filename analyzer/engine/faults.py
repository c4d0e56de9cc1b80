"""Says whose fault it is when a kernel stops: the user's settings, or the game's own code."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from analyzer.kit import Dice, Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.refusal import Problem
from analyzer.kit.source_lines import fault_in


class GameError(Exception):
    """A game's own code went wrong in play."""


@contextmanager
def blaming(cell: Cell, dice: Dice, when: Callable[[], str]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not (dice.complaint and cell.game.complaint):
            cause = f"{cell.game.title} went wrong {when()}: {error}."
            if not cell.game.source:
                raise GameError(cause) from error
            fix = "`analyzer check` on the file looks for the line; so does the same run with NUMBA_DISABLE_JIT=1."
            blamed = fault_in(cell.game.source[0], error).problems[0].place
            raise Refusal.of([Problem(cause, fix, blamed)]) from None
        problem = cell.game.complaint(cell.setup, int(dice.complaint) - 1).problems[0]
        place = next((cell.places[name] for name in problem.settings if name in cell.places), None)
        raise Refusal.of([replace(problem, place=problem.place or place)]) from None
