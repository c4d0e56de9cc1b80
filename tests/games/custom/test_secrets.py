"""No bot knows more than a person with a perfect memory, nor less than the manual promises."""

import random

import numpy as np
import pytest

import analyzer
from analyzer.engine.bots import thinking
from analyzer.engine.bots.players import choose, random_bits
from analyzer.engine.hooks import game, hooks_of
from analyzer.engine.jit.compiler import compiled
from analyzer.engine.ledger import Ledger
from analyzer.engine.running.batch import Batches, new_dice_record
from analyzer.engine.state_words import copy_words
from analyzer.engine.table import table_of
from analyzer.engine.watcher import Watcher
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards import piles
from analyzer.kit import PLAYING, new_dice, roll, rule
from analyzer.kit.dice import deal_dice
from analyzer.kit.records import records
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import shipped_headings
from tests.games.custom.shuffling import PLACES, random_program, scenario, written

SHIPPED = [name for name, game, _ in shipped_headings() if game == "custom"]
PAUSE = {"choose": {"go": "nothing", "wait": "nothing"}}
NUMBERS = dict(zip(PLACES, range(1, 6), strict=True))


class Table:
    """One game in plain Python, a step at a time."""

    def __init__(self, file):
        self.cell = load_scenario(file).cells[0]
        self.game, self.rules, self.states = hooks_of(self.cell.game), self.cell.rules[0], records(self.cell.game.state)
        self.words, self.state = self.states.view(np.int64)[: self.cell.shape.state_words], self.states[0]
        self.dice = new_dice()
        Ledger(self.cell).set_columns(self.dice.notepad)

    def start(self, number):
        self.words[:] = 0
        deal_dice(self.dice, 1, number)
        self.game.start(self.state, self.rules, self.dice)
        return self

    def step(self, option=0):
        self.game.step(self.state, self.rules, option, self.dice)

    def kinds(self, pile):
        cells, first, found = self.state.cells, self.rules.piles[NUMBERS[pile]].first, []
        card = cells[first + c.ABOVE]
        while card != first:
            found, card = [*found, int(cells[card + c.KIND])], cells[card + c.ABOVE]
        return tuple(found)

    def redeal(self, seat, key):
        deal_dice(self.dice, 2, key)
        self.game.redeal(self.state, self.rules, seat, self.dice)

    def knowledge(self, seat):
        return self.game.knowledge(self.state, self.rules, seat)


@pytest.mark.parametrize("seed", range(12))
def test_games_that_look_alike_to_a_seat_are_alike_to_its_bot(seed):
    """What seat 1 sees is noted here without the machine's help: its hand, the row, and each pile's size."""
    program = [step for step in random_program(random.Random(seed), 7) if step[0] != "show"]
    table, met = Table(scenario([each for step in program for each in (written(step), PAUSE)], measures={"x": 1})), {}
    for number in range(8):
        table.start(number)
        seen, real = (), table.words.copy()
        for _ in program:
            seen += (table.kinds("hand[1]"), table.kinds("row"), [len(table.kinds(pile)) for pile in PLACES])
            key, real[:], dice = table.knowledge(0), table.words, (table.dice.key, table.dice.position)
            table.redeal(0, 0)
            imagined = key, table.knowledge(0), [sorted(table.kinds(pile)) for pile in PLACES]
            assert imagined[0] == imagined[1] and met.setdefault(repr(seen), imagined) == imagined, program
            table.words[:], (table.dice.key, table.dice.position) = real, dice
            table.step()


@pytest.mark.parametrize("seed", range(20))
def test_cards_that_move_together_leave_what_they_would_one_by_one(seed, monkeypatch):
    program = random_program(random.Random(seed), 12)
    table = Table(scenario([each for step in program for each in (written(step), PAUSE)], measures={"x": 1}))

    def positions():
        table.start(seed)
        return [(table.words.tolist(), table.step()) for _ in program]

    together = positions()
    monkeypatch.setattr(piles, "move_next", lambda *arguments: piles.move_card(*arguments[:-1]))
    assert together == positions()


def imagined(steps, pile, seat=0):
    """What the pile can hold, from the bottom, as this seat imagines it after these steps."""
    table, found = Table(scenario([*steps, PAUSE], measures={"x": 1})).start(0), set()
    for key in range(40):
        table.redeal(seat, key)
        found.add(table.kinds(pile))
    return found


BEE_IN_HAND = ["move 1 from box where bee to hand[2]", "move box to deck", "move 1 from deck to hand[2]"]


def test_a_card_seen_going_into_a_hand_is_known_until_any_leaves_unseen():
    assert all(2 in hand for hand in imagined(BEE_IN_HAND, "hand[2]"))
    assert not all(2 in hand for hand in imagined([*BEE_IN_HAND, "move 1 from hand[2] to heap"], "hand[2]"))


def test_when_a_known_kind_leaves_nobody_knows_which_of_the_two_it_was():
    both = ["move 1 from box where bee to hand[2]", "move box to deck", "move deck where bee to hand[2]"]
    for place in (1, 2):
        assert imagined([*both, f"move nth({place}, hand[2]) to row"], "hand[2]") == {(1,), (2,), (3,)}


