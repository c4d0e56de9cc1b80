"""Queues of jobs, each with a worker of its own. A worker that dies, or will not stop, is replaced."""

import multiprocessing
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from analyzer.app import tasks, worker
from analyzer.app.tasks import News

TICK = 0.02  # seconds
GRACE = {worker.STOP: 0.6, worker.GIVE_WAY: 8.0}  # seconds, before a worker that goes on is killed
DIED = (
    "The process that was working on this has died. It may have run out of memory. "
    "Nothing that you typed is lost, and you can ask again."
)


class Job:
    """Its `news` is all that the page knows of it. `state` goes from waiting and running to done, stopped or failed."""

    def __init__(self, task: Callable[..., None], *arguments: Any, gives_way: bool = False) -> None:
        """One that `gives_way` is only wanted until another job comes."""
        self.task, self.arguments, self.gives_way = task, arguments, gives_way
        self.id, self.changed = secrets.token_hex(8), threading.Condition()
        self.news: News = {"id": self.id, "version": 0, "state": "waiting", "over": False}
        self.order, self.ordered_at = "", 0.0
        self.when_over: Callable[[News], None] = lambda news: None

    def update(self, news: News) -> None:
        with self.changed:
            self.news = self.news | news | {"version": self.news["version"] + 1}
            self.changed.notify_all()

    def end(self, state: str, **more: Any) -> None:
        """It keeps a state that its task has given it, unless it has failed since."""
        given = self.news["state"] if self.news["state"] not in ("waiting", "running") and state != "failed" else state
        self.when_over(self.news | (last := {"state": given, "over": True, **more}))
        self.update(last)

    def wait(self, version: int, seconds: float) -> News:
        """For newer news than this."""
        with self.changed:
            self.changed.wait_for(lambda: self.news["version"] > version or self.news["over"], seconds)
            return self.news

    def tell(self, order: str) -> None:
        if self.order not in (order, worker.STOP):
            self.order, self.ordered_at = order, time.monotonic()

    def is_overdue(self) -> bool:
        if self.order == worker.GIVE_WAY and self.news.get("stage") == "compiling":
            self.ordered_at = time.monotonic()
        return (
            bool(self.order)
            and self.news["state"] == "running"
            and time.monotonic() > self.ordered_at + GRACE[self.order]
        )


class Lane:
    def __init__(self, folder: Path, trust: bool, libraries: tuple[str, ...] = ()) -> None:
        """Its worker imports these `libraries` before they are needed."""
        self.folder, self.trust, self.libraries = folder, trust, libraries
        self.jobs: deque[Job] = deque()
        self.in_hand: Job | None = None
        self.changed, self.is_open = threading.Condition(), True
        self.process: Any = None
        self.line: Any = None
        self.thread = threading.Thread(target=self.work, daemon=True)
        self.thread.start()

    def add(self, job: Job) -> Job:
        with self.changed:
            for earlier in [each for each in (self.in_hand, *self.jobs) if each and each.gives_way]:
                self.stop(earlier, worker.GIVE_WAY)
            self.jobs.append(job)
            self.changed.notify()
        return job

    def warm_up(self) -> None:
        if not self.process:
            self.add(Job(tasks.warm_up, self.libraries))

    def stop(self, job: Job, order: str = worker.STOP) -> None:
        with self.changed:
            if job in self.jobs:
                self.jobs.remove(job)
                job.end("stopped")
            elif job is self.in_hand:
                job.tell(order)

    def close(self) -> None:
        with self.changed:
            self.is_open = False
            self.changed.notify()
        self.thread.join()

    def work(self) -> None:
        while True:
            with self.changed:
                self.in_hand = None
                self.changed.wait_for(lambda: self.jobs or not self.is_open)
                if not self.is_open:
                    break
                job = self.in_hand = self.jobs.popleft()
            try:
                is_whole = self.see_through(job)
                job.end("done" if is_whole else "stopped")
            except (EOFError, OSError):
                is_whole = False
                job.end("failed", error=DIED)
            if not is_whole:
                self.dismiss()
                if job.task is not tasks.warm_up:
                    self.jobs.append(Job(tasks.warm_up, self.libraries))
        self.dismiss()

    def see_through(self, job: Job) -> bool:
        """False if it had to be broken off."""
        if not (self.process and self.process.is_alive()):
            self.dismiss()
            spawning = multiprocessing.get_context("spawn")
            self.line, far_end = spawning.Pipe()
            process = spawning.Process(target=worker.serve, args=(far_end, self.folder, self.trust), daemon=True)
            with far_end:
                process.start()
            self.process = process
        job.update({"state": "running"})
        sending = threading.Thread(target=self.send, args=(self.line, (job.task, job.arguments)), daemon=True)
        sending.start()  # a new worker takes a while to read a long text, and a stop must not wait for that
        sent = ""
        while self.is_open and not job.is_overdue():
            if job.order != sent and not sending.is_alive():
                self.line.send(sent := job.order)
            if self.line.poll(TICK):
                if (news := self.line.recv()) is None:
                    return True
                job.update(news)
        return False

    @staticmethod
    def send(line: Any, order: object) -> None:
        with suppress(OSError):  # the worker has died, which the reading finds out
            line.send(order)

    def dismiss(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()
            self.line.close()
            self.process = None
