"""Works out lone rolls from the odds of its parts, which are independent. That needs no compiled code.

It knows totals and counts, rerolls, explosions, the highest and lowest dice, and arithmetic. For anything else it
gives way to the general solver.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from analyzer.games.dice.lone_rolls import lone_rolls
from analyzer.games.language.check.names import Names
from analyzer.games.language.check.nodes import CLAMPS, Node, most_explosions, number, roll_in
from analyzer.games.language.check.passing import faces_of, is_fixed, times_passed
from analyzer.games.language.code.program import DICE
from analyzer.games.language.limits import LARGEST, MOST_DICE
from analyzer.games.language.syntax.faces import Face
from analyzer.kit import Expected, Setup, standard
from analyzer.kit.formula import OF_ONE, OF_SEVERAL, OPERATORS, Value

WIDEST = 250_000  # values in a distribution
MOST_EFFORT = 2 * 10**10  # of numpy's multiplications; one of Python's counts as many
PYTHON = 5_000

Odds = dict[Value, float]
Worth = Callable[[Face], int]  # what a die adds to a total or a count


class Beyond(Exception):
    """This roll needs the general solver."""


class Spread(NamedTuple):
    """The chance of each whole number from `low` up."""

    low: int
    chances: NDArray[np.float64]

    @classmethod
    def of(cls, odds: Iterable[tuple[Any, float]]) -> "Spread":
        values, chances = np.array(list(odds)).T
        if np.ptp(values) > WIDEST:
            raise Beyond
        return cls(int(values.min()), np.bincount((values - values.min()).astype(int), chances).astype(float))

    def odds(self) -> Odds:
        return {self.low + place: chance for place, chance in enumerate(self.chances.tolist()) if chance}


NOTHING = Spread(0, np.ones(1))


def solve(setup: Setup, rules: Any, memory: int) -> Expected | None:
    file, expected = DICE.program_of(setup).file, Expected()
    if not (rolls := lone_rolls(file)):
        return None
    try:
        found = list(map(Reckoner(file.names, file.limit("max_explosions")).odds, rolls))
    except (Beyond, ZeroDivisionError):
        return None
    for measure, odds in enumerate(found):
        for value, chance in odds.items():
            expected.note(measure, 0, int(value), chance)
    expected.note(standard.LENGTH, 0, 0, 1.0)
    return expected


class Reckoner:
    def __init__(self, names: Names, explosions: int) -> None:
        self.names, self.explosions, self.effort = names, explosions, 0

    def spend(self, effort: int, width: int = 0) -> None:
        self.effort += effort
        if self.effort > MOST_EFFORT or width > WIDEST:
            raise Beyond

    def odds(self, node: Node) -> Odds:
        first, last = (node.parts[0], node.parts[-1]) if node.parts else (node, node)
        match node.op:
            case "number":
                return {node.number: 1.0}
            case "total":
                found = self.tally(first, lambda face: face.number).odds()
            case "count" if last.op == "test" and not is_fixed(last):
                limits = self.odds(last.parts[0]).items()
                tests = ((replace(last, parts=(number(limit),)), chance) for limit, chance in limits)
                found = self.mixed([(self.tally(first, worth_of(test)), chance) for test, chance in tests]).odds()
            case "count":
                found = self.tally(first, worth_of(last)).odds()
            case "net":
                passes, fails = worth_of(node.parts[1]), worth_of(last)
                found = self.tally(first, lambda face: passes(face) - fails(face)).odds()
            case "nth":
                place = fixed(last)
                found = self.tally(first, lambda face: face.number, lambda size: range(place - 1, place)).odds()
            case "chain" | "min" | "max" | "compare" if node.op != "compare" or len(node.parts) == 2:
                found = self.odds(first)
                for sign, part in zip(node.signs or [node.op] * len(node.parts), node.parts[1:], strict=False):
                    found = self.combined(found, sign, self.odds(part))
            case "abs" | "floor" | "ceil":
                found = gathered((OF_ONE[node.op](value), chance) for value, chance in self.odds(first).items())
            case _:
                raise Beyond
        return found

    def combined(self, left: Odds, sign: str, right: Odds) -> Odds:
        if sign in "+-" and len(left) * len(right) > 10_000 and all(type(value) is int for value in (*left, *right)):
            signed = ((value if sign == "+" else -value, chance) for value, chance in right.items())
            return self.added(Spread.of(left.items()), Spread.of(signed)).odds()
        self.spend(PYTHON * len(left) * len(right))
        work = OPERATORS.get(sign) or (lambda *both: OF_SEVERAL[sign](both))
        return gathered((work(a, b) + 0, p * q) for a, p in left.items() for b, q in right.items())

    def added(self, one: Spread, other: Spread) -> Spread:
        self.spend(PYTHON + len(one.chances) * len(other.chances), len(one.chances) + len(other.chances))
        if abs(one.low + other.low) > LARGEST - WIDEST:
            raise Beyond
        return Spread(one.low + other.low, np.convolve(one.chances, other.chances))

    def mixed(self, parts: Sequence[tuple[Spread, float]]) -> Spread:
        low, stop = min(part.low for part, _ in parts), max(part.low + len(part.chances) for part, _ in parts)
        self.spend((PYTHON + stop - low) * len(parts), stop - low)
        chances = np.zeros(stop - low)
        for part, weight in parts:
            chances[part.low - low :][: len(part.chances)] += weight * part.chances
        return Spread(low, chances)

    def tally(self, pool: Node, worth: Worth, places: Callable[[int], range] | None = None) -> Spread:
        """The dice's worths added up. `places` picks among so many dice, counting from the highest."""
        first, last = pool.parts[0], pool.parts[-1]
        if pool.op == "together" and not places:
            return reduce(self.added, (self.tally(part, worth) for part in pool.parts))
        if pool.op in ("keep", "drop") and last.op in ("highest", "lowest"):
            return self.tally(
                first, worth, narrowed(pool.op == "keep", last.op == "highest", fixed(last.parts[0]), places)
            )
        if pool.op in ("keep", "drop") and last.op in ("word", "test", "any") and not places:
            passes = worth_of(last)
            return self.tally(first, lambda face: worth(face) * (bool(passes(face)) == (pool.op == "keep")))
        if pool.op in ("keep", "drop") and last.op == "test" and places:
            return self.ranked_among(pool, worth, places)
        if pool.op in CLAMPS and not (places and self.names.looks.words):  # words would break the new ties
            clamp, limit = max if pool.op == "raised" else min, fixed(last)
            return self.tally(first, lambda face: worth(face._replace(number=clamp(face.number, limit))), places)
        if pool.op == "group":
            return self.grouped([self.odds(part) for part in pool.parts], worth, places or range)
        counts = self.counts(pool)
        if places:
            faces = self.faces(pool)
            return self.mixed([(self.ranked(faces, int(n), places(int(n)), worth), p) for n, p in counts.items()])
        one = self.exploded(pool, worth) if pool.op == "apart" else spread_of(self.faces(pool), worth)
        sums = [NOTHING]
        while len(sums) <= max(counts):
            sums.append(self.added(sums[-1], one))
        return self.mixed([(sums[int(count)], chance) for count, chance in counts.items()])

    def ranked_among(self, pool: Node, worth: Worth, places: Callable[[int], range]) -> Spread:
        """Where a test leaves some of the dice. However many are left, each shows one of the faces that stay."""
        counts, passes, sizes = self.counts(pool.parts[0]), worth_of(pool.parts[1]), defaultdict[int, float](float)
        rolled = self.faces(pool.parts[0])
        faces = {face: chance for face, chance in rolled.items() if bool(passes(face)) == (pool.op == "keep")}
        stay = sum(faces.values()) / sum(rolled.values())  # exactly 1 if all do
        for count, chance in counts.items():
            for size in range(int(count) + 1):
                sizes[size] += chance * math.comb(int(count), size) * stay**size * (1 - stay) ** (int(count) - size)
        return self.mixed(
            [(self.ranked(faces, n, places(n), worth) if n else NOTHING, p) for n, p in sizes.items() if p]
        )

    def counts(self, pool: Node) -> Odds:
        """How many dice it starts with, if it is a plain roll."""
        if (roll := roll_in(pool)).op != "roll":
            raise Beyond
        counts = gathered((max(count, 0), chance) for count, chance in self.odds(roll.parts[0]).items())
        if max(counts) > MOST_DICE:
            raise Beyond
        return counts

    def grouped(self, rolls: Sequence[Odds], worth: Worth, places: Callable[[int], range]) -> Spread:
        """Each roll's result is one die. Only those down to the last of the places are followed."""
        picked, hands = places(len(rolls)), {tuple[Value, ...](): 1.0}
        for odds in rolls:
            self.spend(PYTHON * len(hands) * len(odds))
            before, hands = hands, defaultdict(float)
            for (hand, p), (value, q) in product(before.items(), odds.items()):
                hands[tuple(sorted((*hand, value), reverse=True)[: picked.stop])] += p * q
        return Spread.of((sum(worth(Face((), int(hand[at]))) for at in picked), p) for hand, p in hands.items())

    def faces(self, pool: Node) -> dict[Face, float]:
        """How one die of the roll ends up."""
        if pool.op == "apart":
            raise Beyond
        if pool.op == "explode":
            totals = self.exploded(pool, lambda face: face.number).odds()
            return {Face((), int(total)): chance for total, chance in totals.items()}
        copies = faces_of(roll_in(pool).parts[1], self.names)
        if pool.op == "reroll" and "until" in pool.signs:
            passes = worth_of(pool.parts[1])
            copies = Counter({face: count for face, count in copies.items() if passes(face)})
        if not (sides := copies.total()):
            raise Beyond
        self.spend(PYTHON * sides)
        faces = {face: count / sides for face, count in copies.items()}
        if pool.op == "reroll" and "until" not in pool.signs:
            passes = worth_of(pool.parts[1])
            again = sum(chance for face, chance in faces.items() if passes(face))
            return {face: chance * (again + (not passes(face))) for face, chance in faces.items()}
        return faces

    def exploded(self, pool: Node, worth: Worth) -> Spread:
        """One die's worth, with all that it brings."""
        first, later = self.faces(pool.parts[0]), self.faces(roll_in(pool))
        highest = max(face.number for face in later)
        explodes = worth_of(pool.parts[1]) if pool.parts[1:] else lambda face: face.number == highest

        def split(faces: dict[Face, float]) -> tuple[Spread, Spread]:
            top = {face: chance * bool(explodes(face)) for face, chance in faces.items()}
            return spread_of(top, worth), spread_of({face: faces[face] - top[face] for face in faces}, worth)

        spread = NOTHING
        for top, rest in [*[split(later)] * most_explosions(pool, self.explosions), split(first)]:
            spread = self.mixed([(self.added(top, spread), 1), (rest, 1)])
        return spread

    def ranked(self, faces: dict[Face, float], count: int, places: range, worth: Worth) -> Spread:
        """Goes down the faces, asking how many of the dice still open show each. Those fill the next places."""
        order = sorted((face for face in faces if faces[face]), key=lambda f: (f.number, self.names.looks.of(f)))
        up_to, done = np.cumsum([faces[face] for face in order]).tolist(), []
        by_placed = {0: NOTHING}
        for face, left in zip(order[::-1], up_to[::-1], strict=True):
            share, each, ways = min(faces[face] / left, 1.0), worth(face), defaultdict(list)
            for placed, spread in by_placed.items():
                for shown in range(count - placed + 1):
                    chance = math.comb(count - placed, shown) * share**shown * (1 - share) ** (count - placed - shown)
                    filled = len(range(max(placed, places.start), min(placed + shown, places.stop)))
                    if chance:
                        ways[min(placed + shown, places.stop, count)].append(
                            (spread._replace(low=spread.low + filled * each), chance)
                        )
            by_placed = {placed: self.mixed(parts) for placed, parts in ways.items()}
            done += [(by_placed.pop(placed), 1.0) for placed in list(by_placed) if placed >= min(places.stop, count)]
        return self.mixed(done)


def fixed(node: Node) -> int:
    if not node.constant:
        raise Beyond
    return int(node.number)


def gathered(odds: Iterable[tuple[Value, float]]) -> Odds:
    found: Odds = defaultdict(float)
    for value, chance in odds:
        found[value] += chance
    if len(found) > WIDEST or max(found) > LARGEST or min(found) < -LARGEST:
        raise Beyond
    return found


def spread_of(faces: dict[Face, float], worth: Worth) -> Spread:
    return Spread.of((worth(face), chance) for face, chance in faces.items())


def worth_of(test: Node) -> Worth:
    if not is_fixed(test):
        raise Beyond
    return partial(times_passed, test)


def narrowed(keep: bool, highest: bool, count: int, later: Callable[[int], range] | None) -> Callable[[int], range]:
    """The places that are left after this keep or drop, and then the `later` ones."""

    def places(size: int) -> range:
        cut = min(max(count, 0), size) if highest else size - min(max(count, 0), size)
        left = range(cut) if keep == highest else range(cut, size)
        within = later(len(left)) if later else range(len(left))
        return left[max(within.start, 0) : max(within.stop, 0)]

    return places
