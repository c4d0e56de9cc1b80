"""The key `precision`, which stands in for `games`."""

from collections.abc import Sequence

from analyzer.kit import Refusal
from analyzer.kit.numbers import number, proportion, refuse_doubtful
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Text, Typed, is_blank, quoted

SIZES = ("games", "precision")


def settle_size(question: dict[str, Typed], places: Sequence[dict[str, Typed]], gather: Gather) -> None:
    """Keep whichever of the two was asked for last. `places` are the file's keys, then those of all the flags."""
    for keys in places:
        given = [name for name in SIZES if name in keys and not (name == "precision" and is_blank(keys[name]))]
        if len(given) == len(SIZES):
            cause = "games and precision are both given, but each says how long to play."
            gather.add(Refusal(cause, "keep only one of them.", keys["precision"]))
        elif given:
            question.pop(SIZES[1 - SIZES.index(given[0])], None)
            question[given[0]] = keys[given[0]]


def read_precision(typed: Typed, measure: str, share: bool) -> float | None:
    if is_blank(typed):
        return None
    text = typed.strip().removeprefix("±").removeprefix("+/-").removeprefix("+-") if isinstance(typed, Text) else ""
    refuse_doubtful(text, "precision")
    value = proportion(text) if share else number(text)
    if value is None or value <= 0:
        kind = "a share" if share else "not a share"
        example = "a percentage above 0, such as 0.1%" if share else "a plain number above 0, such as 0.01"
        cause = f"precision cannot be {quoted(typed)}: it applies to {measure}, which is {kind}."
        raise Refusal(cause, f"write {example}. To narrow another measure, make it the first target.")
    if share and value >= 0.5:
        fix = f"did you mean {text.strip()}%?" if number(text) and value < 50 else "write it like 0.1%."
        raise Refusal(f"precision is {quoted(typed)}, but ±50 points or more tells nothing about {measure}.", fix)
    return float(value)
