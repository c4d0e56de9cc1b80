"""Runs code in a process of its own, since machine code once loaded stays loaded."""

import json
import os
import subprocess
import sys
from pathlib import Path


def run_apart(code, cache):
    """What the code prints, read as JSON."""
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache)}
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", code], cwd=root, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
