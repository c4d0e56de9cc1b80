"""A dot reaches inside a mapping: `die.red: 2` is `die: {red: 2}`."""

import re

from analyzer.kit.kinds import given_twice
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Text, Typed

DOT = re.compile(r"(?<!\d)\.|\.(?!\d)")  # but not the point of `length p99.5`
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
