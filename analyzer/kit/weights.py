"""The numbers of a game's rule of thumb, which a scenario can set for each player."""

from dataclasses import dataclass

from analyzer.kit.kinds import Kind, Schema, number_schema
from analyzer.kit.numbers import proportion
from analyzer.kit.refusal import Refusal
from analyzer.kit.typed import Typed, quoted

HEAVIEST = 10_000


@dataclass(frozen=True)
class Weight:
    name: str
    usual: float
    help: str = ""


class Amount(Kind):
    def read(self, typed: Typed, label: str) -> float:
        value = proportion(self.text(typed, label))
        if value is None or not 0 <= value <= HEAVIEST:
            raise Refusal(f"{label} cannot be {quoted(typed)}.", f"write {self.allowed()}.", typed)
        return float(value)

    def allowed(self) -> str:
        return f"a number from 0 to {HEAVIEST:,}, such as 0.75"

    def json_schema(self) -> Schema:
        return number_schema(self, "number", 0, HEAVIEST)
