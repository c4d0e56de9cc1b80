"""The tables as played, as rows to write to a copy. Titles, headings and unread columns stay where they were."""

from collections.abc import Mapping
from typing import Any

from analyzer.games.language.syntax.sheets.cells import column_of, word_of
from analyzer.games.language.syntax.sheets.layout import header_of, keys_of, sheet_of
from analyzer.games.language.syntax.sheets.table import Cells, is_file, mapped, parts_of

Rows = list[list[str]]


def copies_of(value: Mapping[str, Any]) -> list[Rows]:
    tables, changes = parts_of(value)
    return [copy_of(table if is_file(table) else as_file(table), changes) for table in tables]


def as_file(cards: Cells) -> dict[str, Any]:
    """Each row has its copies, or one with only a name would be taken for a heading."""
    sheet = mapped(cards)
    others = (column for row in sheet.rows for column in row.cells if column != row.key("copies"))
    columns = list(dict.fromkeys(["name", "copies", *others]))
    rows = [columns, *([str(row.text(column)) for column in columns] for row in sheet.rows)]
    return {"file": "", "copies": "copies", "rows": {str(number): row for number, row in enumerate(rows, 1)}}


def copy_of(table: Mapping[str, Any], changes: Cells) -> Rows:
    rows = {int(number): list(row) for number, row in table["rows"].items()}
    header = list(rows.values())[header_of(table)]
    for card in sheet_of(table).rows:
        for column, cell in changes.get(word_of(card.name), {}).items():
            if (key := card.key(column).strip()) not in keys_of(header).values():
                header.append(column_of(column))
            place = next(place for place, known in keys_of(header).items() if known == key)
            row = rows[card.place.line if card.place else 0]
            row += [""] * (place + 1 - len(row))
            row[place] = str(cell)
    filled = (rows.get(number, []) for number in range(1, max(rows) + 1))
    return [row + [""] * (len(header) - len(row)) for row in filled]
