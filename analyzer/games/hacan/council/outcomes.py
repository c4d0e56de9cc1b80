"""Carrying out what the council has decided. Which planet, ship or card is given up goes by rule of thumb."""

from analyzer.games.battle import pieces as p
from analyzer.games.battle.losses import destroy, take_hits
from analyzer.games.hacan import measures, verbs
from analyzer.games.hacan.box import agendas as a
from analyzer.games.hacan.box.strategies import EMPIRE, INITIATIVE
from analyzer.games.hacan.box.technologies import RED
from analyzer.games.hacan.choices import may_decline, offer
from analyzer.games.hacan.council import reach, statutes
from analyzer.games.hacan.council.telling import say_clause
from analyzer.games.hacan.hexes import MECATOL, MECATOL_REX, TOUCHING
from analyzer.games.hacan.rules import hands, technology, trade, victory
from analyzer.games.hacan.rules.arms import order_losses
from analyzer.games.hacan.rules.fleets import clear, settle
from analyzer.games.hacan.rules.goods import add_goods, gain_goods, goods
from analyzer.games.hacan.rules.planets import add_dock, best_planet, docks_of, hand_over, remove_dock
from analyzer.games.hacan.rules.table import is_idle, leader, points, seat_after
from analyzer.games.hacan.state import FLEET, HACAN, NO_ONE, POOL, STRATEGY, Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say, say_if
from analyzer.kit import Dice, members, roll, rule

PLAYERS_ONLY = 1 << INITIATIVE | 1 << EMPIRE
ARTIFACT_ROLL, BLAST_DICE, BLAST_ROLL = 6, 3, 5


@rule
def carry_out(state: State, rules: Rules, card: int, ballot: int, dissenters: int, dice: Dice) -> bool:
    """Returns whether anything came of it."""
    side, races, changed = reach.side_of(card, ballot), reach.targets(state, card, ballot, dissenters), False
    for step in range(a.STEP_COUNT[card, side]):
        clause, amount = a.CLAUSE[card, side][step], a.AMOUNT[card, side][step]
        if a.POINTS <= clause < a.FIRST_EFFECT:
            changed = do_once(state, rules, clause, amount, ballot, dice) or changed
            continue
        for who in state.order:
            count = reach.extent(state, who, clause, amount * reach.gauge(state, who, a.GAUGE[card, side][step]))
            if count > 0 and races >> who & 1:
                do_to(state, rules, who, clause, count, dice)
                changed = True
    return changed


@rule
def do_to(state: State, rules: Rules, who: int, clause: int, count: int, dice: Dice) -> None:
    race = state.races[who]
    say_clause(state, dice, who, clause, count)
    if clause >= a.FIRST_EFFECT:
        race.effects |= 1 << clause - a.FIRST_EFFECT
    elif clause == a.GAIN_GOODS:
        gain_goods(state, rules, who, count)
    elif clause == a.LOSE_GOODS:
        add_goods(state, who, -count)
    elif clause == a.TAX:
        tax(state, who, reach.EVERYONE)
    elif clause == a.LOSE_CARDS:
        hands.discard_at_random(state, who, count, dice)
    elif clause == a.DISCARD:
        hands.discard_worst(state, who, count)
    elif clause == a.EXHAUST:
        for _ in range(count):
            state.ready &= ~(1 << reach.poorest(state, race.planets & state.ready))
    elif clause == a.EXHAUST_BEST:  # the Hacan, on their ally's left, pick kindly
        ready, kind = race.planets & state.ready, leader(state, seat_after(rules, who, 1)) == who
        state.ready &= ~(1 << (reach.poorest(state, ready) if kind else best_planet(state, ready)))
    elif clause == a.EXHAUST_RED:
        state.ready &= ~reach.of_specialty(state, race.planets, RED)
    elif clause == a.GAIN_FLEET_COUNTER:
        race.counters[FLEET] += count
    elif clause == a.LOSE_COUNTER:
        race.counters[POOL if race.counters[POOL] > race.counters[STRATEGY] else STRATEGY] -= count
    elif clause == a.KEEP_DREADNOUGHTS or clause == a.KEEP_CRUISERS:
        for system in members(race.fleets):
            count -= destroy(
                state.systems[system].fleet, p.CRUISER if clause == a.KEEP_CRUISERS else p.DREADNOUGHT, count
            )
            settle(state, system)
    elif clause == a.LOSE_SHIP:
        for system in members(reach.at_wormholes(state, who)):
            lose_cheapest(state, system)
    elif clause == a.GAIN_DOCK:
        add_dock(state, best_planet(state, race.planets & ~state.docks))
    elif clause == a.LOSE_DOCK:
        remove_dock(state, reach.poorest(state, docks_of(state, who) & reach.COLONIES))
    elif clause == a.GAIN_TROOPS or clause == a.GARRISON_MECATOL:
        state.planets[best_planet(state, race.planets) if clause == a.GAIN_TROOPS else MECATOL_REX].troops += count
    elif clause == a.EMBARGO:
        race.embargo = count
        for places in range(1, 3):
            trade.end_agreement(state, who, (who + places) % 3, dice)
    else:
        then(state, consider_repealing, who)


