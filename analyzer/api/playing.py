"""A game played a step at a time, by a person or a program, against bots."""

import html
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from analyzer.api import Keywords
from analyzer.api.following import watcher_in_force
from analyzer.kit import Area, Refusal
from analyzer.kit.refusal import Gather
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.sources import Source, from_python
from analyzer.studies.playing import Study
from analyzer.studies.replay import GAME_NUMBER, seat_in

if TYPE_CHECKING:
    from analyzer.engine.match import Match


class Seat:
    """Your place in one game. It shows only what that seat may know. The bots move as soon as you have."""

    def __init__(self, match: "Match") -> None:
        self._match = match

    @property
    def options(self) -> list[str]:
        """What you may do now. There are none once the game is over."""
        return list(self._match.options)

    @property
    def chosen(self) -> list[int]:
        """The options that you have taken. To take them again gives the same game."""
        return [self._match.choices[place] for place in self._match.asked]

    @property
    def story(self) -> list[tuple[str, list[str]]]:
        """What has happened so far: each heading, with its sentences."""
        return self._match.story()

    @property
    def table(self) -> list[Area]:
        with as_scenario_error():
            return self._match.table()

    def choose(self, option: int) -> None:
        """By its place in `options`, from 0."""
        with as_scenario_error():
            self._insist_on_a_choice()
            if option not in range(count := len(self._match.options)):
                raise Refusal(f"there is no option {option!r}.", f"choose from 0 to {count - 1}.")
            self._match.choose(int(option))

    def advice(self) -> int:
        """The option that the bot of your seat would take."""
        with as_scenario_error():
            self._insist_on_a_choice()
            return self._match.advice()

    def undo(self) -> None:
        """Go back to your last choice. The dice stay as they were."""
        with as_scenario_error():
            if not self._match.asked:
                raise Refusal("there is nothing to undo.", "make a choice first.")
            self._match.undo()

    def html(self) -> str:
        """The table, as a piece of a page, with its own styles."""
        from analyzer.report.html import table_html

        return table_html(self.table)

    def _insist_on_a_choice(self) -> None:
        if not self._match.options:
            raise Refusal("the game is over.", "undo, or start another.")

    def _repr_html_(self) -> str:
        page = html.escape(self.html())
        return f'<div><iframe sandbox srcdoc="{page}" style="width: 100%; height: 30rem; border: 0"></iframe></div>'


def play(scenario: Source, seat: int = 1, game: int = 1, **keywords: Any) -> Seat:
    """Take a seat in the scenario's base, with the dice of this game of a run. Keywords are as for `run`.

    The scenario's `players` have the other seats, and the one whose seat you take gives the advice.
    """
    from analyzer.engine.match import Match
    from analyzer.engine.running.batch import Batches

    given, watcher = Keywords.of(keywords | {"method": "sample"}), watcher_in_force()
    asked, resources = given.load(scenario), given.resources()
    base = replace(asked.cells[0], rotate=False)
    with as_scenario_error():
        if not (base.setup.seats and base.shape.choices):
            raise Refusal("nobody makes a choice in this game, so there is nothing to play.", "watch a replay instead.")
        with Gather() as gather:
            with gather.trying():
                place = seat_in(from_python(seat, "seat"), base.setup.seats)
            with gather.trying():
                number = GAME_NUMBER.read(from_python(game, "game"), "the game's number") - 1
        (cell,) = Study(asked, resources, watcher).trained([base])
        return Seat(Match(Batches(cell, watcher, resources), asked.seed, number, place))
