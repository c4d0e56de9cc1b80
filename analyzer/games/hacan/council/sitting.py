"""Political's primary: bringing an agenda to the table, and stacking the deck afterwards."""

from analyzer.games.hacan import verbs
from analyzer.games.hacan.box import races
from analyzer.games.hacan.box.agendas import AGENDA_COUNT, LAWS
from analyzer.games.hacan.choices import offer
from analyzer.games.hacan.council import deck, notes, reach, voting
from analyzer.games.hacan.hexes import among
from analyzer.games.hacan.rules import windows
from analyzer.games.hacan.rules.table import can, is_idle, leader
from analyzer.games.hacan.state import STRATEGY, Rules, State
from analyzer.games.hacan.tasks import task, then
from analyzer.games.hacan.words import say
from analyzer.kit import Dice, note, rule

LOOKED_AT = 3


@task
def convene(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """The discards come back only as a sitting opens, so that no chain of agendas is endless."""
    council = state.council
    if council.size == 0:
        deck.restock(council, dice)
    council.convener, council.due = leader(state, who), 1
    then(state, next_agenda, who)
    then(state, look_ahead, who)


@rule
def open_windows(state: State, moment: int) -> None:
    for who in state.order:
        windows.window(state, who, moment, 0)


@task
def next_agenda(state: State, rules: Rules, who: int, dice: Dice) -> None:
    if state.council.due and state.council.size:
        state.council.due -= 1
        open_windows(state, windows.BEFORE_AGENDA)
        then(state, find_agenda, who)
        then(state, next_agenda, who)


@task
def find_agenda(state: State, rules: Rules, who: int, dice: Dice) -> None:
    council = state.council
    if council.dissolved:
        council.due = 0
    elif council.determining:
        who, cards = council.determining - 1, council.in_force & LAWS
        for place in range(council.size):
            cards |= 1 << council.deck[place]
        for card in range(AGENDA_COUNT):
            if among(cards, card) or council.discards[card]:
                offer(state, verbs.PROCEED, determine, who, card)
    else:
        reveal(state, dice)
    council.dissolved, council.determining = False, 0


@task
def determine(state: State, rules: Rules, who: int, card: int, dice: Dice) -> None:
    council = state.council
    council.agenda, council.tabled, council.revoting = card, True, among(council.in_force & LAWS, card)
    if not council.revoting and not deck.search(council, card, dice):
        council.discards[card] -= 1
    introduce(state, dice)


@rule
def reveal(state: State, dice: Dice) -> None:
    council = state.council
    if council.size:
        notes.note_draw(state, dice)
        council.size -= 1
        council.agenda, council.tabled = council.deck[council.size], True
        introduce(state, dice)


@rule
def introduce(state: State, dice: Dice) -> None:
    """Of the card now on the table."""
    council = state.council
    say(state, dice, "The agenda is {:agenda}.", council.agenda)
    note(dice, notes.TABLED, council.agenda, 1)
    council.waiting, council.voted[0], council.voted[1], council.voted[2] = reach.PLAYERS, 0, 0, 0
    then(state, debate, 0, 0)


@task
def debate(state: State, rules: Rules, who: int, first: int, dice: Dice) -> None:
    """The Xxcha, at this place in the order of play or later, may pay to replace a card. Then cards may be played."""
    for place in range(3 if state.council.revoting else first, 3):
        who = state.order[place]
        if can(state.races[who], races.XXCHA) and state.races[who].counters[STRATEGY] and not is_idle(state, who):
            if state.council.size:
                offer(state, verbs.ABILITY, object_as_xxcha, who)
            offer(state, verbs.DECLINE, debate, who, place + 1)
            return
    if reach.candidates(state, state.council.agenda):
        open_windows(state, windows.BEFORE_VOTES)
    then(state, close_debate, 0)


@task
def object_as_xxcha(state: State, rules: Rules, who: int, dice: Dice) -> None:
    say(state, dice, "{:race} spend a counter to replace the agenda.", who)
    state.races[who].counters[STRATEGY] -= 1
    voting.withdraw(state)
    reveal(state, dice)


@task
def close_debate(state: State, rules: Rules, who: int, dice: Dice) -> None:
    if state.council.vetoed:
        state.council.vetoed = False
        voting.withdraw(state)
        reveal(state, dice)
    else:
        voting.consult_elder(state)
        then(state, vote_again, who)


@task
def vote_again(state: State, rules: Rules, who: int, dice: Dice) -> None:
    """If Revote has put a law on the table."""
    if state.council.tabled:
        introduce(state, dice)


@task
def look_ahead(state: State, rules: Rules, who: int, dice: Dice) -> None:
    council, player = state.council, leader(state, who)
    for place in range(max(council.size - LOOKED_AT, 0), council.size):
        council.seen[place] |= 1 << player
        offer(state, verbs.PROCEED, keep_on_top, who, place)


@task
def keep_on_top(state: State, rules: Rules, who: int, kept: int, dice: Dice) -> None:
    """A rival who knew one of these cards no longer knows where it is."""
    council, top = state.council, state.council.size - 1
    say(state, dice, "{:race} leave {:agenda} on top of the deck.", who, council.deck[kept])
    council.deck[kept], council.deck[top] = council.deck[top], council.deck[kept]
    for place in range(max(council.size - LOOKED_AT, 0), council.size):
        council.seen[place] = 1 << leader(state, who)
    for _ in range(min(LOOKED_AT - 1, top)):
        deck.bury(council, top - 1)
