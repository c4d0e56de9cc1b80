"""What an action card's effect on a planet or a system gains, in resources."""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan.bot import aims, garrisons, picks, survey, tactics
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.bot.odds import might, rate
from analyzer.games.hacan.bot.weights import BORROWED, PLANET, POINT, SPITE
from analyzer.games.hacan.box import action_cards as c
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.cards import targets
from analyzer.games.hacan.hexes import DISTANCE, HOME, MECATOL, MECATOL_REX, TOUCHING, among, system_of
from analyzer.games.hacan.rules import movement
from analyzer.games.hacan.rules.fleets import supply_left
from analyzer.games.hacan.rules.goods import total
from analyzer.games.hacan.rules.planets import docks_of, owned_in
from analyzer.games.hacan.rules.table import foe, friends, is_idle, round_of
from analyzer.games.hacan.state import HACAN, NO_ONE, POOL
from analyzer.kit import count_bits, members, rule


@rule
def spite(state: BotState, who: int, other: int) -> float:
    """What the race gains when another loses a resource."""
    if other == NO_ONE or is_idle(state, other):
        return 0.0
    weights = state.priorities[who].weights
    share = weights[BORROWED] if other == HACAN else 1.0
    return -share if friends(state, who, other) else share * weights[SPITE]


@rule
def of_exhausting(state: BotState, who: int, planets: int) -> float:
    gain = 0.0
    for number in members(planets & state.ready):
        planet = state.planets[number]
        if planet.owner != NO_ONE:
            use = 0.3 if state.races[planet.owner].passed else 1.0
            gain += spite(state, who, planet.owner) * use * (0.6 * planet.resources + 0.2 * planet.influence)
    return gain


@rule
def of_ousting(state: BotState, who: int, number: int) -> float:
    """The owner may well take it back."""
    planet, priorities = state.planets[number], state.priorities[who]
    loss = 0.6 * priorities.weights[PLANET] * priorities.horizon * (1.0 + planet.resources + 0.45 * planet.influence)
    loss += (
        5.0 * int(among(state.docks, number))
        + 1.5 * planet.pds
        + 0.25 * priorities.weights[POINT] * int(number == MECATOL_REX)
    )
    return spite(state, who, planet.owner) * loss


@rule
def peril(state: BotState, rules: BotRules, who: int, system: int) -> float:
    """The loss to expect there in this round."""
    rival = state.races[foe(state, who)]
    if rival.passed or rival.counters[POOL] == 0 or among(rival.activated | rival.barred, system):
        return 0.0
    survey.look_around(state, rules, who)
    return 0.7 * state.survey.outlooks[system].danger


@rule
def on_planet(state: BotState, rules: BotRules, who: int, effect: int, amount: int, number: int) -> float:
    race, planet, system = state.races[who], state.planets[number], system_of(number)
    harm = spite(state, who, planet.owner)
    if effect == c.SPARE:
        danger = peril(state, rules, who, system)
        return (
            danger * (0.5 + 0.05 * planet.resources) * int(state.survey.outlooks[system].invaders > 0)
            if danger
            else 0.0
        )
    if effect == c.ADD_PDS:
        front = 0.3 * (6 - DISTANCE[system, HOME + foe(state, who)])
        return 0.7 * amount + front + 0.2 * planet.resources + int(among(state.docks, number) or system == MECATOL)
    if effect == c.EXHAUST:
        return of_exhausting(state, who, 1 << number)
    if effect == c.KILL:
        return harm * 0.7 * min(amount, planet.troops)
    if effect == c.REVOLT:
        return of_ousting(state, who, number) if planet.troops <= 1 else 0.0
    if effect == c.PLAGUE:
        return harm * planet.troops * (0.6 if system == MECATOL else 0.4)
    if effect == c.WRECK_DOCK:
        return harm * (5.0 + 0.5 * planet.resources + 3.0 * int(system == MECATOL))
    if effect == c.IDLE_DOCK:
        owner = state.races[planet.owner]
        spent = owner.passed != 0 or among(owner.activated, system) or among(state.idle_docks, number)
        return 0.0 if spent else harm * (1.2 + 0.4 * planet.resources)
    if effect == c.MOVE_DOCK:  # it cannot build again this round
        source = targets.dock_to_move(state, who)
        gain = 0.8 * (planet.resources - state.planets[source].resources) - 3.0 * int(system_of(source) >= HOME)
        gain += state.priorities[who].wants[o.MECATOL_DOCK] * (int(number == MECATOL_REX) - int(source == MECATOL_REX))
        gain += 0.5 * (DISTANCE[system_of(source), MECATOL] - DISTANCE[system, MECATOL])
        return gain - 3.0 * int(not among(race.docks_used | state.idle_docks, source))
    if effect == c.MOVE_TROOPS:
        survey.look_around(state, rules, who)
        source = targets.troops_to_move(state, who)
        need = garrisons.need_at(state, who, number) - garrisons.need_at(state, who, source)
        return min(amount, state.planets[source].troops - 1) * need
    if effect == c.ANNEX:
        return aims.planet_worth(state, who, number) + 0.6 * amount
    if effect == c.SPIKE:
        return 0.4 * min(planet.influence, 4)
    if effect == c.IRRADIATE:  # better to take it, if the landing can
        takes = state.systems[system].fleet.units[p.GROUND_FORCE] > planet.troops + planet.pds - 2
        takes = takes and state.systems[system].fleet.units[p.GROUND_FORCE] > 0
        return 0.0 if takes else of_ousting(state, who, number) + harm * 0.6 * planet.troops
    return picks.rest_worth(state, who, targets.richest(state, race.planets & ~state.ready, 1, planet.resources))


