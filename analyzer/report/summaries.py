"""The report as text: Markdown for a forum, and CSV for a spreadsheet."""

import csv
import io
import re

from analyzer.kit.spreadsheets import spreadsheet_text
from analyzer.report.page import Page
from analyzer.report.tables import Table, without_names
from analyzer.results.model import ResultsData

SIGNED_NUMBER = re.compile(r"[-+](\d[\d,]*\.?\d*|\.\d+)(e[-+]?\d+)?%?", re.ASCII | re.IGNORECASE)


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
    blocks += [f"> **Warning:** {escaped(each.located)} **Fix:** {escaped(each.fix)}" for each in page.warnings]
    for finding in page.findings:
        blocks.append(f"**{escaped(finding.lead)}** {escaped(f'{finding.text} {finding.detail}')}".strip())
    blocks += [escaped(text) for text in (page.notes, " ".join(page.glossary)) if text]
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
    writer.writerows({column: csv_field(column, value) for column, value in row.items()} for row in rows)
    return text.getvalue()


def csv_field(column: str, value: object) -> object:
    """A swept number is held as its label, but a spreadsheet must be able to sort and plot it."""
    if not isinstance(value, str) or (column.startswith("swept_") and SIGNED_NUMBER.fullmatch(value)):
        return value
    return spreadsheet_text(value)
