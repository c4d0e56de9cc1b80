"""What the report of a card game says."""

from dataclasses import replace

import pytest

import analyzer
from analyzer.report.pages import page_of

ODD_NAMES = ["<script>alert(1)</script>", "=1+1", "{x}", "$a$"]


def market(cards, **keys):
    """Each seat takes a card from the box in each of three rounds."""
    return {
        "game": "custom",
        "seats": 2,
        "cards": {name: {"vp": vp, "copies": copies} for name, (vp, copies) in cards.items()},
        "rules": {"points": "won.vp"},
        "piles": {"won": "each seat, open"},
        "turn": [
            {"choose": {"buy card from box": "move card to won", "pass": "nothing"}},
            {"if round = 3 and seat = 2": "most points wins"},
        ],
        "strategies": {"big spender": ["buy highest card.vp"]},
    } | keys


GEMS = {"Ruby": (9, 1), "Opal": (2, 5), "Dust": (0, 1)}


def answer(source, **keywords):
    page = page_of(analyzer.run(source, games=20, threads=1, **keywords))
    return {finding.lead: finding.text for finding in page.findings}


def test_length_leader_cards_and_players():
    told = answer(market(GEMS, players="big spender"))
    assert told["A typical game lasts 3 rounds."].startswith("That is 6 turns in all.")
    leader = next(lead for lead in told if lead.startswith("An early leader goes on to score 100%"))
    assert "This is a correlation" in told[leader]
    assert told["Each card is taken this often when offered."] == "For “buy”: Ruby 100%, Opal 83%; never taken, Dust."
    assert told["Bots played these games."].startswith("Every seat plays “big spender”.")


def test_a_file_that_names_its_players_is_not_told_otherwise():
    assert "Mind how the bots play." not in answer(market(GEMS, players="big spender"))


def test_a_file_with_no_players_and_no_goal_says_who_plays():
    aimless = market(GEMS, rules={}, turn=[market(GEMS)["turn"][0], {"if round = 3": "end game"}])
    assert "its first strategy, “big spender”" in answer(aimless)["Mind how the bots play."]
    assert "plays every seat at random" in answer(aimless | {"strategies": {}})["Mind how the bots play."]
    assert "Mind how the bots play." not in answer(market(GEMS))


def test_a_strategy_says_what_it_does_where_it_has_no_line():
    turn = [
        {"choose": {"buy card from box": "move card to won"}},
        {"choose": {"sell card from won": "move card to box", "hold": "nothing"}},
        {"choose": {"shout": "nothing"}},
        "most points wins",
    ]
    source = market(GEMS, turn=turn, strategies={"loud": ["shout"], "keen": ["buy", "sell"]})
    assert answer(source, players="loud")["Mind how the bots play."] == (
        "The strategy “loud” has no line for “buy”, so it picks at random; "
        "nor for “sell” or “hold”, so it takes “hold”."
    )
    assert "Mind how the bots play." not in answer(source, players="keen")


def test_a_game_for_points_has_no_seat_scores():
    told = answer(
        market(GEMS, turn=[{"choose": {"buy card from box": "move card to won"}}, {"if seat = 2": "end game"}])
    )
    assert next(iter(told)) == "This game is played for points, so no seat wins."
    assert next(iter(told.values())).startswith("The points at the end average 9")


def test_a_cooperative_game_opens_with_its_chance():
    told = answer(market(GEMS, cooperative=True, turn=["move 1 from box to won", "win"], strategies={}))
    assert next(iter(told)).startswith("The players win together 100%")


def test_a_turn_that_is_everyones_is_not_counted_in_rounds():
    assert "A typical game lasts 6 turns." in answer("prize-bids")


def test_what_bots_know_is_said_only_where_there_are_secrets():
    def is_said(source):
        return any("perfect memory" in said for said in analyzer.run(source, games=1, threads=1).about.caveats)

    assert is_said("kuhn-poker")
    assert not is_said(market(GEMS))


def test_many_cards_with_odd_names(tmp_path, blank_charts):
    names = [*ODD_NAMES, *(f"Card {number}" for number in range(296))]
    cards = {name: (300 - place, 1) for place, name in enumerate(names)}
    results = analyzer.run(market(cards, players="big spender"), games=2, threads=1)
    chart = next(picture for picture in page_of(results).pictures if picture.name == "taken-buy")
    assert len(chart.table().rows) == 300
    assert chart.as_drawn().labels[:4] == ODD_NAMES
    assert chart.as_drawn().labels[12] == "(276 more)"
    assert len(replace(chart, ends=0).as_drawn().labels) == 300
    results.report(tmp_path)
    for page in tmp_path.glob("*.html"):
        text = page.read_text(encoding="utf-8")
        assert "&lt;script&gt;alert" in text
        assert "<script>alert" not in text
    post = (tmp_path / "summary.md").read_text(encoding="utf-8")
    assert "{x} 33%, \\$a\\$ 25%" in post
    assert "Card 9 and 286 more" in post


@pytest.mark.slow
def test_skill_compares_the_levels_where_nobody_wins():
    results = analyzer.skill("kuhn-poker", games=200, threads=1)
    assert [cell.name for cell in results.results] == ["base", "seat 1 plays random", "seat 1 plays search"]
    assert results.command[:2] == ["analyzer", "skill"]


@pytest.mark.slow
def test_skill_does_not_count_a_shared_win_as_beating_the_rival():
    twins = market(GEMS, strategies={"idle": ["pass"], "lazy": ["pass"]})
    (match,) = analyzer.skill(twins, games=200, threads=1).skill.styles
    assert (match.player, match.rival, match.score.value, match.wins.value) == ("lazy", "idle", 0.5, 0)
