"""Worths and verdicts, against figures worked out by hand."""

import pytest

import analyzer
from analyzer.scenario.reader import load_scenario
from analyzer.studies.cards.staples import necessary
from tests.studies.cards.tables import BOUGHT, DRAWN, by_name, drawn_worths, game, holds, score

DECK = {"Ogre": (6, 2), "Rat": (1, 1), "Wolf": (2, 2), "Scout": (3, 3), "Sage": (4, 4), "Knight": (3, 7)}
# Only a seat that is well ahead is offered the Trophy, which does nothing.
RACE = """
game: custom
seats: 2
cards: {Trophy: {copies: 2, cost: 6}}
piles: {market: open, shelf: "each seat, open"}
each_seat: {gold: 0}
steps: [move box to market]
turn:
  - gold += d6
  - choose:
      buy card from market where cost <= gold - gold[rival]: move card to shelf
      pass: nothing
  - if round = 4 and seat = seats: most gold wins
strategies: {keen: [buy]}
players: keen
measures:
  owner_wins: winner = 1 given count(shelf[1]) > 0
"""


def test_each_dealt_card_has_its_exact_worth_and_the_verdict_that_follows(desk):
    results = analyzer.cards(game(desk, DRAWN, **DECK), games=100_000)
    cards, exact = by_name(results), drawn_worths(**DECK)
    assert [name for name, card in cards.items() if not holds(card.worth, exact[name])] == []
    assert [card.verdict for card in results.cards] == ["too strong", *["fine"] * 4, "too weak"]
    assert (results.cards[0].name, results.cards[-1].name) == ("Ogre", "Knight")


def test_a_ban_and_a_forced_pick_have_their_exact_worths(desk):
    market = {"Sword": (5, 2), "Axe": (4, 2), "Stick": (1, 3)}
    cards = by_name(analyzer.cards(game(desk, BOUGHT, **market), games=100_000))
    assert holds(cards["Sword"].worth, 0.5 - score(-1)) and cards["Axe"].worth.value == 0
    gains = {name: card.forced[0].gain for name, card in cards.items()}
    assert gains["Sword"].value == 0 and holds(gains["Axe"], score(-1) - 0.5) and holds(gains["Stick"], score(-5) - 0.5)
    assert (cards["Sword"].verdict, cards["Stick"].verdict, cards["Sword"].taken.value) == ("too strong", "too weak", 1)


def test_a_card_that_is_passed_over_but_does_no_harm_is_unused(desk):
    results = analyzer.cards(game(desk, BOUGHT, Sword=(5, 2), Axe=(4, 2)), games=20_000, margin="10%")
    assert [(card.name, card.verdict) for card in results.cards] == [("Sword", "fine"), ("Axe", "unused")]


def test_a_card_that_only_leaders_can_afford_is_not_called_strong(desk):
    results = analyzer.cards(desk.write(RACE), games=20_000)
    assert results.results[0].metrics["owner_wins"].low > 0.7
    assert (results.cards[0].verdict, holds(results.cards[0].worth, 0)) == ("fine", True)


def test_a_dealt_card_that_the_bots_never_play_is_unused_and_gets_no_fix():
    players = {"play": "rush", "never": ["play ogre"]}
    (ogre,) = analyzer.cards("duel", only="ogre", players=players, games=2000).cards
    assert (ogre.verdict, ogre.worth.high < 0, ogre.fix) == ("unused", True, None)


def test_in_a_game_for_points_the_margin_is_a_tenth_of_their_spread(desk):
    rules = DRAWN.replace("total", "points").replace("  - most points wins\n", "")
    results = analyzer.cards(game(desk, rules, **DECK), games=40_000)
    assert results.card_study.margin == pytest.approx(0.1 * (399 / 12 + 32 / 6) ** 0.5, abs=0.015)
    assert holds(results.cards[0].worth, 4 + 4 / 5) and results.cards[0].verdict == "too strong"


def necessary_in(*sets):
    base = load_scenario("deck-builder", sets=sets).cells[0]
    return set(necessary(base.game.cards(base.setup)))


def test_basic_money_and_points_are_necessary_unless_one_outclasses_another():
    basic = {"copper", "silver", "gold", "estate", "duchy", "province"}
    assert necessary_in() == basic
    assert necessary_in("cards.gold.cost=3") == basic - {"gold"}


def test_no_card_of_a_draft_is_basic():
    base = load_scenario("draft").cells[0]
    assert necessary(base.game.cards(base.setup)) == {}


def test_a_curse_is_not_too_weak_for_being_shunned():
    (curse,) = analyzer.cards("deck-builder", only="curse", games=4000).cards
    assert (curse.verdict, max(stage.gain.high for stage in curse.forced) < -0.03) == ("unused", True)


def test_a_necessary_card_is_told_as_that_and_gets_no_fix():
    results = analyzer.cards("deck-builder", only="province or gold", games=2000)
    assert [(c.worth.value > 0.1, bool(c.necessary), c.verdict, c.fix) for c in results.cards] == [
        (True, True, "fine", None)
    ] * 2


def test_two_cards_that_work_together_are_found(desk):
    rules = DRAWN.replace("move 1 from", "move 3 from").replace("+ d20", "+ d20 + 8 * (hand has lock and hand has key)")
    study = analyzer.cards(
        game(desk, rules, **dict.fromkeys(["Lock", "Key", *"ABCDEF"], (1, 1))), margin="20%"
    ).card_study
    assert (set(study.pairs[0].cards), study.pairs_tried) == ({"Lock", "Key"}, 28)
    assert all(pair.together.value < study.pairs[0].together.value / 4 for pair in study.pairs[1:])


def test_last_weeks_sheet_shows_each_cards_change(desk):
    earlier = DECK | {"Ogre": (6, 6), "Imp": (1, 1)}
    del earlier["Rat"]
    game(desk, DRAWN, **earlier)
    (desk.folder / "cards.csv").rename("old.csv")
    results = analyzer.cards(game(desk, DRAWN, "variants: {last week: {cards: old.csv}}", **DECK), games=40_000)
    cards, now, then = by_name(results), drawn_worths(**DECK), drawn_worths(**earlier)
    assert all(holds(cards[name].variants[0].since, now[name] - then[name]) for name in now.keys() & then.keys())
    assert cards["Ogre"].variants[0].edits == ["cost 6 to 2"]
    assert (cards["Rat"].variants, results.card_study.removed) == ([], {"last week": ["Imp"]})


def test_a_chosen_cards_worth_serves_targets_comparisons_sweeps_and_tuning(desk):
    file = game(desk, BOUGHT, "games: 20k\ntargets: {sword_worth: below 7%}", Sword=(8, 2), Axe=(4, 2))
    base, dearer = analyzer.compare(file, tries="cards.sword.cost=4").results
    assert holds(base.metrics["sword_worth"], 0.5 - score(-4)) and base.targets[0].verdict == "missed"
    assert holds(dearer.change["sword_worth"], score(-4) - score(-2)) and dearer.verdict == "better"
    swept = analyzer.sweep(file, {"cards.sword.cost": "3..5"}).results[1:]
    assert [cell.targets[0].verdict for cell in swept] == ["missed", "missed", "met"]
    assert analyzer.tune(file, {"cards.sword.cost": "2..6"}).tuning.winner == "cards.sword.cost=5"
