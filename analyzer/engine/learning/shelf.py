"""Keeps trained bots between runs, a file each. A file is whole or absent, and a damaged one is trained again."""

import contextlib
import json
import os
from pathlib import Path

import numpy as np

from analyzer.engine.jit.cache import cache_root
from analyzer.kit.bot import Bot
from analyzer.kit.scratch import scratch_path

KEPT_BYTES = 2**29
SUFFIX = ".bot.npz"


def shelf() -> Path:
    """Beside the cache, where a sweep's hundreds of bots would push out the compiled games."""
    chosen = os.environ.get("ANALYZER_BOTS")
    return Path(chosen) if chosen else cache_root().with_name("balance-analyzer-bots")


def load_bot(key: str) -> Bot | None:
    path = shelf() / f"{key}{SUFFIX}"
    try:
        with path.open("rb") as file, np.load(file) as stored:  # a zip file checks each part as it is read
            names, games, choices = json.loads(stored["facts"].tobytes())
            bot = Bot(tuple(names), stored["weights"], stored["norms"], games, choices)
    except Exception:  # reading a damaged file can raise anything
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    return bot


def save_bot(key: str, bot: Bot) -> bool:
    """False if there is no room or no leave to write."""
    draft, facts = scratch_path(shelf()), json.dumps([bot.names, bot.games, bot.choices]).encode()
    try:
        shelf().mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            np.savez_compressed(file, weights=bot.weights, norms=bot.norms, facts=np.frombuffer(facts, np.uint8))
        draft.replace(shelf() / f"{key}{SUFFIX}")
    except OSError:
        return False
    finally:
        with contextlib.suppress(OSError):
            draft.unlink(missing_ok=True)
    return True


def tidy_shelf() -> None:
    """Drops the bots that have gone unused longest, once they take too much room."""
    with contextlib.suppress(OSError):  # another run may be doing the same
        size = 0
        for path in sorted(shelf().glob(f"*{SUFFIX}"), key=lambda path: -path.stat().st_mtime):
            size += path.stat().st_size
            if size > KEPT_BYTES:
                path.unlink()
