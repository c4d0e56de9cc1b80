"""A whole command, as a user waits for it."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from tempfile import TemporaryDirectory

REPEATS = 3
# A child's peak memory starts from its parent's, so a small process stands between us and the command.
GO_BETWEEN = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def cost_of(*words: str, **environment: str) -> Cost:
    """It runs in an empty folder, which takes its report."""
    command = [sys.executable, "-S", "-c", GO_BETWEEN, sys.executable, "-m", "analyzer", *words]
    with TemporaryDirectory() as folder:
        began = time.perf_counter()
        done = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, text=True)
        seconds = time.perf_counter() - began
    if done.returncode:
        raise SystemExit(f"analyzer {' '.join(words)} failed:\n{done.stderr}")
    return Cost(seconds, int(done.stdout) / 2**20)


def warm_seconds(*words: str, **environment: str) -> float:
    """The best of a few runs, of which only the first can be cold."""
    return min(cost_of(*words, **environment).seconds for _ in range(REPEATS))
