"""The functions that help to write a scenario. They play no games, and compile nothing."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from analyzer import games
from analyzer.api import Keywords
from analyzer.kit import Refusal
from analyzer.kit.cell import STRATEGIES, Cell, Strategy
from analyzer.kit.confinement import Confines, confines
from analyzer.kit.tabular import Grid, Tabular
from analyzer.results.warnings import Caution
from analyzer.scenario.editing import edited
from analyzer.scenario.errors import ScenarioError
from analyzer.scenario.own_games import running_code_of
from analyzer.scenario.players import check_players
from analyzer.scenario.schema import schema_of
from analyzer.scenario.sliders import Slider, sliders_of
from analyzer.scenario.sources import Draft, Source, shipped_folder, shipped_headings
from analyzer.scenario.starting import Started, start
from analyzer.scenario.tables import files_of


@dataclass(frozen=True)
class Checked:
    """What is wrong with a scenario. If nothing is, it also has what an editor needs to know of the base."""

    problems: list[Caution]
    warnings: list[Caution] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # what was read from a sheet of cards
    game: str = ""
    seats: int = 0
    strategies: list[str] = field(default_factory=list)  # those that can play it; none if nobody makes a choice
    variants: list[str] = field(default_factory=list)
    sliders: list[Slider] = field(default_factory=list)
    grids: dict[str, Grid] = field(default_factory=dict)  # by the setting, such as `cards`
    files: list[str] = field(default_factory=list)  # from which those were read
    schema: dict[str, Any] = field(default_factory=dict, repr=False)  # as `analyzer schema` prints it


def check(scenario: Source, **keywords: Any) -> Checked:
    """Look for mistakes, and raise none. Keywords are as for `run`."""
    try:
        asked = Keywords.of(keywords).load(scenario)
    except ScenarioError as error:
        return Checked(list(map(Caution.of, error.problems)))
    base = asked.cells[0]
    tables = ((setting.name, setting.kind) for setting in base.game.settings)
    with running_code_of(base.game):
        return Checked(
            problems=[],
            warnings=list(map(Caution.of, asked.warnings)),
            notes=list(base.game.notes(base.setup)),
            game=base.game.name,
            seats=base.setup.seats,
            strategies=strategies_for(base),
            variants=[cell.name for cell in asked.cells[1:]],
            sliders=sliders_of(base),
            grids={name: kind.grid(base.setup[name]) for name, kind in tables if isinstance(kind, Tabular)},
            files=list(map(str, files_of(asked).values())),
            schema=schema_of(base),
        )


def strategies_for(cell: Cell) -> list[str]:
    found = []
    for name in STRATEGIES if cell.setup.seats and cell.shape.choices else ():
        with suppress(Refusal):
            check_players(replace(cell, players=(Strategy(name),) * cell.setup.seats), "sample")
            found += [name] * bool(name != "greedy" or cell.game.score)
    return [*found, *cell.game.styles] if found else []


def edit(draft: Draft, changes: Mapping[str, Any], trust: bool = False) -> Draft:
    """The text with these settings changed, and its comments kept: `edit(draft, {"cards.smithy.cost": 5})`."""
    return edited(draft, changes, trust)


def new(
    game: str, file: str | os.PathLike[str] | None = None, like: str | None = None, cards: str | None = None
) -> Started:
    """Write a scenario to start from, as the command does. It returns the `file`, any `notes` and any `failures`."""
    return start(game, None if file is None else Path(file), like, cards)


def shipped() -> dict[str, Any]:
    """The `games`, each with its title, and the `scenarios`, each with its `name`, `game` and `title`."""
    return {
        "games": {name: games.shipped_game(name).title for name in games.NAMES},
        "scenarios": [{"name": name, "game": game, "title": title} for name, game, title in shipped_headings()],
    }


@contextmanager
def confined(folder: str | os.PathLike[str], trust: bool = False) -> Iterator[None]:
    """Within the block, no scenario or table is read from outside this folder, but for the shipped ones.

    Nor does any game in Python run without `trust`, however it is named.
    """
    token = confines.set(Confines((Path(folder).resolve(), shipped_folder()), trust))
    try:
        yield
    finally:
        confines.reset(token)
