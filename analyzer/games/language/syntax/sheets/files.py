"""Opens a designer's sheet, and only ever to read it."""

import os
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from analyzer.games.language.syntax.sheets.delimited import delimited_rows
from analyzer.games.language.syntax.sheets.limits import MOST_BYTES, MOST_CELLS, MOST_ROWS, Grid, too_large
from analyzer.games.language.syntax.sheets.workbooks import ZIPPED, needs_password, workbook_rows
from analyzer.kit import Refusal
from analyzer.kit.confinement import require_within
from analyzer.kit.names import listing, nearest
from analyzer.kit.typed import Text, quoted

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods")
OFFICE_BINARY = b"\xd0\xcf\x11\xe0"  # how .xls begins, and any Excel file with a password


class SheetFile(str):
    """A file's name as it was typed, which knows where the file was found. Results show only the name."""

    path: Path


def locate(typed: Text) -> SheetFile:
    file = SheetFile(typed.strip().replace("\\", "/"))
    file.path = Path(typed.place.folder, file).absolute()
    if file.startswith(("http:", "https:")) or file.lower().endswith(".gsheet"):
        fix = "download it beside the scenario (in Google Sheets: File, Download, .xlsx or .csv), and name that file."
        raise Refusal(f"{quoted(file)} is online, and only files on this computer are read.", fix, typed)
    require_within(file.path, typed)
    if not file.lower().endswith(SUFFIXES):
        fix = f"name a file that ends in {listing(SUFFIXES)}; your spreadsheet can save or export one."
        raise Refusal(f"{quoted(file)} is not a table of cards.", f"{neighbour(file)}{fix}", typed)
    if not os.path.isfile(file.path):  # noqa: PTH113 (pathlib raises on odd names)
        fix = f"{neighbour(file)}check the name, and that it is in {file.path.parent}."
        raise Refusal(f"there is no file {quoted(file)}.", fix, typed)
    return file


def neighbour(file: SheetFile) -> str:
    """The start of a fix that offers the nearest table in the same folder, if there is one."""
    try:
        tables = [each.name for each in file.path.parent.iterdir() if each.suffix.lower() in SUFFIXES]
    except (OSError, ValueError):
        return ""
    return f"did you mean {close}? If not, " if (close := nearest(file.path.name, tables)) else ""


def grid_of(file: SheetFile, sheet: str) -> Grid:
    """Whoever asks for the same file shares one grid, so nobody may change it."""
    try:
        with file.path.open("rb") as opened:
            data = opened.read(MOST_BYTES + 1)
    except OSError as error:
        fix = "close it in your spreadsheet, and check that you may open it."
        raise Refusal(f"{quoted(file)} cannot be read: {error.strerror}.", fix) from None
    try:
        return parsed(data, sheet, file.path.suffix.lower() in SUFFIXES[3:])
    except Refusal as refusal:
        raise Refusal.of([replace(each, cause=f"{file}: {each.cause}") for each in refusal.problems]) from None


@lru_cache(maxsize=16)
def parsed(data: bytes, sheet: str, named_a_workbook: bool) -> Grid:
    if len(data) > MOST_BYTES:
        raise too_large("it is over 20 MB")
    if data.startswith(OFFICE_BINARY):
        raise needs_password()
    is_workbook = named_a_workbook or data.startswith(ZIPPED)
    if sheet and not is_workbook:
        raise Refusal(f"this is a text file, which has no sheet {quoted(sheet)}.", "delete the entry sheet.")
    grid: Grid = {}
    cells = letters = 0
    for number, row in enumerate(workbook_rows(data, sheet) if is_workbook else delimited_rows(data), 1):
        if any(row := [cell.strip() for cell in row]):
            grid[str(number)] = row
            cells, letters = cells + len(row), letters + sum(map(len, row))
        if len(grid) > MOST_ROWS or cells > MOST_CELLS or letters > MOST_BYTES:
            raise too_large(f"it has more than {MOST_ROWS:,} rows, {MOST_CELLS:,} cells or 20 MB of text")
    return grid
