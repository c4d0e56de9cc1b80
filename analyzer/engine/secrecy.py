"""The part of the conformance suite that checks what each seat knows, and that nothing hidden leaks into it."""

from collections import Counter
from collections.abc import Callable
from contextvars import copy_context
from numbers import Integral
from typing import Any

import numpy as np

from analyzer.engine.hooks import hooks_of
from analyzer.kit import Dice
from analyzer.kit.cell import Cell
from analyzer.kit.telling import retold

Require = Callable[[object, str, str, str], None]  # whether it holds; else the hook to blame, a cause and a fix
SEE_ONLY = "use only what the seat can see, and have redeal leave all of that alone."
LEAKS = {
    "redeal": "options or scores depend on what is hidden.",
    "prior": "prior depends on what is hidden.",
    "label": "an option's label depends on what is hidden.",
    "describe": "an option's traits depend on what is hidden.",
    "knowledge": "a redeal changes the seat's knowledge.",
    "observe": "a redeal changes what the seat observes.",
    "view": "a redeal changes the seat's view.",
}


class SecrecyCheck:
    def __init__(self, cell: Cell, rules: Any, require: Require) -> None:
        self.cell, self.game, self.rules, self.require = cell, hooks_of(cell.game), rules, require
        self.observations = len(cell.game.observations(cell.setup))
        self.trait_count = len(cell.game.traits(cell.setup))
        self.secrets = cell.game.has_secrets(cell.setup)
        self.met: dict[tuple[int, int, int], int] = {}  # by seat, turn and knowledge: a hash of what it saw

    def check(self, states: Any, dice: Dice, move: int) -> None:
        """For the seat that chooses, and for the others by turns if the game says what they know."""
        described, chooser = self.cell.game, self.game.seat(states[0], self.rules)
        told = described.knowledge or described.observe or described.describe or described.view
        for seat in sorted({chooser, move % max(self.cell.setup.seats, 1) if told else chooser}):
            seen = self.seen_by(states, seat) if told or self.secrets else {}
            if described.knowledge:
                self.check_key(states[0].turn, seat, seen)
            if self.secrets:
                copy, position = states.copy(), dice.position
                self.game.redeal(copy[0], self.rules, seat, dice)
                dice.position = position
                same = (self.game.seat(copy[0], self.rules) == seat) == (chooser == seat)
                self.require(same, "redeal", "a redeal changes who chooses.", "deal afresh only what is hidden.")
                self.game.options(copy[0], self.rules)
                for hook, after in self.seen_by(copy, seat).items():
                    self.require(after == seen[hook], hook, LEAKS[hook], SEE_ONLY)

    def check_key(self, turn: int, seat: int, seen: dict[str, Any]) -> None:
        signs = hash((seen.get("redeal"), seen.get("observe")))
        same = self.met.setdefault((seat, turn, seen["knowledge"]), signs) == signs
        cause = "knowledge is the same for two positions that the seat can tell apart."
        self.require(same, "knowledge", cause, "make it from all that the seat's options and observations rest on.")

    def seen_by(self, states: Any, seat: int) -> dict[str, Any]:
        """All that reaches this seat, by the hook that is to blame if a redeal changes it."""
        return copy_context().run(self.as_in_a_replay, states, seat)

    def as_in_a_replay(self, states: Any, seat: int) -> dict[str, Any]:
        retold.set(self.cell.setup)  # a game that is written in YAML finds its words there
        described, state, before = self.cell.game, states[0], self.used(states)
        seen = self.choice(state) if seat == self.game.seat(state, self.rules) else {}
        for hook, look in (("knowledge", self.knowledge), ("observe", self.observed), ("view", self.view)):
            if getattr(described, hook):
                seen[hook] = look(state, seat)
                self.require(self.used(states) == before, hook, f"{hook} changes the state.", "change it only in step.")
        return seen

    def used(self, states: Any) -> bytes:
        """What lies past the numbers that a game says it uses is scratch paper."""
        return bytes(states.view(np.int64)[: self.cell.shape.state_words])

    def choice(self, state: Any) -> dict[str, Any]:
        """Options that have arguments may come in any order. Others are known by their places."""
        game, described, rules = self.game, self.cell.game, self.rules
        options = range(game.options(state, rules))
        names = [
            (game.verb(state, rules, n), game.argument(state, rules, n) if described.argument else n) for n in options
        ]

        def by_name(hook: Callable[[Any, Any, int], object]) -> frozenset[object]:
            return frozenset(Counter((names[n], hook(state, rules, n)) for n in options).items())

        told = ("prior", described.prior), ("label", described.label), ("describe", described.describe and self.traits)
        hooks = {name: hook for name, hook in told if hook}
        scores = by_name(game.score), bool(game.main_choice(state, rules))
        return {"redeal": scores} | {name: by_name(hook) for name, hook in hooks.items()}

    def traits(self, state: Any, rules: Any, option: int) -> tuple[float, ...]:
        numbers = np.zeros(self.trait_count)
        self.game.describe(state, rules, option, numbers)
        self.require(np.isfinite(numbers).all(), "describe", "describe wrote what is not a number.", "write numbers.")
        return tuple(numbers.tolist())

    def knowledge(self, state: Any, seat: int) -> int:
        key = self.game.knowledge(state, self.rules, seat)
        valid = isinstance(key, Integral) and -(2**63) <= int(key) < 2**63
        self.require(valid, "knowledge", f"knowledge gave {key}.", "return a whole number of 64 bits.")
        return int(key)

    def observed(self, state: Any, seat: int) -> tuple[float, ...]:
        numbers = np.zeros(self.observations)
        self.game.observe(state, self.rules, seat, numbers)
        self.require(np.isfinite(numbers).all(), "observe", "observe wrote what is not a number.", "write numbers.")
        return tuple(numbers.tolist())

    def view(self, state: Any, seat: int) -> list[object]:
        assert self.cell.game.view
        return list(self.cell.game.view(state, self.rules, seat))
