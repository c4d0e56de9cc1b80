"""Puts the short forms of Roll20, Foundry VTT, Avrae, Dice Maiden and rpg-dice-roller into this language's words."""

import re
from functools import lru_cache
from itertools import accumulate

from analyzer.games.language.limits import MOST_FACES
from analyzer.games.language.syntax.forks import Fork
from analyzer.games.language.syntax.grammar import A_TEST, A_WORD, LINK, TESTED, Own
from analyzer.games.language.syntax.modifiers import Meaning, Modifier, Roll, meanings_of
from analyzer.kit.formula import TRUTHS
from analyzer.kit.typed import quoted

SEAL = "\t"  # ends what was spelt out, so that nothing after it is taken for a part of its last test
ROLL = re.compile(r"(?<![\w.])(?P<count>\d*)(?P<die>d(?:\d+|%|f|\{[^{}]*\}|\([^()]*\)))|(?P<closer>[)}])")
COMPARED = r"(?P<sign>[<>]=?|==?)(?P<value>-?\d{1,9}|\([^()]*\)|[^\W\d]\w*)"
MODIFIER = re.compile(
    r" ?(?P<word>[kdp][hl]|mi[n]?|ma[x]?|i[er]|t|d(?!f)|s[ad]?(?![a-z]))(?P<number>\d{1,9})?|"
    r" ?(?P<tested>!!?(?!=(?!\d+(?:k[hl\d]|d[hl]|cs)))|r[or]?|xo?|c[sf]|df|[efkp])"
    rf"(?:{COMPARED}|(?P<bare>\d{{1,9}}))?"
)
TARGET = re.compile(r"(?P<sign>[<>]=?|==?)(?P<value>-?\d{1,9})")
IN_THE_GRAMMAR = ("kh", "kl", "dh", "dl", "!", "!!")
ENDS_A_TEST = rf"(?= ?(?:$|[),}}]|{LINK}|[kd][hl]\d|[-+*/][^<>=]*$))"


@lru_cache(maxsize=1024)
def spelt_out(text: str, own: Own) -> tuple[str, list[Fork]]:
    """What rollers disagree on is left as it is, with a fork."""
    text, forks, at = with_either_face(with_groups(text), own), [], 0
    while found := ROLL.search(text, at):
        at, word = found.end(), re.match(r"\w*", text[found.start("die") :] if found["die"] else "")
        if word and own.has(word[0]):
            continue
        roll = roll_of(found, text)
        modifiers, end = modifiers_at(text, at, roll, own)
        if not modifiers and found["die"] and found["die"][1] in "({":
            at = found.start("die") + 2  # there may be rolls within
        if not modifiers and (found["die"] != "df" or re.match(r"\w", text[at:])):
            continue
        meanings = meanings_of(modifiers, roll)
        head = found[0].replace("df", "d{-1, 0, 1}") if found["die"] == "df" else found[0]
        readings = {when: f"{head}{words}{SEAL}" for when, words in readings_of(meanings).items()}
        if causes := list(dict.fromkeys(meaning.doubt for meaning in meanings if meaning.doubt)):
            cause = f"{quoted(text[roll.start : end])} is not read alike by all rollers: {'; '.join(causes)}."
            forks.append(Fork((found.start(), end), cause, readings, refused=True))
            at = end
        else:
            text, at = text[: found.start()] + readings[""] + text[end:], found.start() + len(readings[""])
    return text, forks + joined_words(text, own)


def roll_of(found: re.Match[str], text: str) -> Roll:
    die, count = found["die"] or "", found["count"]
    if not die:
        depths = accumulate((sign in ")}") - (sign in "({") for sign in text[found.start() :: -1])
        start = found.start() - next((back for back, depth in enumerate(depths) if not depth), 0)
        return Roll(start, text[start : found.end()], None, ())
    sides = 100 if die == "d%" else int(die[1:]) if die[1:].isdecimal() and len(die) < 6 else 0
    faces = (-1, 0, 1) if die == "df" else tuple(range(1, sides + 1)) if sides <= MOST_FACES else ()
    counted_before = not count and re.search(r"(?:\)|\w )$", re.sub(LINK, "+", text[: found.start()]))
    return Roll(found.start(), found[0], None if counted_before else int(count[:9] or 1), faces)


