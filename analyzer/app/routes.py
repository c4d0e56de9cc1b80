"""The server's addresses. What takes any time is a job, whose news the page then asks for."""

from collections import OrderedDict
from pathlib import Path
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, JSONResponse, Response
from pydantic import BaseModel

import analyzer
from analyzer.app import tasks
from analyzer.app.folder import Denied, Folder
from analyzer.app.gate import MOST_BYTES
from analyzer.app.history import History
from analyzer.app.lanes import Job, Lane
from analyzer.app.questions import Keeping, Playing, Question, Starting, Text
from analyzer.app.tasks import News
from analyzer.app.worker import in_words

STATIC = Path(__file__).with_name("static")
# Windows' own table of types may call a script plain text, which a browser will not run.
TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".txt": "text/plain"}
# A report shows a designer's text. It runs apart from the page, and can reach nothing.
REPORT_POLICY = (
    "sandbox allow-scripts; default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)
LONG_POLL = 1.0  # seconds
MOST_JOBS = 200


class Saving(Text):
    stamp: str | None


class Looking(BaseModel):
    file: str
    tables: list[str] = []


class Desk:
    """One folder, and the workers for it. Checks, rolls, moves and reports never wait for a long run."""

    def __init__(self, root: Path, trust: bool) -> None:
        self.folder = Folder(root)
        self.history = History(self.folder)
        self.checking, self.rolling, self.reporting = (Lane(self.folder.root, trust) for _ in range(3))
        self.asking, self.playing = (Lane(self.folder.root, trust, ("numba", "scipy.special")) for _ in range(2))
        self.lanes = self.checking, self.rolling, self.reporting, self.asking, self.playing
        self.jobs: OrderedDict[str, Job] = OrderedDict()
        self.reports: dict[str, Job] = {}  # only pages that this server has made are shown

    def warm_up(self) -> None:
        for lane in (self.rolling, self.asking):
            lane.warm_up()

    def close(self) -> None:
        for lane in self.lanes:
            lane.close()

    def begin(self, lane: Lane, job: Job) -> News:
        self.jobs[job.id] = lane.add(job)
        for old in [each for each in list(self.jobs.values())[:-MOST_JOBS] if each.news["over"]]:
            self.jobs.pop(old.id, None)
        return job.news

    def within(self, text: Text) -> Any:
        if text.file:
            self.folder.scenario(text.file)
        return text


def file_routes(desk: Desk) -> APIRouter:
    router, folder = APIRouter(), desk.folder

    @router.post("/files")
    def files() -> News:
        return {"folder": str(folder.root), "most_bytes": MOST_BYTES, **folder.listing()}

    @router.post("/read")
    def read(asked: Looking) -> News:
        return folder.read(asked.file)

    @router.post("/look")
    def look(asked: Looking) -> News:
        return {"stamp": folder.stamp(asked.file), "tables": folder.stamps(asked.tables)}

    @router.post("/save")
    def save(asked: Saving) -> News:
        return folder.save(asked.file, asked.text, asked.stamp)

    @router.post("/upload")
    async def upload(name: str, request: Request) -> News:
        return {"file": await run_in_threadpool(folder.take_in, name, await request.body())}

    return router


def job_routes(desk: Desk) -> APIRouter:
    router = APIRouter()

    @router.post("/shipped")
    def shipped() -> News:
        return desk.begin(desk.checking, Job(tasks.list_shipped))

    @router.post("/check")
    def check(text: Text) -> News:
        return desk.begin(desk.checking, Job(tasks.check, desk.within(text)))

    @router.post("/keep")
    def keep(asked: Keeping) -> News:
        return desk.begin(desk.checking, Job(tasks.keep, desk.within(asked)))

    @router.post("/start")
    def start(asked: Starting) -> News:
        stem = Path(asked.cards).stem if asked.cards else asked.like or f"my-{asked.game}"
        return desk.begin(desk.checking, Job(tasks.start, asked, desk.folder.free_name(f"{stem}.yaml")))

    @router.post("/glance")
    def glance(question: Question) -> News:
        lane = desk.rolling if question.study == "roll" else desk.asking
        return desk.begin(lane, Job(tasks.ask, desk.within(question), gives_way=True))

    @router.post("/ask")
    def ask(question: Question) -> News:
        job = Job(tasks.ask)
        job.arguments = desk.within(question), desk.history.path(job.id, "results.json")
        desk.history.follow(job, question)
        desk.reporting.warm_up()
        return desk.begin(desk.asking, job)

    @router.post("/play")
    def play(asked: Playing) -> News:
        return desk.begin(desk.playing, Job(tasks.play, desk.within(asked), gives_way=True))

    @router.post("/jobs/{job}")
    def news(job: str, version: int = -1) -> News:
        found = desk.jobs.get(job)
        return found.wait(version, LONG_POLL) if found else desk.history.read(job)

    @router.post("/jobs/{job}/stop")
    def stop(job: str) -> News:
        if found := desk.jobs.get(job):
            for lane in desk.lanes:
                lane.stop(found)
        return {}

    return router


def run_routes(desk: Desk) -> APIRouter:
    router, history = APIRouter(), desk.history

    @router.post("/runs")
    def runs() -> News:
        return {"runs": history.listing()}

    @router.post("/runs/{run}/report")
    def report(run: str) -> News:
        job = desk.reports.get(run)
        if job and job.id in desk.jobs and job.news["state"] not in ("failed", "stopped"):
            return job.news
        job = desk.reports[run] = Job(tasks.report, history.path(run, "results.json"), history.path(run, "report"))
        return desk.begin(desk.reporting, job)

    @router.post("/runs/{run}/save")
    def save_report(run: str) -> News:
        folder = desk.folder.path(str(history.read(run).get("report_folder", "")))
        desk.folder.path(f"{folder.relative_to(desk.folder.root).as_posix()}/interrupted")
        return desk.begin(desk.reporting, Job(tasks.report, history.path(run, "results.json"), folder))

    @router.get("/runs/{run}/report/{page}")
    def report_page(run: str, page: str) -> Response:
        made = desk.reports[run].news.get("page") if run in desk.reports else None
        path = desk.folder.path(f"{made}/../{page}") if made and page.endswith(".html") else None
        if not (path and path.is_relative_to(history.path(run)) and path.is_file()):
            return Response(status_code=404)
        return FileResponse(path, media_type="text/html", headers={"content-security-policy": REPORT_POLICY})

    return router


def site(desk: Desk) -> FastAPI:
    made = FastAPI(openapi_url=None, redirect_slashes=False)
    for routes in (file_routes, job_routes, run_routes):
        made.include_router(routes(desk))
    pages = {path.relative_to(STATIC).as_posix(): path for path in STATIC.rglob("*") if path.suffix in TYPES}

    @made.get("/{name:path}")
    def page(name: str) -> Response:
        path = pages.get(name or "index.html")
        return FileResponse(path, media_type=TYPES[path.suffix]) if path else Response(status_code=404)

    def refuse(request: Request, error: Exception) -> Response:
        """A designer's slip is an answer like any other, and no fault of the request."""
        return JSONResponse({"error": str(error) if isinstance(error, Denied) else in_words(error)})

    for kind in (Denied, OSError, analyzer.ScenarioError):
        made.add_exception_handler(kind, refuse)
    return made
