"""The file that `analyzer new custom --cards` writes: a first game around the designer's own sheet."""

import math
import re
import statistics
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from analyzer.games.custom.guesses import Guesses, commonest, guess, has_fractions, own_columns, stand_ins
from analyzer.games.language.check.cards.phrasing import cards_named, unexplained
from analyzer.games.language.limits import MOST_PHRASES
from analyzer.games.language.syntax.cards.phrases import Phrasebook, pattern_in
from analyzer.games.language.syntax.cards.steps import UNWRITTEN
from analyzer.games.language.syntax.sheets import CardTable, table_of
from analyzer.kit.names import listing
from analyzer.kit.typed import printable, written

DRAWING = ("draw <n> cards", "draw a card", "+<n> cards")  # the wordings that mean the same in any game
MOST_TYPES = 4  # that get a strategy each
WIDTH = 110

PAGE = """\
# A first game around your cards. Make it yours a line at a time: `analyzer check` finds slips, and `analyzer replay`
# shows whether it means what you meant.
name: Is my card game fair?
notes: The turn is a starter's guess, not this game's own. Delete this note once it is.
game: custom
seats: 2

{cards}

# Your settings. Each is a number, yes or no, or a formula. points is what a seat has scored.
rules:
  hand_size: 5
  last_round: 10
{rules}

# Where cards can be, and who sees them. Every card starts in the pile box. For a deck each, write
# "deck: each seat, face down, refills from discard", "discard: each seat, open" and "for each seat: copy box to deck".
piles:
  deck: face down, refills from discard
  hand: each seat, secret
  table: each seat, open
  discard: open
{each_seat}{phrases}
# What is done once, to set the game up.
steps:
  - {shuffle}
  - for each seat: {deal}

# What each seat plays in turn.
turn:
{turn}
      swap card from hand:
        - {discard}
        - {draw}
      wait: {wait}
  - if round = last_round and seat = seats: {ending}

# Ways to play, for the bots. Each takes the first of its lines that fits an option on offer.
strategies:
{strategies}
players: [simple, simple]    # delete this line, and a bot teaches itself the game

# What balanced means to you.
targets:
  seat1_score: 45%..55%
"""
STEPS = {
    "shuffle": "move box to deck",
    "deal": "move hand_size from deck to hand",
    "discard": "move card to discard",
    "draw": "move 1 from deck to hand",
    "wait": "do nothing",
    "ending": "most points wins",
}
EACH_SEAT = """
# The numbers that each seat has, with their start. money is the mover's, and money[rival] the next seat's.
each_seat: {money: 0}
"""
PHRASES = f"""
# What the wording of your cards means. Put steps in place of each "{UNWRITTEN}", as in
#   deal <n> damage: life[rival] -= n
# Until then that text has no effect, and every run warns of it. If it is only a reminder, put the word nothing.
phrases:
"""


@dataclass(frozen=True)
class Starter:
    text: str
    notes: list[str]  # what was read and what was guessed, for the terminal


def starter_around(cards: Mapping[str, Any], file: str) -> Starter:
    """`cards` is the setting as read from one sheet, and `file` is that sheet as the new scenario must name it."""
    table = table_of(cards)
    guessed = guess(table)
    read = stand_ins(table, list(filter(None, (guessed.cost, guessed.points))))
    entry = {key: value for key, value in cards["tables"][0].items() if key != "rows"}
    entry["file"] = file
    entry |= {"read": entry.get("read", {}) | read} if read else {}
    phrases = wordings_in(table, guessed.texts)
    too_many = len(phrases) > MOST_PHRASES
    about = column_notes(table, guessed, read)
    book = Phrasebook(() if too_many else map(pattern_in, phrases), words_in(table))
    text = PAGE.format(
        **{name: spelt(step, book) for name, step in STEPS.items()},
        cards="\n".join([*comment(about), f"cards: {written(entry if len(entry) > 1 else file)}"]),
        rules="\n".join(rule_lines(table, guessed)),
        each_seat=EACH_SEAT if guessed.cost else "",
        phrases="" if too_many else phrase_lines(phrases, book),
        turn="\n".join(turn_lines(table, guessed, too_many, book)),
        strategies="\n".join(strategy_lines(table, guessed)),
    )
    return Starter(text, [*table.notes, *about, *unwritten_notes(phrases)])


def words_in(table: CardTable) -> set[str]:
    return {word for row in table.rows for word in row.words if word}


def spelt(step: str, book: Phrasebook) -> str:
    """A card's text may read just like this step, and its phrase would then be played in the step's place."""
    bracketed = re.sub(r"\b(points|box|card(?= )|deck(?= ))", r"(\1)", step)
    ways = (step, bracketed, step.replace(" to ", " into "), step.replace("do nothing", "nothing"))
    return next((way for way in ways if way == UNWRITTEN or not book.whole_step(way)), step)


def comment(sentences: Sequence[str]) -> list[str]:
    return [f"# {line}" for each in sentences for line in textwrap.wrap(each, WIDTH, break_on_hyphens=False)]


