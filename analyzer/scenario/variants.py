"""The key `variants`: each has a name, and its changes to the base."""

from analyzer.kit import Game, Refusal
from analyzer.kit.kinds import mapping_of
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Text, Typed, is_blank, printable, quoted
from analyzer.scenario.changes import Changes
from analyzer.scenario.dotted import undotted

MAX_VARIANTS = 1_000
BASE = "base"


def refuse_many_variants(typed: Typed | None) -> None:
    if isinstance(typed, Fields) and len(typed) > MAX_VARIANTS:
        raise Refusal(f"there are more than {MAX_VARIANTS:,} variants.", "split them among several files.", typed)


def read_variants(typed: Typed, game: Game, gather: Gather) -> dict[Text, Changes]:
    variants = mapping_of(typed, "variants")
    layers: dict[Text, Changes] = {}
    for key, entries in variants.items():
        name, layer = printable(" ".join(key.split())), Changes(game)
        with gather.trying(entries):
            if name in ("", BASE) or name in layers:
                cause = f"a variant cannot be named {quoted(name)}: each needs a name of its own."
                raise Refusal(cause, "rename it. The rules as given above are always played, as base.", key)
            if not isinstance(entries, Fields):
                example = f"{name}: {{setting: value}}" if is_blank(entries) else f"my idea: {{{name}: ...}}"
                cause = f"the variant {quoted(name)} does not list its changes."
                raise Refusal(cause, f"indent them under its name, or write {example}.", key)
            for setting, value in undotted(entries, gather).items():
                layer.read(setting, value, gather, loose=True)
            layers[Text(name, key.place)] = layer
    return layers
