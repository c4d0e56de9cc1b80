"""Fixes, the files that hold them, and the command."""

import csv
import io
import json
from pathlib import Path

import pytest

import analyzer
from analyzer.scenario.reader import load_scenario
from analyzer.studies.cards.fixing import Fixing
from analyzer.studies.cards.writing import scenario_with
from tests.studies.cards.tables import BOUGHT, DRAWN, by_name, drawn_worths, game, holds

PLAIN = {f"Card {number}": (number, number) for number in range(1, 8)}
DECK = PLAIN | {"Ogre": (6, 2)}
FOLDER = Path("reports", "mine-cards")
AWKWARD = """My cards;;;;

Name;Power;Cost;@Note;Qty
=Ogre();6;2;+3 Cards;1
Creatures
"Rat; big";-1;-1;-;1
Wolf;2,0;2;@home;1
Élan;3;3;-2+3;1
"""


def cards_of(file, *sets):
    base = load_scenario(str(file), sets=sets).cells[0]
    return [(card.name, card.columns) for card in base.game.cards(base.setup)]


def test_a_dominant_card_is_fixed_and_its_rivals_are_judged_again(desk):
    results = analyzer.cards(game(desk, DRAWN, **PLAIN | {"Ogre": (9, 1)}), games=100_000)
    ogre, *rivals = results.cards
    assert (ogre.fix.key, ogre.fix.value, holds(ogre.fix.fresh.worth, 0)) == ("cards.ogre.cost", 9, True)
    assert (results.card_study.dominant, results.card_study.fresh_seed != results.seed) == ("Ogre", True)
    assert {(card.verdict, card.again.verdict, card.fix) for card in rivals} == {("too weak", "fine", None)}


def test_chosen_rivals_take_their_verdicts_from_the_second_look(desk):
    ogre, *rivals = analyzer.cards(game(desk, BOUGHT, **DECK), games=20_000).cards
    assert (ogre.verdict, ogre.fix.value) == ("too strong", 6)
    assert all(card.forced[0].gain.high < -0.1 and card.verdict == "fine" for card in rivals)


def test_the_fixed_scenario_of_a_long_game_is_laid_out_to_be_read(desk):
    scenario = load_scenario("duel")
    text = scenario_with(scenario.cells[0], scenario)
    assert "  - while yes:\n      - choose:\n" in text
    again = load_scenario(desk.write(text))
    assert scenario_with(again.cells[0], scenario) == text
    assert len({str(analyzer.replay(each, players="rush").replays[0].frames) for each in ("duel", "mine.yaml")}) == 1


def test_two_faults_are_fixed_at_once_by_any_column(desk):
    cards = by_name(analyzer.cards(game(desk, DRAWN, **PLAIN, Ogre=(4, 2), Knight=(3, 5)), by="Power", games=100_000))
    assert {card.fix.key: card.fix.value for card in cards.values() if card.fix} == {
        "cards.ogre.power": 2,
        "cards.knight.power": 5,
    }


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        (PLAIN | {"Dud": (-3, 2)}, "stays beyond the margin at each value tried, from 0 to 2"),
        (PLAIN | {"Dud": (-3, 0)}, "Its cost is already 0"),
    ],
)
def test_it_says_when_no_change_of_the_column_will_do(desk, blank_charts, cards, words):
    done = desk.command("cards", game(desk, DRAWN, **cards), "--only", "dud", "--games", "20k")
    said = " ".join(done.stdout.split())
    assert "Dud is too weak, and no change of its cost will do." in said and words in said
    assert not (FOLDER / "fixed.yaml").exists()


def test_a_column_that_no_rule_reads_is_told_as_that(desk):
    results = analyzer.cards(game(desk, DRAWN.replace(" - hand.cost", ""), **PLAIN), only="power = 7", games=5000)
    assert (results.cards[0].fix, results.cards[0].no_fix) == (None, "No rule reads its cost.")


