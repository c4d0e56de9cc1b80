"""Monte Carlo tree search over what the players know, for any game and any number of seats.

Each simulation copies the position, deals afresh what the player cannot see, and rolls dice of its own. Down
the tree it picks by PUCT. Below the tree it plays a few moves by the prior, and the rest at random. With a learned
guide, the guide gives the priors, and below the tree says what each seat can expect at its next choice.

In a game that says what a seat knows, a node stands for all the positions that its mover cannot tell apart. All
of the player's simulations hold its true secrets, so a rival that learnt from them would come to act on those
secrets. A rival learns instead from simulations of its own: each branches off at one of its nodes, with all that
it cannot see dealt afresh.
"""

import math
from typing import Any

from analyzer.engine.bots import tree as nodes
from analyzer.engine.bots.players import BLINDLY, BY_PRIOR, best_option, random_bits
from analyzer.engine.bots.tree import IDENTITY, NO_NODE
from analyzer.engine.bots.workspace import DEEPEST, Results, Workspace
from analyzer.engine.hooks import game
from analyzer.engine.menu import find_option, identity
from analyzer.engine.scoring import NO_OPTION, score_of
from analyzer.engine.state_words import copy_words, keys_of
from analyzer.engine.table import Player, Table
from analyzer.kit import PLAYING, Dice, inline_rule, note, rule
from analyzer.kit.dice import TURN_STRETCH
from analyzer.kit.noise import noise, scale
from analyzer.kit.standard import SIMULATIONS, WHOLE_SCORE

CAREFUL_MOVES = 4
HASTE = 0.01  # a result is worth this much less for each turn that it is away, so a won game is finished
# A rival that learns apart explores more, or it would settle by luck on one of several equal guesses.
RIVALS_DOUBT = 1.2
LONGEST_ROLLOUT = 20_000
EVERY_SEAT, NO_SEAT = -1, -1


@rule
def search(
    state: Any, rules: Any, table: Table, workspace: Workspace, real_dice: Dice, player: Player, count: int, _pick: int
) -> int:
    tree, me, growth = workspace.tree, game.seat(state, rules), workspace.tree.growth[0]
    imagined, dice = workspace.states[0], workspace.dice_records[0]
    dice.scripted = False
    growth.search += 1
    growth.rows = growth.nodes = 0
    for results in tree.results:
        results.count, results.mean, results.squares, results.spread = 0, 0.0, 0.0, 1.0
    nodes.add_node(state, rules, table, tree, player, 0, count)
    if player.guided:
        copy_words(workspace.words, workspace.real_words)
        follow_guide(rules, table, workspace, player, player, 0, count)
    apart = game.HAS_KNOWLEDGE and table.secrets != 0 and table.seats > 1  # whether rivals learn apart
    own, simulations, branch, rival = 0, 0, NO_NODE, NO_SEAT
    while own < player.budget or branch != NO_NODE:
        if branch == NO_NODE:
            copy_words(workspace.words, workspace.real_words)
            node, owner, learners = 0, me, 1 << me if apart else EVERY_SEAT
            rival = (me + 1 + own % (table.seats - 1)) % table.seats if apart else NO_SEAT
            own += 1
        else:
            copy_words(workspace.words, workspace.branch_words)
            node, owner, learners, rival = branch, rival, 1 << me | 1 << rival, NO_SEAT
        # Up to the next turn it rolls from a part of the stream that no turn has, so no roll is used twice.
        dice.key, dice.position, options = random_bits(table), -TURN_STRETCH, count
        if game.CAN_REDEAL and table.secrets:
            game.redeal(imagined, rules, owner, dice)
            options = game.options(imagined, rules)
        depth, branch = descend(rules, table, workspace, player, me, node, options, learners, rival)
        if not (player.guided and foresee(rules, table, workspace, player, me)):
            winners = roll_out(imagined, rules, table, player, me, dice)
            appraise(imagined, rules, table, tree.results, winners, imagined.turn - state.turn)
        for level in range(depth):
            node, option, seat = tree.path[level, 0], tree.path[level, 1], tree.path[level, 2]
            if learners >> seat & 1:
                nodes.credit(tree.tallies, node, option, tree.results[seat].latest, table.for_points != 0)
        simulations += 1
    note(real_dice, SIMULATIONS, 0, simulations)
    return nodes.most_visited(tree.tallies, count)


