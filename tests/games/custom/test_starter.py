"""`new custom --cards` writes a game that runs for any sheet, and hides none of its guesses."""

import csv
import io
import json
import random
import shutil
from pathlib import Path

import pytest

import analyzer
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import shipped_folder

SAVED = Path(__file__).parents[1] / "sheets" / "saved"
UNWRITTEN = "not written yet"


def start(desk, sheet=None, cards="cards.csv", file="mine.yaml"):
    """What was printed, and what was written."""
    if sheet is not None:
        desk.write(sheet, cards)
    done = desk.command("new", "custom", file, "--cards", cards)
    assert done.exit_code == 0, done.stderr
    return done.stdout, (desk.folder / file).read_text("utf-8")


@pytest.mark.parametrize(
    "sheet", [*sorted(shipped_folder().glob("*.csv")), SAVED / "cards.xlsx", SAVED / "cards.ods"], ids=lambda s: s.name
)
def test_it_runs_as_written_and_warns_at_each_phrase_that_is_left(desk, sheet):
    shutil.copy(sheet, desk.folder)
    _, text = start(desk, cards=sheet.name)
    results = analyzer.run("mine.yaml", games=20)
    left = [number for number, line in enumerate(text.splitlines(), 1) if f": {UNWRITTEN}" in line]
    assert [warning.line for warning in results.warnings] == left
    assert results.results[0].metrics["length"].value == 20


@pytest.mark.parametrize(
    "text",
    ["Most points wins.", "Move 2 from deck to hand.", "Move card to table. Move box to deck.", "Do nothing."],
)
def test_text_that_reads_like_one_of_its_steps_leaves_that_step_as_it_is(desk, text):
    start(desk, f"Name,Qty,VP,Text\nOdd,20,1,{text}\nPlain,20,1,Draw a card.")
    results = analyzer.run("mine.yaml", games=5, measures={"cards": "count(deck) + count(owned[1]) + count(owned[2])"})
    found = results.results[0].metrics
    assert [found[name].value for name in ("length", "seat1_points", "cards")] == [20, 10, 40]
    assert len(results.warnings) == text.count(".")


def test_filling_in_the_phrases_ends_the_warnings_and_plays_the_text(desk):
    _, text = start(desk, "Name,Qty,Cost,VP,Text\nMiser,40,4,1,Gain 2 coins.\nJewel,0,0,9,Never printed.")
    assert len(load_scenario("mine.yaml").warnings) == 1
    desk.write(text.replace(f"coins: {UNWRITTEN}", "coins: money += n"))
    results = analyzer.run("mine.yaml", games=5, measures={"left": "money[1]"})
    found = results.results[0].metrics
    assert (results.warnings, found["seat1_points"].value, found["left"].value) == ([], 10, 20)


@pytest.mark.parametrize(
    ("header", "row", "used"),
    [
        ("Mana Cost,Hit Points,Victory Points", "1,2,3", "mana_cost as the cost and victory_points as the points"),
        ("Flavour Text,Rules Text,Card Type", "So it goes.,Heal.,Spell", "card_type as the type and rules_text as the"),
        ("Effect 1,Effect 2,Description", "Heal.,Run.,A very old hat.", "effect_1 and effect_2 as the text to play"),
        ("Wirkung,Bild", "Ziehe zwei Karten.,hut.png", "wirkung as the text to play"),
        ("Cost,Price", "red,3", "price as the cost"),
    ],
)
def test_the_columns_are_guessed(desk, header, row, used):
    assert f"Columns used: {used}" in start(desk, f"Name,{header}\nHat,{row}")[0]


def test_each_guess_is_told(desk):
    said, text = start(desk, "Name,Cost,Art\nA,1,a.png\nB,2,\nC,X,\nD,½,")
    for told in ("play no part yet: art", "each card that is played scores 1", "counts X as 0 and ½ as 0.5"):
        assert told in said and told in text


