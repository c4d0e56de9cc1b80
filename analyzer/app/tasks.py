"""What the workers do. Each task takes plain data, and gives it as it goes."""

import re
from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

import analyzer
from analyzer.app.folder import replace_whole
from analyzer.app.questions import Keeping, Playing, Question, Starting, Text

News = dict[str, Any]
Send = Callable[[News], None]

seats: dict[str, Any] = {}  # the game in hand, under what it was begun with


def warm_up(send: Send, libraries: tuple[str, ...] = ()) -> None:
    """So that the first real task does not wait for imports."""
    analyzer.roll("d6").brief()
    analyzer.check({"game": "dice"})
    for library in libraries:
        import_module(library)


def list_shipped(send: Send) -> None:
    send(analyzer.shipped())


def check(send: Send, text: Text) -> None:
    """A file with mistakes still gets its game's words, for completion."""
    checked = analyzer.check(text.draft)
    if not checked.problems:
        send(asdict(checked) | {"grids": {name: grid._asdict() for name, grid in checked.grids.items()}})
        return
    named = re.search(r"(?im)^game *: *([\w-]+) *(#.*)?$", text.text)
    game, schema = words_of(named[1] if named else "dice")
    send({"problems": list(map(asdict, checked.problems)), "warnings": [], "game": game, "schema": schema})


@lru_cache
def words_of(game: str) -> tuple[str, dict[str, Any]]:
    checked = analyzer.check({"game": game})
    return words_of("dice") if checked.problems and game != "dice" else (checked.game, checked.schema)


def keep(send: Send, asked: Keeping) -> None:
    send({"text": analyzer.edit(asked.draft, asked.changes).text})


def start(send: Send, asked: Starting, file: str) -> None:
    started = analyzer.new(asked.game, file, asked.like, asked.cards)
    send({"file": file, "notes": [*started.notes, *started.failures]})


def ask(send: Send, question: Question, results_file: Path | None = None) -> None:
    try:
        results, stopped = question.answer(), False
    except analyzer.Interrupted as interrupted:
        results, stopped = interrupted.results, True
    news: News = {"brief": results.brief(), "caveat": "", "state": "stopped" if stopped else "done"}
    if question.study == "roll":
        news["odds"] = [{"name": cell.name, "shares": cell.distributions["result"]} for cell in results.results]
    send(news)
    if results_file:
        results_file.parent.mkdir(parents=True, exist_ok=True)
        replace_whole(results_file, results.to_json().encode())
        send({"report_folder": results.default_folder.as_posix()})


def report(send: Send, results_file: Path, folder: Path) -> None:
    send({"page": analyzer.report(results_file, folder).relative_to(Path.cwd()).as_posix()})


def play(send: Send, asked: Playing) -> None:
    key = asked.model_dump_json(exclude={"chosen", "advise"})
    if key not in seats:
        seats.clear()
        seats[key] = analyzer.play(asked.draft, asked.seat, asked.game, players=asked.bot)
    seat = seats[key]
    while seat.chosen != asked.chosen[: len(seat.chosen)]:
        seat.undo()
    for option in asked.chosen[len(seat.chosen) :]:
        seat.choose(option)
    advice = seat.advice() if asked.advise and seat.options else None
    send({"options": seat.options, "story": seat.story, "table": seat.html(), "advice": advice})
