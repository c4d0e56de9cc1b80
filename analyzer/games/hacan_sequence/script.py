"""The script and the starting position, as a designer types them."""

import re
from dataclasses import dataclass
from typing import Any

from analyzer.games.alliance.settings import AMOUNT, CHANCE, NAMES
from analyzer.games.battle.fleets import FleetKind
from analyzer.games.battle.raids import costly_chance
from analyzer.games.hacan_sequence.play import DEEDS, MOST_STEPS
from analyzer.kit import AnyFormula, Kind, Parts, Refusal, Whole
from analyzer.kit.kinds import NO, OneOf, Pair, Schema, items_of
from analyzer.kit.names import listing
from analyzer.kit.refusal import Gather
from analyzer.kit.typed import Fields, Place, Text, Typed, is_blank, quoted

CONDITION = AnyFormula(NAMES)
EXAMPLE = "{player: 1, do: bribe}"
EACH = "one number for each of the two players"
NEEDS = {"income": ("amount",), "raid": ("hacan", "enemy")}


@dataclass(frozen=True)
class Player(Kind):
    or_none: bool = False

    def read(self, typed: Typed, label: str) -> int | str:
        text = typed.strip().lower() if isinstance(typed, Text) else ""
        if found := re.fullmatch(r"(?:player|seat|p)? ?([12])", text):
            return int(found[1])
        if self.or_none and isinstance(typed, Text) and (is_blank(typed) or text in (*NO, "neutral", "nobody")):
            return "none"
        raise Refusal(f"{label} cannot be {quoted(typed)}.", f"write {self.allowed()}.", typed)

    def allowed(self) -> str:
        return "1, 2 or none" if self.or_none else "1 or 2"


START = Parts(
    {
        "ally": Player(or_none=True),
        "mistrust": Pair(Whole(0, 20), EACH),
        "trade_goods": Pair(Whole(0, 10**6), EACH),
        "speaker": Player(),
    }
)
STEP = Parts(
    {
        "player": Player(),
        "do": OneOf(DEEDS),
        "if": CONDITION,
        "chance": CHANCE,
        "amount": AMOUNT,
        "hacan": FleetKind(),
        "enemy": FleetKind(),
    }
)


class TypedStep(dict[str, Any]):
    """Plain data that remembers its line, for complaints that arise only in play."""

    place: Place | None = None


class Steps(Kind):
    def read(self, typed: Typed, label: str) -> list[dict[str, Any]]:
        if isinstance(typed, Text) and not is_blank(typed):
            raise Refusal(f"{label} is {quoted(typed)}.", f"write {self.allowed()}.", typed)
        listed = [] if is_blank(typed) else items_of(typed)
        if len(listed) > MOST_STEPS:
            raise Refusal(f"there are more than {MOST_STEPS} steps.", "shorten the script.", typed)
        steps = []
        with Gather() as gather:
            for number, step in enumerate(listed, 1):
                with gather.trying(step):
                    steps.append(self.step(step, f"step {number}"))
        return steps

    def step(self, typed: Typed, label: str) -> dict[str, Any]:
        if not isinstance(typed, Fields):
            raise Refusal(f"{label} is {quoted(typed)}, which does not say who does what.", f"write {EXAMPLE}.")
        step = TypedStep(STEP.read(typed, label))
        step.place = typed.place
        if "if" in step and not (condition := CONDITION.formula(step["if"], f"{label}.if")).reads:
            condition.value({})  # a constant that divides by zero is refused with this line
        needs = NEEDS.get(step.get("do", ""), ())
        if missing := [key for key in ("player", "do", *needs) if key not in step]:
            raise Refusal(f"{label} needs {listing(missing, 'and')}.", f"add {missing[0]}: ... to it.")
        for deed, keys in NEEDS.items():
            if extra := [key for key in keys if key in step and key not in needs]:
                raise Refusal(f"{label} has {extra[0]}, which belongs only with do: {deed}.", "remove it.")
        if step["do"] == "raid":
            costly_chance(step["hacan"], step["enemy"], 0.5, False)  # so that a refusal has this line
        return step

    def allowed(self) -> str:
        return f"a list of steps such as {EXAMPLE}, where do is {listing(DEEDS)}"

    def json_schema(self) -> Schema:
        return {"items": STEP.json_schema()}