@rule
def on_system(state: BotState, rules: BotRules, who: int, effect: int, amount: int, system: int) -> float:
    race, place = state.races[who], state.systems[system]
    if effect == c.BAR:
        return peril(state, rules, who, system)
    if effect == c.ADD_SHIP:
        post = survey.post_worth(state, who, system) if place.holder == NO_ONE else 0.2
        return race.units.cost[amount] + post - 0.05 * DISTANCE[system, HOME + who]
    if effect == c.SINK:
        return spite(state, who, place.holder) * race.units.cost[targets.ship_to_sink(state, system)]
    if effect == c.PATROL:
        return best_post(state, who, system)[1]
    if effect == c.EXHAUST_ENEMIES:
        return of_exhausting(state, who, place.planets & targets.enemy_planets(state, who))
    if effect == c.EXHAUST_ALL:
        return of_exhausting(state, who, place.planets)
    if effect == c.LIFT_COUNTER:  # of no use with no counter to act again
        return picks.recall_worth(state, who, system) * int(race.counters[POOL] > 0)
    if effect == c.WAR_FOOTING:
        return of_more_supply(state, who, system)
    if effect == c.JAM:  # it pins a fleet, stops a dock, and guards a planet
        victim = targets.jammed(state, who, system)
        fire, hull, _ = rate(state.races[victim], place.fleet.units)
        gain = 0.8 * might(fire, hull) + 1.5 * int(place.fleet.units[p.CARRIER] > 0) if place.holder == victim else 0.0
        gain += 2.5 * count_bits(place.planets & docks_of(state, victim))
        if TOUCHING[system] & state.races[victim].fleets:
            gain += 0.5 * total(state, place.planets & ~state.races[victim].planets, o.RESOURCES)
            gain += 2.0 * int(system == MECATOL)
        return spite(state, who, victim) * gain
    if not state.fight.in_space:  # the status phase will mend them
        return 0.1
    number = targets.party_of(state, who)
    damaged = state.fight.parties[number].side.damaged
    fighting = targets.holds(state, rules, who, c.BATTLE, 0, 0)
    return (damaged[p.WAR_SUN] + damaged[p.DREADNOUGHT]) * of_a_hit(state, number) if fighting else 0.0


@rule
def of_a_hit(state: BotState, party: int) -> float:
    """Of being spared one: about what scoring one is, or else what it would destroy."""
    _, hull, cost = tactics.weigh_party(state, state.fight.parties[party])
    return max(tactics.hits_worth(state, party, 1.0), 0.6 * cost / max(hull, 1.0))


@rule
def of_more_supply(state: BotState, who: int, system: int) -> float:
    """Where a full fleet stands over a dock that can still build."""
    race = state.races[who]
    builds = owned_in(state, who, system) & state.docks != 0 and not among(race.activated, system)
    return 1.0 * int(
        builds and race.counters[POOL] > 0 and round_of(state) > 1 and supply_left(state, who, system) <= 0
    )


@rule
def best_post(state: BotState, who: int, source: int) -> tuple[int, float]:
    return picks.best_patrol(
        state, who, source, movement.patrol_range(state, who, source, movement.empty_systems(state))
    )
