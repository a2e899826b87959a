"""The class report as HTML: a whole page for a file, or its body and styles for the site."""

from __future__ import annotations

import statistics

from jinja2 import Environment, PackageLoader, StrictUndefined

from grader.class_results import ClassReport
from grader.render.formulas import terminal_text
from grader.results import format_score
from grader.text import counted, escape_controls


def report_page(report: ClassReport) -> str:
    """One page that needs no other file."""
    return _render("page.html", report=report, root=":root", student_page="")


def report_body(report: ClassReport, student_page: str) -> str:
    """The report without a page around it, to go inside an element of the class `report`.

    Names link to `student_page`, with the id added to its end.
    """
    return _render("body.html", report=report, student_page=student_page)


def embedded_styles() -> str:
    """The styles for `report_body`, nested so that they reach nothing outside it."""
    return _render("embedded.css", root="&")


def _render(template: str, **values: object) -> str:
    environment = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        score=format_score,
        counted=counted,
        escape_controls=escape_controls,
        plain=terminal_text,
        percent=_percent,
    )
    return environment.get_template(template).render(statistics=statistics, **values)


def _percent(share: float) -> str:
    return f"{share:.0%}"
