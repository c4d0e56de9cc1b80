"""All of a report's files."""

from pathlib import Path

from analyzer.report.cards.page import card_files
from analyzer.report.charts.drawing import draw
from analyzer.report.folder import UNFINISHED, WINNER_FILE, remove_report, write_folder, written_before
from analyzer.report.html import replay_html, to_html
from analyzer.report.pages import page_of
from analyzer.report.replays import file_of
from analyzer.report.summaries import to_csv, to_markdown
from analyzer.results.model import ResultsData


def report_files(results: ResultsData) -> dict[str, bytes]:
    page = page_of(results)
    charts = {picture.name: draw(picture) for picture in page.pictures}
    table, winner = to_csv(results), results.tuning.scenario if results.tuning else None
    replays = {file_of(replay, results): replay for replay in results.replays}
    pages = {file: replay_html(replay, results) for file, replay in replays.items()}
    pages = (
        {"index.html": pages.popitem()[1]}
        if results.study == "replay"
        else pages | {"index.html": to_html(page, charts, replays)}
    )
    return {
        **{f"{name}.png": png for name, png in charts.items()},
        "results.json": (results.to_json() + "\n").encode("utf-8"),
        "summary.csv": table.encode("utf-8" if table.isascii() else "utf-8-sig"),  # or Excel garbles the names
        **({WINNER_FILE: winner.encode("utf-8")} if winner else {}),
        **card_files(results),
        "summary.md": to_markdown(page).encode("utf-8"),
        **{file: text.encode("utf-8") for file, text in pages.items()},
    }


def write_report(results: ResultsData, folder: Path) -> Path:
    """Write the report, and return its page. An interrupted run's goes beside an earlier one, not over it."""
    if results.interrupted and written_before(folder):
        folder /= UNFINISHED
    write_folder(folder, report_files(results))
    remove_report(folder / UNFINISHED)
    return folder / "index.html"
