"""Writes each measure as one formula, by putting in place of each name what it was set to.

That keeps its odds only if no roll comes to stand in it twice. Different measures may share a roll, since each is
reported on its own.
"""

from collections.abc import Mapping

from analyzer.games.language.check.checker import Checker
from analyzer.games.language.check.nodes import CHANCY, FRACTION, Node, made
from analyzer.kit import Refusal

NAMED = ("shared", "held")


def lone_rolls(file: Checker) -> list[Node]:
    """A formula for each measure. There are none unless the file only sets names, and its measures use every step."""
    steps, readings = file.once, file.readings
    is_plain = all(each.step.op == "set" and each.step.sign == "=" for each in steps)
    if file.turn or file.opening or not is_plain or any(r.given or r.node.kind == FRACTION for r in readings):
        return []
    values: dict[str, Node] = {}
    worked_out = []
    try:
        for each in steps:
            worked_out.append(written_out(each.node, values))
            values[each.step.name] = worked_out[-1]
        formulas = [written_out(reading.node, values) for reading in readings]
    except (KeyError, Refusal):  # a name is read before it is set, or a formula grows too large
        return []
    used = {part for formula in formulas for part in formula.walk()}
    return formulas if used.issuperset(worked_out) and not any(map(repeats_a_roll, formulas)) else []


def written_out(node: Node, values: Mapping[str, Node]) -> Node:
    """Each roll gets a node of its own, even those that a setting makes."""
    if node.op in NAMED:
        return values[node.name]
    if not node.parts:
        return node
    parts = (written_out(part, values) for part in node.parts)
    return made(node.op, node.kind, *parts, signs=node.signs, name=node.name, keys=node.keys)


def repeats_a_roll(formula: Node) -> bool:
    rolls = [part for part in formula.walk() if part.op in CHANCY]
    return len(set(rolls)) < len(rolls)
