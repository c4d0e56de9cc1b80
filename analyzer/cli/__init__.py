"""The `analyzer` command: flags in, one call, print."""

import functools
import io
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer

from analyzer.api import TargetMissed
from analyzer.cli import asking, authoring, battle, playing
from analyzer.cli.terminal import complain
from analyzer.scenario.errors import ScenarioError
from analyzer.version import VERSION

FAILED, BAD_INPUT, MISSED, INTERRUPTED = 1, 2, 3, 130

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


def with_exit_status(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def guarded(**arguments: Any) -> None:
        try:
            command(**arguments)
        except ScenarioError as error:
            complain(str(error))
            raise typer.Exit(BAD_INPUT) from None
        except TargetMissed as error:
            complain(str(error))
            raise typer.Exit(MISSED) from None
        except KeyboardInterrupt:
            complain("Interrupted.")
            raise typer.Exit(INTERRUPTED) from None
        except (typer.Exit, BrokenPipeError):
            raise
        except Exception as error:
            complain(f"analyzer failed: {str(error) or type(error).__name__}")
            raise typer.Exit(FAILED) from None

    return guarded


def show_version(asked: bool) -> None:
    if asked:
        print(f"analyzer {VERSION}")
        raise typer.Exit


@app.callback()
def analyzer(
    version: Annotated[bool, typer.Option("--version", callback=show_version, help="Show the version.")] = False,
) -> None:
    """Ask a question about a tabletop game, and get an answer from millions of plays."""


for command in (
    asking.run,
    asking.compare,
    asking.sweep,
    asking.tune,
    asking.readings,
    asking.levers,
    playing.skill,
    playing.replay,
    battle.battle,
    authoring.rules,
    authoring.new,
    authoring.check,
):
    app.command()(with_exit_status(command))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may not know every character in a name
    app(prog_name="analyzer")
