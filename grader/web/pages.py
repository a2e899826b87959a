"""Filling in the templates."""

from __future__ import annotations

import re
from datetime import datetime
from functools import cache
from urllib.parse import quote, urlencode

from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined

from grader.results import StaffPart, StudentPart, format_score, total
from grader.text import counted, decode, escape_controls
from grader.web import markup
from grader.web.access import Visit
from grader.web.address import MAX_UPLOAD_BYTES
from grader.web.site import Site


def url(*steps: object, **query: object) -> str:
    """An address on this site, whatever the steps and values hold."""
    values = urlencode({name: value for name, value in query.items() if value})
    return "/" + "/".join(quote(str(step), safe="") for step in steps) + (f"?{values}" if values else "")


def _advice(part: StudentPart | StaffPart) -> dict[str, object]:
    """A part's feedback, apart from the line of the student's code that it quotes."""
    quoted = re.fullmatch(r"(.*)\n(At (?:cell \d+, )?line \d+): ([^\n]*)", part.feedback, re.S)
    text, place, line = quoted.groups() if quoted else (part.feedback, "", "")
    has_hint = any(not name.startswith("auto_") for name in part.mistakes)
    return {"text": markup.message(text, formulas=has_hint), "place": place, "line": line}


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
        counted=counted,
        escape_controls=escape_controls,
        decode=decode,
        advice=_advice,
        prose=markup.prose,
        phrase=markup.phrase,
        message=markup.message,
        code_lines=markup.code_lines,
    )
    environment.globals.update(url=url, max_upload=MAX_UPLOAD_BYTES)
    return environment


def render(asker: Visit | Site, template: str, status: int = 200, **values: object) -> HTMLResponse:
    visit, site = (asker, asker.site) if isinstance(asker, Visit) else (None, asker)
    course = site.course

    def when(moment: datetime, seconds: bool = False) -> str:
        local = course.localize(moment)
        return f"{local:%a} {local.day} {local:%b %Y, %H:%M}{local.strftime(':%S') * seconds} {local:%Z}"

    page = (
        _environment()
        .get_template(template)
        .render(site=site, course=course, visit=visit, when=when, **values)
    )
    return HTMLResponse(page.encode(errors="backslashreplace"), status)


def redirect(address: str) -> RedirectResponse:
    return RedirectResponse(address, 303)
