"""Follows a program with cards. The machine hands each order about cards over to here."""

from analyzer.games.language.limits import LARGEST, MOST_WORK
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards import draws, lists, piles
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.notes import note_ending, note_leader
from analyzer.games.language.machine.cards.orders import CardRules, CardState
from analyzer.games.language.machine.interpreter import (
    FINE,
    STOPS,
    Onward,
    failing,
    follow,
    inputs,
    kind_of,
    remove,
    seat_after,
)
from analyzer.games.language.machine.watching import CARD_MOVED, CARD_SHOWN, ORDER_FOLLOWED, REFILLED, watch
from analyzer.kit import Dice, Row, inline_rule, rule, solving
from analyzer.kit.rule import large_rule, unchecked

RESTS = -1  # in place of a fault: the order is to be followed again in the next step
RANK_STEPS = 4096  # to a whole number, in telling a strategy's fractions apart


@inline_rule
def run_with_cards(state: CardState, rules: CardRules, at: int, dice: Dice) -> int:
    """As `run`."""
    return loop_with_cards(state, rules, at, state.work + 10, state.cells[o.SEAT] - 1, dice)


@large_rule
def loop_with_cards(state: CardState, rules: CardRules, at: int, work: int, acting: int, dice: Dice) -> int:
    while at != STOPS:
        at, work, acting = follow_any(state, rules, rules.code[at], at, work, acting, dice)
    return work


@rule
def follow_any(
    state: CardState, rules: CardRules, order: o.Order, here: int, work: int, acting: int, dice: Dice
) -> Onward:
    if order.op < o.FIRST_CARD_ORDER:
        return follow(state, rules, order, here, work, acting, dice)
    state.at, state.work = here, work + 1
    x, y = inputs(state.cells, rules, order, here, acting)
    fault = follow_card_order(state, rules, order, x, y, dice)
    if fault == RESTS:
        return (STOPS, FINE, 0) if here < rules.measures_at else failing(here, o.UNTURNED, 0)
    if fault or state.work > MOST_WORK:
        return failing(here, fault if fault else o.TOO_LONG, 0)
    watch(ORDER_FOLLOWED, state, here, False, state.work)
    return here + 1, state.work, acting


@rule
def follow_card_order(state: CardState, rules: CardRules, order: o.Order, x: int, y: int, dice: Dice) -> int:
    """Returns a fault, or 0."""
    cells, op, to, extra = state.cells, order.op, order.to, order.extra
    if op == c.MOVE:
        if dice.luck.among:
            draws.credit_move(cells, rules.piles[x], dice)
        return move(state, rules, extra, x, y)
    if op == c.SIFT:
        lists.sift(cells, to, rules.data, extra, y, x)
    elif op == c.SIFT_BY_WORD:
        lists.sift_by_word(cells, to, rules.data, extra, y, x)
    elif op == c.OFFER_ALL:
        return 0 if lists.offer_all(cells, rules, order.offered_by, x, y) else o.TOO_MANY_OPTIONS
    elif op > c.GATHER:
        return change_piles(state, rules, order, x, y, dice) if op < c.MOVE else other(state, rules, order, x, y, dice)
    else:
        pile = rules.piles[x]
        state.work += cells[pile.first + c.SIZE] + rules.kinds >> 2
        if op == c.TALLY:
            cells[to] = y + (lists.tally(cells, rules, pile, extra) if extra else cells[pile.first + c.SIZE])
            return o.TOO_LARGE if abs(cells[to]) > LARGEST else 0
        read_pile(cells, rules, pile, op, to, y, extra)
    return 0


@inline_rule
def read_pile(cells: Row[int], rules: CardRules, pile: c.Pile, op: int, to: int, y: int, table: int) -> None:
    if op == c.GATHER:
        lists.gather(cells, rules, to, pile, table)
    elif op == c.COPIES:
        cells[to] = cells[pile.first + rules.counts + kind_of(cells, y)]
    elif op == c.TOPMOST:
        cells[to] = lists.topmost(cells, rules, pile, y)
    elif op == c.KINDS_IN:
        lists.add_kinds(cells, rules, to, pile, table)
    else:
        lists.sift(cells, to, cells, pile.first + rules.counts, y, 0)


