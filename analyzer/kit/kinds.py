"""The kinds of value that a setting can hold. Each reads what was typed into plain JSON data."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from analyzer.kit import numbers
from analyzer.kit.formula import Formula, parse_formula
from analyzer.kit.names import find, listing, nearest, pick, suggestion
from analyzer.kit.refusal import Gather, Refusal
from analyzer.kit.typed import MAX_VALUES, Fields, Items, Text, Typed, is_blank, quoted

YES = ("true", "yes", "on", "y", "1")
NO = ("false", "no", "off", "n", "0", "none", "never")


class Kind(ABC):
    @abstractmethod
    def read(self, typed: Typed, label: str) -> Any:
        """The value meant, in a form that reads back as itself. `label` names it in a `Refusal`."""

    @abstractmethod
    def allowed(self) -> str:
        """What may be written, in a few words."""

    def text(self, typed: Typed, label: str) -> Text:
        if not isinstance(typed, Text) or not typed.strip():
            raise Refusal(f"{label} is {quoted(typed)}.", f"write {self.allowed()}.", typed)
        return typed


@dataclass(frozen=True)
class Whole(Kind):
    low: int
    high: int

    def read(self, typed: Typed, label: str) -> int:
        value = numbers.whole_number(self.text(typed, label), label)
        if not self.low <= value <= self.high:
            raise Refusal(f"{label} is {value:,}, which is out of range.", f"write {self.allowed()}.", typed)
        return value

    def allowed(self) -> str:
        return f"a whole number from {self.low:,} to {self.high:,}"


class Chance(Kind):
    def read(self, typed: Typed, label: str) -> float:
        return float(numbers.probability(self.text(typed, label), label))

    def allowed(self) -> str:
        return "a chance, such as 10%"


class YesNo(Kind):
    def read(self, typed: Typed, label: str) -> bool:
        aliases = dict.fromkeys(YES, "yes") | dict.fromkeys(NO, "no") | {"always": "yes"}
        return pick(typed, ("yes", "no"), label, aliases) == "yes"

    def allowed(self) -> str:
        return "yes or no"


@dataclass(frozen=True)
class OneOf(Kind):
    """One of some names. Where `never` is among them, `no`, `off` and the like mean that."""

    names: Sequence[str]
    aliases: Mapping[str, str] = field(default_factory=dict)

    def read(self, typed: Typed, label: str) -> str:
        refusals = dict.fromkeys(NO, "never") if "never" in self.names else {}
        return pick(typed, self.names, label, {**refusals, **self.aliases})

    def allowed(self) -> str:
        return listing(self.names)


@dataclass(frozen=True)
class SomeOf(Kind):
    """A set of names, as a list or separated by commas. It is kept in the order of `names`."""

    names: Sequence[str]
    aliases: Mapping[str, str] = field(default_factory=dict)

    def read(self, typed: Typed, label: str) -> list[str]:
        if is_blank(typed) or (isinstance(typed, Text) and find(typed, NO)):
            return []
        chosen = set()
        with Gather() as gather:
            for item in items_of(typed):
                with gather.trying(item):
                    chosen.add(pick(item, self.names, f"an item of {label}", self.aliases))
        return [name for name in self.names if name in chosen]

    def allowed(self) -> str:
        return f"a list of any of {listing(self.names, 'and')}"


@dataclass(frozen=True)
class Parts(Kind):
    """A mapping with known keys. Those left out keep the value they had."""

    kinds: Mapping[str, Kind]

    def read(self, typed: Typed, label: str) -> dict[str, Any]:
        parts = {}
        with Gather() as gather:
            for name, value in fields_of(typed, self.kinds, label, gather):
                with gather.trying(value):
                    parts[name] = self.kinds[name].read(value, f"{label}.{name}")
        return parts

    def allowed(self) -> str:
        return f"a mapping of any of {listing(self.kinds, 'and')}"


@dataclass(frozen=True)
class AnyFormula(Kind):
    """A formula over `names`, or the name of one in `named`."""

    names: Sequence[str]
    named: Mapping[str, str] = field(default_factory=dict)

    def read(self, typed: Typed, label: str) -> str:
        text = self.text(typed, label)
        if name := find(text, self.named):
            return name
        try:
            return self.formula(text, label).text
        except Refusal:
            if self.named and re.fullmatch(r"[\w\s-]+", text) and nearest(text, self.named):
                fix = f"{suggestion(text, self.named)} A formula will do too."
                raise Refusal(f"{label} cannot be {quoted(text)}.", fix, typed) from None
            raise

    def formula(self, value: str, label: str) -> Formula:
        return parse_formula(self.named.get(value, value), self.names, label)

    def allowed(self) -> str:
        return listing([*self.named, f"a formula of {listing(self.names, 'and')}"])


def items_of(typed: Typed) -> list[Typed]:
    """The items of a list, or of text with commas between them."""
    if isinstance(typed, Text):
        if typed.count(",") + typed.count(";") >= MAX_VALUES:
            raise Refusal(f"there are more than {MAX_VALUES:,} values.", "make it smaller.", typed)
        return [Text(part.strip(), typed.place) for part in re.split(r"[,;]", typed) if part.strip()]
    return list(typed) if isinstance(typed, Items) else [typed]


def mapping_of(typed: Typed, label: str) -> Fields:
    if is_blank(typed):
        return Fields({}, typed.place)
    if not isinstance(typed, Fields):
        fix = "give each entry a line of its own, as name: value, indented and with no dash in front."
        raise Refusal(f"{label} must be a mapping of names to values, not {quoted(typed)}.", fix, typed)
    return typed


def fields_of(typed: Typed, names: Collection[str], label: str, gather: Gather) -> Iterator[tuple[str, Typed]]:
    """A mapping's entries under their proper names. Unknown and doubled keys go to `gather`."""
    seen: dict[str, Typed] = {}
    for key, value in mapping_of(typed, label).items():
        name = find(key, names)
        if name is None:
            gather.add(Refusal(f"{label} has no {quoted(key)}.", suggestion(key, names), key))
        elif name not in seen:
            seen[name] = value
            yield name, value
        elif seen[name] != value:
            gather.add(given_twice(key, seen[name]))


def given_twice(key: Text, first: Typed) -> Refusal:
    also = f" (also on line {first.place.line})" if first.place.line else ""
    return Refusal(f"{quoted(key)} is given twice, with different values{also}.", "keep only one.", key)
