"""Light forms of records, rows and constant tables, for games too large to compile otherwise.

numba treats each row of a record as a whole array, with a shape and strides, and hashes a record's type field by
field. Here each is a bare pointer whose layout is known while compiling. An index is never negative.
"""

import hashlib
import operator
from functools import cache
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils, imputils
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global, signature
from numba.extending import lower_builtin, models, register_model, typeof_impl

from analyzer.engine.jit import holes
from analyzer.kit.hints import Constants

WORD = ir.IntType(64)


class Fields(types.Type):  # type: ignore[misc]
    def __init__(self, layout: Any, has_holes: bool) -> None:
        self.layout, self.has_holes = layout, has_holes
        super().__init__(f"record_{holes.name_of(layout)}{'_fixed' * has_holes}")


class Items(types.IterableType):  # type: ignore[misc]
    def __init__(self, layout: Any, has_holes: bool) -> None:
        base, (self.length, *rest) = layout.subdtype
        self.item_layout = np.dtype((base, tuple(rest)))
        self.item = type_for(self.item_layout, has_holes)
        super().__init__(f"row_{self.length}_{self.item}")

    @property
    def iterator_type(self) -> "Walk":
        return Walk(self)


class Walk(types.SimpleIteratorType):  # type: ignore[misc]
    """A loop over a row. Its value points to the row's address and the next index."""

    def __init__(self, row: Items) -> None:
        self.row = row
        super().__init__(f"walk_{row}", row.item)


NUMBERS = {np.dtype(np.int64): types.int64, np.dtype(np.float64): types.float64}
for kind in (Fields, Items, Walk):
    register_model(kind)(models.OpaqueModel)


@cache
def type_for(layout: Any, has_holes: bool = False) -> Any:
    return NUMBERS.get(layout) or (Items if layout.subdtype else Fields)(layout, has_holes)


