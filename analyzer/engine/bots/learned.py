"""The `learned` player: a network of one hidden layer, from what its seat knows to a chance for each option.

The hidden layer is a sum of rows, one for each input that is off its usual value. An option is a sum of rows too: for
its verb, for its verb with its argument, and for each of its traits. Its logit is the product of the two sums.
"""

import math
from typing import Any

from analyzer.engine import lanes
from analyzer.engine.bots import layout as rows
from analyzer.engine.bots.learner import TRAIL_CHOICES, TRAIL_OPTIONS, TRAIL_TERMS, Learner
from analyzer.engine.bots.players import makes_mistake, random_bits
from analyzer.engine.hooks import game
from analyzer.engine.menu import bans_in_force, is_hidden
from analyzer.engine.table import LEARNED, MOST_OPTIONS, TOO_MANY_OPTIONS, Player, Table
from analyzer.kit import Dice, inline_rule, rule
from analyzer.kit.dice import FINEST_CHANCE
from analyzer.kit.hints import unsigned
from analyzer.kit.noise import noise, scale
from analyzer.kit.rule import large_rule, tight_rule

FURTHEST = 8.0  # spreads from the usual value; an input beyond that counts as no more
RAREST = -25.0  # as a logit. Smaller chances would make numbers so tiny that the processor slows down
VALUE_SCALE = 0.25
NO_SUCH_OPTION = "an option's verb or argument is not in the game's list"


@inline_rule
def pick(
    state: Any, rules: Any, table: Table, learner: Learner, dice: Dice, count: int, offered: int, option: int
) -> int:
    """The mover's choice, where `option` is what it would take without a network."""
    if table.learners and count > 1:
        return by_network(state, rules, table, learner, dice, count, offered, option)
    return option


@large_rule
def by_network(
    state: Any, rules: Any, table: Table, learner: Learner, dice: Dice, count: int, offered: int, option: int
) -> int:
    player, lesson = table.players[game.seat(state, rules)], learner.lessons[0]
    if not player.runs or makes_mistake(table, player):
        return option
    player.network = (player.first_network + dice.game % player.runs) * lesson.rows
    if player.strategy != LEARNED and not game.HAS_MAIN_CHOICE:
        return option
    weigh(state, rules, table, learner, player.network, player, count, offered)
    choice = learner.choices[lesson.choices]
    choice.pick = drawn(learner, choice.first_option, count, random_bits(table))
    if player.practises:
        lesson.choices_made += 1
        end = learner.options[choice.first_option + count - 1].end
        if lesson.choices < TRAIL_CHOICES and lesson.options + count <= TRAIL_OPTIONS and end <= TRAIL_TERMS:
            lesson.choices, lesson.options, lesson.terms = lesson.choices + 1, lesson.options + count, end
    return choice.pick


@inline_rule
def drawn(learner: Learner, first: int, count: int, bits: int) -> int:
    left, option = scale(bits, FINEST_CHANCE) / FINEST_CHANCE, 0
    for other in range(count):
        chance = learner.options[first + other].chance
        option = other if left >= 0 and chance > 0 else option
        left -= chance
    return option


@rule
def advise(
    state: Any, rules: Any, table: Table, learner: Learner, player: Player, mover: Player, count: int, chances: Any
) -> tuple[int, float]:
    """For search, by the player's network: fills `chances`, and returns a pick and what the mover can expect."""
    weigh(state, rules, table, learner, player.network, mover, count, game.verbs_on_offer(state, rules, count))
    choice = learner.choices[learner.lessons[0].choices]
    for option in range(count):
        chances[option] = learner.options[choice.first_option + option].chance
    result = player.network + rows.VALUE
    expected = learner.norms[result, rows.MEAN] + 2 * learner.norms[result, rows.SPREAD] * choice.value
    return drawn(learner, choice.first_option, count, random_bits(table)), expected


@large_rule
def weigh(
    state: Any, rules: Any, table: Table, learner: Learner, network: int, mover: Player, count: int, offered: int
) -> None:
    """Writes the choice at the end of the trail, with each option's chance."""
    if count > MOST_OPTIONS:
        raise ValueError(TOO_MANY_OPTIONS)
    lesson, weights, seat = learner.lessons[0], learner.weights, game.seat(state, rules)
    choice = learner.choices[lesson.choices]
    choice.seat, choice.count, choice.first_term, choice.first_option = seat, count, lesson.terms, lesson.options
    look(state, rules, table, learner, seat, mover.never != 0, offered)
    term = add_inputs(learner, network, lesson.terms)
    hidden = summed(learner, network, lesson.terms, term, lanes.row_of(weights, network + rows.BIAS))
    hidden = lanes.leaky(hidden, hidden)
    lanes.put_row(learner.hidden, lesson.choices, hidden)
    choice.value = VALUE_SCALE * lanes.dot(hidden, lanes.row_of(weights, network + rows.VALUE))

    bans, best, highest = bans_in_force(state, rules, mover, count, offered), -math.inf, -math.inf
    for place in range(count):
        option, hide = learner.options[lesson.options + place], is_hidden(state, rules, mover, bans, place)
        option.end = int(not hide)
        option.chance = float(game.score(state, rules, place)) if lesson.head_start and not hide else 0.0
        best = best if hide else max(best, option.chance)
    for place in range(count):
        option, first = learner.options[lesson.options + place], term
        if option.end:
            shortfall = best - option.chance if option.chance < best else 0.0
            term = describe(state, rules, learner, network, place, shortfall, term)
            option.chance = lanes.dot(hidden, summed(learner, network, first, term, lanes.zeros()))
            highest = max(highest, option.chance)
        option.first_term, option.end = first, term
    total = 0.0
    for place in range(lesson.options, lesson.options + count):
        option = learner.options[place]
        option.chance = math.exp(max(option.chance - highest, RAREST)) if option.end > option.first_term else 0.0
        total += option.chance
    for place in range(lesson.options, lesson.options + count):
        learner.options[place].chance /= total


