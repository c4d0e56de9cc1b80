import itertools
import pickle
import re
from pathlib import Path

import numpy as np
import pytest

import analyzer


def test_a_file_a_dict_and_keywords_agree(desk):
    path = desk.folder / desk.write("game: homejinks\ngames: 200\nrules: {attack: size_and_pips, must_act: yes}")
    rules = {"attack": "Size and pips", "must_act": True}
    expected = analyzer.run(path).results
    assert analyzer.run({"game": "homejinks", "games": 2e2, "rules": rules}).results == expected
    assert analyzer.run("homejinks", games=np.array(200), rules=rules).results == expected
    assert analyzer.run("homejinks", games="0.2k", **rules).results == expected
    assert analyzer.run("homejinks", games=200).results != expected


def test_the_table_has_a_row_for_each_cell_and_measure():
    results = analyzer.run("attack-idea", games=100)
    table = results.table().set_index(["cell", "measure"])
    figure = results.results[1].metrics["length"]
    assert len(table) == sum(len(cell.metrics) for cell in results.results)
    assert list(table.loc[("pips too", "length"), ["value", "low", "high"]]) == [figure.value, figure.low, figure.high]


def test_the_report_and_the_notebook_view(desk, blank_charts):
    results = analyzer.run("going-first", games=100)
    assert results.report().resolve() == desk.folder / "reports" / "going-first" / "index.html"
    assert "&lt;h1&gt;Is going first unfair" in results._repr_html_()


def test_bad_input_raises_the_commands_message(desk):
    name = desk.write("game: homejinks\ntrios: 4")
    with pytest.raises(analyzer.ScenarioError) as caught:
        analyzer.run(name)
    assert f"{caught.value}\n" == desk.command("run", name).stderr
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def holds_itself():
    rules = {}
    rules["die"] = rules
    return rules


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"games": True}, "whole number"),
        ({"games": float("nan")}, "whole number"),
        ({"games": 10**5000}, "too large"),
        ({"atack": "size"}, "did you mean attack"),
        ({"rules": {"trios": 4}, "trios": 5}, "given twice"),
        ({"rules": holds_itself()}, "50 levels"),
        ({"reroll": itertools.count()}, "100,000 values"),
        ({"threads": 0}, "threads"),
    ],
)
def test_keywords_are_checked_as_a_file_is(keywords, words):
    with pytest.raises(analyzer.ScenarioError, match=words):
        analyzer.run("homejinks", **keywords)


def test_every_public_name_is_in_the_manual():
    manual = " ".join(page.read_text(encoding="utf-8") for page in (Path(__file__).parents[2] / "docs").rglob("*.md"))
    names = {*analyzer.__all__, *analyzer.kit.__all__} - {"__version__"}
    assert {name for name in names if not re.search(rf"\b{name}\b", manual)} == set()
