"""Lists of cards, as formulas pick them out of the piles. Each is named by its first cell, which holds its size."""

from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards import orders as c
from analyzer.games.language.machine.cards.orders import CardRules, Pile
from analyzer.games.language.machine.interpreter import holds, kind_of, place_of
from analyzer.games.language.machine.orders import CARD
from analyzer.kit import Row, inline_rule, lowest_bit, rule
from analyzer.kit.rule import tight_rule, unchecked


@tight_rule
def tally(cells: Row[int], rules: CardRules, pile: Pile, table: int) -> int:
    """By kind or by card, whichever is fewer."""
    total, card = 0, cells[pile.first + c.ABOVE]
    if cells[pile.first + c.SIZE] > rules.kinds // 2:
        for kind in range(1, rules.kinds + 1):
            total += cells[pile.first + rules.counts + kind] * rules.data[table + kind]
        return total
    while card != pile.first:
        total += rules.data[table + cells[card + c.KIND]]
        card = cells[card + c.ABOVE]
    return total


@inline_rule
def is_large(size: int, rules: CardRules) -> bool:
    """Whether a pile takes much longer to go through than the kinds do."""
    return size > 2 * rules.kinds + 16


@tight_rule
def gather(cells: Row[int], rules: CardRules, to: int, pile: Pile, table: int) -> None:
    last, card, size = to + cells[to], cells[pile.first + c.ABOVE], cells[pile.first + c.SIZE]
    if table and is_large(size, rules):  # the walk can then stop at the last that is wanted
        size = 0
        for kind in range(1, rules.kinds + 1):
            size += cells[pile.first + rules.counts + kind] * int(rules.data[table + kind] != 0)
    full = last + size
    while card != pile.first and last < full:
        if not table or rules.data[table + cells[card + c.KIND]]:
            last += 1
            cells[last] = CARD + card
        card = cells[card + c.ABOVE]
    cells[to] = last - to


@unchecked
@rule
def gather_top(cells: Row[int], to: int, pile: Pile, count: int) -> None:
    cells[to] = max(min(count, cells[pile.first + c.SIZE]), 0)
    card = pile.first
    for cell in range(to + cells[to], to, -1):
        card = cells[card + c.BELOW]
        cells[cell] = CARD + card


@rule
def contains(cells: Row[int], first: int, card: int) -> bool:
    found = False
    for cell in range(first + 1, first + 1 + cells[first]):
        found |= cells[cell] == card
    return found


@rule
def unite(cells: Row[int], to: int, other: int) -> None:
    last = to + cells[to]
    for cell in range(other + 1, other + 1 + cells[other]):
        if not contains(cells, to, cells[cell]):
            last += 1
            cells[last] = cells[cell]
    cells[to] = last - to


@rule
def without(cells: Row[int], to: int, other: int) -> None:
    last = to
    for cell in range(to + 1, to + 1 + cells[to]):
        if not contains(cells, other, cells[cell]):
            last += 1
            cells[last] = cells[cell]
    cells[to] = last - to


@rule
def keep_top(cells: Row[int], to: int, count: int) -> None:
    kept = max(min(count, cells[to]), 0)
    for cell in range(to + 1, to + 1 + kept):
        cells[cell] = cells[cell + cells[to] - kept]
    cells[to] = kept


@inline_rule
def difference(cells: Row[int], rules: CardRules, one: int, other: int) -> int:
    """0 for cards alike in kind, pile and own numbers. Else its sign says which comes first."""
    if one < CARD or other < CARD:
        return one - other
    gap = cells[one - CARD + c.KIND] - cells[other - CARD + c.KIND]
    gap = gap if gap else cells[one - CARD + c.PILE] - cells[other - CARD + c.PILE]
    for field in range(c.FIRST_FIELD, rules.card_cells):
        gap = gap if gap else cells[one - CARD + field] - cells[other - CARD + field]
    return gap


