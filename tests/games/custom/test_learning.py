"""What a learned player sees of a card game, and how well it comes to play the shipped ones."""

import math
from itertools import permutations, product

import numpy as np
import pytest

import analyzer
from analyzer.engine.bots import learned
from analyzer.engine.hooks import hooks_of
from analyzer.engine.jit.fingerprint import KernelCopy
from analyzer.engine.learning.coach import Coach
from analyzer.engine.ledger import Ledger
from analyzer.engine.resources import Resources
from analyzer.engine.running.batch import Batches
from analyzer.engine.watcher import Watcher
from analyzer.kit import new_dice
from analyzer.kit.records import records
from analyzer.scenario.reader import load_scenario
from tests.games.custom.asking import file

pytestmark = pytest.mark.usefixtures("desk")


class Position:
    """A game in plain Python, stopped at a choice."""

    def __init__(self, cell, number=0, verbs=()):
        self.cell, self.game, self.rules = cell, hooks_of(cell.game), cell.rules[0]
        self.states, self.dice = records(cell.game.state), new_dice(1, number)
        self.state = self.states[0]
        Ledger(cell).set_columns(self.dice.notepad)
        self.game.start(self.state, self.rules, self.dice)
        for verb in (None, *verbs):
            if verb:
                self.game.step(self.state, self.rules, self.verbs().index(verb), self.dice)
            while self.game.options(self.state, self.rules) == 1:
                self.game.step(self.state, self.rules, 0, self.dice)

    def verbs(self):
        names, count = self.cell.game.verbs(self.cell.setup), self.game.options(self.state, self.rules)
        return [names[self.game.verb(self.state, self.rules, option)] for option in range(count)]

    def named(self, names, hook, which):
        numbers = np.zeros(len(names))
        hook(self.state, self.rules, which, numbers)
        return {name: number for name, number in zip(names, numbers.tolist(), strict=True) if number}

    def seen(self, seat):
        return self.named(self.cell.game.observations(self.cell.setup), self.game.observe, seat)

    def traits(self, option):
        return self.named(self.cell.game.traits(self.cell.setup), self.game.describe, option)


TABLE = """
seats: 2
each_seat: {gold: 0}
each_card: {wounds: 0}
piles: {row: open, deck: face down, hand: "each seat, secret", stock: "each seat, face down"}
steps:
  - move box where fox to hand[1]
  - move box where treasure to stock[2]
  - move box where owl to row
  - move box where storm to row
  - move box to deck
  - row.wounds = 2
  - gold[2] = 7
  - choose:
      take card from row:
        - choose:
            keep: gold += card.cost
            sell: gold += 1
  - most gold wins
"""


def test_a_seat_sees_its_own_cards_first_and_counts_the_rest():
    position = Position(load_scenario(file(TABLE)).cells[0])
    first, second = position.seen(0), position.seen(1)
    assert first["hand, mine: card Fox"] == second["hand, 1 after me: card Fox"] == 2
    assert first["owned, 1 after me: card Gold"] == second["owned, mine: card Gold"] == 1
    assert (first["gold, 1 after me"], first["gold, my lead"], second["gold, my lead"]) == (7, -7, 7)
    assert (first["owned.cost, mine"], first["owned.cost, my lead"]) == (2, 2)
    assert (first["row: size"], first["row: card Owl"], first["row: total wounds"]) == (2, 1, 4)
    assert first["deck: card Snow Fox"] == 1


def test_an_option_has_its_cards_numbers_and_the_next_choice_has_that_card_in_mind():
    cell = load_scenario(file(TABLE)).cells[0]
    assert [Position(cell).traits(option) for option in range(2)] == [
        {"card.cost": 2, "card.wounds": 2},
        {"card.cost": 5, "card.wounds": 2},
    ]
    in_mind = {name: number for name, number in Position(cell, verbs=["take"]).seen(0).items() if "in mind:" in name}
    assert in_mind == {"in mind: size": 1, "in mind: card Owl": 1, "in mind: total wounds": 2, "in mind: total cost": 2}


