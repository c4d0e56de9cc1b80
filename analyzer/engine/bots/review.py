"""How a practice game would change the network: the policy gradient, with the network's own value as its baseline."""

import math
from typing import Any

from analyzer.engine import lanes
from analyzer.engine.bots import layout as rows
from analyzer.engine.bots.learned import bounded
from analyzer.engine.bots.learner import COUNT, SQUARES, TOTAL, Choice, Learner
from analyzer.engine.hooks import game
from analyzer.engine.scoring import score_of
from analyzer.engine.table import Table
from analyzer.kit import Dice, inline_rule
from analyzer.kit.hints import unsigned
from analyzer.kit.rule import large_rule, tight_rule
from analyzer.kit.standard import WHOLE_SCORE

VALUE_WEIGHT = 0.5
CLEAR_LEAD = 10.0  # in `standing`: half as good as a lead can be
TINY = 1e-30  # for a barred option


@inline_rule
def review(state: Any, rules: Any, table: Table, learner: Learner, dice: Dice, winners: int) -> None:
    if table.practising:
        learn_from(state, rules, table, learner, dice, winners)


@large_rule
def learn_from(state: Any, rules: Any, table: Table, learner: Learner, dice: Dice, winners: int) -> None:
    """Adds to this game's shard of the gradient, from the last choice to the first, and clears the trail."""
    lesson, returns, network = learner.lessons[0], learner.returns, 0
    shard = (dice.game - lesson.first_game) // lesson.games_a_shard * lesson.rows
    for seat in range(table.seats):
        if table.players[seat].practises:
            network = table.players[seat].first_network * lesson.rows
            result = result_of(state, rules, table, seat, winners)
            count_in(learner, shard + rows.VALUE, result - learner.norms[network + rows.VALUE, rows.USUAL])
            mean, spread = (
                learner.norms[network + rows.VALUE, rows.MEAN],
                learner.norms[network + rows.VALUE, rows.SPREAD],
            )
            returns[seat] = (result - mean) / (2 * spread) + lesson.margin * lead_of(state, rules, table, seat)
    for number in range(lesson.choices - 1, -1, -1):
        choice = learner.choices[number]
        learn(
            learner, network, shard, choice, lanes.row_of(learner.hidden, number), returns[choice.seat] - choice.value
        )
        returns[choice.seat] = lesson.trace * returns[choice.seat] + (1 - lesson.trace) * choice.value
    lesson.choices = lesson.options = lesson.terms = 0


@inline_rule
def result_of(state: Any, rules: Any, table: Table, seat: int, winners: int) -> float:
    if game.HAS_PAYOFF:
        return float(game.payoff(state, rules, seat))
    return score_of(seat, table.seats, winners) / WHOLE_SCORE


@inline_rule
def lead_of(state: Any, rules: Any, table: Table, seat: int) -> float:
    """From -1 to 1. A bot that never wins can still learn to lose by less."""
    best = -math.inf if table.seats > 1 else 0.0
    for other in range(table.seats):
        best = best if other == seat else max(best, float(game.standing(state, rules, other)))
    lead = game.standing(state, rules, seat) - best
    return lead / (abs(lead) + CLEAR_LEAD)


@tight_rule
def learn(learner: Learner, network: int, shard: int, choice: Choice, hidden: Any, gain: float) -> None:
    """`gain` is how much better things went from this choice than the network expected."""
    lesson, entropy, allowed = learner.lessons[0], 0.0, 0
    for place in range(choice.first_option, choice.first_option + choice.count):
        option = learner.options[place]
        option.surprise = -math.log(option.chance + TINY)
        entropy += option.chance * option.surprise
        allowed += int(option.end > option.first_term)
    add_to_row(learner, shard + rows.VALUE, hidden, VALUE_WEIGHT * gain)
    back = lanes.plus(lanes.zeros(), lanes.row_of(learner.weights, network + rows.VALUE), VALUE_WEIGHT * gain)
    for place in range(choice.count):
        option = learner.options[choice.first_option + place]
        push = gain * (int(place == choice.pick) - option.chance) + lesson.curiosity * (1 / allowed - option.chance)
        push += lesson.entropy * option.chance * (option.surprise - entropy)
        for term in range(option.first_term, option.end):
            row = learner.term_rows[unsigned(term)]
            times = push * bounded(learner, network + row, term)
            add_to_row(learner, shard + row, hidden, times)
            back = lanes.plus(back, lanes.row_of(learner.weights, network + row), times)
            count_in(learner, shard + row, learner.term_numbers[unsigned(term)])
    back = lanes.leaky(back, hidden)
    add_to_row(learner, shard + rows.BIAS, back, 1.0)
    count_in(learner, shard + rows.BIAS, 1.0)
    for term in range(choice.first_term, learner.options[choice.first_option].first_term):
        row = learner.term_rows[unsigned(term)]
        add_to_row(learner, shard + row, back, bounded(learner, network + row, term))
        count_in(learner, shard + row, learner.term_numbers[unsigned(term)])


@inline_rule
def add_to_row(learner: Learner, row: int, more: Any, times: float) -> None:
    lanes.put_row(learner.gradient, row, lanes.plus(lanes.row_of(learner.gradient, row), more, times))


@tight_rule
def count_in(learner: Learner, row: int, number: float) -> None:
    learner.moments[unsigned(row), COUNT] += 1
    learner.moments[unsigned(row), TOTAL] += number
    learner.moments[unsigned(row), SQUARES] += number * number
