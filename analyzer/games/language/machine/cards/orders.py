"""The orders and records that a game with cards adds to the machine.

A pile and its cards form a ring, linked upwards and downwards, in which the pile stands between the top card and the
bottom one. A face-down pile is shuffled lazily: its cards are *loose* until a place in it is looked at, and only then
is a loose card picked for that place. So no state holds an order that nobody has seen.

What a seat knows of the piles that it cannot see is kept in two ways. It has a mark on each card that it knows to be
in a secret pile, or at that place in a face-down one. And piles between which a card has moved unseen form a
*group*, of which it knows only the contents as a whole.
"""

from typing import Annotated

from analyzer.games.language import limits
from analyzer.games.language.machine import orders as o
from analyzer.kit import Row
from analyzer.kit.game import MAX_SEATS

(
    # In these, x is a pile. A table has a number for each kind.
    TALLY,  # into `to`: the sum of the table at `extra` over its cards; without a table, its size
    COPIES,  # into `to`: how many of its cards are of card y's kind
    TOPMOST,  # into `to`: its highest card of the kind y
    KINDS_IN,  # adds to the list `to` each kind that it holds; with a table at `extra`, those that it has an entry for
    SIFT_BY_COPIES,  # keeps the cards of the list `to` whose copies in it, against 0, are one of the outcomes y
    GATHER,  # adds its cards to the list `to`; with a table at `extra`, those that it has an entry for
    TOP,  # makes the list `to` its top y cards. `extra` is 1 if it refills, plus twice any table for `draws`
    TURN_UP,  # into `to`: the yth card from its bottom
    FIX_ORDER,  # leaves no card loose
    SHUFFLE,
    MOVE,  # the cards of the list `extra` to it, in the manner y
    # These change the list `to`.
    KINDS,  # adds each kind that has an entry in the table at `extra`
    UNITE,  # adds the cards of the list `extra` that it lacks
    WITHOUT,  # takes those out; with a table for `draws` at x, the others were picked at random
    TAKE_OUT,  # the card x
    SIFT,  # keeps those whose entry in the table at `extra`, against x, is one of the outcomes y
    KEEP_TOP,  # x cards
    DISTINCT,  # one card for each set of alike ones, in the table's order
    # The rest.
    OFFER_ALL,  # as OFFER, for each card of the list x. See `lists.offer_all` for y.
    SIFT_BY_WORD,  # keeps the cards of the list `to` whose kind, plus x, is among the y keys at `extra`
    SHOW,  # the cards of the list `extra` to seat x, or to all if x is 0
    SET_FIELD,  # the number at `extra` in card x, to y
    RANK,  # into `to`: x over y, as a score within line `extra` of a strategy
    DEAL,  # fills the box, and the cells at `to` with each seat's strategy
    PUT_OUT,  # seat x
    NOTE_LEADER,  # as a round ends
    NOTE_ENDING,  # the measures that the machine takes itself
) = range(o.FIRST_CARD_ORDER, o.FIRST_CARD_ORDER + 27)
SHUFFLED_IN, ON_TOP, UNDER, PLACING = range(4)  # manners of moving, and a mask of them
AS_COPIES, UNSEEN = 4, 8  # added to a manner; the second if the copies are picked at random
MOST_RANKS = 56  # lines of a strategy, as bits

KIND, PILE, ABOVE, BELOW, MARKS, FIRST_FIELD = range(6)  # a card's cells
SIZE, LOOSE_CARDS, MARKED, JOINED, GROUP = 0, 1, 4, 5, 6  # a pile's, with ABOVE and BELOW; GROUP has one a seat
BLIND = MAX_SEATS  # the marks shifted by this: the seats that never saw what the card was a copy of
SEATS_BITS = (1 << MAX_SEATS) - 1
LOOSE, SHOWING = 1 << 2 * MAX_SEATS, 2 << 2 * MAX_SEATS

# The measures that the machine takes itself. The designer's come first.
POINTS, EVERYONE_WINS, ROUNDS, CARDS_OFFERED, CARDS_TAKEN, LEADER_WINS, EARLY_LEADER_WINS = range(
    limits.MOST_MEASURES, limits.MOST_MEASURES + 7
)
ROUNDS_FOLLOWED = 56  # each seat has a bit for each round after which it led
ROUNDS_CHARTED = 20


class Pile:
    first: int  # cell
    seen: int  # a bit for each seat that sees its cards
    face_down: bool
    refill: int  # from this pile, or -1
    ordered: bool  # some step depends on the order of its cards
    seat: int  # whose it is, from 1; 0 if it is shared


class CardRules(o.Rules):
    data: Annotated[Row[int], limits.CARD_DATA_ROOM]
    code: Annotated[Row[o.Order], limits.CARD_CODE_ROOM]
    styles: Annotated[Row[int], MAX_SEATS]  # each seat's strategy
    everyone: int  # a bit a seat
    kinds: int
    copies: int  # the table of each kind's
    pile_count: int
    piles: Annotated[Row[Pile], limits.MOST_PILES * MAX_SEATS + 1]
    counts: int  # where, within a pile's cells, it counts its cards by kind
    cards_at: int  # the number of cards so far, and then the cards
    card_cells: int
    card_room: int
    fields: int  # the data with which each card's own numbers start: a table for each
    columns: int  # the data that lists the tables of the columns that a learned player observes
    column_count: int
    picks_at: int  # what each seat has picked in a `choose together`: a list of the options, then what they are about
    leads_at: int  # a cell a seat; the points follow
    private_end: int  # no seat may know the cells from `leads_at` to here
    spare_at: int  # cells from here on are no part of the position


class CardState(o.State):
    cells: Annotated[Row[int], limits.CARD_CELL_ROOM]
