"""One game again, move by move. The kernel says what was chosen; plain Python retraces it, and listens."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from contextvars import copy_context
from functools import partial
from itertools import pairwise
from typing import Any, cast

import numpy as np

from analyzer.engine.hooks import hooks_of
from analyzer.engine.ledger import Ledger
from analyzer.engine.running.batch import Batches
from analyzer.kit import NO_ARGUMENT, PLAYING, RESTING, Area, Dice, new
from analyzer.kit.cell import Cell
from analyzer.kit.dice import deal_dice
from analyzer.kit.records import LONG_ROW, plain, plain_class, plain_copy
from analyzer.kit.replays import Frame, Replay, Step
from analyzer.kit.telling import Arrow, CutShort, Heading, StepHeading, listening, retold, sides, viewer


def replay(batches: Batches, seed: int, number: int, title: str, most_moves: int, seat: int | None = None) -> Replay:
    """Told as this seat saw it, or else with nothing hidden. `number` and `seat` count from 0."""
    cell, (choices, end) = batches.cell, batches.logged(seed, number, most_moves)
    frames, by_turn = [], cell.game.frames == "turn"
    # Plain objects are much quicker, but not every game's rules run alike on them: the end shows whether these do.
    if by_turn and cell.game.picture:
        with suppress(Exception):
            quick = Retracer(cell, seed, number, seat, plain(cell.game.state), plain_rules(cell), plain(Dice))
            told = quick.frames(choices, most_moves)
            frames = told if quick.is_cut_short or quick.state == plain_copy(end) else []
    if not frames:
        sure = Retracer(cell, seed, number, seat, new(cell.game.state), cell.rules[0], new(Dice))
        frames = sure.frames(choices, most_moves)
    by = cell.game.turn_name if by_turn else "move"
    return Replay(title, cell.name, number + 1, frames, by, None if seat is None else seat + 1)


def plain_rules(cell: Cell) -> Any:
    """A long row of records is mostly unused. Rules never change, so all its blank ones can be one object."""

    def copied(field: Any) -> Any:
        if not (field.dtype.names and field.size > LONG_ROW and field.ndim == 1):
            return plain_copy(field)
        used = np.flatnonzero(field.view(np.int64).reshape(len(field), -1).any(axis=1))
        row = [plain_class(field.dtype)()] * len(field)
        for place in used.tolist():
            row[place] = plain_copy(field[place])
        return row

    rules = cell.rules[0]
    return plain_class(rules.dtype)(*(copied(rules[name]) for name in rules.dtype.names))


class Retracer:
    """Turns the choices of one game into frames, by playing them in plain Python."""

    def __init__(
        self, cell: Cell, seed: int, number: int, seat: int | None, state: Any, rules: Any, dice: Dice
    ) -> None:
        self.cell, self.game, self.state, self.rules, self.dice = cell, hooks_of(cell.game), state, rules, dice
        self.viewer = seat if cell.game.has_secrets(cell.setup) else None
        self.shown: list[Area] | None = None
        self.is_cut_short = False
        deal_dice(dice, seed, number)
        Ledger(cell).set_columns(dice.notepad)

    def frames(self, choices: list[int], most_moves: int) -> list[Frame]:
        """In a context of its own, so that nothing is left of what the telling kept there."""
        return copy_context().run(self.retell, choices, most_moves)

    def retell(self, choices: list[int], most_moves: int) -> list[Frame]:
        retold.set(self.cell.setup)
        viewer.set(self.viewer)
        frames: list[Frame] = []
        try:
            frames.extend(self.whole_game(choices, most_moves))
        except CutShort:
            self.is_cut_short = True
            frames.append(Frame("Cut short", ["The rest of the game is too long to tell."], None))
        except ValueError:
            if not self.dice.complaint:
                raise
        return frames

    def whole_game(self, choices: list[int], most_moves: int) -> Iterator[Frame]:
        yield from self.told("Set-up", lambda: self.game.start(self.state, self.rules, self.dice))
        yield from self.turns(choices) if self.cell.game.frames == "turn" else self.moves(choices)
        winners = self.game.outcome(self.state, self.rules)
        if winners == PLAYING and len(choices) == most_moves:
            yield Frame("Cut short", [f"Only the first {most_moves:,} moves are shown."], None)
            return
        with listening() as said:
            self.game.finish(self.state, self.rules, self.dice)
        if self.cell.setup.seats:
            yield Frame("The end", self.ending(winners) + said, None)

    def moves(self, choices: list[int]) -> Iterator[Frame]:
        game, state, rules, seats = self.game, self.state, self.rules, self.cell.setup.seats
        for option in choices:
            count, heading = game.options(state, rules), self.heading(state.turn)
            heading += f", seat {game.seat(state, rules) + 1}" if seats else ""
            plainly = self.choice(option, count) if seats else "Nothing happens."
            frames = self.told(heading, partial(game.step, state, rules, option, self.dice), plainly)
            yield from (frame for frame in frames if frame.said or frame.table)

    def choice(self, option: int, count: int) -> str:
        """What is said of a move that tells nothing itself."""
        if self.game.verb(self.state, self.rules, option) == RESTING:
            return ""
        is_seen = self.viewer in (None, self.game.seat(self.state, self.rules))
        return f"Chooses {self.label(option, count)}." if is_seen else "Makes a choice."

    def label(self, option: int, count: int) -> str:
        described, setup, position = self.cell.game, self.cell.setup, (self.state, self.rules)
        if described.label:
            return described.label(*position, option)
        verb, argument = self.game.verb(*position, option), self.game.argument(*position, option)
        words = described.verbs(setup)[verb] if described.verbs(setup) else f"option {option + 1} of {count}"
        return words if argument == NO_ARGUMENT else f"{words} {described.arguments(setup)[argument]}"

    def told(self, heading: str, move: Callable[[], None], plainly: str = "") -> Iterator[Frame]:
        """A frame, and one more for each `Heading` that is heard. What is said before an error is told too."""
        error = None
        with listening() as said:
            try:
                move()
            except (CutShort, ValueError) as caught:
                error = caught
        sentences: list[str] = []
        for sentence in said:
            if isinstance(sentence, Heading) and not isinstance(sentence, StepHeading):
                yield from [self.frame(heading, sentences, sentence.table)] if sentences else []
                heading, sentences = str(sentence), []
            else:
                sentences.append(sentence)
        yield self.frame(heading, sentences or [plainly] * bool(plainly and not (said or error)))
        if error:
            raise error

    def turns(self, choices: list[int]) -> Iterator[Frame]:
        state, left = self.state, deque(choices)

        def play_turn() -> None:
            turn = state.turn
            while left and state.turn == turn:
                self.game.options(state, self.rules)
                self.game.step(state, self.rules, left.popleft(), self.dice)

        while left:
            yield from self.told(self.heading(state.turn), play_turn)

    def heading(self, turn: int) -> str:
        return f"{self.cell.game.turn_name.capitalize()} {turn + 1}"

    def frame(self, heading: str, said: list[str], table: list[Area] | None = None) -> Frame:
        before, self.shown = self.shown, table or self.table()
        steps = list(steps_in(said, before or [], self.shown)) if any(isinstance(s, StepHeading) for s in said) else []
        said = [sentence for sentence in said if not isinstance(sentence, StepHeading | Arrow)]
        return Frame(heading, said, None if self.shown == before else self.shown, steps)

    def table(self) -> list[Area]:
        picture, view = self.cell.game.picture, self.cell.game.view
        if self.viewer is not None:  # with no `view`, anything that is shown might be a secret
            return list(view(self.state, self.rules, self.viewer)) if view else []
        return list(picture(self.state, self.rules) if picture else fields_of(self.state))

    def ending(self, winners: int) -> list[str]:
        said = []
        if winners == PLAYING:
            limit = self.cell.max_turns
            said = [f"Play is stopped at the limit of {limit:,} {self.cell.game.turn_name}{'s' * (limit != 1)}."]
            winners = self.game.at_limit(self.state, self.rules)
        if self.cell.shape.cooperative and winners >= 0:
            return [*said, "Everyone wins." if winners else "The game is lost."]
        names = [
            f"Seat {seat + 1} wins." for seat in range(self.cell.setup.seats) if winners > 0 and winners >> seat & 1
        ]
        none = ["The game is unfinished."] if winners < 0 else ["Nobody wins."] * self.cell.shape.winners
        return said + ([] if names and sides.get() else names or none)


def steps_in(said: list[str], before: list[Area], after: list[Area]) -> Iterator[Step]:
    """What comes before the first heading belongs to the first step. A step with nothing to tell is left out."""
    starts = [place for place, sentence in enumerate(said) if isinstance(sentence, StepHeading)]
    for first, stop in pairwise([0, *starts[1:], len(said)]):
        heard, heading = said[first:stop], said[max(first, starts[0])]
        table = cast(StepHeading, said[stop]).table if stop < len(said) else after
        changed = [area for area in table if area not in before]
        sentences = sum(not isinstance(sentence, StepHeading | Arrow) for sentence in heard)
        if sentences or (changed and stop == len(said)):
            yield Step(str(heading), sentences, changed, [each.move for each in heard if isinstance(each, Arrow)])
            before = table


def fields_of(record: Any, prefix: str = "") -> Iterator[Area]:
    """For a game that brings no picture: its state, field by field."""
    for name in record.dtype.names:
        value = record[name]
        if value.dtype.names and not value.shape:
            yield from fields_of(value, f"{prefix}{name} ")
        elif name != "turn" or prefix:
            text = ", ".join(map(str, np.atleast_1d(value).tolist()[:40]))
            yield Area(f"{prefix}{name}".replace("_", " "), text=text)
