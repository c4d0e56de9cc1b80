"""What a race is after: objectives, savings, and planets."""

from analyzer.games.hacan.bot.memory import BotState
from analyzer.games.hacan.bot.weights import (
    CAPITAL,
    CONQUEST,
    FOOTHOLD,
    GOOD,
    HOMELAND,
    HOMEWORLD,
    INDUSTRY,
    INFLUENCE,
    PLANET,
    POINT,
    RAIDING,
    SECRET,
    SETTLING,
    SPITE,
    SURVIVAL,
)
from analyzer.games.hacan.box import column
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.box.tiles import NO_SPECIALTY
from analyzer.games.hacan.hexes import DISTANCE, HOME, MECATOL_REX, among, system_of
from analyzer.games.hacan.rules.feats import CORE, shortfall, with_specialty
from analyzer.games.hacan.rules.goods import goods, thriftiest, total
from analyzer.games.hacan.rules.planets import docks_of
from analyzer.games.hacan.rules.table import foe
from analyzer.games.hacan.state import HACAN, NO_ONE, POOL
from analyzer.kit import count_bits, members, rule

# About how many rounds' work one more of each feat is.
EFFORTS = {
    "resources": 0.3, "influence": 0.3, "goods": 0.3, "specialties": 1.5, "specialty_colours": 1.5,
    "one_specialty": 2.0, "colour_pairs": 1.5, "dreadnoughts": 0.7, "mecatol": 2.0, "mecatol_held": 2.5,
    "mecatol_dock": 3.0, "mecatol_troops": 0.2, "mecatol_ships": 0.4, "core_systems": 1.5, "wormholes": 1.5,
    "influence_lead": 0.3, "homes": 6.0, "last_docks": 8.0,
}  # fmt: skip
EFFORT = column(EFFORTS.get(feat, 1.0) for feat in o.FEATS)
WORTH = column(min(worth, 5) for worth in o.POINTS)  # an outright win is not worth more planning than that
MANY_PLANETS = 5


@rule
def work_left(state: BotState, player: int, objective: int) -> float:
    work = 0.0
    for need in range(o.NEED_COUNT[objective]):
        work += shortfall(state, player, objective, need) * EFFORT[o.FEAT[objective, need]]
    return work


@rule
def weigh_objectives(state: BotState, who: int) -> None:
    """Spread each open objective's worth over what it lacks, and put by the price of the one to score this round."""
    race = state.races[who]
    priorities, best, best_worth = state.priorities[who], -1, 0.0
    for kind in range(o.FEAT_COUNT):
        priorities.wants[kind] = 0.0
    for objective in members((state.public | 1 << race.secret) & ~race.scored):
        work = work_left(state, who, objective)
        worth = priorities.weights[POINT] * WORTH[objective] / (1 + 0.25 * work)
        worth *= priorities.weights[SECRET] if objective == race.secret else 1.0
        for need in range(o.NEED_COUNT[objective]):
            kind = o.FEAT[objective, need]
            priorities.wants[kind] += worth * EFFORT[kind] / max(work, EFFORT[kind], 1.0)
            if kind == o.MECATOL_HELD or kind == o.MECATOL_DOCK:
                priorities.wants[o.MECATOL] += worth * 2 / max(work, 2.0)
            if kind == o.GOODS and work <= 1.5:
                race.kept_goods = max(race.kept_goods, o.AMOUNT[objective, 0])
        if work == 0 and objective != race.secret and scoring_worth(state, who, objective) > best_worth:
            best, best_worth = objective, scoring_worth(state, who, objective)
    if best >= 0 and o.FEAT[best, 0] <= o.GOODS:
        kind, amount = o.FEAT[best, 0], o.AMOUNT[best, 0]
        if kind != o.GOODS:
            race.kept_planets = thriftiest(state, race.planets & state.ready, amount, kind)
            amount -= total(state, race.kept_planets, kind)
        priorities.goods_for_points = max(amount, 0)
        race.kept_goods = max(race.kept_goods, amount)


@rule
def scoring_worth(state: BotState, who: int, objective: int) -> float:
    """Among equals, score first what could be lost, and last what cannot."""
    kind, amount = o.FEAT[objective, 0], o.AMOUNT[objective, 0]
    worth = state.priorities[who].weights[POINT] * o.POINTS[objective]
    if kind <= o.GOODS:
        return worth - amount * (0.2 if kind == o.INFLUENCE else 0.5)
    return worth - 3.0 * int(o.TECHNOLOGIES <= kind <= o.COLOUR_PAIRS)


