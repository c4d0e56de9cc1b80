"""Checks that a game keeps the contract, by playing it in plain Python, where a slip has a line."""

import linecache
import math
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from numbers import Integral, Real
from types import FrameType
from typing import Any

import numpy as np

from analyzer.engine.hooks import hooks_of
from analyzer.engine.ledger import Ledger
from analyzer.engine.scoring import NO_OPTION
from analyzer.engine.secrecy import SecrecyCheck
from analyzer.kit import NO_ARGUMENT, PLAYING, RESTING, STALLED, Game, Refusal, new_dice
from analyzer.kit.cell import Cell
from analyzer.kit.dice import TURN_STRETCH
from analyzer.kit.noise import delayed
from analyzer.kit.records import records
from analyzer.kit.source_lines import fault_in, line_of
from analyzer.kit.telling import listening

LONGEST_GAME = 20_000  # moves
MOST_LINES = 3_000_000  # of the game's own file, in one move
THOROUGH_MOVES = 400  # after this many, a game is only played out

tried: set[Game] = set()


class Runaway(Exception):
    pass


class Inspector:
    """Plays a game at random, and holds each move to the contract."""

    def __init__(self, cell: Cell) -> None:
        self.cell, self.game, self.rules = cell, hooks_of(cell.game), cell.rules.copy()[0]
        self.filename = cell.game.source[0] if cell.game.source else cell.game.step.__code__.co_filename
        self.verbs = cell.game.verbs(cell.setup)
        self.arguments = cell.game.arguments(cell.setup)
        self.secrecy = SecrecyCheck(cell, self.rules, self.require)
        self.lines = self.moves = 0

    def inspect(self, moves: int) -> None:
        """Play whole games at random, until there have been this many moves. Raises `Refusal` at a breach."""
        number = 0
        try:
            with self.watching(), listening():
                while self.moves < moves:
                    self.play(number)
                    number += 1
        except Refusal:
            raise
        except Exception as error:
            raise fault_in(self.filename, error, f" in game {number + 1}") from None
        self.require(
            self.rules.tobytes() == self.cell.rules.tobytes(), "step", "play changes the rules.", "only read them."
        )

    @contextmanager
    def watching(self) -> Iterator[None]:
        """A loop that never ends could not be stopped once it is compiled."""

        def trace(frame: FrameType, event: str, _: object) -> Any:
            self.lines += 1
            if self.lines > MOST_LINES:
                raise Runaway("this loop does not seem to end")
            return trace if frame.f_code.co_filename == self.filename else None

        earlier = sys.gettrace()
        sys.settrace(trace if self.cell.game.source else earlier)
        try:
            yield
        finally:
            sys.settrace(earlier)

    def require(self, holds: object, hook: str, cause: str, fix: str) -> None:
        if not holds:
            function: Callable[..., Any] = getattr(self.cell.game, hook) or self.cell.game.step
            filename, line = function.__code__.co_filename, function.__code__.co_firstlineno
            line += linecache.getline(filename, line).lstrip().startswith("@")
            raise Refusal(f"{self.cell.game.title}: {cause}", fix, line_of(filename, line))

    def play(self, number: int) -> None:
        game, rules, picks = self.game, self.rules, random.Random(number)
        states, dice = records(self.cell.game.state), new_dice(1, number)
        Ledger(self.cell).set_columns(dice.notepad)
        state = states[0]
        game.start(state, rules, dice)
        self.moves += 1
        for move in range(LONGEST_GAME):
            self.lines = 0
            if self.is_over(state):
                self.check_payoffs(states)
                game.finish(state, rules, dice)
                return
            count = game.options(state, rules)
            self.require(
                isinstance(count, Integral), "options", f"options gave {count!r}.", "return how many there are."
            )
            self.require(count > 0, "options", f"{NO_OPTION}.", "offer a pass, or have outcome end the game.")
            option, turn = picks.randrange(count), state.turn
            if move < THOROUGH_MOVES:
                self.moves += 1
                self.check_menu(states, count)
                self.check_step(states, option, dice)
                self.check_views(states, count)
                self.secrecy.check(states, dice, self.moves)
            game.step(state, rules, option, dice)
            self.require(
                state.turn - turn in (0, 1),
                "step",
                "one step moved the turn by more than 1.",
                "call end_turn once, and leave state.turn to it.",
            )
        fix = f"see that outcome names a winner in the end, or add a setting {self.cell.game.limit} and call end_turn."
        self.require(False, "outcome", f"a game played at random had not ended after {LONGEST_GAME:,} moves.", fix)

    def is_over(self, state: Any) -> bool:
        winners, at_limit = self.game.outcome(state, self.rules), state.turn == self.cell.max_turns
        for hook, given in (("outcome", winners), ("at_limit", self.game.at_limit(state, self.rules))):
            valid = (
                isinstance(given, Integral)
                and not isinstance(given, bool)
                and STALLED <= int(given) < 1 << self.cell.setup.seats
            )
            self.require(valid, hook, f"{hook} gave {given}.", "return PLAYING, NOBODY, or 1 << seat for the winner.")
        return winners != PLAYING or at_limit

    def menu(self, state: Any, count: int) -> list[tuple[int, int, float]]:
        hooks = self.game.verb, self.game.argument, self.game.score
        return [tuple(hook(state, self.rules, option) for hook in hooks) for option in range(count)]

    def check_menu(self, states: Any, count: int) -> None:
        game, rules, state, before = self.game, self.rules, states[0], states.tobytes()
        again = game.options(state, rules) == count and states.tobytes() == before
        self.require(again, "options", "asking for the options again changes things.", "change the game only in step.")
        seat, seats = game.seat(state, rules), self.cell.setup.seats
        self.require(
            seat in range(max(seats, 1)), "seat", f"seat gave {seat}.", f"number the seats from 0 to {seats - 1}."
        )
        menu = self.menu(state, count)
        game.main_choice(state, rules)
        for verb, _, score in menu:
            known = verb in range(max(len(self.verbs), 1)) or (verb == RESTING and count == 1)
            self.require(known, "verb", f"verb gave {verb}.", "return a place in the list of verbs, from 0.")
            self.require(is_number(score), "score", f"score gave {score}.", "return a number.")
        self.check_descriptions(state, menu)
        agrees = not self.cell.game.offered or game.offered(state, rules) == sum({1 << v for v, *_ in menu if v >= 0})
        self.require(agrees, "offered", "offered disagrees with verb.", "set a bit for each option's verb.")
        for seat in range(seats):
            standing = game.standing(state, rules, seat)
            self.require(
                isinstance(standing, Integral), "standing", f"standing gave {standing}.", "return a whole number."
            )
        self.require(
            states.tobytes() == before, "score", "looking at the options changes the state.", "change it only in step."
        )

    def check_descriptions(self, state: Any, menu: list[tuple[int, int, float]]) -> None:
        described, places = self.cell.game, range(len(self.arguments))
        for option, (_, argument, _) in enumerate(menu):
            known = isinstance(argument, Integral) and (argument == NO_ARGUMENT or int(argument) in places)
            fix = "return a place in the list of arguments, from 0, or NO_ARGUMENT."
            self.require(known, "argument", f"argument gave {argument}.", fix)
            prior = described.prior(state, self.rules, option) if described.prior else 0
            self.require(is_number(prior), "prior", f"prior gave {prior}.", "return a number.")
            label = described.label(state, self.rules, option) if described.label else ""
            self.require(isinstance(label, str), "label", f"label gave {label}.", "return text.")
        distinct = not described.argument or len({(verb, argument) for verb, argument, _ in menu}) == len(menu)
        cause = "two options of one choice have the same verb and argument."
        self.require(distinct, "argument", cause, "offer alike options once, and tell the others apart.")

    def check_payoffs(self, states: Any) -> None:
        for_points, before = self.cell.shape.for_points, states.tobytes()
        cause = "its shape is for_points, but it has no payoff."
        self.require(self.cell.game.payoff or not for_points, "shape", cause, "add payoff, to give each seat's points.")
        for seat in range(self.cell.setup.seats):
            payoff = self.game.payoff(states[0], self.rules, seat)
            valid = is_number(payoff) and math.isfinite(payoff) and (for_points or 0 <= payoff <= 1)
            fix = "return a number." if for_points else "return a number from 0 to 1, or set for_points in the shape."
            self.require(valid, "payoff", f"payoff gave {payoff}.", fix)
        self.require(states.tobytes() == before, "payoff", "payoff changes the state.", "change it only in step.")

    def check_step(self, states: Any, option: int, dice: Any) -> None:
        """The same dice must give the same result, whatever the clock says."""
        key, position = dice.key, dice.position

        def stepped(later: int = 0, moved: int = 0) -> Any:
            copy = states.copy()
            copy[0].turn += later
            # `begin_part` follows the clock, so the stream is moved along with it, unless the game gives it another.
            dice.key, dice.position = delayed(key, moved * TURN_STRETCH), position + moved * TURN_STRETCH
            self.game.options(copy[0], self.rules)
            self.game.step(copy[0], self.rules, option, dice)
            dice.key, dice.position = key, position
            return copy

        first, later = stepped(), [stepped(1, 1), stepped(1, 0)]
        # If the turn has ended, the next turn's dice, which do follow the clock, may be in it.
        same = first[0].turn != states[0].turn or self.essence(first) in map(self.essence, later)
        # A die of the game's own can repeat by luck, so the clock is blamed only after many tries.
        repeats = all(stepped().tobytes() == first.tobytes() for _ in range(1 if same else 40))
        self.require(repeats, "step", "the same dice gave two results.", "take all chance from roll and chance.")
        self.require(same, "step", "a rule reads state.turn.", "count rounds in a field of your own.")

    def essence(self, states: Any) -> bytes:
        copy = states.copy()
        copy[0].turn = 0
        if self.game.outcome(copy[0], self.rules) == PLAYING:
            self.game.canonical(copy[0], self.rules, np.zeros(256, np.int64))
            return copy.tobytes()
        return str(self.game.outcome(copy[0], self.rules)).encode()

    def check_views(self, states: Any, count: int) -> None:
        game, rules, menu = self.game, self.rules, self.menu(states[0], count)
        if self.cell.game.picture:
            self.cell.game.picture(states[0], rules)
        if self.cell.game.canonical:
            copy = states.copy()
            game.canonical(copy[0], rules, np.zeros(256, np.int64))
            same = game.options(copy[0], rules) == count and sorted(self.menu(copy[0], count)) == sorted(menu)
            self.require(same, "canonical", "canonical changes the options.", "forget only what is never read again.")


def is_number(value: object) -> bool:
    return isinstance(value, Real | np.bool_) and value == value


def try_out(cell: Cell) -> None:
    """One game of a user's own, once, before it is compiled and played by the million."""
    if cell.game.source and cell.game not in tried:
        Inspector(cell).inspect(moves=1)
        tried.add(cell.game)
