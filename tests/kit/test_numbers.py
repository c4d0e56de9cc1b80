from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analyzer.kit import Refusal
from analyzer.kit.numbers import probability, whole_number

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


@pytest.mark.parametrize(
    "text",
    ["1,000,000", "1_000_000", "1 000 000", "1\u00a0000\u00a0000", "1.000.000", "1e6", "1M", "1000k", "1 million"],
)
def test_a_million(text):
    assert whole_number(text, "games") == 1_000_000


@pytest.mark.parametrize("text", ["10%", "10 %", "0.1", "0,1", ".1", "1/10", "1 in 10", "10+ on d10", "10,0%"])
def test_one_chance_in_ten(text):
    assert probability(text, "foil_chance") == Fraction(1, 10)


@pytest.mark.parametrize(
    ("read", "text", "fix"),
    [
        (probability, "10", "did you mean 10%?"),
        (probability, "101%", "from 0% to 100%"),
        (probability, "1/0", "1 in 10"),
        (probability, "11+ on d10", "1 in 10"),
        (whole_number, "1.000", "1000 or 1."),
        (whole_number, "1,250M", "1250m or 1.25m"),
        (whole_number, "1,00,0", "digits"),
        (whole_number, "2.5", "digits"),
    ],
)
def test_doubtful_numbers_are_refused_with_a_fix(read, text, fix):
    with pytest.raises(Refusal) as caught:
        read(text, "x")
    assert fix in caught.value.problems[0].fix


@seeded
@given(st.integers(-(10**15), 10**15), st.sampled_from([",", "_", " ", "'", ""]))
def test_any_grouping_reads_back(value, gap):
    assert whole_number(f"{value:,}".replace(",", gap), "x") == value


@seeded
@given(st.integers(0, 100_000), st.sampled_from(".,"))
def test_any_percentage_reads_back(thousandths, point):
    text = f"{thousandths // 1000}{point}{thousandths % 1000:03}%"
    assert probability(text, "x") == Fraction(thousandths, 100_000)


@seeded
@given(st.text("0123456789.,%/+- _ekmind²٣", max_size=8))
def test_any_text_is_a_chance_or_a_refusal(text):
    try:
        assert 0 <= probability(text, "x") <= 1
    except Refusal as refusal:
        assert refusal.problems[0].fix
