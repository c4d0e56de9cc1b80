"""Machine forms of the kit's primitives. LLVM picks the best instruction that the processor has."""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from analyzer.kit import bits, noise

WORD = ir.IntType(64)


def count_bits(context: Any, members: Any) -> Any:
    return on_words(1, lambda builder, members: builder.ctpop(members))


def lowest_bit(context: Any, members: Any) -> Any:
    return on_words(1, lambda builder, members: builder.cttz(members, ir.IntType(1)(0)))


def wyrand(context: Any, key: Any, position: Any) -> Any:
    def emit(builder: Any, key: Any, position: Any) -> Any:
        counter = builder.add(key, builder.mul(position, WORD(noise.STRIDE)))
        return builder.xor(*multiply(builder, counter, builder.xor(counter, WORD(noise.TWIST))))

    return on_words(2, emit)


def scale(context: Any, word: Any, count: Any) -> Any:
    return on_words(2, lambda builder, word, count: multiply(builder, word, count)[0])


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
    noise.noise: intrinsic(wyrand),
    noise.scale: intrinsic(scale),
}
