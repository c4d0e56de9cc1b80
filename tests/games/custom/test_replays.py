"""A card game's replay says what happened in its designer's words, and one seat's says no more than it saw."""

import re
from collections import Counter
from contextvars import copy_context

import pytest

import analyzer
from analyzer import ScenarioError
from analyzer.engine import replaying
from analyzer.engine.ledger import Ledger
from analyzer.games.language.telling.cards import replay as teller
from analyzer.games.language.telling.cards.words import amount_of, does
from analyzer.kit import PLAYING, Dice, new
from analyzer.kit.dice import deal_dice
from analyzer.kit.records import records
from analyzer.kit.telling import retold
from analyzer.scenario.reader import load_scenario

SKIRMISH = """
game: custom
seats: 2
cards:
  Ogre: {cost: 2, text: "Deal 3 damage. Draw a card."}
  Spark: {cost: 1, text: "Wound each enemy."}
  Rock: {copies: 4, cost: 9}
piles: {deck: "each seat, face down", hand: "each seat, secret", field: "each seat, open"}
each_seat: {life: 3, mana: 0}
each_card: {wounds: 0, ready: 0}
phrases:
  deal <n> damage: life[rival] -= n
  draw <n> cards: move n from deck to hand
  wound each enemy: field[rival].wounds += 1
steps:
  - for each seat: move 2 from box where rock to deck
  - move box where spark to hand[1]
  - move box where ogre to hand[2]
  - move 1 from deck[2] to field[2]
turn:
  - mana = 2
  - field.ready = 1
  - choose:
      play card from hand where cost <= mana:
        - mana -= card.cost
        - move card to field
        - do card.text
      rest: nothing
  - if life[rival] <= 0: win
strategies:
  keen: [play]
players: keen
"""
# Seat 2 is dealt, looks at, plays and is judged by cards that seat 1 never sees, and nothing open depends on them.
SECRETS = """
game: custom
seats: 2
cards:
  {Ant: {size: 1, text: Hum}, Bee: {size: 2}, Cat: {size: 3, text: Hum}, Dog: {size: 4}, Eel: {size: 5}, Ox: {size: 6}}
rules: {points: owned.size}
piles: {deck: face down, hand: "each seat, secret", vault: "each seat, secret"}
each_card: {age: size}
each_seat: {hums: 0}
phrases: {hum: hums += 0}
steps:
  - move box to deck
  - as 2:
      - move 2 from deck to hand
      - show 1 from deck to 2
      - choose:
          note card from deck where size > 2: nothing
      - choose:
          hide card from hand:
            - move card to vault
            - card.age += 1
            - do card.text
      - if hand.size > 3: hums += 0
  - if hand[2].size > 3: most points, then least hums wins
  - else: most points, then least hums wins
measures: {held: "hand[2].size"}
players: random
"""


def frames(source, game=1, **keywords):
    return analyzer.replay(source, game, threads=1, **keywords).replays[0].frames


def lines(source, game=1, **keywords):
    return [line for frame in frames(source, game, **keywords) for line in (frame.heading, *frame.said)]


def pictured(frame):
    return {area.title: [area.text, *(line.text for line in area.lines)] for area in frame.table}


def test_a_line_for_each_thing_that_a_player_would_see(desk):
    assert lines(desk.write(SKIRMISH)) == [
        "Set-up",
        "Seat 1 shuffles Rock ×2 from box into deck.",
        "Seat 2 shuffles Rock ×2 from box into deck.",
        "Seat 1 moves Spark from box to hand.",
        "Seat 2 moves Ogre from box to hand.",
        "Seat 2 draws Rock to field.",
        "Turn 1, seat 1 (round 1)",
        "Seat 1 plays Spark (to field), and adds 1 to the wounds of seat 2's Rock (now 1).",
        "Turn 2, seat 2 (round 1)",
        "Seat 2 plays Ogre (to field).",
        "Seat 1 loses 3 life (now 0).",
        "Seat 2 draws Rock.",
        "The game ends, since “life[rival] <= 0”.",
        "The end",
        "Seat 2 wins.",
    ]


def test_the_piles_are_pictured_after_each_turn(desk):
    everything, seen = (pictured(frames(desk.write(SKIRMISH), seat=seat)[1]) for seat in (None, 1))
    field = "field: Rock (wounds 1)"
    assert everything["Seat 2"] == ["life 3, mana 0", "deck (face down): 1 card (Rock)", "hand (secret): Ogre", field]
    # Seat 1 saw the Ogre go from the open box into that hand.
    assert seen["Seat 2"] == ["life 3, mana 0", "deck (face down): 1 card", "hand (secret): 1 card (Ogre)", field]


def test_the_arithmetic_is_told_on_request(desk):
    shown = desk.command("replay", desk.write(SKIRMISH), "--arithmetic", "--seat", "1", "--no-report").stdout
    assert "as seat 1 saw it" in shown
    assert "[seat 2's mana is now 2.]" in shown
    told = lines(desk.write(SKIRMISH), arithmetic=True)
    assert {"[mana -= card.cost: seat 1's mana is now 1.]", "[life[rival] <= 0? No.]"} <= set(told)
    assert "[Ogre says “Deal 3 damage. Draw a card.”]" in told


