"""The commands: flags in, one call, print."""

import functools
import sys
from collections.abc import Callable
from typing import Annotated, Any

import typer

from analyzer.api import TargetMissed
from analyzer.cli import (
    BAD_INPUT,
    FAILED,
    INTERRUPTED,
    MISSED,
    asking,
    authoring,
    battle,
    browser,
    cards,
    fitting,
    playing,
    report,
    roll,
    starting,
)
from analyzer.cli.streams import steady_streams
from analyzer.cli.terminal import complain
from analyzer.cli.welcome import welcome
from analyzer.scenario.errors import ScenarioError
from analyzer.version import VERSION

PURPOSE = "Ask a question about a tabletop game, and get an answer from millions of plays."

app = typer.Typer(
    pretty_exceptions_enable=False, rich_markup_mode=None, context_settings={"help_option_names": ["--help", "-h"]}
)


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
        except typer.Exit:
            raise
        except OSError as error:
            complain(f"analyzer failed: {f'{error.filename}: ' if error.filename else ''}{error.strerror or error}.")
            raise typer.Exit(FAILED) from None
        except Exception as error:
            complain(f"analyzer failed: {str(error) or type(error).__name__}")
            raise typer.Exit(FAILED) from None

    return guarded


def show_version(asked: bool) -> None:
    if asked:
        print(f"analyzer {VERSION}")
        raise typer.Exit


@app.callback(invoke_without_command=True, help=PURPOSE)
def analyzer(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", callback=show_version, help="Show the version.")] = False,
) -> None:
    if not context.invoked_subcommand:
        welcome(PURPOSE, (str(getattr(command.callback, "__name__", "")) for command in app.registered_commands))


for command in (
    browser.app,
    asking.run,
    asking.compare,
    asking.sweep,
    asking.tune,
    asking.readings,
    asking.levers,
    cards.cards,
    playing.skill,
    playing.exploit,
    fitting.fit,
    playing.replay,
    battle.battle,
    roll.roll,
    report.report,
    authoring.rules,
    starting.new,
    authoring.check,
    starting.schema,
):
    app.command(short_help=command.__doc__)(with_exit_status(command))


def run_command() -> None:
    output = steady_streams()
    try:
        app(prog_name="analyzer")
    finally:
        output.flush()
        if output.failure:
            complain(f"analyzer failed: its output cannot be written: {output.failure.strerror}.")
            sys.exit(FAILED)
