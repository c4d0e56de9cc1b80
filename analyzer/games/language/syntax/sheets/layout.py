"""Finds the header and the cards among a sheet's rows, which also hold titles, headings and totals."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from analyzer.games.language.syntax.sheets.cells import column_of, is_nothing, number_in, word_of
from analyzer.games.language.syntax.sheets.limits import MOST_COLUMNS
from analyzer.games.language.syntax.sheets.rows import COPIES_HEADINGS, NAME_HEADINGS, CardRow, Reading
from analyzer.games.language.syntax.values import placed
from analyzer.kit import Refusal
from analyzer.kit.names import find, listing, suggestion
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Place, Text, quoted, written

TOP_ROWS = 20  # that are not empty, among which the header is
MOST_LISTED = 50
LAST_ROWS = 5  # among which a row of totals may have no name
TOTAL = re.compile(r"(grand_|sub_?)?(totals?|sum)(_cards|_copies)?")
UNFILLED = ("0", "false")  # what formulas and tick boxes show in a row that waits for a card


@dataclass(frozen=True)
class Sheet:
    rows: list[CardRow]
    columns: list[str]
    notes: list[str]


def known_headings(row: Sequence[str], named: Sequence[str] = ()) -> int:
    """Whether the row heads a column of names, and one of copies. Numbers count against it."""
    columns = set(map(column_of, row))
    known = sum(not columns.isdisjoint(headings) for headings in (NAME_HEADINGS, COPIES_HEADINGS, named))
    return known - any(number_in(cell) is not None for cell in row)


def find_header(rows: Sequence[Sequence[str]], named: Sequence[str] = ()) -> int:
    """The fullest row with the most known headings; if none has any, the first that spans most of the table."""
    filled = [sum(map(bool, row)) for row in rows[: 2 * TOP_ROWS]]

    def likeness(place: int) -> tuple[bool, int, int]:
        known, wide = known_headings(rows[place], named), 2 * filled[place] > max(filled)
        return wide or (known > 0 and filled[place] > 1), known, filled[place] * (known > 0)

    return max(range(min(len(rows), TOP_ROWS)), key=likeness)


def header_of(table: Mapping[str, Any]) -> int:
    """Its place among the rows that are not empty."""
    named = [column_of(table[role]) for role in ("name", "copies") if role in table]
    return find_header(list(table["rows"].values()), named)


def sheet_of(table: Mapping[str, Any]) -> Sheet:
    """`table` is a file's long form, with its rows."""
    file, numbers, grid = table["file"], list(map(int, table["rows"])), list(table["rows"].values())
    source = f"{file}, sheet {table['sheet']}" if "sheet" in table else str(file)
    if not grid:
        raise Refusal("this table is empty.", "give it a row of headings, and a row for each card.", at(source))
    top = header_of(table)
    header, keys = grid[top], keys_of(grid[top])
    if len(keys) > MOST_COLUMNS:
        raise Refusal(f"there are more than {MOST_COLUMNS} columns.", "use fewer.", at(source, numbers[top]))
    body = dict(zip(numbers[top + 1 :], grid[top + 1 :], strict=True))
    cells = {n: {keys[i]: cell for i, cell in enumerate(row) if cell and i in keys} for n, row in body.items()}
    reading = reading_of(table, {key: header[i] for i, key in keys.items()}, cells, at(source, numbers[top]))
    rows: list[CardRow] = []
    passed = numbers[:top]
    with Gather() as gather:
        for number, row in body.items():
            card = CardRow(cells[number], reading, Place(source, number))
            with gather.trying(at(source, number)):
                if any(row[len(header) :]):
                    fix = 'put "quotes" around any cell that holds a comma, or give each column a heading.'
                    raise Refusal(f"row {number} has more cells than the header, row {numbers[top]}.", fix)
                if row == header or is_filler(card) or (number in numbers[-LAST_ROWS:] and adds_up(card, rows)):
                    passed.append(number)
                elif not card.name:
                    raise card.refusal("name", "", "give the card a name, or clear the row.")
                else:
                    rows.append(card)
    if not rows:
        cause = f"there are no cards under the header, row {numbers[top]}."
        fix = "give each card a row, with more than its name. If they are on another sheet, name it with sheet:."
        raise Refusal(cause, fix, at(source, numbers[top]))
    notes = [] if reading.aliases["copies"] in reading.headings else ["no column gives copies, so there is one of each"]
    if passed:
        shown = [*passed[:MOST_LISTED], *[f"{len(passed) - MOST_LISTED:,} more"] * (len(passed) > MOST_LISTED)]
        notes.append(f"passed over row{'s' * (len(passed) > 1)} {listing(shown, 'and')}, as holding no card")
    return Sheet(rows, list(filter(is_first, keys.values())), [f"{source}: {note}." for note in notes])


