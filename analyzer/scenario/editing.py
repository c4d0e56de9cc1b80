"""Writes new values into a scenario's text, and leaves its comments and its layout as they are."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, cast

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from analyzer.kit import Refusal
from analyzer.kit.names import find
from analyzer.kit.typed import Place, Text, written
from analyzer.scenario.dotted import DOT
from analyzer.scenario.errors import ScenarioError, as_scenario_error
from analyzer.scenario.reader import Scenario, load_scenario
from analyzer.scenario.sources import Draft, at
from analyzer.scenario.typos import mend

Spot = tuple[int, int]  # a line and a column, from 0


def edited(draft: Draft, changes: Mapping[str, Any], trust: bool) -> Draft:
    """The new text must play what the old one does with these changes as `--set` flags."""
    values = {key: in_yaml(value) for key, value in changes.items()}
    wanted = load_scenario(draft, sets=[f"{key}={value}" for key, value in values.items()], trust=trust)
    lines = Lines(draft.text)
    with as_scenario_error():
        for key, value in values.items():
            write(lines, wanted.origin.path_of(Text(key, Place(key))), value, wanted)
        new = Draft(("\r\n" if "\r\n" in draft.text else "\n").join(lines.typed), draft.file)
        try:
            is_alike = played(load_scenario(new, trust=trust)) == played(wanted)
        except ScenarioError:
            is_alike = False
        if not is_alike:
            fix = f"type it in yourself: {'; '.join(f'{key} is {value}' for key, value in values.items())}."
            raise Refusal("it is not clear where in the text this change belongs.", fix, at(str(draft.file)))
    return new


def in_yaml(value: Any) -> str:
    return str(value) if re.fullmatch(r"-[\d.]+", str(value)) else written(value)


def played(scenario: Scenario) -> object:
    return [(cell.packed_rules, cell.max_turns, cell.players) for cell in scenario.cells]


def write(lines: "Lines", path: Sequence[str], value: str, wanted: Scenario) -> None:
    setting = next((each for each in wanted.game.settings if each.name == path[0]), None)
    above = ["rules"] * bool(setting and not setting.top_level)
    node, key, rest = lines.deepest([*above, *path])
    if not rest:
        lines.replace(node, value)
    elif wanted.origin.tabular(path[0]):  # a designer's own sheet is never written, so the change gets a line
        _, table, _ = lines.deepest(path[:1])
        lines.add_after(table, f"{'.'.join(path)}: {value}")
    elif setting and len(rest) < len(path) and not (isinstance(node, MappingNode) or is_blank(node)):
        whole = setting.kind.as_typed(wanted.cells[0].setup[setting.name])  # such as one number that stood for two
        lines.replace(lines.deepest([*above, path[0]])[0], written(whole))
    else:
        lines.add_to(node, key, rest, value)


def is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.value.lower() in ("", "~", "null", "none")


def end_of(node: Node) -> Spot:
    """Of its last value. YAML's own mark for a block lies past any comments that follow."""
    if isinstance(node, MappingNode | SequenceNode) and not node.flow_style:
        return end_of(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])
    is_block_of_text = isinstance(node, ScalarNode) and node.style in ("|", ">") and not node.end_mark.column
    return node.end_mark.line - is_block_of_text, node.end_mark.column


class Lines:
    """The text as it was typed, and as it is read. A line that is changed takes the second form."""

    def __init__(self, text: str) -> None:
        self.read = mend(text)
        typed = re.split("\r\n|[\n\r\x85\u2028\u2029]", text)
        self.typed = [
            own if read.startswith("#") or not read else read[: len(read) - len(read.lstrip())] + own.lstrip()
            for own, read in zip(typed, self.read, strict=True)
        ]

    def root(self) -> Node:
        return cast(Node, yaml.compose("\n".join(self.read), yaml.BaseLoader))

    def deepest(self, path: Sequence[str]) -> tuple[Node, Node | None, Sequence[str]]:
        """The value that lies furthest along this path, its key, and the rest of the path."""

        def follow(node: Node, key: Node | None, rest: Sequence[str]) -> tuple[Node, Node | None, Sequence[str]]:
            found = [(node, key, rest)]
            if rest and isinstance(node, SequenceNode) and rest[0].isdecimal() and int(rest[0]) <= len(node.value):
                found.append(follow(node.value[int(rest[0]) - 1], None, rest[1:]))
            for name, value in node.value if isinstance(node, MappingNode) else ():
                parts = DOT.split(str(name.value))
                if len(parts) <= len(rest) and all(find(a, [b]) for a, b in zip(parts, rest, strict=False)):
                    found.append(follow(value, name, rest[len(parts) :]))
            return min(reversed(found), key=lambda each: len(each[2]))

        return follow(self.root(), None, path)

    def splice(self, start: Spot, end: Spot, text: str) -> None:
        new = (self.read[start[0]][: start[1]] + text + self.read[end[0]][end[1] :]).split("\n")
        self.read[start[0] : end[0] + 1] = self.typed[start[0] : end[0] + 1] = new

    def insert(self, line: int, text: str) -> None:
        self.read[line:line] = self.typed[line:line] = text.split("\n")

    def replace(self, node: Node, value: str) -> None:
        start = node.start_mark.line, node.start_mark.column
        self.splice(start, end_of(node), f" {value}" if start == end_of(node) else value)

    def add_after(self, key: Node | None, entry: str) -> None:
        """At the left margin: after this key's value, or else at the end."""
        root = self.root()
        line = key.start_mark.line if key else -1
        value = next((value for name, value in root.value if name.start_mark.line == line), root)
        self.insert(end_of(value)[0] + 1, entry)

    def add_to(self, node: Node, key: Node | None, path: Sequence[str], value: str) -> None:
        """`node` is a mapping, or blank."""
        if isinstance(node, MappingNode) and node.flow_style:
            last = end_of(node.value[-1][1]) if node.value else (node.start_mark.line, node.start_mark.column + 1)
            self.splice(last, last, ", " * bool(node.value) + f"{'.'.join(path)}: {value}")
            return
        if isinstance(node, MappingNode):
            depth = node.value[0][0].start_mark.column
        else:
            depth = key.start_mark.column + 2 if key else 0
            self.splice((node.start_mark.line, node.start_mark.column), end_of(node), "")
        entry = f"rules:\n  {'.'.join(path[1:])}" if path[0] == "rules" and not depth else " " * depth + ".".join(path)
        self.insert(end_of(node)[0] + 1, f"{entry}: {value}")
