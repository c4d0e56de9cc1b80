"""Short names for the code, and for the games that a cell plays, which hold from one run or machine to the next."""

import hashlib
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # a worker names its code without waiting for numba
    from analyzer.engine.running.batch import Batches

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:32]


@cache
def code_digest() -> str:
    """Of the analyser's own source, whatever its line endings, and of the Python that runs it."""
    package = Path(__file__).parents[2]
    names = sorted(file.relative_to(package).as_posix() for file in package.rglob("*.py"))
    names = [name for name in names if not name.startswith("scenarios/")]  # there in a wheel, but not in a checkout
    sources = b"\0".join((package / name).read_bytes() for name in names).replace(b"\r\n", b"\n")
    return digest(PYTHON, names, hashlib.sha256(sources).digest())


def fingerprint(batches: "Batches") -> str:
    return getattr(batches.kernel, "fingerprint", "")  # a kernel has none when numba is switched off


def cell_digest(batches: "Batches") -> str:
    """Cells that share it have the same tally, given the seed and the number of games."""
    cell, ledger = batches.cell, batches.ledger
    return digest(fingerprint(batches), cell.game.name, batches.played_by(), ledger.slots, ledger.columns, cell.rotate)
