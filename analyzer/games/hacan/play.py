"""The game as the engine sees it: one choice at a time. It runs the rules' tasks, and the bot after each."""

from analyzer.games.alliance import events
from analyzer.games.alliance.pieces import NEUTRAL
from analyzer.games.hacan import dealt, invariants, measures, verbs
from analyzer.games.hacan.bot import shortlist, thinking
from analyzer.games.hacan.bot.memory import BotRules, BotState
from analyzer.games.hacan.box import objectives
from analyzer.games.hacan.cards import playing  # noqa: F401 (it declares tasks)
from analyzer.games.hacan.choices import pause
from analyzer.games.hacan.council import deck
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.phases import setup, status_phase
from analyzer.games.hacan.rules import hands, victory
from analyzer.games.hacan.rules.galaxy import any_of
from analyzer.games.hacan.rules.table import leader, points, round_of
from analyzer.games.hacan.state import Rules, State
from analyzer.games.hacan.stepping import tell_ending
from analyzer.games.hacan.tasks import TASKS, dispatcher, then
from analyzer.kit import PLAYING, Dice, count_bits, inline_rule, members, note, rule
from analyzer.kit.hints import as_pointer

MOST_TASKS_A_STEP = 100_000
dispatch = dispatcher(dict(enumerate(TASKS)))  # every task has been declared by now


@rule
def start(table: BotState, book: BotRules, cup: Dice) -> None:
    state, rules, dice = as_pointer(table), as_pointer(book), as_pointer(cup)
    setup.set_up(state, rules, dice)
    for who in range(3):
        thinking.adopt_style(state, rules, who)
    then(state, status_phase.play_round, 0)
    pause(state)


@rule
def step(table: BotState, book: BotRules, option: int, cup: Dice) -> None:
    state, rules, dice = as_pointer(table), as_pointer(book), as_pointer(cup)
    run(state, rules, state.options[option].task, dice)
    if rules.inspect:
        invariants.check(state, rules)


@rule
def run(state: BotState, rules: BotRules, packed: int, dice: Dice) -> None:
    """Run a task, and go on until a player has a choice, or nothing is left to do."""
    for _ in range(MOST_TASKS_A_STEP):
        state.offer_count, state.option_count, state.is_main, state.pausing = 0, 0, False, False
        first = state.depth
        dispatch(state, rules, packed, dice)
        if state.news:
            thinking.catch_up(state, rules)
        if state.offer_count:
            shortlist.draw_up(state, rules, dice)
        for place in range((state.depth - first) // 2):
            low, high = first + place, state.depth - 1 - place
            state.tasks[low], state.tasks[high] = state.tasks[high], state.tasks[low]
        if state.over or state.pausing or (state.option_count > 1 and leader(state, state.chooser) != NEUTRAL):
            return
        if state.option_count:
            packed = state.options[best_option(state)].task
        elif state.depth:
            state.depth -= 1
            packed = state.tasks[state.depth]
        else:
            return
    raise ValueError("a procedure never ends")


@rule
def best_option(state: State) -> int:
    """Neutral Hacan have no player, so the rule of thumb makes their few choices."""
    best = 0
    for option in range(1, state.option_count):
        if state.options[option].score > state.options[best].score:
            best = option
    return best


@inline_rule
def options(state: State, rules: Rules) -> int:
    return state.option_count


@inline_rule
def seat(state: State, rules: Rules) -> int:
    return leader(state, state.chooser)


@inline_rule
def verb(state: State, rules: Rules, option: int) -> int:
    return state.options[option].verb


@inline_rule
def score(state: State, rules: Rules, option: int) -> float:
    return state.options[option].score


@rule
def main_choice(state: State, rules: Rules) -> bool:
    """Empire's primary, and a turn with a bribe on offer or an attack that greedy likes."""
    for option in range(state.option_count if state.is_main else 0):
        kind = state.options[option].verb
        if verbs.BRIBE <= kind <= verbs.ATTACK_RIVAL and (kind < verbs.ATTACK_HACAN or state.options[option].score > 0):
            return True
    return False


@inline_rule
def outcome(state: State, rules: Rules) -> int:
    return state.winners if state.over else PLAYING


@inline_rule
def standing(state: State, rules: Rules, player: int) -> int:
    return points(state, player)


@rule
def redeal(table: BotState, book: BotRules, player: int, cup: Dice) -> None:
    """All that the player cannot see: the rival's secret, the face-down objectives and counters, and both decks."""
    state, dice = as_pointer(table), as_pointer(cup)
    rival = state.races[1 - player]
    if not among(rival.scored, rival.secret):
        rival.secret = any_of(objectives.SECRETS & ~state.banned_objectives & ~(1 << state.races[player].secret), dice)
    victory.stack_objectives(state, dice)
    unseen = 0
    for planet in members(state.all_planets):
        unseen |= int(state.planets[planet].domain != 0 and not among(state.planets[planet].seen, player)) << planet
    setup.deal_domains(state, unseen, player, dice)
    hands.redeal(state, player, dice)
    deck.redeal(state, player, dice)


@rule
def finish(table: BotState, book: BotRules, cup: Dice) -> None:
    state, rules, dice = as_pointer(table), as_pointer(book), as_pointer(cup)
    events.note_standing(state.alliance, dice)
    note(dice, measures.ENDINGS, state.ending if state.over else measures.BY_LIMIT, 1)
    note(dice, measures.REVEALED, 0, state.revealed)
    for who in range(3):
        note(dice, measures.PLANETS_OWNED, who, count_bits(state.races[who].planets))
    for player in range(2):
        race = state.races[player]
        halves = 2 * (state.winners >> player & 1) if state.winners else 1
        quarters = (4 * race.rounds_allied + round_of(state) - 1) // round_of(state)
        note(dice, measures.VICTORY_POINTS, player, points(state, player))
        note(dice, measures.RACE_SCORE, race.sheet, halves)
        note(dice, measures.ALLIED_SCORE, min(quarters, 3), halves)
    note_defeat(state, dice)
    tell_ending(state, rules, dice)
    dealt.finish(state.winners, dice)


@rule
def note_defeat(state: State, dice: Dice) -> None:
    note(dice, measures.LONG_GAMES, 0, int(state.turn > measures.LONG_GAME))
    if state.winners:
        planets = count_bits(state.races[int(state.winners == 1)].planets)
        note(dice, measures.LOSER_PLANETS, 0, planets)
        note(dice, measures.ROUTS, 0, int(planets <= measures.ROUTED and state.ending != measures.BY_ELIMINATION))