@rule
def distinct(cells: Row[int], rules: CardRules, to: int) -> None:
    """The topmost stands for its alike cards. They are sorted, so that their order tells the chooser nothing."""
    last = to
    for cell in range(to + 1, to + 1 + cells[to]):
        card, place, gap = cells[cell], last, 1
        while place > to:
            gap = difference(cells, rules, card, cells[place])
            if gap >= 0:
                break
            place -= 1
        if gap:
            last += 1
            place += 1
            for later in range(last, place, -1):
                cells[later] = cells[later - 1]
        cells[place] = card
    cells[to] = last - to


@tight_rule
def add_kinds(cells: Row[int], rules: CardRules, to: int, pile: Pile, table: int) -> None:
    last = to + cells[to]
    for kind in range(1, rules.kinds + 1):
        if cells[pile.first + rules.counts + kind] and (not table or rules.data[table + kind]):
            last += 1
            cells[last] = kind
    cells[to] = last - to


@tight_rule
def topmost(cells: Row[int], rules: CardRules, pile: Pile, kind: int) -> int:
    if is_large(cells[pile.first + c.SIZE], rules):
        card = top_of_run(cells, rules, pile, kind)
        if card:
            return CARD + card
    card = cells[pile.first + c.BELOW]
    while cells[card + c.KIND] != kind:
        card = cells[card + c.BELOW]
    return CARD + card


@tight_rule
def top_of_run(cells: Row[int], rules: CardRules, pile: Pile, kind: int) -> int:
    """A supply has a kind's cards together, as the box had them. If this pile has, the highest of those; else 0."""
    bottom, step = rules.cards_at + 1, rules.card_cells
    for earlier in range(1, kind):
        bottom += rules.data[rules.copies + earlier] * step
    copies = cells[pile.first + rules.counts + kind]
    if copies > rules.data[rules.copies + kind] or rules.piles[cells[bottom + c.PILE]].first != pile.first:
        return 0
    card, misfits = bottom, cells[bottom + c.KIND] ^ kind
    for _ in range(copies - 1):
        misfits |= cells[card + c.ABOVE] ^ card + step | cells[card + step + c.KIND] ^ kind
        card += step
    return 0 if misfits else card


@tight_rule
def sift(cells: Row[int], to: int, table: Row[int], first: int, outcomes: int, value: int) -> None:
    """The table starts at `first`."""
    last = to
    for cell in range(to + 1, to + 1 + cells[to]):
        card = cells[last + 1] = cells[cell]
        last += holds(outcomes, table[first + kind_of(cells, card)], value)
    cells[to] = last - to


@unchecked
@rule
def sift_by_word(cells: Row[int], to: int, data: Row[int], keys: int, count: int, word: int) -> None:
    last, kind, has_word = to, -1, False
    for cell in range(to + 1, to + 1 + cells[to]):
        card = cells[last + 1] = cells[cell]
        if kind_of(cells, card) != kind:
            kind = kind_of(cells, card)
            has_word = place_of(data, keys, count, word + kind) > 0
        last += int(has_word)
    cells[to] = last - to


@tight_rule
def offer_all(cells: Row[int], rules: CardRules, offered_by: int, cards: int, scoring: int) -> bool:
    """Returns whether there was room. The cells at `scoring` say how the chooser's strategy ranks each kind.

    They are the score of a card that no line fits, a table with a bit for each line that is for a kind, and a bit for
    each line whose condition holds.
    """
    option = rules.options_at + o.OPTION_CELLS * cells[o.OFFERS]
    if option + o.OPTION_CELLS * cells[cards] > rules.stack_at:
        return False
    unfit, table, holding = cells[scoring], cells[scoring + 1], cells[scoring + 2]
    for cell in range(cards + 1, cards + 1 + cells[cards]):
        lines = holding & rules.data[table + kind_of(cells, cells[cell])] if holding else 0
        cells[option + o.OFFERED_BY], cells[option + o.ABOUT] = offered_by, cells[cell]
        cells[option + o.SCORE] = (c.MOST_RANKS - lowest_bit(lines)) * o.RANKED if lines else unfit
        option += o.OPTION_CELLS
    cells[o.OFFERS] += cells[cards]
    return True
