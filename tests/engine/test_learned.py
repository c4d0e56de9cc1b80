"""The `learned` player: what it learns in games whose best play is known, and how its bots are kept."""

import math
from dataclasses import replace

import numpy as np
import pytest

import analyzer
from analyzer.engine.bots import layout, thinking
from analyzer.engine.hooks import hooks_of
from analyzer.engine.jit.fingerprint import KernelCopy
from analyzer.engine.lanes import LEAK, new_rows
from analyzer.engine.learning.coach import Coach
from analyzer.engine.playout import play_games
from analyzer.engine.resources import Resources
from analyzer.engine.running.batch import LEARNER, TABLES, Batches, new_dice_record
from analyzer.engine.watcher import Watcher
from analyzer.kit.cell import Force, Strategy
from analyzer.scenario.reader import load_scenario
from tests.engine import bet_or_look, parlour
from tests.engine.parlour import BET_OR_LOOK, DARE, GUESS, NAME, PUSH, TEAM
from tests.engine.test_secrets import near

PRACTICE = 20_000
LEARNED = f"{{play: learned, practice: {PRACTICE}}}"
GAMES = 4000


@pytest.fixture
def own_shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("ANALYZER_BOTS", str(tmp_path / "bots"))
    return tmp_path / "bots"


class Counting(Watcher):
    def __init__(self, interrupt=False):
        self.shares, self.warnings, self.interrupt = [], [], interrupt

    def practising(self, done):
        self.shares.append(done)
        if self.interrupt:
            raise KeyboardInterrupt

    def warn(self, message):
        self.warnings.append(message)


def cell_of(mode, players=LEARNED, seats=1, game=parlour, **rules):
    sets = [f"{key}={value}" for key, value in ({"mode": mode} if game is parlour else {}).items() | rules.items()]
    return load_scenario(game.__file__, sets=[*sets, f"players={players}", f"seats={seats}"]).cells[0]


def trained(*cells, seed=1, threads=1, watcher=None):
    return Coach(cells[0], seed, Resources(threads), watcher or Watcher()).trained(cells)


def mean(cell, measure="seat1_wins", games=GAMES):
    batches = Batches(cell, Watcher())
    return batches.play(new_dice_record(), 1, range(games), 1)[0][0, batches.ledger.slots[measure]] / games


@pytest.mark.parametrize("swapped", [0, 1])
def test_it_learns_to_look_at_the_card_though_greedy_bets(swapped):
    assert mean(*trained(cell_of(BET_OR_LOOK, swapped=swapped))) > 0.95


def test_knowledge_alone_is_enough_for_that():
    cell = load_scenario(bet_or_look.__file__, sets=[f"players={LEARNED}"]).cells[0]
    assert mean(*trained(cell)) > 0.95


def test_it_cannot_learn_a_card_that_it_never_sees():
    assert mean(*trained(cell_of(GUESS))) == near(0.5, GAMES)
    assert mean(*trained(cell_of(GUESS, shown=1))) > 0.95


def test_a_team_learns_to_ask_the_seat_that_knows():
    assert mean(*trained(cell_of(TEAM, seats=2))) > 0.95


@pytest.mark.parametrize(("scale", "offset"), [(1000, 0), (10**6, -(10**6))])
def test_it_plays_for_points_of_any_scale(scale, offset):
    """To stop at 20 is best, and brings 8.14 (Neller and Presser, 2004). To stop at 13 or at 28 brings about 7.7."""
    assert 7.7 < mean(*trained(cell_of(PUSH, scale=scale, offset=offset)), "haul", 100_000) < 8.3


def test_it_keeps_to_never_and_makes_its_mistakes():
    barred = cell_of(BET_OR_LOOK, f"{{practice: {PRACTICE}, never: [look]}}")
    assert mean(*trained(barred), "look_uses") == 0
    (careless,) = trained(cell_of(GUESS, f"{{practice: {PRACTICE}, mistakes: 50%}}", shown=1))
    (careful,) = trained(cell_of(GUESS, shown=1))
    assert mean(careless) == near(0.25 + mean(careful) / 2, GAMES)


@pytest.mark.parametrize(("turn", "owls"), [(0, 1), (1, 0)])
def test_a_forced_pick_is_taken_from_its_turn_on(turn, owls):
    (cell,) = trained(cell_of(GUESS))
    cell = replace(cell, players=(replace(cell.players[0], force=Force(("name Owl",), turn)),))
    assert mean(cell, "forced_picks") == owls
    picks = Batches(cell, Watcher()).picks(1, range(50))
    assert picks[:, :4].tolist() == [[game, 0, 0, NAME] for game in range(50)]
    assert (picks[:, 4] == 1).all() == bool(owls)


