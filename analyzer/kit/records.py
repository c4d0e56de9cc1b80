"""Annotated classes as numpy records, so that mypy and numba read one description."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, Protocol, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Item = TypeVar("Item")


class Row(Protocol[Item]):
    """A fixed number of items in a record: `hand: Annotated[Row[int], 8]`."""

    def __getitem__(self, index: int) -> Item: ...
    def __setitem__(self, index: int, item: Item) -> None: ...
    def __iter__(self) -> Iterator[Item]: ...
    def __len__(self) -> int: ...


class Record(np.void):  # type: ignore[misc]
    """Its fields are attributes, even those named like numpy's own, such as `size` or `round`."""

    __slots__ = ()

    def __getattribute__(self, name: str) -> Any:
        layout = np.void.__getattribute__(self, "dtype")
        return self[name] if name in layout.fields else np.void.__getattribute__(self, name)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in (self.dtype.names or ()):
            raise AttributeError(f"the record has no field {name}")
        self[name] = value


@cache
def dtype_of(shape: Any) -> np.dtype[Any]:
    """The dtype of `int`, `bool`, `float`, a row or a class of those. Every field is 8 bytes wide."""
    if shape in (int, bool):
        return np.dtype(np.int64)
    if shape is float:
        return np.dtype(np.float64)
    if get_origin(shape) is Annotated:
        row, length = get_args(shape)
        return np.dtype((dtype_of(get_args(row)[0]), (length,)))
    fields = get_type_hints(shape, include_extras=True) if isinstance(shape, type) else {}
    if not fields:
        raise TypeError(f"a record holds int, bool, float, Annotated[Row[...], N] or a record, not {shape}")
    layout = np.dtype([(name, dtype_of(field)) for name, field in fields.items()], align=True)
    return cast("np.dtype[Any]", np.dtype((Record, layout), align=True))


def records(shape: type, count: int = 1) -> NDArray[Any]:
    """An array of zeroed records: the form in which a kernel takes them."""
    return np.zeros(count, dtype_of(shape))


def new(shape: type[Item]) -> Item:
    """One zeroed record, for calling rules from plain Python."""
    return cast(Item, records(shape)[0])
