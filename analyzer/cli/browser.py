"""The command that opens the analyser in a browser."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from analyzer.cli.terminal import complain, say
from analyzer.kit import Refusal
from analyzer.scenario.errors import as_scenario_error
from analyzer.scenario.sources import at

Folder = Annotated[
    Path, Argument(metavar="[FOLDER]", help="Where your files are; by default, here.", show_default=False)
]
Port = Annotated[int | None, Option("--port", metavar="N", min=0, max=65535, help="By default, one that is free.")]
NoOpen = Annotated[bool, Option("--no-open", help="Only print the address.")]
Trust = Annotated[bool, Option("--trust", help="Let scenarios run the Python files that they name as their games.")]


def app(folder: Folder = Path(), port: Port = None, no_open: NoOpen = False, trust: Trust = False) -> None:
    """Edit, ask and play in a browser."""
    from analyzer.app.serving import Server

    with as_scenario_error():
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(f"this cannot be the folder: {error.strerror}.", "name another.", at(str(folder))) from None
        try:
            server = Server(folder, port, trust)
        except OSError:
            raise Refusal(
                "this port is taken, or not allowed.", "choose another, or leave it out.", at("--port")
            ) from None
    say(server.address)
    complain(f"The analyser is open at that address, on {folder.resolve()}. Leave this window open. Ctrl-C closes it.")
    if not no_open:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=(server.address,), daemon=True).start()
    with suppress(KeyboardInterrupt):  # the usual way to end it
        server.run()
