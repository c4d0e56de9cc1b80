"""Puts a report's files in a folder: all of them or none, and never over a file that is not the analyser's."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from analyzer.kit import Refusal
from analyzer.kit.scratch import scratch_path, try_writing_in
from analyzer.kit.typed import Place, Text

LIST = ".report-files"  # names what the last report wrote here
FIXED_FILES = ("index.html", "summary.md", "summary.csv", "results.json")
WINNER_FILE = "tuned.yaml"
FIXED_SCENARIO = "fixed.yaml"
CARD_FIGURES = "card-figures.csv"
UNFINISHED = "interrupted"


def default_folder(stem: str) -> Path:
    name = re.sub(r"[^\w.-]+", "-", stem)[:80].strip(".-") or "scenario"
    reserved = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name, re.IGNORECASE)  # on Windows
    return Path("reports", f"_{name}" if reserved else name)


def written_before(folder: Path) -> set[str]:
    try:
        listed = (folder / LIST).read_text(encoding="utf-8", errors="replace").splitlines()
    except OSError:
        return set()
    return {path.name for path in folder.iterdir() if path.name in listed and path.is_file()}


def check_folder(folder: Path, names: Iterable[str] = FIXED_FILES) -> None:
    """Refuse a folder that cannot take these files. It is worth knowing before the games are played."""
    blamed, fix = Text("", Place(str(folder))), "choose another folder for the report, with --out."
    try:
        existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
        if not existing.is_dir():
            raise Refusal(f"{existing} is a file, so the report's folder cannot be made.", fix, blamed)
        try_writing_in(existing)
    except OSError as error:
        raise Refusal(f"the report cannot be written here: {error.strerror}.", fix, blamed) from None
    ours = written_before(folder)
    for name in names:
        if name not in ours and os.path.lexists(folder / name):
            raise Refusal(f"the report would replace {name}, which the analyser did not write.", fix, blamed)


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    check_folder(folder, files)
    folder.mkdir(parents=True, exist_ok=True)
    old = written_before(folder) | ({LIST} if (folder / LIST).exists() else set())
    new = {LIST: "".join(f"{name}\n" for name in files).encode(), **files}
    staging = scratch_path(folder)
    staging.mkdir()
    try:
        for name, content in new.items():
            (staging / name).write_bytes(content)
        for name in old:
            shutil.copy2(folder / name, staging / f"{name}.old")
        swap(folder, staging, list(new), old)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def swap(folder: Path, staging: Path, new: list[str], old: set[str]) -> None:
    """Move the staged files in. If one cannot be (a spreadsheet may have it open), put the others back."""
    try:
        for name in new:
            (staging / name).replace(folder / name)
        for name in old.difference(new):
            (folder / name).unlink()
    except BaseException:
        for name in old.union(new):
            with contextlib.suppress(OSError):
                if name in old:
                    (staging / f"{name}.old").replace(folder / name)
                else:
                    (folder / name).unlink()
        raise


def remove_report(folder: Path) -> None:
    """Remove what a report wrote here, and the folder if nothing else is in it."""
    with contextlib.suppress(OSError):
        for name in (*written_before(folder), LIST):
            (folder / name).unlink()
        folder.rmdir()
