"""The random generator: Wang Yi's wyrand, read at any position.

It needs half the arithmetic of splitmix64, which shows in play. The engine replaces both
functions with machine arithmetic that gives the same values.
"""

STRIDE = 0x2D358DCCAA6C78A5
TWIST = 0x8BB84B93962EACC9
WORD = 2**64


def noise(key: int, position: int) -> int:
    """The 64 random bits at this position of this key's stream, as a signed integer."""
    counter = (int(key) + int(position) * STRIDE) % WORD
    high, low = divmod(counter * (counter ^ TWIST), WORD)
    bits = high ^ low
    return bits - WORD if bits >= WORD // 2 else bits


def scale(bits: int, count: int) -> int:
    """Random bits as a number below `count`, by Lemire's multiplication. The bias is below count / 2^64."""
    return int(bits) % WORD * int(count) // WORD


def delayed(key: int, positions: int) -> int:
    """The key whose stream is this one's, so many positions later."""
    return (int(key) - positions * STRIDE + WORD // 2) % WORD - WORD // 2
