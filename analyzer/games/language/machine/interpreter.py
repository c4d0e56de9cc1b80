"""Follows a program's orders until there is something to wait for."""

import math

from analyzer.games.language.limits import DEEPEST_PHRASE, LARGEST, MOST_FACES, MOST_PASSES, MOST_WORK
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.orders import Order, Rules, State
from analyzer.games.language.machine.pools import draw_card, insert, sift
from analyzer.games.language.machine.watching import ORDER_FOLLOWED, watch
from analyzer.kit import (
    STALLED,
    Dice,
    Row,
    chance,
    count_bits,
    end_turn,
    inline_rule,
    lookups,
    lowest_bit,
    note,
    roll,
    rule,
    time_to_rest,
)
from analyzer.kit.hints import surely
from analyzer.kit.rule import large_rule, tight_rule

FINE = 0  # in place of a complaint
STOPS = -1  # in place of the next order

Onward = tuple[int, int, int]  # the next order, the work so far, and the acting seat from 0; or `STOPS` and a complaint


@inline_rule
def run(state: State, rules: Rules, at: int, dice: Dice) -> int:
    """Returns a complaint if the file asks for the impossible."""
    return loop(state, rules, at, state.work + 10, state.cells[o.SEAT] - 1, dice)


@large_rule
def loop(state: State, rules: Rules, at: int, work: int, acting: int, dice: Dice) -> int:
    """In a long run this is written out for the file's own orders: see `kit.fixed`."""
    while at != STOPS:
        at, work, acting = follow(state, rules, rules.code[at], at, work, acting, dice)
    return work


@tight_rule
def inputs(cells: Row[int], rules: Rules, order: Order, here: int, acting: int) -> tuple[int, int]:
    """An order that is compiled in lacks the numbers that a setting might change, so those are read from the rules."""
    x = (rules.code[here] if surely(order.varies & o.X_VARIES != 0) else order).x_plus
    y = (rules.code[here] if surely(order.varies & o.Y_VARIES != 0) else order).y_plus
    if not surely(order.x == o.ZERO):
        x += cells[order.x + (order.x_own & acting)]
    if order.y_own:  # seldom, so a branch is quicker here
        y += cells[order.y + acting]
    elif not surely(order.y == o.ZERO):
        y += cells[order.y]
    return x, y


@inline_rule
def failing(at: int, fault: int, value: int) -> Onward:
    return STOPS, fault_at(at, fault, value), 0


