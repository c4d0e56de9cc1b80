"""A sheet of an Excel or OpenDocument workbook."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING
from xml.etree.ElementTree import ParseError

from analyzer.games.language.syntax.sheets.limits import MOST_BYTES, MOST_CELLS, too_large
from analyzer.games.language.syntax.sheets.open_document import Merge, merges_in
from analyzer.kit import Refusal
from analyzer.kit.names import find, suggestion
from analyzer.kit.typed import quoted

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

ZIPPED = b"PK\x03\x04"
NOT_STORED = b"#NOT CALCULATED"
# calamine gives an error such as #REF!, and a formula with no stored value, as blank, which would pass for 0.
AS_TEXT = {
    rb'(<(?:\w+:)?c [^<>]{0,200}?)\bt="e"': rb'\1t="str"',
    rb'<c (r="\w+")(?: s="\d+")?(?: t="n")?><f(?:[^<>]*/>|[^<>]*>[^<>]*</f>)(?:<v ?/>|<v></v>)?</c>': (
        rb'<c \1 t="str"><v>' + NOT_STORED + rb"</v></c>"
    ),
    rb'office:string-value="" calcext:value-type="error"': b"",
}
SAVE_AGAIN = "open it in your spreadsheet, and save it again as .xlsx or .csv."


def workbook_rows(data: bytes, wanted: str) -> Iterator[list[str]]:
    """Of the sheet with that name, or else the first that is not hidden."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        parts = unzipped(data)
        merges = merges_in(parts["content.xml"]) if "content.xml" in parts else None  # calamine reads none in ODS
        book = CalamineWorkbook.from_filelike(zipped(parts))
        sheet = book.get_sheet_by_name(sheet_name(book, wanted), load_merged_cells=merges is None)
        return rows_of(sheet, (sheet.merged_cell_ranges or []) if merges is None else merges.get(sheet.name, []))
    except (CalamineError, ParseError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        if str(error).startswith("Cell limit"):
            raise too_large("some cell lies far from the rest") from None
        raise Refusal(f"this cannot be read as a workbook: {quoted(error)}.", SAVE_AGAIN) from None


def needs_password() -> Refusal:
    cause = "this workbook is locked with a password, or is in Excel's format of before 2007."
    return Refusal(cause, "save a copy as .xlsx or .csv, with no password.")


def unzipped(data: bytes) -> dict[str, bytes]:
    """The workbook's parts, but for its pictures."""
    parts = {}
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        listed = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels", "mimetype"))]
        if sum(part.file_size for part in listed) > MOST_BYTES:
            raise too_large("once unzipped it is over 20 MB")
        for part in listed:
            with archive.open(part) as file:
                parts[part.filename] = file.read(part.file_size)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise needs_password()
    # Excel keeps a text once, however many cells show it.
    longest = max(map(len, parts.get("xl/sharedStrings.xml", b"").split(b"</si>")))
    if longest * sum(content.count(b't="s"') for content in parts.values()) > 100 * MOST_BYTES:
        raise too_large("it has very many cells, and some are very long")
    return parts


def zipped(parts: dict[str, bytes]) -> io.BytesIO:
    """The workbook again, with its faulty cells as text."""
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        for name, content in parts.items():
            for pattern, text in AS_TEXT.items():
                content = re.sub(pattern, text, content)
            archive.writestr(name, content)
    made.seek(0)
    return made


def sheet_name(book: "CalamineWorkbook", wanted: str) -> str:
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    names = [sheet.name for sheet in sheets]
    if not wanted:
        shown = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        # Numbers puts a list of the document's tables first.
        wanted = next((name for name in shown if name != "Export Summary"), "")
    if not (name := find(wanted, names)):
        raise Refusal(f"there is no sheet {quoted(wanted)} in it.", suggestion(wanted, names))
    return name


def rows_of(sheet: "CalamineSheet", merges: list[Merge]) -> Iterator[list[str]]:
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MOST_CELLS:
        raise too_large(f"its cells reach row {sheet.end[0] + 1:,} and column {sheet.end[1] + 1:,}")
    rows = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, _) in merges:  # a merged cell speaks for all its rows
        for row in rows[top + 1 : bottom + 1]:
            row[left : left + 1] = rows[top][left : left + 1]
    return (list(map(as_text, row)) for row in rows)


def as_text(cell: object) -> str:
    """As the spreadsheet would save it in a text file."""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return f"{cell:.15g}"
    return cell.isoformat() if isinstance(cell, date) else str(cell)
