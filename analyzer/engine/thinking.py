"""The players that look ahead. Only a kernel that has one compiles this."""

import threading
from typing import Any

import numpy as np

from analyzer.engine.exact.consult import weigh_exactly
from analyzer.engine.exact.passes import TIE, Edges
from analyzer.engine.exact.solution import Solution, solve_for_play
from analyzer.engine.hooks import game
from analyzer.engine.minds import MOST_OPTIONS, Minds, Oracle
from analyzer.engine.players import hidden_verbs, slips, whim
from analyzer.engine.resources import Resources
from analyzer.engine.search import search
from analyzer.engine.table import PERFECT, SEARCH, Table
from analyzer.engine.watcher import Watcher
from analyzer.kit import Dice, note, rule, standard
from analyzer.kit.cell import Cell

WORSE = 1e-6  # by less than this, a move is only slower than the best
TOO_MANY_OPTIONS = f"it offered more than the {MOST_OPTIONS:,} options that a player can think through"


@rule
def think(state: Any, rules: Any, table: Table, minds: Minds, dice: Dice, count: int, offered: int, option: int) -> int:
    """The mover's choice, where `option` is what it would take without looking ahead."""
    player = table.players[game.seat(state, rules)]
    if count == 1:
        return 0
    if count > MOST_OPTIONS:
        raise ValueError(TOO_MANY_OPTIONS)
    solved = player.strategy == PERFECT and not slips(table, player)
    if solved or table.audit:
        weigh_exactly(state, rules, table, minds, count)
    if solved:
        option = best_allowed(state, rules, table, minds.worths, count, hidden_verbs(player, offered))
    elif player.strategy == SEARCH and not slips(table, player):
        option = search(state, rules, table, minds, player, count)
        note(dice, standard.SIMULATIONS, 0, player.budget)
    if table.audit:
        best = minds.worths[0]
        for other in range(count):
            best = max(best, minds.worths[other])
        lost = (best - minds.worths[option]) / table.seats  # with two seats, worths span twice the score
        note(dice, standard.WORSE_MOVES, 0, int(lost > WORSE))
        note(dice, standard.MOVE_COST, 0, int(lost * standard.FINE + 0.5))
    return option


@rule
def best_allowed(state: Any, rules: Any, table: Table, worths: Any, count: int, hidden: int) -> int:
    """Among equals each is as likely."""
    best = -2.0
    for option in range(count):
        if hidden and hidden >> game.verb(state, rules, option) & 1:
            worths[option] = -3.0
        best = max(best, worths[option])
    pick, best_whim = -1, 0
    for option in range(count):
        tie_break = whim(table)
        if worths[option] >= best - TIE and (pick < 0 or tie_break > best_whim):
            pick, best_whim = option, tie_break
    return pick


class Oracles:
    """Gives each thread its own memo for a solution. Without one, it gives empty arrays of the same types."""

    def __init__(self, solution: Solution | None) -> None:
        self.solution = solution
        self.local = solution.memos if solution else threading.local()

    def mine(self) -> Oracle:
        if not hasattr(self.local, "oracle"):
            self.local.oracle = self.make()
        return self.local.oracle

    def make(self) -> Oracle:
        if self.solution:
            graph = self.solution.graph
            shared = graph.index, graph.places, graph.edges(), graph.turnings, self.solution.values
            nodes, depth = len(graph.kinds), 2 * len(graph.layers)
        else:
            none, nodes, depth = np.zeros(0, np.uint32), 0, 0
            edges = Edges(0, none, none, none, np.zeros(0), np.zeros(0, np.uint8), False)
            shared = np.zeros((0, 2), np.int64), none, edges, 1, np.zeros((0, 0))
        stacks = np.zeros((depth, 2), np.int64), np.zeros(depth)
        return Oracle(*shared, np.zeros(nodes), np.zeros(nodes, np.int32), *stacks)


def oracles_for(cell: Cell, resources: Resources, watcher: Watcher) -> Oracles:
    return Oracles(solve_for_play(cell, resources, watcher) if cell.has("perfect") or cell.audit else None)
