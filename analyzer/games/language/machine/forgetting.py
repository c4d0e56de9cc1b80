"""Zeroes what will never be read again, so that positions which play alike are alike."""

from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.orders import Rules
from analyzer.kit import Row, rule


@rule
def forget(cells: Row[int], rules: Rules, at: int, shift: int) -> None:
    """Play waits at the order `at`. The cells start at `shift`, and each name's seats at the acting one."""
    zero_dead(cells, rules, at, shift)
    for cell in range(rules.options_at + o.OPTION_CELLS * cells[shift + o.OFFERS], rules.stack_at):
        cells[shift + cell] = 0
    top = rules.stack_at + cells[shift + o.HEIGHT]
    for cell in range(top, rules.stack_end):
        cells[shift + cell] = 0
    while top > rules.stack_at:
        caller = cells[shift + top - 1]
        top -= rules.code[caller].extra + 1
        zero_dead(cells, rules, caller, shift + top - rules.frame_at)


@rule
def zero_dead(cells: Row[int], rules: Rules, at: int, shift: int) -> None:
    """The data has the stretches that are dead, then the live lists, whose spare room is, and then the blurs."""
    stretches = rules.code[at].dead
    lists = stretches + 1 + 2 * rules.data[stretches]
    for entry in range(stretches + 1, lists, 2):
        for cell in range(rules.data[entry], rules.data[entry + 1]):
            cells[shift + cell] = 0
    for entry in range(lists + 1, lists + 1 + 2 * rules.data[lists], 2):
        first = shift + rules.data[entry]
        for cell in range(first + 1 + cells[first], shift + rules.data[entry + 1]):
            cells[cell] = 0
    blurs = lists + 1 + 2 * rules.data[lists]
    entry = blurs + 1
    for _ in range(rules.data[blurs]):
        entry = blur(cells, rules.data, entry, shift)


@rule
def blur(cells: Row[int], data: Row[int], entry: int, shift: int) -> int:
    """Lowers each die that is not sharp to the nearest cut: see `code.blurring`. Returns the next entry."""
    pool, last = shift + data[entry], entry + 2 + data[entry + 2]
    cut = last
    for die in range(pool + 1 + data[entry + 1], pool + 1 + cells[pool]):
        while data[cut] > cells[die] >> o.LOOK_BITS:
            cut -= 1
        cells[die] = data[cut] << o.LOOK_BITS
    return last + 1


@rule
def turn_seats(cells: Row[int], rules: Rules, places: int, shift: int) -> None:
    """In each name that each seat has, the seat so many places after the first becomes the first."""
    for first in range(shift + o.FIRST_OWN, shift + o.FIRST_OWN + rules.own_names * rules.seats, rules.seats):
        for _ in range(places):
            for cell in range(first, first + rules.seats - 1):
                cells[cell], cells[cell + 1] = cells[cell + 1], cells[cell]
