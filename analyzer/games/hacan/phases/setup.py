"""Setting up the table."""

from analyzer.games.alliance.pieces import ALLY, NEUTRAL, ROUND
from analyzer.games.hacan.box import domains, objectives, races
from analyzer.games.hacan.council import deck
from analyzer.games.hacan.dealt import FIRST_RACE
from analyzer.games.hacan.hexes import MECATOL_REX
from analyzer.games.hacan.rules import hands, victory
from analyzer.games.hacan.rules.galaxy import any_of, build_galaxy, link_systems
from analyzer.games.hacan.rules.goods import add_goods
from analyzer.games.hacan.rules.homes import settle_home
from analyzer.games.hacan.state import FACE_UP, HACAN, NO_ONE, Rules, State
from analyzer.games.hacan.words import name_sides, say, tell_galaxy
from analyzer.kit import Dice, begin_part, could_draw, credit_draw, drew, members, rule

RACES, GALAXY, DOMAINS, SECRETS, OBJECTIVES, ACTION_CARDS, AGENDAS = range(0, 70, 10)  # each has dice of its own


@rule
def set_up(state: State, rules: Rules, dice: Dice) -> None:
    state.alliance.facts[ALLY], state.alliance.facts[ROUND] = NEUTRAL, 1
    draw_races(state, rules, dice)
    name_sides(state, dice)
    begin_part(state.clock, dice, GALAXY)
    build_galaxy(state, rules, dice)
    for who in range(3):
        settle_home(state, rules, who)
        add_goods(state, who, rules.starts[state.races[who].sheet].goods)
    link_systems(state)
    tell_galaxy(state, dice)
    state.ready, state.newly_taken = state.all_planets, 0
    begin_part(state.clock, dice, DOMAINS)
    if rules.distant_suns:
        deal_domains(state, neutral_planets(state) & ~(1 << MECATOL_REX), NO_ONE, dice)
    begin_part(state.clock, dice, SECRETS)
    state.banned_objectives, state.public = rules.banned_objectives, rules.public_at_start
    secrets = objectives.SECRETS & ~state.banned_objectives
    for player in range(2):
        add_goods(state, player, rules.starting_goods[player])
        state.races[player].secret = any_of(secrets, dice)
        secrets &= ~(1 << state.races[player].secret)
        say(state, dice, "{:race} draw the secret objective {:objective}.", player, state.races[player].secret)
    begin_part(state.clock, dice, OBJECTIVES)
    victory.stack_objectives(state, dice)
    for _ in range(rules.revealed_at_start):
        victory.reveal_objective(state, dice)
    begin_part(state.clock, dice, ACTION_CARDS)
    hands.lay_out(state, rules, dice)
    hands.draw(state, HACAN, 1, dice)
    begin_part(state.clock, dice, AGENDAS)
    deck.lay_out(state, rules, dice)


@rule
def draw_races(state: State, rules: Rules, dice: Dice) -> None:
    sheets = (1 << races.PLAYABLE) - 1
    for player in range(2):
        if rules.races[player] >= 0:
            sheets &= ~(1 << rules.races[player])
    for player in range(2):
        state.races[player].sheet = rules.races[player] if rules.races[player] >= 0 else any_of(sheets, dice)
        if rules.races[player] < 0:
            for sheet in members(sheets):
                could_draw(dice, FIRST_RACE + sheet, 1)
            drew(dice, FIRST_RACE + state.races[player].sheet)
            credit_draw(dice, player)
        sheets &= ~(1 << state.races[player].sheet)
    state.races[HACAN].sheet = races.EMIRATES


@rule
def neutral_planets(state: State) -> int:
    return state.all_planets & ~(state.races[0].planets | state.races[1].planets | state.races[HACAN].planets)


@rule
def deal_domains(state: State, planets: int, viewer: int, dice: Dice) -> None:
    """A face-down counter on each of these planets, from those that the viewer has not seen."""
    bag = (1 << domains.BAG_SIZE) - 1
    if viewer != NO_ONE:
        bag &= ~state.domains_turned
        for planet in members(state.all_planets & ~planets):
            if state.planets[planet].domain and state.planets[planet].seen != FACE_UP:
                bag &= ~(1 << state.planets[planet].token)
    for planet in members(planets):
        token = any_of(bag, dice)
        state.planets[planet].token, state.planets[planet].domain = token, domains.BAG[token]
        bag &= ~(1 << token)
