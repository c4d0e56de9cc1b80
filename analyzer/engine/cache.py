"""The folder that keeps compiled code between runs."""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

import platformdirs

KEPT = 60  # entries; each edit of a game's rules makes a new one


def cache_root() -> Path:
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    return Path(chosen, "balance-analyzer") if chosen else platformdirs.user_cache_path("balance-analyzer")


def cache_entry(fingerprint: str) -> Path | None:
    """The folder for one fingerprint, marked as just used; None if it cannot be written."""
    folder = cache_root() / fingerprint
    try:
        is_new = not folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        os.utime(folder)
    except OSError:
        return None
    if is_new:
        drop_least_used()
    return folder


def drop_least_used() -> None:
    with contextlib.suppress(OSError):  # another run may be doing the same
        for folder in sorted(cache_root().iterdir(), key=lambda entry: entry.stat().st_mtime)[:-KEPT]:
            shutil.rmtree(folder, ignore_errors=True)
