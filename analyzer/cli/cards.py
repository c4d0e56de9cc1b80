"""The command that judges a game's cards."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from analyzer.cli import options
from analyzer.cli.shared import Shared, with_shared
from analyzer.cli.terminal import complain, show_table
from analyzer.kit import Refusal
from analyzer.report.folder import written_before
from analyzer.results.model import ResultsData
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.reader import Scenario
from analyzer.scenario.sources import at
from analyzer.scenario.tables import files_of
from analyzer.studies import catalogue

Only = Annotated[str | None, Option("--only", metavar="F", help='Judge only the cards that fit, such as "cost < 4".')]
By = Annotated[str | None, Option("--by", metavar="COLUMN", help="The column that a fix changes; by default the cost.")]
Margin = Annotated[
    str | None, Option("--margin", metavar="N", help="How far out a card may lie; by default 3 points of score.")
]


@with_shared("exact", "precision", "save_games")
def cards(
    shared: Shared, scenario: options.ScenarioName, only: Only = None, by: By = None, margin: Margin = None
) -> None:
    """Say which cards are too strong or too weak, and what they should cost."""
    question = shared.load(scenario)
    keep_apart(question, shared.folder(f"{question.stem}-cards"))
    shared.answer(question, catalogue.cards(only, by, margin, "--", partial(show_ranking, shared.as_json)), "-cards")


def show_ranking(stderr: bool, results: ResultsData) -> None:
    from analyzer.report.cards.evidence import ranking_table
    from analyzer.report.cards.words import Judged

    judged = Judged.of(results)
    show_table(replace(ranking_table(judged), title="The ranking so far"), stderr)
    if dominant := judged.study.dominant:
        complain(f"{dominant} is so strong that its rivals may look weaker than they are.")
    complain("The whole answer follows. Ctrl-C stops with what there is.")


def keep_apart(scenario: Scenario, folder: Path | None) -> None:
    """A designer may have taken an earlier report's copy of the sheet for their own, where it lies."""
    replaced = {(folder / name).resolve() for name in written_before(folder)} if folder else set()
    with as_scenario_error():
        for file in (Path(scenario.arguments[0]), *files_of(scenario).values()):
            if file.resolve() in replaced:
                fix = "move it out of the report's folder, or choose another folder with --out."
                raise Refusal("the new report would replace this file, which is being played.", fix, at(str(file)))
