"""The exact chance of every way that a battle can end.

A table holds the chance of each pair of fleets, and every step of the battle is applied to the whole table.
"""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from analyzer.games.battle.combat import opening_steps, round_step
from analyzer.games.battle.pieces import DIE_SIDES, UNIT_TYPES, Rules, Side, UnitTable, combatants
from analyzer.games.battle.remains import Decline, declines
from analyzer.games.battle.volleys import dice_rolled, faces_that_miss, tries
from analyzer.kit import Refusal
from analyzer.kit.expected import too_large

# Rounds have no limit, so a pair of fleets is let go once its chance is far below a float's last digit.
NEGLIGIBLE = 1e-20
MOST_WORK = 10**11  # multiplications in one round
SMALL_PRODUCT = 2**18  # multiplications
SAMPLE_INSTEAD = "sample it instead: write method: sample in the scenario, or add --set method=sample"


@dataclass(frozen=True)
class Odds:
    left: tuple[np.ndarray, np.ndarray]  # for each side, the chance of each fleet of its `Decline`
    standing: np.ndarray  # [whether the attacker has combatants left, whether the defender has]
    rounds: list[float]  # the chance of ending after each number of them


def work(rules: Rules) -> float:
    """Roughly how many multiplications a round takes."""
    sides = declines(rules)
    if not all(side.complete for side in sides):
        return math.inf
    fewer, more = sorted(side.after[round_step(rules.ground, False)].shape for side in sides)
    return more[0] * more[1] * fewer[0] ** 2


def check_size(rules: Rules, memory: int) -> None:
    if work(rules) > MOST_WORK:
        cause = "this battle is too large to work out exactly: its fleets can be worn down in too many ways."
        raise Refusal(cause, f"{SAMPLE_INSTEAD}.")
    fewer, more = sorted(len(side.fleets) for side in declines(rules))
    paths = sum(after.size for side in declines(rules) for after in side.after.values())
    if 8 * (6 * fewer * more + 4 * paths) > memory:
        raise too_large("this battle", memory, SAMPLE_INSTEAD)


@lru_cache(maxsize=64)
def odds_of(rules: Rules) -> Odds:
    """`rules` is `plain`, and has passed `check_size`."""
    attacker, defender = declines(rules)
    live = np.zeros((len(attacker.fleets), len(defender.fleets)))
    live[0, 0] = 1
    for step in range(*opening_steps(rules.ground)):
        live = exchange_fire(live, *fire(rules, step))

    first, later = (fire(rules, round_step(rules.ground, first)) for first in (True, False))
    stands = [np.array([combatants(f, rules.ground) > 0 for f in side.fleets]) for side in (attacker, defender)]
    can_hit = [side.scores[:, 1:].any(axis=1) for side in later]
    goes_on = np.logical_and.outer(*stands) & np.logical_or.outer(*can_hit)
    ended = np.zeros_like(live)
    rounds: list[float] = []
    while True:
        going = live * goes_on if len(rounds) < rules.max_rounds else np.zeros_like(live)
        live -= going
        ended += live
        rounds.append(float(live.sum()))
        if going.max() <= NEGLIGIBLE:
            break
        live = exchange_fire(going, *(first if len(rounds) == 1 else later))
    standing = np.array([[ended[stands[0] == a][:, stands[1] == d].sum() for d in (0, 1)] for a in (0, 1)])
    return Odds((ended.sum(axis=1), ended.sum(axis=0)), standing, rounds)


@dataclass(frozen=True)
class Fire:
    """One side in one step, with a row for each fleet and a column for each number of hits."""

    scores: np.ndarray  # the chance that the fleet scores them
    after: np.ndarray  # the fleet that is left if it suffers them


def fire(rules: Rules, step: int) -> tuple[Fire, Fire]:
    def of(side: Decline, enemy: Decline) -> Fire:
        scores = np.zeros((len(side.after[step]), enemy.after[step].shape[1]))
        for row, fleet in zip(scores, side.fleets, strict=False):
            # What the enemy does to a volley rests on its mods and PDS, which it never loses.
            chances = volley_chances(fleet, enemy.fleets[0], rules.table, step)
            row[: len(chances)] = chances[: len(row)]
            row[-1] += chances[len(row) :].sum()
        return Fire(scores, side.after[step])

    attacker, defender = declines(rules)
    return of(attacker, defender), of(defender, attacker)


def volley_chances(side: Side, enemy: Side, table: UnitTable, step: int) -> np.ndarray:
    """The chance of each number of hits."""
    handfuls = [
        (count, (faces_that_miss(side, enemy, table, step, unit) / DIE_SIDES) ** tries(side, unit))
        for unit in range(UNIT_TYPES)
        if side.units[unit] and (count := dice_rolled(side, enemy, table, step, unit))
    ]
    return hit_chances(tuple(handfuls))


@lru_cache(maxsize=4096)
def hit_chances(handfuls: tuple[tuple[int, float], ...]) -> np.ndarray:
    """Each handful is a number of dice, and the chance that one of them misses."""
    if not handfuls:
        return np.ones(1)
    count, miss = handfuls[-1]
    chances = hit_chances(handfuls[:-1])
    for _ in range(count):
        chances = np.convolve(chances, (miss, 1 - miss))
    return chances


def exchange_fire(before: np.ndarray, ours: Fire, theirs: Fire) -> np.ndarray:
    """The table after one step. Our fleets are its rows."""
    rows, columns = before.shape
    if columns > rows:  # the work grows with the square of the columns
        return exchange_fire(before.T, theirs, ours).T
    after = np.zeros((rows, columns))
    for fleet in np.flatnonzero(before.max(axis=1) > NEGLIGIBLE):
        met = np.flatnonzero(before[fleet] > NEGLIGIBLE)
        # worn[one that we met, one of theirs]: the chance that our volley turns the first into the second
        places = theirs.after[met] + columns * np.arange(len(met))[:, None]
        weights = ours.scores[fleet : fleet + 1].repeat(len(met), axis=0)
        worn = np.bincount(places.ravel(), weights.ravel(), len(met) * columns).reshape(-1, columns)
        # suffered[one that we met, hits]: the chance of meeting it and taking them; the last has the surplus too
        suffered = theirs.scores[met] * before[fleet, met, None]
        path = ours.after[fleet]
        last = int((path == path[-1]).argmax())
        suffered[:, last] = suffered[:, last:].sum(axis=1)
        after[path[: last + 1]] += product(suffered[:, : last + 1].T, worn)
    return after


def product(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """`left @ right`, in strips too small for numpy to share among threads, which on a busy machine is far slower."""
    width = max(SMALL_PRODUCT // left.size, 1)
    if width >= right.shape[1]:
        return left @ right
    return np.hstack([left @ right[:, start : start + width] for start in range(0, right.shape[1], width)])
