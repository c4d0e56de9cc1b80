"""Compiles a kernel for a game, or loads it from the cache."""

import gc
import shutil
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

import numba
import numpy as np
from numba.core import event
from numba.core.caching import UserProvidedCacheLocator
from numba.core.errors import NumbaError
from numba.extending import register_jitable

from analyzer.engine import lanes
from analyzer.engine.hooks import hooks_of
from analyzer.engine.jit import holes, linking, native, pointer_records, vectors
from analyzer.engine.jit.cache import TEMPLATE, cache_entry, checked_code, save_sealed
from analyzer.engine.jit.compile_errors import explained
from analyzer.engine.jit.fingerprint import KernelCopy
from analyzer.engine.jit.linking import KernelCompiler, RuleCompiler
from analyzer.engine.watcher import Watcher
from analyzer.kit import Game, noise
from analyzer.kit.rule import Function

# Without numba's runtime nothing is allocated or reference-counted. Bounds checks cost next to nothing.
FLAGS = {"_nrt": False, "boundscheck": True, "error_model": "numpy", "no_cfunc_wrapper": True}

loaded: dict[tuple[object, ...], Callable[..., Any]] = {}
array_types: dict[tuple[object, ...], Any] = {}
lock = threading.Lock()


def unchecked(kernel: Function) -> Function:
    """No bounds checks in this kernel or its rules: for tight loops over arrays that no game has touched."""
    vars(kernel)["rule"] = {"boundscheck": False}
    return kernel


def compiled(
    kernel: Callable[..., Any],
    game: Game | None,
    arguments: Sequence[Any],
    watcher: Watcher,
    scripts: bool = True,
    what: str = "the exact solver",
    **extras: Any,
) -> Callable[..., Any]:
    """The kernel, ready for arguments of these types. It sees the game, and any `extras`, as `hooks.game`."""
    hooks = hooks_of(game) if game else ModuleType("game")
    vars(hooks).update(extras)
    if numba.config.DISABLE_JIT:
        return KernelCopy(kernel, hooks, {}, "").kernel
    signature = tuple(map(type_of, arguments))
    # The games that one `tailor` cuts share their code.
    key = (kernel, game and (game.tailor or game), signature, scripts, *vars(hooks).values())
    with lock, watcher.loading():
        if key not in loaded:
            modules = pointer_records, holes, linking, native, noise, vectors, lanes
            sources = [Path(str(module.__file__)).read_bytes() for module in modules]
            salt = repr((FLAGS, scripts, sys.version, numba.__version__, list(map(str, signature)), sources))
            copied = KernelCopy(
                kernel, hooks, native.NATIVE | vectors.NATIVE | ({} if scripts else native.UNSCRIPTED), salt
            )
            what = game.title if game else what
            with event.install_listener("numba:run_pass", Announcer(what, copied, watcher)):
                try:
                    with sparing_collection():
                        loaded[key] = build(copied, signature, watcher)
                except Exception as error:
                    raise explained(error, game.source[0]) if game and game.source else error from None
            symbols = {rule: copy.__qualname__ for rule, copy in copied.copies.items()}
            vars(loaded[key]).update(fingerprint=copied.fingerprint, symbols=symbols)
        return loaded[key]


@contextmanager
def sparing_collection() -> Iterator[None]:
    """Compiling makes millions of lasting objects, which Python would search for garbage again and again."""
    usual = gc.get_threshold()
    gc.set_threshold(100_000, 20, 100)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def type_of(argument: Any) -> Any:
    """numba takes milliseconds over an array of records, and a sweep asks for each of thousands of cells."""
    if isinstance(argument, tuple):
        return numba.types.BaseTuple.from_types(list(map(type_of, argument)), type(argument))
    if not isinstance(argument, np.ndarray):
        return numba.typeof(argument)
    key = (argument.dtype, argument.dtype.isalignedstruct, argument.ndim, argument.flags.num)
    if key not in array_types:
        array_types[key] = numba.typeof(argument)
    return array_types[key]


def build(copied: KernelCopy, signature: tuple[Any, ...], watcher: Watcher) -> Callable[..., Any]:
    for function in copied.rules():
        register_jitable(
            pipeline_class=RuleCompiler, **FLAGS | getattr(copied.kernel, "rule", {}) | getattr(function, "rule", {})
        )(function)
    folder = cache_entry(copied.fingerprint)
    if folder:
        for _ in range(2):
            try:
                with checked_code(folder):
                    return dispatcher(copied.kernel, signature, folder)
            except NumbaError:
                raise
            except Exception:  # unpickling a damaged file can raise anything, and so can a full disk
                shutil.rmtree(folder, ignore_errors=True)
    made = dispatcher(copied.kernel, signature, None)
    watcher.warn("The cache folder cannot be written, so the next run will compile again.")
    return made


def dispatcher(kernel: Callable[..., Any], signature: tuple[Any, ...], folder: Path | None) -> Any:
    # numba reads its folder from a global as a dispatcher is made; the caller's own setting is put back.
    theirs = numba.config.CACHE_DIR, numba.config.CACHE_LOCATOR_CLASSES
    numba.config.CACHE_DIR, numba.config.CACHE_LOCATOR_CLASSES = str(folder or ""), f"{__name__}.Locator"
    try:
        flags = FLAGS | getattr(kernel, "rule", {}) | {"pipeline_class": KernelCompiler}
        made = numba.njit(kernel, cache=folder is not None, nogil=True, **flags)
    finally:
        numba.config.CACHE_DIR, numba.config.CACHE_LOCATOR_CLASSES = theirs
    made.compile(signature)
    made.disable_compile()
    template = vars(made.overloads[made.signatures[0]].library).pop("template", None)  # none if it came from the cache
    if folder and template:
        save_sealed(folder / TEMPLATE, template)
    return made


class Locator(UserProvidedCacheLocator):  # type: ignore[misc]
    """The fingerprint says all, so a copy of the analyser installed elsewhere can use the same entry."""

    @classmethod
    def get_suitable_cache_subpath(cls, _: str) -> str:
        return "code"


class Announcer(event.Listener):  # type: ignore[misc]
    """Follows numba's passes over the kernel and its rules. It hears of none if the cache has the kernel."""

    def __init__(self, what: str, copied: KernelCopy, watcher: Watcher) -> None:
        self.what, self.watcher, self.kernel = what, watcher, copied.kernel.__qualname__
        self.rules = {rule.__qualname__ for rule in copied.rules()}
        self.done: set[str] = set()
        self.announced = False

    def on_start(self, step: Any) -> None:
        if not self.announced:
            self.announced = True
            self.watcher.compiling(self.what)
        name = step.data["qualname"]
        if step.data["name"].startswith("native_lowering "):  # by then, all that it calls is compiled
            self.done |= self.rules if name == self.kernel else self.rules & {name}
            self.watcher.rules_compiled(len(self.done) + (name == self.kernel), len(self.rules) + 1)

    def on_end(self, _: object) -> None:
        pass