def test_a_variant_adapts_and_the_base_is_trained_as_it_is_alone():
    base, variant = cell_of(DARE, seats=2, bet=90), cell_of(DARE, seats=2, bet=10)
    (alone,), (beside, adapted) = trained(base), trained(base, variant)
    assert alone.players == beside.players
    assert adapted.players[0].bot.games == beside.players[0].bot.games == PRACTICE
    assert mean(beside, "bet_uses") > 0.9 and mean(adapted, "bet_uses") < 0.1


def test_a_bot_plays_in_a_variant_with_more_cards():
    (cell,) = trained(cell_of(BET_OR_LOOK))
    assert mean(replace(cell_of(BET_OR_LOOK, cards=5), players=cell.players), "look_uses") > 0.9


def test_a_reply_preys_on_a_habit():
    """Greedy always names the first card."""
    cell = cell_of(DARE, "greedy", seats=2, cards=2, bet=60)
    reply = Coach(cell, 1, Resources(1), Watcher()).reply(cell, PRACTICE)
    best = 0.5 * 1 + 0.5 * 0.6  # it dares just when greedy will be wrong
    assert mean(replace(cell, players=(reply, Strategy("greedy")))) > best - 0.04


def test_the_bots_are_the_same_on_any_number_of_threads_and_differ_by_run_and_seed(own_shelf, monkeypatch):
    monkeypatch.setattr("analyzer.engine.learning.gym.load_bot", lambda key: None)
    cell = cell_of(PUSH, "{practice: 1000}")
    one, three, many, other = (
        trained(cell, seed=seed, threads=threads)[0].players[0].bot
        for seed, threads in ((1, 1), (1, 3), (1, 13), (2, 1))
    )
    assert one == three == many != other
    assert len({one.run(run) for run in range(one.runs)}) == one.runs == 4


def test_each_deal_is_played_by_its_own_run():
    (cell,) = trained(cell_of(PUSH, "{practice: 300}"))
    bot = cell.players[0].bot
    together = Batches(cell, Watcher()).play(new_dice_record(), 1, range(400), 4)[0]
    for run in range(4):
        alone = replace(cell, players=(replace(cell.players[0], bot=bot.run(run)),))
        same = (Batches(alone, Watcher()).play(new_dice_record(), 1, range(400), 4)[0] == together).all(axis=1)
        assert same.tolist() == [row == run for row in range(4)]


