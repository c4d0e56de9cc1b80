"""Finds how little a file asks of each named pool, so that the exact solver can take alike rolls for the same.

If a pool is only counted for `>= 8`, then to the solver every die is an 8 or a miss.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from analyzer.games.language.check.checker import Checker
from analyzer.games.language.check.nodes import Node, tests_in
from analyzer.games.language.check.passing import is_fixed
from analyzer.games.language.limits import LARGEST

CUTS = {"<": (0,), ">=": (0,), "<=": (1,), ">": (1,), "==": (0, 1), "!=": (0, 1)}  # each is added to the test's number


class Blur(NamedTuple):
    """The highest few dice are `sharp`. Each other one is lowered to the nearest of the `cuts`."""

    sharp: int
    cuts: tuple[int, ...]


def blurs_in(file: Checker) -> dict[str, Blur]:
    """Pools that are left out are needed as they are. So are all of them, where faces have words."""
    targets = [part for each in file.all_statements if each.target for part in each.target.parts]
    found = {} if file.names.looks.words else dict.fromkeys(file.names.pools, Blur(0, (-LARGEST,)))
    for name, asker in uses_in([*file.all_nodes, *targets], None):
        blur = found.pop(name, None)
        if not (blur and asker):
            continue
        if asker.op == "nth" and asker.parts[1].constant:
            found[name] = blur._replace(sharp=max(blur.sharp, int(asker.parts[1].number)))
        elif asker.op in ("count", "net") and all(map(is_fixed, asker.parts[1:])):
            tests = [each for test in asker.parts[1:] for each in tests_in(test) if each.op == "test"]
            cuts = {int(test.parts[0].number) + more for test in tests for more in CUTS[test.signs[0]]}
            found[name] = blur._replace(cuts=tuple(sorted({*blur.cuts, *cuts})))
    return found


def uses_in(nodes: Iterable[Node], asker: Node | None) -> Iterator[tuple[str, Node | None]]:
    """Each named pool that is read, with the part of the formula that reads it."""
    for node in nodes:
        if node.op == "held":
            yield node.name, asker
        yield from uses_in(node.parts, node)
