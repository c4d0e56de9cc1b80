"""Landing ground forces and PDS. All landings in a system are settled before any is resolved."""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import effects, verbs
from analyzer.games.hacan.bot import landings
from analyzer.games.hacan.box import agendas
from analyzer.games.hacan.box.objectives import RESOURCES
from analyzer.games.hacan.box.units import PDS_A_PLANET
from analyzer.games.hacan.cards import windows
from analyzer.games.hacan.hexes import HACAN_PLANETS, MECATOL_REX, among
from analyzer.games.hacan.rules import distant_suns, invasion
from analyzer.games.hacan.rules.goods import means, pay
from analyzer.games.hacan.rules.planets import best_planet, owned_in
from analyzer.games.hacan.rules.table import bound_by, friends, is_idle, under
from analyzer.games.hacan.state import HACAN, NO_ONE, Rules, State
from analyzer.games.hacan.tasks import offer, task, then
from analyzer.games.hacan.words import say_if
from analyzer.kit import Dice, members, rule


@rule
def may_invade(state: State, who: int, number: int) -> bool:
    """Whether the race may land on a planet that is not its own."""
    race, planet = state.races[who], state.planets[number]
    if among(HACAN_PLANETS | race.spared, number) or under(race, effects.NO_INVASIONS):
        return False
    if bound_by(race, agendas.IMPERIAL_PEACE) if number == MECATOL_REX else under(race, effects.ONLY_MECATOL):
        return False
    if planet.owner == NO_ONE:
        unlicensed = bound_by(race, agendas.COLONIZATION_LICENSING) and means(state, who, RESOURCES) < planet.resources
        return not (unlicensed or under(race, effects.NO_NEUTRAL_LANDINGS))
    return not (under(race, effects.TRUCE) or friends(state, who, planet.owner))


@rule
def objectives_in(state: State, who: int, system: int, victim: int) -> int:
    """The planets that the race could try to take: neutral ones, and the victim's."""
    planets = 0
    for planet in members(state.systems[system].planets & ~state.races[who].planets):
        owner = state.planets[planet].owner
        if (owner == NO_ONE or owner == victim) and may_invade(state, who, planet):
            planets |= 1 << planet
    return planets


@rule
def attack_verb(who: int, victim: int) -> int:
    if victim == NO_ONE:
        return verbs.EXPAND
    return verbs.RAID if who == HACAN else verbs.ATTACK_HACAN if victim == HACAN else verbs.ATTACK_RIVAL


@task
def prepare_landing(state: State, rules: Rules, who: int, dice: Dice) -> None:
    place = state.systems[state.plan.target]
    if place.holder == who and place.planets and not is_idle(state, who):
        for ship in range(2):
            state.action.bombers[ship] = place.fleet.units[ship]
        windows.window(state, who, windows.BEFORE_LANDING, 0)
        then(state, choose_landing, who)


@task
def choose_landing(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """How many go to each planet is settled by rule of thumb."""
    plan, action, fleet = state.plan, state.action, state.systems[state.plan.target].fleet
    planets = objectives_in(state, who, plan.target, plan.victim) & ~action.probed
    worth, first, second = landings.allot(state, who, planets, fleet.units)
    action.troops[0], action.troops[1] = first, second
    if first + second or (fleet.units[p.WAR_SUN] and invasion.defended(state, planets)):
        invaded = planets & (int(first > 0) | int(second > 0) << 1) << 2 * plan.target
        peaceful = plan.victim == NO_ONE or (invaded != 0 and invaded & state.races[plan.victim].planets == 0)
        offer(state, attack_verb(who, NO_ONE if peaceful else plan.victim), worth + 0.01, land, who, 0)
        if invaded & distant_suns.face_down(state, plan.target) and action.bombers[0] + action.bombers[1]:
            offer(state, verbs.RAZE, worth + landings.razing_worth(state, who, invaded), land, who, 1)
    offer(state, verbs.DECLINE, 0.0, go_ashore, who, plan.target)


@task
def land(state: State, rules: Rules, who: int, razing: int, dice: Dice) -> None:
    """As `action.troops` has it. A PDS goes along only with ground forces."""
    action, system = state.action, state.plan.target
    units = state.systems[system].fleet.units
    for planet in members(state.systems[system].planets):
        slot = planet - 2 * system
        if razing and action.troops[slot]:
            distant_suns.raze(state, who, planet, dice)
        if action.troops[slot] and may_invade(state, who, planet):
            pay_licence(state, who, planet)
        else:
            action.troops[slot] = 0
        action.pds[slot] = min(units[p.PDS], PDS_A_PLANET) if action.troops[slot] else 0
        units[p.GROUND_FORCE] -= action.troops[slot]
        units[p.PDS] -= action.pds[slot]
        say_if(
            action.troops[slot],
            state,
            dice,
            "{:race} land {:# ground force} on {:planet}.",
            who,
            action.troops[slot],
            planet,
        )
    disembark(state, who, system, dice)
    for planet in members(state.systems[system].planets):
        then(state, invasion.invade, who, planet)
    then(state, invasion.bombard_from_orbit, who)


@rule
def pay_licence(state: State, who: int, number: int) -> None:
    planet = state.planets[number]
    if planet.owner == NO_ONE and bound_by(state.races[who], agendas.COLONIZATION_LICENSING):
        pay(state, who, planet.resources, RESOURCES)


@task
def go_ashore(state: State, rules: Rules, who: int, system: int, dice: Dice) -> None:
    if state.systems[system].holder == who:
        state.action.troops[0], state.action.troops[1] = 0, 0
        disembark(state, who, system, dice)


@rule
def disembark(state: State, who: int, system: int, dice: Dice) -> None:
    """The rest of the cargo lands on the race's own planets, where it is safer and as easily loaded again."""
    units, planets = state.systems[system].fleet.units, owned_in(state, who, system)
    if planets == 0:
        return
    say_if(
        units[p.GROUND_FORCE], state, dice, "{:race} add {:# ground force} to the garrison.", who, units[p.GROUND_FORCE]
    )
    for number in members(planets):
        planet = state.planets[number]
        guard, guns = min(units[p.GROUND_FORCE], int(planet.troops == 0)), min(units[p.PDS], PDS_A_PLANET - planet.pds)
        planet.troops, planet.pds = planet.troops + guard, planet.pds + guns
        units[p.GROUND_FORCE], units[p.PDS] = units[p.GROUND_FORCE] - guard, units[p.PDS] - guns
    state.planets[best_planet(state, planets)].troops += units[p.GROUND_FORCE]
    units[p.GROUND_FORCE] = 0
