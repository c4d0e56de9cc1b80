"""Numbers and chances as people type them."""

import re
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from analyzer.kit.refusal import Refusal
from analyzer.kit.typed import quoted

MAX_DIGITS = 100
MULTIPLES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "billion": 10**9}
NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?(?P<digits>[.,]?\d(?:[\d.,_' ]*\d)?)(?:e(?P<power>[-+]?\d{1,2}))? ?(?P<multiple>[a-z]*)"
)
GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<gap>[,._' ])\d{3}(?:(?P=gap)\d{3})*)(?:(?!(?P=gap))[.,](?P<part>\d+))?"
)
PLAIN = re.compile(r"(?P<whole>\d*)(?:[.,](?P<part>\d+))?")
SIGNS = str.maketrans({"−": "-", "–": "-", "’": "'", "％": "%"})


def tidy(text: str) -> str:
    return " ".join(text.translate(SIGNS).lower().split())


def number(text: str) -> Fraction | None:
    """`1,000,000`, `1 000 000`, `1e6`, `1M`, `50k`, `0.5` or `0,5`; None if the text is no number."""
    found = NUMBER.fullmatch(tidy(text)) if len(text) <= MAX_DIGITS else None
    if not found or (found["multiple"] and found["multiple"] not in MULTIPLES):
        return None
    digits = found["digits"]
    # A single point is a decimal point; a single comma before three digits separates thousands.
    parts = PLAIN.fullmatch(digits) if digits.count(".") == 1 else None
    parts = parts or GROUPED.fullmatch(digits) or PLAIN.fullmatch(digits)
    if not parts:
        return None
    whole = re.sub(r"\D", "", parts["whole"])
    value = Fraction(f"{found['sign']}{whole or 0}.{parts['part'] or 0}e{found['power'] or 0}")
    return value * MULTIPLES.get(found["multiple"], 1)


def refuse_doubtful(text: str, label: str) -> None:
    """`1.500` and `1,250M` are a thousand times larger in some countries than in others."""
    found = re.fullmatch(r"([1-9]\d{0,2})(?:\.(\d\d0)|,(\d{3}) ?([a-z]+))", tidy(text[:MAX_DIGITS]))
    if found and (found[2] or found[4] in MULTIPLES):
        whole, part, multiple = found[1], found[2] or found[3], found[4] or ""
        mark = "comma" if multiple else "point"
        small = f"{whole}.{part}".rstrip("0").rstrip(".")
        raise Refusal(
            f"{label} is {quoted(text)}, where the {mark} could mark thousands or decimals.",
            f"write {whole}{part}{multiple} or {small}{multiple}.",
        )
    # `1000,000` and `100,00` read as decimals, but are likelier to be thousands with a slip.
    if re.fullmatch(r"[1-9]\d*(?:,00|[.,]0{4,})|[1-9]\d{3,}[.,]\d\d0", tidy(text[:MAX_DIGITS])):
        cause = f"{label} is {quoted(text)}, whose digits are not in groups of three."
        raise Refusal(cause, "write it in plain digits, with no comma or point between thousands.")


def whole_number(text: str, label: str) -> int:
    refuse_doubtful(text, label)
    value = number(text)
    if value is None or value.denominator != 1:
        raise Refusal(
            f"{label} must be a whole number, not {quoted(text)}.", "write it in plain digits, with no point or unit."
        )
    return int(value)


@lru_cache(maxsize=1024)  # each variant asks it of every formula again
def proportion(text: str) -> Fraction | None:
    """`10%`, `1/10`, `1 in 10`, `10+ on d10` or a plain number; None if the text is none of those."""
    text = tidy(text)
    if len(text) > MAX_DIGITS:
        return None
    if found := re.fullmatch(r"(.+?) ?(?:%|percent|per cent)", text):
        # No percentage runs to thousands, so `12,500%` has a decimal comma.
        percent = number(found[1].replace(",", ".") if found[1].count(",") == 1 else found[1])
        return None if percent is None else percent / 100
    if found := re.fullmatch(r"(.+?) ?(?:/|\bin\b|\bout of\b) ?(.+)", text):
        top, bottom = number(found[1]), number(found[2])
        return top / bottom if top is not None and bottom else None
    if found := re.fullmatch(r"(\d+) ?\+ ?on (?:an? |1 ?)?d(\d+)", text):
        least, sides = int(found[1]), int(found[2])
        return Fraction(sides - least + 1, sides) if 1 <= least <= sides else None
    return number(text)


def as_formula(value: Fraction, percent: bool) -> str:
    """The number in the formula language, exactly."""
    shown = value * (100 if percent else 1)
    digits = Decimal(shown.numerator) / shown.denominator
    return f"{digits:f}{'%' * percent}" if digits == shown else f"{value.numerator}/{value.denominator}"


def chance_in_range(value: Fraction, text: str, label: str) -> Fraction:
    if 0 <= value <= 1:
        return value
    bare = number(text) is not None and 1 < value <= 100
    fix = f"did you mean {text.strip()}%?" if bare else "write a chance from 0% to 100%."
    raise Refusal(f"{label} is {quoted(text)}, which is not a chance from 0% to 100%.", fix)


def probability(text: str, label: str) -> Fraction:
    value = proportion(text)
    if value is None:
        fix = "write it like 10%, 0.1, 1 in 10 or 10+ on d10."
        raise Refusal(f"{label} must be a chance, not {quoted(text)}.", fix)
    return chance_in_range(value, text, label)
