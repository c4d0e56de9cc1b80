"""A row of a network as one value, which the compiler keeps in the processor's vector registers.

The machine forms do the same sums in the same order, so a bot plays the same games compiled or not.
"""

from typing import Any

import numpy as np

WIDTH = 32  # hidden units. The first is always 1, which gives every output its constant term.
LEAK = 0.1  # the slope of a unit that is below 0


def new_rows(count: int) -> Any:
    """Zeroed, and each within as few cache lines as can be."""
    room = np.zeros((count + 1) * WIDTH, np.float32)
    first = -room.ctypes.data % (4 * WIDTH) // 4
    return room[first : first + count * WIDTH].reshape(count, WIDTH)


def row_of(rows: Any, row: int) -> Any:
    """Compiled, the row's number is not checked."""
    return rows[row].copy()


def put_row(rows: Any, row: int, lanes: Any) -> None:
    rows[row] = lanes


def zeros() -> Any:
    return np.zeros(WIDTH, np.float32)


def plus(lanes: Any, more: Any, times: float) -> Any:
    return lanes + more * np.float32(times)


def leaky(lanes: Any, by: Any) -> Any:
    """Each lane is cut to `LEAK` of itself, unless the other's is above 0."""
    return np.where(by > 0, lanes, lanes * np.float32(LEAK))


def dot(one: Any, other: Any) -> float:
    products = one * other
    while (half := len(products) // 2) > 0:
        products = products[:half] + products[half:]
    return float(products[0])
