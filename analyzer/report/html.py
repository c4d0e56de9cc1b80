"""The report as one HTML file that needs no other."""

import base64
import re

import jinja2

from analyzer.report.page import Page


def unbroken(text: str) -> str:
    """Keeps an interval on one line of a narrow column."""
    return re.sub(r"(?<=\d) to (?=[−+]?[\d.,]+\))", "\u00a0to\u00a0", text)


def to_html(page: Page, charts: dict[str, bytes]) -> str:
    """`charts` has the PNG of each of the page's pictures."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("analyzer.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["unbroken"] = unbroken
    images = {name: base64.b64encode(png).decode("ascii") for name, png in charts.items()}
    return templates.get_template("report.html").render(page=page, images=images)