def test_being_shown_a_kind_that_was_known_adds_nothing():
    both = ["move 1 from box where bee to hand[2]", "move box to deck", "move deck where bee to hand[2]"]
    assert {tuple(sorted(hand)) for hand in imagined([*both, "show nth(2, hand[2]) to 1"], "hand[2]")} > {(2, 2)}
    assert imagined([*both, "show hand[2] to 1"], "hand[2]") == {(2, 2)}


def test_a_card_put_on_top_is_known_until_a_shuffle():
    steps = ["move box where not cat to deck", "move box on top of deck"]
    assert {deck[-1] for deck in imagined(steps, "deck")} == {3}
    assert {deck[-1] for deck in imagined([*steps, "shuffle deck"], "deck")} == {1, 2, 3}
    assert imagined([*steps, "move 1 from deck to hand[2]"], "hand[2]") == {(3,)}


def test_piles_that_never_trade_cards_unseen_are_counted_apart():
    steps = ["move box where ant to heap", "move box to deck", "move 1 from deck to hand[2]"]
    assert imagined(steps, "heap") == {(1, 1)}
    assert imagined(steps, "hand[2]") == {(2,), (3,)}


def test_a_copy_picked_at_random_is_unknown_to_the_others():
    steps = ["copy 1 random from box to hand[2]"]
    assert imagined(steps, "hand[2]") == {(1,), (2,), (3,)}
    assert len(imagined(steps, "hand[2]", seat=1)) == 1


def guessing(*before):
    guess = {"guess kind from kinds": [{"if hand[2] has kind": "win"}, "win 2"]}
    steps = ["move box to deck", "move 1 from deck to hand[2]", *before, {"choose": guess}]
    return scenario(steps, cards={name: {} for name in "abcef"}, players={"play": "search", "budget": 200})


def test_search_guesses_a_secret_card_by_chance_and_a_shown_one_always():
    games = 1000
    blind, shown = (analyzer.run(guessing(*first), games=games).results[0] for first in ([], ["show hand[2] to 1"]))
    assert blind.metrics["seat1_wins"].value == pytest.approx(1 / 5, abs=4 * (0.2 * 0.8 / games) ** 0.5)
    assert shown.metrics["seat1_wins"].value == 1


def test_search_cannot_see_a_pick_made_at_the_same_time():
    """Seat 2 picks after seat 1, and wins if the two match."""
    games, pick = 1000, {"choose together": {"pick n from 1..4": "mine = n"}}
    file = {"game": "custom", "players": ["random", {"play": "search", "budget": 200}], "each_seat": {"mine": 0}}
    result = analyzer.run(file | {"steps": [pick, {"if mine[1] = mine[2]": "win 2"}, "win 1"]}, games=games).results[0]
    assert result.metrics["seat2_wins"].value == pytest.approx(1 / 4, abs=4 * (0.25 * 0.75 / games) ** 0.5)


@rule
def pick(state, rules, table, workspace, dice, position):
    table.position = position
    table.first_bits = random_bits(table)
    count = game.options(state, rules)
    offered = game.verbs_on_offer(state, rules, count)
    return game.think(state, rules, table, workspace, dice, count, offered, choose(state, rules, table, count, offered))


def redealing(states, words, rule_records, tables, dice_records, seed, first, stop, workspace, _, saved, counts):
    """Plays at random. At every third choice it redeals, and counts what that changes."""
    state, rules, table, dice = states[0], rule_records[0], tables[0], dice_records[0]
    for number in range(first, stop):
        for word in range(len(words)):
            words[word] = 0
        deal_dice(dice, seed, number)
        game.start(state, rules, dice)
        while game.outcome(state, rules) == PLAYING and state.turn < min(table.max_turns, 30):
            seat, count, position = game.seat(state, rules), game.options(state, rules), roll(dice, 3000)
            if count > 1 and position < 1000:
                copy_words(saved, words)
                known, picked = game.knowledge(state, rules, seat), pick(state, rules, table, workspace, dice, position)
                game.redeal(state, rules, seat, dice)
                counts[0, 0] += 1
                counts[0, 1] += game.knowledge(state, rules, seat) != known
                counts[0, 2] += pick(state, rules, table, workspace, dice, position) != picked
                copy_words(words, saved)
            game.step(state, rules, roll(dice, count), dice)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_redeal_changes_neither_what_a_seat_knows_nor_what_any_bot_picks(name):
    base = load_scenario(name).cells[0]
    searching = load_scenario(name, sets=["players={play: search, budget: 12}"]).cells[0]
    for player in ("random", *base.game.styles, None):
        cell = load_scenario(name, sets=[f"players={player}"]).cells[0] if player else searching
        if player or cell.game.has_secrets(cell.setup):  # else search has no need to redeal
            saved, dice = np.zeros(cell.shape.state_words, np.int64), new_dice_record()
            arguments = list(Batches(searching, Watcher()).arguments(dice, 1, range(6), 1, saved))
            arguments[2:4] = cell.rules, table_of(cell)
            Ledger(searching).set_columns(dice[0].notepad)
            compiled(redealing, cell.game, arguments, Watcher(), **thinking.thinking_hooks(searching))(*arguments)
            tried, knowledge_changed, pick_changed = arguments[-1][0, :3]
            assert tried > 0 and knowledge_changed == pick_changed == 0, player
