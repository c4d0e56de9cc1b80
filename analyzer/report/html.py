"""The report as one HTML file that needs no other."""

import base64

import jinja2

from analyzer.report.page import Page


def to_html(page: Page, charts: dict[str, bytes]) -> str:
    """`charts` has the PNG of each of the page's pictures."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("analyzer.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    images = {name: base64.b64encode(png).decode("ascii") for name, png in charts.items()}
    return templates.get_template("report.html").render(page=page, images=images)
