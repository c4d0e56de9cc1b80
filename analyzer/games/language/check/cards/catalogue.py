"""The kinds of card in play, as tables for the machine. A table has an entry for each kind, after a 0 for no card."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property

from analyzer.games.language.check.nodes import WORD, Node
from analyzer.games.language.syntax.sheets import CardRow, CardTable
from analyzer.games.language.syntax.sheets.cells import is_nothing
from analyzer.kit.kinds import NO, YES
from analyzer.kit.refusal import Problem

Table = tuple[int, ...]
TICKS = (*YES, "x", "✓", "✔", "☑")


class Catalogue:
    def __init__(self, table: CardTable, rows: Sequence[CardRow]) -> None:
        """`rows` are those of the table that are played. The others' words still mean something."""
        self.table, self.rows, self.columns = table, rows, table.columns
        self.words = frozenset(word for row in table.rows for word in row.words if word)
        self.numbered: dict[str, int] = {}  # the words that play can meet, from 1
        self.cell_words: dict[str, list[int]] = {}  # the kinds with a cell of several entries, by that cell as a word
        self.read: dict[tuple[str, str], Table] = {}
        self.summed: set[str] = set()  # the columns that formulas read as numbers
        self.misfits: dict[str, CardRow | None] = {}

    @cached_property
    def copies(self) -> Table:
        return 0, *(row.copies for row in self.rows)

    def word(self, word: str) -> Node:
        return Node("number", WORD, name=word, number=self.numbered.setdefault(word, len(self.numbered) + 1))

    def having(self, word: str) -> Table:
        if ("having", word) not in self.read or word in self.cell_words:
            also = set(self.cell_words.get(word, ()))
            found = (int(word in row.words or kind in also) for kind, row in enumerate(self.rows, 1))
            self.read["having", word] = 0, *found
        return self.read["having", word]

    def having_in(self, column: str, word: str) -> Table:
        if (key := (f"having in {column}", word)) not in self.read:
            cells = (row.entries(column) for row in self.rows)
            self.read[key] = 0, *(int(word in entries or word == "_".join(entries)) for entries in cells)
        return self.read[key]

    def misfit(self, column: str) -> CardRow | None:
        """The first row whose cell is no number, in a column that has some."""
        if column not in self.misfits:
            amounts = [row.amount(column) for row in self.rows]
            self.misfits[column] = self.rows[amounts.index(None)] if any(amounts) and None in amounts else None
        return self.misfits[column]

    def no_number(self, column: str) -> Problem:
        """What is said where a column of words is used as a number."""
        if row := self.misfit(column):
            return row.refusal(column, ", which is not a number", row.how_to_read(row.cell(column))).problems[0]
        cause = f"the column {column} holds words where a number is needed."
        return Problem(cause, f"compare it with = or is, or count the cards, as in count(hand where {column} = WORD).")

    def is_numbers(self, column: str) -> bool:
        if ("is numbers", column) not in self.read:
            self.read["is numbers", column] = (self.table.is_numbers(column),)
        return bool(self.read["is numbers", column][0])

    def numbers(self, column: str) -> tuple[Table, int]:
        """The column as whole numbers, and what they are to be divided by."""
        if ("numbers", column) not in self.read:
            amounts = [Fraction(row.number(column)) for row in self.rows]
            below = math.lcm(*(amount.denominator for amount in amounts))
            self.read["numbers", column] = below, *(int(amount * below) for amount in amounts)
        below, *above = self.read["numbers", column]
        return (0, *above), below

    def counts_past_one(self, column: str) -> bool:
        """Whether it has been read as whole numbers, of which some are above 1."""
        below, *above = self.read.get(("numbers", column), (0,))
        return below == 1 and max(above, default=0) > 1

    def words_in(self, column: str) -> Table:
        """Each cell as one word; 0 where it is blank."""
        if ("words", column) not in self.read:
            cells = ["_".join(row.entries(column)) for row in self.rows]
            for kind, (cell, row) in enumerate(zip(cells, self.rows, strict=True), 1):
                if cell and cell not in row.words:
                    self.cell_words.setdefault(cell, []).append(kind)
            self.read["words", column] = 0, *(int(self.word(cell).number) if cell else 0 for cell in cells)
        return self.read["words", column]

    def ticks(self, column: str) -> Table | None:
        """A column of yes and no; None if it holds anything else."""
        if ("ticks", column) not in self.read:
            cells = [row.text(column).lower() for row in self.rows]
            is_ticks = all(cell in TICKS or cell in NO or is_nothing(cell) for cell in cells)
            self.read["ticks", column] = (0, *(int(cell in TICKS) for cell in cells)) if is_ticks else ()
        return self.read["ticks", column] or None

    def word_keys(self, stride: int) -> Table:
        """In order, each word that play can meet times the `stride`, plus each kind that has it."""
        if (key := ("keys", str(len(self.numbered)))) not in self.read:
            pairs = [(word, kind) for kind, row in enumerate(self.rows, 1) for word in row.words]
            pairs += [(word, kind) for word, kinds in self.cell_words.items() for kind in kinds]
            self.read[key] = tuple(
                sorted({self.numbered[w] * stride + kind for w, kind in pairs if w in self.numbered})
            )
        return self.read[key]
