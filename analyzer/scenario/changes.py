"""What a file, a flag or a variant changes about a game, and the cell that comes of it."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from typing import Any

from analyzer import games
from analyzer.kit import Game, Refusal, Setup, YesNo
from analyzer.kit.cell import Cell, Strategy
from analyzer.kit.kinds import given_twice, mapping_of
from analyzer.kit.names import find, nearest, suggestion
from analyzer.kit.question import QUESTION_KEYS
from analyzer.kit.records import records
from analyzer.kit.refusal import Gather, Problem
from analyzer.kit.standard import check_declared
from analyzer.kit.typed import Fields, Place, Text, Typed, quoted
from analyzer.scenario.dotted import edited, names_places, undotted
from analyzer.scenario.players import (
    default_strategy,
    listed_players,
    read_players,
    read_seats,
    seats_allowed,
)
from analyzer.scenario.sources import from_python

ROTATE = "rotate"
ROTATE_HELP = "The players take each seat in turn, on the same deals, to show who plays better."


def can_rotate(game: Game) -> bool:
    """A game's own setting of that name keeps it."""
    return any(game.seats) and not find(ROTATE, [setting.name for setting in game.settings])


@dataclass
class Changes:
    game: Game
    values: dict[str, Any] = field(default_factory=dict)
    edits: dict[str, Typed] = field(default_factory=dict)  # to places in a list, such as `races.1`
    players: list[Typed] | None = None
    seats: int | None = None
    rotate: bool | None = None
    given: dict[str, Typed] = field(default_factory=dict)
    refused: set[str] = field(default_factory=set)

    @property
    def top_keys(self) -> list[str]:
        own = [setting.name for setting in self.game.settings if setting.top_level]
        return ["rules", *(["players", "seats"] if any(self.game.seats) else []), *own]

    @property
    def rule_names(self) -> list[str]:
        return [setting.name for setting in self.game.settings if not setting.top_level]

    def read(self, key: Text, value: Typed, gather: Gather, loose: bool, others: Collection[str] = ()) -> None:
        """Take in one entry. A `loose` one, of a variant or a flag, may name a rule without `rules:`."""
        top_keys = [*self.top_keys, *[ROTATE] * can_rotate(self.game)]
        name = find(key, [*top_keys, *self.rule_names])
        with gather.trying(value):
            if name is None:
                raise self.unknown(key, [*top_keys, *others, *self.rule_names], loose)
            if name == "rules":
                self.read_rules(value, gather)
            elif loose or name in top_keys:
                self.set(name, key, value)
            else:
                self.refused.add(name)
                fix = f"move it under rules:, indented, as\n  rules:\n    {name}: ..."
                raise Refusal(f"{name} is a rule, but it stands outside rules.", fix, key)

    def read_rules(self, rules: Typed, gather: Gather) -> None:
        for key, value in undotted(mapping_of(rules, "rules"), gather).items():
            with gather.trying(value):
                if name := find(key, self.rule_names):
                    self.set(name, key, value)
                elif name := find(key, [*QUESTION_KEYS, *self.top_keys, *[ROTATE] * can_rotate(self.game)]):
                    raise Refusal(f"{name} is not a rule.", "move it out of rules, to the left margin.", key)
                else:
                    raise self.unknown(key, self.rule_names, True)

    def unknown(self, key: Text, names: list[str], rules_belong: bool) -> Refusal:
        if name := find(key, QUESTION_KEYS):
            return Refusal(f"a variant cannot change {name}.", "move it to the left margin.", key)
        if find(key, [ROTATE]):
            if not any(self.game.seats):
                return Refusal(f"{self.game.name} has no players to rotate.", "delete the line.", key)
            return Refusal("rotate is not a setting, so it cannot be varied.", "try it in a variant instead.", key)
        if not any(self.game.seats) and (name := find(key, ("players", "seats"))):
            return Refusal(f"{self.game.name} has no {name}: nobody makes a choice in it.", "delete the line.", key)
        for other in map(games.shipped_game, () if self.game.tailor else games.NAMES):
            if other is not self.game and (name := find(key, [setting.name for setting in other.settings])):
                cause = f"{name} belongs to the game {other.name}, not to {self.game.name}."
                fix = f"did you mean {close}? If not, delete it" if (close := nearest(key, names)) else "delete it"
                return Refusal(cause, f"{fix}; `analyzer rules {self.game.name}` lists the settings.", key)
        fix = suggestion(key, names)
        if not rules_belong and nearest(key, names) in self.rule_names:
            fix = f"did you mean {nearest(key, names)}? It goes under rules:."
        return Refusal(f"{self.game.name} has no setting {quoted(key)}.", fix, key)

    def set(self, name: str, key: Text, value: Typed) -> None:
        if self.given.setdefault(name, value) != value:
            raise given_twice(key, self.given[name])
        self.refused.add(name)
        if name == "players":
            self.players = listed_players(value)
            if len(self.players) > 1:
                seats_allowed(len(self.players), self.game)
        elif name == "seats":
            self.seats = read_seats(value, self.game)
        elif name == ROTATE and can_rotate(self.game):
            self.rotate = YesNo().read(value, name)
        else:
            setting = next(setting for setting in self.game.settings if setting.name == name)
            try:
                self.values[name] = setting.kind.read(value, name)
            except Refusal:
                if not names_places(value):
                    raise
                self.edits[name] = value
        self.refused.remove(name)