def bare(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.bitcast(arguments[0], cgutils.voidptr_t)


def as_pointer(context: Any, record: Any) -> Any:
    return (record if isinstance(record, Fields) else type_for(record.dtype))(record), bare


def fixed_fields(context: Any, record: Any) -> Any:
    return type_for(record.layout if isinstance(record, Fields) else record.dtype, True)(record), bare


def fixed_whole(context: Any, record: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(holes.through(builder, holes.WHOLE, arguments[0]), arguments[0].type)

    return record(record), emit


def read(context: Any, builder: Any, kind: Any, address: Any) -> Any:
    if isinstance(kind, Fields | Items):
        return address
    return builder.load(builder.bitcast(address, context.get_value_type(kind).as_pointer()))


def write(builder: Any, address: Any, value: Any) -> None:
    builder.store(value, builder.bitcast(address, value.type.as_pointer()))


def field_of(builder: Any, record: Fields, start: Any, name: str) -> Any:
    return builder.gep(start, [WORD(record.layout.fields[name][1])], inbounds=True)


def item_of(context: Any, builder: Any, row: Items, start: Any, index: Any) -> Any:
    if context.enable_boundscheck:
        check_index(context, builder, index, row.length)
    return builder.gep(start, [builder.mul(index, WORD(row.item_layout.itemsize), flags=["nuw"])], inbounds=True)


def check_index(context: Any, builder: Any, index: Any, length: int) -> None:
    function = builder.function
    if not hasattr(function, "out_of_bounds"):  # one such block serves all the checks of a rule
        function.out_of_bounds = function.append_basic_block()
        context.call_conv.return_user_exc(ir.IRBuilder(function.out_of_bounds), IndexError, ("index is out of bounds",))
    within = function.append_basic_block()
    check = builder.cbranch(builder.icmp_unsigned("<", index, WORD(length)), within, function.out_of_bounds)
    check.set_weights([1_000_000, 1])
    builder.position_at_end(within)


@infer_getattr
class FieldTypes(AttributeTemplate):  # type: ignore[misc]
    key = Fields

    def generic_resolve(self, record: Fields, name: str) -> Any:
        return type_for(record.layout[name], record.has_holes) if name in record.layout.fields else None


@imputils.lower_getattr_generic(Fields)  # type: ignore[untyped-decorator]
def get_field(context: Any, builder: Any, record: Fields, start: Any, name: str) -> Any:
    address = field_of(builder, record, start, name)
    if record.has_holes:
        address = holes.through(builder, holes.of_field(record.layout, name), address)
    return read(context, builder, type_for(record.layout[name], record.has_holes), address)


@imputils.lower_setattr_generic(Fields)  # type: ignore[untyped-decorator]
def set_field(context: Any, builder: Any, sig: Any, arguments: Any, name: str) -> None:
    kind = type_for(sig.args[0].layout[name])
    if isinstance(kind, Fields | Items):
        raise TypeError(f"{name} is a whole record or row, which cannot be assigned through `as_pointer`")
    write(
        builder,
        field_of(builder, sig.args[0], arguments[0], name),
        context.cast(builder, arguments[1], sig.args[1], kind),
    )


@infer_global(operator.getitem)
class ItemTypes(AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, _: Any) -> Any:
        row, index = arguments
        if not isinstance(row, Items):
            return None
        if isinstance(index, types.BaseTuple):
            return signature(row.item.item, row, types.UniTuple(types.int64, 2))
        return signature(row.item, row, types.int64) if isinstance(index, types.Integer | types.Boolean) else None


@lower_builtin(operator.getitem, Items, types.int64)  # type: ignore[untyped-decorator]
def get_item(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    return read(context, builder, sig.return_type, item_of(context, builder, sig.args[0], *arguments))


@lower_builtin(operator.getitem, Items, types.UniTuple)  # type: ignore[untyped-decorator]
def get_cell(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    down, across = cgutils.unpack_tuple(builder, arguments[1])
    line = item_of(context, builder, sig.args[0], arguments[0], down)
    return read(context, builder, sig.return_type, item_of(context, builder, sig.args[0].item, line, across))


@infer_global(operator.setitem)
class StoredTypes(AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, _: Any) -> Any:
        row = arguments[0]
        plain = isinstance(row, Items) and isinstance(row.item, types.Number)
        return signature(types.none, row, types.int64, row.item) if plain else None


@lower_builtin(operator.setitem, Items, types.int64, types.Number)  # type: ignore[untyped-decorator]
def set_item(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    write(builder, item_of(context, builder, sig.args[0], arguments[0], arguments[1]), arguments[2])
    return context.get_dummy_value()


@infer_global(len)
class LengthType(AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, _: Any) -> Any:
        return signature(types.int64, arguments[0]) if isinstance(arguments[0], Items) else None


@lower_builtin(len, Items)  # type: ignore[untyped-decorator]
def length(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    return WORD(sig.args[0].length)


WALK = ir.LiteralStructType([cgutils.voidptr_t, WORD])


@lower_builtin("getiter", Items)  # type: ignore[untyped-decorator]
def begin_walk(context: Any, builder: Any, sig: Any, arguments: Any) -> Any:
    walk = cgutils.alloca_once_value(builder, cgutils.make_anonymous_struct(builder, [arguments[0], WORD(0)]))
    return builder.bitcast(walk, cgutils.voidptr_t)


@lower_builtin("iternext", Walk)  # type: ignore[untyped-decorator]
@imputils.iternext_impl(imputils.RefType.UNTRACKED)  # type: ignore[untyped-decorator]
def walk_on(context: Any, builder: Any, sig: Any, arguments: Any, result: Any) -> None:
    row, walk = sig.args[0].row, builder.bitcast(arguments[0], WALK.as_pointer())
    start, counter = (cgutils.gep_inbounds(builder, walk, 0, part) for part in range(2))
    index = builder.load(counter)
    more = builder.icmp_unsigned("<", index, WORD(row.length))
    result.set_valid(more)
    with builder.if_then(more):
        result.yield_(read(context, builder, row.item, item_of(context, builder, row, builder.load(start), index)))
        builder.store(builder.add(index, WORD(1)), counter)


@typeof_impl.register(Constants)  # type: ignore[untyped-decorator]
def type_of_table(table: Constants, _: Any) -> Any:
    return type_for(np.dtype((table.dtype, table.shape)))


@imputils.lower_constant(Items)  # type: ignore[untyped-decorator]
def embed_table(context: Any, builder: Any, row: Items, table: Constants) -> Any:
    words = np.asarray(table).ravel().tolist()
    data = ir.Constant(ir.ArrayType(WORD if table.dtype.kind == "i" else ir.DoubleType(), len(words)), words)
    name = f"table_{hashlib.sha256(table.dtype.char.encode() + table.tobytes()).hexdigest()[:16]}"
    found = builder.module.globals.get(name) or cgutils.global_constant(builder, name, data, linkage="linkonce_odr")
    return builder.bitcast(found, cgutils.voidptr_t)
