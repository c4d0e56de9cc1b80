"""PDS fire at ships. By rule of thumb it is never held back from an enemy, and never aimed at an ally."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.losses import take_hits
from analyzer.games.battle.pieces import Side
from analyzer.games.hacan.box.technologies import DEEP_SPACE_CANNON
from analyzer.games.hacan.hexes import TOUCHING, among
from analyzer.games.hacan.rules import emirates, space_battle, windows
from analyzer.games.hacan.rules.arms import enlist, fire, order_losses
from analyzer.games.hacan.rules.fleets import clear, has_ships, settle
from analyzer.games.hacan.rules.planets import presence
from analyzer.games.hacan.rules.table import friends, is_idle, knows, seat_after
from analyzer.games.hacan.state import ATTACKER, DEFENDER, NO_ONE, Rules, State
from analyzer.games.hacan.tasks import task
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, members, rule


@rule
def covered_from(state: State, who: int, system: int) -> int:
    """The systems from which the race's PDS reach this one."""
    return 1 << system | (TOUCHING[system] if knows(state.races[who], DEEP_SPACE_CANNON) else 0)


@rule
def guns_in(state: State, who: int, systems: int) -> int:
    guns = 0
    for system in members(systems):
        for planet in members(state.systems[system].planets & state.races[who].planets):
            guns += state.planets[planet].pds
    return guns


@rule
def shoot(state: State, rules: Rules, who: int, guns: int, fleet: Side, dice: Dice) -> int:
    """Roll so many PDS dice of the race, and count the hits."""
    battery = state.fight.battery
    clear(battery.side)
    battery.side.units[p.PDS] = guns
    enlist(state, battery, who, False)
    hits = fire(state, rules, battery, fleet, p.PDS_AT_SHIPS, dice)
    say(state, dice, "{:race} fire {} PDS, and score {:# hit}.", who, guns, hits)
    return hits


@rule
def fires_on(state: State, other: int, who: int, system: int) -> bool:
    """Neutral Hacan only defend themselves: they fire where they have units."""
    if is_idle(state, other):
        return state.fight.parties[DEFENDER].who == other or among(presence(state, other), system)
    return not friends(state, other, who)


@rule
def come_under_fire(state: State, rules: Rules) -> None:
    """The mod blames an ally only for an attack. So fire on a peaceful move is no fight."""
    state.action.fought = state.action.fought or rules.any_fire_is_a_fight or state.plan.victim != NO_ONE


@task
def pds_fire(state: State, rules: Rules, who: int, system: int, dice: Dice) -> None:
    """Other races fire at the active one's ships, and then it fires at theirs."""
    attacker, defender = state.fight.parties[ATTACKER], state.fight.parties[DEFENDER]
    hits = 0
    for places in range(1, 3):
        other = seat_after(rules, who, places)
        guns = guns_in(state, other, covered_from(state, other, system)) if has_ships(attacker.side) else 0
        if guns and fires_on(state, other, who, system):
            come_under_fire(state, rules)
            hits += shoot(state, rules, other, guns, attacker.side, dice)
    space_battle.suffer(state, attacker, p.PDS_AT_SHIPS, hits, dice)
    if defender.who != NO_ONE and defender.who == state.plan.victim:
        guns = guns_in(state, who, covered_from(state, who, system))
        if guns:
            space_battle.suffer(
                state, defender, p.PDS_AT_SHIPS, shoot(state, rules, who, guns, defender.side, dice), dice
            )
            if not space_battle.rages(state):  # an attack, though no battle follows to end an agreement
                emirates.give_offence(state, rules, who, defender.who, dice)
    if attacker.newly_damaged or defender.newly_damaged:
        for party in range(2):
            windows.window(state, state.fight.parties[party].who, windows.AFTER_LOSSES, party)


@task
def fire_at_partner(state: State, rules: Rules, who: int, system: int, dice: Dice) -> None:
    """In a transfer, from the PDS that did not reach the other system."""
    fleet, action = state.systems[system].fleet, state.action
    if rules.casualties_per_battle:
        clear(action.force)
        clear(action.left)
    emirates.add_force(action.force, fleet, 1)
    for places in range(1, 3):
        other = seat_after(rules, who, places)
        guns = guns_in(
            state, other, covered_from(state, other, system) & ~covered_from(state, other, state.plan.target)
        )
        if guns and state.systems[system].holder == who and fires_on(state, other, who, system):
            come_under_fire(state, rules)
            order_losses(fleet)
            take_hits(fleet, p.PDS_AT_SHIPS, shoot(state, rules, other, guns, fleet, dice))
            settle(state, system)
    emirates.add_force(action.left, fleet, 1)