@rule
def descend(
    rules: Any,
    table: Table,
    workspace: Workspace,
    player: Player,
    me: int,
    node: int,
    count: int,
    learners: int,
    rival: int,
) -> tuple[int, int]:
    """Play the imagined game from this node until it leaves the tree, and add the node where it does.

    `learners` has a bit for each seat that learns from this game.
    Returns the length of the path, and the first node of this rival's on it, whose position is put aside.
    """
    tree, state, dice = workspace.tree, workspace.states[0], workspace.dice_records[0]
    depth, way, branch, last_turn = 0, 0, NO_NODE, state.turn + DEEPEST
    while node != NO_NODE:
        option = 0
        if count > 1:
            seat = game.seat(state, rules)
            if seat == rival and branch == NO_NODE:
                branch = node
                copy_words(workspace.branch_words, workspace.words)
            if game.HAS_KNOWLEDGE and not learners >> seat & 1:
                option = nodes.by_habit(tree.tallies, node, count, random_bits(table))
            else:
                doubt = RIVALS_DOUBT if learners != EVERY_SEAT and seat != me else 0.0
                option = nodes.most_promising(tree.tallies, node, count, tree.results[seat].spread, doubt)
            tree.path[depth, 0], tree.path[depth, 1], tree.path[depth, 2] = node, option, seat
            depth += 1
            way = noise(way, option + 1)
            if game.HAS_ARGUMENTS and table.secrets:
                option = find_option(state, rules, count, int(tree.tallies[node + 1 + option, IDENTITY]), option)
        else:
            way = noise(way, 1)
        count = imagine(state, rules, table, option, dice)
        if count == 0 or depth == DEEPEST or (count == 1 and state.turn > last_turn):
            break
        if count > 1:
            way = key_of(state, rules, table, workspace.words, way, count)
            node = nodes.node_at(tree, nodes.slot_of(tree, way))
            if node == NO_NODE and nodes.has_room(tree, count):
                mover = player if game.seat(state, rules) == me else table.imagined_rival
                nodes.add_node(state, rules, table, tree, mover, way, count)
                if player.guided:
                    follow_guide(rules, table, workspace, player, mover, tree.growth[0].rows - 1 - count, count)
    return depth, branch


@rule
def follow_guide(
    rules: Any, table: Table, workspace: Workspace, player: Player, mover: Player, node: int, count: int
) -> None:
    """Gives a new node, whose position is the imagined one, the guide's chances as its priors."""
    game.advise(workspace.states[0], rules, table, workspace.learner, player, mover, count, workspace.worths)
    nodes.set_priors(workspace.tree.tallies, node, count, workspace.worths)


@rule
def foresee(rules: Any, table: Table, workspace: Workspace, player: Player, me: int) -> bool:
    """The guide plays on until each seat has had a choice, and what it then expects is that seat's `latest` result.

    False if the game stops first.
    """
    state, dice, results = workspace.states[0], workspace.dice_records[0], workspace.tree.results
    waiting, playing = (1 << table.seats) - 1, game.outcome(state, rules) == PLAYING and state.turn < table.max_turns
    count = game.options(state, rules) if playing else 0
    for _ in range(LONGEST_ROLLOUT):
        option, seat = 0, game.seat(state, rules)
        if count > 1:
            mover = player if seat == me else table.imagined_rival
            option, hope = game.advise(state, rules, table, workspace.learner, player, mover, count, workspace.worths)
            results[seat].latest = hope if waiting >> seat & 1 else results[seat].latest
            waiting &= ~(1 << seat)
        if not (count and waiting):
            break
        count = imagine(state, rules, table, option, dice)
    for seat in range(table.seats if table.for_points and not waiting else 0):
        widen(results[seat])
    return not waiting


