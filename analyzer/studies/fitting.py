"""Fits the weights of a rule of thumb by self-play, for strength alone.

Each trial nudges every weight up or down at random, and plays that against the opposite nudge, on the same deals. The
weights then move towards the winner. This is Spall's simultaneous perturbation (1992), on their logarithms.
"""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.faults import blaming
from analyzer.engine.resources import Resources
from analyzer.engine.running.batch import FIRST, RULES, STOP, Batches, new_dice_record
from analyzer.engine.watcher import Watcher
from analyzer.kit import Refusal
from analyzer.kit.cell import Strategy
from analyzer.kit.question import SEED
from analyzer.kit.weights import HEAVIEST
from analyzer.results.trust import Prize, Trial
from analyzer.scenario.reader import Scenario
from analyzer.studies.exploit import prize_to_play_for
from analyzer.studies.playing import Study
from analyzer.studies.trials import Trials
from analyzer.studies.tune import FRESH

STEPS = 200
MOST_TRIALS = 1000  # in a step; with more games, each trial gets more deals
NUDGE = 0.35  # in the logarithm
RATE = 0.06  # how far a step moves a weight whose effect is as large as its noise
FURTHEST = 3.0  # times that
AVERAGED = 0.4  # the weights that are kept are the mean of this last share of the steps
CONFIRMING = 20  # the check on fresh deals gets one part in so many of the games


@dataclass(frozen=True)
class Fit:
    before: dict[str, float]
    after: dict[str, float]
    prize: Prize
    trial: Trial  # of the new weights against the old, on fresh deals


class Court:
    """Where one thread plays its trials."""

    def __init__(self, batches: Batches, measures: Sequence[str], seed: int) -> None:
        self.batches, self.dice = batches, new_dice_record()
        batches.ledger.set_columns(self.dice[0].notepad, muted=True)
        self.arguments = list(batches.arguments(self.dice, seed, range(0), 1))
        self.arguments[RULES] = batches.cell.rules  # a copy of its own, whose weights it changes
        self.slots = [batches.ledger.slots[measure] for measure in measures]

    def takings(self, seat: int, own: NDArray[Any], others: NDArray[Any], deals: range) -> int:
        table = self.arguments[RULES]["weights"][0]
        table[:], table[seat] = own if self.batches.cell.shape.cooperative else others, own
        self.arguments[FIRST], self.arguments[STOP], self.arguments[-1][:] = deals.start, deals.stop, 0
        with blaming(self.batches.cell, [self.dice[0]], lambda: "while its weights were fitted", practice=True):
            self.batches.kernel(*self.arguments)
        return int(self.arguments[-1][0, self.slots[seat]])

    def gains(self, centre: NDArray[Any], nudges: NDArray[Any], first: int, deals: int, trials: range) -> list[int]:
        """What each nudge gains over its opposite. The seats take turns to be the one that differs."""
        gains = []
        for trial in trials:
            up, down, start = centre * np.exp(nudges[trial]), centre * np.exp(-nudges[trial]), (first + trial) * deals
            played = partial(self.takings, (first + trial) % len(self.slots), deals=range(start, start + deals))
            gains.append(played(up, down) - played(down, up))
        return gains


def fit(scenario: Scenario, resources: Resources, watcher: Watcher, games: int, only: Sequence[str] = ()) -> Fit:
    """It starts from the first player's weights. One that is 0 stays so."""
    base = scenario.cells[0]
    if not base.game.weights:
        raise Refusal(f"{base.game.title} has no weights to fit.", "use players: learned, which needs none.")
    prize, first = prize_to_play_for(base), base.players[0]
    player = Strategy("greedy", first.never, first.mistakes, style=first.style, weights=first.weights)
    table = replace(base, players=(player,) * base.setup.seats, rotate=False)
    fresh = (scenario.seed + FRESH) % (SEED.high + 1)
    checking = replace(scenario, cells=[table], method="sample", precision=None, targets=[], sweep=[], seed=fresh)
    with Study(checking, resources, watcher) as study:
        trials = Trials(study, table, max(games // CONFIRMING, 1000))
        if not trials.measures:
            raise Refusal(f"the game has no measure of each seat's {prize}.", "declare seat1_points, and so on.")
        batches = Batches(table, watcher, resources)
        courts = [Court(batches, trials.measures, scenario.seed) for _ in range(resources.threads)]
        before = table.weights_of(player)
        after = climb(courts, before, only or list(before), games, scenario.seed, watcher)
        played = trials.play(replace(player, weights=tuple(after.items())), "fitted", base.shape.cooperative)
        if study.interrupted:
            raise KeyboardInterrupt
        return Fit(before, after, prize, trials.judged("strategy", "fitted", played)[0])


def climb(
    courts: Sequence[Court], start: dict[str, float], free: Sequence[str], games: int, seed: int, watcher: Watcher
) -> dict[str, float]:
    deals = math.ceil(games / (2 * STEPS * MOST_TRIALS))
    trials, rng = max(games // (2 * STEPS * deals), 2), np.random.default_rng(seed)
    usual, loose = np.array(list(start.values())), np.array([name in free for name in start])
    logs, mean, averaged, noise = np.zeros(len(start)), np.zeros(len(start)), 0, 0.0
    shares = [range(trials * n // len(courts), trials * (n + 1) // len(courts)) for n in range(len(courts))]
    with ThreadPoolExecutor(len(courts)) as pool:
        for step in range(STEPS):
            signs = rng.choice([-1.0, 1.0], (trials, len(start))) * loose
            asked = usual * np.exp(logs), NUDGE * signs, step * trials, deals
            running = [pool.submit(court.gains, *asked, share) for court, share in zip(courts, shares, strict=True)]
            gains = np.array([gain for each in running for gain in each.result()], float)
            noise += (gains @ gains - noise) / min(step + 1, 10)
            if noise:
                slope = np.clip(gains @ signs / math.sqrt(noise), -FURTHEST, FURTHEST)
                logs += RATE * (1 - 0.7 * step / STEPS) * slope
            if step >= STEPS * (1 - AVERAGED):
                averaged += 1
                mean += (logs - mean) / averaged
            watcher.practising((step + 1) / STEPS)
    fitted = np.minimum(usual * np.exp(mean), HEAVIEST)
    return {name: float(f"{new:.2g}") if name in free else start[name] for name, new in zip(start, fitted, strict=True)}
