"""Machine forms of the kit's primitives. LLVM picks the best instruction that the processor has."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl
from numba.extending import intrinsic, lower_builtin, models, register_model

from analyzer.engine.jit import holes, pointer_records
from analyzer.kit import bits, dice, hints, noise, telling

WORD = ir.IntType(64)


def count_bits(context: Any, members: Any) -> Any:
    return on_words(1, lambda builder, members: builder.ctpop(members))


def lowest_bit(context: Any, members: Any) -> Any:
    return on_words(1, lambda builder, members: builder.cttz(members, ir.IntType(1)(0)))


class Members(types.SimpleIteratorType):  # type: ignore[misc]
    """A loop over a set. Its value points to the members that are still to come."""

    def __init__(self) -> None:
        super().__init__("members", types.int64)


register_model(Members)(models.OpaqueModel)


def members(context: Any, bits: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(cgutils.alloca_once_value(builder, arguments[0]), cgutils.voidptr_t)

    return Members()(types.int64), emit


def next_member(context: Any, builder: Any, signature: Any, arguments: Any, result: Any) -> None:
    place = builder.bitcast(arguments[0], WORD.as_pointer())
    left = builder.load(place)
    result.set_valid(builder.icmp_unsigned("!=", left, WORD(0)))
    result.yield_(builder.and_(builder.cttz(left, ir.IntType(1)(0)), WORD(63)))  # the mask says: never negative
    builder.store(builder.and_(left, builder.sub(left, WORD(1))), place)


lower_builtin("iternext", Members)(iternext_impl(RefType.UNTRACKED)(next_member))


def wyrand(context: Any, key: Any, position: Any) -> Any:
    def emit(builder: Any, key: Any, position: Any) -> Any:
        counter = builder.add(key, builder.mul(position, WORD(noise.STRIDE)))
        return builder.xor(*multiply(builder, counter, builder.xor(counter, WORD(noise.TWIST))))

    return on_words(2, emit)


def scale(context: Any, word: Any, count: Any) -> Any:
    return on_words(2, lambda builder, word, count: multiply(builder, word, count)[0])


def prefetch(context: Any, array: Any, row: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        given, flag = context.make_array(array)(context, builder, arguments[0]), ir.IntType(32)
        offset = builder.mul(arguments[1], builder.extract_value(given.strides, 0))
        address = cgutils.pointer_add(builder, given.data, offset, cgutils.voidptr_t)
        shape = ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
        fetch = cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0")
        builder.call(fetch, [address, flag(0), flag(3), flag(1)])  # to read, into every level of the data cache

    return types.void(array, types.int64), emit


def unsigned(context: Any, number: Any) -> Any:
    return types.uint64(types.int64), lambda context, builder, signature, arguments: arguments[0]


def tell(context: Any, *arguments: Any) -> Any:
    return types.void(types.StarArgTuple.from_types(arguments)), lambda context, *_: context.get_dummy_value()


def surely(context: Any, holds: Any) -> Any:
    return types.boolean(types.boolean), lambda context, builder, _, arguments: holes.surely(builder, arguments[0])


def never(context: Any, dice_record: Any) -> Any:
    return types.boolean(dice_record), lambda context, *_: cgutils.false_bit


def multiply(builder: Any, left: Any, right: Any) -> tuple[Any, Any]:
    """The high and the low word of an unsigned product."""
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(left, wide), builder.zext(right, wide))
    return builder.trunc(builder.lshr(product, wide(64)), WORD), builder.trunc(product, WORD)


def on_words(count: int, emit: Callable[..., Any]) -> Any:
    """The signature and code generator of an intrinsic from `count` integers to one."""
    return types.int64(*[types.int64] * count), lambda context, builder, signature, words: emit(builder, *words)


NATIVE: dict[Callable[..., Any], Any] = {
    bits.count_bits: intrinsic(count_bits),
    bits.lowest_bit: intrinsic(lowest_bit),
    bits.members: intrinsic(members),
    hints.as_pointer: intrinsic(pointer_records.as_pointer),
    hints.fixed_fields: intrinsic(pointer_records.fixed_fields),
    hints.fixed_whole: intrinsic(pointer_records.fixed_whole),
    hints.surely: intrinsic(surely),
    hints.prefetch: intrinsic(prefetch),
    hints.unsigned: intrinsic(unsigned),
    telling.tell: intrinsic(tell),
    noise.noise: intrinsic(wyrand),
    noise.scale: intrinsic(scale),
}
# For a kernel that never scripts its dice, so that the tests for it compile away.
UNSCRIPTED = {dice.solving: intrinsic(never)}
