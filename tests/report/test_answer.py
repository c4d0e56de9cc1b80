"""The sentences with which a report opens."""

import re

import pytest

import analyzer
from analyzer.report import figures
from analyzer.report.answer import findings
from analyzer.report.fairness import fairness
from analyzer.report.files import report_files
from analyzer.report.pages import page_of
from analyzer.results.model import Figure, Goal


def leads(results):
    return [finding.lead for finding in findings(results)]


def test_variants_are_answered_first_by_how_they_meet_the_targets():
    results = analyzer.run("connected", games=2000)
    assert re.fullmatch(r"Unfinished: .* meets the target\. With “connected” .* misses the target\.", leads(results)[0])
    first = findings(results)[2]
    assert first.lead == "“connected” leaves more games unfinished and makes games longer."
    assert f"{results.results[1].metrics['unfinished'].value:.1%} of games, up from" in first.text
    assert "Of the games that somebody wins" in first.text + first.detail


@pytest.mark.parametrize(
    ("scores", "verdicts", "lead"),
    [
        ([0.5, 0.5], ["met"] * 2, "The seats are fair."),
        ([0.55, 0.45], ["missed"] * 2, "The seats are unfair: seat 1, who goes first, has the edge."),
        ([0.45, 0.55], ["missed"] * 2, "The seats are unfair: seat 2 has the edge."),
        ([0.49, 0.51], ["too close to call"] * 2, "Seat 2 has an edge, but it may be small enough to count as fair."),
        ([0.34, 0.34, 0.32], ["met", "met", "missed"], "The seats are unfair: seat 3 is at a disadvantage."),
    ],
)
def test_the_verdict_on_the_seats(scores, verdicts, lead):
    cell = analyzer.run("homejinks", games=200, players="random", seats=len(scores)).results[0]
    cell.fairness = []
    for seat, (score, verdict) in enumerate(zip(scores, verdicts, strict=True), 1):
        cell.metrics[f"seat{seat}_score"] = figure = Figure(score, score - 0.001, score + 0.001)
        cell.fairness.append(Goal(f"seat{seat}_score", None, 0.49, 0.51, False, figure, verdict))
    assert fairness(cell).lead == lead


ODD = {
    "one game": ({"games": 1}, "The one game lasted"),
    "one turn": ({"games": 50_000, "max_turns": 1}, "Too few games have a winner"),
    "no way to win": ({"attack": "never", "catastrophes": "never", "sacrifice": "never"}, "No game finished."),
    "four seats": ({"seats": 4, "trios": 4}, "seat 4 scores"),
    "unlike players": ({"players": ["random", "greedy"]}, "Seat 2 comes out ahead."),
    "other seats": ({"variants": {"three": {"seats": 3}}}, "With 3 players, "),
    "no change": ({"variants": {"same": {"attack": "largest >= target"}}}, "“same” changes nothing."),
    "thirty": ({"variants": {f"red {n}": {"die": {"red": n}} for n in range(30)}}, "There are 18 more variants."),
    "nothing to count": ({"max_turns": 1, "targets": {"comebacks": "below 5%"}}, "no game counts towards it"),
}


@pytest.mark.parametrize("case", ODD)
def test_odd_runs_get_a_sensible_report(case, blank_charts):
    changes, words = ODD[case]
    summary = report_files(analyzer.run("homejinks", **{"games": 200} | changes))["summary.md"].decode()
    assert words in summary
    assert "The seats are fair" not in summary
    assert not {"nan", "inf", "None"} & set(summary.split())


def test_exact_figures_of_a_game_without_seats(blank_charts):
    variants = {"two": {"attacker": "2 cruiser"}}
    results = analyzer.run({"game": "battle", "attacker": "1 cruiser", "defender": "1 cruiser", "variants": variants})
    assert leads(results)[0].startswith("“two” raises “attacker wins” from 37.5% to ")
    summary = report_files(results)["summary.md"].decode()
    assert "95%" not in summary.replace(".95%", "")
    assert "Bots" not in summary


@pytest.mark.parametrize(
    ("figure", "text"),
    [
        (Figure(0.534, 0.531, 0.537), "53.4% (53.1 to 53.7)"),
        (Figure(0.5, 0.41, 0.59), "50% (41 to 59)"),
        (Figure(1, 0.9996, 1), "100% (99.96 to 100)"),
        (Figure(0.99999, 0.99999, 0.99999), "99.9990%"),
    ],
)
def test_figures_are_rounded_to_their_intervals(figure, text):
    assert figures.full(figure, True) == text


def test_a_clear_change_does_not_seem_to_reach_zero():
    assert figures.moved(Figure(-0.007, -0.0138, -0.0002), True) == "−0.7 points (−1.38 to −0.02)"


def test_a_target_is_shown_as_it_was_typed():
    assert [figures.bound(end, True) for end in (0.4995, 1e-7, 1, 1 / 3)] == ["49.95%", "0.00001%", "100%", "33.3%"]


def test_a_figure_that_never_varied_is_told_plainly():
    text = page_of(analyzer.run("bribe-war", games=100_000)).findings[0].text
    assert "Player 1 pays 24 trade goods" in text
