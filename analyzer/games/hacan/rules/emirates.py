"""The Hacan on the board: bribes, mistrust from real fights, and their reset. The dice are the alliance's."""

from analyzer.games.alliance import events
from analyzer.games.alliance.pieces import ALLY, MISTRUST, NEUTRAL
from analyzer.games.battle import pieces as p
from analyzer.games.battle.losses import is_costly
from analyzer.games.battle.pieces import Side
from analyzer.games.hacan import choices, measures, verbs
from analyzer.games.hacan.choices import notify, offer
from analyzer.games.hacan.hexes import ARRETZE, HACAN_HOME, among
from analyzer.games.hacan.rules import hands, trade
from analyzer.games.hacan.rules.fleets import clear, on_board
from analyzer.games.hacan.rules.goods import goods
from analyzer.games.hacan.rules.homes import field_starting_forces
from analyzer.games.hacan.rules.planets import docks_of
from analyzer.games.hacan.state import HACAN, POOL, Rules, State
from analyzer.games.hacan.tasks import task
from analyzer.games.hacan.words import say, say_if
from analyzer.kit import Dice, note, rule


@rule
def offer_bribe(state: State, rules: Rules, who: int, dice: Dice) -> None:
    race = state.races[who]
    if who == HACAN or state.alliance.facts[ALLY] == who or race.counters[POOL] == 0:
        return
    cost = race.bribe_price = events.bribe_cost(state.alliance, rules.alliance, who, dice)
    if cost <= goods(state, who) and (rules.bribe_again or not among(race.activated, HACAN_HOME)):
        offer(state, verbs.BRIBE, bribe, who)


@task
def bribe(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """A counter from the pool goes on the Hacan home."""
    race, alliance = state.races[who], state.alliance
    race.counters[POOL] -= 1
    race.stacked += int(among(race.activated, HACAN_HOME))
    race.activated |= 1 << HACAN_HOME
    note(dice, measures.BRIBES, 0, 1)
    may_choose = rules.may_decline_foil and events.can_be_foiled(alliance, rules.alliance)
    if may_choose and 0 < events.foil_cost(alliance, rules.alliance, who, dice) <= goods(state, 1 - who):
        notify(state, choices.TIME_TO_THINK + 1 - who)
        offer(state, verbs.FOIL, answer_bribe, 1 - who, 1)
        offer(state, verbs.DECLINE, answer_bribe, 1 - who, 0)
    else:
        settle_bribe(state, rules, who, True, dice)


@task
def answer_bribe(state: State, rules: Rules, who: int, foiling: int, dice: Dice) -> None:
    settle_bribe(state, rules, 1 - who, foiling != 0, dice)
    say_if(not foiling, state, dice, "{:race} chose not to pay for a foil.", who)


@rule
def settle_bribe(state: State, rules: Rules, who: int, resisted: bool, dice: Dice) -> None:
    before = state.alliance.facts[ALLY]
    paid = events.bribe(state.alliance, rules.alliance, who, dice, resisted)
    state.hacan_goods += paid if rules.hacan_keep_bribes else 0
    follow_allegiance(state, before)


@rule
def follow_allegiance(state: State, before: int) -> None:
    """An alliance lifts the pass of neutral Hacan."""
    if before == NEUTRAL and state.alliance.facts[ALLY] != NEUTRAL:
        state.races[HACAN].passed = False
    notify(state, choices.NEW_ALLEGIANCE)


@rule
def open_hostilities(state: State, rules: Rules, who: int, victim: int, dice: Dice) -> None:
    """Any space battle or invasion between races ends their agreement, and one against the Hacan earns mistrust."""
    trade.end_agreement(state, who, victim, dice)
    give_offence(state, rules, who, victim, dice)


@rule
def give_offence(state: State, rules: Rules, who: int, victim: int, dice: Dice) -> None:
    action = state.action
    if not action.attacked:
        note(dice, measures.FIGHTS, 2 if who == HACAN else int(victim == HACAN), 1)
    action.attacked = True
    if victim == HACAN and (rules.mistrust_per_battle or not action.offended):
        action.offended = True
        events.attack(state.alliance, rules.alliance, who, dice)


@rule
def count_force(force: Side, fleet: Side, ashore: int) -> None:
    """A fleet with its cargo, and so many ground forces and PDS ashore."""
    clear(force)
    add_force(force, fleet, 1)
    force.units[p.GROUND_FORCE] += ashore


@rule
def add_force(force: Side, fleet: Side, sign: int) -> None:
    """A PDS counts like a ground force."""
    for unit in range(p.UNIT_TYPES):
        force.units[min(unit, p.GROUND_FORCE)] += sign * fleet.units[unit]
        force.damaged[unit] += sign * fleet.damaged[unit]


@rule
def judge_losses(state: State, rules: Rules, dice: Dice) -> None:
    """Whether the ally has led the Hacan into a costly fight, from `action.force` to `action.left`."""
    action, ally = state.action, state.alliance.facts[ALLY]
    judged = action.who == HACAN and action.fought and ally != NEUTRAL
    action.fought = False
    if (
        judged
        and (rules.mistrust_per_battle or not action.offended)
        and is_costly(action.force, action.left, rules.costly)
    ):
        action.offended = True
        note(dice, measures.COSTLY_FIGHTS, 0, 1)
        events.costly_fight(state.alliance, rules.alliance, ally, dice)
        say(state, dice, "{:race} hold {:# mistrust token}.", ally, state.alliance.facts[MISTRUST + ally])


@rule
def reset_if_wiped_out(state: State, rules: Rules, dice: Dice) -> None:
    """They keep their planets, technologies, agreements and goods."""
    hacan = state.races[HACAN]
    if hacan.fleets or docks_of(state, HACAN) & ~(1 << ARRETZE):
        return
    if on_board(state, HACAN, p.GROUND_FORCE) or on_board(state, HACAN, p.PDS):
        return
    say(state, dice, "The Hacan are wiped out, and start afresh.")
    note(dice, measures.RESETS, 0, 1)
    if state.alliance.facts[ALLY] != NEUTRAL:
        events.change_sides(state.alliance, NEUTRAL, dice)
    hacan.activated = 0
    field_starting_forces(state, rules, HACAN)
    hands.discard_at_random(state, HACAN, hacan.hand.size, dice)
    hands.draw(state, HACAN, 1, dice)