@rule
def imagine(state: Any, rules: Any, table: Table, option: int, dice: Dice) -> int:
    """Take an option. Returns how many there are next, or 0 if the game has stopped."""
    game.step(state, rules, option, dice)
    if game.outcome(state, rules) != PLAYING or state.turn >= table.max_turns:
        return 0
    count = game.options(state, rules)
    if count < 1:
        raise ValueError(NO_OPTION)
    return count


@inline_rule
def key_of(state: Any, rules: Any, table: Table, words: Any, way: int, count: int) -> int:
    """Names a node: by its state if nothing is hidden, else by what its mover knows, or failing that the way to it."""
    if not (game.CAN_REDEAL and table.secrets):
        return keys_of(words, len(words), 0)[0]
    seat = game.seat(state, rules)
    menu = noise(game.verbs_on_offer(state, rules, count), 8 * count + seat)
    for option in range(count if game.HAS_ARGUMENTS else 0):
        menu ^= noise(identity(state, rules, option), 2)
    known = noise(game.knowledge(state, rules, seat), 3) ^ noise(state.turn, 4) if game.HAS_KNOWLEDGE else way
    return noise(known ^ menu, 1)


@inline_rule
def roll_out(state: Any, rules: Any, table: Table, player: Player, me: int, dice: Dice) -> int:
    for move in range(LONGEST_ROLLOUT):
        winners = game.outcome(state, rules)
        if winners != PLAYING:
            return winners
        if state.turn >= table.max_turns:
            return game.at_limit(state, rules)
        bits = random_bits(table)
        count = game.options(state, rules)
        if count < 1:
            raise ValueError(NO_OPTION)
        option = scale(bits, count)
        if (move < CAREFUL_MOVES or player.never) and count > 1:
            mover = player if game.seat(state, rules) == me else table.imagined_rival
            offered = game.verbs_on_offer(state, rules, count) if mover.never else 0
            option = best_option(
                state, rules, table, mover, count, offered, BY_PRIOR if move < CAREFUL_MOVES else BLINDLY
            )
        game.step(state, rules, option, dice)
    return PLAYING


@inline_rule
def appraise(state: Any, rules: Any, table: Table, results: Any, winners: int, turns: int) -> None:
    """Work out each seat's `latest` result, from a game that has stopped so many turns ahead."""
    undecided, total = score_of(0, table.seats, PLAYING) / WHOLE_SCORE, 0.0
    for seat in range(table.seats):
        results[seat].latest = worth_to(state, rules, table, seat, winners) / WHOLE_SCORE
        total += results[seat].latest
    undecided = min(undecided, total / table.seats)  # a loss that all share is no better for coming late
    for seat in range(table.seats):
        if table.for_points:
            widen(results[seat])
        else:
            results[seat].latest = undecided + (results[seat].latest - undecided) / (1 + HASTE * turns)


@inline_rule
def worth_to(state: Any, rules: Any, table: Table, seat: int, winners: int) -> float:
    """Of a game that has stopped, with `WHOLE_SCORE` for a win or a point."""
    if game.HAS_PAYOFF:
        return float(game.payoff(state, rules, seat)) * WHOLE_SCORE
    return float(score_of(seat, table.seats, winners))


@inline_rule
def widen(results: Results) -> None:
    """Points have any scale. Two standard deviations of them count as the step from a loss to a win."""
    results.count += 1
    gap = results.latest - results.mean
    results.mean += gap / results.count
    results.squares += gap * (results.latest - results.mean)
    results.spread = 2 * math.sqrt(results.squares / results.count) if results.squares > 0 else 1.0
