"""A report's content, in order. The HTML page and the forum post both show it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from analyzer.kit import Section
from analyzer.report import figures, tables, verdicts
from analyzer.report.answer import findings
from analyzer.report.asked import is_asked_about
from analyzer.report.assumptions import assumptions, command_line, run_size
from analyzer.report.charts.pictures import MOST_CELLS, MOST_ROWS, Picture, change_pictures, picture_of, seat_pictures
from analyzer.report.charts.player_pictures import player_pictures
from analyzer.report.finding import Finding, lowered
from analyzer.report.naming import called
from analyzer.report.standouts import standouts_told, widening_told
from analyzer.report.tables import Table
from analyzer.results.model import About, CellResult, ResultsData
from analyzer.results.warnings import Caution


@dataclass(frozen=True)
class Part:
    title: str
    text: str = ""
    pictures: list[Picture] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Page:
    title: str
    run_size: str
    notes: str
    findings: list[Finding]
    parts: list[Part]
    figures: list[Table]
    assumptions: dict[str, list[str]]
    command: str
    footer: str
    warnings: list[Caution]
    glossary: list[str] = field(default_factory=list)

    @property
    def pictures(self) -> list[Picture]:
        return [picture for part in self.parts for picture in part.pictures]


def footer(results: ResultsData) -> str:
    return f"{results.about.credit} Made with analyzer {results.version}, an unofficial tool.".strip()


def run_page(results: ResultsData) -> Page:
    return study_page(results, results.name, findings(results), parts_of(results))


def study_page(results: ResultsData, title: str, found: list[Finding], parts: list[Part]) -> Page:
    return Page(
        title=title,
        run_size=run_size(results),
        notes=results.notes,
        findings=found,
        parts=parts,
        figures=[tables.measures_table(cell, results) for cell in results.results],
        assumptions=assumptions(results),
        command=command_line(results),
        footer=footer(results),
        warnings=results.warnings,
    )


def parts_of(results: ResultsData) -> list[Part]:
    cells = {cell.name: cell for cell in results.results}
    several, parts, asked = len(cells) > 1, targets_part(results), list[Part]()
    if several:
        parts.append(changes_part(results))
    if pictures := player_pictures(results):
        parts.append(Part("Outcomes by player", "Each player had each seat equally often.", pictures))
    if pictures := seat_pictures(results):
        text = "Seat 1 goes first. A score counts a win as 1, and splits a game with no winner evenly."
        parts.append(Part("Outcomes by seat", text if results.results[0].seats > 1 else "", pictures))
    for name, section in results.about.sections:
        text = section_told(section, cells[name], results.about)
        shown = [picture for chart in section.charts if (picture := picture_of(chart, cells[name], results))]
        if several and text:
            text = f"In {called(cells[name])}, {lowered(text)}"
        if text or shown:
            part = Part(section.title, text, shown, steps=list(section.steps))
            (asked if is_asked_about(section, results) else parts).append(part)
    return asked + parts


def section_told(section: Section, cell: CellResult, about: About) -> str:
    sentences = [figures.paragraph(section.sentences, cell, about)]
    sentences += [standouts_told(family, cell, about) for family in section.standouts]
    names = [name for chart in section.charts for row in chart.series.values() for name in row]
    names += [name for family in section.standouts for name in family.measures.values()]
    return " ".join(filter(None, [*sentences, widening_told(names, cell, about)]))


def targets_part(results: ResultsData) -> list[Part]:
    text = "A target is too close to call if the figure's interval crosses one of its ends. More games narrow it."
    text += " They do not remove the luck of the bot's training, which takes more practice." * results.learns
    table = tables.targets_table(results)
    return [Part("Targets", text if results.method == "sample" else "", tables=[table])] if table else []


def changes_part(results: ResultsData, title: str = "What each variant changes", order: Sequence[str] = ()) -> Part:
    """`order` names the variants, if they are not to be shown as they come."""
    variants = sorted(results.results[1:], key=lambda cell: order.index(cell.name) if order else 0)
    text = "A change is clear when its interval stays off the dashed line, and is not all within the green band."
    text = f"{text} {verdicts.allowance(results)}".strip() if results.method == "sample" else "Each change is exact."
    if len(variants) > MOST_ROWS:
        text += f" These charts show the first {MOST_ROWS} variants."
    if len(variants) >= MOST_CELLS and results.study == "run":
        text += f" The later charts have room for {MOST_CELLS - 1} variants; the tables at the end hold them all."
    return Part(title, text, change_pictures(results, variants))
