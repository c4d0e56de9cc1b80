"""The other kinds of value that a battle's settings hold."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from analyzer.games.battle.fleets import LONGEST_TEXT, UNIT_NAMED, refuse_long_list, unit_named
from analyzer.games.battle.pieces import MODS, SHIP_TYPES, UNITS, USUAL_LOSS_ORDER
from analyzer.kit import Kind, Refusal, Whole
from analyzer.kit.kinds import items_of
from analyzer.kit.names import find, listing, nearest
from analyzer.kit.numbers import proportion
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Items, Text, Typed, is_blank, quoted

MOD_NAMED = {name: name for name in MODS} | {
    "sardakk_norr": "sardakk",
    "sardakk_n'orr": "sardakk",
    "norr": "sardakk",
    "n'orr": "sardakk",
    "lizix": "l1z1x",
    "l1z1x_mindnet": "l1z1x",
    "hylar": "hylar_v",
    "hylar_v_assault_laser": "hylar_v",
    "graviton_laser": "graviton_laser_system",
    "magen": "magen_defense_grid",
    "magen_defence_grid": "magen_defense_grid",
}
LONGEST_NAME = 4  # words
HIGHEST_COST = 100
NO_LIMIT = ("no", "off", "false", "never", "no_limit", "unlimited")


def names_in(typed: Typed, known: Collection[str], label: str) -> Iterator[Text]:
    """Spaces may stand between names and inside them, so the longest known name is taken each time."""
    items = Items([] if is_blank(typed) else items_of(typed), typed.place)
    refuse_long_list(items, label)
    for item in items:
        if not isinstance(item, Text) or len(item) > LONGEST_TEXT:
            raise Refusal(f"{label} cannot hold {quoted(item)}.", "list names, with commas between them.", item)
        words = re.sub(r"->|[,;+&>]|\b(?:and|then)\b", " ", item.replace("’", "'")).split()
        unknown: list[str] = []
        while words:
            length = next((n for n in range(LONGEST_NAME, 0, -1) if find(" ".join(words[:n]), known)), 0)
            if length:
                yield Text(" ".join(words[:length]), item.place)
            else:
                unknown.append(words[0])
            words = words[length or 1 :]
            if unknown and (length or not words):
                yield Text(" ".join(unknown), item.place)
                unknown = []


class Mods(Kind):
    def read(self, typed: Typed, label: str) -> list[str]:
        chosen = set()
        with Gather() as gather:
            for word in names_in(typed, MOD_NAMED, label):
                if name := find(word, MOD_NAMED):
                    chosen.add(MOD_NAMED[name])
                    continue
                close = nearest(word, MOD_NAMED)
                fix = f"did you mean {MOD_NAMED[close]}? The mods are" if close else "the mods are"
                cause = f"{label} has an unknown mod, {quoted(word)}."
                gather.add(Refusal(cause, f"{fix} {listing(MODS, 'and')}.", word))
        return [name for name in MODS if name in chosen]

    def allowed(self) -> str:
        return f"any of {listing(MODS, 'and')}"


class LossOrder(Kind):
    def read(self, typed: Typed, label: str) -> list[str]:
        order: list[str] = []
        with Gather() as gather:
            for word in names_in(typed, UNIT_NAMED, label):
                with gather.trying(word):
                    unit = unit_named(word, label)
                    if unit >= SHIP_TYPES:
                        raise Refusal(f"{label} lists {UNITS[unit]}, which takes no hits in space.", "list only ships.")
                    if UNITS[unit] in order:
                        raise Refusal(f"{label} lists {UNITS[unit]} twice.", "keep only one.")
                    order.append(UNITS[unit])
        return [*order, *(name for name in USUAL_LOSS_ORDER if name not in order)]

    def allowed(self) -> str:
        return "a list of ships; those left out follow in the usual order"


class Cost(Kind):
    def read(self, typed: Typed, label: str) -> float:
        cost = proportion(self.text(typed, label))
        if cost is None or not 0 <= cost <= HIGHEST_COST or cost.denominator > 2 or "%" in typed:
            raise Refusal(f"{label} cannot be {quoted(typed)}.", f"write {self.allowed()}.", typed)
        return int(cost) if cost.denominator == 1 else float(cost)

    def allowed(self) -> str:
        return f"a number from 0 to {HIGHEST_COST}, in steps of 0.5"


@dataclass(frozen=True)
class Limit(Kind):
    whole: Whole

    def read(self, typed: Typed, label: str) -> int | None:
        if isinstance(typed, Text) and (is_blank(typed) or find(typed, NO_LIMIT)):
            return None
        return self.whole.read(typed, label)

    def allowed(self) -> str:
        return f"{self.whole.allowed()}, or none"
