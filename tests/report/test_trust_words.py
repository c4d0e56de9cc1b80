"""What the answer says of a learned bot's checks and of a reply's habits, from figures made by hand."""

from dataclasses import replace
from pathlib import Path

import pytest

import analyzer
from analyzer.report import habits
from analyzer.report.pages import page_of
from analyzer.report.verdicts import to_tell
from analyzer.results.figure import Figure
from analyzer.results.trust import Habit, Trial, Trust
from analyzer.studies.trials import verdict_on

SOUND = {"random": 0.05, "earlier": 0.5, "strategy": 0.3, "reply": 0.52}


def around(value, reach=0.015):
    return Figure(value, value - reach, value + reach)


def findings(reach=0.015, **scores):
    trials = []
    for kind, score in (SOUND | scores).items():
        gain, name = around(score - 0.5, reach), "rush" if kind == "strategy" else kind
        trials.append(Trial(kind, name, 4000, around(score, reach), around(0.5, 0), gain, 0.02, verdict_on(gain, 0.02)))
    results = analyzer.Results.load(Path(__file__).parents[1] / "stored" / "run-own-game.json")
    results.trust = Trust("base", 100_000, 4, "score", False, trials)
    return page_of(results).findings


@pytest.mark.parametrize(
    ("scores", "first"),
    [
        ({}, "The seats"),
        ({"strategy": 0.53, "reply": 0.53}, "The seats"),
        ({"random": 0.495}, "The bot learnt nothing"),
        ({"random": 0.482}, "The bot learnt nothing"),
        ({"random": 0.7, "strategy": 0.9}, "The bot learnt nothing"),
        ({"random": 0.44, "reach": 0.08}, "The bot may have learnt nothing"),
        ({"strategy": 0.6}, "“rush” plays better than the learned bot."),
        ({"strategy": 0.66, "reach": 0.15}, "“rush” plays better than the learned bot."),
        ({"reply": 0.6}, "The learned bot can be outplayed."),
        ({"reply": 0.7, "reach": 0.24}, "The learned bot can perhaps be outplayed."),
    ],
)
def test_only_clear_bad_news_opens_the_answer(scores, first):
    assert findings(**scores)[0].lead.startswith(first)


@pytest.mark.parametrize(
    ("earlier", "words"),
    [(0.45, "still helping"), (0.5, "had stopped helping"), (0.49, "no clear difference"), (0.55, "not settled")],
)
def test_it_says_whether_practice_was_still_helping(earlier, words):
    assert words in findings(earlier=earlier)[-1].text


def test_where_games_cannot_settle_it_practice_is_named():
    assert to_tell([2000, 30_000], False) == "It could take up to 30,000 games to tell."
    assert to_tell([2000], True) == "It could take up to 2,000 games, and perhaps more practice, to tell."
    assert "more practice, not more games" in to_tell([2000, None], True)


WITCH = Habit("buy", "Witch", around(2.41), around(0, 0), (1, 5), None, ["more often"])


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({}, "It buys Witch 2.4 times a game (they never do)."),
        ({"verb": "kaufe"}, "It chooses “kaufe Witch” 2.4 times a game (they never do)."),
        ({"verb": "pass", "argument": "", "usual_uses": around(0.5)}, "It passes 2.4 times a game (they do 0.50)."),
        (
            {"uses": around(0, 0), "usual_uses": around(3), "differs": ["less often"]},
            "It never buys Witch (they do 3.0 times a game).",
        ),
        (
            {"verb": "bid", "argument": "6", "usual_span": (1, 14), "differs": ["stops sooner"]},
            "It stops bidding 6 by round 5 (they go on to round 14).",
        ),
    ],
)
def test_a_habit_is_told_in_plain_words(changes, sentence):
    assert habits.sentence(replace(WITCH, **changes), "round") == sentence


def test_one_difference_in_timing_is_told_however_many_are_larger():
    many = [replace(WITCH, argument=str(number)) for number in range(9)]
    timed = [replace(WITCH, argument=name, differs=["stops sooner"]) for name in ("Silver", "Gold")]
    assert habits.worth_telling(many + timed) == [*many[: habits.MOST_TOLD], timed[0]]


def test_a_whole_verb_is_told_only_where_none_of_its_cards_is():
    whole, other = replace(WITCH, argument=""), replace(WITCH, verb="play", argument="")
    assert habits.worth_telling([whole, WITCH, other, replace(WITCH, argument="Moat", differs=[])]) == [WITCH, other]