@inline_rule
def follow(state: State, rules: Rules, order: Order, here: int, work: int, acting: int, dice: Dice) -> Onward:
    """The commonest orders are here, and the rest are set apart."""
    cells, op, at = state.cells, order.op, here + 1
    x, y = inputs(cells, rules, order, here, acting)
    work += 1
    if op == o.BRANCH:
        if holds(order.extra, x, y):
            watch(ORDER_FOLLOWED, state, here, True, work)
            return order.to, work, acting
    elif op == o.ADD:  # apart from the other sums, so that its numbers stay in registers
        if abs(x + y) > LARGEST:
            return failing(here, o.TOO_LARGE, 0)
        cells[order.to + (order.to_own & acting)] = x + y
    elif op <= o.NTH_LOOK:
        if op == o.COMPARE:
            value = holds(order.extra, x, y)
        elif op == o.READ:
            value = rules.data[x]
        elif o.ROLL <= op <= o.DRAW:
            if time_to_rest(dice):
                state.at, state.work = here, work
                return STOPS, FINE, 0
            if op == o.ROLL and not 1 <= x <= max(order.extra, MOST_FACES):
                return failing(here, o.NO_SUCH_DIE, x)
            value = 1 + roll(dice, x) if op == o.ROLL else by_chance(cells, order, x, y, dice)
        elif y == 0 and (op == o.DIVIDE_DOWN or op == o.REMAINDER):
            return failing(here, o.BY_ZERO, 0)
        else:
            value = worked_out(cells, rules, order, x, y)
        if abs(value) > LARGEST:
            return failing(here, o.TOO_LARGE, 0)
        cells[order.to + (order.to_own & acting)] = value
    elif op == o.OFFER:
        option = rules.options_at + o.OPTION_CELLS * cells[o.OFFERS]
        if option == rules.stack_at:
            return failing(here, o.TOO_MANY_OPTIONS, 0)
        cells[option + o.OFFERED_BY], cells[option + o.ABOUT] = order.offered_by, x
        cells[option + o.SCORE] = y
        cells[o.OFFERS] += 1
        # It saves a pass of the loop at each choice, where there is a loop.
        if not surely(here >= 0) and rules.code[at].op == o.CHOOSE and work < MOST_WORK:
            watch(ORDER_FOLLOWED, state, here, False, work)
            state.at, state.work, state.choices = at, work + 1, cells[o.OFFERS]
            return STOPS, FINE, 0
    elif op == o.SET_BITS:
        cells[order.to] = x | y
    elif op == o.NEXT_ITEM:
        cells[order.x], cells[order.to] = x + 1, cells[order.extra + x + 1]
        if work > MOST_WORK:
            return failing(here, o.TOO_LONG, 0)
    elif op == o.COUNT:
        cells[order.to] = x
        if work > MOST_WORK:
            return failing(here, o.TOO_LONG, 0)
    elif op == o.ITEM:
        cells[order.to] = cells[order.extra + x] if 1 <= x <= cells[order.extra] else 0
    elif op == o.PASS:
        cells[order.to] = x + y
        cells[o.PASSES] += 1
        if cells[o.PASSES] > MOST_PASSES or work > MOST_WORK:
            return failing(here, o.TOO_LONG if work > MOST_WORK else o.TOO_MANY_PASSES, 0)
    elif op == o.TAKE_SEAT:
        cells[o.SEAT], cells[o.RIVAL], acting = x, seat_after(cells, rules, x), x - 1
    elif op >= o.CHOOSE:
        if op != o.CHOOSE or cells[o.OFFERS]:
            state.work = work
            if work > MOST_WORK:
                return failing(here, o.TOO_LONG, 0)
            wait(state, order, here, x, y, dice)
            return STOPS, FINE, 0
    elif op == o.NOTE:
        note(dice, order.extra, y, x)
    elif op == o.NOTE_FRACTION:
        note(dice, order.extra, 0, (2 * x * order.to + y) // (2 * y))
    elif op == o.FAIL:
        return failing(here, order.extra, x)
    elif op == o.RETURN:
        here = come_back(cells, rules)
        at = here + 1
    elif op >= o.CALL:
        if work > MOST_WORK or (op == o.CALL and cells[o.DEPTH] == DEEPEST_PHRASE):
            return failing(here, o.TOO_LONG if work > MOST_WORK else o.TOO_DEEP, 0)
        call(cells, rules, order, here, y)
        watch(ORDER_FOLLOWED, state, here, True, work + order.extra)
        return order.to + x, work + order.extra, acting
    else:
        fault = change(cells, rules, order, x, y)
        if fault:
            return failing(here, fault, 0)
        work += cells[order.to] if op >= o.COPY else x if op >= o.REFILL else 0
    watch(ORDER_FOLLOWED, state, here, False, work)
    return at, work, acting


@inline_rule
def holds(outcomes: int, x: int, y: int) -> int:
    if surely(outcomes >= 0):  # this form then comes down to one comparison
        less, same, more = outcomes & o.LESS != 0, outcomes & o.SAME != 0, outcomes & o.MORE != 0
        return int(less & (x < y) | same & (x == y) | more & (x > y))
    return outcomes >> int(x >= y) + int(x > y) & 1


@inline_rule
def fault_at(at: int, fault: int, value: int) -> int:
    return ((value + o.VALUE_SHIFT) * o.ORDER_NUMBERS + at) * o.FAULTS + fault


@tight_rule
def kind_of(cells: Row[int], card: int) -> int:
    return cells[card - o.CARD] if card >= o.CARD else card


@inline_rule
def wait(state: State, order: Order, here: int, x: int, ends_turn: int, dice: Dice) -> None:
    if order.op == o.DONE:
        return
    state.at = order.to if order.op == o.WAIT else here
    if order.op == o.CHOOSE:
        state.choices = state.cells[o.OFFERS]
    elif order.op == o.STOP:
        winners = max(x, 0) if order.extra else 1 << max(x, 0) >> 1
        state.over, state.winners = True, STALLED if x == o.STALLS else winners
        state.cells[o.WINNER] = 1 + lowest_bit(winners) if count_bits(winners) == 1 else 0
    if ends_turn:
        end_turn(state, dice)


@inline_rule
def seat_after(cells: Row[int], rules: Rules, seat: int) -> int:
    """The next that is not out, or else this one."""
    other = seat + 1 if seat < rules.seats else 1
    while cells[o.OUT] >> other - 1 & 1 and other != seat:
        other = other + 1 if other < rules.seats else 1
    return other


@rule
def call(cells: Row[int], rules: Rules, order: Order, here: int, handed_on: int) -> None:
    top = rules.stack_at + cells[o.HEIGHT]
    for cell in range(order.extra):
        cells[top + cell] = cells[rules.frame_at + cell]
    cells[top + order.extra] = here
    for cell in range(rules.frame_at, rules.frame_at + handed_on):
        cells[cell] = cells[cell + order.extra]
    cells[o.HEIGHT] += order.extra + 1
    cells[o.DEPTH] += int(order.op == o.CALL)


@rule
def come_back(cells: Row[int], rules: Rules) -> int:
    """Restores the caller's frame, and returns the order that called."""
    here = cells[rules.stack_at + cells[o.HEIGHT] - 1]
    order = rules.code[here]
    cells[o.HEIGHT] -= order.extra + 1
    cells[o.DEPTH] -= int(order.op == o.CALL)
    for cell in range(order.extra):
        cells[rules.frame_at + cell] = cells[rules.stack_at + cells[o.HEIGHT] + cell]
    return here


@rule
def by_chance(cells: Row[int], order: Order, x: int, y: int, dice: Dice) -> int:
    return int(chance(dice, x / y)) if order.op == o.CHANCE else draw_card(cells, order.extra, y, dice)


@inline_rule
def worked_out(cells: Row[int], rules: Rules, order: Order, x: int, y: int) -> int:
    op, first = order.op, order.extra
    if op == o.COLUMN:
        return rules.data[first + kind_of(cells, x)]
    if op == o.SUBTRACT:
        return x - y
    if op == o.MULTIPLY:
        return x * y
    if op == o.DIVIDE_DOWN:
        return x // y
    if op == o.REMAINDER:
        return x % y
    if op == o.MIN:
        return min(x, y)
    if op == o.MAX:
        return max(x, y)
    if op == o.FIND:
        return place_of(rules.data, first, y, x)
    if op == o.SEATS_OWN:
        return cells[first + x - 1]
    if op == o.FIELD:
        return cells[x - o.CARD + first] if x >= o.CARD else y * int(x > 0)
    if op == o.LEADER:
        return leader(cells, first, rules.seats)
    die = cells[first + x] if 1 <= x <= cells[first] else 0
    return die >> o.LOOK_BITS if op == o.NTH else die & (1 << o.LOOK_BITS) - 1


@large_rule
def place_of(data: Row[int], first: int, count: int, key: int) -> int:
    low, high = 0, count
    while low < high:
        middle = (low + high) >> 1
        if data[first + middle] < key:
            low = middle + 1
        else:
            high = middle
    return low + 1 if low < count and data[first + low] == key else 0


@rule
def leader(cells: Row[int], first: int, seats: int) -> int:
    best, tied = 0, False
    for other in range(1, seats):
        if cells[first + other] >= cells[first + best]:
            best, tied = other, cells[first + other] == cells[first + best]
    return 0 if tied else 1 + best


@rule
def change(cells: Row[int], rules: Rules, order: Order, x: int, y: int) -> int:
    """Returns a fault, or 0."""
    op, to, extra = order.op, order.to, order.extra
    if op == o.APPEND:
        cells[to] += 1
        cells[to + cells[to]] = x
    elif op == o.FRACTION:
        return combine(cells, to, extra, x, y)
    elif op == o.SET_SEATS_OWN:
        cells[to + y - 1] = x
    elif op == o.INSERT:
        if cells[to] == extra:
            return o.POOL_FULL
        insert(cells, to, (x << o.LOOK_BITS) + y)
    elif op == o.REMOVE:
        remove(cells, to, (x << o.LOOK_BITS) + y)
    elif op == o.COPY:
        if cells[extra] > x:
            return o.POOL_FULL
        for place in range(x + 1):
            cells[to + place] = cells[extra + place] if place <= cells[extra] else 0
    elif op >= o.KEEP:
        sift(cells, to, extra, x, op == o.KEEP)
    else:
        for place in range(x):
            cells[to + place] = rules.data[extra + place] if op == o.REFILL else 0
    return 0


@rule
def remove(cells: Row[int], first: int, item: int) -> None:
    """Takes one such item out of a pool or a list."""
    last, found = first + cells[first], False
    for cell in range(first + 1, last + 1):
        found |= cells[cell] == item
        if found:
            cells[cell] = cells[cell + 1] if cell < last else 0
    cells[first] -= int(found)


@large_rule
def combine(cells: Row[int], pair: int, operation: int, top: int, bottom: int) -> int:
    if top == 0 and operation in (lookups.DIVIDE, lookups.REMAINDER):
        return o.BY_ZERO
    above, below = cells[pair], cells[pair + 1]
    top, bottom = lookups.of_two(operation, above * bottom, top * below, below * bottom, above * top)
    common = math.gcd(top, bottom) * (1 if bottom > 0 else -1)
    cells[pair], cells[pair + 1] = top // common, bottom // common
    return o.TOO_LARGE if max(abs(cells[pair]), cells[pair + 1]) > lookups.LARGEST else 0
