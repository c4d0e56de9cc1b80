"""The options that commands share. Numbers stay text here, so that `--games 1M` is read as a file's would be."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from analyzer.cli.completing import game_names, scenario_names

ScenarioName = Annotated[
    str,
    Argument(
        metavar="SCENARIO", help="A file, a shipped scenario's name, or a game's name.", autocompletion=scenario_names
    ),
]
GameName = Annotated[str, Argument(metavar="GAME", help="A game's name, or a Python file.", autocompletion=game_names)]
Sets = Annotated[
    list[str] | None,
    Option("--set", metavar="KEY=VALUE", help="Change a rule or a top-level key. Repeatable."),
]
Games = Annotated[str | None, Option("--games", metavar="N", help="How many games to play, such as 50k or 1M.")]
Seed = Annotated[str | None, Option("--seed", metavar="N", help="Which dice to use.")]
Threads = Annotated[str | None, Option("--threads", metavar="N", help="How many threads; by default one a core.")]
Out = Annotated[Path | None, Option("--out", metavar="DIR", help="The report's folder; by default reports/SCENARIO.")]
NoReport = Annotated[bool, Option("--no-report", help="Write no report.")]
Open = Annotated[bool, Option("--open", help="Open the report in a browser.")]
Json = Annotated[bool, Option("--json", help="Print JSON instead of words.")]
Exact = Annotated[bool, Option("--exact", help="Work the answer out exactly instead of sampling.")]
Memory = Annotated[str | None, Option("--memory", metavar="SIZE", help="An exact job's budget; by default 2GB.")]
Trust = Annotated[bool, Option("--trust", help="Let the scenario run the Python file that it names as its game.")]
Precision = Annotated[
    str | None,
    Option("--precision", metavar="P", help="Play until the main figure is known to within ± this, such as 0.1%."),
]
Cluster = Annotated[str | None, Option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler's workers.")]
SaveGames = Annotated[
    Path | None, Option("--save-games", metavar="FILE", help="Write a row for each game, as .csv or .parquet.")
]
Strict = Annotated[bool, Option("--strict", help="Exit with status 3 if a target is missed.")]
