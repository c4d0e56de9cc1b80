"""How the bots choose without looking ahead: at random, or by the rule of thumb."""

from typing import Any

from analyzer.engine.hooks import game
from analyzer.engine.menu import bans_in_force, identity, is_hidden
from analyzer.engine.table import Player, Table
from analyzer.kit import Dice, inline_rule, note, rule, standard
from analyzer.kit.dice import FINEST_CHANCE
from analyzer.kit.game import MAX_SEATS
from analyzer.kit.noise import noise, scale

BLINDLY, BY_SCORE, BY_PRIOR = range(3)  # how options are weighed


@inline_rule
def random_bits(table: Table) -> int:
    """The next 64 from the players' own stream."""
    table.position += 1
    return noise(table.key, table.position)


@inline_rule
def choose(state: Any, rules: Any, table: Table, count: int, offered: int) -> int:
    player = table.players[game.seat(state, rules) & MAX_SEATS - 1]
    if player.simply_random:
        return scale(table.first_bits, count)
    if count == 1:
        return 0
    how = BY_SCORE if player.follows_score and not makes_mistake(table, player) else BLINDLY
    return best_option(state, rules, table, player, count, offered, how)


@inline_rule
def makes_mistake(table: Table, player: Player) -> bool:
    """Whether this choice is one of the player's mistakes."""
    return scale(table.first_bits, FINEST_CHANCE) < player.mistakes * FINEST_CHANCE


@rule
def best_option(state: Any, rules: Any, table: Table, player: Player, count: int, offered: int, how: int) -> int:
    """The best option that the player allows itself. Among equals, as all are `BLINDLY`, each is as likely."""
    bans = bans_in_force(state, rules, player, count, offered)
    best, best_score, best_tie_break = -1, 0.0, 0
    for option in range(count):
        if is_hidden(state, rules, player, bans, option):
            continue
        if game.HAS_PRIOR and how == BY_PRIOR:
            score = float(game.prior(state, rules, option))
        else:
            score = float(game.score(state, rules, option)) if how != BLINDLY else 0.0
        tie_break = random_bits(table)
        if (best < 0) | (score > best_score) | ((score == best_score) & (tie_break > best_tie_break)):
            best, best_score, best_tie_break = option, score, tie_break
    return best


@rule
def forced_pick(state: Any, rules: Any, table: Table, dice: Dice, count: int, option: int) -> int:
    """An option that the mover's `Force` names, if one is due; else the one that it has chosen."""
    player = table.players[game.seat(state, rules)]
    if player.forced or state.turn < player.force_turn or count == 1:
        return option
    for ahead in range(count):  # its own pick first
        for force in range(player.force_count):
            if player.forces[force] == identity(state, rules, (option + ahead) % count):
                player.forced = True
                note(dice, standard.FORCED_PICKS, 0, 1)
                return (option + ahead) % count
    return option
