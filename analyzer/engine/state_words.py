"""Copies and hashes a game's state as a row of 64-bit words."""

from typing import Any

from analyzer.kit import inline_rule, rule
from analyzer.kit.noise import noise


@inline_rule
def copy_words(target: Any, source: Any) -> None:
    for word in range(len(target)):
        target[word] = source[word]


@inline_rule
def mix_in(keys: tuple[int, int], place: int, word: int) -> tuple[int, int]:
    bits = noise(word, place + 1)
    return keys[0] ^ bits, keys[1] ^ (bits >> 32) * (bits & 2**31 - 1)


@rule
def keys_of(words: Any, count: int, kind: int) -> tuple[int, int]:
    """A hash, of which the solver keeps 96 bits. Among a billion nodes, two would clash once in 10^11 solutions."""
    keys = mix_in((0, 0), count, kind)
    for place in range(count):
        if words[place]:
            keys = mix_in(keys, place, words[place])
    return keys
