"""Users' text as a spreadsheet must be given it."""

import re

RUN = ("=", "+", "-", "@", "\t", "\r")  # a cell that starts so would be run as a formula
HARMLESS = re.compile(r"-|[-+]\d+([.,]\d+)?%?")


def spreadsheet_text(text: str) -> str:
    """With an apostrophe before text that would be run as a formula."""
    return f"'{text}" if text.startswith(RUN) else text


def spreadsheet_cell(cell: str) -> str:
    """The same, for a cell of a user's own sheet: a number there stays a number."""
    return cell if HARMLESS.fullmatch(cell) else spreadsheet_text(cell)


def as_meant(cell: str) -> str:
    """Without that apostrophe."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(RUN) else cell
