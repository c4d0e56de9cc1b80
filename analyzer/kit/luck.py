"""Counts the luck of blind draws, from which `worths` works out what each card is worth.

A blind draw is an experiment. Its luck with a card is the copies that came, less the copies that were to be expected.
Nothing known before the draw is related to the luck, so it does not matter who tends to draw, or when.

A draw is `could_draw` for the cards that were equally likely, `drew` for those that came, and then `credit_draw`.
As the game stops, each seat gets a `give_result`, and `note_luck` follows. A card is its place in the list that
`worth_measures` was given, or `UNMEASURED`.
"""

from analyzer.kit.dice import MAX_DEALT, MAX_PAIRED, Dice, Luck, solving
from analyzer.kit.measures import note
from analyzer.kit.rule import inline_rule, rule

UNMEASURED = -1
UNIT = 100_000  # notes are whole numbers
(
    GAIN,  # luck times the drawer's result
    WEIGHT,  # the variance of the luck
    FIRST_LUCK,  # of the first seat
    LATER_LUCK,  # of the others
    RESULTS,  # of the first seat, and of the others
    PAIR_GAIN,
    PAIR_WEIGHT,
    PAIR_FIRST_LUCK,
    PAIR_LATER_LUCK,
    PAIR_WITH_ONE,  # a pair's luck times the luck with one of its cards
    PAIR_WITH_OTHER,
) = range(200, 211)  # the numbers of the measures


@inline_rule
def counts_luck(dice: Dice) -> bool:
    """Not in a game that is solved or imagined, nor where no card's worth is measured."""
    return dice.luck.is_real != 0 and dice.notepad.columns[GAIN].labels > 0 and not solving(dice)


@inline_rule
def could_draw(dice: Dice, card: int, copies: int) -> None:
    if counts_luck(dice):
        if card >= dice.notepad.columns[GAIN].labels:
            raise ValueError("a draw names a card whose worth the game does not declare")
        add_to_pool(dice.luck, card, copies)


@inline_rule
def add_to_pool(luck: Luck, card: int, copies: int) -> None:
    luck.among += copies
    if card >= 0 and copies > 0:
        if not luck.copies[card]:
            luck.pool[luck.kinds] = card
            luck.kinds += 1
        luck.copies[card] += copies


@rule
def drew(dice: Dice, card: int) -> None:
    """Cards that are drawn at once belong to one draw."""
    if counts_luck(dice):
        luck = dice.luck
        luck.drawn += 1
        if card >= 0:
            if card >= MAX_DEALT or luck.came[card] == luck.copies[card]:
                raise ValueError("a card was drawn that could_draw had not counted")
            luck.came[card] += 1


@rule
def credit_draw(dice: Dice, seat: int) -> None:
    """Ends a draw, which went to this seat."""
    luck = dice.luck
    among, drawn = luck.among, luck.drawn
    is_lucky = 0 < drawn < among
    if is_lucky:
        luck.seats = max(luck.seats, seat + 1)
        if dice.notepad.columns[PAIR_GAIN].labels:
            credit_pairs(luck, seat, dice.notepad.columns[PAIR_GAIN].labels)
        each, spread, gained = 1 / among, drawn * (among - drawn) / (among - 1), luck.gained[seat]
        for place in range(luck.kinds):
            card = luck.pool[place]
            share = luck.copies[card] * each
            gained[card] += luck.came[card] - drawn * share
            luck.weight[card] += spread * share * (1 - share)
    drop_draw(luck)


@rule
def credit_pairs(luck: Luck, seat: int, pairs: int) -> None:
    """A pair's luck is the product of its cards' luck, but for what one draw adds to that product by itself.

    That part follows from the two cards' own luck, since one takes the other's place. What stands in for it is how
    far the pairs that came together differ from what the numbers of each card would lead one to expect.
    """
    among, drawn, pair = luck.among, luck.drawn, 0
    for one in range(1, MAX_PAIRED):
        for other in range(one if pair < pairs else 0):
            a, b, x, y = luck.copies[one], luck.copies[other], luck.came[one], luck.came[other]
            luck.together[seat][pair] -= (x - drawn * a / among) * (y - drawn * b / among)
            if drawn > 1:
                expected = (b * x + a * y - drawn * a * b / (among - 1)) * (drawn - 1) / (among - 2)
                luck.together[seat][pair] += x * y - expected
            pair += 1


@inline_rule
def drop_draw(luck: Luck) -> None:
    for place in range(luck.kinds):
        luck.copies[luck.pool[place]] = luck.came[luck.pool[place]] = 0
    luck.kinds = luck.among = luck.drawn = 0


@inline_rule
def give_result(dice: Dice, seat: int, result: float) -> None:
    """A score from 0 to 1, or points."""
    dice.luck.results[seat] = result


@rule
def note_luck(dice: Dice, seats: int) -> None:
    if not counts_luck(dice):
        return
    luck, columns = dice.luck, dice.notepad.columns
    is_centred = columns[RESULTS].labels > 0
    for seat in range(seats if is_centred else 0):
        note(dice, RESULTS, min(seat, 1), round(UNIT * luck.results[seat]))
    if luck.seats and columns[PAIR_GAIN].labels:
        note_pairs(dice, columns[PAIR_GAIN].labels)
    for card in range(columns[GAIN].labels):
        if luck.weight[card]:
            first, gain, later = luck.gained[0][card], 0.0, 0.0
            for seat in range(luck.seats):
                gain += luck.gained[seat][card] * luck.results[seat]
                later += luck.gained[seat][card] * int(seat > 0)
                luck.gained[seat][card] = 0.0
            note(dice, GAIN, card, round(UNIT * gain))
            note(dice, WEIGHT, card, round(UNIT * luck.weight[card]))
            luck.weight[card] = 0.0
            if is_centred:
                note(dice, FIRST_LUCK, card, round(UNIT * first))
            if is_centred and seats > 1:
                note(dice, LATER_LUCK, card, round(UNIT * later))
    luck.seats = 0


@rule
def note_pairs(dice: Dice, pairs: int) -> None:
    luck = dice.luck
    for seat in range(luck.seats):
        gained, pair = luck.gained[seat], 0
        for one in range(1, MAX_PAIRED):
            for other in range(one if pair < pairs else 0):
                both = gained[one] * gained[other] + luck.together[seat][pair]
                luck.together[seat][pair] = 0.0
                note(dice, PAIR_GAIN, pair, round(UNIT * both * luck.results[seat]))
                note(dice, PAIR_WEIGHT, pair, round(UNIT * both * both))
                note(dice, PAIR_LATER_LUCK if seat else PAIR_FIRST_LUCK, pair, round(UNIT * both))
                note(dice, PAIR_WITH_ONE, pair, round(UNIT * both * gained[one]))
                note(dice, PAIR_WITH_OTHER, pair, round(UNIT * both * gained[other]))
                pair += 1
