"""The `analyzer` command. This file imports next to nothing, so that Ctrl-C is in hand from the start."""

import os
import sys

FAILED, BAD_INPUT, MISSED, INTERRUPTED = 1, 2, 3, 130
YOUNG_OBJECTS = 20_000  # made between two searches for garbage


def main() -> None:
    try:
        spare_collection()
        load_commands()
        from analyzer.cli.commands import run_command

        run_command()
    except KeyboardInterrupt:
        stop()


def spare_collection() -> None:
    """Imports make most of a command's objects, and those last. Searching them for garbage is time lost."""
    import atexit
    import gc

    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)  # or Python goes through them all several times as it exits


def load_commands() -> None:
    """An import can swallow a KeyboardInterrupt or turn it into another error, so here Ctrl-C raises none."""
    import signal
    import threading

    heard = signal.getsignal(signal.SIGINT) is signal.default_int_handler  # a background job ignores it
    ours = heard and threading.current_thread() is threading.main_thread()
    if ours:
        signal.signal(signal.SIGINT, stop)
    try:
        import analyzer.cli.commands  # noqa: F401
    finally:
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def stop(*_: object) -> None:
    """Only for when no command is under way, so that there is nothing to save."""
    try:
        print("Interrupted.", file=sys.stderr, flush=True)
    finally:
        os._exit(INTERRUPTED)


def __getattr__(name: str) -> object:
    if name != "app":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from analyzer.cli.commands import app

    return app
