"""Sets of small numbers kept as the bits of one integer.

The engine replaces `count_bits`, `lowest_bit` and `members` with a few processor instructions.
"""

from collections.abc import Iterator

from analyzer.kit.rule import inline_rule


def count_bits(bits: int) -> int:
    """How many members the set has."""
    return int(bits).bit_count()


def lowest_bit(bits: int) -> int:
    """The smallest member, or 64 if there is none."""
    return (int(bits) & -int(bits)).bit_length() - 1 if bits else 64


def members(bits: int) -> Iterator[int]:
    """For a `for` loop: each member, from the smallest."""
    while bits:
        yield lowest_bit(bits)
        bits &= bits - 1


@inline_rule
def nth_bit(bits: int, n: int) -> int:
    """The member with `n` smaller ones."""
    # The first few are skipped without a loop, whose end the processor could not predict.
    bits &= bits - int(n > 0)
    bits &= bits - int(n > 1)
    while n > 2:
        bits &= bits - 1
        n -= 1
    return lowest_bit(bits)
