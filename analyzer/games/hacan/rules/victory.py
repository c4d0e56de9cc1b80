"""Objectives, victory points, and the ways in which the game ends. The Hacan have no part in any of it."""

from analyzer.games.alliance.pieces import POINTS
from analyzer.games.hacan import measures, verbs
from analyzer.games.hacan.box import objectives as o
from analyzer.games.hacan.choices import may_decline, offer
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules.counters import on_sheet
from analyzer.games.hacan.rules.feats import meets
from analyzer.games.hacan.rules.galaxy import any_of
from analyzer.games.hacan.rules.goods import add_goods, pay
from analyzer.games.hacan.rules.planets import home_planets
from analyzer.games.hacan.rules.table import points
from analyzer.games.hacan.state import FLEET, HACAN, Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say
from analyzer.kit import NOBODY, Dice, count_bits, end_turn, members, note, roll, rule


@rule
def stack_objectives(state: State, dice: Dice) -> None:
    """The cards still face down: Stage I on top, then Stage II with Imperium Rex anywhere among them."""
    first_late = min(max(state.revealed, o.STAGE_ONE_CARDS), o.DECK_SIZE - 1)
    rex, dealt = first_late + roll(dice, o.DECK_SIZE - first_late), state.public | state.banned_objectives
    for place in range(state.revealed, o.DECK_SIZE):
        stage = o.STAGE_ONE if place < o.STAGE_ONE_CARDS else o.STAGE_TWO
        state.objective_deck[place] = o.IMPERIUM_REX if place == rex else any_of(stage & ~dealt, dice)
        dealt |= 1 << state.objective_deck[place]


@rule
def reveal_objective(state: State, dice: Dice) -> None:
    objective = state.objective_deck[state.revealed]
    state.revealed += 1
    say(state, dice, "The objective “{:objective}” is revealed.", objective)
    if objective == o.IMPERIUM_REX:
        lead = rank(state, 0) - rank(state, 1)
        end_game(state, NOBODY if lead == 0 else 1 << int(lead < 0), measures.BY_REX, dice)
    else:
        state.public |= 1 << objective


@rule
def rank(state: State, player: int) -> int:
    """For Imperium Rex: points, then objectives, planets, unused counters, and counters on the race sheet."""
    race = state.races[player]
    ranked = (points(state, player) * 64 + count_bits(race.scored)) * 64 + count_bits(race.planets)
    return (ranked * 64 + on_sheet(race) - race.counters[FLEET]) * 64 + on_sheet(race)


@rule
def end_game(state: State, winners: int, ending: int, dice: Dice) -> None:
    """The round counts towards the game's length, however little of it was played."""
    if not state.over:
        state.over, state.winners, state.ending = True, winners, ending
        end_turn(state, dice)


@rule
def gain_points(state: State, rules: Rules, who: int, amount: int, source: int, dice: Dice) -> None:
    """The amount may be negative."""
    if who == HACAN or state.over:
        return
    amount = max(amount, -points(state, who))
    state.alliance.facts[POINTS + who] += amount
    note(dice, measures.POINTS_FROM, source, amount)
    say(state, dice, "{:race} now have {:# point}.", who, points(state, who))
    check_points(state, rules, who, dice)


@rule
def check_points(state: State, rules: Rules, player: int, dice: Dice) -> None:
    if points(state, player) >= rules.points_to_win:
        end_game(state, 1 << player, measures.BY_POINTS, dice)


@rule
def check_elimination(state: State, dice: Dice) -> None:
    """With one player left, there is nobody to play against."""
    for player in range(2):
        if state.races[player].planets == 0 and state.races[player].fleets == 0 and not state.over:
            say(state, dice, "{:race} have nothing left.", player)
            end_game(state, 1 << 1 - player, measures.BY_ELIMINATION, dice)


@task
def qualify(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """Status step 1: one public objective and the secret one, for a player who owns all of home."""
    race = state.races[who]
    if who == HACAN or home_planets(state, who) & ~race.planets:
        return
    for objective in members(state.public & ~race.scored):
        if meets(state, who, objective):
            offer(state, verbs.PROCEED, score_objective, who, objective)
    may_decline(state, who)
    if not among(race.scored, race.secret) and meets(state, who, race.secret):
        then(state, score_objective, who, race.secret)


@task
def score_objective(state: State, rules: Rules, who: int, objective: int, dice: Dice) -> None:
    race, kind, amount = state.races[who], o.FEAT[objective, 0], o.AMOUNT[objective, 0]
    if kind == o.GOODS:
        add_goods(state, who, -amount)
    elif kind < o.GOODS:
        race.kept_planets = 0
        pay(state, who, amount, kind)
    race.scored |= 1 << objective
    note(dice, measures.SCORED, objective, 1)
    say(state, dice, "{:race} score “{:objective}”.", who, objective)
    if o.POINTS[objective] == o.WINS:
        end_game(state, 1 << who, measures.BY_SUPREMACY, dice)
    else:
        source = measures.FROM_SECRET if objective == race.secret else measures.FROM_PUBLIC
        gain_points(state, rules, who, o.POINTS[objective], source, dice)
