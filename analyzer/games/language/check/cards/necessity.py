"""The cards that the rules leave no way round, as far as the file shows it."""

from collections.abc import Iterator

from analyzer.games.language.check.cards.checker import CardChecker
from analyzer.games.language.check.cards.reach import BY_THE_RULES, Reach, kinds_of, mask_of
from analyzer.games.language.check.nodes import Node
from analyzer.games.language.syntax.sheets import word_of

ENDINGS = ("win", "most", "end game")


def necessary(file: CardChecker, reach: Reach) -> dict[str, str]:
    """For each such card's word, the reason."""
    found = [(kinds, "the rule that ends the game names it") for kinds in named_in_endings(reach)]
    reasons = {}
    for kinds, reason in (*found, (sources_of_points(file, reach), "it is the only source of points")):
        words = {word_of(file.catalogue.rows[kind - 1].name) for kind in kinds_of(kinds & reach.all)}
        if len(words) == 1 and not kinds & BY_THE_RULES:
            reasons[words.pop()] = reason
    return reasons


def named_in_endings(reach: Reach) -> Iterator[int]:
    """The kinds that each word picks out, in the conditions on which the file's own steps end the game."""
    for step in reach.steps.values():
        ends = step.step.op == "arm" and any(inner.step.op in ENDINGS for inner in step.block)
        if ends and reach.causes[id(step)] & BY_THE_RULES:
            named = (part for part in step.node.walk() if part.op in ("sifted", "kinds", "by kind"))
            yield from (mask_of(part.keys) for part in named)


def sources_of_points(file: CardChecker, reach: Reach) -> int:
    """The kinds that add to `points`, by a column or by their text; with `BY_THE_RULES` if anything else may."""
    kinds = sources_in(file.points) if file.points and file.points.op not in ("own", "shared") else 0
    for step in reach.steps.values():
        if step.step.op == "set" and step.step.name == "points" and step.step.sign != "-=":
            by_text, sources = reach.causes[id(step)], sources_in(step.node)
            kinds |= by_text if not by_text & BY_THE_RULES else sources
    return kinds


def sources_in(node: Node) -> int:
    if node.op in ("column", "by kind"):
        return mask_of(tuple(entry > 0 for entry in node.keys))
    if node.op == "size" and node.parts[0].op == "sifted":
        return mask_of(node.parts[0].keys)
    if node.op in ("own", "shared") and node.name == "points":
        return 0
    if node.op not in ("total", "chain", "min", "max", "floor", "ceil") or "-" in node.signs:
        return BY_THE_RULES
    kinds = 0
    for part in node.parts:
        kinds |= 0 if part.constant else sources_in(part)
    return kinds or BY_THE_RULES
