"""All of a report's files."""

from pathlib import Path

from analyzer.report.drawing import draw
from analyzer.report.folder import UNFINISHED, remove_report, write_folder, written_before
from analyzer.report.html import to_html
from analyzer.report.page import page_of
from analyzer.report.summaries import to_csv, to_markdown
from analyzer.results.model import ResultsData


def report_files(results: ResultsData) -> dict[str, bytes]:
    page = page_of(results)
    charts = {picture.name: draw(picture) for picture in page.pictures}
    table = to_csv(results)
    return {
        **{f"{name}.png": png for name, png in charts.items()},
        "results.json": (results.to_json() + "\n").encode("utf-8"),
        "summary.csv": table.encode("utf-8" if table.isascii() else "utf-8-sig"),  # or Excel garbles the names
        "summary.md": to_markdown(page).encode("utf-8"),
        "index.html": to_html(page, charts).encode("utf-8"),
    }


def write_report(results: ResultsData, folder: Path) -> Path:
    """Write the report, and return its page. An interrupted run's goes beside an earlier one, not over it."""
    if results.interrupted and written_before(folder):
        folder /= UNFINISHED
    write_folder(folder, report_files(results))
    remove_report(folder / UNFINISHED)
    return folder / "index.html"
