"""Where a scenario comes from: a file, a shipped scenario, a game's name, text or Python data."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from importlib import resources
from pathlib import Path
from typing import Any

from analyzer import games
from analyzer.kit.confinement import require_within
from analyzer.kit.decoding import decoded
from analyzer.kit.kinds import mapping_of
from analyzer.kit.names import find, nearest
from analyzer.kit.refusal import Gather, Refusal
from analyzer.kit.typed import Fields, Items, Place, Text, Typed
from analyzer.scenario.dotted import nested
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.typos import as_text
from analyzer.scenario.yaml_text import Budget, read_yaml

MAX_BYTES = 2**20
SUFFIXES = (".yaml", ".yml")
DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how rich text, .docx or .odt, and .doc begin


@dataclass(frozen=True)
class Draft:
    """A scenario as text, which need not be saved. `file` names it in messages, and its tables lie beside that."""

    text: str
    file: str | os.PathLike[str] = "scenario.yaml"

    @classmethod
    def read(cls, file: str | os.PathLike[str]) -> "Draft":
        with as_scenario_error():
            return cls(read_text(Path(file), os.fspath(file)), file)


Source = str | os.PathLike[str] | Mapping[str, Any] | Draft


@dataclass(frozen=True)
class Document:
    typed: Typed
    argument: str | None  # how a command line names it; None for Python data
    stem: str
    folder: Path = Path()  # from which its paths are taken
    trusted: bool = False  # to name a Python file: it is shipped, or is that file itself


def shipped_folder() -> Path:
    return Path(str(resources.files("analyzer.scenarios"))).resolve()


def shipped_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in sorted(shipped_folder().rglob("*.yaml"))}


def shipped_headings() -> Iterator[tuple[str, str, str]]:
    """Each shipped scenario's name, game and title, without checking the rest of it."""
    for name, path in shipped_scenarios().items():
        typed = read_yaml(path.read_text(encoding="utf-8"), name, Gather())
        keys = {str(key): str(value) for key, value in mapping_of(typed, name).items()}
        yield name, keys["game"], keys.get("name", "")


def is_python(name: str) -> bool:
    return name.strip().lower().endswith(".py")


def open_source(source: Source, gather: Gather) -> Document:
    if isinstance(source, Mapping):
        return Document(from_python(source, "scenario"), None, "")
    if isinstance(source, Draft):
        file, shown = Path(source.file), os.fspath(source.file)
        refuse_large(source.text.encode(errors="replace"), at(shown))
        typed = read_yaml(source.text, shown, gather, folder=str(file.parent))
        return Document(typed, re.sub("^-", "./-", shown), file.stem, file.parent)
    if not isinstance(source, str | os.PathLike):
        raise Refusal(f"a scenario cannot be a {type(source).__name__}.", "give a file, a name or a dict.")
    asked = os.fspath(source)
    if not asked.strip():
        raise Refusal("no scenario is named.", "give a file, or the name of a shipped scenario or of a game.")
    argument = re.sub("^-", "./-", asked)
    if is_python(asked):
        return Document(from_python({"game": asked}, asked), argument, Path(asked).stem, trusted=True)
    path = locate(asked)
    if isinstance(path, str):
        return Document(from_python({"game": path}, asked), path, path)
    shown = asked if path == Path(asked) else path.name
    typed = read_yaml(read_text(path, shown), shown, gather, folder=str(path.parent))
    return Document(typed, argument, path.stem, path.parent, path.resolve().is_relative_to(shipped_folder()))


def locate(asked: str) -> Path | str:
    """The file that is meant, or the name of the game."""
    path, shipped = Path(asked), shipped_scenarios()
    if os.path.exists(path) and not os.path.isdir(path):  # noqa: PTH110, PTH112 (pathlib raises on odd names)
        return path
    if game := find(asked, games.NAMES):
        return game
    for suffix in (*SUFFIXES, ".txt"):  # Notepad adds .txt, and Windows hides it
        if os.path.isfile(asked + suffix):  # noqa: PTH113
            return Path(asked + suffix)
    if name := find(re.sub(r"\.ya?ml$", "", asked), shipped):
        return shipped[name]
    here = [str(found) for suffix in SUFFIXES for found in Path().glob(f"*{suffix}")]
    close = nearest(asked, [*here, *shipped, *games.NAMES])
    fix = f"did you mean {close}? " if close else "check the path. "
    cause = "this is a folder, not a scenario." if os.path.isdir(path) else "there is no such file, scenario or game."  # noqa: PTH112
    raise Refusal(cause, f"{fix}These come with the analyser: {', '.join([*games.NAMES, *shipped])}.", at(asked))


def read_bytes(path: Path, blamed: Text, what: str = "this") -> bytes:
    require_within(path, blamed)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        fix = "check the path, and that you may open it."
        raise Refusal(f"{what} cannot be read: {error.strerror}.", fix, blamed) from None
    refuse_large(data, blamed, what)
    return data


def refuse_large(data: bytes, blamed: Text, what: str = "this") -> None:
    if len(data) > MAX_BYTES:
        raise Refusal(f"{what} is larger than the 1 MB that a file may be.", "make it smaller.", blamed)


def read_text(path: Path, shown: str) -> str:
    data = read_bytes(path, at(shown))
    if data.startswith(DOCUMENTS):
        fix = "save it as plain text (in TextEdit: Format, Make Plain Text), or edit it in Notepad."
        raise Refusal("this is a formatted document, not plain text.", fix, at(shown))
    return decoded(data)


def at(source: str) -> Text:
    return Text("", Place(source))


def from_python(data: Any, source: str, budget: Budget | None = None, depth: int = 1) -> Typed:
    """Python data as if it had been typed, so that one reader checks both."""
    place, budget = Place(source), budget or Budget()
    budget.spend(1, depth, place)
    if getattr(data, "ndim", None) == 0 and isinstance(data, Iterable):  # numpy's array of one number
        data = str(data)
    if isinstance(data, Mapping):
        fields = {scalar(key, place): from_python(item, source, budget, depth + 1) for key, item in data.items()}
        return Fields(fields, place)
    if isinstance(data, Iterable) and not isinstance(data, str):
        return Items([from_python(item, source, budget, depth + 1) for item in data], place)
    text = scalar(data, place)
    budget.spend(0, depth, place, len(text))
    return text


def scalar(data: object, place: Place) -> Text:
    if isinstance(data, float) and abs(data) > 1e-50:
        rounded = f"{data:.15g}"  # 0.1 + 0.2 was meant as 0.3
        data = format(
            Decimal(rounded if len(rounded) < 12 < len(str(data)) else str(data)), "f"
        )  # formulas have no exponents
    if isinstance(data, int) and data.bit_length() > 300:
        raise Refusal("a number is far too large.", "make it smaller.", Text("", place))
    text = "" if data is None else str(data)
    if len(text) > MAX_BYTES:
        raise Refusal("a value is larger than the 1 MB that a file may be.", "make it smaller.", Text("", place))
    return Text(text, place)


def from_flag(flag: str, assignment: str, gather: Gather) -> Fields:
    """`--set die.red=2` as the mapping `{die: {red: 2}}`."""
    key, equals, text = assignment.partition("=")
    if not equals or not key.strip():
        raise Refusal("this needs a name and a value.", f"write {flag} NAME=VALUE.", at(f"{flag} {assignment}"))
    place = Place(f"{flag} {key.strip()}")
    if text.strip() and find(key, ("name", "notes")):
        text = as_text(text.strip())
    return nested(Text(key, place), read_yaml(text, place.source, gather, numbered=False))
