"""The deck's settings and measures, and whole games with a busy council."""

import random
import re
from pathlib import Path

import pytest
import yaml

from analyzer.games.hacan import dealt
from analyzer.games.hacan.box import agendas as a
from analyzer.games.hacan.council import story
from analyzer.kit import luck
from analyzer.scenario.errors import ScenarioError
from analyzer.scenario.reader import load_scenario
from tests.games.hacan.council.chamber import Chamber
from tests.games.hacan.table import cell_of, whole_game


def changes(*sets):
    copies = story.copies_in(cell_of(*sets).setup)
    return {name: count for name, count in zip(a.AGENDAS, copies, strict=True) if count != 1}


def test_cards_are_named_as_people_type_them():
    banned = "banned_political_cards=councils censure, technology_buyback"
    assert changes(banned, "political_card_copies={Council’s Censure: 4, free-trade: 3}") == {
        "Council's Censure": 0,
        "Technology Buy-back": 0,
        "Free Trade": 3,
    }


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("banned_political_cards=Imperial Mandat", "did you mean Imperial Mandate"),
        ("political_card_copies={Repeel: 2}", "did you mean Repeal"),
        ("political_card_copies={Repeal: 21}", "from 0 to 20"),
        ("political_card_copies={Repeal: 2, repeal: 3}", "given twice"),
        (f"political_card_copies={{{', '.join(f'{name}: 20' for name in a.AGENDAS[:6])}}}", "174 cards.*at most 160"),
    ],
)
def test_a_bad_deck_is_refused(typed, message):
    with pytest.raises(ScenarioError, match=message):
        cell_of(typed)


def test_the_report_speaks_only_of_cards_in_the_deck():
    cell = cell_of("banned_political_cards=Free Trade")
    charts = [chart for section in story.sections(cell.setup) for chart in section.charts]
    assert [len(chart.labels) for chart in charts] == [59, 37, 59]
    assert {name for chart in charts for names in chart.series.values() for name in names} <= set(cell.measures)
    assert story.sections(cell_of("political_cards=no").setup) == []


def test_only_a_card_that_nobody_has_seen_is_luck():
    c = Chamber().convene("Minister of Policy", who=1).finish().convene().finish()
    gained = c.dice.luck.gained[1][dealt.FIRST_AGENDA :]
    assert (gained[a.MINISTER_OF_POLICY], gained[a.FREE_TRADE]) == pytest.approx((59 / 60, -1 / 60))
    dealt.finish(0b10, c.dice)
    figures = [c.noted(f"agenda_minister_of_policy_{part}") / luck.UNIT for part in ("luck", "weight")]
    assert figures == pytest.approx([59 / 120, 59 / 3600], abs=1 / luck.UNIT)


@pytest.mark.parametrize(("game", "at_random"), [(0, ()), (1, (0, 1)), (2, (0,))])
def test_the_invariants_hold_with_many_agendas_to_a_sitting(game, at_random):
    extra, agendas = random.Random(game), set()
    for state, _, _ in whole_game(cell_of("max_rounds=5"), game, at_random):
        if state.council.tabled:
            agendas.add(state.council.agenda)
            state.council.due = int(extra.random() < 0.9)
    assert len(agendas) > 10


def test_the_page_names_settings_and_measures_that_exist():
    page = (Path(__file__).parents[4] / "docs/games/hacan/council.md").read_text(encoding="utf-8")
    assert all(f"| `{setting.name}` |" in page for setting in story.SETTINGS)
    cells = load_scenario(yaml.safe_load(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])).cells
    assert [sum(story.copies_in(cell.setup)) for cell in cells] == [60, 0, 59, 64]
    measures = re.findall(
        r"`(\w+)`", " ".join(re.findall(r"^\|(.+?)\|", page.partition("## Measures")[2], re.MULTILINE))
    )
    assert {name.replace("CARD", "councils_censure") for name in measures} <= set(cells[0].measures)
