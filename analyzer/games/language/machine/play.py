"""The machine, as the engine's functions of play. From here on, records are pointers, which compile quickly."""

from analyzer.games.language.limits import MOST_THOUGHT
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.forgetting import forget, turn_seats
from analyzer.games.language.machine.interpreter import fault_at, run
from analyzer.games.language.machine.orders import Rules, State
from analyzer.games.language.machine.watching import ORDER_FOLLOWED, watch
from analyzer.kit import PLAYING, RESTING, Dice, Row, count_bits, inline_rule, refuse, rule, solving
from analyzer.kit.hints import as_pointer
from analyzer.kit.rule import tight_rule


@rule
def start(state: State, rules: Rules, dice: Dice) -> None:
    sit_down(state, rules, dice)
    step(state, rules, 0, dice)


@inline_rule
def sit_down(state: State, rules: Rules, dice: Dice) -> None:
    state.cells[o.SEAT], state.cells[o.RIVAL] = 1, min(2, rules.seats)
    dice.script.effort = 0


@inline_rule
def outcome(state: State, rules: Rules) -> int:
    return state.winners if state.over else PLAYING


@inline_rule
def seat(state: State, rules: Rules) -> int:
    return state.cells[o.SEAT] - 1


@inline_rule
def options(state: State, rules: Rules) -> int:
    """Between choices there is one, which plays on."""
    return max(state.choices, 1)


@tight_rule
def part_of(state_record: State, rules_record: Rules, option: int, part: int) -> int:
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    return state.cells[rules.options_at + o.OPTION_CELLS * option + part]


@tight_rule
def described(state_record: State, rules_record: Rules, option: int, part: int) -> int:
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    return rules.data[rules.code[offering(state, rules, option)].extra + part]


@inline_rule
def offering(state: State, rules: Rules, option: int) -> int:
    """The order that made it."""
    return part_of(state, rules, option, o.OFFERED_BY) & o.ORDER_NUMBERS - 1


@inline_rule
def verb(state: State, rules: Rules, option: int) -> int:
    return part_of(state, rules, option, o.OFFERED_BY) >> 2 * o.ORDER_BITS if state.choices else RESTING


@inline_rule
def offered(state: State, rules: Rules) -> int:
    verbs = 0
    for option in range(state.choices):
        verbs |= 1 << (part_of(state, rules, option, o.OFFERED_BY) >> 2 * o.ORDER_BITS)
    return verbs


@inline_rule
def score(state: State, rules: Rules, option: int) -> int:
    return part_of(state, rules, option, o.SCORE) if state.choices else 0


@inline_rule
def prior(state: State, rules: Rules, option: int) -> int:
    """What the file's rules of thumb say of an option, leaving out its place among the others."""
    if not state.choices:
        return 0
    points = part_of(state, rules, option, o.SCORE)
    return points if points >= o.RANKED // 2 else described(state, rules, option, o.GUESS)


@rule
def payoff(state: State, rules: Rules, seat: int) -> float:
    if rules.for_points:
        return float(state.cells[rules.points_at + seat])
    winners = state.winners if state.over else 0
    if rules.cooperative or rules.seats == 1:
        return 1.0 if winners > 0 else 0.0
    return (winners >> seat & 1) / count_bits(winners) if winners > 0 else 1 / rules.seats


@inline_rule
def step(state_record: State, rules_record: Rules, option: int, dice_record: Dice) -> None:
    state, rules, dice = as_pointer(state_record), as_pointer(rules_record), as_pointer(dice_record)
    before = state.work
    settle(state, run(state, rules, take(state, rules, option), dice), before, dice)


@tight_rule
def take(state: State, rules: Rules, option: int) -> int:
    """Returns the order at which play goes on."""
    if not state.choices:
        return state.at
    onward = part_of(state, rules, option, o.OFFERED_BY) >> o.ORDER_BITS & o.ORDER_NUMBERS - 1
    state.cells[o.PICKED] = part_of(state, rules, option, o.ABOUT)
    watch(ORDER_FOLLOWED, state, offering(state, rules, option), True, state.work)
    state.choices = state.cells[o.OFFERS] = 0
    return onward


@inline_rule
def settle(state: State, complaint: int, work_before: int, dice: Dice) -> None:
    dice.script.effort += state.work - work_before
    if complaint:
        refuse(dice, complaint)
    if dice.script.effort > MOST_THOUGHT and not solving(dice):  # only imagined dice get so far
        refuse(dice, fault_at(state.at, o.TOO_MUCH_THOUGHT, 0))


@rule
def finish(state_record: State, rules_record: Rules, dice_record: Dice) -> None:
    state, rules, dice = as_pointer(state_record), as_pointer(rules_record), as_pointer(dice_record)
    state.work = 0
    settle_measures(state, run(state, rules, rules.measures_at, dice), dice)


@inline_rule
def settle_measures(state: State, complaint: int, dice: Dice) -> None:
    if complaint and solving(dice) and not state.over:
        dice.complaint = complaint + 1  # the turn limit may never fall here
    elif complaint:
        refuse(dice, complaint)


@rule
def canonical(state_record: State, rules_record: Rules, work: Row[int]) -> int:
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    cells, mover = state.cells, state.cells[o.SEAT] - 1
    state.work = 0
    if mover:
        turn_seats(cells, rules, mover, 0)
    forget(cells, rules, state.at, 0)
    if not rules.seats_alike:
        if mover:
            turn_seats(cells, rules, rules.seats - mover, 0)
        return 0
    cells[o.SEAT], cells[o.RIVAL] = 1, min(2, rules.seats)
    return mover