@rule
def budget(state: BotState, who: int) -> int:
    """The resources that the race has not put by."""
    race = state.races[who]
    free = total(state, race.planets & state.ready & ~race.kept_planets, o.RESOURCES)
    return max(free + max(goods(state, who) - race.kept_goods, 0) - state.priorities[who].kept_resources, 0)


@rule
def resource_rate(state: BotState, who: int) -> float:
    """What a planet's resource is worth: little, if the docks could not use it before it is readied anyway."""
    race = state.races[who]
    docks = count_bits(docks_of(state, who) & ~race.docks_used & ~state.idle_docks)
    if race.passed or docks == 0:
        return 0.05
    usable = 8.0 * min(docks, race.counters[POOL] + 1)
    ready = total(state, race.planets & state.ready, o.RESOURCES)
    return state.priorities[who].weights[INDUSTRY] * min(usable / (1 + ready), 1.0)


@rule
def good_rate(state: BotState, who: int) -> float:
    """A hoard is worth less by the good."""
    return state.priorities[who].weights[GOOD] * min(1.0, 12.0 / (1 + goods(state, who)))


@rule
def expense(state: BotState, who: int, amount: int, currency: int, rate: float) -> float:
    """What paying would cost the race, where `rate` is for each resource or influence of a planet."""
    race = state.races[who]
    from_planets = min(amount, total(state, race.planets & state.ready & ~race.kept_planets, currency))
    rest, priorities = amount - from_planets, state.priorities[who]
    cost = from_planets * rate + rest * good_rate(state, who)
    if rest > max(goods(state, who) - race.kept_goods, 0):
        cost += priorities.weights[POINT] if rest > goods(state, who) - priorities.goods_for_points else 2.0
    return cost


@rule
def planet_worth(state: BotState, who: int, number: int) -> float:
    """What the race gains by taking this planet, or would lose with it."""
    priorities, planet, system = state.priorities[who], state.planets[number], system_of(number)
    weights, enemy = priorities.weights, foe(state, who)
    yields = weights[FOOTHOLD] + planet.resources + weights[INFLUENCE] * planet.influence
    usual = weights[PLANET] * priorities.horizon * yields
    usual += weights[CAPITAL] * int(number == MECATOL_REX)
    built = 4.0 * int(among(state.docks, number)) + 1.5 * planet.pds
    harm = weights[SPITE] * (usual + built + weights[HOMEWORLD] * int(system == HOME + enemy))
    few = count_bits(state.races[planet.owner].planets) if planet.owner < HACAN else MANY_PLANETS
    last_stand = weights[SURVIVAL] / (few * few) if few < MANY_PLANETS else 0.0
    harm += weights[CONQUEST] * last_stand
    if who == HACAN:  # what the Hacan gain is of little use to their ally, unless it is kept from the rival
        nearness = DISTANCE[system, HOME + 1 - enemy] - DISTANCE[system, HOME + enemy]
        if planet.owner == NO_ONE:
            return weights[SETTLING] * usual * (0.7 if nearness > 0 else 0.3 if nearness == 0 else -0.3)
        return 0.2 * usual + (weights[RAIDING] * harm if planet.owner == enemy else 0.3 * usual)
    worth = (
        usual
        + towards_objectives(state, who, number)
        + weights[HOMELAND] * weights[HOMEWORLD] * int(system == HOME + who)
    )
    if planet.owner == enemy:
        return worth + harm
    return worth + (built + weights[SPITE] * usual + last_stand if planet.owner == who else 0.0)


@rule
def towards_objectives(state: BotState, player: int, number: int) -> float:
    race, planet, system = state.races[player], state.planets[number], system_of(number)
    wants = state.priorities[player].wants
    worth = wants[o.PLANETS] + planet.resources * wants[o.RESOURCES] * 0.5
    worth += planet.influence * (wants[o.INFLUENCE] * 0.5 + wants[o.INFLUENCE_LEAD])
    worth += (0.7 + wants[o.SPECIALTIES]) * int(planet.specialty != NO_SPECIALTY)
    worth += 0.6 * wants[o.CORE_SYSTEMS] * int(among(CORE, system)) + wants[o.MECATOL] * int(number == MECATOL_REX)
    worth += wants[o.HOMES] * int(system == HOME + 1 - player)
    if wants[o.SPECIALTY_COLOURS] + wants[o.ONE_SPECIALTY] > 0 and planet.specialty != NO_SPECIALTY:
        alike = with_specialty(state, race.planets & ~(1 << number), planet.specialty)
        worth += wants[o.SPECIALTY_COLOURS] * int(alike == 0) + wants[o.ONE_SPECIALTY] * min(alike / 2, 1.0)
    return worth + wants[o.LAST_DOCKS] * int(docks_of(state, 1 - player) == 1 << number)
