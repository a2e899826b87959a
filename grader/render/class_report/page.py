"""The class report as HTML: a whole page for a file, or its body and styles for the site."""

from __future__ import annotations

import statistics
from collections.abc import Iterable
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from grader.class_results import ClassReport
from grader.render.formulas import terminal_text
from grader.results import format_score
from grader.text import counted, escape_controls


def report_page(report: ClassReport) -> str:
    """One page that needs no other file."""
    return _render("page.html", report=report, root=":root", **_naming(report, ""))


def report_body(report: ClassReport, student_page: str) -> str:
    """The report without a page around it, to go inside an element of the class `report`.

    Names link to `student_page`, with the id added to its end.
    """
    return _render("body.html", report=report, **_naming(report, student_page))


def embedded_styles() -> str:
    """The styles for `report_body`, nested so that they reach nothing outside it."""
    return _render("embedded.css", root="&")


def _naming(report: ClassReport, student_page: str) -> dict[str, object]:
    """Each name is marked up once, since it stands in hundreds of lists."""
    form = Markup('<a href="{address}">{label}</a>' if student_page else "{label}")
    named = {
        student: form.format(address=student_page + quote(student), label=escape_controls(label))
        for student, label in report.students.items()
    }

    def list_items(students: Iterable[str]) -> Markup:
        return Markup("".join(f"<li>{named[student]}</li>" for student in dict.fromkeys(students)))

    return {"named": named, "list_items": list_items}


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
