"""Rough odds of a fight, quick enough to weigh every plan. A test holds them against the exact battle solver."""

import math

from analyzer.games.battle import pieces as p
from analyzer.games.hacan.state import Race
from analyzer.kit import Row, inline_rule, rule

USUAL_TROOP = 0.55  # the might of a ground force that hits on 8


@rule
def rate(race: Race, units: Row[int]) -> tuple[float, float, float]:
    """The ships' hits in a round, the hits that they can take, and their cost."""
    fire = hull = cost = 0.0
    for ship in range(p.SHIP_TYPES):
        fire += units[ship] * race.fire[ship]
        hull += units[ship] * (2 if p.is_capital(ship) else 1)
        cost += units[ship] * race.units.cost[ship]
    return fire, hull, cost


@inline_rule
def might(fire: float, hull: float) -> float:
    """By Lanchester's square law: it doubles when the force does."""
    return math.sqrt(max(fire * hull, 0.0))


@rule
def odds(attack: float, defence: float) -> float:
    """The chance that the attacker alone survives. Large fights are less a matter of luck."""
    if attack <= 0 or defence <= 0:
        return 1.0 if attack > 0 else 0.0
    lead = min(max(0.5 + 0.66 * (attack - defence - 0.08) / math.sqrt(attack + defence), 0.0), 1.0)
    return lead * lead * (3 - 2 * lead)


@rule
def share_lost(own: float, enemy: float, wins: float) -> float:
    """Of its cost, where the cheap ships die first."""
    ratio = min(enemy / max(own, 0.01), 1.0)
    return 1 - wins + wins * 0.45 * ratio * ratio