def test_one_phrase_serves_for_wordings_that_differ_in_a_number(desk):
    _, text = start(desk, "Name,Text\nX,Discard a card.\nY,Discard two cards. Draw a card.\nZ,Discard 3 cards.")
    phrases = text.partition("\nphrases:\n")[2].partition("\n\n")[0].splitlines()
    assert phrases == [
        f"  discard <n> cards: {UNWRITTEN}  # Y, Z and X",
        "  draw a card: move 1 from deck to hand  # Y",
    ]


def test_more_wordings_than_there_can_be_phrases_are_not_skipped_in_silence(desk):
    said, _ = start(desk, "Name,Text\n" + "".join(f"Card {n},Cast spell{n}x.\n" for n in range(501)))
    assert "more than 500 wordings" in said and len(load_scenario("mine.yaml").warnings) == 1


def test_the_sheet_is_found_from_another_folder_and_may_be_given_in_full(desk):
    desk.write("Hero,Count,Amount\nAnn,2,7\nBob,3,9", "my cards, v2.csv")
    assert "could each give the copies" in desk.command("new", "custom", "--cards", "my cards, v2.csv").stderr
    start(desk, cards="{file: 'my cards, v2.csv', copies: Count}", file="games/mine.yaml")
    assert "2 kinds of card, 5 cards in all" in desk.command("check", "games/mine.yaml").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["custom", "--cards", "card.csv"], "did you mean cards.csv?"),
        (["custom", "--cards", "empty.csv"], "this table is empty"),
        (["custom", "--cards", ""], "names no sheet"),
        (["custom", "--cards", "{jack: 4}"], "names no sheet"),
        (["dice", "--cards", "cards.csv"], "write analyzer new custom --cards"),
        (["custom", "--cards", "cards.csv", "--like", "duel"], "just one of them"),
    ],
)
def test_a_bad_start_is_refused_and_writes_nothing(desk, words, cause):
    files = {desk.write("Name\nA", "cards.csv"), desk.write("", "empty.csv")}
    done = desk.command("new", *words)
    assert (done.exit_code, cause in done.stderr) == (2, True), done.stderr
    assert {path.name for path in desk.folder.iterdir()} == files


def test_check_says_what_it_read(desk):
    start(desk, "My game\n\nName,Qty,Cost\nSpells,,\nSpark,3,1\nBolt,4,2\nTotal,7,")
    notes = ["Read 2 kinds of card, 7 cards in all.", "cards.csv: passed over rows 1, 4 and 7, as holding no card."]
    assert json.loads(desk.command("check", "mine.yaml", "--json").stdout)[0]["notes"] == notes
    assert [line.strip() for line in desk.command("check", "mine.yaml").stdout.splitlines()[1:]] == notes


HEADINGS = ["Cost", "VP", "Points", "Type", "Text", "Effect 2", "Money", "Hand", "Deck", "Card", "2nd cost", "Table"]
CELLS = ["", "-", "0", "5", "10", "-2", "1.5", "X", "½", "#REF!", "yes", "Deck", "Money", "Play", "Swap", "If", "First"]
CELLS += [
    "Random",
    "Highest",
    "Points",
    "Action - Attack",
    "Draw a card.",
    "+1 Card: win / lose",
    "{T}: Add {G}.",
    "火",
]
CELLS += ["Do nothing.", "<b>Heal</b> 3\n#1", 'Wait, it\'s "2" or 1,000!', "Move 1 from deck to hand.", "A♥", "Income"]
CELLS += ["Gain a <Money>.", "Hand size", "Simple", "No", "Seat", "Round", "It"]


@pytest.mark.parametrize("seed", range(30))
def test_it_passes_check_whatever_the_sheet_holds(desk, seed):
    rng, sheet = random.Random(seed), io.StringIO()
    header = ["Name", *rng.sample(HEADINGS, rng.randint(1, 7))]
    columns = [CELLS[2:], *(rng.choice([CELLS, CELLS[:10]]) for _ in header[1:])]
    rows = [[rng.choice(cells) for cells in columns] for _ in range(rng.randint(2, 8))]
    csv.writer(sheet).writerows([header, *rows, ["Last", *["1"] * len(header[1:])]])
    start(desk, sheet.getvalue())
    assert all(UNWRITTEN in warning.cause for warning in load_scenario("mine.yaml").warnings)
