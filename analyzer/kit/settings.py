"""A setting is declared once. Checking, `rules`, `new` and the docs' tables all come from it."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from analyzer.kit.kinds import Kind


@dataclass(frozen=True)
class Setting:
    """A *reading* settles what the rulebook leaves open; a *house rule* changes the game."""

    name: str
    kind: Kind
    default: Any | Callable[[int], Any]  # plain data, or a function of the number of seats
    help: str
    _: KW_ONLY
    role: Literal["reading", "house rule", "set-up", "limit"] = "house rule"
    house_rules: Sequence[str] = ("never",)  # a reading's values that no rulebook could mean, such as "switched off"
    top_level: bool = False  # written beside `game`, not under `rules`

    def default_for(self, seats: int) -> Any:
        return self.default(seats) if callable(self.default) else self.default
