"""How a file's cards are described to the study that judges them."""

import pytest

from analyzer.kit import Refusal
from analyzer.kit.actions import numbered_actions
from analyzer.kit.picking import cards_where
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import shipped_folder
from tests.games.custom.asking import file

pytestmark = pytest.mark.usefixtures("desk")

# How most of a scenario's cards come, and the words of those that come otherwise.
SHIPPED = {
    "court": ("drawn", {}),
    "deck-builder": ("buy", {"buy, given": "copper estate curse"}),
    "dice-market": ("buy", {"buy, given": "farm"}),
    "draft": ("keep, drawn", {}),
    "dragon-fight": ("drawn", {"turned up": "claw bite flame roar rest"}),
    "duel": ("drawn", {}),
    "factions": ("drawn", {}),
    "kuhn-poker": ("drawn", {}),
    "landlords": ("", {"turned up": "windfall repairs tax_demand refund"}),
    "market-pool": ("buy", {}),
    "prize-bids": ("turned up", {}),
    "push-your-luck": ("turned up", {}),
    "tricks": ("drawn", {}),
}
PILES = """
piles:
  deck: face down
  row: open
  heap: open
  hand: each seat, secret
  mine: each seat, open
"""


def cards_in(source, sets=()):
    cell = load_scenario(source, sets=sets).cells[0]
    return {card.word: card for card in cell.game.cards(cell.setup)}


def way_of(card):
    luck = "turned up" if "for the table" in card.remark else "drawn" if card.worth else "given" * card.dealt
    return ", ".join(filter(None, (*(action.removesuffix(f" {card.name}") for action in card.actions), luck)))


def test_every_shipped_card_game_is_listed():
    files = shipped_folder().glob("*.yaml")
    assert {each.stem for each in files if "game: custom" in each.read_text("utf-8")} == set(SHIPPED)


@pytest.mark.parametrize("name", SHIPPED)
def test_the_shipped_cards_are_chosen_or_dealt(name):
    cell = load_scenario(name).cells[0]
    cards, (usual, others) = cell.game.cards(cell.setup), SHIPPED[name]
    expected = {card.word: usual for card in cards} | {w: way for way, words in others.items() for w in words.split()}
    assert {card.word: way_of(card) for card in cards} == expected
    assert [card.word for card in cards if card.necessary] == ["province"] * (name == "deck-builder")
    for card in cards:
        assert card.chosen or card.worth or "no figure" in card.remark
        assert len(numbered_actions(card.actions, cell.game, cell.setup)) == len(card.picks)
        named = (card.worth, *(name for pick in card.picks for name in (pick.offers, pick.uses, pick.taken)))
        assert set(filter(None, named)) <= set(cell.measures)


@pytest.mark.parametrize(
    ("turn", "way"),
    [
        ("choose: {play card from hand: move card to mine}", "drawn"),
        ("choose: {steal card from mine[rival]: move card to mine, play card from hand: move card to mine}", "drawn"),
        ("choose: {take card from heap: move card to hand, drop card from hand: move card to heap}", "drawn"),
        ("choose: {name kind from kinds: 'if hand[rival] has kind: win'}", "drawn"),
        ("choose: {wish kind from kinds: copy kind to mine}", "wish, drawn"),
        ("choose: {order kind from kinds: move 1 from deck where it is kind to mine}", "order, drawn"),
        ("move 1 from deck to row\n  - choose: {take card from row: gain card}", "take, drawn"),
        ("move 1 from deck to row\n  - choose: {give card from row: 'move card to mine[rival]'}", "drawn"),
        ("choose: {keep card from hand: move card to mine}\n  - move hand to heap", "keep, drawn"),
        ("choose: {keep card from hand: [move card to mine, 'move hand to hand[rival]']}", "keep, drawn"),
    ],
)
def test_only_a_choice_that_brings_a_new_card_makes_it_chosen(turn, way):
    start = "seats: 2\nphrases: {gain <it_>: move it_ to mine}\nsteps: [move box to deck, move 2 from deck to hand]"
    turn = turn.replace("steal card from mine[rival]", "'steal card from mine[rival]'")
    cards = cards_in(file(f"{start}\nturn:\n  - {turn}\n  - if round = 3: most count(mine) wins{PILES}"))
    assert {way_of(card) for card in cards.values()} == {way}


@pytest.mark.parametrize(
    ("scoring", "step", "necessary"),
    [
        ("rules: {points: mine.vp}", "nothing", ["castle"]),
        ("rules: {points: 2 * count(mine where castle)}", "nothing", ["castle"]),
        ("each_seat: {points: 0}", "points += card.vp", ["castle"]),
        ("each_seat: {points: 0}\nphrases: {score <n>: points += n}", "do card.text", ["shrine"]),
        ("each_seat: {points: 0}\nphrases: {score <n>: points += n}", "do card.text, points += card.vp", []),
        ("each_seat: {points: 0}", "points += card.vp, points += 1", []),
        ("rules: {points: mine.vp + count(mine)}", "nothing", []),
        ("rules: {points: mine.cost}", "nothing", []),
    ],
)
def test_the_only_source_of_points_is_necessary(scoring, step, necessary):
    sheet = "Name,Qty,Cost,VP,Text\nFarm,5,1,0,\nCastle,5,4,3,\nRuin,5,0,-1,\nShrine,5,2,0,Score 2.\n"
    turn = f"turn:\n  - choose:\n      buy card from box: [move card to mine, {step}]\n  - if round = 3: end game"
    cards = cards_in(file(f"seats: 2\n{scoring}\n{turn}{PILES}", sheet))
    assert [card.word for card in cards.values() if card.necessary] == necessary


def test_a_cards_columns_are_as_played_and_its_keys_change_them():
    room = cards_in("deck-builder")["council_room"]
    assert (room.name, room.group, room.columns["type"], room.columns["copies"]) == (
        "Council Room",
        "supply",
        "Action",
        10,
    )
    assert "qty" not in room.columns
    changed = cards_in("deck-builder", [f"{key}=7" for key in room.keys.values()])["council_room"]
    assert {column: changed.columns[column] for column in room.keys} == dict.fromkeys(
        ("copies", "cost", "coins", "vp"), 7
    )


def test_a_formula_picks_cards_as_where_does():
    cell = load_scenario("deck-builder").cells[0]
    picked = cards_where(cell.game, cell.setup, 'action and cost < 4 or "Council Room"')
    assert [card.name for card in picked] == ["Village", "Woodcutter", "Council Room"]
    with pytest.raises(Refusal, match="no name, column or word actoin"):
        cards_where(cell.game, cell.setup, "actoin")
