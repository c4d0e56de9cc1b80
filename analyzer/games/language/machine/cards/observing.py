"""What a seat knows of a game with cards, and of an option, as numbers for a learned player.

`telling/cards/observed.py` names them, in the same order.
"""

from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine import play
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.orders import CardRules, CardState
from analyzer.games.language.machine.cards.secrets import is_known, kind_as_counted
from analyzer.games.language.machine.interpreter import kind_of
from analyzer.games.language.machine.observing import add_lead, observe_names
from analyzer.kit import Row, inline_rule
from analyzer.kit.hints import as_pointer, unsigned
from analyzer.kit.rule import large_rule

FRAME_SEEN = 8  # numbers that the step in hand is working with
FEW_KINDS = 24  # with more, a bot is given each pile's totals too, since it could not learn them kind by kind
NOBODYS = -1


@large_rule
def observe(state_record: CardState, rules_record: CardRules, seat: int, numbers: Row[float]) -> None:
    """After the names come blocks, and then their totals.

    A block has a number of cards, the number of each kind, and the sums of the cards' own numbers. There is one for
    all that each seat owns, one for the cards in mind, one for those that are somewhere unseen, and one for each pile.
    """
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    cells, seats, size = state.cells, rules.seats, 1 + rules.kinds + rules.card_cells - c.FIRST_FIELD
    owned = observe_names(cells, rules, seat, numbers)
    in_mind = owned + seats * size
    unseen, at = in_mind + size, in_mind + 2 * size
    for number in range(rules.pile_count):
        whose = rules.piles[number].seat
        shown = number - (whose - 1) + (whose - 1 + seat) % seats if whose else number
        held = numbers[at] = cells[rules.piles[shown].first + c.SIZE]
        if held:
            owner = owned + (whose - 1) * size if whose else NOBODYS
            if rules.piles[shown].seen >> seat & 1:
                count_seen(cells, rules, shown, numbers, at, owner)
            else:
                count_unseen(cells, rules, shown, seat, numbers, at, owner, unseen)
            if whose:
                numbers[owner] += held
        at += size
    if state.choices:
        look_at_frame(state, rules, seat, numbers, in_mind, at)
    at += FRAME_SEEN
    for column in range(rules.column_count):
        for later in range(seats):
            numbers[at + later] = total(rules, numbers, owned + later * size, column)
        at = add_lead(numbers, at, seats)
        for block in range(2 + rules.pile_count if rules.kinds > FEW_KINDS else 1):
            numbers[at] = total(rules, numbers, in_mind + block * size, column)
            at += 1


@inline_rule
def total(rules: CardRules, numbers: Row[float], block: int, column: int) -> float:
    table, so_far = rules.data[rules.columns + column], 0.0
    for kind in range(1, rules.kinds + 1 if numbers[block] else 0):
        so_far += numbers[unsigned(block + kind)] * rules.data[table + kind]
    return so_far


@inline_rule
def count_fields(cells: Row[int], rules: CardRules, numbers: Row[float], block: int, card: int) -> None:
    for field in range(rules.card_cells - c.FIRST_FIELD):
        numbers[block + 1 + rules.kinds + field] += cells[card + c.FIRST_FIELD + field]


@inline_rule
def count_seen(cells: Row[int], rules: CardRules, number: int, numbers: Row[float], block: int, owner: int) -> None:
    first = rules.piles[number].first
    for kind in range(1, rules.kinds + 1):
        numbers[unsigned(block + kind)] = cells[first + rules.counts + kind]
    for kind in range(1, rules.kinds + 1 if owner != NOBODYS else 0):
        numbers[unsigned(owner + kind)] += numbers[unsigned(block + kind)]
    card = cells[first + c.ABOVE]
    while card != first and rules.card_cells > c.FIRST_FIELD:
        count_fields(cells, rules, numbers, block, card)
        card = cells[card + c.ABOVE]


@inline_rule
def count_unseen(
    cells: Row[int], rules: CardRules, number: int, seat: int, numbers: Row[float], block: int, owner: int, unseen: int
) -> None:
    """Counting tells what a group of piles holds. That tells of a pile that is alone, or of a seat that has all."""
    pile = rules.piles[number]
    group, piles, one_owner = cells[pile.first + c.GROUP + seat], 0, True
    for other in range(group, rules.pile_count):
        if cells[rules.piles[other].first + c.GROUP + seat] == group:
            piles, one_owner = piles + 1, one_owner and rules.piles[other].seat == pile.seat
    card = cells[pile.first + c.ABOVE]
    while card != pile.first:
        kind, known = kind_as_counted(cells, card, seat), is_known(cells, pile, card, seat)
        if kind and (known or piles == 1):
            numbers[unsigned(block + kind)] += 1
        elif kind and not (one_owner and owner != NOBODYS and rules.seats > 1):
            numbers[unseen] += 1
            numbers[unsigned(unseen + kind)] += 1
        if kind and owner != NOBODYS and (known or one_owner):
            numbers[unsigned(owner + kind)] += 1
        card = cells[card + c.ABOVE]


@inline_rule
def look_at_frame(state: CardState, rules: CardRules, seat: int, numbers: Row[float], block: int, at: int) -> None:
    """What the choice goes on from, such as the card that attacks. Only what will be read again counts."""
    cells, stretches = state.cells, rules.code[state.at].dead
    lists, cell = stretches + 1 + 2 * rules.data[stretches], rules.frame_at
    for entry in range(stretches + 1, lists + 1, 2):
        live_end = min(rules.data[entry], rules.options_at) if entry < lists else rules.options_at
        while cell < live_end:
            value, end = cells[cell], end_of_list(rules, lists, cell)
            if value >= o.CARD and rules.piles[cells[value - o.CARD + c.PILE]].seen >> seat & 1:
                numbers[block] += 1
                numbers[block + kind_of(cells, value)] += 1
                count_fields(cells, rules, numbers, block, value - o.CARD)
            elif value < o.CARD and cell - rules.frame_at < FRAME_SEEN:
                numbers[at + cell - rules.frame_at] = value
            cell = max(cell + 1, end)
        cell = max(cell, rules.data[entry + 1])


@inline_rule
def end_of_list(rules: CardRules, lists: int, cell: int) -> int:
    """If a live one starts at this cell; else 0."""
    for entry in range(lists + 1, lists + 1 + 2 * rules.data[lists], 2):
        if rules.data[entry] == cell:
            return rules.data[entry + 1]
    return 0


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
