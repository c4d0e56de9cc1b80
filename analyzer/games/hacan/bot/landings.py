"""How many ground forces to land on each planet of a system, and whether to probe or raze first."""

import math

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import verbs
from analyzer.games.hacan.bot import aims
from analyzer.games.hacan.bot.memory import BotState
from analyzer.games.hacan.bot.odds import USUAL_TROOP, odds
from analyzer.games.hacan.bot.weights import SCOUTING
from analyzer.games.hacan.box import domains as d
from analyzer.games.hacan.box.technologies import GRAVITON_NEGATOR, X_89
from analyzer.games.hacan.choices import propose
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules import distant_suns, invasion, landing
from analyzer.games.hacan.rules.table import knows, leader
from analyzer.games.hacan.state import ATTACKER, NO_ONE
from analyzer.kit import Row, count_bits, lowest_bit, members, rule

# The chance of taking a planet under an unseen counter, with 1, 2 and 3 or more ground forces.
UNSEEN = (0.0, 0.69, 0.83, 0.87)
TROOP = 0.7
A_ROUND = 0.3  # the share of a landing's worth that is lost by waiting


@rule
def propose_landings(state: BotState, who: int) -> None:
    """One allotment of ground forces, with and without razing."""
    plan, action, fleet = state.plan, state.action, state.systems[state.plan.target].fleet
    planets = landing.objectives_in(state, who, plan.target, plan.victim) & ~action.probed
    worth, first, second = allot(state, who, planets, fleet.units)
    action.troops[0], action.troops[1] = first, second
    if first + second or (fleet.units[p.WAR_SUN] and invasion.defended(state, planets)):
        invaded = planets & (int(first > 0) | int(second > 0) << 1) << 2 * plan.target
        propose(state, landing.landing_verb(state, who, invaded), worth + 0.01, landing.land, who, 0)
        if distant_suns.may_raze(state, invaded):
            propose(state, verbs.RAZE, worth + razing_worth(state, who, invaded), landing.land, who, 1)


@rule
def is_unseen(state: BotState, who: int, number: int) -> bool:
    return state.planets[number].domain != 0 and not among(state.planets[number].seen, leader(state, who))


@rule
def unseen_in(state: BotState, who: int, system: int) -> int:
    count = 0
    for number in members(state.systems[system].planets):
        count += int(is_unseen(state, who, number))
    return count


@rule
def resistance(state: BotState, who: int, number: int, units: Row[int]) -> float:
    """What awaits a landing, counted in usual ground forces, once these ships have bombarded."""
    planet, race = state.planets[number], state.races[who]
    if planet.owner == NO_ONE:
        if is_unseen(state, who, number):
            return 0.6
        effect = d.EFFECT[planet.domain]
        return float(d.AMOUNT[planet.domain]) if effect >= d.BIOHAZARD else 0.0
    shells = units[p.WAR_SUN] * race.fire[p.WAR_SUN]
    if planet.pds == 0 or knows(race, GRAVITON_NEGATOR):
        shells += units[p.DREADNOUGHT] * race.fire[p.DREADNOUGHT]
    if knows(race, X_89) and units[p.WAR_SUN] + units[p.DREADNOUGHT]:
        shells = float(planet.troops)
    owner = state.races[planet.owner]
    defenders = max(planet.troops - shells, 0.15 * planet.troops) * math.sqrt(owner.fire[p.GROUND_FORCE] / 0.3)
    return defenders + planet.pds * owner.fire[p.PDS]


@rule
def landing_worth(state: BotState, who: int, number: int, troops: int, against: float, prize: float) -> float:
    if troops == 0:
        return 0.0
    planet = state.planets[number]
    if is_unseen(state, who, number):
        return UNSEEN[min(troops, 3)] * (prize + 1.0) - 0.12 * TROOP * troops
    if d.EFFECT[planet.domain] == d.RADIATION:  # one must die to clear it
        return 0.5 * prize - TROOP * troops
    takes = odds(troops * math.sqrt(state.races[who].fire[p.GROUND_FORCE]), USUAL_TROOP * against)
    return takes * (prize + 0.3 * planet.troops) - TROOP * ((1 - takes) * troops + takes * 0.5 * against)


@rule
def allot(state: BotState, who: int, planets: int, units: Row[int]) -> tuple[float, int, int]:
    """The gain to expect, and the ground forces for the system's first and second planet."""
    troops = units[p.GROUND_FORCE]
    if planets == 0 or troops == 0:
        return 0.0, 0, 0
    one = lowest_bit(planets)
    one_prize, one_against = aims.planet_worth(state, who, one), resistance(state, who, one, units)
    first, second = enough(state, one, troops, one_against), 0
    best = landing_worth(state, who, one, first, one_against, one_prize)
    if count_bits(planets) > 1:
        other = one + 1
        prize, against = aims.planet_worth(state, who, other), resistance(state, who, other, units)
        worth = landing_worth(state, who, other, enough(state, other, troops, against), against, prize)
        if worth > best:
            best, first, second = worth, 0, enough(state, other, troops, against)
        if troops > 1:
            need = 0.7 + one_against + 0.01 * one_prize
            share = min(max(int(troops * need / (need + 0.7 + against + 0.01 * prize) + 0.5), 1), troops - 1)
            here, there = enough(state, one, share, one_against), enough(state, other, troops - share, against)
            worth = landing_worth(state, who, one, here, one_against, one_prize)
            worth += landing_worth(state, who, other, there, against, prize)
            if worth > best:
                best, first, second = worth, here, there
    if best <= 0:
        return 0.0, 0, 0
    return (best, second, first) if one & 1 else (best, first, second)


@rule
def enough(state: BotState, number: int, troops: int, against: float) -> int:
    """Radiation kills a whole landing, so a neutral planet gets no more than it needs."""
    planet = state.planets[number]
    if planet.owner != NO_ONE or planet.domain == 0:
        return troops
    return min(troops, 1 + int(2 * against + 0.9))


@rule
def razing_worth(state: BotState, who: int, planets: int) -> float:
    """An unseen counter is good or harmless more often than not, and razing has its risks."""
    worth = -0.3 * min(state.races[who].hand.size, 3) - 1.0
    for number in members(planets):
        if not is_unseen(state, who, number) and d.EFFECT[state.planets[number].domain] >= d.SETTLERS:
            worth += 2.5
    return worth


@rule
def probing_worth(state: BotState, who: int) -> float:
    """It puts off a landing for a round. So it costs nothing when there is nobody to land, or nothing to land for."""
    target, units = state.plan.target, state.fight.parties[ATTACKER].side.units
    sight = state.priorities[who].weights[SCOUTING] * unseen_in(state, who, target)
    if units[p.GROUND_FORCE] == 0:
        return sight + 0.5
    planets = distant_suns.face_down(state, target) & landing.objectives_in(state, who, target, state.plan.victim)
    gain, _, _ = allot(state, who, planets, units)
    return sight - A_ROUND * gain - 0.01