def make_cell(name: str, layers: list[Changes], fallback: Place, gather: Gather) -> Cell:
    """The game's defaults with each layer of changes in turn. It is usable only if `gather` stays empty."""
    game = layers[0].game
    given = {key: typed for layer in layers for key, typed in layer.given.items()}
    seats = count_seats(layers, gather)
    values = {setting.name: setting.default_for(seats) for setting in game.settings}
    kinds = {setting.name: setting.kind for setting in game.settings}
    for layer in layers:
        for key, value in layer.values.items():
            with gather.trying(layer.given.get(key)):
                values[key] = kinds[key].merged(values[key], value)
        for key, edits in layer.edits.items():
            with gather.trying(edits):
                values[key] = kinds[key].read(edited(from_python(values[key], str(edits.place)), edits, key), key)
    setup, rules = Setup(values, seats), records(game.rules)
    try:
        game.prepare(setup, rules[0])
    except Refusal as refusal:
        # A setting that was refused has its default here, so a complaint about that would mislead.
        refused = {key for layer in layers for key in layer.refused}
        refused |= {"seats"} if "players" in refused else set()
        kept = [problem for problem in refusal.problems if not refused.intersection(problem.settings)]
        gather.problems += [replace(problem, place=blame(problem, layers) or fallback) for problem in kept]
    players = [Strategy(default_strategy(game, setup))]
    listed: list[Typed] = reduce(partial(with_habits, game), (layer.players for layer in layers if layer.players), [])
    if listed:
        with gather.trying(given["players"]):
            players = read_players(listed, game, setup)
        with gather.trying(given.get("seats", given["players"])):
            players = seat_players(players, seats)
    places = {key: typed.place for key, typed in given.items()}
    check_declared(game, setup)
    rotate = next((layer.rotate for layer in reversed(layers) if layer.rotate is not None), False)
    return Cell(name, game, setup, tuple(players * seats)[:seats], rules, places, rotate=rotate and seats > 0)


def with_habits(game: Game, players: list[Typed], later: list[Typed]) -> list[Typed]:
    """`players: {mistakes: 10%}` names no strategy, so it changes those who play already."""
    habits = later[0]
    if not players or len(later) > 1 or not isinstance(habits, Fields) or find("play", habits):
        return later
    before = (each if isinstance(each, Fields) else as_habits(game, each) for each in players)
    return [overlaid(each, habits) for each in before]


def overlaid(earlier: dict[Text, Typed], later: Fields) -> Fields:
    """A mapping within keeps the entries that are not named."""
    whole = Fields({key: value for key, value in earlier.items() if not find(key, later)} | later, later.place)
    for key, value in later.items():
        first = earlier.get(Text(find(key, earlier) or "", key.place))
        if isinstance(first, Fields) and isinstance(value, Fields):
            whole[key] = overlaid(first, value)
    return whole


def as_habits(game: Game, player: Typed) -> dict[Text, Typed]:
    habit = "style" if isinstance(player, Text) and find(player, game.styles) else "play"
    return {Text(habit, player.place): player}


def count_seats(layers: list[Changes], gather: Gather) -> int:
    seats = layers[0].game.seats[0]
    for layer in layers:
        listed = len(layer.players or ()) if "players" not in layer.refused else 0
        if layer.seats and listed > 1 and listed != layer.seats:
            cause = f"players lists {listed} strategies, but seats is {layer.seats}."
            gather.add(Refusal(cause, "list one a seat, or one for all.", layer.given["players"]))
        seats = listed if listed > 1 else layer.seats or seats
    return seats


def seat_players(players: list[Strategy], seats: int) -> list[Strategy]:
    if len(players) != seats and len(set(players)) > 1:
        cause = f"players lists {len(players)} different strategies, but seats is changed to {seats}."
        raise Refusal(cause, "where you change seats, list the players too.")
    return players


def blame(problem: Problem, layers: list[Changes]) -> Place | None:
    """Where the last change to any of the settings at fault was typed."""
    names = [*problem.settings, *(["players"] if "seats" in problem.settings else [])]
    typed = (layer.given[name] for layer in reversed(layers) for name in names if name in layer.given)
    return problem.place or next((value.place for value in typed), None)
