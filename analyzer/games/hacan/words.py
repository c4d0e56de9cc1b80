"""The game in a player's words, for replays."""

import re
import string
from collections.abc import Iterable
from typing import Any

from analyzer.games.battle.pieces import UNITS
from analyzer.games.battle.telling import forces, in_words, spoken
from analyzer.games.hacan.box import action_cards, agendas, domains, objectives, races, technologies, tiles
from analyzer.games.hacan.box.strategies import STRATEGIES
from analyzer.games.hacan.hexes import GATE, HEXES
from analyzer.games.hacan.state import NO_ONE, State
from analyzer.kit import Dice, narration, tell
from analyzer.kit.scenes import Move
from analyzer.kit.telling import Arrow, heard, retold, sides

NAMED = {
    "technology": technologies.TECHNOLOGIES,
    "colour": technologies.COLOURS,
    "objective": objectives.OBJECTIVES,
    "domain": domains.DOMAINS,
    "strategy": [name.title() for name in STRATEGIES],
    "card": action_cards.CARDS,
    "agenda": agendas.AGENDAS,
    "unit": [spoken(unit) for unit in UNITS],
}


def keyed(names: Iterable[str]) -> dict[str, str]:
    """Each name under the form that it takes in a measure or a setting."""
    return {re.sub(r"[^a-z0-9]+", "_", name.lower().replace("'", "")).strip("_"): name for name in names}


def race_name(state: State, who: int) -> str:
    if who == NO_ONE:
        return "Locals"
    return races.NAMES[state.races[who].sheet]


def tile_name(tile: int) -> str:
    return re.sub(r" \d$", "", tiles.TILES[tile])


def system_name(state: State, system: int) -> str:
    tile = state.systems[system].tile
    if system == GATE:
        return "Star Gate"
    return f"{tile_name(tile)} {system}" if tiles.KINDS[tiles.KIND[tile]] == "empty" else tile_name(tile)


class Wording(string.Formatter):
    def __init__(self, state: State) -> None:
        self.state = state

    def format_field(self, value: Any, kind: str) -> str:
        if kind in NAMED:
            return NAMED[kind][value]
        if kind.startswith("# "):
            return f"{value} {kind[2:]}{'s' * int(value != 1)}"
        match kind:
            case "race":
                return race_name(self.state, value)
            case "system":
                return system_name(self.state, value)
            case "planet":
                return tiles.PLANETS[self.state.planets[value].card]
            case "side":
                return forces(value)
            case "units":
                return in_words(map(int, value), [0] * len(UNITS))
        return format(value, kind)


@narration
def say(state: State, dice: Dice, sentence: str, *values: object) -> None:
    """Like `tell`, where `{:planet}` and the like name a number, and `{:# hit}` counts. A race takes a plural verb."""
    tell(dice, "{}", Wording(state).format(sentence, *values))


@narration
def say_if(holds: object, state: State, dice: Dice, sentence: str, *values: object) -> None:
    if holds:
        say(state, dice, sentence, *values)


@narration
def name_sides(state: State, dice: Dice) -> None:
    """From here on, a replay knows each seat only by its race."""
    say(state, dice, "{:race} have seat 1, and {:race} seat 2.", 0, 1)
    if retold.get():
        sides.set([race_name(state, who) for who in range(3)])


@narration
def show_move(dice: Dice, who: int, source: int, target: int, ships: int) -> None:
    if ships and retold.get() and (sentences := heard.get()) is not None:
        sentences.append(arrow := Arrow())
        arrow.move = Move(HEXES[source], HEXES[target], int(who))


@narration
def tell_galaxy(state: State, dice: Dice) -> None:
    """In the form that the `galaxy` setting reads."""
    names = [tile_name(state.systems[system].tile) for system in range(1, len(HEXES) - 4)]
    tell(dice, "galaxy: [{}]", ", ".join(names))
