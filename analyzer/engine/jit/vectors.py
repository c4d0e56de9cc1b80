"""Machine forms of `lanes`. LLVM cuts a vector to fit the registers that the processor has."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, register_model

from analyzer.engine import lanes

INDEX = ir.IntType(32)
VECTOR = ir.VectorType(ir.FloatType(), lanes.WIDTH)
ROWS = types.Array(types.float32, 2, "C")


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(f"lanes_{lanes.WIDTH}")


@register_model(Lanes)
class LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, VECTOR)


LANES = Lanes()


def all_of(number: float) -> Any:
    return ir.Constant(VECTOR, [ir.FloatType()(float(np.float32(number)))] * lanes.WIDTH)


def picked(builder: Any, vector: Any, places: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(INDEX, len(places)), [INDEX(place) for place in places])
    return builder.shuffle_vector(vector, vector, mask)


def address(context: Any, builder: Any, rows: Any, row: Any) -> Any:
    first = context.make_array(ROWS)(context, builder, rows).data
    return builder.gep(builder.bitcast(first, VECTOR.as_pointer()), [row])


def row_of(context: Any, rows: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(address(context, builder, *arguments), align=4)

    return LANES(ROWS, types.int64), emit


def put_row(context: Any, rows: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], address(context, builder, *arguments[:2]), align=4)
        return context.get_dummy_value()

    return types.void(ROWS, types.int64, LANES), emit


def zeros(context: Any) -> Any:
    return LANES(), lambda *_: all_of(0)


def plus(context: Any, vector: Any, more: Any, times: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        spread = picked(builder, builder.insert_element(all_of(0), arguments[2], INDEX(0)), [0] * lanes.WIDTH)
        return builder.fadd(arguments[0], builder.fmul(arguments[1], spread))

    return LANES(LANES, LANES, types.float32), emit


def leaky(context: Any, vector: Any, by: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        above = builder.fcmp_ordered(">", arguments[1], all_of(0))
        return builder.select(above, arguments[0], builder.fmul(arguments[0], all_of(lanes.LEAK)))

    return LANES(LANES, LANES), emit


def dot(context: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        products = builder.fmul(*arguments)
        while (half := products.type.count // 2) > 0:
            low, high = (picked(builder, products, list(range(first, first + half))) for first in (0, half))
            products = builder.fadd(low, high)
        return builder.fpext(builder.extract_element(products, INDEX(0)), ir.DoubleType())

    return types.float64(LANES, LANES), emit


NATIVE: dict[Callable[..., Any], Any] = {
    getattr(lanes, form.__name__): intrinsic(form) for form in (row_of, put_row, zeros, plus, leaky, dot)
}
