"""Reads a `results.json` back, from this version or any earlier one."""

import json
from pathlib import Path
from typing import Any

from analyzer.kit import Refusal
from analyzer.kit.typed import Place, Text
from analyzer.results.model import SCHEMA, ResultsData

WHICH_FILE = "name the results.json in a report's folder, or a file of what --json printed."


def refusal(path: Path, cause: str, fix: str) -> Refusal:
    return Refusal(cause, fix, Text("", Place(str(path))))


def damaged(path: Path, how: str) -> Refusal:
    return refusal(path, f"these results are damaged: {how}.", "use another copy, or run the scenario again.")


def read_stored(path: Path) -> tuple[ResultsData, str]:
    """The results, and their text. Fields that a later version has added are passed over."""
    from pydantic import TypeAdapter, ValidationError

    text, data = read_json(path)
    if not (isinstance(data, dict) and isinstance(data.get("schema"), int) and {"game", "results"} & data.keys()):
        raise refusal(path, "this is JSON, but not the analyser's results.", WHICH_FILE)
    if data["schema"] > SCHEMA:
        cause = f"these results have schema {data['schema']}, but this analyser reads only up to {SCHEMA}."
        raise refusal(path, cause, "upgrade the analyser.")
    for cell in data["results"] if isinstance(data.get("results"), list) else ():
        if isinstance(cell, dict):
            cell.setdefault("change", None)
    try:
        return TypeAdapter(ResultsData).validate_python(data), text
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(path, f"at {'.'.join(map(str, first['loc']))}, {first['msg'].lower()}") from None


def read_json(path: Path) -> tuple[str, Any]:
    def no_number(word: str) -> None:
        raise damaged(path, f"a figure is {word}")

    try:
        content = path.read_bytes()
    except OSError as error:
        raise refusal(path, f"this cannot be read: {error.strerror}.", WHICH_FILE) from None
    text = content.decode(json.detect_encoding(content), "replace")  # PowerShell's > writes UTF-16
    try:
        return text, json.loads(text, parse_constant=no_number)
    except (ValueError, RecursionError) as error:
        if '"schema"' in text[:100] and text.lstrip().startswith("{"):
            raise damaged(path, f"the JSON breaks off or goes wrong at line {getattr(error, 'lineno', 1):,}") from None
        raise refusal(path, "this is not JSON, so it is not the analyser's results.", WHICH_FILE) from None
