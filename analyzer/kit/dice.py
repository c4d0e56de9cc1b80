"""All chance in a game. A roll depends only on the seed, the game's number, the turn and its place in it."""

from typing import Annotated, Protocol

from analyzer.kit.noise import noise, scale
from analyzer.kit.records import Row, new
from analyzer.kit.rule import inline_rule, rule

MAX_MEASURES = 256
MAX_SLOTS = 16_384
HISTOGRAM_BITS = 16
# Each turn owns this long a stretch of the stream. Odd, so that turns differ in their low bits too.
TURN_STRETCH = 16_777_259
FINEST_CHANCE = 2**53


class Column:
    """Where the notes of one measure go."""

    first: int
    labels: int
    histogram: bool


class Bin:
    slot: int
    value: int
    count: int


class Notepad:
    """What the games played so far have noted."""

    columns: Annotated[Row[Column], MAX_MEASURES]
    sums: Annotated[Row[int], MAX_SLOTS]  # in pairs: the total noted, and the number of notes
    bins_used: int
    bins: Annotated[Row[Bin], 1 << HISTOGRAM_BITS]  # every histogram, in one hash table


class Dice:
    """A game's link to all that is outside its state. Rules only pass it on."""

    game: int
    key: int
    position: int
    notepad: Notepad


class Clocked(Protocol):
    turn: int


@rule
def deal_dice(dice: Dice, seed: int, game: int) -> None:
    dice.game = game
    dice.key = noise(noise(1, seed), game)
    dice.position = 0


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
def draw(dice: Dice, count: int) -> int:
    dice.position += 1
    return scale(noise(dice.key, dice.position), count)


@inline_rule
def roll(dice: Dice, sides: int) -> int:
    """A fair roll, from 0 to `sides` - 1."""
    if sides < 1:
        raise ValueError("a die needs at least one side")
    return draw(dice, sides)


@inline_rule
def chance(dice: Dice, probability: float) -> bool:
    """True with this probability."""
    return draw(dice, FINEST_CHANCE) < probability * FINEST_CHANCE


@inline_rule
def roll_weighted(dice: Dice, totals: Row[int], sides: int) -> int:
    """A roll from 0 to `sides` - 1, where `totals` holds the running totals of the sides' weights."""
    drawn = draw(dice, totals[sides - 1])
    side = 0
    for earlier in range(sides - 1):
        side += int(drawn >= totals[earlier])
    return side