def column_notes(table: CardTable, guessed: Guesses, read: Mapping[str, str]) -> list[str]:
    roles = {"the cost": guessed.cost, "the points": guessed.points, "the type": guessed.type}
    roles["the text to play"] = listing(guessed.texts, "and") if guessed.texts else ""
    taken = [f"{column} as {role}" for role, column in roles.items() if column]
    notes = [f"Columns used: {listing(taken, 'and')}."] if taken else []
    if others := [column for column in own_columns(table) if column not in guessed.used]:
        notes.append(f"Columns that play no part yet: {listing(others, 'and')}.")
    if not guessed.points:
        notes.append("No column looks like points, so each card that is played scores 1.")
    if read:
        cells = listing((f"{printable(cell)} as {number}" for cell, number in read.items()), "and")
        notes.append(f"Some cells hold no number. Under cards, read counts {cells}: correct that if it is wrong.")
    return notes


def wordings_in(table: CardTable, columns: Sequence[str]) -> dict[str, list[str]]:
    """Patterns that together explain all of these columns, each with the cards that have it."""
    rows, words = [row for row in table.rows if row.copies], words_in(table)
    found: dict[tuple[str, ...], tuple[str, list[str]]] = {}
    size = -1
    while size < (size := len(found)) <= MOST_PHRASES:  # a new phrase may take words from its neighbour
        book = Phrasebook((pattern_in(wording) for wording, _ in found.values()), words)
        for wording, names in (entry for column in columns for entry in unexplained(book, rows, column).items()):
            found.setdefault(pattern_in(wording).keys, (wording, []))[1].extend(names)
    wordings = dict(found.values())
    book = Phrasebook((pattern for pattern in map(pattern_in, wordings) if pattern.slots), words)
    for wording in [wording for wording in wordings if not pattern_in(wording).slots]:
        matches, rest = book.read(wording)
        if len(matches) == 1 and not rest:  # as "draw a card" is, beside "draw <n> cards"
            wordings[matches[0].pattern.text] += wordings.pop(wording)
    return wordings


def steps_of(wording: str) -> str:
    pattern = pattern_in(wording)
    is_drawing = pattern.keys in (pattern_in(known).keys for known in DRAWING) and pattern.slots in ((), ("n",))
    return f"move {'n' if pattern.slots else 1} from deck to hand" if is_drawing else UNWRITTEN


def phrase_lines(phrases: Mapping[str, Sequence[str]], book: Phrasebook) -> str:
    steps = {each: spelt(steps_of(each), book) for each in phrases}
    lines = (f"  {written(each)}: {steps[each]}  # {cards_named(names)}\n" for each, names in phrases.items())
    return PHRASES + "".join(lines) if phrases else ""


def unwritten_notes(phrases: Mapping[str, Sequence[str]]) -> list[str]:
    if len(phrases) > MOST_PHRASES:
        return [f"The text has more than {MOST_PHRASES} wordings, so none is played yet. Start with fewer cards."]
    count = sum(steps_of(wording) == UNWRITTEN for wording in phrases)
    left = f"{count} phrases say" if count > 1 else "One phrase says"
    return [f'{left} "{UNWRITTEN}". That text does nothing, and every run warns of it, until you give it steps.'][
        :count
    ]


def rule_lines(table: CardTable, guessed: Guesses) -> list[str]:
    points = f"table.{guessed.points}" if guessed.points else "count(table)"
    lines = [f"  points: {f'floor({points})' if guessed.points and has_fractions(table, guessed.points) else points}"]
    if guessed.cost:
        usual = statistics.median([float(row.amount(guessed.cost) or 0) for row in table.rows if row.copies] or [0.0])
        lines.insert(0, f"  income: {max(math.ceil(usual), 1)}")
    return lines


def turn_lines(table: CardTable, guessed: Guesses, too_many: bool, book: Phrasebook) -> list[str]:
    cost = f"card.{guessed.cost}"
    paid = f"ceil({cost})" if guessed.cost and has_fractions(table, guessed.cost) else cost
    texts = [f"{UNWRITTEN}  # " * too_many + f"do card.{column}" for column in guessed.texts]
    steps = [*[f"money -= {paid}"] * bool(guessed.cost), spelt("move card to table", book), *texts]
    return [
        *["  - money += income"] * bool(guessed.cost),
        f"  - {spelt(STEPS['draw'], book)}",
        "  - choose:",
        f"      play card from hand{f' if {cost} <= money' * bool(guessed.cost)}:",
        *(f"        - {step}" for step in steps),
    ]


def strategy_lines(table: CardTable, guessed: Guesses) -> list[str]:
    best = f"play highest card.{merit}" if (merit := guessed.points or guessed.cost) else "play"
    types = commonest(table, guessed.type) if guessed.type else []
    types = [word for word in types if word not in ("highest", "lowest", "if")][:MOST_TYPES]
    favouring = (f"  {word.replace('_', ' ')} first: [play {word}, {best}, swap]" for word in types if types[1:])
    return [f"  simple: [{best}, swap]", *favouring]
