"""The commands that start a scenario: its file, and the schema that an editor reads beside it."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from analyzer.cli import options
from analyzer.cli.completing import scenario_names
from analyzer.cli.terminal import complain, say
from analyzer.scenario.sources import is_python
from analyzer.scenario.starting import as_written, schema_text, start

File = Annotated[Path | None, Argument(metavar="[FILE]", help="By default my-GAME.yaml.")]
Like = Annotated[
    str | None, Option(metavar="SCENARIO", help="Start from a copy of this scenario.", autocompletion=scenario_names)
]
Sheet = Annotated[
    str | None, Option("--cards", metavar="SHEET", help="For custom: start from this spreadsheet of your cards.")
]


def new(
    game: options.GameName, file: File = None, like: Like = None, as_json: options.Json = False, cards: Sheet = None
) -> None:
    """Write a commented scenario to start from."""
    path, notes, failures = start(game, file, like, cards)
    for failure in failures:
        complain(failure)
    if as_json:
        print(json.dumps({"file": str(path), "notes": notes}))
    else:
        for note in notes:
            say(note)
        say(f'Wrote {path}. Edit it, then: analyzer run "{path}"{" --trust" * is_python(game)}')


def schema(game: options.GameName) -> None:
    """Print the JSON Schema of a game's scenarios, for an editor."""
    print(schema_text(as_written(game)), end="")
