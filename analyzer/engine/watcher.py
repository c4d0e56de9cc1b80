"""How the engine tells whoever is waiting what it is doing."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class Watcher:
    """Says nothing. The command line has one that does."""

    compile_seconds = 0.0
    is_followed = False  # whether anyone would look at `so_far`

    @contextmanager
    def loading(self) -> Iterator[None]:
        """Count this time as compiling, not as play."""
        began = time.perf_counter()
        yield
        self.compile_seconds += time.perf_counter() - began

    def compiling(self, what: str) -> None:
        """A long wait begins."""

    def rules_compiled(self, done: int, total: int) -> None:
        """Once all are done, the whole is being optimised."""

    def progress(self, done: int, total: int) -> None:
        """So many of the games have been played."""

    def practising(self, done: float) -> None:
        """The learned players have had this share of the practice in hand."""

    def solving(self, news: str) -> None:
        """How far the exact solver has got; it cannot know how far it has to go."""

    def so_far(self, make: Callable[[], Any], caveat: str = "", at_once: bool = False) -> None:
        """Results can be made of the games so far. That takes a moment, so most offers are passed over."""

    def warn(self, message: str) -> None:
        """Something worth knowing, which leaves the figures right."""
