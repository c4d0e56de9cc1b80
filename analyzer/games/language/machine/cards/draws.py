"""Counts the luck of the blind draws that the program marks. Its table gives each kind's number among the measures.

The cards are counted as their identity is settled, and the move that follows says whose luck it was.
"""

from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.lists import contains
from analyzer.games.language.machine.cards.orders import CardRules, CardState, Pile
from analyzer.games.language.machine.cards.piles import fix_place
from analyzer.games.language.machine.interpreter import kind_of
from analyzer.games.language.machine.play import payoff
from analyzer.kit import Dice, Row, credit_draw, drew, give_result, note_luck, rule
from analyzer.kit.luck import add_to_pool, counts_luck


@rule
def draw_top(cells: Row[int], rules: CardRules, pile: Pile, count: int, table: int, dice: Dice) -> None:
    """Fixes the top places, with the same rolls as `fix_places`. A card whose place was fixed before is no luck."""
    size, loose, card, blind = cells[pile.first + c.SIZE], cells[pile.first + c.LOOSE_CARDS], pile.first, 0
    for _ in range(min(count, size)):
        card = cells[card + c.BELOW]
        blind += int(cells[card + c.MARKS] & c.LOOSE != 0)
    if not (0 < blind < loose and counts_luck(dice)):
        return
    if loose == size > rules.kinds // 2:
        for kind in range(1, rules.kinds + 1):
            add_to_pool(dice.luck, rules.data[table + kind], cells[pile.first + rules.counts + kind])
    else:
        card = cells[pile.first + c.ABOVE]
        while card != pile.first:
            add_to_pool(dice.luck, rules.data[table + cells[card + c.KIND]], int(cells[card + c.MARKS] & c.LOOSE != 0))
            card = cells[card + c.ABOVE]
    card = pile.first
    for _ in range(min(count, size)):
        card = cells[card + c.BELOW]
        if cells[card + c.MARKS] & c.LOOSE:
            card = fix_place(cells, pile, card, dice)
            drew(dice, rules.data[table + cells[card + c.KIND]])


@rule
def draw_any(cells: Row[int], rules: CardRules, pool: int, rest: int, table: int, dice: Dice) -> None:
    """Of the list `pool`, those that are not among the `rest` were picked at random."""
    if not counts_luck(dice):
        return
    for cell in range(pool + 1, pool + 1 + cells[pool]):
        card = rules.data[table + kind_of(cells, cells[cell])]
        add_to_pool(dice.luck, card, 1)
        if not contains(cells, rest, cells[cell]):
            drew(dice, card)


@rule
def credit_move(cells: Row[int], to: Pile, dice: Dice) -> None:
    """A card that is turned up for the table is the luck of the seat that acts."""
    credit_draw(dice, (to.seat if to.seat else cells[o.SEAT]) - 1)


@rule
def note_draws(state: CardState, rules: CardRules, dice: Dice) -> None:
    if counts_luck(dice):
        for seat in range(rules.seats):
            give_result(dice, seat, payoff(state, rules, seat))
        note_luck(dice, rules.seats)
