"""A kind of setting for a table that comes with a game. A scenario names just the cells that it changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from analyzer.kit.kinds import Kind, Parts, Schema, given_twice, mapping_of, mapping_schema
from analyzer.kit.names import listing, pick
from analyzer.kit.refusal import Gather, Refusal
from analyzer.kit.tabular import Grid, Tabular
from analyzer.kit.typed import Text, Typed, written

Cells = Mapping[str, Mapping[str, Any]]  # by row, then by column


@dataclass(frozen=True)
class BoxTable(Tabular):
    """Its value is the changes alone. A row need not have every column."""

    rows: Cells
    columns: Mapping[str, Kind]
    row_is: str  # such as "a unit"
    aliases: Mapping[str, str] = field(default_factory=dict)  # of rows

    def whole(self, changes: Cells) -> dict[str, dict[str, Any]]:
        return self.merged(self.rows, changes)

    def parts_of(self, row: str) -> Parts:
        return Parts({column: self.columns[column] for column in self.rows[row]})

    def read(self, typed: Typed, label: str) -> Cells:
        changes: dict[str, dict[str, Any]] = {}
        with Gather() as gather:
            for key, cells in mapping_of(typed, label).items():
                with gather.trying(cells):
                    row = pick(key, self.rows, self.row_is, self.aliases)
                    for column, cell in self.parts_of(row).read(cells, f"{label}.{row}").items():
                        if changes.setdefault(row, {}).setdefault(column, cell) != cell:
                            raise given_twice(key, key)
        return changes

    def merged(self, earlier: Cells, later: Cells) -> dict[str, dict[str, Any]]:
        return {row: {**earlier.get(row, {}), **later.get(row, {})} for row in {**earlier, **later}}

    def allowed(self) -> str:
        row = next(iter(self.rows))
        example = written({row: dict([next(iter(self.rows[row].items()))])})
        return f"what changes, such as {example}; the columns are {listing(self.columns, 'and')}"

    def json_schema(self) -> Schema:
        return {
            **mapping_schema({row: self.parts_of(row).json_schema() for row in self.rows}),
            "additionalProperties": bool(self.aliases),
        }

    def lists_rows(self, typed: Typed) -> bool:
        return True

    def grid(self, value: Cells) -> Grid:
        rows: list[tuple[str, list[str | None]]] = [
            (name, [name.replace("_", " "), *(written(row[each]) if each in row else None for each in self.columns)])
            for name, row in self.whole(value).items()
        ]
        return Grid({column: column.replace("_", " ") for column in ("name", *self.columns)}, rows)

    def part_named(self, value: Cells, path: Sequence[str], typed: Text) -> str:
        if len(path) > 1:
            raise Refusal("a cell of a table has no parts.", f"end with {'.'.join(path)}.", typed)
        if path:
            return pick(typed, self.rows[path[0]], f"a column for {path[0]}")
        return pick(typed, self.rows, self.row_is, self.aliases)

    def part(self, value: Cells, path: Sequence[str]) -> str:
        found: Any = self.whole(value) if path else value
        for step in path:
            found = found[step]
        return written(found)

    def levers(self, value: Cells) -> dict[tuple[str, ...], str]:
        """Only the cells that the scenario names, since the rest would be hundreds."""
        cells = (((row, column), cell) for row, changed in value.items() for column, cell in changed.items())
        return {path: written(cell) for path, cell in cells if cell is not None}

    def too_many_levers(self, value: Cells) -> None:
        return None

    def beside(self, base: Cells, value: Cells) -> Cells:
        return value

    def files(self, value: Cells) -> dict[str, Path]:
        return {}

    def sheets(self, value: Cells) -> list[list[list[str]]]:
        return []
