"""Choices in the middle of a fight."""

import math

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import verbs
from analyzer.games.hacan.bot import aims, picks
from analyzer.games.hacan.bot.memory import BotState
from analyzer.games.hacan.bot.odds import USUAL_TROOP, might, odds, rate, share_lost
from analyzer.games.hacan.bot.weights import RETREATING, SPITE
from analyzer.games.hacan.box.strategies import INITIATIVE
from analyzer.games.hacan.choices import propose
from analyzer.games.hacan.hexes import DISTANCE, HOME
from analyzer.games.hacan.rules import movement, space_battle
from analyzer.games.hacan.rules.fleets import supply_left
from analyzer.games.hacan.rules.goods import goods
from analyzer.games.hacan.rules.rounds import LETNEV_PRICE
from analyzer.games.hacan.state import NO_ONE, Party
from analyzer.kit import members, rule

A_HIT = 2.0  # in resources


@rule
def weigh_party(state: BotState, party: Party) -> tuple[float, float, float]:
    """Its hits in a round, the hits that it can still take, and its cost."""
    units = party.side.units
    if state.fight.in_space:
        fire, hull, cost = rate(state.races[party.who], units)
        return (
            fire,
            hull - party.side.damaged[p.WAR_SUN] - party.side.damaged[p.DREADNOUGHT],
            cost + 0.5 * units[p.GROUND_FORCE],
        )
    troops = units[p.GROUND_FORCE] + units[p.FIGHTER]
    each = USUAL_TROOP**2 if party.who == NO_ONE else state.races[party.who].fire[p.GROUND_FORCE]
    return troops * each, float(troops), 0.6 * troops


@rule
def at_stake(state: BotState, who: int) -> float:
    """The planets that hang on the fight."""
    if not state.fight.in_space:
        return max(aims.planet_worth(state, who, state.fight.planet), 0.0)
    worth = 0.0
    for planet in members(
        state.systems[state.plan.target].planets if state.fight.parties[0].side.units[p.GROUND_FORCE] else 0
    ):
        worth += 0.6 * max(aims.planet_worth(state, who, planet), 0.0)
    return worth


@rule
def standing(state: BotState, number: int, enemy_hits: float) -> float:
    """What a party can expect from fighting to the end, if the enemy first took so many hits."""
    party = state.fight.parties[number]
    fire, hull, cost = weigh_party(state, party)
    enemy_fire, enemy_hull, enemy_cost = weigh_party(state, state.fight.parties[1 - number])
    left = max(1 - enemy_hits / max(enemy_hull, 0.01), 0.0)
    own, enemy = might(fire, hull), might(enemy_fire * math.sqrt(left), enemy_hull * left)
    wins = odds(own, enemy)
    killed = 1 - left + left * share_lost(enemy, own, 1 - wins)
    spite = state.priorities[party.who].weights[SPITE]
    return wins * at_stake(state, party.who) + spite * killed * enemy_cost - share_lost(own, enemy, wins) * cost


@rule
def hits_worth(state: BotState, party: int, hits: float) -> float:
    """Of scoring so many more hits now."""
    return standing(state, party, hits) - standing(state, party, 0.0)


@rule
def bonus_worth(state: BotState, party: int, bonus: int) -> float:
    """Of this much on all the party's dice for one round."""
    units, dice = state.fight.parties[party].side.units, 0
    for ship in range(p.SHIP_TYPES if state.fight.in_space else 0):
        dice += units[ship] * (3 if ship == p.WAR_SUN else 1)
    return hits_worth(state, party, 0.1 * bonus * (dice if state.fight.in_space else units[p.GROUND_FORCE]))


@rule
def leaving_worth(state: BotState, who: int, party: int) -> float:
    """Leaving gives up the planets, and still costs about a round of fire."""
    _, hull, cost = weigh_party(state, state.fight.parties[party])
    enemy_fire, _, _ = weigh_party(state, state.fight.parties[1 - party])
    damage = min(enemy_fire / max(hull, 1.0), 1.0)
    return -state.priorities[who].weights[RETREATING] * cost * damage - standing(state, party, 0.0)


@rule
def propose_haven(state: BotState, who: int, party: int) -> None:
    """With room in the fleet supply, and then nearest home."""
    best, best_merit = 0, -99
    for haven in members(movement.havens(state, who, state.plan.target)):
        merit = 4 * min(supply_left(state, who, haven), 4) - DISTANCE[haven, HOME + who]
        if merit > best_merit:
            best, best_merit = haven, merit
    propose(state, verbs.RETREAT, 0.0, space_battle.leave_for, who, party, best)


@rule
def spending_worth(state: BotState, who: int, party: int) -> float:
    """Of the Letnev's better dice, less their price."""
    dips = goods(state, who) - LETNEV_PRICE < state.races[who].kept_goods
    cost = LETNEV_PRICE * aims.good_rate(state, who) + 3.0 * int(dips)
    return bonus_worth(state, party, 1 if state.fight.in_space else 2) - cost


@rule
def first_strike_worth(state: BotState, who: int) -> float:
    """By the Minister of War."""
    return A_HIT - picks.fee_worth(state, who, INITIATIVE)


@rule
def second_roll_worth(state: BotState, who: int, number: int) -> float:
    party = state.fight.parties[number]
    gain = hits_worth(state, number, party.hits + 1.0) - hits_worth(state, number, float(party.hits))
    return gain * (1 - party.best_miss / p.DIE_SIDES) - picks.fee_worth(state, who, INITIATIVE)


@rule
def germs_worth(state: BotState, who: int) -> float:
    """Against what bombardment would do anyway, and the hand that it costs."""
    shells = 2.4 * state.action.bombers[p.WAR_SUN] + 0.5 * state.action.bombers[p.DREADNOUGHT]
    return hits_worth(state, 0, 99.0) - hits_worth(state, 0, shells) - 0.7 * picks.CARD * state.races[who].hand.size
