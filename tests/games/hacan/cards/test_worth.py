"""What the report says of the cards."""

from collections import Counter

import pytest

import analyzer
from analyzer.engine.ledger import Ledger
from analyzer.games.hacan import dealt
from analyzer.games.hacan.box import races
from analyzer.games.hacan.box.action_cards import CARDS, COPIES
from analyzer.games.hacan.cards import story
from analyzer.games.hacan.rules import hands
from analyzer.games.hacan.state import HACAN
from analyzer.kit.picking import cards_where
from tests.games.hacan.cards.dealt import Dealt

NEVER = {"play": "greedy", "never": ["action_card"]}
compiled = pytest.mark.xdist_group("hacan")


def noted(t, measure):
    return t.dice.notepad.sums[Ledger(t.cell).slots[measure]]


def figures(games, **scenario):
    return analyzer.run({"game": "hacan", **scenario}, games=games).results[0].metrics


def test_a_sabotaged_card_is_played_but_takes_no_effect():
    t = Dealt().deal(1, "Sabotage").act(0, "Insubordination").play("Sabotage")
    counts = [f"card_{card}_{figure}" for card in ("insubordination", "sabotage") for figure in ("plays", "effects")]
    assert [noted(t, name) for name in ("cards_played", *counts)] == [2, 1, 0, 1, 1]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_card_that_decides_the_game_is_worth_all_of_it(seat):
    """Over every top card of a deck of four, where the drawer wins just if it is the one Veto."""
    luck = weight = 0
    for top in range(4):
        t = Dealt(banned_action_cards=[name for name in CARDS if name not in ("Veto", "Rare Mineral")])
        hands.put(t.cards.deck, hands.take(t.cards.deck, top))
        hands.draw(t.state, seat, 1, t.dice)
        dealt.finish(1 << (seat if t.hand(seat) == ["Veto"] else 1 - seat), t.dice)
        luck, weight = luck + noted(t, "card_veto_luck"), weight + noted(t, "card_veto_weight")
    assert luck / weight == pytest.approx(1, abs=1e-4)


def test_only_a_players_blind_draws_count():
    t = Dealt()
    hands.draw(t.state, HACAN, 2, t.dice)
    hands.give(t.state, 0, hands.take(t.cards.deck, 0), t.dice)
    assert not any(t.dice.luck.weight[: dealt.FIRST_AGENDA])


def test_a_race_is_luck_only_where_it_is_dealt():
    t = Dealt(races=["sol", "random"])
    weights = t.dice.luck.weight[dealt.FIRST_RACE : dealt.FIRST_RACE + races.PLAYABLE]
    share = 1 / (races.PLAYABLE - 1)
    assert weights == pytest.approx([share * (1 - share) * (race != races.SOL) for race in range(races.PLAYABLE)])
    assert t.dice.luck.gained[1][dealt.FIRST_RACE + t.races[1].sheet] == pytest.approx(1 - share)
    assert not any(t.dice.luck.gained[0])


def test_the_cards_to_judge_are_those_in_the_game():
    cell = Dealt(races=["sol", "random"], banned_action_cards=["veto"]).cell
    cards = cell.game.cards(cell.setup)
    groups = Counter(card.group for card in cards)
    assert groups == {"action cards": len(CARDS) - 1, "agendas": 60, "races": races.PLAYABLE - 1}
    assert all(card.worth in cell.measures and not card.chosen for card in cards)
    picked = cards_where(cell.game, cell.setup, "races and not letnev or action cards and copies > 3")
    common = {name for name, copies in zip(CARDS, COPIES, strict=True) if copies > 3}
    assert "Sabotage" in common
    assert {card.name for card in picked} == common | set(races.NAMES[: races.PLAYABLE]) - {"Sol", "Letnev"}


def test_the_report_leaves_out_what_the_deck_does():
    assert story.sections(Dealt(action_cards=False).cell.setup) == []
    for section in story.sections(Dealt(banned_action_cards=["veto"]).cell.setup):
        assert set(section.charts[0].labels) == set(CARDS) - {"Veto"}


@compiled
@pytest.mark.slow
def test_cards_that_are_never_played_are_worth_nothing():
    found = figures(10_000, players=[NEVER, NEVER])
    worths = [found[f"card_{card}_worth"] for card in story.NAMES]
    assert found["cards_played"].value == 0
    assert all(worth.low < 0 < worth.high < 0.05 for worth in worths)
