"""Following a run as it goes, and stopping it."""

import pytest

import analyzer
from analyzer.studies import stand_in

ENDLESS = 10**11


def followed(ask, enough=lambda seen: False):
    seen = []

    def tell(progress):
        if progress.results and not any(progress.results is each.results for each in seen):
            seen.append(progress)
            assert progress.results.brief()["findings"]
        if enough(seen):
            run.cancel()

    with analyzer.following(tell) as run:
        try:
            return ask(), seen
        except KeyboardInterrupt as stopped:
            return getattr(stopped, "results", None), seen


def test_the_results_so_far_are_those_of_a_run_of_so_many_games():
    stopped, seen = followed(lambda: analyzer.run("attack-idea", games=ENDLESS), lambda seen: len(seen) == 3)
    counts = [each.results.results[0].games for each in seen]
    assert stopped.interrupted and 0 < counts[0] < counts[1] < counts[2] <= stopped.results[0].games
    assert seen[1].results.results == analyzer.run("attack-idea", games=counts[1]).results


@pytest.mark.parametrize(
    ("study", "arguments"),
    [
        ("sweep", {"vary": "trios=3..4"}),
        ("compare", {"tries": "trios=4"}),
        ("levers", {}),
        ("readings", {}),
        ("tune", {"vary": "trios=3..4"}),
        ("skill", {}),
        ("exploit", {}),
    ],
)
def test_every_study_has_figures_before_its_end_and_can_be_stopped(study, arguments):
    _, seen = followed(lambda: getattr(analyzer, study)("going-first", games=ENDLESS, **arguments), bool)
    assert seen[0].results.results[0].metrics["seat1_score"].high > 0.4 and seen[0].results.results[0].games < ENDLESS


def test_the_last_bot_stands_in_while_a_new_one_practises_and_changes_no_figure(tmp_path, monkeypatch):
    def ask(practice=30_000):
        return analyzer.run("kuhn-poker", players={"play": "learned", "practice": practice}, games=1000)

    monkeypatch.setenv("ANALYZER_BOTS", str(tmp_path / "followed"))
    first, seen = followed(ask)
    assert (seen[0].stage, seen[0].caveat) == ("practising", stand_in.PUPIL)
    _, seen = followed(lambda: ask(10**7), lambda seen: len(seen) == 2)
    assert [each.caveat for each in seen] == [stand_in.LAST_BOT] * 2
    assert seen[0].results.results[0].players[0]["practice"] == 30_000
    monkeypatch.setenv("ANALYZER_BOTS", str(tmp_path / "alone"))
    assert ask().results == first.results


def test_cards_are_ranked_before_their_fixes_are_sought(monkeypatch, tmp_path):
    monkeypatch.setenv("ANALYZER_BOTS", str(tmp_path))  # a bot that is already trained leaves no time for a first look

    def is_ranked(seen):
        return any(each.results.cards for each in seen)

    _, seen = followed(lambda: analyzer.cards("duel", games=400), is_ranked)
    assert not seen[0].results.cards and "ranking so far" in next(each.caveat for each in seen if each.results.cards)


def test_a_precision_that_training_puts_out_of_reach_is_given_up():
    results = analyzer.run("kuhn-poker", players={"play": "learned", "practice": 300}, precision=0.0001)
    assert results.precision.stuck and results.results[0].games < 10**6
