"""The changes that `tune` may make, from the smallest up."""

from collections.abc import Sequence
from itertools import product

from analyzer.kit import Refusal
from analyzer.kit.numbers import proportion
from analyzer.results.changes import Axis, Candidate
from analyzer.scenario.axes import MOST_CELLS, Values
from analyzer.scenario.tweaks import Tweak, name_of
from analyzer.scenario.variants import BASE

MOST_CANDIDATES = 3 * MOST_CELLS  # leaving a setting alone adds a value to each


def candidates_of(values: Sequence[Values], axes: Sequence[Axis]) -> list[tuple[Candidate, list[Tweak]]]:
    """Fewer settings changed is smaller; then less distance; then whichever was listed first."""
    choices = [[*moves(each, axis), (None, 0.0)] for each, axis in zip(values, axes, strict=True)]
    found = []
    for combination in product(*choices):
        tweaks = [tweak for tweak, _ in combination if tweak]
        distance = round(sum(distance for _, distance in combination), 9)
        found.append((Candidate(name_of(tweaks) or BASE, {t.key: t.label for t in tweaks}, distance), tweaks))
        if len(found) > MOST_CANDIDATES:
            cause = f"with each setting also left as it is, there are more than {MOST_CANDIDATES:,} candidates."
            raise Refusal(cause, "vary fewer settings, or use fewer values.", values[0][0].value)
    return sorted(found, key=lambda pair: (len(pair[1]), pair[0].distance))


def moves(values: Values, axis: Axis) -> list[tuple[Tweak | None, float]]:
    """A number's distance is its move as a share of the range on offer. Any other change counts as 1."""
    base = proportion(axis.base)
    if base is None or axis.numbers is None:
        return [(tweak, 1.0) for tweak in values if tweak.label != axis.base]
    start = float(base)
    span = max(start, *axis.numbers) - min(start, *axis.numbers)
    pairs = zip(values, axis.numbers, strict=True)
    return [(tweak, abs(number - start) / span) for tweak, number in pairs if number != start]
