"""The board game's own kinds of setting: races, a fixed galaxy, and objectives."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from analyzer.games.hacan.box import races, tiles
from analyzer.games.hacan.box.objectives import STAGE_ONE_CARDS
from analyzer.games.hacan.hexes import DEALT_TILES
from analyzer.games.hacan.words import tile_name
from analyzer.kit import Kind, Refusal, SomeOf, Whole
from analyzer.kit.kinds import items_of
from analyzer.kit.names import find, listing, pick
from analyzer.kit.numbers import number
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Text, Typed, quoted

RANDOM, DEALT = "random", "dealt"
PLAYABLE = races.RACES[: races.PLAYABLE]
LONG_NAMES = {
    "jol_nar": ["Universities of Jol-Nar"],
    "l1z1x": ["L1Z1X Mindnet", "Lizix", "Mindnet"],
    "letnev": ["Barony of Letnev", "Barony"],
    "mentak": ["Mentak Coalition"],
    "naalu": ["Naalu Collective"],
    "sardakk": ["N'orr", "Norr", "Sardakk N'orr", "Sardakk Norr"],
    "sol": ["Federation of Sol"],
    "xxcha": ["Xxcha Kingdom"],
    "yssaril": ["Yssaril Tribes"],
}
RACE_ALIASES = {name: race for race, names in LONG_NAMES.items() for name in names}
IN_THE_BOX = Counter(tile_name(tile) for tile in tiles.PLACEABLE)
# A tile goes by either of its planets too.
TILE_ALIASES = {part: name for name in IN_THE_BOX for part in name.split("/")} | {
    "blank": "Empty",
    "asteroids": "Asteroid Field",
    "alpha": "Alpha Wormhole",
    "beta": "Beta Wormhole",
}
PLACED_ANYWAY = [name for tile, name in enumerate(tiles.TILES) if tile not in tiles.PLACEABLE]


def tidied(typed: Typed) -> Typed:
    if not isinstance(typed, Text):
        return typed
    return Text(re.sub(r"\s*/\s*", "/", re.sub(r"(?i)^the\s+", "", typed.replace("’", "'"))), typed.place)


class Races(Kind):
    def read(self, typed: Typed, label: str) -> list[str]:
        chosen = []
        with Gather() as gather:
            for item in map(tidied, items_of(typed)):
                with gather.trying(item):
                    if isinstance(item, Text) and find(item, ["hacan", "Emirates of Hacan", "Emirates"]):
                        cause = "the Hacan cannot be a player's race: in this mod they are the third power."
                        raise Refusal(cause, f"choose {listing(PLAYABLE)}.", item)
                    chosen.append(pick(item, [*PLAYABLE, RANDOM], "a race", RACE_ALIASES))
        if chosen == [RANDOM]:
            return [RANDOM, RANDOM]
        if len(chosen) != 2:
            raise Refusal(f"{label} needs one race for each of the two seats.", f"write {self.allowed()}.", typed)
        if chosen[0] == chosen[1] != RANDOM:
            raise Refusal(
                f"both seats cannot be {chosen[0]}: a race has one home and one set of pieces.", "change one.", typed
            )
        return chosen

    def allowed(self) -> str:
        return f"random, or two such as [sol, random] from {listing(PLAYABLE, 'and')}"


@dataclass(frozen=True)
class FaceUp(Kind):
    """How many objectives, or which."""

    names: Sequence[str]

    def read(self, typed: Typed, label: str) -> int | list[str]:
        if isinstance(typed, Text) and number(typed) is not None:
            return Whole(0, STAGE_ONE_CARDS).read(typed, label)
        return SomeOf(self.names).read(typed, label) or 0

    def allowed(self) -> str:
        return f"a number from 0 to {STAGE_ONE_CARDS}, or a list of public objectives such as [{self.names[0]}]"


class Galaxy(Kind):
    def read(self, typed: Typed, label: str) -> str | list[str]:
        if isinstance(typed, Text) and find(typed, [DEALT, RANDOM]):
            return DEALT
        given = [item for ring in items_of(typed) for item in items_of(ring)]
        if len(given) != DEALT_TILES:
            cause = f"{label} needs exactly {DEALT_TILES} tiles to fill the board, not {len(given)}."
            raise Refusal(cause, "list the 6, 12 and 6 of the three rings, as a replay's set-up does.", typed)
        names = []
        with Gather() as gather:
            for item in map(tidied, given):
                with gather.trying(item):
                    names.append(self.tile(item, label))
                    if names.count(names[-1]) == IN_THE_BOX[names[-1]] + 1:
                        cause = (
                            f"{label} has {names[-1]} more often than the box does, which has {IN_THE_BOX[names[-1]]}."
                        )
                        raise Refusal(cause, "put another tile in its place.", item)
        return names

    def tile(self, typed: Typed, label: str) -> str:
        if isinstance(typed, Text):
            typed = Text(re.sub(r"\s+\d+$", "", typed), typed.place)
            if find(typed, [*PLACED_ANYWAY, "Mecatol", "Star Gate", "Gate"]):
                cause = f"{quoted(typed)} has a fixed place in this mod, or none."
                raise Refusal(cause, "leave out Mecatol Rex, the homes and the supernova, which is the gate.", typed)
        return pick(typed, list(IN_THE_BOX), f"a tile of {label}", TILE_ALIASES)

    def allowed(self) -> str:
        return f"dealt, or a list of {DEALT_TILES} tiles, as a replay's set-up prints it"
