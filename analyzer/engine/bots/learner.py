"""The memory that `learned` players think and learn with, since a kernel can allocate none."""

from typing import Any, NamedTuple

import numpy as np

from analyzer.engine.bots.layout import FIRST_TRAIT, Layout
from analyzer.engine.lanes import WIDTH, new_rows
from analyzer.engine.table import MOST_OPTIONS, bots_of
from analyzer.kit.cell import Cell
from analyzer.kit.records import records

SHARDS = 8  # a step's games are summed in this many parts, so the sum is the same on any number of threads
COUNT, TOTAL, SQUARES = range(3)  # the moments of a row's number
# One game's trail has this much room. Choices beyond it are made as usual, but teach nothing.
TRAIL_CHOICES, TRAIL_OPTIONS, TRAIL_TERMS = 2**13, 2**16, 2**20


class Lesson:
    """The sizes of the network, what practice is to aim at, and how far the trail has got."""

    rows: int
    verbs: int
    verbs_at: int
    traits: int
    options_at: int
    arguments: int
    head_start: bool

    first_game: int  # of this step
    games_a_shard: int
    entropy: float  # the bonus for mixing its play
    curiosity: float  # the bonus for giving every option some chance
    margin: float  # how much the lead in `standing` counts beside the result
    trace: float  # the share of a choice's return that comes from further on than the seat's next choice

    choices: int
    options: int
    terms: int
    choices_made: int  # in all the games so far
    picks: int


class Choice:
    """One that a bot has weighed. Its inputs' terms end where its first option's begin."""

    seat: int
    value: float  # the result that the seat expects, standardised
    first_term: int
    first_option: int
    count: int
    pick: int


class Option:
    first_term: int
    end: int
    chance: float  # 0 for one that is barred
    surprise: float


class Learner(NamedTuple):
    """A *term* is a row of the network and the number that it is multiplied by."""

    lessons: Any
    weights: Any  # the rows of every network at the table
    norms: Any
    words: Any  # the state, as numbers
    places: Any  # of the words that are observed
    inputs: Any
    seen: Any  # the end of `inputs`, which the game fills
    traits: Any
    choices: Any
    hidden: Any  # by choice
    options: Any
    term_rows: Any
    term_numbers: Any
    returns: Any  # by seat
    gradient: Any  # by shard, then by row
    moments: Any
    picks: Any  # a row for each real choice, as far as there is room: game, turn, seat, verb and argument


class Networks:
    """Those at one table, end to end. Threads share them."""

    def __init__(self, cell: Cell) -> None:
        self.layout = Layout(cell) if (bots := bots_of(cell)) else None
        fitted = [self.layout.fitted(bot) for bot in bots] if self.layout else []
        self.norms = np.concatenate([np.zeros((0, 3)), *(norms for bot in fitted for norms in bot.norms)])
        self.weights = new_rows(len(self.norms))
        if fitted:
            np.concatenate([weights for bot in fitted for weights in bot.weights], out=self.weights)
        self.names = self.layout.names if self.layout else ()
        self.lessons = records(Lesson)
        if layout := self.layout:
            for size in ("verbs", "verbs_at", "traits", "options_at", "arguments", "head_start"):
                self.lessons[size] = getattr(layout, size)
            self.lessons["rows"] = len(layout.names)

    def learner(self, words: Any, practising: bool = False, picks: int = 0) -> Learner:
        """For one thread."""
        layout, trail = self.layout, int(practising)
        inputs = np.zeros(layout.inputs if layout else 0)
        options = MOST_OPTIONS * bool(layout)
        terms = 1 + len(inputs) + options * (1 + (layout.traits if layout else 0)) + trail * TRAIL_TERMS
        return Learner(
            lessons=self.lessons.copy(),
            weights=self.weights,
            norms=self.norms,
            words=words,
            places=np.array(list(layout.words) if layout else [], np.int64),
            inputs=inputs,
            seen=inputs[layout.seen_from if layout else 0 :],
            traits=np.zeros(layout.traits - FIRST_TRAIT if layout else 0),
            choices=records(Choice, 1 + trail * TRAIL_CHOICES),
            hidden=np.empty((1 + trail * TRAIL_CHOICES, WIDTH), np.float32),
            options=records(Option, options + trail * TRAIL_OPTIONS),
            term_rows=np.empty(terms, np.int32),
            term_numbers=np.empty(terms),
            returns=np.zeros(8),
            gradient=np.zeros((0, WIDTH), np.float32),
            moments=np.zeros((0, 3)),
            picks=np.zeros((picks, 5), np.int64),
        )