@pytest.mark.parametrize("damage", [lambda data: data[: len(data) // 2], lambda data: data[:200] + b"?" + data[201:]])
def test_a_bot_is_kept_and_a_damaged_one_is_trained_again(own_shelf, damage):
    cell, watchers = cell_of(PUSH, "{practice: 1000}"), [Counting() for _ in range(3)]
    first, second = (trained(cell, watcher=watcher)[0] for watcher in watchers[:2])
    for file in own_shelf.iterdir():
        file.write_bytes(damage(file.read_bytes()))
    assert first.players == second.players == trained(cell, watcher=watchers[2])[0].players
    assert [watcher.shares[-1:] for watcher in watchers] == [[1.0], [], [1.0]]


def test_ctrl_c_leaves_only_whole_bots(own_shelf, monkeypatch):
    with pytest.raises(KeyboardInterrupt):
        trained(cell_of(PUSH, "{practice: 100M}"), watcher=Counting(interrupt=True))
    assert not list(own_shelf.glob("*"))

    def cut_short(file, **arrays):
        file.write(b"PK")
        raise KeyboardInterrupt

    monkeypatch.setattr(np, "savez_compressed", cut_short)
    with pytest.raises(KeyboardInterrupt):
        trained(cell_of(PUSH, "{practice: 100}"))
    assert not list(own_shelf.glob("*"))


def test_a_folder_that_cannot_be_written_costs_only_a_warning(own_shelf):
    own_shelf.write_text("a file is in the way")
    watcher = Counting()
    assert trained(cell_of(PUSH, "{practice: 100}"), watcher=watcher)[0].runs == 4
    assert len(watcher.warnings) == 1 and "train its bots again" in watcher.warnings[0]


def test_a_long_job_says_how_long_before_it_is_far_on(own_shelf, monkeypatch):
    monkeypatch.setattr("analyzer.engine.learning.gym.TIMED_FOR", 0.2)

    class Impatient(Counting):
        def warn(self, message):
            raise KeyboardInterrupt(message, self.shares[-1])

    with pytest.raises(KeyboardInterrupt) as caught:
        trained(cell_of(PUSH, "{practice: 1000M}"), watcher=Impatient())
    assert " more of practice" in caught.value.args[0] and caught.value.args[1] < 0.01


def test_compiled_it_plays_the_games_that_it_does_in_plain_python():
    batches = Batches(*trained(cell_of(PUSH, "{practice: 1000}")), Watcher())
    compiled = batches.play(new_dice_record(), 1, range(40))[0]
    hooks = hooks_of(batches.cell.game)
    vars(hooks).update(thinking.thinking_hooks(batches.cell))
    batches.kernel, batches.special = KernelCopy(play_games, hooks, {}, "").kernel, None
    assert np.array_equal(compiled, batches.play(new_dice_record(), 1, range(40))[0])


def test_the_gradient_of_a_game_is_the_slope_of_its_objective():
    """One guess among three cards, against finite differences of the objective, written out here."""
    (cell,) = trained(cell_of(GUESS, "{practice: 300}", cards=3, shown=1))
    bot, entropy, curiosity = cell.players[0].bot.run(0), 0.3, 0.2
    batches = Batches(replace(cell, players=(replace(cell.players[0], bot=bot),)), Watcher())
    dice = new_dice_record()
    batches.ledger.set_columns(dice[0].notepad)
    arguments, count = list(batches.arguments(dice, 1, range(1), 1, practising=True)), len(bot.names)
    learner = arguments[LEARNER] = arguments[LEARNER]._replace(gradient=new_rows(count), moments=np.zeros((count, 3)))
    arguments[TABLES][0].practising = arguments[TABLES][0].players[0].practises = True
    learner.lessons[["games_a_shard", "entropy", "curiosity"]][0] = 1, entropy, curiosity
    batches.kernel(*arguments)
    choice, norms, options = learner.choices[0], bot.norms[0], learner.options[:3]
    result = (arguments[-1][0, batches.ledger.slots["seat1_wins"]] - norms[layout.VALUE, layout.MEAN]) / 2
    gain = result / norms[layout.VALUE, layout.SPREAD] - choice.value

    def objective(weights):
        def summed(first, end):
            return learner.term_numbers[first:end] @ weights[learner.term_rows[first:end]]

        hidden = weights[layout.BIAS] + summed(0, options[0].first_term)
        hidden = np.maximum(hidden, LEAK * hidden)
        logits = np.array([hidden @ summed(option.first_term, option.end) for option in options])
        logs = logits - math.log(np.exp(logits).sum())
        policy = gain * logs[choice.pick] - entropy * np.exp(logs) @ logs + curiosity * logs.mean()
        return policy + 0.5 * gain * hidden @ weights[layout.VALUE]

    for direction in np.random.default_rng(1).normal(size=(5, *bot.weights[0].shape)):
        slope = (objective(bot.weights[0] + 1e-6 * direction) - objective(bot.weights[0] - 1e-6 * direction)) / 2e-6
        assert abs(slope) > 0.01 and (learner.gradient * direction).sum() == pytest.approx(slope, rel=1e-3)


def test_a_guide_lets_search_find_with_a_tiny_budget_what_it_otherwise_misses():
    search = {"play": "search", "budget": 4}
    wins = [
        mean(*trained(cell_of(BET_OR_LOOK, str(player).replace("'", ""), misled=1, bet=40)), games=500)
        for player in (search, search | {"guide": "learned", "practice": PRACTICE})
    ]
    assert wins[0] < 0.8 and wins[1] > 0.95


@pytest.mark.parametrize(
    ("players", "more", "said"),
    [
        ("{play: greedy, practice: 1000}", [], "greedy does not practise"),
        ("{play: learned, guide: learned}", [], "learned has no guide"),
        ("{play: learned, practice: 5}", [], "practice"),
        ("learned", ["method=exact"], "cannot be worked out exactly"),
    ],
)
def test_what_cannot_be_learnt_is_refused(players, more, said):
    with pytest.raises(analyzer.ScenarioError, match=said):
        load_scenario("homejinks", sets=[f"players={players}", *more])
