"""What the report says of a script."""

import pytest

import analyzer
from analyzer.report.pages import page_of


def page(scenario, **changes):
    return page_of(analyzer.run(scenario, exact=True, **changes))


@pytest.mark.parametrize(
    ("scenario", "changes", "charts"),
    [
        (
            "mistrust-spiral",
            {},
            {"holder": "lines", "alliance-life": "histogram", "price": "bars", "mistrust": "lines"},
        ),
        ("bribe-war", {}, {"holder": "lines", "alliance-life": "histogram", "price": "bars"}),
        ("one-bribe", {}, {"holder": "bars", "price": "bars"}),
        ("one-bribe", {"steps": [{"player": 2, "do": "attack"}]}, {"mistrust": "bars"}),
        ("one-bribe", {"steps": []}, {}),
    ],
)
def test_only_what_the_script_can_do_is_charted(scenario, changes, charts):
    assert {picture.name: picture.kind for picture in page(scenario, **changes).pictures} == charts


def test_one_round_is_told_in_chances():
    (finding,) = page("one-bribe").findings
    assert finding.lead == "Player 1 holds the Hacan for the round in 90% of games."
    assert "neutral in 28% of games" in finding.text
    assert "follow from the script" in finding.text


def test_a_rival_who_pays_for_foils_is_said_to_pay():
    assert "Player 2 pays" not in page("one-bribe").findings[0].text
    paying = page("one-bribe", foil_cost=1, start={"trade_goods": 4})
    assert "Player 2 pays 1 trade good" in paying.findings[0].text


@pytest.mark.parametrize(
    ("step", "opening"),
    [
        ({}, "Player 2 collects 1 trade good."),
        ({"amount": "round + 1"}, "Player 2 collects (round + 1) trade goods."),
        ({"if": "rival_allied", "chance": 0.4}, "When the Hacan are with player 1, with a chance of 40%, player 2"),
        ({"if": "not allied and round % 2 = 0"}, "When the Hacan are not with player 2 and the round is even,"),
        ({"if": "neutral or rival_mistrust > 2"}, "When the Hacan are neutral or player 1 has more than 2 mistrust,"),
        ({"if": "neutral or round % 2 == points"}, "When neutral or round % 2 == points,"),
        ({"if": "neutral and (allied or round)"}, "When neutral and (allied or round),"),
    ],
)
def test_a_step_in_words(step, opening):
    script = page("one-bribe", steps=[{"player": 2, "do": "income", "amount": 1} | step]).parts[0]
    assert script.steps[0].startswith(opening)
