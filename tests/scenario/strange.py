"""Strange scenarios for any game, made from its settings and its shipped scenarios."""

import re

from hypothesis import strategies as st

from analyzer.kit import Chance, Parts, SomeOf, Whole
from analyzer.kit.typed import written
from analyzer.scenario.reader import load_scenario
from analyzer.scenario.sources import shipped_headings, shipped_scenarios

NUMBERS = ["0", "1", "2", "3", "7", "20", "100", "1000", "1000000", "-1", "0.5"]
CHANCES = ["0%", "100%", "50%", "1/3", "0.0000001%", "99.9999999%"]
FORMS = ["({} + {})", "({} - {})", "{} * {}", "({} / {})", "(({}) % {})", "({} < {})", "({} or {})", "min({}, {})"]
TOKEN = re.compile(r"[A-Za-z_]+|\d+")


@st.composite
def mutated(draw, text):
    """The text with a few numbers made extreme, and words or lines swapped for others of its own."""
    for _ in range(draw(st.integers(1, 3))):
        lines, tokens = text.split("\n"), list(TOKEN.finditer(text))
        numbers = [token for token in tokens if token[0].isdigit()]
        how = draw(st.sampled_from(["number"] * 4 * bool(numbers) + ["word"] * 2 * bool(tokens) + ["drop", "copy"]))
        if how in ("drop", "copy"):
            place = draw(st.integers(0, len(lines) - 1))
            lines[place : place + 1] = [lines[place], draw(st.sampled_from(lines))] if how == "copy" else []
            text = "\n".join(lines)
        else:
            old = draw(st.sampled_from(numbers if how == "number" else tokens))
            new = draw(st.sampled_from(NUMBERS if how == "number" else [token[0] for token in tokens]))
            text = text[: old.start()] + new + text[old.end() :]
    return text


def formulas(names):
    def joined(part):
        return st.builds(str.format, st.sampled_from(FORMS), part, part)

    return st.recursive(st.sampled_from([*names, *names, *NUMBERS, "50%"]), joined, max_leaves=5)


def values(kind, default):
    """As YAML."""
    if isinstance(kind, Whole):
        return (st.sampled_from([kind.low, kind.high]) | st.integers(kind.low, kind.high)).map(str)
    if isinstance(kind, Chance):
        return st.sampled_from(CHANCES)
    if isinstance(kind, SomeOf):
        return st.lists(st.sampled_from(kind.names) if kind.names else st.nothing()).map(written)
    if isinstance(kind, Parts):
        parts = {name: values(kind.kinds[name], default.get(name)) for name in default or list(kind.kinds)[::9]}
        chosen = st.fixed_dictionaries({}, optional=parts)
        return chosen.map(lambda parts: "{" + ", ".join(f"{name}: {part}" for name, part in parts.items()) + "}")
    named = [st.sampled_from(kind.named_values())] if kind.named_values() else []
    if hasattr(kind, "formula"):
        return st.one_of(*named, formulas(kind.names).map(written))
    return named[0] if named else mutated(written(default))


def changes(base):
    """As `--set` flags."""
    game = base.game
    each = [values(s.kind, base.setup[s.name]).map(f"{s.name}=".__add__) for s in game.settings]
    if any(game.seats):
        verbs = values(SomeOf(game.verbs(base.setup)), [])
        plays = st.sampled_from(["random", "greedy", *game.styles])
        habits = st.builds("players={{play: {}, never: {}, mistakes: {}}}".format, plays, verbs, values(Chance(), 0))
        each += [habits, st.sampled_from(game.seats).map("seats={}".format)]
    return st.lists(st.one_of(each), max_size=4)


def scenarios(game):
    """A file's text, and its flags."""
    files = [shipped_scenarios()[name].read_text("utf-8") for name, about, _ in shipped_headings() if about == game]
    bare = [re.sub(r"(?m)^(#|name:|game:|games:).*\n| +#.*", "", text) for text in files]
    body = st.one_of(st.just(""), *map(mutated, bare))
    return st.tuples(body.map(f"game: {game}\n".__add__), changes(load_scenario(game).cells[0]))
