"""What a game knows of its rules before play, so that a long run can have them compiled in."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from numpy.typing import NDArray

Rule = Callable[..., Any]


class Program(NamedTuple):
    """For rules that hold orders, which a loop follows one by one. The loop is then written out, order by order.

    `loop(state, rules, at, a, b, dice)` returns a number. It calls `follow(state, rules, order, at, a, b, dice)`,
    which returns the next `at`, `a` and `b`. If that `at` is negative, the loop returns `a`.
    """

    loop: Rule
    follow: Rule
    inlined: Sequence[Rule]  # the rules under `follow` that pick by the kind of order
    orders: NDArray[Any]  # as `follow` is to see them
    onward: Callable[[int], Sequence[int] | None]  # which can follow this one; None for any of the entries
    entries: Sequence[int]  # those at which the loop can start


class Fixed(NamedTuple):
    gain: float  # about this share of the time is saved
    fields: Sequence[str] | None = None  # of the rules record; None for the whole of it
    program: Program | None = None
