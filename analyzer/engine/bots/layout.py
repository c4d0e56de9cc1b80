"""What each row of a learned player's network stands for, in one cell."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from analyzer.engine.lanes import WIDTH
from analyzer.kit.bot import Bot
from analyzer.kit.cell import Cell
from analyzer.kit.game import MAX_SEATS
from analyzer.kit.records import dtype_of

# The first rows, and then those of each number that the seat observes.
BIAS, VALUE, FIRST_INPUT = range(3)
# The first inputs. The verbs on offer follow, and then the game's own numbers.
TURN, BARRED, SEAT, FIRST_VERB = 0, 1, 2, 2 + MAX_SEATS
# Each verb's rows: its own, two for greedy's opinion, and then the game's traits.
PICKED, SHORTFALL, FIRST_TRAIT = 1, 2, 3
USUAL, MEAN, SPREAD = range(3)  # a row's norms. Only the gap from `USUAL` is fed in, so most inputs cost nothing.
PLACES = 32  # options that are known by their places, in a game that says no more of them
BUCKETS = 256  # for `knowledge`, in a game that has no `observe`
MOST_WORDS = 256  # of the state, in a game that has no secrets and no `observe`
LEAST_SPREAD, LEAST_RESULT_SPREAD = 0.5, 0.1
HEAD_START = 3.0, -1.5  # on the logit: for being greedy's pick, and for the logarithm of falling short of it


class Layout:
    def __init__(self, cell: Cell) -> None:
        game, setup = cell.game, cell.setup
        verbs, traits = list(game.verbs(setup)) or ["option"], ["", "greedy's pick", "shortfall", *game.traits(setup)]
        self.words = {} if game.observe or game.has_secrets(setup) else whole_numbers(cell)
        seats = [f"I am seat {seat + 1}" for seat in range(MAX_SEATS)]
        inputs = ["turn", "barred", *seats, *(f"{verb} is offered" for verb in verbs), *self.observed(cell)]
        self.seen_from = FIRST_VERB + len(verbs)
        if game.argument:
            arguments = ["", *game.arguments(setup)]
        else:
            arguments = [""] if game.describe or game.main_choice else [f"option {place}" for place in range(PLACES)]
        names = ["bias", "value", *(f"seen: {name}" for name in inputs)]
        self.inputs, self.verbs, self.traits, self.arguments = len(inputs), len(verbs), len(traits), len(arguments)
        self.verbs_at, self.options_at = len(names), len(names) + len(verbs) * len(traits)
        names += [f"{verb}, by {trait}" for verb in verbs for trait in traits]
        names += [f"{verb}: {argument}" for verb in verbs for argument in arguments]
        self.names = tuple(told_apart(names))
        self.head_start = bool(game.score and game.head_start)

    def observed(self, cell: Cell) -> list[str]:
        """Without `observe`, a bot has the whole state, or if some of that is secret, the seat's `knowledge`."""
        game, seats = cell.game, cell.setup.seats
        if game.observe:
            return list(game.observations(cell.setup))
        if game.has_secrets(cell.setup):
            return [f"knowledge {bucket}" for bucket in range(BUCKETS if game.knowledge else 0)]
        return [*(f"standing, {later} after me" for later in range(seats)), *self.words.values()]

    def parents(self) -> NDArray[np.int64]:
        """For a row whose number is standardised, the row that takes up its mean; else -1."""
        parents = np.full(len(self.names), -1)
        parents[FIRST_INPUT : self.verbs_at] = BIAS
        for first in range(self.verbs_at, self.options_at, self.traits):
            parents[first + FIRST_TRAIT : first + self.traits] = first
        return parents

    def blank(self) -> tuple[NDArray[np.float32], NDArray[np.float64]]:
        """The weights and norms of a network that plays at random, or much as greedy does."""
        weights, norms = np.zeros((len(self.names), WIDTH), np.float32), np.zeros((len(self.names), 3))
        weights[BIAS, 0], norms[:, SPREAD] = 1, 1
        for row, weight in zip((PICKED, SHORTFALL), HEAD_START, strict=True):
            weights[self.verbs_at + row : self.options_at : self.traits, 0] = weight * self.head_start
        return weights, norms

    def fitted(self, bot: Bot) -> Bot:
        """The bot with these rows. It pays no heed to what it has never met."""
        if bot.names == self.names:
            return bot
        blank_weights, blank_norms = self.blank()
        weights, norms = np.tile(blank_weights, (bot.runs, 1, 1)), np.tile(blank_norms, (bot.runs, 1, 1))
        known = {name: row for row, name in enumerate(bot.names)}
        here, there = np.array([(row, known[name]) for row, name in enumerate(self.names) if name in known]).T
        weights[:, here], norms[:, here] = bot.weights[:, there], bot.norms[:, there]
        return Bot(self.names, weights, norms, bot.games, bot.choices)


def told_apart(names: list[str]) -> Iterator[str]:
    met = Counter[str]()
    for name in names:
        yield f"{name}\n{met[name]}" if met[name] else name
        met[name] += 1


def whole_numbers(cell: Cell) -> dict[int, str]:
    """Those of the state, by their places in it."""

    def within(layout: np.dtype[Any], name: str) -> Iterator[str | None]:
        if layout.subdtype:
            for index in np.ndindex(layout.shape):
                yield from within(layout.base, f"{name}{list(index)}")
        for field in layout.names or ():
            yield from within(layout[field], f"{name}.{field}")
        if not (layout.subdtype or layout.names):
            yield name if layout.kind == "i" else None

    places = range(min(cell.shape.state_words or MOST_WORDS, MOST_WORDS))
    named = zip(places, within(dtype_of(cell.game.state), "state"), strict=False)
    return {place: name for place, name in named if name}
