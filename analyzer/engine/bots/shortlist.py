"""Search for a large game, in which one imagined game is dear.

It plays as greedy, but at a main choice it races greedy's pick against the next best few. Each is played to the
end by greedy players, in the same imagined worlds: the same hidden cards, and the same dice. The worst
challenger drops out after each heat, and greedy's pick stands unless the last one has clearly beaten it.
With a learned guide, that takes greedy's place throughout.
"""

from typing import Any

from analyzer.engine.bots.players import BY_SCORE, best_option, random_bits
from analyzer.engine.bots.search import LONGEST_ROLLOUT, imagine, worth_to
from analyzer.engine.bots.workspace import Workspace
from analyzer.engine.hooks import game
from analyzer.engine.menu import bans_in_force, find_option, identity, is_hidden
from analyzer.engine.state_words import copy_words
from analyzer.engine.table import Player, Table
from analyzer.kit import PLAYING, Dice, inline_rule, note, rule, standard
from analyzer.kit.dice import TURN_STRETCH
from analyzer.kit.noise import noise

CLEAR = 2.0  # standard errors


@rule
def search(
    state: Any, rules: Any, table: Table, workspace: Workspace, dice: Dice, player: Player, count: int, pick: int
) -> int:
    """`pick` is greedy's. The players' stream is left as it was, so where search agrees it plays greedy's game."""
    if not game.main_choice(state, rules):
        return pick
    key, position, challengers = table.key, table.position, workspace.challengers
    running, left, world = (
        line_up(state, rules, table, workspace, player, count, pick),
        player.budget,
        random_bits(table),
    )
    while running:
        for _ in range(left // running // (running + 1)):  # this heat's share of the budget, in worlds
            world = noise(world, 0)
            to_beat = play_out(state, rules, table, workspace, dice, player, pick, world)
            for place in range(running):
                challenger = challengers[place]
                gain = play_out(state, rules, table, workspace, dice, player, challenger.option, world) - to_beat
                challenger.lead += gain
                challenger.squares += gain * gain
            left -= running + 1
        if running == 1:
            last = challengers[0]
            pick = last.option if last.lead > 0 and last.lead**2 >= CLEAR**2 * last.squares else pick
        # Those that do not lead greedy's pick go too: they would seldom come to beat it clearly.
        running = drop_worst(challengers, running)
        while running and challengers[worst_of(challengers, running)].lead <= 0:
            running = drop_worst(challengers, running)
    note(dice, standard.SIMULATIONS, 0, player.budget - left)
    table.key, table.position = key, position
    return pick


@rule
def line_up(state: Any, rules: Any, table: Table, workspace: Workspace, player: Player, count: int, pick: int) -> int:
    """The allowed options that greedy likes next best become the challengers. Returns how many there are."""
    bans = bans_in_force(state, rules, player, count, game.verbs_on_offer(state, rules, count))
    challengers, running = workspace.challengers, 0
    if player.guided:
        copy_words(workspace.words, workspace.real_words)
        game.advise(workspace.states[0], rules, table, workspace.learner, player, player, count, workspace.worths)
    for option in range(count):
        if option != pick and not is_hidden(state, rules, player, bans, option):
            new = challengers[running]
            new.option, new.tie_break = option, random_bits(table)
            new.score = workspace.worths[option] if player.guided else game.score(state, rules, option)
            new.lead = new.squares = 0.0
            running += 1
            if running == len(challengers):
                running = drop_worst(challengers, running)
    return running


@rule
def worst_of(challengers: Any, running: int) -> int:
    worst = 0
    for place in range(1, running):
        one, other = challengers[place], challengers[worst]
        if (one.lead, one.score, one.tie_break) < (other.lead, other.score, other.tie_break):
            worst = place
    return worst


@inline_rule
def drop_worst(challengers: Any, running: int) -> int:
    challengers[worst_of(challengers, running)] = challengers[running - 1]
    return running - 1


@rule
def play_out(
    state: Any, rules: Any, table: Table, workspace: Workspace, real_dice: Dice, player: Player, option: int, world: int
) -> float:
    """The mover's score if it takes this option, in the world that this number stands for."""
    imagined, dice, me = workspace.states[0], workspace.dice_records[0], game.seat(state, rules)
    copy_words(workspace.words, workspace.real_words)
    dice.scripted, dice.key, dice.position = False, noise(world, 1), 0
    if game.CAN_REDEAL and table.secrets:
        game.redeal(imagined, rules, me, dice)
        if game.HAS_ARGUMENTS:
            option = find_option(imagined, rules, game.options(imagined, rules), identity(state, rules, option), option)
    dice.key, dice.position = noise(world, 2), real_dice.position
    table.key, table.position, turn = noise(world, 3), 0, state.turn
    for _ in range(LONGEST_ROLLOUT):
        count = imagine(imagined, rules, table, option, dice)
        if count == 0:
            winners = game.outcome(imagined, rules)
            winners = game.at_limit(imagined, rules) if winners == PLAYING else winners
            return worth_to(imagined, rules, table, me, winners)
        if imagined.turn != turn:
            turn, table.position = imagined.turn, imagined.turn * TURN_STRETCH
        option = 0
        if count > 1:
            mover = player if game.seat(imagined, rules) == me else table.imagined_rival
            if player.guided:
                learner = workspace.learner
                option = game.advise(imagined, rules, table, learner, player, mover, count, workspace.worths)[0]
            else:
                offered = game.verbs_on_offer(imagined, rules, count) if mover.never else 0
                option = best_option(imagined, rules, table, mover, count, offered, BY_SCORE)
    return worth_to(imagined, rules, table, me, PLAYING)
