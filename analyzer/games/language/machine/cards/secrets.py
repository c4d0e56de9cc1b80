"""What a seat knows of a game with cards, and dealing the rest afresh."""

from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.orders import CardRules, CardState, Pile
from analyzer.games.language.machine.forgetting import forget, turn_seats
from analyzer.kit import Dice, Row, inline_rule, roll, rule
from analyzer.kit.hints import as_pointer
from analyzer.kit.noise import noise
from analyzer.kit.rule import large_rule

UNKNOWN = 0  # in place of the kind of a copy that the seat never saw


@inline_rule
def is_known(cells: Row[int], pile: Pile, card: int, seat: int) -> bool:
    return (pile.seen | cells[card + c.MARKS]) >> seat & 1 != 0


@inline_rule
def kind_as_counted(cells: Row[int], card: int, seat: int) -> int:
    return UNKNOWN if cells[card + c.MARKS] >> c.BLIND + seat & 1 else cells[card + c.KIND]


@inline_rule
def mixed(first: int, second: int, third: int) -> int:
    """Small enough that thousands can be added up."""
    return noise(noise(first, second), third) >> 24


@large_rule
def knowledge(state_record: CardState, rules_record: CardRules, seat: int) -> int:
    state, rules = as_pointer(state_record), as_pointer(rules_record)
    cells, spare = state.cells, rules.spare_at
    for cell in range(rules.stack_end):
        cells[spare + cell] = cells[cell]
    turn_seats(cells, rules, cells[o.SEAT] - 1, spare)
    cells[spare + o.OFFERS] = 0  # only the chooser knows its options, and they follow from the rest
    if not state.over:
        forget(cells, rules, state.at, spare)
    forget_picks(cells, rules, seat, spare)
    key = mixed(state.at, state.turn, -1)
    for cell in range(rules.stack_end):
        value = cells[spare + cell]
        if value and not rules.leads_at <= cell < rules.private_end:
            key += mixed(cell, card_as_known(cells, rules, value - o.CARD, seat) if value >= o.CARD else value, -2)
    for number in range(rules.pile_count):
        key += pile_as_known(cells, rules, number, seat)
    return key


@inline_rule
def card_as_known(cells: Row[int], rules: CardRules, card: int, seat: int) -> int:
    pile = rules.piles[cells[card + c.PILE]]
    seen = pile.seen >> seat & 1 or (pile.face_down and is_known(cells, pile, card, seat))
    return mixed(pile.first, cells[card + c.KIND] if seen else UNKNOWN, numbers_of(cells, rules, card))


@inline_rule
def numbers_of(cells: Row[int], rules: CardRules, card: int) -> int:
    """Only as far as they have changed, since their start may depend on the kind."""
    key = 0
    for field in range(rules.card_cells - c.FIRST_FIELD):
        start = rules.data[rules.fields + field * (rules.kinds + 1) + cells[card + c.KIND]]
        key = noise(key, cells[card + c.FIRST_FIELD + field] - start)
    return key


@rule
def pile_as_known(cells: Row[int], rules: CardRules, number: int, seat: int) -> int:
    pile = rules.piles[number]
    in_order = pile.face_down or (pile.ordered and pile.seen >> seat & 1 != 0)
    group, card, key = cells[pile.first + c.GROUP + seat], cells[pile.first + c.ABOVE], 0
    for place in range(cells[pile.first + c.SIZE]):
        numbers = numbers_of(cells, rules, card)
        if is_known(cells, pile, card, seat):
            key += mixed(number, place * in_order + (cells[card + c.KIND] << 16), numbers * (pile.seen >> seat & 1))
        else:
            key += mixed(group, kind_as_counted(cells, card, seat), -3)
        key += mixed(number, group, numbers)
        card = cells[card + c.ABOVE]
    return key


@rule
def forget_picks(cells: Row[int], rules: CardRules, seat: int, shift: int) -> None:
    """In a `choose together`, a seat whose pick is forgotten is asked again."""
    for other in range(rules.seats):
        if other != seat:
            cells[shift + rules.picks_at + 1 + other] = cells[shift + rules.picks_at + 1 + rules.seats + other] = 0


