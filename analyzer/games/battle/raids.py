"""What the Hacan games ask of a battle."""

from functools import lru_cache

from analyzer.games.battle.losses import is_costly
from analyzer.games.battle.odds import MOST_WORK, odds_of, work
from analyzer.games.battle.pieces import combatants
from analyzer.games.battle.remains import declines, plain
from analyzer.games.battle.settings import COSTLY_SETTINGS, rules_of, setup_with
from analyzer.kit import Refusal

__all__ = ["COSTLY_SETTINGS", "costly_chance"]


@lru_cache(maxsize=1024)
def costly_chance(hacan: str, enemy: str, costly_share: float, damage_counts: bool) -> float:
    """The exact chance that the first fleet, attacking in space to the end, loses that share of its force."""
    setup = setup_with(attacker=hacan, defender=enemy, costly_share=costly_share, damage_counts=damage_counts)
    rules = plain(rules_of(setup))
    if not combatants(rules.attacker, False):
        raise Refusal("the Hacan have no ship to raid with.", "give them a fleet, such as 2 carrier, 1 cruiser.")
    if work(rules) > MOST_WORK:
        raise Refusal("the raid's fleets are too large to work out exactly.", "make them smaller.")
    left = zip(declines(rules)[0].fleets, odds_of(rules).left[0], strict=True)
    return min(float(sum(chance for fleet, chance in left if is_costly(rules.attacker, fleet, rules.costly))), 1.0)
