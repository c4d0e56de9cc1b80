"""All chance in a game. A roll depends only on the seed, the game's number, the turn and its place in it."""

from typing import Annotated, Protocol

from analyzer.kit.noise import noise, scale
from analyzer.kit.records import Row, new
from analyzer.kit.rule import inline_rule, rule

MAX_MEASURES = 256
MAX_SLOTS = 32_768
MAX_DEALT = 1_000  # kinds of card whose worth is measured
MAX_PAIRED = 24  # of those, the ones that are measured in pairs too
MAX_DRAWERS = 8
HISTOGRAM_BITS = 16
# Each turn owns this long a stretch of the stream. Odd, so that turns differ in their low bits too.
TURN_STRETCH = 16_777_259
PART_STRETCH = 1_021
FINEST_CHANCE = 2**53
MAX_ROLLS = 200  # in one step, for the exact solver
MAX_STEP_NOTES = 200
TOO_MANY_ROLLS = f"one step rolls more than {MAX_ROLLS} times, so it cannot be solved exactly"


class Column:
    """Where the notes of one measure go."""

    first: int
    labels: int
    histogram: bool
    quick_labels: int  # the same as `labels` if a note need only add to the total, else 0


class Bin:
    slot: int
    value: int
    count: int
    example: int  # the first game that gave this value


class Notepad:
    """What the games played so far have noted."""

    columns: Annotated[Row[Column], MAX_MEASURES]
    sums: Annotated[Row[int], MAX_SLOTS]  # in pairs: the total noted, and the number of notes
    bins_used: int
    bins: Annotated[Row[Bin], 1 << HISTOGRAM_BITS]  # every histogram, in one hash table


class Script:
    """For the exact solver, which dictates each roll of a step, and counts through them like an odometer."""

    rolled: int
    dictated: int
    sides: Annotated[Row[int], MAX_ROLLS]
    faces: Annotated[Row[int], MAX_ROLLS]
    chance: float  # of these faces
    noted: int
    notes: Annotated[Row[int], 2 * MAX_STEP_NOTES]  # in pairs: a slot and an amount
    effort: int  # a game whose steps can be long adds about 1 for each sum that it does, so that the solver can give up