@rule
def change_piles(state: CardState, rules: CardRules, order: o.Order, x: int, y: int, dice: Dice) -> int:
    cells, op, pile = state.cells, order.op, rules.piles[x]
    size, may_roll = cells[pile.first + c.SIZE], not (solving(dice) and state.at >= rules.measures_at)
    state.work += size >> 1
    if op == c.SHUFFLE:
        piles.shuffle(cells, pile)
    elif op == c.FIX_ORDER:
        state.work += size * cells[pile.first + c.LOOSE_CARDS] >> 2
        return 0 if piles.fix_places(cells, pile, 0, size, may_roll, dice) else RESTS
    elif op == c.TURN_UP:
        if 1 <= y <= size and not piles.fix_places(cells, pile, size - y, 1, may_roll, dice):
            return RESTS
        card = pile.first
        for _ in range(y if y <= size else 0):
            card = cells[card + c.ABOVE]
        cells[order.to] = o.CARD + card if card != pile.first else 0
    else:
        table = order.extra >> 1
        if table:
            draws.draw_top(cells, rules, pile, y, table, dice)
        if not piles.fix_places(cells, pile, 0, y, may_roll, dice):
            return RESTS
        if order.extra & 1 and size < y and cells[rules.piles[pile.refill].first + c.SIZE]:
            watch(REFILLED, state, x, cells[rules.piles[pile.refill].first + c.SIZE], 0)
            piles.refill(cells, rules, x)
            if table:
                draws.draw_top(cells, rules, pile, y, table, dice)
            if not piles.fix_places(cells, pile, 0, y, may_roll, dice):
                return RESTS
        if not pile.face_down and not piles.fix_places(cells, pile, 0, cells[pile.first + c.SIZE], may_roll, dice):
            return RESTS
        lists.gather_top(cells, order.to, pile, y)
    return 0


@unchecked
@rule
def move(state: CardState, rules: CardRules, moved: int, to: int, manner: int) -> int:
    """Copies take the place of their originals in the list."""
    cells, size, under = state.cells, state.cells[moved], manner & c.PLACING == c.UNDER
    state.work += 4 * size
    beaten = -1
    for place in range(1, size + 1):
        cell = moved + (size + 1 - place if under else place)
        card = cells[cell] - o.CARD
        if manner & c.AS_COPIES:
            if cells[rules.cards_at] == rules.card_room:
                return o.TOO_MANY_CARDS
            seen = piles.witnesses(cells, rules, card, to) if card > 0 else rules.everyone
            seen = rules.piles[to].seen if manner & c.UNSEEN else seen
            copy = piles.new_card(cells, rules, kind_of(cells, cells[cell]))
            piles.put(cells, rules, copy, to, under, seen & ~rules.piles[to].seen | (rules.everyone & ~seen) << c.BLIND)
            cells[cell] = o.CARD + copy
            watch(CARD_MOVED, state, copy, -1, seen)
        elif card > 0:
            source, seen = cells[card + c.PILE], piles.witnesses(cells, rules, card, to)
            beaten = piles.move_next(cells, rules, card, to, under, beaten)
            watch(CARD_MOVED, state, card, source, seen)
    if size and manner & c.PLACING == c.SHUFFLED_IN and rules.piles[to].face_down:
        piles.shuffle(cells, rules.piles[to])
    return 0


@rule
def other(state: CardState, rules: CardRules, order: o.Order, x: int, y: int, dice: Dice) -> int:
    cells, op, to, extra = state.cells, order.op, order.to, order.extra
    if op <= c.DISTINCT:
        state.work += cells[to] * (cells[extra] if op == c.UNITE or op == c.WITHOUT else 4) >> 2
        if op == c.WITHOUT and x:
            draws.draw_any(cells, rules, to, extra, x, dice)
        change_list(cells, rules, op, to, extra, x)
    elif op == c.RANK:
        cells[to] = extra * o.RANKED + x * RANK_STEPS // y
    elif op == c.SET_FIELD:
        if x >= o.CARD:
            cells[x - o.CARD + extra] = y
    elif op == c.SHOW:
        state.work += cells[extra] * cells[extra]
        show(state, rules, extra, 1 << x - 1 if x else rules.everyone, y)
    elif op == c.DEAL:
        piles.fill_box(cells, rules)
        for seat in range(rules.seats):
            cells[to + seat] = rules.styles[seat]
    elif op == c.PUT_OUT:
        cells[o.OUT] |= 1 << x - 1
        cells[o.RIVAL] = seat_after(cells, rules, cells[o.SEAT])
    elif op == c.NOTE_LEADER:
        note_leader(cells, rules)
    else:
        note_ending(state, rules, dice)
    return 0


@inline_rule
def change_list(cells: Row[int], rules: CardRules, op: int, to: int, extra: int, x: int) -> None:
    if op == c.DISTINCT:
        lists.distinct(cells, rules, to)
    elif op == c.KINDS:
        for kind in range(1, rules.kinds + 1):
            if rules.data[extra + kind]:
                cells[to] += 1
                cells[to + cells[to]] = kind
    elif op == c.UNITE:
        lists.unite(cells, to, extra)
    elif op == c.WITHOUT:
        lists.without(cells, to, extra)
    elif op == c.TAKE_OUT:
        remove(cells, to, x)
    else:
        lists.keep_top(cells, to, x)


@rule
def show(state: CardState, rules: CardRules, shown: int, seats: int, told: int) -> None:
    cells = state.cells
    for phase in range(3):
        for cell in range(shown + 1, shown + 1 + cells[shown]):
            card = cells[cell] - o.CARD
            if card > 0 and phase == 1:
                piles.show(cells, rules, card, seats)
                watch(CARD_SHOWN, state, card, seats, told)
            elif card > 0:
                cells[card + c.MARKS] ^= c.SHOWING
