"""A process that does tasks one at a time, so that the server is never busy, and outlives any of them."""

import os
import signal
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import analyzer
from analyzer.app.tasks import News

STOP, GIVE_WAY = "stop", "give way"
OUT_OF_MEMORY = "The computer ran out of memory. Ask for less at once, such as a smaller sweep, or sample."
PAUSE = 0.1  # seconds between two reports of mere progress


def serve(line: Connection, folder: Path, trust: bool) -> None:
    """Each task's news is followed by None."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers
    os.chdir(folder)
    try:
        with analyzer.confined(folder, trust):
            while True:
                if (order := line.recv()) not in (STOP, GIVE_WAY):  # those came too late
                    Task(line).do(*order)
    except (EOFError, ConnectionError):  # the server has gone
        pass


class Task:
    def __init__(self, line: Connection) -> None:
        self.line, self.order, self.told_at = line, "", 0.0
        self.told: Any = None  # the last progress

    def do(self, task: Callable[..., None], arguments: tuple[Any, ...]) -> None:
        try:
            with analyzer.following(self.hear) as self.run:
                task(self.line.send, *arguments)
        except KeyboardInterrupt:
            self.line.send({"state": "stopped"})
        except ConnectionError:
            raise
        except Exception as error:
            self.line.send({"state": "failed", "error": in_words(error)})
        self.line.send(None)

    def hear(self, progress: Any) -> None:
        """A run that only gives way finishes its compiling first, since the next will need that too."""
        while self.line.poll():
            self.order = self.line.recv()
        if self.order == STOP or (self.order == GIVE_WAY and progress.stage != "compiling"):
            self.order = ""
            self.run.cancel()
        news: News = {"stage": progress.stage, "done": progress.done, "notices": progress.notices}
        if progress.results and progress.results is not (self.told and self.told.results):
            news |= {"brief": progress.results.brief(), "caveat": progress.caveat}
        elif self.told and progress.stage == self.told.stage and time.monotonic() < self.told_at + PAUSE:
            return
        self.told, self.told_at = progress, time.monotonic()
        self.line.send(news)


def in_words(error: Exception) -> str:
    if isinstance(error, analyzer.ScenarioError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"{f'{error.filename}: ' if error.filename else ''}{error.strerror}."
    return (
        OUT_OF_MEMORY
        if isinstance(error, MemoryError)
        else f"The analyser failed: {str(error) or type(error).__name__}"
    )
