"""The figures as tables of text, for the page, the forum post and the terminal."""

from dataclasses import dataclass

from analyzer.report import figures
from analyzer.results.model import CellResult, ResultsData


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    rows: list[list[str]]

    @property
    def verdict_column(self) -> int | None:
        """A narrow page keeps it in view."""
        return len(self.header) - 1 if self.header[-1].startswith(("Verdict", "Targets")) else None


def measures_table(cell: CellResult, results: ResultsData, details: bool = False) -> Table:
    is_variant = cell.change is not None
    rows = []
    for name, figure in cell.metrics.items():
        info, change = results.about.measures[name], (cell.change or {}).get(name)
        if details or not info.detail:
            row = [info.title, name, figures.told(figure, info)]
            rows.append([*row, figures.moved(change, info.share) if change else ""] if is_variant else row)
    header = ["Measure", "Its name", "Figure", *["Change from the base"] * is_variant]
    return Table(cell.name, header, rows)


def without_names(table: Table) -> Table:
    return Table(table.title, [table.header[0], *table.header[2:]], [[row[0], *row[2:]] for row in table.rows])


def targets_table(results: ResultsData) -> Table | None:
    rows, several = [], len(results.results) > 1
    for cell in results.results:
        for goal in cell.targets:
            info = results.about.measures[goal.measure]
            target = f"{figures.goal_title(goal, results.about)}: {figures.goal_range(goal, info.share)}"
            figure = figures.told(goal.figure, info) if goal.figure else "no game counted"
            rows.append([*[cell.name] * several, target, figure, figures.goal_verdict(goal)])
    return Table("Targets", [*["Rules"] * several, "Target", "Figure", "Verdict"], rows) if rows else None
