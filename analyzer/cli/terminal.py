"""What the terminal shows. Users' text is never read as markup, and cannot carry escape codes."""

import sys
import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Self

from rich import box, progress
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from analyzer.engine.watcher import Watcher
from analyzer.kit.typed import printable
from analyzer.report.tables import Table, without_names
from analyzer.results.model import ResultsData
from analyzer.results.warnings import Caution

PIPE_WIDTH = 120
MANY_RULES = 300
QUIET_SECONDS = 20  # between two plain lines about a long wait
PLAIN_SIGNS = str.maketrans({"−": "-", "“": '"', "”": '"', "…": "..."})


def console(stderr: bool = False) -> Console:
    stream = sys.stderr if stderr else sys.stdout
    return Console(highlight=False, width=None if stream.isatty() else PIPE_WIDTH, stderr=stderr)


def literal(text: str, style: str = "") -> Text:
    return Text(printable(text).translate(PLAIN_SIGNS), style)


def say(text: str) -> None:
    print(printable(text), flush=True)


def complain(text: str) -> None:
    print(printable(text), file=sys.stderr, flush=True)


def show_warnings(warnings: Iterable[Caution]) -> None:
    for warning in warnings:
        complain(f"Warning: {warning.located}\nFix: {warning.fix}\n")


def show_table(table: Table, stderr: bool = False) -> None:
    shown = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in table.header:
        shown.add_column(literal(heading), overflow="fold")
    for row in table.rows:
        shown.add_row(*map(literal, row))
    console(stderr).print(literal(table.title, "bold"), shown, "", sep="\n")


def show_results(results: ResultsData) -> None:
    from analyzer.report.answer import MOST_VARIANTS_TOLD  # a roll needs none of the report, and must start at once
    from analyzer.report.pages import page_of

    screen, page = console(), page_of(results)
    screen.print(literal(page.title, "bold"), literal(page.run_size), "", sep="\n")
    for finding in page.findings:
        screen.print(Text.assemble(literal(finding.lead, "bold"), " ", literal(finding.text)))
        screen.print(*[literal(finding.detail, "dim"), ""] if finding.detail else [], sep="\n")
    for part in page.parts:
        if part.steps:
            screen.print(literal(part.title, "bold"), *map(literal, part.steps), "", sep="\n")
        for table in part.tables:
            show_table(table)
    for table in map(without_names, page.figures[: MOST_VARIANTS_TOLD + 1] if results.study == "run" else ()):
        show_table(table if len(page.figures) > 1 else replace(table, title="The figures"))


class TerminalWatcher(Watcher):
    """Says on standard error why the wait is long, with a bar if that is a terminal."""

    def __init__(self) -> None:
        self.bar = progress.Progress(
            progress.TextColumn("{task.description}"),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeRemainingColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
            disable=not sys.stderr.isatty(),
        )
        self.task = self.bar.add_task("Starting", total=None)
        self.began = self.spoke = time.monotonic()
        self.warned = False
        self.announced: set[str] = set()
        self.practised: float | None = None  # of the training in hand

    def __enter__(self) -> Self:
        self.bar.start()
        return self

    def __exit__(self, *_: object) -> None:
        if not self.bar.disable:
            self.bar.stop()

    def compiling(self, what: str) -> None:
        if what not in self.announced:  # one thing may have several kernels
            complain(f"Compiling {what} for this machine. This happens only once: later runs start at once.")
        self.announced.add(what)
        self.began = self.spoke = time.monotonic()
        self.restart("Compiling")

    def rules_compiled(self, done: int, total: int) -> None:
        if total > MANY_RULES and not self.warned:
            self.warned = True
            complain("It is a large game, so that takes a few minutes.")
        news = f"Compiled {done:,} of {total:,} rules" if done < total else "Optimising the whole"
        if done < total:
            self.bar.update(self.task, description=news, completed=done, total=total)
        else:
            self.restart(news)
        if self.bar.disable and time.monotonic() - (self.spoke if done < total else self.began) > QUIET_SECONDS:
            self.spoke = time.monotonic()
            complain(f"{news}.")

    def restart(self, news: str) -> None:
        """With a bar that has no end, and forgets the pace so far."""
        self.bar.remove_task(self.task)
        self.task, self.practised = self.bar.add_task(news, total=None), None

    def practising(self, done: float) -> None:
        if self.practised is None or done < self.practised:
            self.restart("Practising")
            self.spoke = time.monotonic()
        self.practised = done
        self.bar.update(self.task, completed=done, total=1)
        if self.bar.disable and done < 1 and time.monotonic() - self.spoke > QUIET_SECONDS:
            self.spoke = time.monotonic()
            complain(f"Practising: {done:.0%} done.")

    def progress(self, done: int, total: int) -> None:
        if self.practised is not None:
            self.restart("Playing")
        self.bar.update(self.task, description=f"Played {done:,}", completed=done, total=total)

    def solving(self, news: str) -> None:
        self.bar.update(self.task, description=news)

    def warn(self, message: str) -> None:
        complain(message)
