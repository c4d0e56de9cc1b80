"""A dot reaches inside a mapping: `die.red: 2` is `die: {red: 2}`. In a list, `races.1` is the first."""

import re

from analyzer.kit import Game
from analyzer.kit.kinds import given_twice
from analyzer.kit.names import find
from analyzer.kit.refusal import Gather, Refusal
from analyzer.kit.tabular import Tabular
from analyzer.kit.typed import Fields, Items, Text, Typed, quoted

DOT = re.compile(r"(?<![\d.])\.(?!\.)|(?<!\.)\.(?![\d.])")  # but not those of `length p99.5` or `4..5`
MOST_DOTS = 10


def nested(key: Text, value: Typed) -> Fields:
    parts = [part.strip() for part in DOT.split(key, maxsplit=MOST_DOTS)]
    first, *inner = parts if all(parts) else [key.strip()]
    for part in reversed(inner):
        value = Fields({Text(part, key.place): value}, key.place)
    return Fields({Text(first, key.place): value}, key.place)


def undotted(fields: Fields, gather: Gather) -> Fields:
    whole = Fields({}, fields.place)
    for key, value in fields.items():
        add(whole, nested(key, value) if "." in key else {key: value}, gather)
    return whole


def add(whole: Fields, more: dict[Text, Typed], gather: Gather) -> None:
    for key, value in more.items():
        first = whole.setdefault(key, value)
        if first is not value and isinstance(first, Fields) and isinstance(value, Fields):
            whole[key] = both = Fields(first, first.place)  # a copy, since an alias may share the first
            add(both, value, gather)
        elif first != value:
            gather.add(given_twice(key, first))


def split_cell_changes(file: Fields, game: Game) -> tuple[Fields, list[Fields]]:
    """The file, and apart from it such lines as `cards.smithy.cost: 5`, which change a table that it gives whole."""
    tables = {setting.name: setting.kind for setting in game.settings if isinstance(setting.kind, Tabular)}
    given = {name: value for key, value in file.items() if (name := find(key, tables))}

    def is_change(key: Text, value: Typed) -> bool:
        ((head, part),) = nested(key, value).items()
        if "." not in key or (name := find(head, given)) is None:
            return False
        add(Fields({head: given[name]}, file.place), {head: part}, clashes := Gather())
        return bool(clashes.problems) or not tables[name].lists_rows(given[name])

    later = {key: value for key, value in file.items() if given and is_change(key, value)}
    rest = Fields({key: value for key, value in file.items() if key not in later}, file.place)
    return (rest, [Fields(later, file.place)]) if later else (file, [])


def names_places(typed: Typed) -> bool:
    return isinstance(typed, Fields) and bool(typed) and all(key.isdecimal() for key in typed)


def edited(whole: Typed, edits: Typed, label: str) -> Typed:
    """`whole`, with the places and the parts that `edits` names replaced."""
    if isinstance(whole, Items) and isinstance(edits, Fields) and names_places(edits):
        places = {str(place): item for place, item in enumerate(whole, 1)}
        for key, edit in edits.items():
            if key not in places:
                cause = f"{label} has no item {quoted(key)}: it lists {len(whole)}."
                raise Refusal(cause, "count them from 1, or give the whole list.", key)
            places[key] = edited(places[key], edit, f"{label}.{key}")
        return Items(list(places.values()), edits.place)
    if isinstance(whole, Fields) and isinstance(edits, Fields):
        return Fields({key: part for key, part in whole.items() if not find(key, edits)} | edits, edits.place)
    return edits
