"""The report as text: Markdown for a forum, and CSV for a spreadsheet."""

import csv
import io
import re

from analyzer.report.page import Page
from analyzer.report.tables import Table, without_names
from analyzer.results.model import ResultsData


def escaped(text: str) -> str:
    """Text that Markdown shows as it is."""
    text = re.sub(r"[\\`*\[\]|~$#]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(text.split()))
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"^([-+=])|^(\d+)([.)])(?= )", lambda at: f"{at[2] or ''}\\{at[1] or at[3]}", text)


def markdown_table(table: Table) -> str:
    header, *rows = (f"| {' | '.join(map(escaped, row))} |" for row in [table.header, *table.rows])
    return "\n".join([header, "|" + "---|" * len(table.header), *rows])


def to_markdown(page: Page) -> str:
    blocks = [f"# {escaped(page.title)}", escaped(page.run_size)]
    for finding in page.findings:
        blocks.append(f"**{escaped(finding.lead)}** {escaped(f'{finding.text} {finding.detail}')}".strip())
    blocks += [escaped(page.notes)] if page.notes else []
    for part in page.parts:
        if part.steps:
            steps = "\n".join(f"{number}. {escaped(step)}" for number, step in enumerate(part.steps, 1))
            blocks += [f"## {escaped(part.title)}", escaped(part.text), steps]
        for table in part.tables:
            blocks += [f"## {escaped(table.title)}", markdown_table(table)]
    for table in page.figures:
        blocks += [f"## Figures: {escaped(table.title)}", markdown_table(without_names(table))]
    blocks += ["## Assumptions"] * bool(page.assumptions)
    for heading, sentences in page.assumptions.items():
        blocks += [f"**{heading}**", "\n".join(f"- {escaped(sentence)}" for sentence in sentences)]
    blocks += ["To repeat this:", f"    {' '.join(page.command.splitlines())}", escaped(page.footer)]
    return "\n\n".join(blocks) + "\n"


def to_csv(results: ResultsData) -> str:
    rows, text = results.rows(), io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]))
    writer.writeheader()
    for row in rows:
        # A spreadsheet would run a name that starts like a formula.
        writer.writerow({key: f"'{v}" if isinstance(v, str) and v[:1] in "=+-@" else v for key, v in row.items()})
    return text.getvalue()