@large_rule
def redeal(state_record: CardState, rules_record: CardRules, seat: int, dice_record: Dice) -> None:
    """The new deal depends only on the dice and on what the seat knows."""
    state, rules, dice = as_pointer(state_record), as_pointer(rules_record), as_pointer(dice_record)
    cells = state.cells
    forget_picks(cells, rules, seat, 0)
    for number in range(rules.pile_count):
        pile = rules.piles[number]
        if cells[pile.first + c.MARKED] >> seat & 1 and not pile.face_down:
            scatter_known(cells, rules, pile, seat, dice)
    for number in range(rules.pile_count):
        pile = rules.piles[number]
        if cells[pile.first + c.SIZE] and not pile.seen >> seat & 1 and cells[pile.first + c.GROUP + seat] == number:
            deal_group(cells, rules, number, seat, dice)


@rule
def scatter_known(cells: Row[int], rules: CardRules, pile: Pile, seat: int, dice: Dice) -> None:
    """The seat knows that some cards are in this secret pile, but not where."""
    spare, size, card = rules.spare_at, cells[pile.first + c.SIZE], cells[pile.first + c.ABOVE]
    for place in range(size):
        known = cells[card + c.KIND] if is_known(cells, pile, card, seat) else 0
        face = known << 48 | cells[card + c.MARKS] << 16 | cells[card + c.KIND]
        while place and cells[spare + place - 1] > face:
            cells[spare + place] = cells[spare + place - 1]
            place -= 1
        cells[spare + place] = face
        card = cells[card + c.ABOVE]
    for left in range(size, 0, -1):
        card, picked = cells[card + c.ABOVE], spare + roll(dice, left)
        change_kind(cells, rules, card, cells[picked] & 0xFFFF)
        cells[card + c.MARKS] = cells[picked] >> 16 & 0xFFFFFFFF
        cells[picked] = cells[spare + left - 1]


@rule
def deal_group(cells: Row[int], rules: CardRules, group: int, seat: int, dice: Dice) -> None:
    """The unknown cards are sorted by kind, so that nothing of their order is left, and dealt out again."""
    counts, size = rules.spare_at, 0
    kinds, cards = counts + rules.kinds + 1, counts + rules.kinds + 1 + rules.card_room
    for kind in range(rules.kinds + 1):
        cells[counts + kind] = 0
    for number in range(group, rules.pile_count):
        pile = rules.piles[number]
        card = cells[pile.first + c.ABOVE]
        while card != pile.first and cells[pile.first + c.GROUP + seat] == group:
            if not is_known(cells, pile, card, seat):
                cells[counts + kind_as_counted(cells, card, seat)] += 1
                cells[cards + size] = card
                size += 1
            card = cells[card + c.ABOVE]
    listed = kinds
    for kind in range(rules.kinds + 1):
        for _ in range(cells[counts + kind]):
            cells[listed] = kind
            listed += 1
    for left in range(size, 0, -1):
        card, picked = cells[cards + left - 1], kinds + roll(dice, left)
        kind, cells[picked] = cells[picked], cells[kinds + left - 1]
        blind = 1 << c.BLIND + seat
        cells[card + c.MARKS] = cells[card + c.MARKS] & ~blind | blind * int(kind == UNKNOWN)
        change_kind(cells, rules, card, any_kind(rules, dice) if kind == UNKNOWN else kind)


@rule
def any_kind(rules: CardRules, dice: Dice) -> int:
    """As a card from a full box."""
    total = kind = 0
    for each in range(1, rules.kinds + 1):
        total += rules.data[rules.copies + each]
    left = roll(dice, total)
    while left >= 0:
        kind += 1
        left -= rules.data[rules.copies + kind]
    return kind


@inline_rule
def change_kind(cells: Row[int], rules: CardRules, card: int, kind: int) -> None:
    counts, earlier = rules.piles[cells[card + c.PILE]].first + rules.counts, cells[card + c.KIND]
    cells[counts + earlier] -= 1
    cells[counts + kind] += 1
    cells[card + c.KIND] = kind
    for field in range(rules.card_cells - c.FIRST_FIELD):
        starts = rules.fields + field * (rules.kinds + 1)
        cells[card + c.FIRST_FIELD + field] += rules.data[starts + kind] - rules.data[starts + earlier]
