"""What a `learned` player has learnt, as plain arrays that can be stored and sent."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Bot:
    """One small network for each training run. Deal n is played by run n mod `runs`.

    Each row of a network is named after what it stands for, so a bot can play in any variant of its game.
    """

    names: tuple[str, ...] = field(repr=False)
    weights: NDArray[np.float32] = field(repr=False)  # by run and row
    norms: NDArray[np.float64] = field(repr=False)  # by run and row: how its number is usually spread
    games: int = 0  # of practice, for each run
    choices: float = 0.0  # that one seat made in a game, as practice ended

    @property
    def runs(self) -> int:
        return len(self.weights)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(repr(self.names).encode() + self.weights.tobytes() + self.norms.tobytes()).hexdigest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bot) and other.digest == self.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __deepcopy__(self, memo: Any) -> Self:
        return self

    def run(self, number: int) -> "Bot":
        chosen = slice(number % self.runs, number % self.runs + 1)
        return Bot(self.names, self.weights[chosen], self.norms[chosen], self.games, self.choices)


def together(bots: Sequence[Bot]) -> Bot:
    """The runs of several that have the same rows."""
    weights, norms = np.concatenate([bot.weights for bot in bots]), np.concatenate([bot.norms for bot in bots])
    return Bot(bots[0].names, weights, norms, bots[0].games, float(np.mean([bot.choices for bot in bots])))
