"""The statistics of a tree search: nodes found by key, each with a row for every option.

The constants are the bot's own, chosen for strength.
"""

import math
from typing import Any

from analyzer.engine.bots.players import random_bits
from analyzer.engine.bots.workspace import Tree
from analyzer.engine.hooks import game
from analyzer.engine.menu import bans_in_force, identity, is_hidden
from analyzer.engine.table import Player, Table
from analyzer.kit import inline_rule, rule
from analyzer.kit.dice import FINEST_CHANCE
from analyzer.kit.noise import scale

VISITS, SCORE, PRIOR, IDENTITY = range(4)
EXPLORATION = 0.6
TRUST = 0.75  # the share of the prior that goes to the rule of thumb's picks
# However poor their prior, a node's options share BREADTH * (sqrt(visits) - GRACE) of its visits evenly.
BREADTH = 4.0
GRACE = 4.0
BARRED = -1.0
NO_NODE = -1


@inline_rule
def slot_of(tree: Tree, key: int) -> int:
    """The row of the index that has this key, or the empty one where it belongs."""
    slot = key & len(tree.index) - 1
    while tree.index[slot, 1] == tree.growth[0].search and tree.index[slot, 0] != key:
        slot = slot + 1 & len(tree.index) - 1
    return slot


@inline_rule
def node_at(tree: Tree, slot: int) -> int:
    return tree.index[slot, 2] if tree.index[slot, 1] == tree.growth[0].search else NO_NODE


@inline_rule
def has_room(tree: Tree, count: int) -> bool:
    growth = tree.growth[0]
    return growth.rows + count < len(tree.tallies) and 2 * growth.nodes < len(tree.index)


@rule
def add_node(state: Any, rules: Any, table: Table, tree: Tree, mover: Player, key: int, count: int) -> None:
    tallies, growth, slot = tree.tallies, tree.growth[0], slot_of(tree, key)
    node = growth.rows
    tree.index[slot, 0], tree.index[slot, 1], tree.index[slot, 2] = key, growth.search, node
    growth.rows += 1 + count
    growth.nodes += 1
    bans = bans_in_force(state, rules, mover, count, game.verbs_on_offer(state, rules, count)) if mover.never else 0
    allowed, tied, best = 0, 0, 0.0
    for option in range(count):
        row = node + 1 + option
        tallies[row, VISITS], tallies[row, SCORE], tallies[row, PRIOR] = 0.0, 0.0, BARRED
        if game.HAS_ARGUMENTS and table.secrets:
            tallies[row, IDENTITY] = identity(state, rules, option)
        if not is_hidden(state, rules, mover, bans, option):
            score = float(game.prior(state, rules, option))
            tallies[row, SCORE], tallies[row, PRIOR] = score, 0.0
            if allowed == 0 or score > best:
                tied, best = 0, score
            allowed += 1
            tied += int(score == best)
    for row in range(node + 1, node + 1 + count):
        if tallies[row, PRIOR] != BARRED:
            # A little noise, so that the order of the options never matters.
            share = (1 - TRUST) / allowed + (TRUST / tied if tallies[row, SCORE] == best else 0.0)
            tallies[row, PRIOR] = EXPLORATION * share * (1 + 1e-12 * scale(random_bits(table), 2**20))
        tallies[row, SCORE] = 0.0
    # A node starts with one made-up visit. Points have no usual value, so `credit` makes that one up.
    tallies[node, VISITS], tallies[node, SCORE] = 1.0, 0.0 if table.for_points else 1 / max(table.seats, 2)


@inline_rule
def set_priors(tallies: Any, node: int, count: int, chances: Any) -> None:
    for option in range(count):
        if tallies[node + 1 + option, PRIOR] != BARRED:
            tallies[node + 1 + option, PRIOR] = EXPLORATION * ((1 - TRUST) / count + TRUST * chances[option])


@inline_rule
def most_promising(tallies: Any, node: int, count: int, spread: float, doubt: float) -> int:
    """By PUCT. An untried option is taken to be as good as the node has been so far.

    `spread` is how widely results vary, and `doubt` is shared evenly among the options on top of their priors.
    """
    so_far, root = tallies[node, SCORE] / tallies[node, VISITS], math.sqrt(tallies[node, VISITS])
    urge, owed = root * spread, BREADTH * (root - GRACE) / count - 1
    so_far += urge * doubt / count
    pick, best = 0, -math.inf
    for option in range(count):
        row = node + 1 + option
        visits, prior = tallies[row, VISITS], tallies[row, PRIOR]
        promise = math.inf if visits < owed else (tallies[row, SCORE] + so_far + urge * prior) / (visits + 1)
        if (promise > best) & (prior != BARRED):
            pick, best = option, promise
    return pick


@rule
def by_habit(tallies: Any, node: int, count: int, bits: int) -> int:
    """Each option about as often as it has been visited: how a seat plays in a simulation that is not its own."""
    left = (tallies[node, VISITS] - 1 + EXPLORATION) * scale(bits, FINEST_CHANCE) / FINEST_CHANCE
    pick = 0
    for option in range(count):
        if left >= 0 and tallies[node + 1 + option, PRIOR] != BARRED:
            pick, left = option, left - tallies[node + 1 + option, VISITS] - tallies[node + 1 + option, PRIOR]
    return pick


@inline_rule
def credit(tallies: Any, node: int, option: int, result: float, for_points: bool) -> None:
    tallies[node, SCORE] += 2 * result if for_points and tallies[node, VISITS] == 1 else result
    tallies[node, VISITS] += 1
    tallies[node + 1 + option, SCORE] += result
    tallies[node + 1 + option, VISITS] += 1


@inline_rule
def most_visited(tallies: Any, count: int) -> int:
    """At the root, which is the first node."""
    pick, best = 0, (-1.0, 0.0, 0.0)
    for option in range(count):
        merit = tallies[1 + option, VISITS], tallies[1 + option, SCORE], tallies[1 + option, PRIOR]
        if merit > best:
            pick, best = option, merit
    return pick