@rule
def do_once(state: State, rules: Rules, clause: int, amount: int, ballot: int, dice: Dice) -> bool:
    council, changed = state.council, True
    if clause == a.POINTS:
        changed = amount > 0 or points(state, 0) + points(state, 1) > 0
        first = front_runner(state)
        victory.gain_points(state, rules, first, amount, measures.FROM_ELSEWHERE, dice)
        victory.gain_points(state, rules, 1 - first, amount, measures.FROM_ELSEWHERE, dice)
    elif clause == a.ARTIFACT:
        open_artifact(state, dice)
    elif clause == a.PASS_STRATEGIES:
        pass_strategies(state, rules)
    elif clause == a.REDISTRIBUTE:
        first = roll(dice, 2) if points(state, 0) == points(state, 1) else front_runner(state)
        changed = state.races[first].planets != 0
        if changed:
            planet = reach.forfeit(state, first)
            take_planet(state, planet, 1 - first, dice)
            state.planets[planet].troops = amount
    elif clause == a.DISARM:
        changed = state.planets[ballot].troops > 0
        gain_goods(state, rules, state.planets[ballot].owner, state.planets[ballot].troops)
        state.planets[ballot].troops = 0
    elif clause == a.ABANDON:
        take_planet(state, ballot & 63, NO_ONE, dice)
        take_planet(state, ballot >> 6, NO_ONE, dice)
    elif clause == a.END_AGREEMENT:
        trade.end_agreement(state, 0, 1, dice)
    elif clause == a.REVOTE:
        council.agenda, council.tabled, council.revoting = ballot, True, True
    elif clause == a.MORE_AGENDAS:
        council.due += amount
    else:
        laws = 1 << ballot if clause == a.REPEAL else council.in_force & a.LAWS
        changed = laws != 0
        for law in members(laws):
            statutes.repeal(state, law, dice)
    return changed


@rule
def tax(state: State, who: int, payers: int) -> None:
    for other in members(payers & ~(1 << who)):
        paid = min(goods(state, other), 1)
        add_goods(state, other, -paid)
        add_goods(state, who, paid)


@rule
def lose_cheapest(state: State, system: int) -> None:
    for ship in range(p.DESTROYER, -1, -1):
        if destroy(state.systems[system].fleet, ship, 1):
            break
    settle(state, system)


@rule
def front_runner(state: State) -> int:
    """By points, and then by the order of play."""
    lead = points(state, 0) - points(state, 1)
    return int(lead < 0) if lead else state.order[int(state.order[0] == HACAN)]


@task
def consider_repealing(state: State, rules: Rules, who: int, dice: Dice) -> None:
    for law in members(state.council.in_force & a.LAWS):
        offer(state, verbs.PROCEED, statutes.strike_down, who, law)
    may_decline(state, who)


@rule
def open_artifact(state: State, dice: Dice) -> None:
    if roll(dice, p.DIE_SIDES) + 1 >= ARTIFACT_ROLL:
        say(state, dice, "The artifact yields its secrets.")
        for pick in range(6):
            then(state, technology.choose_free_technology, state.order[pick // 2])
        return
    say(state, dice, "The artifact explodes.")
    state.planets[MECATOL_REX].troops, state.planets[MECATOL_REX].pds = 0, 0
    clear(state.systems[MECATOL].fleet)
    remove_dock(state, MECATOL_REX)
    for system in members(TOUCHING[MECATOL]):
        place = state.systems[system]
        order_losses(place.fleet)
        take_hits(place.fleet, p.PDS_AT_SHIPS, blast(dice))
        settle(state, system)
        for planet in members(place.planets):
            state.planets[planet].troops = max(state.planets[planet].troops - blast(dice), 0)


@rule
def blast(dice: Dice) -> int:
    hits = 0
    for _ in range(BLAST_DICE):
        hits += int(roll(dice, p.DIE_SIDES) + 1 >= BLAST_ROLL)
    return hits


@rule
def pass_strategies(state: State, rules: Rules) -> None:
    """Played or not. Cards go past Hacan who are neutral or hold none, and Initiative and Empire always do."""
    races = state.races
    held = races[0].strategies, races[1].strategies, races[HACAN].strategies
    unplayed = races[0].unplayed | races[1].unplayed | races[HACAN].unplayed
    for_hacan = 0 if is_idle(state, HACAN) or held[HACAN] == 0 else ~PLAYERS_ONLY
    left = seat_after(rules, HACAN, 1)
    races[1 - left].strategies = held[left]
    races[left].strategies = held[1 - left] & ~for_hacan | held[HACAN] & for_hacan
    races[HACAN].strategies = held[1 - left] & for_hacan | held[HACAN] & ~for_hacan
    for race in races:
        race.unplayed = race.strategies & unplayed
        race.passed = race.passed and race.unplayed == 0


@rule
def take_planet(state: State, number: int, taker: int, dice: Dice) -> None:
    owner = state.planets[number].owner
    hand_over(state, number, taker)
    if owner != NO_ONE:
        say_if(taker == NO_ONE, state, dice, "{:race} lose {:planet}, which turns neutral.", owner, number)
        say_if(taker != NO_ONE, state, dice, "{:race} hand over {:planet}.", owner, number)
        say_if(state.races[owner].planets == 0, state, dice, "The vote has taken the last planet of {:race}.", owner)
