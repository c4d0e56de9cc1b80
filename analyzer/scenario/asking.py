"""The key `asks_about`: the measures with which the report opens."""

import re
from collections.abc import Collection, Sequence

from analyzer.kit import Game, Refusal
from analyzer.kit.kinds import items_of
from analyzer.kit.names import find, suggestion
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Text, Typed, is_blank, quoted
from analyzer.scenario.changes import Changes

ASKS_ABOUT = "asks_about"
ASKS_ABOUT_HELP = "The measures, or the parts of the report, with which the answer opens."


def split_asking(layers: Sequence[Fields], game: Game) -> tuple[list[Fields], Typed | None]:
    """The file and its flags without the key, and its last value. A setting of that name keeps it."""
    rules = [value for key, value in layers[0].items() if find(key, ["rules"]) and isinstance(value, Fields)]
    if find(ASKS_ABOUT, [*Changes(game).top_keys, *Changes(game).rule_names, *(key for own in rules for key in own)]):
        return list(layers), None
    given = [value for fields in layers for key, value in fields.items() if find(key, [ASKS_ABOUT])]
    kept = (Fields({k: v for k, v in fields.items() if not find(k, [ASKS_ABOUT])}, fields.place) for fields in layers)
    return (list(kept), given[-1]) if given else (list(layers), None)


def read_asking(typed: Typed, measures: Collection[str], parts: Collection[str], gather: Gather) -> list[str]:
    """Each is a measure's name, or the title of a part of the report."""
    plain = {re.sub(r"[^\w ]", "", title).lower(): title for title in parts}
    asked = []
    for item in [] if is_blank(typed) else items_of(typed):
        text = item if isinstance(item, Text) else ""
        if name := find(text, measures) or find(text, parts) or plain.get(find(text, plain) or ""):
            asked.append(name)
        else:
            cause = f"there is no measure {quoted(item)} to ask about, nor such a part of the report."
            gather.add(Refusal(cause, suggestion(text, [*plain, *measures]), item))
    return list(dict.fromkeys(asked))
