"""Machine forms of `lanes`. LLVM cuts a vector to fit the registers that the processor has."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import pack_array
from numba.extending import intrinsic, models, register_model

from analyzer.engine import lanes

INDEX = ir.IntType(32)
PIECE = 8  # lanes. Wider instructions make some processors lower their clock, which slows the whole game.
VECTOR = ir.VectorType(ir.FloatType(), PIECE)
ROW = ir.ArrayType(VECTOR, lanes.WIDTH // PIECE)
ROWS = types.Array(types.float32, 2, "C")


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(f"lanes_{lanes.WIDTH}")


@register_model(Lanes)
class LanesModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, ROW)


LANES = Lanes()


def all_of(number: float) -> Any:
    return ir.Constant(VECTOR, [ir.FloatType()(float(np.float32(number)))] * PIECE)


def picked(builder: Any, vector: Any, places: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(INDEX, len(places)), [INDEX(place) for place in places])
    return builder.shuffle_vector(vector, vector, mask)


def pieces_of(builder: Any, row: Any) -> list[Any]:
    return [builder.extract_value(row, piece) for piece in range(ROW.count)]


def addresses(context: Any, builder: Any, rows: Any, row: Any) -> list[Any]:
    first = builder.bitcast(context.make_array(ROWS)(context, builder, rows).data, ROW.as_pointer())
    return [builder.gep(first, [row, INDEX(piece)]) for piece in range(ROW.count)]


def row_of(context: Any, rows: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return pack_array(builder, [builder.load(place, align=4) for place in addresses(context, builder, *arguments)])

    return LANES(ROWS, types.int64), emit


def put_row(context: Any, rows: Any, row: Any, vector: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        places = addresses(context, builder, *arguments[:2])
        for piece, place in zip(pieces_of(builder, arguments[2]), places, strict=True):
            builder.store(piece, place, align=4)
        return context.get_dummy_value()

    return types.void(ROWS, types.int64, LANES), emit


def zeros(context: Any) -> Any:
    return LANES(), lambda *_: ir.Constant(ROW, None)


def pairs_of(builder: Any, arguments: Any) -> Iterator[tuple[Any, Any]]:
    return zip(pieces_of(builder, arguments[0]), pieces_of(builder, arguments[1]), strict=True)


def plus(context: Any, vector: Any, more: Any, times: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        spread = picked(builder, builder.insert_element(all_of(0), arguments[2], INDEX(0)), [0] * PIECE)
        return pack_array(builder, [builder.fadd(a, builder.fmul(b, spread)) for a, b in pairs_of(builder, arguments)])

    return LANES(LANES, LANES, types.float32), emit


def leaky(context: Any, vector: Any, by: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        def cut(piece: Any, by: Any) -> Any:
            above = builder.fcmp_ordered(">", by, all_of(0))
            return builder.select(above, piece, builder.fmul(piece, all_of(lanes.LEAK)))

        return pack_array(builder, [cut(*pair) for pair in pairs_of(builder, arguments)])

    return LANES(LANES, LANES), emit


def dot(context: Any, one: Any, other: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pieces = [builder.fmul(*pair) for pair in pairs_of(builder, arguments)]
        while (half := len(pieces) // 2) > 0:
            pieces = [builder.fadd(pieces[piece], pieces[half + piece]) for piece in range(half)]
        products = pieces[0]
        while (half := products.type.count // 2) > 0:
            low, high = (picked(builder, products, list(range(first, first + half))) for first in (0, half))
            products = builder.fadd(low, high)
        return builder.fpext(builder.extract_element(products, INDEX(0)), ir.DoubleType())

    return types.float64(LANES, LANES), emit


NATIVE: dict[Callable[..., Any], Any] = {
    getattr(lanes, form.__name__): intrinsic(form) for form in (row_of, put_row, zeros, plus, leaky, dot)
}
