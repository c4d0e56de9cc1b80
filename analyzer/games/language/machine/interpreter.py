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

FINE = 0  # in place of a complaint
AT_CARD_ORDER = -1  # `state.at` is one for the caller to follow


@rule
def run(state: State, rules: Rules, at: int, dice: Dice) -> int:
    """Returns a complaint if the file asks for the impossible. The commonest orders are here, the rest set apart."""
    cells, work = state.cells, state.work + 10
    acting = cells[o.SEAT] - 1
    while True:
        order = rules.code[at]
        op, here = order.op, at
        x = cells[order.x + (order.x_own & acting)] + order.x_plus
        y = cells[order.y] + order.y_plus
        if order.y_own:  # seldom, so a branch is quicker here
            y = cells[order.y + acting] + order.y_plus
        at += 1
        work += 1
        if op == o.BRANCH:
            if holds(order.extra, x, y):
                at = order.to
                watch(ORDER_FOLLOWED, state, here, True, work)
                continue
        elif op == o.ADD:  # apart from the other sums, so that its numbers stay in registers
            if abs(x + y) > LARGEST:
                return fault_at(here, o.TOO_LARGE, 0)
            cells[order.to + (order.to_own & acting)] = x + y
        elif op <= o.NTH_LOOK:
            if op == o.COMPARE:
                value = holds(order.extra, x, y)
            elif op == o.READ:
                value = rules.data[x]
            elif o.ROLL <= op <= o.DRAW:
                if time_to_rest(dice):
                    state.at, state.work = here, work
                    return FINE
                if op == o.ROLL and not 1 <= x <= max(order.extra, MOST_FACES):
                    return fault_at(here, o.NO_SUCH_DIE, x)
                value = 1 + roll(dice, x) if op == o.ROLL else by_chance(cells, order, x, y, dice)
            elif y == 0 and (op == o.DIVIDE_DOWN or op == o.REMAINDER):
                return fault_at(here, o.BY_ZERO, 0)
            else:
                value = worked_out(cells, rules, order, x, y)
            if abs(value) > LARGEST:
                return fault_at(here, o.TOO_LARGE, 0)
            cells[order.to + (order.to_own & acting)] = value
        elif op == o.OFFER:
            option = rules.options_at + o.OPTION_CELLS * cells[o.OFFERS]
            if option == rules.stack_at:
                return fault_at(here, o.TOO_MANY_OPTIONS, 0)
            cells[option + o.OFFERED_BY], cells[option + o.ABOUT] = here, x
            cells[option + o.SCORE] = y
            cells[o.OFFERS] += 1
            if rules.code[at].op == o.CHOOSE and work < MOST_WORK:  # it saves a pass of this loop at each choice
                watch(ORDER_FOLLOWED, state, here, False, work)
                state.at, state.work, state.choices = at, work + 1, cells[o.OFFERS]
                return FINE
        elif op == o.SET_BITS:
            cells[order.to] = x | y
        elif op == o.NEXT_ITEM:
            cells[order.x], cells[order.to] = x + 1, cells[order.extra + x + 1]
            if work > MOST_WORK:
                return fault_at(here, o.TOO_LONG, 0)
        elif op == o.COUNT:
            cells[order.to] = x
            if work > MOST_WORK:
                return fault_at(here, o.TOO_LONG, 0)
        elif op == o.ITEM:
            cells[order.to] = cells[order.extra + x] if 1 <= x <= cells[order.extra] else 0
        elif op == o.PASS:
            cells[order.to] = x + y
            cells[o.PASSES] += 1
            if cells[o.PASSES] > MOST_PASSES or work > MOST_WORK:
                return fault_at(here, o.TOO_LONG if work > MOST_WORK else o.TOO_MANY_PASSES, 0)
        elif op == o.TAKE_SEAT:
            cells[o.SEAT], cells[o.RIVAL], acting = x, seat_after(cells, rules, x), x - 1
        elif op >= o.CHOOSE:
            if op != o.CHOOSE or cells[o.OFFERS]:
                state.work = work
                if work > MOST_WORK:
                    return fault_at(here, o.TOO_LONG, 0)
                return wait(state, order, here, x, y, dice)
        elif op == o.NOTE:
            note(dice, order.extra, y, x)
        elif op == o.NOTE_FRACTION:
            note(dice, order.extra, 0, (2 * x * order.to + y) // (2 * y))
        elif op == o.FAIL:
            return fault_at(here, order.extra, x)
        elif op == o.RETURN:
            here = come_back(cells, rules)
            at = here + 1
        elif op >= o.CALL:
            if work > MOST_WORK or (op == o.CALL and cells[o.DEPTH] == DEEPEST_PHRASE):
                return fault_at(here, o.TOO_LONG if work > MOST_WORK else o.TOO_DEEP, 0)
            call(cells, rules, order, here, y)
            at, work = order.to + x, work + order.extra
            watch(ORDER_FOLLOWED, state, here, True, work)
            continue
        else:
            fault = change(cells, rules, order, x, y)
            if fault:
                return fault_at(here, fault, 0)
            work += cells[order.to] if op >= o.COPY else x if op >= o.REFILL else 0
        watch(ORDER_FOLLOWED, state, here, False, work)


@inline_rule
def holds(outcomes: int, x: int, y: int) -> int:
    return outcomes >> int(x >= y) + int(x > y) & 1


@inline_rule
def fault_at(at: int, fault: int, value: int) -> int:
    return ((value + o.VALUE_SHIFT) * o.ORDER_NUMBERS + at) * o.FAULTS + fault


@inline_rule
def kind_of(cells: Row[int], card: int) -> int:
    return cells[card - o.CARD] if card >= o.CARD else card


@inline_rule
def wait(state: State, order: Order, here: int, x: int, ends_turn: int, dice: Dice) -> int:
    if order.op == o.DONE:
        return FINE
    state.at = order.to if order.op == o.WAIT else here
    if order.op > o.DONE:
        return AT_CARD_ORDER
    if order.op == o.CHOOSE:
        state.choices = state.cells[o.OFFERS]
    elif order.op == o.STOP:
        winners = max(x, 0) if order.extra else 1 << max(x, 0) >> 1
        state.over, state.winners = True, STALLED if x == o.STALLS else winners
        state.cells[o.WINNER] = 1 + lowest_bit(winners) if count_bits(winners) == 1 else 0
    if ends_turn:
        end_turn(state, dice)
    return FINE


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


@rule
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


@rule
def combine(cells: Row[int], pair: int, operation: int, top: int, bottom: int) -> int:
    if top == 0 and operation in (lookups.DIVIDE, lookups.REMAINDER):
        return o.BY_ZERO
    above, below = cells[pair], cells[pair + 1]
    top, bottom = lookups.of_two(operation, above * bottom, top * below, below * bottom, above * top)
    common = math.gcd(top, bottom) * (1 if bottom > 0 else -1)
    cells[pair], cells[pair + 1] = top // common, bottom // common
    return o.TOO_LARGE if max(abs(cells[pair]), cells[pair + 1]) > lookups.LARGEST else 0
