"""The top-level keys that every scenario may have, whatever its game."""

from typing import NamedTuple

from analyzer.kit.kinds import Kind, OneOf, Whole
from analyzer.kit.refusal import Refusal
from analyzer.kit.typed import Text, Typed, printable, quoted


class Words(Kind):
    def read(self, typed: Typed, label: str) -> str:
        if not isinstance(typed, Text):
            raise Refusal(f"{label} must be text, not {quoted(typed)}.", "put it in quotes.", typed)
        return printable(typed.strip())

    def allowed(self) -> str:
        return "any text"


class Key(NamedTuple):
    help: str
    kind: Kind | None = None  # None if what it may hold depends on the game


GAMES = Whole(1, 10**12)
SEED = Whole(0, 2**63 - 1)
METHOD = OneOf(("sample", "exact"), {"sampled": "sample", "sampling": "sample"})
QUESTION_KEYS = {
    "name": Key("The report's title.", Words()),
    "notes": Key("Text that the report shows under its answer.", Words()),
    "game": Key("A game's name, or a Python file."),
    "games": Key("How many games to play, such as 50k or 1,000,000.", GAMES),
    "precision": Key("In place of games: play until the main figure is known to within ± this."),
    "seed": Key("Which dice to use. The same seed gives the same figures.", SEED),
    "method": Key("Whether to play games, or to work the answer out.", METHOD),
    "variants": Key("Each has a name and its changes to the base."),
    "sweep": Key("One or two settings. Every combination of their values is played."),
    "targets": Key("Ranges such as 49%..51%, below 1% or at most 60."),
}
