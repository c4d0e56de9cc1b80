"""How a game tells its moves in a replay."""

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple, ParamSpec

from analyzer.kit.dice import Dice
from analyzer.kit.game import Setup
from analyzer.kit.scenes import Area, Move


class Manner(NamedTuple):
    arithmetic: bool = False  # tell the sums and conditions too, in a game that leaves them out
    patient: bool = False  # this game was asked for by its number, so a long one is worth the wait


Arguments = ParamSpec("Arguments")
manner: ContextVar[Manner] = ContextVar("manner", default=Manner())  # noqa: B039 (it cannot be changed)
heard: ContextVar[list[str] | None] = ContextVar("heard", default=None)
retold: ContextVar[Setup | None] = ContextVar("retold", default=None)  # in a replay, the set-up that is played
viewer: ContextVar[int | None] = ContextVar("viewer", default=None)  # the seat that a replay is for; None sees all
sides: ContextVar[Sequence[str]] = ContextVar("sides", default=())  # if a game names its seats, and tells who won


class Heading(str):
    """Among the sentences of a move, this starts a frame of its own."""

    table: list[Area]  # as it is at that moment, and as the `viewer` sees it


class StepHeading(Heading):
    """This starts a step within the frame."""


class Arrow(str):
    """Among the sentences of a step, this marks a move on the map."""

    move: Move


class CutShort(Exception):
    """A narration raises this if the game is too long to tell."""


def narration(function: Callable[Arguments, None]) -> Callable[Arguments, None]:
    """Mark a function that rules call only to `tell` things. It runs in replays alone, so any Python will do."""

    @functools.wraps(function)
    def if_anyone_listens(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> None:
        if heard.get() is not None:
            function(*arguments, **keywords)

    vars(if_anyone_listens)["narration"] = True
    return if_anyone_listens


@narration
def tell(dice: Dice, sentence: str, *values: object) -> None:
    """Add a sentence to the replay, with the values in place of each `{}`. Compiled, it costs nothing."""
    sentences = heard.get()
    if sentences is not None:
        sentences.append(sentence.format(*values))


@narration
def tell_secret(dice: Dice, seats: int, sentence: str, to_others: str, *values: object) -> None:
    """Like `tell`, for the seats whose bits are set. Any other hears `to_others` instead, unless that is empty."""
    seat = viewer.get()
    if words := sentence if seat is None or seats >> seat & 1 else to_others:
        tell(dice, words, *values)


@contextmanager
def told_in(wanted: Manner) -> Iterator[None]:
    token = manner.set(wanted)
    try:
        yield
    finally:
        manner.reset(token)


@contextmanager
def listening() -> Iterator[list[str]]:
    sentences: list[str] = []
    token = heard.set(sentences)
    try:
        yield sentences
    finally:
        heard.reset(token)
