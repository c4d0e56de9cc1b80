"""`--try`, `--vary` and `--target`, and the keywords that stand for them, as parts of a scenario."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from analyzer.kit import Refusal
from analyzer.kit.kinds import given_twice, mapping_of
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Items, Place, Text, Typed, written
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.sources import at, from_flag, from_python
from analyzer.scenario.yaml_text import read_yaml

Assignments = str | Sequence[str | Mapping[str, Any]] | Mapping[str, Any]  # as `KEY=VALUE`, or as data
RANGE_WORDS = "at|most|least|no|more|less|fewer|than|up|to|below|under|above|over|between|from|and|or"
TARGET = re.compile(rf"(.+?)(?: ?[:=] ?| |(?=[<>≤≥]))((?:(?:{RANGE_WORDS})\b|[^a-z_]|(?<=\d)[km])+)", re.IGNORECASE)


def under(key: str, entries: dict[Text, Typed], flag: str) -> list[Fields]:
    place = Place(flag)
    return [Fields({Text(key, place): Fields(entries, place)}, place)] if entries else []


def read_tries(tries: Assignments) -> list[Fields]:
    """A variant for each, named as it was typed. One in braces may have several changes."""
    variants: dict[Text, Typed] = {}
    with as_scenario_error(), Gather() as gather:
        for assignment in assignments(tries):
            with gather.trying():
                variants[Text(assignment, Place("--try"))] = (
                    read_yaml(assignment, "--try", gather, numbered=False)
                    if assignment.lstrip().startswith("{")
                    else from_flag("--try", assignment, gather)
                )
    return under("variants", variants, "--try")


def assignments(given: Assignments) -> list[str]:
    if isinstance(given, Mapping):
        return [f"{key}={written(value)}" for key, value in given.items()]
    return [given] if isinstance(given, str) else list(map(assignment_of, given))


def assignment_of(given: object) -> str:
    if not isinstance(given, Mapping):
        return str(given)
    return assignments(given)[0] if len(given) == 1 else written(dict(given))


def read_target_flags(targets: Sequence[str]) -> list[Fields]:
    found: dict[Text, Typed] = {}
    with as_scenario_error(), Gather() as gather:
        for target in targets:
            place = Place(f"--target {target}")
            if parts := TARGET.fullmatch(" ".join(target.split())[:300]):
                key, value = Text(parts[1], place), Text(parts[2], place)
                if found.setdefault(key, value) != value:
                    gather.add(given_twice(key, found[key]))
            else:
                fix = 'write --target "seat1_score 49%..51%" or --target "unfinished below 1%", with the quotes.'
                gather.add(Refusal("this needs a measure and a range.", fix, Text("", place)))
    return under("targets", found, "--target")


def read_vary(vary: Assignments) -> Fields:
    """As the key `sweep` would hold it."""
    if isinstance(vary, Mapping):
        return mapping_of(from_python(vary, "vary"), "vary")
    fields = Fields({}, Place("--vary"))
    with Gather() as gather:
        for assignment in assignments(vary):
            name, equals, values = (part.strip() for part in assignment.partition("="))
            key = Text(name, Place(f"--vary {name}"))
            if not (name and equals):
                fix = "write --vary NAME=A,B,C or --vary NAME=LOW..HIGH."
                gather.add(Refusal("this needs a name and its values.", fix, at(f"--vary {assignment}")))
            elif fields.setdefault(key, Text(values, key.place)) != values:
                gather.add(given_twice(key, fields[key]))
    return fields


def vary_flags(vary: Fields, prefix: str = "") -> list[str]:
    flags = []
    for key, values in vary.items():
        if isinstance(values, Fields):
            flags += vary_flags(values, f"{prefix}{key}.")
        else:
            flags += ["--vary", f"{prefix}{key}={written(values) if isinstance(values, Items) else values}"]
    return flags
