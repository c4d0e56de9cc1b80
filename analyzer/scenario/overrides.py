"""Flags and keywords, laid over a file's keys, and written out again as the command that repeats a run."""

from collections.abc import Sequence

from analyzer.kit.kinds import given_twice
from analyzer.kit.names import find, squeeze, stem
from analyzer.kit.question import QUESTION_KEYS
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Place, Text, Typed, written
from analyzer.scenario.dotted import undotted
from analyzer.scenario.precision import settle_size


def flag_overrides(exact: bool = False, **flags: str | None) -> list[Fields]:
    """Flags such as `--games 1M`, as changes to a scenario."""
    given = {name: Text(text, Place(f"--{name}")) for name, text in flags.items() if text is not None}
    given |= {"method": Text("exact", Place("--exact"))} if exact else {}
    return [Fields({Text(name, text.place): text}, text.place) for name, text in given.items()]


def question_of(file: Fields, overrides: Sequence[Fields], gather: Gather) -> dict[str, Typed]:
    """The file's top-level keys that are no part of the game, once the flags have changed them."""
    question: dict[str, Typed] = {}
    in_file, *in_flags = (question_in(fields, gather) for fields in (file, *overrides))
    for keys in (in_file, *in_flags):
        question |= {
            name: typed if name == "sweep" else merged(question.get(name), typed) for name, typed in keys.items()
        }
    settle_size(question, [in_file, {name: typed for keys in in_flags for name, typed in keys.items()}], gather)
    return question


def question_in(fields: Fields, gather: Gather) -> dict[str, Typed]:
    found: dict[str, Typed] = {}
    own = {key: value for key, value in fields.items() if find(key.partition(".")[0], QUESTION_KEYS)}
    for key, value in undotted(Fields(own, fields.place), gather).items():
        if (name := find(key, QUESTION_KEYS)) and found.setdefault(name, value) != value:
            gather.add(given_twice(key, found[name]))
    return found


def merged(earlier: Typed | None, later: Typed) -> Typed:
    """A flag adds to a file's variants or targets, as it does to its rules. An empty mapping clears them."""
    if not (isinstance(earlier, Fields) and isinstance(later, Fields) and later):
        return later
    replaced = set(map(stem, later))
    return Fields({key: value for key, value in earlier.items() if stem(key) not in replaced} | later, later.place)


def under_rules(flag: Fields, file: Fields) -> Fields:
    """`--set target=7` means the file's own rule of that name, if it has one, rather than `targets`."""
    own = {squeeze(name) for key, rules in file.items() if find(key, ["rules"]) for name in names_in(rules)}
    meant = {key: value for key, value in flag.items() if squeeze(key) in own.difference(QUESTION_KEYS)}
    if not any(find(key, QUESTION_KEYS) for key in meant):
        return flag
    rest = {key: value for key, value in flag.items() if key not in meant}
    return Fields(rest | {Text("rules." + key, key.place): value for key, value in meant.items()}, flag.place)


def names_in(typed: Typed) -> list[Text]:
    return list(typed) if isinstance(typed, Fields) else []


def as_flags(overrides: Sequence[Fields], with_game: bool = False) -> list[str]:
    flags, left_out = [], ["games", "precision", "seed", *([] if with_game else ["game"])]
    for fields in overrides:
        for key, value in fields.items():
            if isinstance(value, Fields) and value.place.source in ("--try", "--target"):
                for name, entry in value.items():
                    flags += [value.place.source, f"{name} {entry}" if isinstance(entry, Text) else str(name)]
            elif find(key, QUESTION_KEYS) not in left_out and value.place.source not in ("--exact", "--method"):
                flags += ["--set", f"{key}={written(value)}"]
    return flags
