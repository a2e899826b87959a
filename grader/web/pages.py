"""Filling in the templates."""

from __future__ import annotations

import secrets
from datetime import datetime
from functools import cache
from urllib.parse import quote, urlencode

from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from grader.class_results import is_measured
from grader.results import (
    ROUNDING_NOTE,
    StaffPart,
    StudentPart,
    adds_up_as_shown,
    format_score,
    round_score,
    total,
)
from grader.term.cautions import cautions_for_item
from grader.term.holding_back import gives_diagnosis
from grader.term.marks import signed
from grader.text import counted, decode, escape_controls
from grader.web import markup, steps
from grader.web.access import Visit
from grader.web.address import MAX_UPLOAD_BYTES
from grader.web.site import Site


def url(*steps: object, **query: object) -> str:
    """An address on this site, whatever the steps and values hold."""
    values = urlencode({name: value for name, value in query.items() if value})
    return "/" + "/".join(quote(str(step), safe="") for step in steps) + (f"?{values}" if values else "")


def _advice(part: StudentPart | StaffPart) -> Markup:
    """A part's feedback, apart from the line of the student's code that it quotes."""
    has_hint = part.by_hand or not all(map(is_measured, part.mistakes))
    return markup.message(part.message if part.quote else part.feedback, formulas=has_hint)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        score=lambda score: format_score(total([score])),
        worth=lambda points: f"{format_score(points)} point{'' if points == 1 else 's'}",
        total=total,
        rounded=round_score,
        counted=counted,
        escape_controls=escape_controls,
        decode=decode,
        advice=_advice,
        in_words=steps.in_words,
        prose=markup.prose,
        written=markup.written,
        signed=signed,
        phrase=markup.phrase,
        message=markup.message,
        code_lines=markup.code_lines,
    )
    environment.globals.update(
        url=url,
        max_upload=MAX_UPLOAD_BYTES,
        random_id=secrets.token_hex,
        cautions_for_item=cautions_for_item,
        gives_diagnosis=gives_diagnosis,
        adds_up_as_shown=adds_up_as_shown,
        rounding_note=ROUNDING_NOTE,
    )
    return environment


def compile_templates() -> None:
    """Otherwise, when a class arrives together, every thread compiles them for itself."""
    environment = _environment()
    for name in environment.list_templates():
        environment.get_template(name)


def render(asker: Visit | Site, template: str, status: int = 200, **values: object) -> HTMLResponse:
    """A page for a visitor or, given only the site, for a stranger."""
    visit = asker if isinstance(asker, Visit) else None
    site = asker.site if isinstance(asker, Visit) else asker
    course = site.course

    def when(moment: datetime, seconds: bool = False) -> str:
        local = course.localize(moment)
        clock = local.strftime("%H:%M:%S" if seconds else "%H:%M")
        return f"{local:%a} {local.day} {local:%b %Y}, {clock} {local:%Z}"

    page = (
        _environment()
        .get_template(template)
        .render(site=site, course=course, visit=visit, when=when, **values)
    )
    return HTMLResponse(page.encode(errors="backslashreplace"), status)


def redirect(address: str) -> RedirectResponse:
    return RedirectResponse(address, 303)
