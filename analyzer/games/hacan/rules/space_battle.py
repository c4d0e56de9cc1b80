"""The space battle, between the two parties of `state.fight`, with its retreats."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.combat import round_step
from analyzer.games.battle.losses import destroy, take_hits
from analyzer.games.hacan import choices, verbs
from analyzer.games.hacan.box import agendas, races
from analyzer.games.hacan.choices import invite, may_decline, offer
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules import emirates, movement, rounds, windows
from analyzer.games.hacan.rules.arms import clear_boosts, fire
from analyzer.games.hacan.rules.fleets import arrive, clear, has_ships, lose_cargo
from analyzer.games.hacan.rules.table import bound_by, can, is_idle
from analyzer.games.hacan.state import ATTACKER, DEFENDER, STRATEGY, Party, Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say, say_if
from analyzer.kit import Dice, rule


@rule
def rages(state: State) -> bool:
    return has_ships(state.fight.parties[ATTACKER].side) and has_ships(state.fight.parties[DEFENDER].side)


@task
def space_battle(state: State, rules: Rules, who: int, dice: Dice) -> None:
    if not rages(state):
        return
    attacker, defender = state.fight.parties[ATTACKER], state.fight.parties[DEFENDER]
    say(
        state,
        dice,
        "{:race} attack with {:side}. {:race} have {:side}.",
        who,
        attacker.side,
        defender.who,
        defender.side,
    )
    state.fight.round = 0
    defender.side.mods |= int(among(state.nebulae, state.plan.target)) << p.NEBULA
    if can(state.races[defender.who], races.NAALU) and movement.havens(state, defender.who, state.plan.target):
        offer(state, verbs.RETREAT, leave_now, defender.who, DEFENDER)
        may_decline(state, defender.who)
    then(state, before_battle, who)


@task
def before_battle(state: State, rules: Rules, who: int, dice: Dice) -> None:
    if rages(state):
        emirates.open_hostilities(state, rules, who, state.fight.parties[DEFENDER].who, dice)
        state.action.fought = True
        for party in range(2):
            combatant = state.fight.parties[party].who
            windows.window(state, combatant, windows.BEFORE_BATTLE, party)
            if bound_by(state.races[combatant], agendas.MINISTER_OF_WAR):
                then(state, consider_first_strike, combatant, party)
        then(state, opening_shots, who)
        then(state, space_round, who)


@task
def consider_first_strike(state: State, rules: Rules, who: int, party: int, dice: Dice) -> None:
    if state.races[who].counters[STRATEGY] and rages(state):
        offer(state, verbs.ABILITY, strike_first, who, party)
        may_decline(state, who)


@task
def strike_first(state: State, rules: Rules, who: int, party: int, dice: Dice) -> None:
    say(state, dice, "{:race} spend a counter on a hit by the Minister of War.", who)
    state.races[who].counters[STRATEGY] -= 1
    suffer(state, state.fight.parties[1 - party], p.SPACE_ROUND, 1, dice)


@task
def opening_shots(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Mentak shots, Assault Cannon, then barrage. What they destroy does not shoot back in a later step."""
    attacker, defender = state.fight.parties[ATTACKER], state.fight.parties[DEFENDER]
    for step in range(p.MENTAK_SHOTS, p.FIRST_SPACE_ROUND):
        if rages(state):
            on_defender = fire(state, rules, attacker, defender.side, step, dice)
            on_attacker = fire(state, rules, defender, attacker.side, step, dice)
            say_if(
                on_attacker + on_defender,
                state,
                dice,
                "Before the battle: {:# hit} by the attacker, {} by the defender.",
                on_defender,
                on_attacker,
            )
            suffer(state, attacker, step, on_attacker, dice)
            suffer(state, defender, step, on_defender, dice)


@task
def space_round(state: State, rules: Rules, who: int, dice: Dice) -> None:
    if rages(state):
        for party in range(2):
            windows.window(state, state.fight.parties[party].who, windows.BEFORE_SPACE_ROUND, party)
        then(state, announce, who, ATTACKER)
        then(state, announce, who, DEFENDER)
        then(state, exchange_fire, who)


