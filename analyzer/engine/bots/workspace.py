"""What `search` and `perfect` think with. A kernel that has such players gets one set for each batch."""

from typing import Any, NamedTuple

import numpy as np

from analyzer.engine.ledger import Ledger
from analyzer.engine.table import MOST_OPTIONS
from analyzer.kit import Dice
from analyzer.kit.cell import Cell
from analyzer.kit.records import records

DEEPEST = 256  # choices down the tree
OPTIONS_A_NODE = 24  # room is kept for this many on average; after that the tree stops growing
SHORTLIST = 4  # the options that search weighs in a large game


class Challenger:
    """An option that is raced against greedy's pick."""

    option: int
    score: float  # by the rule of thumb
    tie_break: int
    lead: float  # its gains over greedy's pick, world by world, added up
    squares: float  # and their squares


class Growth:
    """How much of the tree is in use."""

    search: int  # counts the searches, so that the index need not be cleared between them
    nodes: int
    rows: int


class Results:
    """What the simulations of one search have been worth to a seat."""

    latest: float
    spread: float  # 1, unless the game is played for points
    count: int
    mean: float
    squares: float  # of the gaps from the mean, added up


class Tree(NamedTuple):
    """The nodes of a search, and what it has learnt at each."""

    index: Any  # a hash table: a position's key, the search that met it, and its first row in `tallies`
    tallies: Any  # a row for each node, then one for each of its options: visits, score, prior and identity
    path: Any  # the node, option and seat of each choice made on the way down
    growth: Any
    results: Any  # by seat


class SolutionReader(NamedTuple):
    """A solution, and a thread's memo of the nodes that it has worked out."""

    index: Any
    places: Any
    edges: Any
    rotations: int
    values: Any
    payoff_scale: tuple[float, float]
    memo: Any
    memo_rows: Any  # for which row of `values`, plus 1
    stack: Any
    partial: Any


class Workspace(NamedTuple):
    """All the memory that looking ahead needs, since a kernel can allocate none."""

    real_words: Any  # the game's state, as numbers
    states: Any  # an imagined one
    words: Any
    branch_words: Any  # an imagined state that is put aside
    dice_records: Any  # imagined dice, whose notes go nowhere
    scratch: Any
    worths: Any  # by option
    tree: Tree
    challengers: Any  # the last is spare
    reader: SolutionReader
    learner: Any  # for a search that is guided; it observes the imagined state


def new_workspace(cell: Cell, ledger: Ledger, real_words: Any, reader: SolutionReader, learner: Any) -> Workspace:
    budget = 0 if cell.game.main_choice else max(player.budget or 0 for player in cell.players)
    nodes = budget * (2 if cell.game.knowledge else 1)  # the rivals' simulations add some too
    states, dice_record = records(cell.game.state), records(Dice)
    ledger.set_columns(dice_record[0].notepad, muted=True)
    tree = Tree(
        index=np.zeros((1 << (2 * nodes + 2).bit_length(), 3), np.int64),
        tallies=np.empty((nodes * OPTIONS_A_NODE + MOST_OPTIONS + 1, 4)),
        path=np.empty((DEEPEST, 3), np.int64),
        growth=records(Growth),
        results=records(Results, cell.setup.seats),
    )
    scratch, worths = np.zeros(256, np.int64), np.zeros(MOST_OPTIONS)
    words = states.view(np.int64)[: len(real_words)]
    challengers = records(Challenger, SHORTLIST)
    imagining = states, words, words.copy(), dice_record
    learner = learner and learner._replace(words=words)
    return Workspace(real_words, *imagining, scratch, worths, tree, challengers, reader, learner)
