"""Invasion combat on one planet, between the two parties of `state.fight`."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.combat import round_step
from analyzer.games.battle.losses import destroy
from analyzer.games.battle.volleys import bombards
from analyzer.games.hacan import verbs
from analyzer.games.hacan.box import agendas, domains
from analyzer.games.hacan.box import technologies as t
from analyzer.games.hacan.choices import may_decline, offer
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules import distant_suns, emirates, hands, rounds, windows
from analyzer.games.hacan.rules.arms import clear_boosts, fire
from analyzer.games.hacan.rules.battlefield import clear_the_field, return_aboard, take_the_field
from analyzer.games.hacan.rules.fleets import clear
from analyzer.games.hacan.rules.goods import gain_goods
from analyzer.games.hacan.rules.planets import best_planet, hand_over, home_planets
from analyzer.games.hacan.rules.table import bound_by, is_idle, knows
from analyzer.games.hacan.state import ATTACKER, DEFENDER, NO_ONE, Party, Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say, say_if
from analyzer.kit import Dice, members, roll, rule

GEN_SYNTHESIS_ROLL, DACXIVE_ROLL = 5, 6


@rule
def defended(state: State, planets: int) -> int:
    """Those of these planets with ground forces on them."""
    for planet in members(planets):
        planets &= ~(int(state.planets[planet].troops == 0) << planet)
    return planets


@rule
def contested(state: State) -> bool:
    """Fighters can fight on, but cannot take a planet."""
    parties = state.fight.parties
    return parties[ATTACKER].side.units[p.GROUND_FORCE] > 0 and parties[DEFENDER].side.units[p.GROUND_FORCE] > 0


@task
def invade(state: State, rules: Rules, who: int, number: int, dice: Dice) -> None:
    action, planet, slot = state.action, state.planets[number], number - 2 * state.plan.target
    attacker, defender = state.fight.parties[ATTACKER], state.fight.parties[DEFENDER]
    landed = action.troops[slot]
    if landed == 0:
        return
    action.troops[slot] = 0
    if is_idle(state, who):  # mistrust ended the alliance on the other planet
        return_aboard(state, landed, slot)
        return
    take_the_field(state, who, number)
    attacker.side.units[p.GROUND_FORCE] = landed
    if rules.casualties_per_battle:
        clear(action.force)
        clear(action.left)
        action.force.units[p.GROUND_FORCE] = action.left.units[p.GROUND_FORCE] = landed + action.pds[slot]
    if planet.owner == NO_ONE:
        if not distant_suns.meet_domain(state, rules, who, number, dice):
            return
    else:
        emirates.open_hostilities(state, rules, who, planet.owner, dice)
        action.fought = action.fought or defender.side.units[p.GROUND_FORCE] + planet.pds > 0
        windows.window(state, planet.owner, windows.BEFORE_BOMBARDMENT, DEFENDER)
        windows.window(state, who, windows.BEFORE_BOMBARDMENT, ATTACKER)
        then(state, consider_germs, who)
        then(state, bombard, who)
    if knows(state.races[who], t.GRAVITON_NEGATOR):
        then(state, send_fighters_down, who)
    then(state, ground_round, who)
    then(state, decide_planet, who, landed)


@task
def consider_germs(state: State, rules: Rules, who: int, dice: Dice) -> None:
    bombers = state.action.bombers[p.WAR_SUN] + state.action.bombers[p.DREADNOUGHT]
    if knows(state.races[who], t.X_89) and bombers and state.fight.parties[DEFENDER].side.units[p.GROUND_FORCE]:
        offer(state, verbs.ABILITY, spread_germs, who)
        may_decline(state, who)


@task
def spread_germs(state: State, rules: Rules, who: int, dice: Dice) -> None:
    defender = state.fight.parties[DEFENDER]
    say(state, dice, "{:race} use the X-89 Bacterial Weapon.", who)
    kill(state, defender, defender.side.units[p.GROUND_FORCE], dice)
    hands.discard_at_random(state, who, state.races[who].hand.size, dice)


@task
def bombard(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Every ship that can fires on the first planet with ground forces. Then its PDS fire at the invaders."""
    fight, bombers = state.fight, state.action.bombers
    attacker, defender = fight.parties[ATTACKER], fight.parties[DEFENDER]
    protected = bound_by(state.races[who], agendas.CONVENTIONS_OF_WAR) and among(state.docks, fight.planet)
    if defender.side.units[p.GROUND_FORCE] and not protected and not among(state.dug_in, fight.planet):
        for ship in range(2):
            attacker.side.units[ship] = bombers[ship]
            bombers[ship] *= int(not bombards(attacker.side, defender.side, ship))
        hits = fire(state, rules, attacker, defender.side, p.BOMBARDMENT, dice)
        attacker.side.units[p.WAR_SUN], attacker.side.units[p.DREADNOUGHT] = 0, 0
        say_if(hits, state, dice, "Bombardment scores {:# hit}.", hits)
        kill(state, defender, hits, dice)
    if attacker.side.units[p.GROUND_FORCE]:
        hits = fire(state, rules, defender, attacker.side, p.PDS_AT_INVADERS, dice)
        say_if(hits, state, dice, "The PDS score {:# hit} on the invaders.", hits)
        kill(state, attacker, hits, dice)


