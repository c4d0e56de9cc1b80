"""The alliance's part of a game's state and rules. Players are 0 and 1."""

from typing import Annotated

from analyzer.kit import Row, inline_rule
from analyzer.kit.lookups import FormulaBook, Lookup

NEUTRAL = 2  # in place of the ally
# What formulas can read, as places in `Alliance.facts`. From MISTRUST on there is one for each player.
ALLY, ROUND, MISTRUST, GOODS, POINTS, BRIBES, BRIBES_THIS_ROUND, PLANETS_OWNED = 0, 1, 2, 4, 6, 8, 10, 12
FACTS = 14


class Alliance:
    facts: Annotated[Row[int], FACTS]
    speaker: int
    offended: int  # a bit for each player who gained mistrust this round
    point_due: int  # a bit for each player who scores for Empire at status step 8
    rounds_held: int  # by the present ally; only for measures


class Terms:
    """The formulas, as one player sees them."""

    bribe_cost: Lookup
    bribe_chance: Lookup
    foil_chance: Lookup
    foil_cost: Lookup
    empire_chance: Lookup
    revert_chance: Lookup


class AllianceRules:
    mistrust_cap: int
    mistrust_decay: int
    point_needs_success: bool
    foil_covers_any: bool
    cap_blocks_decay: bool
    terms: Annotated[Row[Terms], 2]
    book: FormulaBook


@inline_rule
def rival(player: int) -> int:
    return ~player & 1