def modifiers_at(text: str, at: int, roll: Roll, own: Own) -> tuple[list[Modifier], int]:
    """Those that follow a roll, and where they end. None, if the grammar reads them all, or they run into a word."""
    found: list[tuple[Modifier, int]] = []
    while True:
        target = TARGET.match(text, at)
        failure = target and re.match(r"f(?=[<>=\d])\w*", text[target.end() :])
        if target and (roll.is_group or (failure and not own.has(failure[0]))):
            modifier, at = Modifier("", target["sign"], target["value"]), target.end()
        elif (each := MODIFIER.match(text, at)) and is_modifier(each, roll, own):
            value = each["number"] or each["value"] or each["bare"] or ""
            modifier, at = Modifier(each["word"] or each["tested"], each["sign"] or "", value), each.end()
        else:
            break
        found.append((modifier, at))
    while found and re.match(r"\w|\.\d", text[found[-1][1] :]):
        found.pop()
    if all(each.word in IN_THE_GRAMMAR and not (each.word[0] == "!" and each.value) for each, _ in found):
        return [], roll.start + len(roll.text)
    return [modifier for modifier, _ in found], found[-1][1]


def is_modifier(found: re.Match[str], roll: Roll, own: Own) -> bool:
    word, value = found["word"] or found["tested"], found["number"] or found["value"] or found["bare"]
    after, whole = found.string[found.end() :], re.match(r" ?(\w*)", found.string[found.start() :])
    if word in ("mi", "ma", "min", "max", "t", "ir", "f", "p", "df", "cs", "cf") and not value:
        return False
    is_spaced, after_bracket = found[0][0] == " ", roll.text[0] in "()"
    if whole and own.has(whole[1]) and (is_spaced or after_bracket):
        return False
    if after_bracket and (word == "d" or is_spaced or not value):
        return False  # `(n)d6` is a roll
    if word == "d" and value and roll.dice is not None and int(value) >= roll.dice:
        return False  # `2d6d8` would drop them all
    if not value and word not in ("!", "!!") and re.match(rf" ?(?!{LINK})[\d(]", after):
        return False  # `2d6 x 10`, `4d6kh(n)`
    return not is_spaced or bool(value) or word in ("e", "ie")


def readings_of(meanings: list[Meaning]) -> dict[str, str]:
    """The words for all the modifiers, as each roller takes them."""
    readings: dict[str, str] = {}
    for when in dict.fromkeys(when for meaning in meanings for when in meaning.words if when) or [""]:
        words = "".join(meaning.words.get(when, next(iter(meaning.words.values()))) for meaning in meanings)
        if words not in readings.values():
            readings[when] = words
    return readings


def with_groups(text: str) -> str:
    """Avrae's `(d6, d8)kh1` in braces. A comma in braces never splits a number."""
    text = re.sub(r"(?<![\w ])( ?)\(([^()]*d\d[^()]*,[^()]*)\)(?=[kp][hl]\d)", r"\1{\2}", text)
    return re.sub(r"\{[^{}()]*\}", lambda group: re.sub(", ?", ", ", group[0]), text)


def with_either_face(text: str, own: Own) -> str:
    """`reroll = 1 or 2` as `reroll = 1 or = 2`. As a condition, that `or 2` would always hold."""

    def each_compared(found: re.Match[str]) -> str:
        tests = " or ".join(f"= {number}" for number in re.findall(r"\d+", found[2]))
        return found[0] if own.has(found[1]) else f"{found[1]} {tests}"

    return re.sub(rf"({TESTED})(?: ?==? ?| )(\d+(?: or \d+)+){ENDS_A_TEST}", each_compared, text)


def joined_words(text: str, own: Own) -> list[Fork]:
    """`count hit and crit`, `count hit + crit`."""
    forks = []
    for found in re.finditer(rf"(?: and | ?[+,/|&] ?){A_WORD}", text):
        tested = re.search(rf"{TESTED}{A_TEST}(?: or{A_TEST})*$", text[: found.start()])
        if tested and found[1] in own.words and found[1] not in (*own.names, *TRUTHS):
            cause = f"{found[1]} is a word on a face, not a number."
            forks.append(Fork(found.span(), cause, {"for either face": f" or {found[1]}"}, refused=True))
    return forks
