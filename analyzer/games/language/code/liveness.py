"""Finds the cells that will never be read again, so that the exact solver can forget them.

In these masks, the cells of a name that each seat has start with the acting seat's.
"""

import re

from analyzer.games.language.code.assembler import Assembler, Draft, Label, span
from analyzer.games.language.machine import orders as o
from analyzer.games.language.machine.cards.orders import OFFER_ALL

# These matter only if their result does.
HARMLESS = (
    *(o.ADD, o.SUBTRACT, o.MULTIPLY, o.MIN, o.MAX, o.COMPARE, o.READ, o.FIND, o.NTH, o.NTH_LOOK, o.SET_BITS),
    *(o.COLUMN, o.FIELD, o.ITEM, o.SEATS_OWN, o.LEADER, o.SET_SEATS_OWN, o.COPY, o.INSERT, o.KEEP, o.DROP),
)
CALLS = (o.CALL, o.CALL_TEXT)


def live_cells(code: Assembler, measures_at: int, seats: int, own_names: int, counts_passes: bool) -> list[int]:
    """For each order, a mask of the cells whose values may still matter as play comes to it."""
    drafts = code.drafts
    onward = [next_orders(draft, at, measures_at) for at, draft in enumerate(drafts)]
    names = [span(o.FIRST_OWN + seats * name, seats) for name in range(own_names)]
    own, lasts = sum(names), sum(name & ~(name >> 1) for name in names)
    outside = span(0, code.frame_at)
    live, changed = [0] * len(drafts), True
    while changed:
        changed, after_calls = False, 0
        for at, draft in enumerate(drafts):
            after_calls |= live[at + 1] & outside if draft.op in CALLS else 0
        for at in reversed(range(len(drafts))):
            draft, after = drafts[at], 0
            for following in onward[at]:
                after |= live[following]
            if draft.op == o.RETURN:
                after = after_calls
            elif draft.op in CALLS:
                after = after & outside | live[at + 1] & ~outside & ~draft.fills | draft.reads
            elif draft.op == o.TAKE_SEAT and draft.extra:
                after = after & ~own | (after & own & ~lasts) << 1 | (after & lasts) >> seats - 1
            elif draft.op == o.TAKE_SEAT:
                after |= sum(name for name in names if name & after) | draft.reads
            elif after & (draft.fills | draft.changes) or draft.op not in HARMLESS:
                after = after & ~draft.fills | draft.reads | span(o.PASSES) * (counts_passes and draft.op == o.PASS)
            changed |= after != live[at]
            live[at] = after
    return live


def next_orders(draft: Draft, at: int, measures_at: int) -> list[int]:
    """The measures may be read as any turn ends."""
    jumps = [label.at for label in draft.targets]
    jumps += [draft.to.at] if isinstance(draft.to, Label) and draft.op not in (o.OFFER, OFFER_ALL) else []
    if draft.op in (o.STOP, o.WAIT):
        return jumps + [measures_at] * (draft.op == o.STOP or any(draft.y))
    ends = draft.op in (o.FAIL, o.DONE, o.RETURN, *CALLS) or (draft.op == o.BRANCH and draft.extra == o.ALWAYS)
    return jumps + [at + 1] * (not ends)


def dead_cells(live: int, cells: range, draft: Draft) -> list[int]:
    """As `forgetting.zero_dead` reads them."""
    marks = f"{(live | span(0, o.ALWAYS_LIVE)) & span(0, cells.stop):0{cells.stop}b}"[::-1]
    ends = [cells.start + end for stretch in re.finditer("0+", marks[cells.start :]) for end in stretch.span()]
    lists = [each for each in draft.lists if live >> each.start & 1 and each.start in cells]
    held = [end for each in lists for end in (each.start, each.stop)]
    blurs = [(first, blur) for first, blur in draft.blurs if live >> first & 1 and first in cells]
    blurred = [number for first, blur in blurs for number in (first, blur.sharp, len(blur.cuts), *blur.cuts)]
    return [len(ends) // 2, *ends, len(lists), *held, len(blurs), *blurred]