def test_the_fixes_are_written_as_a_scenario_and_a_copy_that_load_as_the_same_cards(desk, blank_charts):
    desk.write(AWKWARD, "cards.csv")
    file = desk.write(f"{DRAWN}cards: cards.csv\n")
    done = desk.command("cards", file, "--only", "power = 6", "--games", "20k", "--json")
    (ogre,) = json.loads(done.stdout)["cards"]
    assert (ogre["name"], ogre["verdict"], ogre["fix"]["value"]) == ("=Ogre()", "too strong", 6)
    expected = cards_of(file, f"{ogre['fix']['key']}=6")
    assert cards_of(FOLDER / "fixed.yaml") == cards_of(file, f"cards={FOLDER / 'fixed-cards.csv'}") == expected
    rows = list(csv.reader(io.StringIO((FOLDER / "fixed-cards.csv").read_text(encoding="utf-8-sig"))))
    assert (rows[0][0], rows[3][:4], rows[5][:4]) == (
        "My cards",
        ["'=Ogre()", "6", "6", "'+3 Cards"],
        ["Rat; big", "-1", "-1", "-"],
    )
    assert (rows[2][3], rows[6][3], rows[7][3]) == ("'@Note", "'@home", "'-2+3")
    assert "'=Ogre()" in (FOLDER / "card-figures.csv").read_text(encoding="utf-8-sig")
    assert (desk.folder / "cards.csv").read_bytes() == AWKWARD.encode()

    again = desk.command("cards", file, "--set", f"cards={FOLDER / 'fixed-cards.csv'}")
    assert (again.exit_code, "would replace this file" in again.stderr) == (2, True)


def test_cards_written_in_the_scenario_get_a_sheet_too(desk):
    file = desk.write(DRAWN + "cards: {Ogre: {power: 4}, Rat: {qty: 3}, Wolf: {power: 2, cost: 2}}")
    results = analyzer.cards(file, only="ogre", games=20_000)
    copy = desk.write(results.card_study.sheets[0], "copy.csv")
    assert cards_of(file, f"cards={copy}")[0][1]["cost"] == results.cards[0].fix.value == 4
    assert [columns["copies"] for _, columns in cards_of(file, f"cards={copy}")] == [1, 3, 1]


def test_the_ranking_comes_before_the_fixes_and_survives_ctrl_c(desk, blank_charts, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Fixing, "search", interrupt)
    done = desk.command("cards", game(desk, DRAWN, **DECK), "--games", "20k")
    assert done.exit_code == 130
    assert done.stdout.index("The ranking so far") < done.stdout.index("Stopped early")
    ogre = analyzer.Results.load(FOLDER).cards[0]
    assert (ogre.name, holds(ogre.worth, drawn_worths(**DECK)["Ogre"]), ogre.fix) == ("Ogre", True, None)


@pytest.mark.parametrize("margin", ["5", "5%", "0.05", "0,05", "5 points", "±5", 0.05, 5])
def test_a_margin_as_people_type_it(desk, margin):
    assert analyzer.cards(game(desk, DRAWN, **PLAIN), margin=margin, games=100).card_study.margin == 0.05


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["homejinks"], "has no cards to judge"),
        (["duel", "--by", "atack"], "did you mean attack?"),
        (["duel", "--by", "type"], "no column of numbers"),
        (["duel", "--only", "creture"], "creature"),
        (["duel", "--only", "cost > 20"], "no card fits"),
        (["duel", "--margin", "0"], "the margin cannot be"),
        (["duel", "--margin", "wide"], "the margin cannot be"),
    ],
)
def test_a_bad_question_is_refused_before_any_play(desk, words, told):
    done = desk.command("cards", *words)
    assert (done.exit_code, told in done.stderr, done.stdout) == (2, True, "")


def test_a_report_of_many_cards_stays_short_and_names_the_outliers(desk):
    many = {f"Card {number}": (number % 9, number % 9) for number in range(300)}
    results = analyzer.cards(game(desk, DRAWN, **many | {"$Ogre$": (15, 1)}), games=50_000)
    folder = results.report().parent
    summary = (folder / "summary.md").read_text(encoding="utf-8")
    assert "Ogre\\$ is too strong" in summary.split("\n\n")[2] and len(summary.splitlines()) < 200
    assert len((folder / "card-figures.csv").read_text(encoding="utf-8").splitlines()) == 302
    assert {"worth-dealt-cards.png", "worth-against-cost-dealt.png"} <= {file.name for file in folder.iterdir()}
