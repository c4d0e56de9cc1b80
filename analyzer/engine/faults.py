"""Says whose fault it is when a kernel stops: the user's settings, or the game's own code."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from analyzer.kit import Dice, Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.measures import TOO_MANY_VALUES
from analyzer.kit.refusal import Problem
from analyzer.kit.source_lines import fault_in


class GameError(Exception):
    """A game's own code went wrong in play."""


@contextmanager
def blaming(
    cell: Cell, dice_records: Sequence[Dice], when: Callable[[], str], seed: int | None = None, practice: bool = False
) -> Iterator[None]:
    """Turns an error in a kernel into a message that says whose fault it is. `seed` is for replays.

    The first of the `dice_records` has the real dice, and any other those that a player imagines.
    """
    try:
        yield
    except Exception as error:
        if str(error) == TOO_MANY_VALUES and not cell.game.source:
            raise too_many_values(cell) from None
        complaint = max(int(dice.complaint) for dice in dice_records)
        if not (complaint and cell.game.complaint):
            cause = f"{cell.game.title} went wrong {when()}: {error}."
            if not cell.game.source:
                raise GameError(cause) from error
            fix = "`analyzer check` on the file looks for the line; so does the same run with NUMBA_DISABLE_JIT=1."
            blamed = fault_in(cell.game.source[0], error).problems[0].place
            raise Refusal.of([Problem(cause, fix, blamed)]) from None
        if practice:
            raise refusal_of(cell, complaint, f"This is {when()}{in_variant(cell)}.") from None
        if seed is None:
            raise refusal_of(cell, complaint, "To find a game to replay, run it without --exact.") from None
        how = f"analyzer replay with --game {dice_records[0].game + 1} --seed {seed} shows it"
        how = how if dice_records[0].complaint else "a player met it in looking ahead"
        raise refusal_of(cell, complaint, f"This is {when()}{in_variant(cell)}: {how}.") from None


def too_many_values(cell: Cell) -> Refusal:
    fix = "measure something coarser, such as floor(x / 100), or a condition."
    return Refusal.of([Problem(f"in play, {TOO_MANY_VALUES}.", fix, cell.places.get("measures"))])


def in_variant(cell: Cell) -> str:
    return "" if cell.name == "base" else f", in “{cell.name}”"


def refusal_of(cell: Cell, complaint: int, more: str) -> Refusal:
    """`complaint` is as the dice keep it, and `more` follows the fix."""
    assert cell.game.complaint
    problem = cell.game.complaint(cell.setup, complaint - 1).problems[0]
    place = next((cell.places[name] for name in problem.settings if name in cell.places), None)
    return Refusal.of([replace(problem, place=problem.place or place, fix=f"{problem.fix}\n{more}")])
