import math
import operator
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.kit import Refusal
from analyzer.kit.formula import parse_formula

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
KNOWN = {"pips": 7, "rival_pips": 3, "zero": 0}


def value(text):
    return parse_formula(text, KNOWN, "attack").value(KNOWN)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("floor(5 * (1 - 20% * 3))", 2),
        ("0.1 + 0.2 = 0.3", 1),
        ("1 + 2 * 3 - 4 / 8", Fraction(13, 2)),
        ("8 - 2 - 1", 5),
        ("50 % * pips", Fraction(7, 2)),
        ("pips % 4", 3),
        ("(10) % 4", 2),
        ("(pips > 1) + (pips > 2)", 2),
        ("pips and -2", 1),
        ("not pips = 1", 1),
        ("1 or 0 and 0", 1),
        ("zero and 1 / zero", 0),
        ("pips or 1 / zero", 1),
        ("1 < pips < 3", 0),
        ("Rival Pips ≥ 3", 1),
        ("max(1,2) + min(pips, 9, 8) + abs(-1) + ceil(1/3)", 11),
        ("+1", 1),
        ("never", 0),
    ],
)
def test_values(text, expected):
    assert value(text) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pisp > 1", "did you mean pips"),
        ("! pips", "write not"),
        ("pips => 1", "write >="),
        ("10 % 3", "percent"),
        ("min(pips, 0,5)", "part of a number"),
        ("min(pips,1,000)", "part of a number"),
        ("min(pips)", "two values"),
        ("pips / zero", "divides by zero when pips is 7 and zero is 0"),
        ("pips % zero", "divides by zero"),
        ("open(pips)", "unknown function"),
        ("pips.real", "not a formula"),
        pytest.param("1+" * 500 + "1", "1,000 characters", id="long"),
        pytest.param("-" * 900 + "1", "50 levels", id="deep"),
        pytest.param("1<(" * 45 + "pips" + ")<3" * 45, "too many comparisons", id="doubling"),
    ],
)
def test_refusals(text, words):
    with pytest.raises(Refusal) as caught:
        value(text)
    problem = caught.value.problems[0]
    assert words in f"{problem.cause} {problem.fix}"


FORMS = {
    "({} + {})": operator.add,
    "({} - {})": operator.sub,
    "({} * {})": operator.mul,
    "({} / (abs({}) + 1))": lambda a, b: Fraction(a) / (abs(b) + 1),
    "({} <= {})": lambda a, b: int(a <= b),
    "({} and not {})": lambda a, b: int(bool(a) and not b),
    "min({}, {})": min,
    "floor({} - {})": lambda a, b: math.floor(a - b),
}
leaves = st.one_of(
    st.sampled_from(sorted(KNOWN.items())),
    st.integers(-9, 99).map(lambda n: (str(n), n)),
    st.integers(0, 150).map(lambda n: (f"{n}%", Fraction(n, 100))),
)


def combined(form, left, right):
    return form.format(left[0], right[0]), FORMS[form](left[1], right[1])


@seeded
@given(st.recursive(leaves, lambda part: st.builds(combined, st.sampled_from(list(FORMS)), part, part), max_leaves=12))
def test_arithmetic_is_that_of_fractions(case):
    text, expected = case
    assert value(text) == expected


@seeded
@given(st.lists(st.sampled_from([*"+-*/%(),<=!. 01", "pips", "min", "not ", " or ", "é"]), max_size=7).map("".join))
def test_any_text_has_an_exact_value_or_a_refusal(text):
    try:
        assert type(value(text)) in (int, Fraction)
    except Refusal as refusal:
        assert refusal.problems[0].fix