@tight_rule
def add_inputs(learner: Learner, network: int, term: int) -> int:
    """Moves the inputs that are off their usual values to the trail, and leaves them all 0."""
    for place in range(len(learner.inputs)):
        row = rows.FIRST_INPUT + place
        gap = learner.inputs[unsigned(place)] - learner.norms[unsigned(network + row), rows.USUAL]
        learner.inputs[unsigned(place)], term = 0.0, add_term(learner, term, row, gap)
    return term


@tight_rule
def summed(learner: Learner, network: int, first: int, end: int, total: Any) -> Any:
    for term in range(first, end):
        row = network + learner.term_rows[unsigned(term)]
        total = lanes.plus(total, lanes.row_of(learner.weights, row), bounded(learner, row, term))
    return total


@tight_rule
def bounded(learner: Learner, row: int, term: int) -> float:
    reach = FURTHEST * learner.norms[unsigned(row), rows.SPREAD]
    return min(max(learner.term_numbers[unsigned(term)], -reach), reach)


@inline_rule
def look(state: Any, rules: Any, table: Table, learner: Learner, seat: int, barred: bool, offered: int) -> None:
    """Fills the inputs, in the order of the layout."""
    inputs, seen = learner.inputs, learner.seen
    inputs[rows.TURN], inputs[rows.BARRED], inputs[rows.SEAT + seat] = state.turn, int(barred), 1.0
    for verb in range(learner.lessons[0].verbs):
        inputs[rows.FIRST_VERB + verb] = offered >> verb & 1
    if game.HAS_OBSERVE:
        game.observe(state, rules, seat, seen)
    elif not table.secrets:
        for later in range(table.seats):
            seen[later] = game.standing(state, rules, (seat + later) % table.seats)
        for place in range(len(learner.places)):
            seen[table.seats + place] = learner.words[learner.places[place]]
    elif game.HAS_KNOWLEDGE:
        seen[scale(noise(game.knowledge(state, rules, seat), 1), len(seen))] = 1.0


@inline_rule
def describe(state: Any, rules: Any, learner: Learner, network: int, option: int, shortfall: float, term: int) -> int:
    """Adds the option's terms, and returns where they end."""
    lesson, verb = learner.lessons[0], game.verb(state, rules, option)
    about = game.argument(state, rules, option) + 1 if game.HAS_ARGUMENTS else min(option, lesson.arguments - 1)
    if not (0 <= verb < lesson.verbs and 0 <= about < lesson.arguments):
        raise ValueError(NO_SUCH_OPTION)
    first = lesson.verbs_at + verb * lesson.traits
    term = add_term(learner, term, first, 1.0)
    term = add_term(learner, term, lesson.options_at + verb * lesson.arguments + about, 1.0)
    if lesson.head_start:
        term = add_term(learner, term, first + rows.PICKED, 1.0 if shortfall == 0 else 0.0)
        term = add_term(learner, term, first + rows.SHORTFALL, math.log1p(shortfall))
    for trait in range(len(learner.traits)):
        learner.traits[trait] = 0.0
    game.describe(state, rules, option, learner.traits)
    for trait in range(len(learner.traits)):
        row = first + rows.FIRST_TRAIT + trait
        term = add_term(learner, term, row, learner.traits[trait] - learner.norms[network + row, rows.USUAL])
    return term


@tight_rule
def add_term(learner: Learner, term: int, row: int, number: float) -> int:
    """A 0 is written over by the next, since a branch would be a guess each time."""
    learner.term_rows[unsigned(term)], learner.term_numbers[unsigned(term)] = row, number
    return term + int(number != 0)


@inline_rule
def keep_pick(state: Any, rules: Any, table: Table, learner: Learner, dice: Dice, count: int, option: int) -> None:
    if table.keeps_picks and count > 1:
        write_pick(state, rules, learner, dice, option)


@large_rule
def write_pick(state: Any, rules: Any, learner: Learner, dice: Dice, option: int) -> None:
    lesson, picks = learner.lessons[0], learner.picks
    row, lesson.picks = lesson.picks, lesson.picks + 1
    if row < len(picks):
        picks[row, 0], picks[row, 1], picks[row, 2] = dice.game, state.turn, game.seat(state, rules)
        picks[row, 3], picks[row, 4] = game.verb(state, rules, option), game.argument(state, rules, option)
