"""A kernel with one set of rules compiled in. It is built in the background, and only if the run will repay that.

It is made from the very code of the general kernel, so it plays the same games, and can take over at any batch.
"""

import atexit
import ctypes
import hashlib
import os
import pickle
import subprocess
import sys
import threading
import zlib
from collections import OrderedDict
from collections.abc import Callable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm
from numba import _dynfunc

from analyzer.engine.jit import building, filling
from analyzer.engine.jit.cache import TEMPLATE, cache_root, load_sealed, save_sealed
from analyzer.kit.fixed import Fixed, Rule

SWITCH = "ANALYZER_NATIVE"  # `never`; or `always`, which waits for the build
# A guess at the seconds that a build takes: for each byte of the template, and for each order.
BYTE_SECONDS, ORDER_SECONDS = 1e-5, 0.009
LONGEST_BUILD = 120.0
PATIENCE = 10  # where the end is not in sight, play so many times as long as a build takes, and then build
KEPT = 200  # for one kernel, on disk and in memory

known: OrderedDict[str, "Special"] = OrderedDict()
lock = threading.Lock()
builder = threading.Lock()  # one at a time


@cache
def recipe() -> bytes:
    return b"".join(Path(file).read_bytes() for file in (building.__file__, filling.__file__, __file__))


def special_for(general: Any, constants: Mapping[str, bytes], fixed: Fixed, apart: Rule | None) -> "Special | None":
    """Cells that fill the holes alike share one. The records that the rule `apart` gets are reached in no other way."""
    if os.environ.get(SWITCH) == "never" or not hasattr(general, "fingerprint"):
        return None
    digest = hashlib.sha256(recipe() + repr((general.fingerprint, host_of(general), bool(apart), *constants)).encode())
    for data in (*constants.values(), fixed.program.orders.tobytes() if fixed.program else b""):
        digest.update(data)
    with lock:
        key = digest.hexdigest()[:24]
        special = known[key] = known.get(key) or Special(key, general, constants, fixed, apart)
        known.move_to_end(key)
        if len(known) > KEPT:
            known.popitem(last=False)
    if os.environ.get(SWITCH) == "always":
        special.build()
    return special


def host_of(general: Any) -> tuple[str, str, str]:
    return general.targetctx.codegen().magic_tuple()


class Special:
    def __init__(
        self, key: str, general: Any, constants: Mapping[str, bytes], fixed: Fixed, apart: Rule | None
    ) -> None:
        self.general, self.program, self.gain = general, fixed.program, fixed.gain
        self.apart = general.symbols[apart] if apart else ""
        self.constants = {hole: zlib.compress(data, 1) for hole, data in constants.items()}  # a sweep has many
        self.file = cache_root() / general.fingerprint / f"{key}.o"
        self.compiled = general.overloads[general.signatures[0]]
        self.kernel: Callable[..., Any] | None = None  # once it is ready
        self.played = 0.0  # seconds, by the general kernel
        self.is_begun = False
        if code := load_sealed(self.file):
            self.load(code)

    @cached_property
    def build_seconds(self) -> float:
        try:
            size = self.file.with_name(TEMPLATE).stat().st_size
        except OSError:
            return float("inf")
        return size * BYTE_SECONDS + len(self.program.orders if self.program else ()) * ORDER_SECONDS

    def expect(self, seconds: float, threads: int) -> None:
        """So much more play is to come, over all the threads. Those go on during a build, which takes a core."""
        if self.kernel or self.is_begun or (cost := self.build_seconds) > LONGEST_BUILD:
            return
        repaid = seconds > cost * (threads + 1 / self.gain) or self.played + seconds > cost * PATIENCE / self.gain
        if repaid and not builder.locked():
            self.is_begun = True
            threading.Thread(target=self.build, daemon=True).start()

    def order_for(self, target: tuple[str, str, str]) -> tuple[Any, ...] | None:
        """The arguments of `building.build`."""
        if not (template := load_sealed(self.file.with_name(TEMPLATE))):
            return None
        text = filling.filled_holes({hole: zlib.decompress(data) for hole, data in self.constants.items()})
        program, symbols, kernel = self.program, self.general.symbols, self.general.__qualname__
        if not program:
            return template, text, self.apart, "", "", [], kernel, target
        inlined = [symbols[rule] for rule in (program.follow, *program.inlined) if rule in symbols]
        orders = filling.written_out(program), symbols[program.loop], inlined
        return template, text, self.apart, *orders, kernel, target

    def build(self) -> None:
        """If it fails, the general kernel plays on."""
        with builder:
            self.is_begun = True
            if self.kernel or not (order := self.order_for(host_of(self.general))):
                return
            if code := built(order):
                save_sealed(self.file, code)
                self.load(code)
                drop_oldest(self.file.parent)

    def load(self, code: bytes) -> None:
        """As numba makes a function of its own code."""
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), building.Target(*host_of(self.general)).machine())
        engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        entry, cell = engine.get_function_address(building.ENTRY), engine.get_global_value_address(building.ENVIRONMENT)
        if entry and cell:
            module, environment = self.compiled.fndesc.lookup_module(), self.compiled.environment
            ctypes.c_void_p.from_address(cell).value = id(environment)
            self.kernel = _dynfunc.make_function(module, "special", "", entry, environment, (engine,))


def built(order: tuple[Any, ...]) -> bytes | None:
    """In a process of its own, which holds no lock of ours, and is ended if the answer comes first."""
    command, pipe = [sys.executable, "-P", building.__file__], subprocess.PIPE
    try:
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
            atexit.register(process.kill)
            code = process.communicate(pickle.dumps(order))[0]
            atexit.unregister(process.kill)
    except OSError:
        return None
    return None if process.returncode else code


def drop_oldest(folder: Path) -> None:
    try:
        for file in sorted(folder.glob("*.o"), key=lambda file: -file.stat().st_mtime)[KEPT:]:
            file.unlink()
    except OSError:  # another run may be doing the same
        pass
