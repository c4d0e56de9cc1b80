"""A scenario from text: checking it, editing it, and keeping it within a folder."""

import pytest

import analyzer
from analyzer import Draft, ScenarioError
from analyzer.scenario.sources import shipped_scenarios

SHEET = "Name,Qty,Cost\nSmithy,10,4\nCouncil Room,10,5\n"
CARDS = "game: custom\n{}\npiles: {{supply: open}}\nsteps: [move box to supply]\nmeasures: {{costs: supply.cost}}\n"


def test_text_is_answered_as_its_file_would_be_with_its_tables_beside_it(desk):
    (desk.folder / "sub").mkdir()
    desk.write(SHEET, "sub/cards.csv")
    results = analyzer.run(Draft(CARDS.format("cards: cards.csv"), "sub/mine.yaml"), games=10)
    assert results.results[0].metrics["costs"].value == 90
    assert results.command[:3] == ["analyzer", "run", "sub/mine.yaml"]


def test_check_gives_each_problem_at_its_line_and_refuses_a_vast_text():
    checked = analyzer.check(Draft("game: homejinks\nrules:\n  attack: sise\nseed: x", "mine.yaml"))
    assert [(each.file, each.line) for each in checked.problems] == [("mine.yaml", 3), ("mine.yaml", 4)]
    assert "1 MB" in analyzer.check(Draft("#" * (2**20 + 1))).problems[0].message


def test_check_gives_sliders_a_grid_and_the_bots_that_can_play():
    sliders = {each.key: each for each in analyzer.check("hacan").sliders}
    assert (sliders["foil_chance"].value, sliders["foil_chance"].high, sliders["foil_chance"].unit) == (10, 100, "%")
    checked = analyzer.check("deck-builder", **{"cards.smithy.cost": 3})
    assert checked.strategies == ["random", "greedy", "search", "learned", "big money", "smithy", "tuned smithy"]
    headings, rows = checked.grids["cards"]
    assert list(headings.items())[:4] == [("name", "Name"), ("copies", "Qty"), ("type", "Type"), ("cost", "Cost")]
    assert dict(rows)["smithy"][:4] == ["Smithy", "10", "Action", "3"]


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("rules:\n  Trios: 3  # as sold\n", {"trios": 4}, "rules:\n  Trios: 4  # as sold\n"),
        ("# the end\n", {"trios": 4}, "rules:\n  trios: 4\n# the end\n"),
        ("rules:  # none\n  # trios: 3\nseed: 2", {"trios": 4}, "rules:  # none\n  trios: 4\n  # trios: 3\nseed: 2"),
        ("rules: {trios: 3}", {"trios": 4, "die.red": 2}, "rules: {trios: 4, die.red: 2}"),
        ("rules:\n    die: {red: 1}\n\n# next\n", {"die.blue": 2}, "rules:\n    die: {red: 1, blue: 2}\n\n# next\n"),
        ("rules:\n   die.red: 1\n# next\n", {"die.red": 2, "trios": 4}, "rules:\n   die.red: 2\n   trios: 4\n# next\n"),
        ("name: “A: b”  # c\nrules:\n\ttrios:3", {"trios": 4}, "name: “A: b”  # c\nrules:\n  trios: 4"),
        ("notes: |\n  two\n  lines\n", {"trios": 4}, "notes: |\n  two\n  lines\nrules:\n  trios: 4\n"),
    ],
)
def test_an_edit_changes_only_the_value(before, changes, after):
    assert analyzer.edit(Draft(f"game: homejinks\n{before}"), changes).text == f"game: homejinks\n{after}"


@pytest.mark.parametrize(
    "cards",
    [
        "cards: cards.csv  # mine",
        "cards:  # mine\n  file: cards.csv\n  only: cost > 0",
        "cards:  # mine\n  - cards.csv",
        "cards: {tables: [cards.csv], changes: {smithy: {cost: 4}}}  # mine",
        "cards:  # mine\n  Smithy: {qty: 10, cost: 4}\n  Council Room: {qty: 10, cost: 5}",
        "cards:  # mine\n  Smithy: {qty: 10, cost: 4}\n  Council Room: 10",
    ],
)
def test_a_changed_cell_goes_into_the_scenario_and_never_into_the_sheet(cards, desk):
    desk.write(SHEET, "cards.csv")
    once = analyzer.edit(Draft(CARDS.format(cards)), {"cards.council_room.cost": 9, "cards.smithy.cost": 1})
    twice = analyzer.edit(once, {"cards.council_room.cost": 7})
    assert analyzer.run(twice, games=1).results[0].metrics["costs"].value == 80
    assert "# mine" in twice.text and twice.text.count("\n") == once.text.count("\n")
    assert (desk.folder / "cards.csv").read_text() == SHEET


def test_an_edit_that_cannot_be_placed_for_sure_is_refused():
    shared = "game: homejinks\nrules: &same {trios: 3}\nvariants: {other: {rules: *same}}"
    with pytest.raises(ScenarioError, match="type it in yourself: trios is 4"):
        analyzer.edit(Draft(shared), {"trios": 4})


@pytest.mark.parametrize(
    "name", ["going-first", "first-speaker", "risk-attack", "empire-against-bribes", "battle-odds"]
)
def test_every_slider_can_be_kept(name):
    draft, kept = Draft.read(shipped_scenarios()[name]), 0
    for slider in analyzer.check(draft).sliders:
        value = slider.value + (slider.step if slider.value < slider.high else -slider.step)
        change = {slider.key: f"{value:g}{slider.unit}"}
        if not analyzer.check(draft, **change).problems:
            after = {each.key: each.value for each in analyzer.check(analyzer.edit(draft, change)).sliders}
            assert after[slider.key] == pytest.approx(value)
            kept += 1
    assert kept > 1


def test_confinement_ends_with_its_block_and_spares_what_is_shipped(desk):
    desk.write(SHEET, "cards.csv")
    outside = Draft(CARDS.format("cards: ../cards.csv"), "inner/mine.yaml")
    (desk.folder / "inner").mkdir()
    with analyzer.confined("inner"):
        assert "outside the folder" in analyzer.check(outside).problems[0].message
        assert analyzer.check("deck-builder").problems == []
    assert analyzer.check(outside).problems == []


def test_several_changes_are_one_try_which_its_command_repeats(desk):
    results = analyzer.compare("battle", tries=[{"attacker": "3 cruiser", "max_rounds": "1"}])
    assert (results.results[1].rules["max_rounds"], len(results.results)) == (1, 2)
    assert results.results[1].name in desk.command(*results.command[1:], "--no-report").stdout
