"""The machine that plays a file: its records, and its orders.

All that changes is a row of *cells*. An order has two inputs, x and y, each a cell plus a constant, so that a
constant is just cell 0 plus itself. A name that each seat has takes a cell a seat, from seat 1, and an order can ask
for the one of the seat that is acting. A pool is its size and then its dice, highest first. A list is its size and then
its cards, from the bottom. A deck is its size and then each card's copies.

The cells hold, in this order: the registers below, the file's names, the *frame* in which formulas are worked out,
the options on offer, and the stack on which a call saves its caller's frame. Piles and cards follow those.
"""

from typing import Annotated

from analyzer.games.language.limits import CELL_ROOM, CODE_ROOM, DATA_ROOM
from analyzer.kit import Row

(
    ZERO,
    SEAT,  # that is acting, and that makes any choice
    RIVAL,
    OFFERS,  # how many options have been made so far
    HEIGHT,  # of the stack
    DEPTH,  # phrases within phrases
    OUT,  # a bit for each seat that is out
    ROUND,
    WINNER,
    PASSES,
    PICKED,  # what the option that was taken is about
    FIRST_OWN,
) = range(12)
ALWAYS_LIVE = OUT + 1
(
    # These put a number in the cell `to`.
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE_DOWN,
    REMAINDER,
    MIN,
    MAX,
    COMPARE,  # whether x against y is one of the outcomes in `extra`
    READ,  # data[x]
    FIND,  # x's place, from 1, among the y keys at data[extra]; else 0
    ROLL,  # from 1 to x, which may be as large as `extra` if that is no die
    CHANCE,  # x in y
    DRAW,  # which of the y kinds of card in the deck at `extra`, from 1
    SEATS_OWN,  # seat x's, of the name at `extra`
    LEADER,
    COLUMN,  # the entry for card x's kind, in the table at data[extra]
    FIELD,  # the number at `extra` in card x; y if x is only a kind
    NTH,  # the number of the xth die in the pool at `extra`
    NTH_LOOK,
    # These put there what may be too large for a number, such as a card.
    SET_BITS,
    ITEM,  # the xth of the list at `extra`, or 0
    NEXT_ITEM,  # the same, once x has been raised by 1
    COUNT,  # x, for a loop that is sure to end, but may take too long
    # These change what is at `to`.
    APPEND,  # the card x
    FRACTION,  # the operation `extra` on this cell over the next, and x over y
    SET_SEATS_OWN,  # seat y's, to x
    REFILL,  # with x cells, from data[extra]
    CLEAR,  # x cells
    COPY,  # the pool or list at `extra`, into room for x
    INSERT,  # a die of number x and look y, where there is room for `extra`
    REMOVE,  # one die of number x and look y, if there is one
    KEEP,  # the pick `extra`, of x dice
    DROP,
    # These steer.
    BRANCH,  # to the order `to`, if x against y is one of the outcomes in `extra`
    PASS,  # counts a pass of a loop, in the cell `to` as well
    OFFER,  # an option about x, with greedy's score y, that goes on at `to`; data[extra] describes it
    TAKE_SEAT,  # seat x acts; `extra` promises that it is the very next
    CALL,  # the phrase at `to`: saves `extra` cells of the frame, and hands on the y cells after them
    CALL_TEXT,  # the same, for a card's text at x
    RETURN,
    NOTE,  # x, for label y of the measure `extra`
    NOTE_FRACTION,  # x over y, in parts of which `to` make 1
    FAIL,  # with the fault `extra`, about the value x
    CHOOSE,  # waits for the acting seat, if any option was made
    WAIT,  # and go on at the order `to`; with y, a turn has ended
    STOP,  # seat x has won, or with `extra` the seats whose bits x has; with y, a turn has ended
    DONE,
    FIRST_CARD_ORDER,  # those from here on are in `cards.orders`
) = range(48)
HIGHEST, LOWEST, MATCHING, RUN = range(4)
LESS, SAME, MORE = 1, 2, 4
OUTCOMES = {"<": LESS, "<=": LESS | SAME, "==": SAME, "!=": LESS | MORE, ">=": SAME | MORE, ">": MORE}
X_VARIES, Y_VARIES = 1, 2
ALWAYS = LESS | SAME | MORE
STALLS = -1  # as the seat that stops a game: it is unfinished
LOOK_BITS = 12  # a die in a pool is its number, and below that its look
CARD = 1 << 60  # a card is this plus its first cell, so no number looks like one. Below it is a kind, or 0 for none.

OFFERED_BY, ABOUT, SCORE, OPTION_CELLS = range(4)  # an option on offer
# OFFERED_BY holds the order's number, then where play goes on, then the verb. So a choice need look nothing up.
ORDER_BITS = 20
# Its description. GUESS is search's first, whatever the options' order. ARGUMENTS and FIGURES are tables, or 0.
VERB, GUESS, SORT, ARGUMENTS, FIGURES = range(5)
PLAIN, OF_CARD, OF_NUMBER = range(3)  # the sorts of option
RANKED = 1 << 44  # a strategy's score for an option is this much for each line below the one that fits it

(
    TOO_LARGE,
    BY_ZERO,
    NO_KEY,
    NO_SEAT,
    NO_SUCH_DIE,
    TOO_MANY_DICE,
    POOL_FULL,
    TOO_MANY_PASSES,
    TOO_LONG,
    TOO_MUCH_THOUGHT,
    TOO_DEEP,
    TOO_MANY_OPTIONS,
    TOO_MANY_CARDS,
    UNTURNED,
    NO_FACE_PASSES,
) = range(1, 16)
FAULTS = 16
ORDER_NUMBERS = 1 << ORDER_BITS  # a complaint holds the order's number, and a value
VALUE_SHIFT = 2**31  # makes that value positive


class Order:
    op: int
    to: int
    x: int
    x_plus: int
    y: int
    y_plus: int
    extra: int
    # All ones where that cell is the first of a name that each seat has, and the acting seat's is meant.
    to_own: int
    x_own: int
    y_own: int
    dead: int  # where the data lists the cells that are never read again, if play can wait here
    offered_by: int  # for the options that it makes
    varies: int  # which of its two constants a setting might change
    is_entry: bool  # play can go on here after a wait, a return or a call of a card's text


class Rules:
    seats: int
    orders: int  # in the code
    own_names: int
    seats_alike: bool  # no step or measure tells one seat from another
    measures_at: int
    names_end: int  # the file's names stop here
    frame_at: int
    options_at: int
    stack_at: int
    stack_end: int
    points_at: int  # a cell a seat, or 0 if the game has no points
    for_points: bool
    cooperative: bool
    data: Annotated[Row[int], DATA_ROOM]
    code: Annotated[Row[Order], CODE_ROOM]


class State:
    turn: int
    at: int  # the next order
    choices: int  # the options among which the acting seat must choose; 0 between choices
    over: bool
    winners: int
    work: int  # orders so far, so that no game runs for ever
    cells: Annotated[Row[int], CELL_ROOM]


WORDS_BEFORE_CELLS = 6