@pytest.mark.parametrize("arithmetic", [False, True])
def test_games_that_differ_only_in_secrets_look_alike_to_a_seat(desk, arithmetic):
    def told(seat):
        return {repr(frames(desk.write(SECRETS), game, seat=seat, arithmetic=arithmetic)) for game in range(1, 7)}

    assert len(told(1)) == 1
    assert len(told(2)) > 3


@pytest.mark.parametrize("name", ["court", "duel", "deck-builder"])
def test_a_redeal_changes_no_view(name):
    cell = load_scenario(name).cells[0]
    game, rules, states, dice = cell.game, cell.rules[0], records(cell.game.state), new(Dice)
    labels, redealt = set(), 0

    def play():
        nonlocal redealt
        retold.set(cell.setup)
        Ledger(cell).set_columns(dice.notepad)
        deal_dice(dice, 1, 0)
        game.start(states[0], rules, dice)
        for move in range(12):
            if game.outcome(states[0], rules) != PLAYING:
                break
            other, seat, option = states.copy()[0], move % 2, move % game.options(states[0], rules)
            game.redeal(other, rules, seat, dice)
            assert game.view(other, rules, seat) == game.view(states[0], rules, seat)
            redealt += game.picture(other, rules) != game.picture(states[0], rules)
            labels.add(game.label(states[0], rules, option))
            game.step(states[0], rules, option, dice)

    copy_context().run(play)
    assert redealt > 2
    assert any(re.fullmatch(r"(play|buy) [A-Z]\w+", label) for label in labels)


def test_a_long_game_is_told_whole_and_its_lines_add_up_to_its_score(monkeypatch):
    monkeypatch.setattr(replaying, "new", None)  # so plain objects must have played the very same game
    results = analyzer.replay("deck-builder", 3, players="random", threads=1)
    told, metrics = results.replays[0].frames, results.results[0].metrics
    assert len(told) == metrics["length"].value + 2 > 60
    text = "\n".join(line for frame in told for line in frame.said)
    worth = {"Estate": 1, "Duchy": 3, "Province": 6, "Curse": -1}
    for seat in (1, 2):
        got = Counter(re.findall(rf"Seat {seat} (?:buys|moves) (\w+) (?:\(to|from supply to) discard", text))
        assert 3 + sum(got[card] * points for card, points in worth.items()) == metrics[f"seat{seat}_points"].value


def test_only_a_linked_game_is_cut_short(monkeypatch):
    monkeypatch.setattr(teller, "MOST_TOLD", 500)
    assert analyzer.run("duel", games=1, threads=1).replays[0].frames[-1].heading == "Cut short"
    assert frames("duel")[-1].heading == "The end"


def test_rolls_crowds_and_a_loss_together(desk):
    source = """
        game: custom
        seats: 2
        cooperative: yes
        cards: {CARDS}
        dice: {six: [6]}
        piles: {heap: open}
        each_seat: {life: 5}
        steps:
          - move box to heap
          - for each seat:
              - life -= 1 six
              - if life < 0: out
          - win
    """.replace("CARDS", ", ".join(f"card {number}: {{copies: 2}}" for number in range(100)))
    told = lines(desk.write(re.sub(r"(?m)^ {8}", "", source)))
    assert told[1:5] == [
        "From box to heap: 200 cards.",
        "Seat 1 rolls six: 6.",
        "Seat 1 loses 6 life (now -1).",
        "Seat 1 is out, since “life < 0”.",
    ]
    assert told[-1] == "The game is lost."


def test_a_turn_that_is_everyones_has_no_seat_and_a_tie_is_shared():
    told = lines("prize-bids", players="match")
    assert "Turn 6" in told
    assert told[-4:-1] == ["Seat 1 wins.", "Seat 2 wins.", "They share the win."]


def test_a_seat_that_is_not_at_the_table_is_refused():
    with pytest.raises(ScenarioError, match=r"the seat.*3"):
        analyzer.replay("duel", seat=3)


def test_the_grammar():
    assert list(map(does, ["spy_on", "push", "go_to", "buy", "have"])) == [
        "spies on",
        "pushes",
        "goes to",
        "buys",
        "has",
    ]
    assert [amount_of(1, "buys"), amount_of(2, "buys"), amount_of(1, "stress")] == ["1 buy", "2 buys", "1 stress"]


def test_choices_in_the_set_up_are_not_taken_for_the_first_turn():
    source = {
        "game": "custom",
        "seats": 2,
        "cards": {"Ace": {"copies": 2}},
        "piles": {"hand": "each seat, open"},
        "steps": [{"for each seat": [{"choose": {"draft card from box": "move card to hand"}}]}],
        "turn": ["move hand under box", "win"],
    }
    assert [(frame.heading, frame.said) for frame in frames(source) if frame.said][:2] == [
        ("Set-up, continued", ["Seat 1 drafts Ace (to hand).", "Seat 2 drafts Ace (to hand)."]),
        ("Turn 1, seat 1 (round 1)", ["Seat 1 puts Ace from hand under box.", "The game ends."]),
    ]
