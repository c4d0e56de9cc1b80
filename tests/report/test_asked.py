"""A report opens with the answer to its own question."""

import pytest

import analyzer
from analyzer import ScenarioError
from analyzer.report.pages import page_of

DICE = {
    "game": "dice",
    "method": "exact",
    "rules": {"a": 1, "b": 1},
    "steps": ["x = d6", "y = d4"],
    "measures": {"first": "x + a", "second": "y + b", "both": "a * b"},
}


def findings(results):
    return [f"{finding.lead} {finding.text}".strip() for finding in page_of(results).findings]


def test_it_opens_with_the_measures_asked_about_then_with_the_targets():
    asked = DICE | {"variants": {"more": {"b": 2}}, "targets": {"first": "below 4"}}
    assert findings(analyzer.run(asked, asks_about="Second"))[0] == (
        "Second: 3.50. With “more” it is 4.50, a change of +1."
    )
    assert findings(analyzer.run(asked))[0].startswith("First: 4.50, which misses the target. The target is below 4.")


def test_a_part_that_is_asked_about_comes_first_and_survives_storing(tmp_path, blank_charts):
    analyzer.run("homejinks", games=500, asks_about="comebacks").report(tmp_path)
    page = page_of(analyzer.Results.load(tmp_path))
    assert page.parts[0].title == "Lead changes and comebacks" and page.findings[0].lead.startswith(
        page.figures[0].rows[[row[1] for row in page.figures[0].rows].index("comebacks")][0]
    )
    assert [sentence.split()[1] for sentence in page.glossary] == ["score", "range", "is"]


def test_an_unknown_measure_is_refused_and_a_setting_of_that_name_keeps_it():
    with pytest.raises(ScenarioError, match="did you mean second"):
        analyzer.run(DICE, asks_about="secnod")
    own = DICE | {"rules": {"asks_about": 1}, "measures": {"total": "x + asks_about"}}
    assert analyzer.run(own, asks_about=3).results[0].metrics["total"].value == pytest.approx(6.5)


@pytest.mark.xdist_group("hacan")
def test_the_shipped_questions_about_the_board_open_with_their_answers():
    assert "Score by race" in findings(analyzer.run("races", games=200))[0]
    assert "Seat 1's score" in findings(analyzer.run("first-speaker", games=50))[0]


@pytest.mark.parametrize(
    ("target", "told"),
    [
        ({"first": "below 6"}, "“First” is too high whenever a is 3 or 4."),
        ({"both": "below 9"}, "“Both” is too high in 4 combinations, where a is 3 or 4 and b is 3 or 4."),
        ({"both": "above 100"}, "“Both” is too low throughout."),
    ],
)
def test_a_sweep_says_what_its_misses_have_in_common(target, told):
    assert f"Where it misses. {told}" in findings(analyzer.sweep(DICE, {"a": "1..4", "b": "1..4"}, targets=target))
