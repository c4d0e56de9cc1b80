"""The transfer action: two neighbouring systems swap ships, and one of them builds."""

from analyzer.games.battle.pieces import FIGHTER
from analyzer.games.hacan.hexes import HACAN_HOME
from analyzer.games.hacan.rules import emirates, landing, movement, pds, production, tactical
from analyzer.games.hacan.rules.arms import enlist
from analyzer.games.hacan.rules.counters import mark, reinforcements
from analyzer.games.hacan.rules.fleets import arrive, merge, settle, supply_left
from analyzer.games.hacan.rules.planets import presence
from analyzer.games.hacan.state import ATTACKER, DEFENDER, NO_ONE, POOL, Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, rule


@rule
def transferable(state: State, who: int) -> int:
    """Unactivated systems with a unit of the race's and none of another's. The gate allows no transfer."""
    race = state.races[who]
    if race.counters[POOL] == 0 or reinforcements(race) == 0:
        return 0
    others = presence(state, (who + 1) % 3) | presence(state, (who + 2) % 3)
    return presence(state, who) & ~others & ~race.activated & ~race.barred & ~(1 << HACAN_HOME)


@rule
def ships_leaving(state: State, system: int) -> int:
    """They make room in the fleet supply for those that come the other way."""
    plan, count = state.plan, 0
    for leg in range(plan.leg_count):
        for ship in range(FIGHTER if plan.legs[leg].source == system else 0):
            count += min(plan.legs[leg].units[ship], state.systems[system].fleet.units[ship])
    return count


@task
def transfer_action(state: State, rules: Rules, who: int, partner: int, dice: Dice) -> None:
    """A leg from the plan's target goes to `partner`, and one from there to the target. `partner` builds."""
    plan, fight = state.plan, state.fight
    outward, homeward = fight.parties[ATTACKER].side, fight.parties[DEFENDER].side
    say(state, dice, "{:race} transfer between {:system} and {:system}.", who, partner, plan.target)
    tactical.begin_action(state, who)
    for leg in range(plan.leg_count):
        if plan.legs[leg].source == plan.target:
            room = supply_left(state, who, partner) + ships_leaving(state, partner)
            movement.embark(state, rules, who, plan.legs[leg], partner, homeward, room, dice)
    for leg in range(plan.leg_count):
        if plan.legs[leg].source == partner:
            room = supply_left(state, who, plan.target)
            movement.embark(state, rules, who, plan.legs[leg], plan.target, outward, room, dice)
    tactical.activate(state, who, plan.target)
    mark(state.races[who], partner)
    arrive(state, who, partner, homeward)
    # Each enemy PDS picks one of the two systems: here, the target if it can.
    merge(state.systems[plan.target].fleet, outward)
    settle(state, plan.target)
    enlist(state, fight.parties[ATTACKER], who, True)
    enlist(state, fight.parties[DEFENDER], NO_ONE, False)
    fight.in_space = True
    emirates.count_force(state.action.force, outward, 0)
    then(state, pds.pds_fire, who, plan.target)
    then(state, tactical.close_space, who)
    then(state, pds.fire_at_partner, who, partner)
    then(state, landing.go_ashore, who, plan.target)
    then(state, landing.go_ashore, who, partner)
    then(state, production.produce, who, partner)
    then(state, tactical.end_activation, who)
