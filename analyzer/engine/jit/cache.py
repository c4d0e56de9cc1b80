"""The folder that keeps compiled code and solved games between runs."""

import contextlib
import json
import os
import shutil
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import platformdirs
from numpy.typing import NDArray

from analyzer.kit.scratch import scratch_path, try_writing_in

KEPT = 100  # entries; each edit of a game's rules makes a new one
KEPT_BYTES = 4 * 2**30
CHECKSUMS = "checksums.json"
TEMPLATE = "template.bc"  # a kernel with its holes


def cache_root() -> Path:
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    return Path(chosen, "balance-analyzer") if chosen else platformdirs.user_cache_path("balance-analyzer")


def cache_entry(fingerprint: str) -> Path | None:
    """The folder for one fingerprint, marked as just used; None if it cannot be written."""
    folder = cache_root() / fingerprint
    try:
        is_new = not folder.exists()
        folder.mkdir(parents=True, exist_ok=True)
        try_writing_in(folder)
        os.utime(folder)
    except OSError:
        return None
    if is_new:
        drop_least_used()
    return folder


def drop_least_used() -> None:
    with contextlib.suppress(OSError):  # another run may be doing the same
        size = 0
        for place, folder in enumerate(sorted(cache_root().iterdir(), key=lambda entry: -entry.stat().st_mtime)):
            own = sum(file.stat().st_size for file in folder.glob("*.npy"))
            size += own
            if place >= KEPT or (place and own and size > KEPT_BYTES):
                shutil.rmtree(folder, ignore_errors=True)


@contextlib.contextmanager
def checked_code(folder: Path) -> Iterator[None]:
    """numba would run damaged machine code, so a file that lacks the checksum of its contents is removed first."""

    def seal(file: Path) -> Path:
        return file.with_name(f"{file.name}.{zlib.crc32(file.read_bytes()):08x}")

    for file in folder.rglob("*.nbc"):
        if not seal(file).exists():
            file.unlink()
    yield
    for file in folder.rglob("*.nbc"):
        seal(file).touch()


def save_sealed(file: Path, code: bytes) -> None:
    """Compressed, which also gives it a checksum."""
    draft = scratch_path(file.parent)
    with contextlib.suppress(OSError):
        draft.write_bytes(zlib.compress(code, 1))
        draft.replace(file)
    draft.unlink(missing_ok=True)


def load_sealed(file: Path) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        return zlib.decompress(file.read_bytes())
    except (OSError, zlib.error):
        return None


def save_arrays(name: str, arrays: Mapping[str, NDArray[Any]]) -> None:
    """Keep them if there is room. The checksums are written last, so an entry that has them is whole."""
    if folder := cache_entry(name):
        try:
            for part, array in arrays.items():
                draft = scratch_path(folder)
                with draft.open("xb") as file:
                    np.save(file, array)
                draft.replace(folder / f"{part}.npy")  # another run may be reading the old one
            checksums = {part: checksum(array) for part, array in arrays.items()}
            (folder / CHECKSUMS).write_text(json.dumps(checksums), encoding="utf-8")
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
        drop_least_used()


def load_arrays(name: str, parts: Sequence[str]) -> dict[str, NDArray[Any]] | None:
    """None if they are missing or damaged."""
    folder = cache_root() / name
    try:
        checksums = json.loads((folder / CHECKSUMS).read_text(encoding="utf-8"))
        # Mapped copy-on-write, which numba takes for the same type as an ordinary array.
        arrays = {part: np.asarray(np.load(folder / f"{part}.npy", mmap_mode="c")) for part in parts}
    except Exception:  # parsing a damaged header can raise anything
        return None
    cache_entry(name)
    return arrays if checksums == {part: checksum(array) for part, array in arrays.items()} else None


def checksum(array: NDArray[Any]) -> int:
    return zlib.crc32(np.ascontiguousarray(array).data, zlib.crc32(repr((array.dtype, array.shape)).encode()))
