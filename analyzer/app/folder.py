"""The designer's folder. Nothing outside it is read or written, and no file is ever left half written."""

import hashlib
import os
import re
import secrets
import shutil
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path, PureWindowsPath
from typing import Any

import analyzer

SCENARIOS, SHEETS = (".yaml", ".yml"), (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
MOST_LISTED, DEEPEST = 500, 3
MOST_SAVED = 2**20  # bytes, as the analyser reads no more


class Denied(Exception):
    """What was asked cannot be done. The message is for the designer."""


class Folder:
    def __init__(self, root: Path) -> None:
        self.root, self.saving = root.resolve(), threading.Lock()

    def path(self, name: str) -> Path:
        """A link counts as what it leads to."""
        if name and "\0" not in name and not PureWindowsPath(name).anchor:
            path = Path(os.path.realpath(self.root / name))
            if path.is_relative_to(self.root):
                return path
        raise Denied(f"{name} is outside the folder that is open.")

    def scenario(self, name: str) -> Path:
        if (path := self.path(name)).suffix.lower() not in SCENARIOS:
            raise Denied(f"{name} is no scenario: its name must end in .yaml.")
        return path

    def listing(self) -> dict[str, list[str]]:
        names = list(islice(self.walk(self.root, DEEPEST), MOST_LISTED))
        kinds = {"scenarios": SCENARIOS, "sheets": SHEETS}
        return {kind: [name for name in names if name.lower().endswith(ends)] for kind, ends in kinds.items()}

    def walk(self, folder: Path, depth: int) -> Iterator[str]:
        with suppress(OSError):
            entries = sorted(each for each in folder.iterdir() if not each.name.startswith((".", "~$")))
            for entry in entries:
                if entry.suffix.lower() in SCENARIOS + SHEETS and entry.name.isprintable() and entry.is_file():
                    yield entry.relative_to(self.root).as_posix()
            for entry in entries if depth > 1 else ():
                if entry.is_dir() and not entry.is_symlink() and entry.name != "reports":
                    yield from self.walk(entry, depth - 1)

    def stamp(self, name: str) -> str | None:
        """It changes with the file's contents. None if there is no such file."""
        try:
            with self.scenario(name).open("rb") as file:
                return hashlib.sha256(file.read(MOST_SAVED + 1)).hexdigest()
        except FileNotFoundError:
            return None

    def stamps(self, tables: Iterable[str]) -> str:
        """It changes when any of these is saved. They are whole paths, as a check gives them."""
        inside = (path for table in tables if (path := Path(table)).is_relative_to(self.root))
        paths = (self.path(path.relative_to(self.root).as_posix()) for path in inside)
        return repr([(path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None for path in paths])

    def read(self, name: str) -> dict[str, Any]:
        stamp = self.stamp(name)  # first, so that a change in between is noticed next time
        text = analyzer.Draft.read(self.scenario(name)).text if stamp else ""
        return {"text": re.sub(r"\r\n?", "\n", text), "stamp": stamp}

    def save(self, name: str, text: str, stamp: str | None) -> dict[str, Any]:
        """`stamp` is that of the text which was edited. If the file has changed since, it is left alone."""
        path = self.scenario(name)
        with self.saving:
            if self.stamp(name) != stamp:
                return {"conflict": self.read(name)}
            if stamp and not os.access(path, os.W_OK):
                raise Denied(f"{name} is read-only, so it is not saved.")
            ending = "\r\n" if stamp and "\r\n" in analyzer.Draft.read(path).text else "\n"
            content = text.replace("\n", ending).encode(errors="replace")
            if len(content) > MOST_SAVED:
                raise Denied("A scenario may be 1 MB at most, so this is not saved.")
            replace_whole(path, content)
        return {"stamp": hashlib.sha256(content).hexdigest()}

    def free_name(self, name: str, content: bytes | None = None) -> str:
        """One like this that any system allows, and that no file has; or that of a file with this very content."""
        plain = re.sub(r"[^\w .()+-]", "_", PureWindowsPath(name).name).strip(" .-")
        stem, suffix = Path(plain).stem[:80] or "file", Path(plain).suffix
        stem = f"_{stem}" if re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem) else stem
        for candidate in chain([stem + suffix], (f"{stem}-{number}{suffix}" for number in count(2))):
            path = self.root / candidate
            if not os.path.lexists(path):
                break
            if content and path.is_file() and not path.is_symlink() and path.read_bytes() == content:
                break
        return candidate

    def take_in(self, name: str, content: bytes) -> str:
        """A file that is dropped on the page. It never replaces one."""
        if not name.lower().endswith(SCENARIOS + SHEETS):
            raise Denied(f"{name} is neither a sheet of cards ({', '.join(SHEETS)}) nor a scenario (.yaml).")
        with self.saving:
            if not (path := self.path(free := self.free_name(name, content))).exists():
                replace_whole(path, content)
        return free


def replace_whole(path: Path, content: bytes) -> None:
    scratch = path.with_name(f".writing-{secrets.token_hex(6)}")
    try:
        with scratch.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, scratch)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)
