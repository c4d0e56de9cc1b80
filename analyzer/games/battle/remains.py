"""Every fleet that a side can be reduced to, found by dealing it hits one at a time."""

from copy import copy
from functools import lru_cache
from types import SimpleNamespace
from typing import Any

import numpy as np

from analyzer.games.battle.combat import opening_steps, round_step
from analyzer.games.battle.losses import fleet_key, take_hits
from analyzer.games.battle.pieces import MOST_FLEETS_LISTED, UNIT_TYPES, Rules, Side
from analyzer.games.battle.volleys import dice_rolled

MOST_FLEETS = 5_000


class Plain(SimpleNamespace):
    """A record as ordinary Python values, on which the rules run ten times faster. Equal ones share a cache."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(repr(self))


def plain(record: Any) -> Any:
    if record.dtype.names is None:
        return record.tolist()
    return Plain(**{name: plain(record[name]) for name in record.dtype.names if name != "remains"})


class Decline:
    """The fleets of one side, numbered from the one that it starts with.

    `after[step][fleet, hits]` is the fleet that those hits leave, for each fleet that can enter the step.
    It is not `complete` if there are too many fleets to follow.
    """

    def __init__(self, side: Side, enemy: Side, rules: Rules) -> None:
        self.fleets = [side]
        self.numbers = {fleet_key(side): 0}
        self.after: dict[int, np.ndarray] = {}
        self.complete = True
        rounds = round_step(rules.ground, False)
        for step in (*range(*opening_steps(rules.ground)), rounds):
            most_hits = sum(dice_rolled(enemy, side, rules.table, step, unit) for unit in range(UNIT_TYPES))
            self.follow(step, min(most_hits, sum(side.units) * 2), repeats=step == rounds)
        if self.complete:
            self.after[round_step(rules.ground, True)] = self.after[rounds]

    def follow(self, step: int, most_hits: int, repeats: bool) -> None:
        entering = len(self.fleets)
        one_hit: list[int] = []
        for _ in range(MOST_FLEETS if repeats and most_hits else most_hits):
            if len(one_hit) == len(self.fleets) or len(self.fleets) > MOST_FLEETS:
                break
            one_hit += [self.hit(fleet, step) for fleet in self.fleets[len(one_hit) :]]
        self.complete = len(self.fleets) <= MOST_FLEETS
        if self.complete:
            columns, onward = [np.arange(len(self.fleets) if repeats else entering)], np.array(one_hit)
            for _ in range(most_hits):
                columns.append(onward[columns[-1]])
            self.after[step] = np.stack(columns, axis=1)

    def hit(self, fleet: Side, step: int) -> int:
        left: Any = copy(fleet)
        left.units, left.damaged = list(fleet.units), list(fleet.damaged)
        take_hits(left, step, 1)
        number = self.numbers.setdefault(fleet_key(left), len(self.fleets))
        if number == len(self.fleets):
            self.fleets.append(left)
        return number


@lru_cache(maxsize=16)
def declines(rules: Rules) -> tuple[Decline, Decline]:
    """The attacker's and the defender's. `rules` is `plain`."""
    return Decline(rules.attacker, rules.defender, rules), Decline(rules.defender, rules.attacker, rules)


def listed_remains(rules: Rules) -> list[dict[int, Side]]:
    """For each side, its fleets in the order of their keys; none, if they are too many to list."""
    return [
        {key: side.fleets[side.numbers[key]] for key in sorted(side.numbers)}
        if len(side.fleets) <= MOST_FLEETS_LISTED
        else {}
        for side in declines(plain(rules))
    ]
