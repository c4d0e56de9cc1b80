"""A sheet saved as text, with commas, semicolons or tabs between its cells."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from analyzer.games.language.syntax.sheets.layout import TOP_ROWS, find_header, known_headings
from analyzer.games.language.syntax.sheets.limits import MOST_CELLS, too_large
from analyzer.kit import Refusal
from analyzer.kit.decoding import decoded
from analyzer.kit.spreadsheets import as_meant

SEPARATORS = "\t;,"  # among equals, the one least likely to stand inside a cell


def delimited_rows(data: bytes) -> Iterator[list[str]]:
    text = decoded(data)
    if "\0" in text or text.startswith(("{\\rtf", "%PDF")):
        raise Refusal("this is not a table in plain text.", "save it from your spreadsheet as .csv or .xlsx.")
    if sum(map(text.count, SEPARATORS + "\r\n")) > 10 * MOST_CELLS:
        raise too_large(f"it has more than {MOST_CELLS:,} cells")
    lines = io.StringIO(text, newline="").readlines()
    return records(lines, max(SEPARATORS, key=lambda separator: fit(lines, separator)))


def fit(lines: list[str], separator: str) -> tuple[int, int]:
    """How like a table the top looks when cut so: its header's known headings, then its rows of one length."""
    top: list[list[str]] = []
    with suppress(csv.Error):
        top.extend(islice(filter(any, csv.reader(lines, delimiter=separator, skipinitialspace=True)), 2 * TOP_ROWS))
    if not top:
        return 0, 0
    length, alike = Counter(map(len, top)).most_common(1)[0]
    return max(0, known_headings(top[find_header(top)])), alike * (length > 1)


def records(lines: list[str], separator: str) -> Iterator[list[str]]:
    """Quotes within a line are forgiven, as in `"Run!" he said`. One left open would swallow the rows below it."""
    reader, start, row = csv.reader(lines, delimiter=separator, skipinitialspace=True), 0, 1
    try:
        for record in reader:
            if reader.line_num > start + 1:
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            yield list(map(as_meant, record))
            start, row = reader.line_num, row + 1
    except csv.Error:
        cause = f'a cell of row {row} starts with " and does not end with one, or is far too long.'
        raise Refusal(cause, "close the quotes, or save the table from your spreadsheet.") from None
