"""Domain counters: meeting, probing and razing them."""

from analyzer.games.battle import pieces as p
from analyzer.games.hacan import measures, verbs
from analyzer.games.hacan.box import domains as d
from analyzer.games.hacan.choices import may_decline, offer
from analyzer.games.hacan.hexes import system_of
from analyzer.games.hacan.rules import hands, technology, victory
from analyzer.games.hacan.rules.battlefield import clear_the_field, return_aboard
from analyzer.games.hacan.rules.galaxy import link_systems
from analyzer.games.hacan.rules.goods import add_goods, gain_goods, goods
from analyzer.games.hacan.rules.planets import add_dock, hand_over, has_spare_dock
from analyzer.games.hacan.rules.table import leader, seat_after
from analyzer.games.hacan.state import ATTACKER, DEFENDER, FACE_UP, Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say, say_if
from analyzer.kit import Dice, members, roll, rule

SETTLERS_ROLL = 6


@rule
def face_down(state: State, system: int) -> int:
    """The planets there with a counter that has not been turned over."""
    planets = 0
    for planet in members(state.systems[system].planets):
        planets |= int(state.planets[planet].domain != 0 and state.planets[planet].seen != FACE_UP) << planet
    return planets


@rule
def turn_over(state: State, number: int) -> None:
    planet = state.planets[number]
    if planet.domain and planet.seen != FACE_UP:
        planet.seen = FACE_UP
        state.domains_turned |= 1 << planet.token


@rule
def meet_domain(state: State, rules: Rules, who: int, number: int, dice: Dice) -> bool:
    """What the counter does to a landing. Returns whether the landing goes on."""
    planet, attacker, defender = state.planets[number], state.fight.parties[ATTACKER], state.fight.parties[DEFENDER]
    effect, amount, units = d.EFFECT[planet.domain], d.AMOUNT[planet.domain], attacker.side.units
    turn_over(state, number)
    say_if(planet.domain, state, dice, "The counter on {:planet} is {:domain}.", number, planet.domain)
    state.action.fought = state.action.fought or effect >= d.RADIATION
    if effect == d.RADIATION:
        units[p.GROUND_FORCE] = 0
    elif effect == d.BIOHAZARD:
        units[p.GROUND_FORCE] -= amount
    elif effect == d.LOCALS:
        defender.side.units[p.GROUND_FORCE] = amount
    elif effect == d.SETTLERS:
        return_aboard(state, units[p.GROUND_FORCE], number - 2 * state.plan.target)
        clear_the_field(state)
        lucky = roll(dice, p.DIE_SIDES) + 1 >= SETTLERS_ROLL
        settler = who if lucky else seat_after(rules, who, 1 + roll(dice, 2))
        hand_over(state, number, settler)
        planet.troops = amount
        say(state, dice, "The settlers are {:race}.", settler)
        return False
    return True


@rule
def reap_domain(state: State, rules: Rules, who: int, planet: int, domain: int, dice: Dice) -> None:
    """What the counter gives to the race that has taken its planet."""
    effect, amount = d.EFFECT[domain], d.AMOUNT[domain]
    if effect == d.WEALTH:
        gain_goods(state, rules, who, amount)
    elif effect == d.INDUSTRY:
        state.ready |= 1 << planet
        if has_spare_dock(state, who):
            add_dock(state, planet)
    elif effect == d.SCIENCE:
        then(state, choose_for_neighbour, seat_after(rules, who, 1), who)
    elif effect == d.LAZAX:
        state.races[who].lazax_votes += amount
    elif effect == d.WORMHOLE:
        state.systems[system_of(planet)].wormholes |= amount
        link_systems(state)


@task
def choose_for_neighbour(state: State, rules: Rules, who: int, finder: int, dice: Dice) -> None:
    """The technology that the finder of a science counter gets."""
    for gift in members(technology.within_reach(state.races[finder])):
        offer(state, verbs.RESEARCH, technology.gain_technology, who, finder, gift)


@task
def consider_probing(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """With a fighter there, the race may look at the system's counters, and then cannot land on them."""
    if state.fight.parties[ATTACKER].side.units[p.FIGHTER] and face_down(state, state.plan.target):
        offer(state, verbs.PROBE, probe, who)
        may_decline(state, who)


@task
def probe(state: State, rules: Rules, who: int, dice: Dice) -> None:
    state.action.probed = face_down(state, state.plan.target)
    for number in members(state.action.probed):
        planet = state.planets[number]
        say(state, dice, "{:race} probe {:planet}, and see {:domain}.", who, number, planet.domain)
        if d.EFFECT[planet.domain] == d.LAZAX:
            turn_over(state, number)
            planet.domain = 0
            hands.draw(state, who, 3, dice)
            victory.gain_points(state, rules, who, 1, measures.FROM_ELSEWHERE, dice)
        else:
            planet.seen |= 1 << leader(state, who)


@rule
def may_raze(state: State, invaded: int) -> bool:
    bombers = state.action.bombers
    return invaded & face_down(state, state.plan.target) != 0 and bombers[p.WAR_SUN] + bombers[p.DREADNOUGHT] > 0


@rule
def raze(state: State, who: int, number: int, dice: Dice) -> None:
    """A dreadnought or war sun gives up its bombardment to remove a face-down counter."""
    planet, race, bombers = state.planets[number], state.races[who], state.action.bombers
    ship = p.DREADNOUGHT if bombers[p.DREADNOUGHT] else p.WAR_SUN
    if bombers[ship] == 0 or planet.domain == 0 or planet.seen == FACE_UP:
        return
    bombers[ship] -= 1
    turn_over(state, number)
    outrage, lazax = roll(dice, p.DIE_SIDES) + 1, d.EFFECT[planet.domain] == d.LAZAX
    say(state, dice, "{:race} raze {:domain} on {:planet}, and roll {}.", who, planet.domain, number, outrage)
    planet.domain = 0
    hands.discard_at_random(state, who, race.hand.size if lazax else 3 * int(outrage >= 8), dice)
    if lazax or outrage == 10:
        state.ready &= ~race.planets
    if lazax:
        add_goods(state, who, -goods(state, who))
        race.loses_vote = True
