"""What the public functions return and raise."""

import html
import os
from dataclasses import fields
from pathlib import Path
from typing import Any, Self

from analyzer.kit.typed import quoted
from analyzer.report.folder import default_folder, write_folder, written_before
from analyzer.results.model import ResultsData
from analyzer.results.stored import damaged, read_stored, refusal
from analyzer.scenario.errors import as_scenario_error


class Results(ResultsData):
    """The figures of one run. `results` has the base first, then each variant."""

    default_folder: Path

    @classmethod
    def of(cls, data: ResultsData, folder: Path) -> Self:
        results = cls(**{field.name: getattr(data, field.name) for field in fields(data) if field.init})
        results.default_folder = folder
        return results

    @staticmethod
    def load(file: str | os.PathLike[str]) -> "Results":
        """Read a `results.json`, or the one in a report's folder."""
        return StoredResults.read(Path(file) / "results.json" if Path(file).is_dir() else Path(file))

    def report(self, out: str | os.PathLike[str] | None = None) -> Path:
        """Write the report to this folder (by default `reports/<scenario>`), and return its page."""
        from analyzer.report.files import write_report

        with as_scenario_error():
            return write_report(self, self.default_folder if out is None else Path(out))

    def brief(self) -> dict[str, Any]:
        """The answer in words, and the main figures, as plain data. It draws nothing, so it is quick."""
        from analyzer.report.brief import brief

        return brief(self)

    def _repr_html_(self) -> str:
        from analyzer.report.files import report_files

        page = html.escape(report_files(self)["index.html"].decode("utf-8"))
        # A frame keeps the page's styles from leaking into the notebook.
        return f'<div><iframe sandbox srcdoc="{page}" style="width: 100%; height: 45rem; border: 0"></iframe></div>'


class StoredResults(Results):
    """They keep their text, so that a new report loses nothing that a later version has added to it."""

    text: str
    home: Path | None  # the folder of the report that they came from

    @classmethod
    def read(cls, file: Path) -> Self:
        from analyzer.report.pages import PAGES, page_of
        from analyzer.report.replays import file_of

        with as_scenario_error():
            data, text = read_stored(file)
            if data.study not in PAGES:
                raise refusal(file, f"this analyser has no study {quoted(data.study)}.", "upgrade the analyser.")
            try:
                page_of(data)
                for replay in data.replays:
                    file_of(replay, data)
            except (ArithmeticError, LookupError, StopIteration, TypeError, ValueError):
                raise damaged(file, "their parts do not fit together") from None
        home = file.parent if file.name in written_before(file.parent) else None
        results = cls.of(data, home or default_folder(file.stem))
        results.text, results.home = text, home
        return results

    def to_json(self) -> str:
        return self.text.replace("\r\n", "\n").rstrip()

    def report(self, out: str | os.PathLike[str] | None = None) -> Path:
        from analyzer.report.files import report_files

        folder = self.default_folder if out is None else Path(out)
        if not self.home or folder.resolve() != self.home.resolve():
            return super().report(folder)
        with as_scenario_error():  # this is no new run, so an interrupted one's report is neither moved nor removed
            write_folder(folder, report_files(self))
        return folder / "index.html"


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a run. `results` has the games that were finished."""

    def __init__(self, results: Results) -> None:
        super().__init__(f"stopped after {results.results[0].games:,} games")
        self.results = results


class TargetMissed(Exception):
    """A target was missed under `strict`. `results` has the whole answer."""

    def __init__(self, message: str, results: Results) -> None:
        super().__init__(message)
        self.results = results
