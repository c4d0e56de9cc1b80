"""Which page each study gets."""

from collections.abc import Callable

from analyzer.report.assumptions import command_line
from analyzer.report.page import Page, Part, footer, run_page
from analyzer.report.replays import described, in_words
from analyzer.report.skill import skill_page
from analyzer.results.model import ResultsData


def replay_page(results: ResultsData) -> Page:
    """For the terminal and the forum post. Its HTML has a template of its own."""
    replay = results.replays[0]
    moves = Part("The moves", steps=in_words(replay))
    return Page(
        replay.title, described(replay, results), "", [], [moves], [], {}, command_line(results), footer(results)
    )


PAGES: dict[str, Callable[[ResultsData], Page]] = {"run": run_page, "skill": skill_page, "replay": replay_page}


def page_of(results: ResultsData) -> Page:
    return PAGES[results.study](results)
