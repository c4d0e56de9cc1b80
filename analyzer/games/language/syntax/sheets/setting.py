"""The setting `cards`.

As played, its value is `{"tables": [...], "changes": {card: {column: cell}}}`. Each table is a mapping of cards to
their cells, or a file's long form with its `rows` added. A variant shares the tables, and has changes of its own.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from analyzer.games.language.syntax.sheets.cells import number_in, word_of
from analyzer.games.language.syntax.sheets.copies import copies_of
from analyzer.games.language.syntax.sheets.files import SheetFile
from analyzer.games.language.syntax.sheets.forms import ALLOWED, Value, entry, read_cells, read_table
from analyzer.games.language.syntax.sheets.limits import MOST_LEVERS, MOST_TABLES
from analyzer.games.language.syntax.sheets.table import Cells, is_file, parts_of, refuse_too_many, table_of
from analyzer.kit import Refusal
from analyzer.kit.kinds import fields_of
from analyzer.kit.numbers import as_formula
from analyzer.kit.refusal import Gather, Problem
from analyzer.kit.tabular import Grid, Tabular
from analyzer.kit.typed import Fields, Items, Text, Typed, is_blank


class Cards(Tabular):
    def read(self, typed: Typed, label: str) -> Value:
        """A lone mapping stays bare, since only `merged` can tell whether it is a table or changes to one."""
        if is_blank(typed):
            return {}
        typed = changes_alone(typed) or typed
        listed, changes = taken_apart(typed, label)
        if len(listed) > MOST_TABLES:
            raise Refusal(f"{label} lists more than {MOST_TABLES} tables.", "use fewer.", typed)
        tables = []
        with Gather() as gather:
            for table in listed:
                with gather.trying(table):
                    tables.append(read_table(table, label))
        if changes:
            return with_changes({"tables": tables}, read_cells(changes, label))
        bare = len(listed) == 1 and listed[0] is typed and not is_file(tables[0])
        return playable(tables[0] if bare else {"tables": tables})

    def merged(self, earlier: Value, later: Value) -> Value:
        """A mapping changes cells of the cards that there are. A file or a list takes their place."""
        if not later or isinstance(later.get("tables"), list):
            return later
        return with_changes(earlier, later) if earlier else {"tables": [later]}

    def as_typed(self, value: Value) -> Any:
        """A file goes by its whole path, so that it is found from any folder."""
        tables, changes = parts_of(value)
        typed = list(map(typed_table, tables))
        return {"tables": typed, "changes": changes} if changes else typed[0] if len(typed) == 1 else typed

    def allowed(self) -> str:
        return ALLOWED

    def lists_rows(self, typed: Typed) -> bool:
        is_named = isinstance(entry(typed, "file"), Text) or isinstance(entry(typed, "tables"), Items)
        return isinstance(typed, Fields) and not is_named

    def grid(self, value: Value) -> Grid:
        table = table_of(value)
        headings: dict[str, str] = {}
        for row in {id(row.reading): row for row in table.rows}.values():
            roles = {row.key(role): role for role in ("name", "copies")}
            for column in table.columns:
                key = row.key(column)
                headings.setdefault(roles.get(key, column), row.reading.headings.get(key, column))
        columns = list(headings)[1:]
        return Grid(headings, [(word_of(row.name), [row.name, *map(row.cell, columns)]) for row in table.rows])

    def part_named(self, value: Value, path: Sequence[str], typed: Text) -> str:
        if len(path) > 1:
            raise Refusal("a cell of a card has no parts.", f"write just cards.{'.'.join(path)}.", typed)
        table = table_of({"tables": parts_of(value)[0]})
        return table.column_named(path[0], typed) if path else table.card_named(typed)

    def part(self, value: Value, path: Sequence[str]) -> str:
        tables, changes = parts_of(value)
        if not path:
            return ", ".join(table["file"] if is_file(table) else "as written" for table in tables)
        table = table_of({"tables": tables})
        card, column, *_ = *path, "copies"
        rows = table.changed(changes).rows
        return " or ".join(dict.fromkeys(rows[place].text(column) for place in table.by_name[card]))

    def levers(self, value: Value) -> dict[tuple[str, ...], str]:
        """Every number of a small table. Of a large one, those that the scenario or a flag sets."""
        found, changes = numbers_in(value), parts_of(value)[1]
        if len(found) <= MOST_LEVERS:
            return found
        return {path: number for path, number in found.items() if path[1] in changes.get(path[0], ())}

    def too_many_levers(self, value: Value) -> Problem | None:
        if len(found := numbers_in(value)) <= MOST_LEVERS:
            return None
        path, number = list(found.items())[-1]
        cause = f"the cards have {len(found):,} numbers, so levers moves only those that the scenario or a flag sets."
        return Problem(cause, f"name each that it should move, as in --set cards.{'.'.join(path)}={number}.")

    def beside(self, base: Value, value: Value) -> Value:
        tables, changes = parts_of(value)
        return {"changes": changes} if tables == parts_of(base)[0] else value

    def files(self, value: Value) -> dict[str, Path]:
        named = (table.get("file") for table in parts_of(value)[0])
        return {str(file): file.path for file in named if isinstance(file, SheetFile)}

    def sheets(self, value: Value) -> list[list[list[str]]]:
        return copies_of(value)


def changes_alone(typed: Typed) -> Fields | None:
    """`{changes: {smithy: {cost: 5}}}`, as a report tells of a variant. A card named so has no mapping for a cell."""
    changes = entry(typed, "changes")
    if len(typed) == 1 and isinstance(changes, Fields) and all(isinstance(each, Fields) for each in changes.values()):
        return changes
    return None


def numbers_in(value: Value) -> dict[tuple[str, ...], str]:
    """By card and column, but for those on which the rows of one name differ."""
    table, played = table_of({"tables": parts_of(value)[0]}), table_of(value).rows
    columns = [column for column in table.columns if column != "name" and table.is_numbers(column)]
    found: dict[tuple[str, ...], str] = {}
    for card, places in table.by_name.items():
        rows = [played[place] for place in places]
        for column in columns:
            number, *others = {number_in(row.cell(column)) for row in rows}
            if number is not None and not others and (name := table.column_named(card, column)) != "name":
                found[card, name] = as_formula(number, percent=False)
    return found


def taken_apart(typed: Typed, label: str) -> tuple[list[Typed], Typed | None]:
    """Its tables, and its changes."""
    if not isinstance(tables := entry(typed, "tables"), Items):
        return list(typed) if isinstance(typed, Items) else [typed], None
    with Gather() as gather:
        changes = dict(fields_of(typed, ("tables", "changes"), label, gather)).get("changes")
    return list(tables), changes


def typed_table(table: Any) -> Any:
    if not isinstance(file := table.get("file"), SheetFile):
        return table
    options = {key: option for key, option in table.items() if key not in ("file", "rows")}
    return {"file": file.path.as_posix(), **options} if options else file.path.as_posix()


def playable(value: Value) -> Value:
    refuse_too_many([row for row in table_of(value).rows if not row.only])
    return value


def with_changes(value: Value, more: Cells) -> Value:
    tables, earlier = parts_of(value)
    table, changes = table_of({"tables": tables}), dict(earlier)
    with Gather() as gather:
        for typed, cells in more.items():
            with gather.trying():
                card = table.card_named(typed)
                new = {table.column_named(card, column): cell for column, cell in cells.items()}
                changes[card] = {**changes.get(card, {}), **new}
    return playable({"tables": tables, "changes": changes})
