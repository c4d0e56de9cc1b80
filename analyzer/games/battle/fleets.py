"""Fleets as players type them: `2 dreads, 3x fighter`, `1 WS + 2 DD`, a list or a mapping."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from analyzer.games.battle.pieces import UNITS, is_capital
from analyzer.kit import Kind, Refusal
from analyzer.kit.names import find, listing, nearest
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Items, Place, Text, Typed, is_blank, quoted

MOST_OF_A_UNIT = 100
LONGEST_TEXT = 1_000
EMPTY = "none"
NICKNAMES = {
    "war_sun": ("ws", "sun"),
    "dreadnought": ("dn", "dread", "dreadnaught", "dred", "dr"),
    "carrier": ("cv",),
    "cruiser": ("ca", "cr"),
    "destroyer": ("dd",),
    "fighter": ("ff", "ft", "ftr", "f"),
    "ground_force": ("gf", "infantry", "inf", "troop", "ground_troop", "ground_unit"),
    "pds": ("planetary_defense_system", "planetary_defence_system"),
}
UNIT_NAMED = {name: unit for unit, nicknames in NICKNAMES.items() for name in (unit, *nicknames)}
NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
COUNTS = {word: count for count, word in enumerate(NUMBER_WORDS)} | {"a": 1, "an": 1}

SEPARATOR = re.compile(r"[,;+&\n]|\b(?:and|plus|with)\b", re.IGNORECASE)
BEFORE_A_COUNT = re.compile(r"(?<=[a-z)]) (?=\d+ ?[a-z×*])")
ENTRY = re.compile(
    rf"(?:(?P<before>\d+|(?:{'|'.join(COUNTS)})(?= )) ?(?:[x×*] ?)?)?"
    r"(?P<damaged>damaged[ _-]?)?(?P<name>[^\W\d][^\d():×*]*?)"
    r"(?:(?: x| ?[×*:]|x)? ?(?P<after>\d+))?"
    r"(?P<marked> ?\((?:(?P<some>\d+) )?damaged\)| damaged)?"
)

Fleet = Counter[tuple[int, bool]]  # by unit, and whether it is damaged


class FleetKind(Kind):
    def read(self, typed: Typed, label: str) -> str:
        return fleet_text(*columns(read_fleet(typed, label)))

    def allowed(self) -> str:
        return "a fleet, such as 2 dreadnought, 1 damaged war_sun, 3 fighter; or none"


def fleet_text(units: Sequence[int], damaged: Sequence[int], names: Sequence[str] = UNITS) -> str:
    entries = []
    for name, count, marked in zip(names, units, damaged, strict=True):
        entries += [f"{count - marked} {name}"] * int(count > marked) + [f"{marked} damaged {name}"] * int(marked > 0)
    return ", ".join(entries) or EMPTY


def units_in(text: str) -> tuple[list[int], list[int]]:
    """How many of each unit a fleet has, and how many of those are damaged."""
    return columns(read_fleet(Text(text, Place("fleet")), "the fleet"))


def columns(fleet: Fleet) -> tuple[list[int], list[int]]:
    every = range(len(UNITS))
    return [fleet[unit, False] + fleet[unit, True] for unit in every], [fleet[unit, True] for unit in every]


def read_fleet(typed: Typed, label: str) -> Fleet:
    refuse_long_list(typed, label)
    fleet: Fleet = Counter()
    with Gather() as gather:
        for entry in entries_of(typed, label):
            with gather.trying(entry):
                fleet += read_entry(entry, label)
        for name, count in zip(UNITS, columns(fleet)[0], strict=True):
            if count > MOST_OF_A_UNIT:
                fix = f"list at most {MOST_OF_A_UNIT} of each unit."
                gather.add(Refusal(f"{label} has {count:,} {name}, which is too many.", fix, typed))
    return fleet


def refuse_long_list(typed: Typed, label: str) -> None:
    if not isinstance(typed, Text) and len(str(typed)) > 10 * LONGEST_TEXT:
        raise Refusal(f"{label} is far too long a list.", "name each thing once.", typed)


def entries_of(typed: Typed, label: str) -> Iterator[Text]:
    if isinstance(typed, Items):
        for item in typed:
            yield from entries_of(item, label)
    elif isinstance(typed, Fields):
        for name, count in typed.items():
            if not isinstance(count, Text) or not count.strip():
                raise Refusal(f"{label} gives no number for {quoted(name)}.", "write it like cruiser: 2.", name)
            yield Text(f"{name}: {count}", name.place)
    elif len(typed) > LONGEST_TEXT:
        raise Refusal(f"{label} is longer than {LONGEST_TEXT:,} characters.", "name each unit once.", typed)
    elif not is_blank(typed) and not find(typed, ("nothing", "empty", "0")):
        for part in SEPARATOR.split(typed):
            words = " ".join(part.lower().split()).removesuffix(".")
            entries = BEFORE_A_COUNT.split(words) if words[:1].isdigit() else [words]
            yield from (Text(entry, typed.place) for entry in entries if entry)


def read_entry(entry: Text, label: str) -> Fleet:
    found = ENTRY.fullmatch(" ".join(entry.lower().split())) if len(entry) <= 100 else None
    if not found or (found["before"] and found["after"]):
        fix = "write a whole number and a unit, with commas between them: 2 dreadnought, 3 fighter."
        raise Refusal(f"{label} has {quoted(entry)}, which is not a number of units.", fix)
    unit = unit_named(found["name"].strip(), label)
    number = found["before"] or found["after"] or "1"
    count = COUNTS[number] if number in COUNTS else int(number)
    damaged = int(found["some"] or count) if found["damaged"] or found["marked"] else 0
    if damaged and not is_capital(unit):
        raise Refusal(f"{label} has a damaged {UNITS[unit]}.", "only a dreadnought or a war_sun can be damaged.")
    if damaged > count:
        raise Refusal(f"{label} has {quoted(entry)}: more are damaged than there are.", "count them all first.")
    return Counter({(unit, False): count - damaged, (unit, True): damaged})


def unit_named(typed: str, label: str) -> int:
    if name := find(typed, UNIT_NAMED):
        return UNITS.index(UNIT_NAMED[name])
    close = nearest(typed, UNIT_NAMED)
    fix = f"did you mean {UNIT_NAMED[close]}? The units are" if close else "the units are"
    raise Refusal(f"{label} has an unknown unit, {quoted(typed)}.", f"{fix} {listing(UNITS, 'and')}.")
