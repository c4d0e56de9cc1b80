"""An exact job's memory."""

from analyzer.kit.cell import Cell
from analyzer.kit.expected import too_large

FOR_ARRAYS = 0.85  # of the budget; the rest is left for Python and the compiler
EFFORT_A_BYTE = 16  # so the usual budget allows a minute or two of a game's own `effort`


class Budget:
    def __init__(self, cell: Cell, memory: int) -> None:
        self.cell = cell
        self.memory = memory
        self.limit = int(memory * FOR_ARRAYS)

    def need(self, size: float) -> None:
        """Refuse the job if it would hold this many bytes at once."""
        if size > self.limit:
            instead = "use search in place of perfect, and sample the games" if self.cell.has("perfect") else ""
            raise too_large(f"{self.cell.game.title} with these settings", self.memory, instead)

    def spend(self, effort: int) -> None:
        """A game whose steps are long could take hours to fill the memory."""
        self.need(effort / EFFORT_A_BYTE)
