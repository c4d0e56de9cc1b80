"""Cards in their piles: moving, shuffling and looking, and what each seat learns by it.

Here a card is its first cell, and a pile is its record in the rules. Only these rules link the cards, so the
commonest go without bounds checks.
"""

from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.orders import CardRules, Pile
from analyzer.kit import Dice, Row, members, roll, rule, time_to_rest
from analyzer.kit.rule import tight_rule, unchecked


@tight_rule
def unlink(cells: Row[int], card: int) -> None:
    above, below = cells[card + c.ABOVE], cells[card + c.BELOW]
    cells[above + c.BELOW], cells[below + c.ABOVE] = below, above


@tight_rule
def link(cells: Row[int], card: int, below: int) -> None:
    above = cells[below + c.ABOVE]
    cells[card + c.ABOVE], cells[card + c.BELOW] = above, below
    cells[above + c.BELOW] = cells[below + c.ABOVE] = card


@tight_rule
def count_in(cells: Row[int], rules: CardRules, pile: Pile, card: int, change: int) -> None:
    cells[pile.first + c.SIZE] += change
    cells[pile.first + rules.counts + cells[card + c.KIND]] += change


@unchecked
@rule
def fill_box(cells: Row[int], rules: CardRules) -> None:
    for number in range(rules.pile_count):
        first = rules.piles[number].first
        cells[first + c.ABOVE] = cells[first + c.BELOW] = first
        for seat in range(rules.seats):
            cells[first + c.GROUP + seat] = number
    for kind in range(1, rules.kinds + 1):
        for _ in range(rules.data[rules.copies + kind]):
            put(cells, rules, new_card(cells, rules, kind), 0, False, 0)


@tight_rule
def new_card(cells: Row[int], rules: CardRules, kind: int) -> int:
    card = rules.cards_at + 1 + cells[rules.cards_at] * rules.card_cells
    cells[rules.cards_at] += 1
    cells[card + c.KIND] = kind
    return card


@tight_rule
def put(cells: Row[int], rules: CardRules, card: int, number: int, under: bool, marks: int) -> None:
    pile = rules.piles[number]
    link(cells, card, pile.first if under else cells[pile.first + c.BELOW])
    count_in(cells, rules, pile, card, 1)
    cells[card + c.PILE], cells[card + c.MARKS] = number, marks
    cells[pile.first + c.MARKED] |= marks
    for field in range(rules.card_cells - c.FIRST_FIELD):
        start = rules.fields + field * (rules.kinds + 1) + cells[card + c.KIND]
        cells[card + c.FIRST_FIELD + field] = rules.data[start]


@tight_rule
def witnesses(cells: Row[int], rules: CardRules, card: int, to: int) -> int:
    """The seats that see which card it is that goes to this pile."""
    source = rules.piles[cells[card + c.PILE]]
    placed = cells[card + c.MARKS] & c.SEATS_BITS if source.face_down else 0
    return source.seen | rules.piles[to].seen | placed


@unchecked
@rule
def move_card(cells: Row[int], rules: CardRules, card: int, to: int, under: bool) -> None:
    number, marks = cells[card + c.PILE], cells[card + c.MARKS]
    source, seen = rules.piles[number], witnesses(cells, rules, card, to)
    unlink(cells, card)
    count_in(cells, rules, source, card, -1)
    cells[source.first + c.LOOSE_CARDS] -= int(marks & c.LOOSE != 0)
    blind = marks & (c.SEATS_BITS & ~seen) << c.BLIND
    if source.seen != rules.everyone:
        if cells[source.first + c.MARKED] & c.SEATS_BITS and not source.face_down:
            lose_marks(cells, source, cells[card + c.KIND], seen & ~marks, c.SEATS_BITS & ~seen)
        for seat in members(rules.everyone & ~seen):
            if cells[source.first + c.GROUP + seat] != cells[rules.piles[to].first + c.GROUP + seat]:
                join(cells, rules, seat, number, to)
        if cells[source.first + c.JOINED] and not cells[source.first + c.SIZE] and to != number:
            part(cells, rules, number)
    put(cells, rules, card, to, under, seen & ~rules.piles[to].seen | blind)


@tight_rule
def move_next(cells: Row[int], rules: CardRules, card: int, to: int, under: bool, beaten: int) -> int:
    """As `move_card`, for one card of several. Returns the pile whose way to this one is now *beaten*, or -1.

    An unmarked card that goes a beaten way tells nobody anything new, so it is only moved.
    """
    number, marks = cells[card + c.PILE], cells[card + c.MARKS]
    source, pile = rules.piles[number], rules.piles[to]
    if number != beaten or marks & ~c.LOOSE:
        move_card(cells, rules, card, to, under)
        has_marks = cells[source.first + c.MARKED] & c.SEATS_BITS and not source.face_down
        return -1 if marks & ~c.LOOSE or has_marks or number == to else number
    unlink(cells, card)
    count_in(cells, rules, source, card, -1)
    cells[source.first + c.LOOSE_CARDS] -= int(marks != 0)
    if cells[source.first + c.JOINED] and not cells[source.first + c.SIZE]:
        part(cells, rules, number)
    put(cells, rules, card, to, under, source.seen & ~pile.seen)
    return number