class Luck:
    """What the blind draws of this game have brought each seat. `kit.luck` keeps it, and leaves it zeroed."""

    is_real: bool  # the dice were dealt for a whole game, and not lent to search
    # The draw in hand.
    among: int
    drawn: int
    kinds: int
    pool: Annotated[Row[int], MAX_DEALT]  # so many kinds that it could bring
    copies: Annotated[Row[int], MAX_DEALT]  # by card
    came: Annotated[Row[int], MAX_DEALT]
    # The game so far.
    seats: int  # none after these has drawn
    gained: Annotated[Row[Annotated[Row[float], MAX_DEALT]], MAX_DRAWERS]
    weight: Annotated[Row[float], MAX_DEALT]
    together: Annotated[Row[Annotated[Row[float], MAX_PAIRED * (MAX_PAIRED - 1) // 2]], MAX_DRAWERS]
    results: Annotated[Row[float], MAX_DRAWERS]


class Dice:
    """A game's link to all that is outside its state: chance, measures and refusals. Rules only pass it on."""

    game: int  # its number in the run
    key: int  # names this game's stream of random numbers
    position: int  # in that stream
    scripted: bool  # the rolls come from `script`, and not from the stream
    complaint: int  # the number given to `refuse`, plus 1; 0 for none
    script: Script
    stack: Annotated[Row[int], 256]  # room for working out a formula
    luck: Luck
    notepad: Notepad  # gets each `note`


class Clocked(Protocol):
    turn: int


@rule
def deal_dice(dice: Dice, seed: int, game: int) -> None:
    dice.game = game
    dice.key = noise(noise(1, seed), game)
    dice.position = 0
    dice.luck.is_real = True
    if dice.luck.seats or dice.luck.among:  # the last game was broken off
        forget_luck(dice.luck)


@rule
def forget_luck(luck: Luck) -> None:
    for card in range(MAX_DEALT):
        luck.copies[card] = luck.came[card] = 0
        luck.weight[card] = 0.0
    for seat in range(luck.seats):
        for card in range(MAX_DEALT):
            luck.gained[seat][card] = 0.0
        for pair in range(MAX_PAIRED * (MAX_PAIRED - 1) // 2):
            luck.together[seat][pair] = 0.0
    luck.among = luck.drawn = luck.kinds = luck.seats = 0


def new_dice(seed: int = 1, game: int = 0) -> Dice:
    """The dice of one game, for calling rules from plain Python."""
    dice = new(Dice)
    deal_dice(dice, seed, game)
    return dice


@inline_rule
def end_turn(state: Clocked, dice: Dice) -> None:
    """Advance the clock. The next turn's dice are the same however many this turn rolled."""
    state.turn += 1
    dice.position = state.turn * TURN_STRETCH


@inline_rule
def begin_part(state: Clocked, dice: Dice, part: int) -> None:
    """Give this numbered part of a turn dice of its own, however many the earlier parts rolled.

    A part has room for about a thousand rolls, and a turn for 16,000 parts.
    """
    dice.position = state.turn * TURN_STRETCH + part * PART_STRETCH


@rule
def refuse(dice: Dice, complaint: int) -> None:
    """Stop the run because of the user's settings. The game's `complaint` puts this number into words."""
    dice.complaint = complaint + 1
    raise ValueError("the settings cannot be played")


@inline_rule
def solving(dice: Dice) -> bool:
    """Whether the exact solver dictates the dice. A game may then rest before a roll. In plain play it is free."""
    return dice.scripted != 0


@inline_rule
def draw(dice: Dice, count: int) -> int:
    dice.position += 1
    return scale(noise(dice.key, dice.position), count)


@inline_rule
def roll(dice: Dice, sides: int) -> int:
    """A fair roll, from 0 to `sides` - 1."""
    if sides < 1:
        raise ValueError("a die needs at least one side")
    if solving(dice):
        dice.script.chance /= sides
        return dictate(dice.script, sides)
    return draw(dice, sides)


@inline_rule
def chance(dice: Dice, probability: float) -> bool:
    """True with this probability."""
    if solving(dice):
        return dictate_chance(dice.script, probability)
    return draw(dice, FINEST_CHANCE) < probability * FINEST_CHANCE


@inline_rule
def roll_weighted(dice: Dice, totals: Row[int], sides: int) -> int:
    """A roll from 0 to `sides` - 1, where `totals` holds the running totals of the sides' weights."""
    if solving(dice):
        return dictate_weighted(dice.script, totals, sides)
    drawn = draw(dice, totals[sides - 1])
    side = 0
    for earlier in range(sides - 1):
        side += int(drawn >= totals[earlier])
    return side


@inline_rule
def time_to_rest(dice: Dice) -> bool:
    """Whether a long `step` should stop here and go on in the next, so as not to overtax the exact solver."""
    return solving(dice) and (dice.script.rolled > 0 or dice.script.noted > MAX_STEP_NOTES // 2)


@rule
def dictate(script: Script, sides: int) -> int:
    if sides == 1:
        return 0
    if script.rolled == MAX_ROLLS:
        raise ValueError(TOO_MANY_ROLLS)
    if script.rolled == script.dictated:
        script.faces[script.rolled] = 0
        script.dictated += 1
    script.sides[script.rolled] = sides
    script.rolled += 1
    return script.faces[script.rolled - 1]


@rule
def dictate_chance(script: Script, probability: float) -> bool:
    if probability <= 0 or probability >= 1:
        return probability > 0
    happens = dictate(script, 2) == 0
    script.chance *= probability if happens else 1 - probability
    return happens


@rule
def dictate_weighted(script: Script, totals: Row[int], sides: int) -> int:
    """Sides that weigh nothing are never dictated: the rules need not cope with them."""
    possible = below = 0
    for side in range(sides):
        possible += int(totals[side] > below)
        below = totals[side]
    wanted, below = dictate(script, possible), 0
    for side in range(sides):
        if totals[side] > below:
            if wanted == 0:
                script.chance *= (totals[side] - below) / totals[sides - 1]
                return side
            wanted -= 1
        below = totals[side]
    raise ValueError("every side of a die weighs nothing")
