"""The command that makes a report from stored results."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from analyzer.api import Results
from analyzer.cli import options
from analyzer.cli.shared import Shared

File = Annotated[Path, Argument(metavar="RESULTS", help="A results.json, or the report's folder that holds it.")]
Out = Annotated[Path | None, Option("--out", metavar="DIR", help="The report's folder; by default the one it is in.")]


def report(file: File, out: Out = None, open_it: options.Open = False, as_json: options.Json = False) -> None:
    """Make the report again from stored results, without playing."""
    results, shared = Results.load(file), Shared(open_it=open_it, as_json=as_json)
    shared.present(results, out or results.default_folder)
