"""A game's named numbers as one seat sees them, for a learned player."""

from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.orders import Rules, State
from analyzer.kit import Row, inline_rule, rule
from analyzer.kit.hints import as_pointer


@rule
def observe(state_record: State, rules_record: Rules, seat: int, numbers: Row[float]) -> None:
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    observe_names(state.cells, rules, seat, numbers)


@inline_rule
def observe_names(cells: Row[int], rules: Rules, seat: int, numbers: Row[float]) -> int:
    """This seat's come first, and each name that every seat has is followed by its lead. Returns how many it wrote."""
    seats = rules.seats
    numbers[0], numbers[1], at = cells[o.ROUND], (cells[o.SEAT] - 1 - seat) % seats, 2
    for first in range(o.FIRST_OWN, o.FIRST_OWN + rules.own_names * seats, seats):
        for later in range(seats):
            numbers[at + later] = cells[first + (seat + later) % seats]
        at = add_lead(numbers, at, seats)
    for cell in range(o.FIRST_OWN + rules.own_names * seats, rules.names_end):
        numbers[at] = cells[cell]
        at += 1
    return at


@inline_rule
def add_lead(numbers: Row[float], first: int, seats: int) -> int:
    """After a number for each seat, how far the first is ahead of the best of the others."""
    for later in range(1, seats):
        lead = numbers[first] - numbers[first + later]
        numbers[first + seats] = lead if later == 1 else min(numbers[first + seats], lead)
    return first + seats + 1
