"""Which page each study gets."""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain, count

from analyzer.report.assumptions import command_line
from analyzer.report.cards.page import cards_page
from analyzer.report.charts.pictures import Picture
from analyzer.report.compare import compare_page
from analyzer.report.exploit import exploit_page
from analyzer.report.glossary import glossary
from analyzer.report.page import Page, footer
from analyzer.report.ranking import levers_page, readings_page
from analyzer.report.replays import described, in_words
from analyzer.report.skill import skill_page
from analyzer.report.sweep import run_page_with_sweep, sweep_page
from analyzer.report.trust import with_trust
from analyzer.report.tuning import tune_page
from analyzer.results.model import ResultsData


def replay_page(results: ResultsData) -> Page:
    """For the terminal and the forum post. Its HTML has a template of its own."""
    replay = results.replays[0]
    return Page(
        replay.title,
        described(replay, results),
        "",
        [],
        in_words(replay),
        [],
        {},
        command_line(results),
        footer(results),
        results.warnings,
    )


PAGES: dict[str, Callable[[ResultsData], Page]] = {
    "run": run_page_with_sweep,
    "compare": compare_page,
    "sweep": sweep_page,
    "tune": tune_page,
    "readings": readings_page,
    "levers": levers_page,
    "skill": skill_page,
    "exploit": exploit_page,
    "cards": cards_page,
    "replay": replay_page,
}


def page_of(results: ResultsData) -> Page:
    page = with_distinct_files(with_trust(PAGES[results.study](results), results))
    return replace(page, glossary=glossary(page.findings, results)) if page.findings else page


def with_distinct_files(page: Page) -> Page:
    """A file's name keeps only some of a measure's letters, so two charts may ask for the same one."""
    taken: set[str] = set()

    def distinct(picture: Picture) -> Picture:
        names = chain([picture.name], (f"{picture.name}-{number}" for number in count(2)))
        taken.add(name := next(name for name in names if name not in taken))
        return replace(picture, name=name)

    return replace(page, parts=[replace(part, pictures=list(map(distinct, part.pictures))) for part in page.parts])
