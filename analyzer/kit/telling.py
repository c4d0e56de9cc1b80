"""How a game tells its moves in a replay."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from analyzer.kit.dice import Dice

heard: ContextVar[list[str] | None] = ContextVar("heard", default=None)


def tell(dice: Dice, sentence: str, *values: object) -> None:
    """Add a sentence to the replay, with the values in place of each `{}`. Compiled, it costs nothing."""
    if (sentences := heard.get()) is not None:
        sentences.append(sentence.format(*values))


@contextmanager
def listening() -> Iterator[list[str]]:
    sentences: list[str] = []
    token = heard.set(sentences)
    try:
        yield sentences
    finally:
        heard.reset(token)
