"""A change to one setting of the base, or to one part of it, and the cell that comes of some."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from analyzer.kit import Refusal
from analyzer.kit.cell import Cell
from analyzer.kit.names import find, suggestion
from analyzer.kit.question import QUESTION_KEYS
from analyzer.kit.refusal import Gather
from analyzer.kit.tabular import Tabular
from analyzer.kit.typed import Fields, Items, Place, Text, Typed, printable, quoted, written
from analyzer.scenario.changes import Changes, make_cell
from analyzer.scenario.own_games import running_code_of
from analyzer.scenario.players import check_players, read_players
from analyzer.scenario.sources import from_python

Path = tuple[str, ...]  # a setting, then names of parts or places in a list, from 1
HABITS = ("play", "never", "mistakes", "budget")


@dataclass(frozen=True)
class Tweak:
    path: Path
    value: Typed

    @property
    def key(self) -> str:
        return ".".join(self.path)

    @property
    def label(self) -> str:
        return printable(" ".join(self.value.split()) if isinstance(self.value, Text) else written(self.value))


def name_of(tweaks: Sequence[Tweak]) -> str:
    between = " and " if any("," in tweak.label for tweak in tweaks) else ", "
    return between.join(f"{tweak.key}={tweak.label}" for tweak in tweaks)


def plain_players(cell: Cell) -> list[dict[str, Any]]:
    """As they would be typed: one for all, if they are alike."""
    players = cell.players[:1] if len(set(cell.players)) == 1 else cell.players
    habits = (asdict(player) | {"weights": dict(player.weights)} for player in players)
    return [{habit: value for habit, value in each.items() if value} for each in habits]


@dataclass(frozen=True)
class Origin:
    """The base, with the changes that made it, so that more can be laid on top."""

    cell: Cell
    layers: list[Changes]
    method: str

    def path_of(self, key: Text) -> Path:
        """`Die.Red` as `("die", "red")`."""
        first, *parts = (Text(part.strip(), key.place) for part in key.split("."))
        if parts and find(first, ["rules"]):
            first, *parts = parts
        changes = Changes(self.cell.game)
        names = [*changes.top_keys[1:], *changes.rule_names]
        if not (name := find(first, names)):
            if asked := find(first, QUESTION_KEYS):
                raise Refusal(f"{asked} is not a setting, so it cannot be varied.", suggestion("", names), key)
            raise changes.unknown(first, names, True)
        path: Path = (name,)
        for part in parts:
            if table := self.tabular(name):
                path = (*path, table.part_named(self.cell.setup[name], path[1:], part))
                continue
            value = self.value_at(path)
            known = list(map(str, range(1, len(value) + 1))) if isinstance(value, list) else value
            if path == ("players",):
                known = (*HABITS, *["style"] * bool(self.cell.game.styles), *["weights"] * bool(self.cell.game.weights))
            if not isinstance(known, list | dict | tuple) or not known:
                raise Refusal(f"{'.'.join(path)} has no parts.", f"write just {'.'.join(path)}.", key)
            if not (found := find(part, known)):
                raise Refusal(f"{'.'.join(path)} has no part {quoted(part)}.", suggestion(part, known), key)
            path = (*path, found)
        return path

    def tabular(self, name: str) -> Tabular | None:
        kinds = (setting.kind for setting in self.cell.game.settings if setting.name == name)
        return next((kind for kind in kinds if isinstance(kind, Tabular)), None)

    def value_at(self, path: Path) -> Any:
        if table := self.tabular(path[0]):
            return table.part(self.cell.setup[path[0]], path[1:])
        if path == ("players", "style"):
            return self.cell.players[0].style or next(iter(self.cell.game.styles))
        if path[:2] == ("players", "weights"):
            weights = self.cell.weights_of(self.cell.players[0])
            return weights[path[2]] if path[2:] else weights
        if path[0] == "players":
            return getattr(self.cell.players[0], path[1]) if path[1:] else plain_players(self.cell)
        value: Any = self.cell.setup.seats if path[0] == "seats" else self.cell.setup[path[0]]
        for part in path[1:]:
            value = value[int(part) - 1] if isinstance(value, list) else value[part]
        return value

    def layer(self, tweaks: Sequence[Tweak]) -> Changes:
        """Refuses a value that the setting cannot hold, whatever the other settings are."""
        values: dict[str, Typed] = {}
        for tweak in tweaks:
            name, *parts = tweak.path
            if not parts:
                values[name] = tweak.value
                continue
            before = {} if self.tabular(name) else self.value_at((name,))  # a table is given only its changes
            whole = values.get(name) or from_python(before, tweak.value.place.source)
            whole.place = tweak.value.place
            for each in whole if name == "players" else [whole]:
                put(each, parts, tweak.value)
            values[name] = whole
        layer = Changes(self.cell.game)
        with running_code_of(layer.game), Gather() as gather:
            for name, value in values.items():
                layer.read(Text(name, value.place), value, gather, loose=True)
            if layer.players:
                with gather.trying(values["players"]):
                    read_players(layer.players, layer.game, self.cell.setup)
        return layer

    def varied(self, tweaks: Sequence[Tweak]) -> Cell:
        """Raises `Refusal` if these cannot be played together."""
        layers = [*self.layers, self.layer(tweaks)]
        with running_code_of(self.cell.game), Gather() as gather:
            cell = make_cell(name_of(tweaks), layers, tweaks[0].value.place if tweaks else Place(""), gather)
            check_players(cell, self.method)
        return cell


def put(whole: Any, parts: Sequence[str], value: Typed) -> None:
    place = int(parts[0]) - 1 if isinstance(whole, Items) else Text(parts[0], value.place)
    if parts[1:]:
        if isinstance(whole, Fields):
            whole.setdefault(Text(parts[0], value.place), Fields({}, value.place))
        put(whole[place], parts[1:], value)
    elif isinstance(whole, Items | Fields):
        whole[place] = value  # type: ignore[index]
