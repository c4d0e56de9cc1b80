"""Gives a kernel and a game a private copy of every rule that they reach, and a fingerprint of it all.

The fingerprint covers what numba will compile: the bytecode, and the value of every global that it reads,
wherever that value came from. So a cache that is keyed by it cannot go stale, and a comment costs no
compile. The copies carry it in their names, since machine code loaded from the cache is linked by name and
two games may well both have a `step`.
"""

import hashlib
from collections.abc import Callable, Iterator
from enum import Enum
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

from analyzer.engine import hooks
from analyzer.kit import tell


class Weave:
    def __init__(self, kernel: Callable[..., Any], game: ModuleType, swaps: dict[Any, Any], salt: str) -> None:
        """`swaps` replaces functions outright. `salt` is whatever else the machine code depends on."""
        self.swaps = swaps
        self.game = game
        self.copies: dict[Any, FunctionType] = {}
        self.hash = hashlib.sha256(salt.encode())
        self.kernel = self.copy(kernel)
        self.fingerprint = self.hash.hexdigest()[:20]
        for place, copy in enumerate(self.copies.values()):
            copy.__qualname__ = f"{copy.__name__}_{place}_{self.fingerprint}"

    def rules(self) -> list[FunctionType]:
        return [copy for copy in self.copies.values() if copy is not self.kernel]

    def feed(self, *parts: object) -> None:
        self.hash.update(repr(parts).encode())

    def copy(self, function: Any) -> FunctionType:
        if function not in self.copies:
            # Loading from the cache imports the module that `__name__` names, so it must be one of ours.
            scope: dict[str, Any] = {"__name__": __name__}
            cells = tuple(CellType() for _ in function.__closure__ or ())
            copy = FunctionType(function.__code__, scope, function.__name__, function.__defaults__, cells)
            vars(copy).update(vars(function))
            self.copies[function] = copy
            names = sorted({name for code in nested(function.__code__) for name in code.co_names})
            self.feed(getattr(function, "rule", None), function.__defaults__)
            for code in nested(function.__code__):
                constants = [c for c in code.co_consts if not isinstance(c, CodeType)]
                self.feed(code.co_code, code.co_names, code.co_varnames, code.co_argcount, constants)
            for cell, original in zip(cells, function.__closure__ or (), strict=True):
                cell.cell_contents = self.value(original.cell_contents, names, ())
            scope.update(self.values(function.__globals__, names, ()))
        self.feed(list(self.copies).index(function))
        return self.copies[function]

    def values(self, space: dict[str, Any], names: list[str], within: tuple[object, ...]) -> dict[str, Any]:
        self.feed([name for name in names if name in space])
        return {name: self.value(space[name], names, within) for name in names if name in space}

    def value(self, value: Any, names: list[str], within: tuple[object, ...]) -> Any:
        """What the copy sees in place of this global."""
        if isinstance(value, FunctionType) and hasattr(value, "narration"):
            value = tell if self.swaps else value  # compiled, they all do nothing
        if isinstance(value, FunctionType) and value not in self.swaps and hasattr(value, "rule"):
            return self.copy(value)
        if isinstance(value, ModuleType):
            return self.module(self.game if value is hooks.game else value, names, within)
        if hasattr(value, "py_func"):  # marked with numba's own decorator
            return self.copy(value.py_func)
        if isinstance(value, type) and issubclass(value, Enum):
            self.feed([(member.name, member.value) for member in value])
        elif isinstance(value, np.ndarray):
            self.feed(value.dtype, value.shape, value.tobytes())
        elif isinstance(value, tuple):
            self.feed(len(value), getattr(value, "_fields", ()))
            for item in value:
                self.value(item, names, within)
        elif callable(value):
            self.feed(getattr(value, "__module__", ""), getattr(value, "__qualname__", ""))
            return self.swaps.get(value, value)
        else:
            self.feed(value)
        return value

    def module(self, module: ModuleType, names: list[str], within: tuple[object, ...]) -> ModuleType:
        if module in within or module.__name__.partition(".")[0] in ("numpy", "math", "numba"):
            self.feed(module.__name__)
            return module
        stand_in = ModuleType(module.__name__)
        vars(stand_in).update(self.values(vars(module), names, (*within, module)))
        return stand_in


def nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested(constant)
