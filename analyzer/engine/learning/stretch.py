"""One stretch of practice for one network: play a few games, learn from them, and again."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

import numpy as np

from analyzer.engine.bots.layout import BIAS, FIRST_INPUT, VALUE, Layout
from analyzer.engine.bots.learner import SHARDS
from analyzer.engine.faults import blaming
from analyzer.engine.jit.compiler import compiled
from analyzer.engine.lanes import WIDTH, new_rows
from analyzer.engine.learning import recipe
from analyzer.engine.learning.adam import improve, standardised
from analyzer.engine.running.batch import DICE, FIRST, LEARNER, STOP, TABLES, Batches, new_dice_record
from analyzer.engine.watcher import Watcher
from analyzer.kit.bot import Bot

WARM_UP = 4  # steps' worth of games, from which a new bot takes its first means and spreads


@dataclass(frozen=True)
class Seating:
    """A table at which the pupil has some of the seats."""

    batches: Batches
    seats: tuple[int, ...]


class Stretch:
    """Its result depends on its arguments alone, however many threads share the work."""

    def __init__(self, seatings: Sequence[Seating], start: Bot, games: int, seed: int, watcher: Watcher) -> None:
        """`start` has one run, and has had no practice if it is to be made afresh."""
        self.seatings, self.start, self.games, self.seed = seatings, start, games, seed
        self.is_large = bool(seatings[0].batches.cell.game.main_choice)
        self.size = recipe.games_a_step(games)
        self.steps, self.done = -(-games // self.size), 0
        layout = seatings[0].batches.networks.layout
        assert layout
        self.names, self.parents, fitted = layout.names, layout.parents(), layout.fitted(start)
        self.weights, self.norms = fitted.weights[0].copy(), fitted.norms[0].copy()
        self.standard = standardised(self.weights, self.norms, self.parents)
        if not start.games:
            self.standard += first_weights(layout, seed)
        self.options = self.standard[layout.verbs_at :]  # the logits are in proportion to these rows
        self.gradient = new_rows(SHARDS * len(self.names))
        self.moments = np.zeros((SHARDS * len(self.names), 3))
        averages = np.zeros_like(self.standard), np.zeros_like(self.standard)
        self.parts = self.standard, *averages, self.weights, self.norms, self.parents, self.gradient, self.moments
        self.improve = compiled(improve, None, (*self.parts, 1, 0.0, 0.0), watcher, what="the learner")
        self.desks: dict[tuple[int, int], list[Any]] = {}

    def run(self, pool: Executor, hands: Callable[[], int], stop: threading.Event) -> Bot | None:
        """`hands` says how many threads it may use just now. None if it was stopped."""
        fresh, choices, pace = not self.start.games, self.start.choices, recipe.pace_at(0, 1, True, self.is_large)
        if fresh:
            size = WARM_UP * recipe.FEWEST_GAMES_A_STEP
            choices = self.play(0, range(self.steps * self.size, self.steps * self.size + size), pace, pool, hands())
            self.gradient[:] = 0
            self.improve(*self.parts, 1, 0.0, 1.0)
        sharpness = [recipe.sharpness(step / self.steps, choices) for step in range(self.steps + 1)]
        if not fresh:  # it is made soft again, so that it tries things out
            self.options /= sharpness[-1]
            self.improve(*self.parts, 1, 0.0, 0.0)
        mean, anchor, averaged = self.standard.copy(), self.standard.copy(), 0
        for step in range(self.steps):
            if stop.is_set():
                return None
            pace = recipe.pace_at(step / self.steps, choices, fresh, self.is_large)
            games = range(step * self.size, (step + 1) * self.size)
            choices += 0.05 * (self.play(step % len(self.seatings), games, pace, pool, hands()) - choices)
            self.improve(*self.parts, step + 1, pace.rate, pace.drift)
            self.done = min(games.stop, self.games)
            self.options *= sharpness[step + 1] / sharpness[step]
            anchor += recipe.ANCHOR_DRIFT * (self.standard - anchor)
            self.standard += recipe.anchor_pull(self.steps, choices) * (anchor - self.standard)
            if step + 1 >= self.steps * (1 - recipe.AVERAGED):
                averaged += 1
                mean += (self.standard - mean) / averaged
        self.standard[:] = mean
        self.improve(*self.parts, self.steps, 0.0, 0.0)
        self.desks.clear()
        return Bot(self.names, self.weights[None], self.norms[None], self.start.games + self.games, choices)

    def so_far(self) -> Bot:
        """A copy for another thread to look at. It may catch a step half made, which does no harm."""
        return Bot(self.names, self.weights[None].copy(), self.norms[None].copy(), self.start.games + self.done)

    def play(self, which: int, games: range, pace: recipe.Pace, pool: Executor, hands: int) -> float:
        """Returns the choices that the pupil made in a game, for each of its seats."""
        seating, each = self.seatings[which], len(games) // SHARDS
        first = int(seating.batches.table[0].players[seating.seats[0]].first_network) * len(self.names)
        networks = seating.batches.networks
        networks.weights[first : first + len(self.names)] = self.weights
        networks.norms[first : first + len(self.names)] = self.norms

        def play_part(hand: int) -> int:
            arguments = self.desk(which, hand)
            dice, lessons = arguments[DICE][0], arguments[LEARNER].lessons
            lessons[LESSON][0] = games.start, each, pace.entropy, pace.curiosity, pace.margin, pace.trace, 0
            arguments[FIRST], arguments[STOP] = (
                games.start + each * (SHARDS * edge // hands) for edge in (hand, hand + 1)
            )
            try:
                seating.batches.call(arguments)
            except Exception:
                with blaming(seating.batches.cell, [dice], lambda: "in a learned player's practice", practice=True):
                    raise
            return int(lessons["choices_made"][0])

        others = [pool.submit(play_part, hand) for hand in range(1, hands)]
        return (play_part(0) + sum(other.result() for other in others)) / (len(games) * len(seating.seats))

    def desk(self, which: int, hand: int) -> list[Any]:
        """A kernel's arguments, for one thread at one table."""
        if (which, hand) not in self.desks:
            batches, dice = self.seatings[which].batches, new_dice_record()
            batches.ledger.set_columns(dice[0].notepad, muted=True)
            arguments = list(batches.arguments(dice, self.seed, range(0), 1, practising=True))
            arguments[LEARNER] = arguments[LEARNER]._replace(gradient=self.gradient, moments=self.moments)
            table = arguments[TABLES][0]
            table.practising = True
            for seat in self.seatings[which].seats:
                table.players[seat].practises = True
            self.desks[which, hand] = arguments
        return self.desks[which, hand]


LESSON = ["first_game", "games_a_shard", "entropy", "curiosity", "margin", "trace", "choices_made"]


def first_weights(layout: Layout, seed: int) -> Any:
    """Small random ones, so that the hidden units come to differ."""
    sizes = np.zeros((len(layout.names), 1))
    sizes[BIAS], sizes[VALUE], sizes[FIRST_INPUT : layout.verbs_at] = 1.0, 0.02, 1.5 / np.sqrt(layout.inputs)
    weights = (np.random.default_rng(seed).random((len(layout.names), WIDTH)) - 0.5) * sizes
    weights[:, 0] = 0
    return weights.astype(np.float32)
