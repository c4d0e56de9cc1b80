"""Who sits where, who answers to whom, and what each race may do."""

from analyzer.games.alliance.pieces import ALLY, NEUTRAL, POINTS, ROUND
from analyzer.games.hacan.state import HACAN, Race, Rules, State
from analyzer.kit import Dice, Row, inline_rule, roll, rule


@inline_rule
def leader(state: State, who: int) -> int:
    """The seat that chooses for a race, or `NEUTRAL`."""
    return state.alliance.facts[ALLY] if who == HACAN else who


@inline_rule
def is_idle(state: State, who: int) -> bool:
    """Neutral Hacan do nothing of their own accord."""
    return leader(state, who) == NEUTRAL


@inline_rule
def friends(state: State, one: int, other: int) -> bool:
    """The same race, or the Hacan and their ally."""
    return leader(state, one) == leader(state, other)


@inline_rule
def foe(state: State, who: int) -> int:
    """The player that the race is out to beat. Neutral Hacan have none, and get seat 2."""
    return ~leader(state, who) & 1


@inline_rule
def seat_after(rules: Rules, who: int, places: int) -> int:
    """Clockwise round the table, where the Hacan have a seat."""
    return (who + places * rules.clockwise) % 3


@inline_rule
def round_of(state: State) -> int:
    return state.alliance.facts[ROUND]


@inline_rule
def points(state: State, player: int) -> int:
    return state.alliance.facts[POINTS + player]


@inline_rule
def can(race: Race, sheet: int) -> bool:
    """Whether it has the abilities on this race sheet."""
    return race.abilities >> sheet & 1 != 0


@inline_rule
def knows(race: Race, technology: int) -> bool:
    return race.technologies >> technology & 1 != 0


@inline_rule
def bound_by(race: Race, law: int) -> bool:
    return race.laws >> law & 1 != 0


@inline_rule
def under(race: Race, effect: int) -> bool:
    return race.effects >> effect & 1 != 0


@rule
def shuffle(row: Row[int], first: int, stop: int, dice: Dice) -> None:
    for place in range(first, stop - 1):
        other = place + roll(dice, stop - place)
        row[place], row[other] = row[other], row[place]
