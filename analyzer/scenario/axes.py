"""The values through which a sweep or a search takes each setting."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from analyzer.kit import Refusal
from analyzer.kit.kinds import mapping_of
from analyzer.kit.numbers import as_formula, number, proportion, refuse_doubtful, tidy
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Items, Text, Typed, quoted
from analyzer.scenario.tweaks import Origin, Tweak
from analyzer.scenario.yaml_text import read_yaml

MOST_CELLS = 10_000
MOST_SWEPT = 2
HOW = "write values such as 3, 4, 6, or a range such as 3..6 or 5%..25%:5%."
END = r"[-+]?[.,]?\d[^:]*?"
RANGE = re.compile(rf"(?:from )?({END}) ?(?:\.{{2,3}}|…| to ) ?({END})(?: ?(?::|step|by|in steps of) ?(.+))?")

DASHED = re.compile(r"(\d[\d.]* ?%?)-(\d[\d.]* ?%?)")  # `3-5`
COMMAS_IN_RANGE = re.compile(r"0(,\d+)?\.\.0,\d+(:0,\d+)?")  # `0,1..0,3`

Values = list[Tweak]  # of one setting


@dataclass(frozen=True)
class Span:
    """A range, which is counted before it is written out."""

    low: Fraction
    step: Fraction
    count: int
    percent: bool
    typed: Text

    def values(self) -> list[Typed]:
        return [Text(as_formula(self.low + n * self.step, self.percent), self.typed.place) for n in range(self.count)]


def read_axes(typed: Typed, origin: Origin, swept: bool) -> list[Values]:
    """A search may take any number of settings, but a sweep has to be drawn."""
    listed: dict[tuple[str, ...], list[Typed | Span]] = {}
    with Gather() as gather:
        for key, value in flattened(mapping_of(typed, "sweep")):
            with gather.trying(value):
                path = origin.path_of(key)
                if any(path[: len(other)] == other[: len(path)] for other in listed):
                    raise Refusal(f"{quoted(key)} is varied twice.", "list all its values in one place.", key)
                listed[path] = listed_in(value, key, gather)
    if swept and len(listed) > MOST_SWEPT:
        cause = f"a sweep varies one or two settings, not {len(listed)}."
        raise Refusal(cause, "leave some out, or search them all with `analyzer tune` and --vary.", typed)
    refuse_many(combinations(listed.values()), typed, min(origin.cell.shape.most_cells or MOST_CELLS, MOST_CELLS))
    axes = []
    with Gather() as gather:
        for path, items in listed.items():
            tweaks = (Tweak(path, value) for value in written_out(items))
            axes.append(list({tweak.label: tweak for tweak in tweaks}.values()))
            with gather.trying(typed):  # the first bad value is enough: a range may hold thousands
                for tweak in axes[-1]:
                    origin.layer([tweak])
    return axes


def listed_in(typed: Typed, key: str, gather: Gather) -> list[Typed | Span]:
    refuse_many(len(items := items_in(typed, key, gather)), typed)
    return [span_of(item) or item for item in items]


def combinations(axes: Iterable[Sequence[Typed | Span]]) -> int:
    return math.prod(sum(item.count if isinstance(item, Span) else 1 for item in items) for items in axes)


def written_out(items: Sequence[Typed | Span]) -> list[Typed]:
    return [value for item in items for value in (item.values() if isinstance(item, Span) else [item])]


def refuse_many(cells: int, typed: Typed, most: int = MOST_CELLS) -> None:
    if cells > most:
        count = f"{cells:,}" if cells <= 10**12 else "over a million million"
        cause = f"that makes {count} combinations, and the most is {most:,} cells."
        raise Refusal(cause, "use fewer values, or a larger step, as in 10..200:10.", typed)


def check_playable(axes: Sequence[Values], origin: Origin) -> None:
    """Some combinations may be beyond playing, but not all."""
    first = None
    for tweaks in product(*axes):
        try:
            origin.varied(tweaks)
            return
        except Refusal as refusal:
            first = first or refusal.problems[0]
    if first:
        raise Refusal(f"none of these values can be played: {first.cause}", first.fix, axes[0][0].value)


def flattened(fields: Fields, prefix: str = "") -> Iterator[tuple[Text, Typed]]:
    """`die: {red: 1..3}` as `die.red: 1..3`."""
    for key, value in fields.items():
        if isinstance(value, Fields) and value:
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield Text(prefix + key, key.place), value


def items_in(typed: Typed, key: str, gather: Gather) -> list[Typed]:
    if isinstance(typed, Text):
        # Semicolons separate values that hold commas themselves, as fleets do.
        parts = [part.strip() for part in typed.split(";") if part.strip()]
        refuse_many(len(parts), typed)
        if COMMAS_IN_RANGE.fullmatch(typed.replace(" ", "")):
            return [typed]
        if ";" in typed:
            items = [in_brackets(part, typed, gather)[0] if part[0] in "[{" else part for part in parts]
            typed = Items([Text(i, typed.place) if isinstance(i, str) else i for i in items], typed.place)
        elif typed.count("..") == 1 and not re.search(r",(?!\d{3}\b)", typed) and RANGE.fullmatch(tidy(typed[:200])):
            return [typed]  # `1,000..5,000`
        else:
            typed = in_brackets(typed, typed, gather)
            typed = typed[0] if len(typed) == 1 and isinstance(typed[0], Items) else typed
    if not isinstance(typed, Items) or not typed:
        raise Refusal(f"{quoted(key)} has no values to go through.", HOW, typed)
    return typed


def in_brackets(text: str, typed: Text, gather: Gather) -> Items:
    """Read as a list in a file would be, so that `1,000` and `min(a, b)` stay whole."""

    def placed(node: Typed) -> Typed:
        node.place = typed.place
        for child in () if isinstance(node, Text) else node if isinstance(node, Items) else [*node, *node.values()]:
            placed(child)
        return node

    items = placed(read_yaml(f"[{text}]", str(typed.place), gather, numbered=False))
    if not isinstance(items, Items):
        raise Refusal(f"{quoted(text)} is not a list of values.", HOW, typed)
    return items


def span_of(typed: Typed) -> Span | None:
    tidied = tidy(typed[:200]) if isinstance(typed, Text) else ""
    if not isinstance(typed, Text) or not (found := RANGE.fullmatch(tidied) or DASHED.fullmatch(tidied)):
        return None
    texts = [text for text in found.groups() if text]
    percent = any("%" in text for text in texts)
    for text in texts:
        refuse_doubtful(text, "a range's end")
        if percent and 0 < (number(text) or 0) < 1:
            raise Refusal(f"in {quoted(typed)}, {text} could be a share or a percentage.", "add a % sign.", typed)
    read = [proportion(f"{text}%" if percent and number(text) is not None else text) for text in texts]
    if len(ends := [end for end in read if end is not None]) < len(read):
        raise Refusal(f"{quoted(typed)} is not a range of numbers.", HOW, typed)
    low, high, *given = ends
    step = given[0] if given else usual_step(low, high, percent)
    if low > high:
        raise Refusal(f"{quoted(typed)} runs backwards.", "write the low end first.", typed)
    if step <= 0 or step > high - low > 0:
        raise Refusal(f"the step of {quoted(typed)} does not fit.", "write one above 0 and within the range.", typed)
    return Span(low, step, (high - low) // step + 1, percent, typed)


def usual_step(low: Fraction, high: Fraction, percent: bool) -> Fraction:
    """1, or one percentage point; finer where the ends are."""
    steps = (Fraction(1, 10**places) for places in range(2 * percent, 9))
    return next((s for s in steps if not low % s and not high % s), Fraction(1, low.denominator * high.denominator))
