"""The kernel that plays whole games, and takes the measures that every game has."""

from typing import Any

from analyzer.engine.bots.players import choose, forced_pick, random_bits
from analyzer.engine.hooks import game
from analyzer.engine.scoring import MAX_STEPS, NEVER_ENDS, NO_OPTION, NO_SUCH_WINNER, score_of
from analyzer.engine.table import Table
from analyzer.kit import (
    NOBODY,
    PLAYING,
    RESTING,
    STALLED,
    Dice,
    count_bits,
    inline_rule,
    lowest_bit,
    note,
    rule,
    standard,
)
from analyzer.kit.dice import TURN_STRETCH, deal_dice
from analyzer.kit.hints import fixed_fields
from analyzer.kit.noise import noise


def play_games(
    states: Any,
    words: Any,
    rule_records: Any,
    tables: Any,
    dice_records: Any,
    seed: int,
    first: int,
    stop: int,
    workspace: Any,
    learner: Any,
    log: Any,
    sums: Any,
) -> None:
    """Play games `first` to `stop`. Game n's notes are added to row n of `sums`, counting round and round."""
    state, rules, table, dice = states[0], game.fixed(rule_records[0]), fixed_fields(tables[0]), dice_records[0]
    rows, slots = sums.shape
    for leading in range(first, min(stop, first + rows)):
        for number in range(leading, stop, rows):
            for word in range(len(words)):
                words[word] = 0
            deal_dice(dice, seed, number)
            play_game(state, rules, table, dice, workspace, learner, log)
        note_verbs(dice, table)
        row = leading % rows
        for slot in range(slots):
            sums[row, slot] += dice.notepad.sums[slot]
            dice.notepad.sums[slot] = 0


@rule
def play_game(state: Any, rules: Any, table: Table, dice: Dice, workspace: Any, learner: Any, log: Any) -> None:
    """The choices made go to `log`, as far as it has room; or they come from there, if they are `dictated`."""
    table.key = noise(dice.key, -1)
    table.position = 0
    game.start(state, rules, dice)
    turn = steps = forced_turns = lead_changes = 0
    had_choice = False
    leader = -1
    for seat in range(table.seats if game.HAS_ARGUMENTS and table.forcing else 0):
        table.players[seat].forced = False
    if game.HAS_STANDING:
        for seat in range(table.seats):
            table.players[seat].deficit = 0
        leader = follow_lead(state, rules, table, leader)
        lead_changes = -int(leader < 0)  # the first to take the lead takes it from nobody

    winners = game.outcome(state, rules)
    while winners == PLAYING and turn < table.max_turns:
        if game.HAS_SEATS:
            table.first_bits = random_bits(table)  # drawn early, so that it is ready when the options are
        count = game.options(state, rules)
        steps += 1
        if count < 1:
            raise ValueError(NO_OPTION)
        if steps > MAX_STEPS:
            raise ValueError(NEVER_ENDS)
        option = 0
        if game.HAS_SEATS:
            offered = game.verbs_on_offer(state, rules, count)
            option = choose(state, rules, table, count, offered)
            option = game.pick(state, rules, table, learner, dice, count, offered, option)
            option = game.think(state, rules, table, workspace, dice, count, offered, option)
            if game.HAS_ARGUMENTS and table.forcing:
                option = forced_pick(state, rules, table, dice, count, option)
            game.keep_pick(state, rules, table, learner, dice, count, option)
            count_choice(table, offered, game.verb(state, rules, option))
            had_choice |= count > 1
        if steps <= len(log):
            log[steps - 1] = option = log[steps - 1] if table.dictated > 1 else option
            if table.dictated == 1:
                table.uses[RESTING & 63] = 0
                return
            table.dictated = max(table.dictated - 1, 0)
        game.step(state, rules, option, dice)
        winners = game.outcome(state, rules)
        if state.turn != turn:
            turn = state.turn
            table.position = turn * TURN_STRETCH
            if turn == table.fork_turn:
                dice.key, table.key = noise(dice.key, -2), noise(dice.key, -3)
            forced_turns += int(not had_choice)
            had_choice = False
            if game.HAS_STANDING:
                earlier, leader = leader, follow_lead(state, rules, table, leader)
                lead_changes += int(leader != earlier)

    game.finish(state, rules, dice)
    if game.HAS_SEATS:
        if winners == PLAYING:
            winners = game.at_limit(state, rules)
        note_outcome(dice, table.seats, winners)
        game.review(state, rules, table, learner, dice, winners)
        note(dice, standard.LENGTH, 0, turn)
        note(dice, standard.CHOICES, 0, steps - table.uses[RESTING & 63])
        table.uses[RESTING & 63] = 0
        note(dice, standard.FORCED_TURNS, 0, forced_turns)
        if game.HAS_STANDING:
            note_lead(dice, table, winners, max(lead_changes, 0))


@inline_rule
def count_choice(table: Table, offered: int, verb: int) -> None:
    table.uses[verb & 63] += 1
    table.offers[offered & 255] += 1
    eight = 0
    while offered > 255:
        offered >>= 8
        eight += 1
        table.offers[256 * eight + (offered & 255)] += 1


@rule
def note_verbs(dice: Dice, table: Table) -> None:
    verbs = dice.notepad.columns[standard.TAKEN].labels
    for verb in range(64 if verbs else 0):
        if table.uses[verb]:
            note(dice, standard.TAKEN, verb, table.uses[verb])
            table.uses[verb] = 0
    for entry in range(256 * ((verbs + 7) // 8)):
        if table.offers[entry]:
            for bit in range(8):
                if entry >> bit & 1:
                    note(dice, standard.OFFERED, 8 * (entry >> 8) + bit, table.offers[entry])
            table.offers[entry] = 0


@inline_rule
def follow_lead(state: Any, rules: Any, table: Table, leader: int) -> int:
    """Who leads now. Drawing level does not take the lead."""
    if table.seats == 2:  # the common case, without loops
        gap = game.standing(state, rules, 1) - game.standing(state, rules, 0)
        table.players[0].deficit = max(table.players[0].deficit, gap)
        table.players[1].deficit = max(table.players[1].deficit, -gap)
        return leader + (int(gap > 0) - leader) * int(gap != 0)
    best, ahead = game.standing(state, rules, 0), 1
    for seat in range(1, table.seats):
        standing = game.standing(state, rules, seat)
        ahead = (ahead if standing <= best else 0) | int(standing >= best) << seat
        best = max(best, standing)
    for seat in range(table.seats):
        player = table.players[seat]
        player.deficit = max(player.deficit, best - game.standing(state, rules, seat))
    return leader if ahead & (ahead - 1) else lowest_bit(ahead)


@rule
def note_outcome(dice: Dice, seats: int, winners: int) -> None:
    if winners < STALLED or winners >= 1 << seats:
        raise ValueError(NO_SUCH_WINNER)
    note(dice, standard.UNFINISHED, 0, int(winners < 0))
    note(dice, standard.NOBODY_WINS, 0, int(winners == NOBODY))
    for seat in range(seats):
        note(dice, standard.WINS, seat, int(winners > 0 and winners >> seat & 1))
        note(dice, standard.SCORE, seat, score_of(seat, seats, winners))


@rule
def note_lead(dice: Dice, table: Table, winners: int, lead_changes: int) -> None:
    note(dice, standard.LEAD_CHANGES, 0, lead_changes)
    if winners > 0 and count_bits(winners) == 1:
        deficit = table.players[lowest_bit(winners)].deficit
        note(dice, standard.DEFICIT, 0, deficit)
        note(dice, standard.COMEBACKS, 0, int(deficit > 0))