@task
def announce(state: State, rules: Rules, who: int, party: int, dice: Dice) -> None:
    """The defender may announce a retreat only if the attacker does not withdraw. Neutral Hacan never retreat."""
    who = state.fight.parties[party].who
    if not rages(state) or is_idle(state, who) or state.fight.parties[ATTACKER].leaving:
        return
    if movement.havens(state, who, state.plan.target) and not bound_by(state.races[who], agendas.CODE_OF_HONOR):
        offer(state, verbs.RETREAT, resolve_to_leave, who, party)
        may_decline(state, who)


@task
def resolve_to_leave(state: State, rules: Rules, who: int, party: int, dice: Dice) -> None:
    state.fight.parties[party].leaving = True
    say(state, dice, "{:race} announce that they will leave.", who)


@task
def exchange_fire(state: State, rules: Rules, who: int, dice: Dice) -> None:
    if rages(state):
        rounds.fight_round(state, round_step(False, state.fight.round == 0))
        then(state, take_losses, who)
        then(state, end_round, who)


@rule
def suffer(state: State, party: Party, step: int, hits: int, dice: Dice) -> None:
    """The party takes hits. A dreadnought that leads the charge takes the first."""
    side = party.side
    if hits == 0:
        return
    sound_suns, sound_dreadnoughts = side.damaged[p.WAR_SUN], side.damaged[p.DREADNOUGHT]
    while hits and party.breach and side.units[p.DREADNOUGHT] and step != p.BARRAGE:
        hits, party.breach = hits - 1, party.breach - 1
        if party.breach and side.damaged[p.DREADNOUGHT] < side.units[p.DREADNOUGHT]:
            side.damaged[p.DREADNOUGHT] += 1
        else:
            party.breach = 0
            destroy(side, p.DREADNOUGHT, 1)
    take_hits(side, step, hits)
    party.newly_damaged |= int(side.damaged[p.WAR_SUN] > sound_suns) << p.WAR_SUN
    party.newly_damaged |= int(side.damaged[p.DREADNOUGHT] > sound_dreadnoughts) << p.DREADNOUGHT
    say(state, dice, "{:race} are left with {:side}.", party.who, side)


@task
def take_losses(state: State, rules: Rules, who: int, dice: Dice) -> None:
    parties = state.fight.parties
    say(
        state,
        dice,
        "The attacker scores {:# hit}, and the defender {}.",
        parties[ATTACKER].hits,
        parties[DEFENDER].hits,
    )
    for party in range(2):
        suffer(state, parties[party], p.SPACE_ROUND, parties[1 - party].hits, dice)
        parties[1 - party].hits = 0
    for party in range(2):
        windows.window(state, parties[party].who, windows.AFTER_LOSSES, party)


@task
def end_round(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Whoever announced it leaves, unless the enemy has been wiped out."""
    rounds.count_round(state, dice)
    raging = rages(state)
    for number in range(2):
        party = state.fight.parties[number]
        clear_boosts(party)
        party.newly_damaged = 0
        if party.leaving and raging:
            then(state, leave_now, party.who, number)
        party.leaving = False
    then(state, space_round, who)


@task
def leave_now(state: State, rules: Rules, who: int, party: int, dice: Dice) -> None:
    invite(state, choices.HAVEN, who, party)


@task
def leave_for(state: State, rules: Rules, who: int, party: int, haven: int, dice: Dice) -> None:
    withdraw(state, party, haven, dice)


@rule
def withdraw(state: State, number: int, haven: int, dice: Dice) -> None:
    """Fleet supply and room for fighters are checked on arrival, with the ships that are already there."""
    party, left, there = state.fight.parties[number], state.action.left, state.systems[haven].fleet
    say(state, dice, "{:race} leave for {:system}.", party.who, haven)
    lose_cargo(state.races[party.who], party.side.units)
    if number == ATTACKER:
        party.leaving = True  # so that what is left of the force is not counted again
        clear(left)
        emirates.add_force(left, there, -1)
    arrive(state, party.who, haven, party.side)
    if number == ATTACKER:
        emirates.add_force(left, there, 1)
