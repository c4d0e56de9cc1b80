"""The machine that the figures belong to."""

import platform
import re
import shutil
import subprocess
from importlib.metadata import version
from pathlib import Path

from analyzer.engine.resources import cores


def hardware() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    tools = [f"Python {platform.python_version()}", f"numba {version('numba')}"]
    if shutil.which("gcc"):
        tools.append(f"gcc {subprocess.check_output(['gcc', '-dumpversion'], text=True).strip()}")
    return f"{processor}, {cores()} cores, {platform.system()}; {', '.join(tools)}"
