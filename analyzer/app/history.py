"""Earlier runs. Each has a hidden folder, with what was asked, the top of its answer, and its results."""

import json
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from analyzer.app.folder import Denied, Folder, replace_whole
from analyzer.app.lanes import Job
from analyzer.app.questions import Question
from analyzer.app.tasks import News

HOME = ".analyzer/runs"
KEPT = 50
ID = re.compile(r"[0-9a-f]{16}")
LISTED = ("id", "study", "file", "when", "state", "over")


class History:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.running: dict[str, Job] = {}

    def path(self, run: str, part: str = "") -> Path:
        if not ID.fullmatch(run):
            raise Denied("There is no such run.")
        return self.folder.path(f"{HOME}/{run}/{part}")

    def follow(self, job: Job, question: Question) -> None:
        job.update({"study": question.study, "file": question.file, "text": question.text, "when": time.time()})
        job.when_over, self.running[job.id] = self.keep, job

    def keep(self, news: News) -> None:
        """A run that came to no figures is not worth listing."""
        with suppress(OSError, Denied):  # the answer is still shown
            if "brief" in news:
                self.path(news["id"]).mkdir(parents=True, exist_ok=True)
                replace_whole(self.path(news["id"], "run.json"), json.dumps(news).encode())
            for old in sorted(self.stored(), key=lambda run: -run["when"])[KEPT:]:
                shutil.rmtree(self.path(old["id"]))
        del self.running[news["id"]]

    def read(self, run: str) -> News:
        try:
            news = json.loads(self.path(run, "run.json").read_bytes()) | {"id": run}
            return news | {"when": float(news["when"]), "command": str(news["brief"]["command"])}
        except (OSError, ValueError, LookupError, TypeError):
            raise Denied("That run is no longer kept.") from None

    def stored(self) -> Iterator[News]:
        home = self.folder.path(HOME)
        for entry in home.iterdir() if home.is_dir() else ():
            with suppress(Denied):
                yield self.read(entry.name)

    def listing(self) -> list[News]:
        """The newest first."""
        runs = {run["id"]: run for run in (*(job.news for job in list(self.running.values())), *self.stored())}
        newest = sorted(runs.values(), key=lambda run: -run["when"])
        return [{key: run.get(key) for key in (*LISTED, "command")} for run in newest]
