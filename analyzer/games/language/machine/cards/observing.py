"""What a seat knows of a game with cards, and of an option, as numbers for a learned player.

`telling/cards/observed.py` names them, in the same order.
"""

from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine import play
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.orders import CardRules, CardState
from analyzer.games.language.machine.cards.secrets import is_known, kind_as_counted
from analyzer.games.language.machine.forgetting import zero_dead
from analyzer.games.language.machine.interpreter import kind_of
from analyzer.games.language.machine.observing import add_lead, observe_names
from analyzer.kit import Row, inline_rule, rule
from analyzer.kit.hints import as_pointer
from analyzer.kit.rule import large_rule

FRAME_SEEN = 8  # numbers that the step in hand is working with


@large_rule
def observe(state_record: CardState, rules_record: CardRules, seat: int, numbers: Row[float]) -> None:
    """After the names come blocks of one form: for the unseen cards, those in mind, each seat's, and each pile's."""
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    cells, seats = state.cells, rules.seats
    size = 1 + rules.kinds + rules.column_count + rules.card_cells - c.FIRST_FIELD
    unseen = observe_names(cells, rules, seat, numbers)
    in_mind, owned = unseen + size, unseen + 2 * size
    at = owned + seats * size
    for number in range(rules.pile_count):
        whose = rules.piles[number].seat
        shown = number - (whose - 1) + (whose - 1 + seat) % seats if whose else number
        mine = owned + (whose - 1) * size if whose else 0
        if rules.piles[shown].seen >> seat & 1:
            count_seen(cells, rules, shown, numbers, at, mine)
        elif cells[rules.piles[shown].first + c.SIZE]:
            count_unseen(cells, rules, shown, seat, numbers, at, mine, unseen)
        at += size
    for column in range(rules.column_count):
        for later in range(seats):
            numbers[at + later] = numbers[owned + later * size + 1 + rules.kinds + column]
        at = add_lead(numbers, at, seats)
    if state.choices:
        look_at_frame(state, rules, seat, numbers, in_mind, at)


@inline_rule
def count_kind(rules: CardRules, numbers: Row[float], block: int, kind: int, copies: int) -> None:
    """A block has its number of cards, then each kind's, then the totals of each column and of each card's numbers."""
    numbers[block + kind] += copies
    for column in range(rules.column_count):
        numbers[block + 1 + rules.kinds + column] += copies * rules.data[rules.data[rules.columns + column] + kind]


@inline_rule
def count_fields(cells: Row[int], rules: CardRules, numbers: Row[float], block: int, card: int) -> None:
    for field in range(rules.card_cells - c.FIRST_FIELD):
        numbers[block + 1 + rules.kinds + rules.column_count + field] += cells[card + c.FIRST_FIELD + field]


@rule
def count_seen(cells: Row[int], rules: CardRules, number: int, numbers: Row[float], block: int, owned: int) -> None:
    """`owned` is the block of the pile's owner, or 0."""
    first = rules.piles[number].first
    numbers[block] = cells[first + c.SIZE]
    if owned:
        numbers[owned] += cells[first + c.SIZE]
    for kind in range(1, rules.kinds + 1 if cells[first + c.SIZE] else 0):
        copies = cells[first + rules.counts + kind]
        if copies:
            count_kind(rules, numbers, block, kind, copies)
            if owned:
                count_kind(rules, numbers, owned, kind, copies)
    card = cells[first + c.ABOVE]
    while card != first and rules.card_cells > c.FIRST_FIELD:
        count_fields(cells, rules, numbers, block, card)
        card = cells[card + c.ABOVE]


@rule
def count_unseen(
    cells: Row[int], rules: CardRules, number: int, seat: int, numbers: Row[float], block: int, owned: int, unseen: int
) -> None:
    """Counting tells what a group of piles holds. That tells of a pile that is alone, or of a seat that has all."""
    pile = rules.piles[number]
    group, piles, one_owner = cells[pile.first + c.GROUP + seat], 0, True
    for other in range(group, rules.pile_count):
        if cells[rules.piles[other].first + c.GROUP + seat] == group:
            piles, one_owner = piles + 1, one_owner and rules.piles[other].seat == pile.seat
    numbers[block], card = cells[pile.first + c.SIZE], cells[pile.first + c.ABOVE]
    if owned:
        numbers[owned] += cells[pile.first + c.SIZE]
    while card != pile.first:
        kind, known = kind_as_counted(cells, card, seat), is_known(cells, pile, card, seat)
        if not kind:
            numbers[unseen] += 1
        else:
            count_kind(rules, numbers, block if known or piles == 1 else unseen, kind, 1)
            if owned and (known or one_owner):
                count_kind(rules, numbers, owned, kind, 1)
        card = cells[card + c.ABOVE]


@inline_rule
def look_at_frame(state: CardState, rules: CardRules, seat: int, numbers: Row[float], block: int, at: int) -> None:
    """What the choice goes on from, such as the card that attacks. Only what will be read again counts."""
    cells, spare = state.cells, rules.spare_at
    for cell in range(rules.options_at):
        cells[spare + cell] = cells[cell]
    zero_dead(cells, rules, state.at, spare)
    for cell in range(rules.options_at - rules.frame_at):
        value = cells[spare + rules.frame_at + cell]
        if value < o.CARD:
            if cell < FRAME_SEEN:
                numbers[at + cell] = value
        elif rules.piles[cells[value - o.CARD + c.PILE]].seen >> seat & 1:
            numbers[block] += 1
            count_kind(rules, numbers, block, kind_of(cells, value), 1)
            count_fields(cells, rules, numbers, block, value - o.CARD)


@large_rule
def describe(state_record: CardState, rules_record: CardRules, option: int, numbers: Row[float]) -> None:
    """The number that it is about, or its card's columns and own numbers. So like cards share what is learnt."""
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    sort = play.described(state, rules, option, o.SORT) if state.choices else o.PLAIN
    about = play.part_of(state, rules, option, o.ABOUT)
    if sort == o.OF_NUMBER:
        numbers[0] = about
    if sort == o.OF_CARD:
        for column in range(rules.column_count):
            numbers[1 + column] = rules.data[rules.data[rules.columns + column] + kind_of(state.cells, about)]
        for field in range(rules.card_cells - c.FIRST_FIELD if about >= o.CARD else 0):
            numbers[1 + rules.column_count + field] = state.cells[about - o.CARD + c.FIRST_FIELD + field]