@rule
def lose_marks(cells: Row[int], pile: Pile, kind: int, saw: int, missed: int) -> None:
    """A card has left a secret pile. Those who `saw` it cannot tell it from an alike one that they have marked."""
    card = cells[pile.first + c.ABOVE]
    while card != pile.first:
        alike = saw & cells[card + c.MARKS] if cells[card + c.KIND] == kind else 0
        cells[card + c.MARKS] &= ~(missed | alike)
        saw &= ~alike
        card = cells[card + c.ABOVE]
    cells[pile.first + c.MARKED] &= ~missed


@rule
def join(cells: Row[int], rules: CardRules, seat: int, one: int, other: int) -> None:
    """A group is named after its first pile."""
    first, second = cells[rules.piles[one].first + c.GROUP + seat], cells[rules.piles[other].first + c.GROUP + seat]
    for number in range(min(first, second), rules.pile_count):
        pile = rules.piles[number].first
        if cells[pile + c.GROUP + seat] == first or cells[pile + c.GROUP + seat] == second:
            cells[pile + c.GROUP + seat] = min(first, second)
            cells[pile + c.JOINED] |= 1 << seat


@rule
def part(cells: Row[int], rules: CardRules, empty: int) -> None:
    """An empty pile hides nothing, so it leaves its groups."""
    first = rules.piles[empty].first
    for seat in members(cells[first + c.JOINED]):
        group, cells[first + c.GROUP + seat] = cells[first + c.GROUP + seat], empty
        heir = -1
        for number in range(empty + 1, rules.pile_count if group == empty else 0):
            pile = rules.piles[number].first
            if cells[pile + c.GROUP + seat] == empty:
                heir = number if heir < 0 else heir
                cells[pile + c.GROUP + seat] = heir
    cells[first + c.JOINED] = 0


@unchecked
@rule
def shuffle(cells: Row[int], pile: Pile) -> None:
    """A seat no longer knows where a card is in a face-down pile, but still that it is in a secret one."""
    card, kept = cells[pile.first + c.ABOVE], ~(c.SEATS_BITS * pile.face_down)
    while card != pile.first:
        cells[card + c.MARKS] = cells[card + c.MARKS] & kept | c.LOOSE
        card = cells[card + c.ABOVE]
    cells[pile.first + c.LOOSE_CARDS] = cells[pile.first + c.SIZE]


@unchecked
@rule
def fix_place(cells: Row[int], pile: Pile, card: int, dice: Dice) -> int:
    """Picks one of the loose cards for the place of this one, and returns it."""
    picked, passed = pile.first, roll(dice, cells[pile.first + c.LOOSE_CARDS]) + 1
    while passed:
        picked = cells[picked + c.BELOW]
        passed -= int(cells[picked + c.MARKS] & c.LOOSE != 0)
    cells[picked + c.MARKS] &= ~c.LOOSE
    cells[pile.first + c.LOOSE_CARDS] -= 1
    if picked != card:
        below = cells[picked + c.BELOW]
        if below != card:
            unlink(cells, picked)
            link(cells, picked, card)
        unlink(cells, card)
        link(cells, card, picked if below == card else below)
    return picked


@unchecked
@rule
def fix_places(cells: Row[int], pile: Pile, skipped: int, count: int, may_roll: bool, dice: Dice) -> bool:
    """So many from the top, after those `skipped`. Returns False if it has to stop before a roll."""
    card = cells[pile.first + c.BELOW]
    for place in range(min(skipped + count, cells[pile.first + c.SIZE]) if cells[pile.first + c.LOOSE_CARDS] else 0):
        if place >= skipped and cells[card + c.MARKS] & c.LOOSE:
            if cells[pile.first + c.LOOSE_CARDS] > 1 and (time_to_rest(dice) or not may_roll):
                return False
            card = fix_place(cells, pile, card, dice)
        card = cells[card + c.BELOW]
    return True


@unchecked
@rule
def refill(cells: Row[int], rules: CardRules, number: int) -> None:
    """The other pile is shuffled and put under this one, whose own order is fixed."""
    pile = rules.piles[number]
    source, beaten = rules.piles[pile.refill].first, -1
    while cells[source + c.SIZE]:
        card = cells[source + c.BELOW]
        beaten = move_next(cells, rules, card, number, True, beaten)
        cells[card + c.MARKS] = cells[card + c.MARKS] & ~(c.SEATS_BITS * pile.face_down) | c.LOOSE
        cells[pile.first + c.LOOSE_CARDS] += 1


@rule
def show(cells: Row[int], rules: CardRules, card: int, seats: int) -> None:
    """All the cards that are shown at once are `SHOWING`. One that a seat had marked may be this very card."""
    pile = rules.piles[cells[card + c.PILE]]
    new = 0 if cells[card + c.MARKS] & c.LOOSE else seats & ~pile.seen & ~cells[card + c.MARKS]
    cells[card + c.MARKS] = (cells[card + c.MARKS] | new) & ~(new << c.BLIND)
    cells[pile.first + c.MARKED] |= new
    other = cells[pile.first + c.ABOVE]
    while new and other != pile.first and not pile.face_down:
        if cells[other + c.KIND] == cells[card + c.KIND] and not cells[other + c.MARKS] & c.SHOWING:
            same = new & cells[other + c.MARKS]
            cells[other + c.MARKS] &= ~same
            new &= ~same
        other = cells[other + c.ABOVE]