def test_learned_plays_where_a_file_names_nobody_unless_there_is_nothing_to_learn():
    def usual(text):
        return load_scenario(file(text)).cells[0].players[0].play

    assert usual(TABLE) == "learned"
    assert usual(TABLE.replace("  - most gold wins\n", "measures: {haul: 'gold[1]'}")) == "random"
    assert usual("steps: [win]") == "random"


def betting_chances(cell):
    """By run, what has been said and the card's rank: the chance of a bet or a call."""
    batches, bot = Batches(cell, Watcher()), cell.players[0].bot
    weigh, table, chances = KernelCopy(learned.weigh, hooks_of(cell.game), {}, "").kernel, batches.table[0], {}
    for number, said in product(range(14), [(), ("bet",), ("check",), ("check", "bet")]):
        at = Position(cell, number, said)
        rank = [f"hand, mine: card {card}" in at.seen(len(said) % 2) for card in ("jack", "queen", "king")].index(True)
        for run in range(bot.runs):
            learner, offered = batches.networks.learner(at.states.view(np.int64)), at.game.offered(at.state, at.rules)
            weigh(at.state, at.rules, table, learner, run * len(bot.names), table.players[0], 2, offered)
            chances[run, said, rank] = learner.options[
                [verb in ("bet", "call") for verb in at.verbs()].index(True)
            ].chance
    return chances


def first_seats_chips(first, second):
    """Kuhn's poker, written out. Each argument gives the chance of a bet or a call."""
    chips = 0
    for mine, theirs in permutations(range(3), 2):
        pot = 1 if mine > theirs else -1
        bet, call = first[(), mine], second[("bet",), theirs]
        later_bet, later_call = second[("check",), theirs], first[("check", "bet"), mine]
        checked = later_bet * (later_call * 2 * pot - (1 - later_call)) + (1 - later_bet) * pot
        chips += (bet * (call * 2 * pot + 1 - call) + (1 - bet) * checked) / 6
    return chips


def every_plan(*occasions):
    keys = list(product(occasions, range(3)))
    return [dict(zip(keys, picks, strict=True)) for picks in product((0, 1), repeat=len(keys))]


@pytest.mark.full_practice
def test_in_kuhns_poker_it_bluffs_so_well_that_the_best_reply_gains_little():
    base = load_scenario("kuhn-poker").cells[0]
    (cell,) = Coach(base, 1, Resources(), Watcher()).trained([base])
    chances = betting_chances(cell)
    for run in range(cell.runs):
        bot = {key[1:]: chance for key, chance in chances.items() if key[0] == run}
        as_first = max(first_seats_chips(plan, bot) for plan in every_plan((), ("check", "bet")))
        as_second = max(-first_seats_chips(bot, plan) for plan in every_plan(("bet",), ("check",)))
        assert (as_first + as_second) / 2 < 0.03
        assert first_seats_chips(bot, bot) == pytest.approx(-1 / 18, abs=0.015)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenario", "rivals", "changes", "target"),
    [
        ("deck-builder", ["tuned smithy"], {}, 0.70),
        ("deck-builder", ["tuned smithy"], {"cards.witch.copies": 0}, 0.51),
        ("duel", ["rush"], {}, 0.75),
        ("court", ["random", "random"], {}, 0.48),
        ("pig-dice", ["greedy"], {"goal": 100}, 0.525),
        ("homejinks", ["greedy"], {}, 0.55),
        ("hacan", ["greedy"], {}, 0.50),
    ],
)
def test_it_beats_the_players_that_people_wrote(scenario, rivals, changes, target):
    games = 12_000 if scenario == "hacan" else 60_000
    results = analyzer.run(scenario, players=["learned", *rivals], rotate=True, games=games, **changes)
    assert results.results[0].metrics["player1_score"].value > target - 2 * 0.5 / math.sqrt(games)