@task
def send_fighters_down(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """With Graviton Negator, all of them join every invasion combat."""
    action, fleet = state.action, state.systems[state.plan.target].fleet
    if contested(state):
        action.fighters_down = state.fight.parties[ATTACKER].side.units[p.FIGHTER] = fleet.units[p.FIGHTER]
        fleet.units[p.FIGHTER] = 0
        if rules.casualties_per_battle:
            action.force.units[p.FIGHTER] = action.left.units[p.FIGHTER] = action.fighters_down


@rule
def kill(state: State, party: Party, hits: int, dice: Dice) -> None:
    """Fighters that came down die first. With Gen Synthesis a lost ground force may turn up at home."""
    hits -= destroy(party.side, p.FIGHTER, hits)
    lost = destroy(party.side, p.GROUND_FORCE, hits)
    state.fight.fallen += lost
    if party.who != NO_ONE and knows(state.races[party.who], t.GEN_SYNTHESIS):
        home = home_planets(state, party.who) & state.races[party.who].planets & ~(1 << state.fight.planet)
        for _ in range(lost if home else 0):
            state.planets[best_planet(state, home)].troops += int(roll(dice, p.DIE_SIDES) + 1 >= GEN_SYNTHESIS_ROLL)


@task
def ground_round(state: State, rules: Rules, who: int, dice: Dice) -> None:
    if contested(state):
        for party in range(2):
            windows.window(state, state.fight.parties[party].who, windows.BEFORE_GROUND_ROUND, party)
        rounds.fight_round(state, round_step(True, state.fight.round == 0))
        then(state, take_ground_losses, who)
        then(state, ground_round, who)


@task
def take_ground_losses(state: State, rules: Rules, who: int, dice: Dice) -> None:
    parties = state.fight.parties
    for party in range(2):
        kill(state, parties[party], parties[1 - party].hits, dice)
        parties[1 - party].hits = 0
        clear_boosts(parties[party])
    rounds.count_round(state, dice)


@task
def decide_planet(state: State, rules: Rules, who: int, landed: int, dice: Dice) -> None:
    """The attacker needs a ground force left. Otherwise the defender keeps everything, and landed PDS are lost."""
    action, fight = state.action, state.fight
    number, slot = fight.planet, fight.planet - 2 * state.plan.target
    planet, survivors = state.planets[number], fight.parties[ATTACKER].side.units[p.GROUND_FORCE]
    owner, domain, guns = planet.owner, planet.domain, action.pds[slot]
    action.pds[slot] = 0
    action.left.units[p.GROUND_FORCE] -= landed - survivors + (0 if survivors else guns)
    clear_the_field(state)
    if survivors:
        hand_over(state, number, who)
        planet.troops, planet.pds = survivors, guns
        say(state, dice, "{:race} take {:planet}, with {:# ground force}.", who, number, survivors)
        if owner == NO_ONE:
            distant_suns.reap_domain(state, rules, who, number, domain, dice)
            after_settling(state, rules, who, number, dice)
            windows.window(state, who, windows.TOOK_NEUTRAL, number)
        else:
            windows.window(state, owner, windows.LOST_PLANET, number)
    else:
        say(state, dice, "The landing on {:planet} fails.", number)
        planet.domain *= int(domains.EFFECT[domain] != domains.RADIATION)
    if planet.troops and knows(state.races[planet.owner], t.DACXIVE_ANIMATORS):
        for _ in range(fight.fallen):
            planet.troops += int(roll(dice, p.DIE_SIDES) + 1 >= DACXIVE_ROLL)
    if rules.casualties_per_battle:
        emirates.judge_losses(state, rules, dice)


@rule
def after_settling(state: State, rules: Rules, who: int, planet: int, dice: Dice) -> None:
    """The laws that act when a race has taken a neutral planet by landing."""
    state.planets[planet].troops += int(bound_by(state.races[who], agendas.PLANETARY_CONSCRIPTION))
    minister = state.council.elected[agendas.MINISTER_OF_EXPLORATION]
    if minister != who and bound_by(state.races[minister], agendas.MINISTER_OF_EXPLORATION):
        gained = gain_goods(state, rules, minister, 1)
        say(state, dice, "{:race} gain {:# trade good} as Minister of Exploration.", minister, gained)