def at(source: str, row: int = 0) -> Text:
    return Text("", Place(source, row))


def keys_of(header: Sequence[str]) -> dict[int, str]:
    """The named columns by their places. A second `text` is `text 7`, which no formula can name."""
    keys: dict[str, int] = {}
    for place, heading in enumerate(header):
        if column := column_of(heading):
            keys[f"{column} {place}" if column in keys else column] = place
    return {place: key for key, place in keys.items()}


def is_first(key: str) -> bool:
    return " " not in key


def reading_of(
    table: Mapping[str, Any], headings: dict[str, str], cells: Mapping[int, Mapping[str, str]], header: Text
) -> Reading:
    file = table["file"]
    if known_headings(list(headings.values())) < 0 and not {"name", "copies"} & table.keys():
        fix = "put a row of headings above the cards, such as Name, Copies, Cost. If this is it, head the names Name."
        raise Refusal(f"row {header.place.line} looks like a card, where the header should be.", fix, header)

    def named(role: str) -> str | None:
        if role not in table:
            return None
        if not (column := find(column_of(table[role]), filter(is_first, headings))):
            fix = suggestion(table[role], list(headings.values()))
            raise Refusal(f"there is no column {quoted(table[role])}, for each card's {role}.", fix, header)
        return column

    def holds_text(column: str) -> bool:
        filled = [row[column] for row in cells.values() if column in row]
        return 2 * sum(number_in(cell) is None for cell in filled) > len(filled)

    usual = [column for column in NAME_HEADINGS if column in headings]
    if not (name := named("name") or next(iter(usual), None) or next(filter(holds_text, headings), None)):
        fix = f"head one Name, or write cards: {written({'file': file, 'name': 'COLUMN'})}."
        raise Refusal("no column holds the cards' names.", fix, header)
    counts = [key for key in headings if key.split()[0] in COPIES_HEADINGS and key != name]
    if "copies" in table:
        counts = [] if table["copies"].lower() == "none" else [named("copies") or ""]
    if len(counts) > 1:
        cause = f"the columns {listing((quoted(headings[key]) for key in counts), 'and')} could each give the copies."
        raise Refusal(
            cause, f"say which, as in cards: {written({'file': file, 'copies': headings[counts[0]]})}.", header
        )
    twins: dict[str, list[str]] = {}
    for key in headings:
        if not is_first(key) and key.split()[0] not in (name, *counts):
            twins.setdefault(key.split()[0], []).append(key)
    aliases = {"name": name, "copies": next(iter(counts), "copies ")}
    reading = Reading(file, headings, aliases, twins, table.get("read", {}))
    return replace(reading, only=placed(table["only"], table["only"])) if "only" in table else reading


def is_filler(row: CardRow) -> bool:
    """Whether it is a heading, a row that waits for a card, or one that calls itself a total."""
    if len(row.cells) < (2 if len(row.reading.headings) > 2 else 1):
        return True
    if not row.name:
        return all(is_nothing(cell) or cell.lower() in UNFILLED for cell in row.cells.values())
    return bool(TOTAL.fullmatch(column_of(row.name))) and row.words == {word_of(row.name)}


def adds_up(row: CardRow, above: Sequence[CardRow]) -> bool:
    """Whether it has no name, and holds the sum of some column."""

    def total(column: str) -> Fraction | int:
        return sum(number_in(card.cells.get(column, "")) or 0 for card in above)

    if row.name or len(above) < 2:
        return False
    return any(0 != number_in(cell) == total(column) for column, cell in row.cells.items())
