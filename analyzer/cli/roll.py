"""The short cut to the odds of a roll."""

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from analyzer.cli.asking import Vary
from analyzer.cli.shared import Shared, with_shared
from analyzer.cli.terminal import console, literal, say
from analyzer.report.rolls import roll_in_lines
from analyzer.results.model import ResultsData
from analyzer.scenario.overrides import flag_overrides
from analyzer.studies import roll as study

Formulas = Annotated[list[str], Argument(metavar="FORMULA...", help='Each in quotes: "4d6 keep highest 3" "3d6".')]
Games = Annotated[str | None, Option("--games", metavar="N", help="Sample this many rolls instead, such as 1M.")]
Out = Annotated[Path | None, Option("--out", metavar="DIR", help="Write a report to this folder.")]


@with_shared("trust")
def roll(shared: Shared, formulas: Formulas, vary: Vary = None, games: Games = None, out: Out = None) -> None:
    """Give the exact odds of a roll of dice."""
    from analyzer.scenario.rolls import load_rolls

    method = "sample" if games or shared.precision or shared.save_games else None
    flags = flag_overrides(shared.exact, games=games, precision=shared.precision, seed=shared.seed, method=method)
    scenario = load_rolls(formulas, vary or (), flags, shared.sets or ())
    shared = replace(shared, out=out, no_report=shared.no_report or out is None)
    shared.answer(scenario, partial(study.roll, insist=shared.exact), show=show_rolls)


def show_rolls(results: ResultsData) -> None:
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    for place, cell in enumerate(results.results):
        console().print(*[""] * bool(place), literal(cell.name, "bold"), sep="\n")
        say("\n".join(roll_in_lines(cell, results, block)).replace("−", "-"))
