"""Says whose fault it is when a kernel stops: the user's settings, or the game's own code."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from analyzer.kit import Dice, Refusal
from analyzer.kit.cell import Cell


class GameError(Exception):
    """A game's own code went wrong in play."""


@contextmanager
def blaming(cell: Cell, dice: Dice, when: Callable[[], str]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not (dice.complaint and cell.game.complaint):
            raise GameError(f"{cell.game.title} went wrong {when()}: {error}.") from error
        problem = cell.game.complaint(cell.setup, int(dice.complaint) - 1).problems[0]
        place = next((cell.places[name] for name in problem.settings if name in cell.places), None)
        raise Refusal.of([replace(problem, place=place)]) from None
