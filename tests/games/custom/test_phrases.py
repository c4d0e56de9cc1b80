"""The wording of cards, as phrases play it."""

import csv
import io
import re

import pytest

import analyzer
from tests.games.custom.asking import file, refusals, value, warnings, with_steps

pytestmark = pytest.mark.usefixtures("desk")
PHRASES = """
phrases:
  gain <n> coins: x = 100 * x + n
  gain <n> coins twice: x = 100 * x + 2 * n
  +<n> Actions: x = 100 * x + 50 + n
  -<n> actions: x = 100 * x + 50 - n
  "Trash this: gain <n>": x = 100 * x + 70 + n
  take a <kind>: x = 100 * x + (box where it is kind).n
  take a rest: x = 100 * x + 99
  take <n> fox: x = 100 * x + 80 + n
  pay its cost: x = 100 * x + this.cost
  settle up: pay its cost
  (Reminder text.): nothing
"""


def sheet(*texts):
    rows = [("Name", "N", "Cost", "Rules Text"), ("Fox", 1, 1, ""), ("Snow Fox", 2, 1, "-"), ("Snow", 3, 1, "")]
    csv.writer(out := io.StringIO(), lineterminator="\n").writerows(
        [*rows, *((f"Card {n}", 9, 7, t) for n, t in enumerate(texts))]
    )
    return out.getvalue()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Gain 3 coins", 3),
        ("GAIN  THREE COINS!", 3),
        ("Gain a coin.", 1),
        ("gain an coin", 1),
        ("Gain twenty coins", 20),
        ("Gain <b>2</b> coins.<br>Gain <i>1 coin</i>", 201),
        ("Gain 2 coins\\nGain 1 coin", 201),
        ("Gain 2 coins\n\nGain 1 coin", 201),
        ("Gain 2\u00a0coins; gain 1 coin, (reminder text)", 201),
        ("Gain 2 <coin>.", 2),
        ("Gain 2 coins twice. Gain 1 coin", 401),
        ("+1 Action, +2 Actions", 5152),
        ("+ 1 action −2 actions", 5148),
        ("Trash this: Gain 2", 72),
        ("Take a Snow Fox", 2),
        ("Take a snow. Take a snow-fox", 302),
        ("Take a rest", 99),
        ("Take 2 fox", 82),
        ("Pay its cost. Settle up.", 707),
    ],
)
def test_a_text(text, expected):
    assert value("do box.rules text", PHRASES, sheet=sheet(text)) == expected


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("Gain two coins.", 2),
        ("gain a coin", 1),
        ("+2 actions", 52),
        ("gain my_gold coins", 4),
        ("gain snows coins", 6),
        ("gain (my_gold + 1) coins", 5),
        ("gain count(box) coins", 3),
        ("gain max(2, my_gold) coins twice", 8),
        ("gain box.n coins", 6),
        ("gain purse[rival] coins", 2),
        ("gain d1 coins", 1),
        ("take a snow fox", 2),
        ('take a "Snow Fox"', 2),
        ("take a snow_fox", 2),
        ("for each card in 1 from box: take a card", 3),
    ],
)
def test_a_phrase_as_a_step(step, expected):
    steps = f"- my gold = 4\n- snows = 6\n- {step}"
    assert value(steps, PHRASES + "seats: 2\neach_seat: {purse: seat}", sheet=sheet()) == expected


def test_words_in_a_step_mean_the_phrase_that_they_would_on_a_card():
    phrases = "phrases:\n  gain a <kind>: x = count(box where it is kind)\n  gain <n> life: x = 10 * n"
    assert value("gain a life", phrases) == 10


def test_a_slot_may_hold_a_word_and_be_written_as_in_its_pattern():
    phrases = "phrases:\n  gain <n> <what>:\n  - if what is owl: x += 10 * <n>\n  - else if what = fox: x += n"
    assert value("gain 2 owls, gain 3 fox, gain 4 gold", phrases) == 23


def test_a_slot_is_worked_out_once_by_the_caller():
    phrases = "seats: 2\nphrases:\n  add <n>:\n  - as rival: x += n\n  - x += n"
    assert value("x = 3, add (x + seat)", phrases) == 11


def test_an_assignment_comes_before_a_phrase_and_a_phrase_before_a_step():
    phrases = "phrases:\n  x += <n>: x = 50\n  shuffle deck: x += 3\n  end game: x += 10"
    assert value("x += 1, shuffle deck, end game, x += 100", phrases) == 114


def test_names_belong_to_their_block():
    steps = """
    - n = 7
    - for each card in box where owl:
      - for each card in box where storm: x = card.n
      - note 2
      - x = 10 * x + card.n
    - x = 10 * x + n
    """
    assert value(steps, "phrases:\n  note <n>: [x = 10 * x + n, once more]\n  once more: x = 10 * x + n") == 42737
    (problem,) = refusals("steps:\n- for each card in box: pay\nphrases: {pay: x += card.n}\nmeasures: {x: x}")
    assert problem.place.line == 3 and "card" in problem.cause


def test_a_text_may_play_another_and_keeps_its_own_this():
    phrases = PHRASES + "  echo: [do (box where n = 8).rules_text, pay its cost]"
    assert value("do (box where n = 9).rules_text", phrases, sheet=sheet("Echo") + "Last,8,2,Pay its cost\n") == 207


def test_phrases_go_twenty_deep():
    phrases = "phrases:\n  dig <n>:\n  - x += 1\n  - if n > 1: dig (n - 1)"
    assert value("dig 20", phrases) == 20
    with pytest.raises(analyzer.ScenarioError, match=r"(?s)mine.yaml:5.*more than 20 phrases deep"):
        value("dig 21", phrases)


@pytest.mark.parametrize(
    "texts",
    [
        ["Gain 1 coin / Gain 2 coins"],
        ["Gain 1 coin and gain 2 coins"],
        ["Gain X coins", "Gain 1.5 coins", "Gain as coins"],
        ["Trash this, gain 2", "2 actions"],
        [
            "Attack: deal 2 damage. Heal 3 # now",
            "Banish a Snow Fox, then [draw] {2}",
            "yes",
            "100%",
            "⚔ 3",
            "<3 > 2",
            "Pay 2 <gem>",
        ],
    ],
)
def test_what_no_phrase_explains_is_refused_and_the_pasted_phrases_mend_it(texts):
    text = with_steps("do box.rules text", PHRASES)
    (problem,) = refusals(text, sheet(*texts))
    assert problem.place.line == 1 and "no phrase explains" in problem.cause
    pasted = "".join(re.sub(r":  # Card.*", ": nothing\n", line) for line in problem.fix.splitlines()[1:])
    assert warnings(text.replace("phrases:\n", f"phrases:\n{pasted}"), sheet(*texts)) == []


def test_unexplained_texts_are_grouped_by_wording():
    (problem,) = refusals(with_steps("do box.rules text", PHRASES), sheet("Lose 2 lives", "Heal", "lose three lives."))
    assert problem.fix.splitlines()[1:] == ["  lose <n> lives:  # Card 0 and Card 2", "  heal:  # Card 1"]


def test_a_phrase_that_is_not_written_yet_does_nothing_and_says_so():
    text = with_steps("x = 1, heal", "phrases:\n  heal: not written yet\n  rest: Not written yet")
    (warning,) = warnings(text)
    assert warning.place.line == 3 and "the phrase 'heal' is not written yet" in warning.cause
    assert analyzer.run(file(text), games=2).results[0].metrics["m"].value == 1
