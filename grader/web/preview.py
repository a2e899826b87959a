"""Staff looking at the site as one student. It is all in a cookie, and nothing can be changed meanwhile."""

from __future__ import annotations

from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from fastapi import Request, Response
from pydantic import TypeAdapter, ValidationError

from grader.gradebook.tokens import Visitor
from grader.term.admission import Rehearsal
from grader.web.limits import Refusal
from grader.web.site import Site

STAFFS_OWN_PAGES = ("staff", "signout")
"""The first steps of the addresses at which staff stay themselves."""


@dataclass(frozen=True)
class Preview:
    """Whose site a member of staff is looking at."""

    student: str
    rehearsal: Rehearsal | None = None


_FORMAT = TypeAdapter(Preview)


def _cookie_name(site: Site) -> str:
    address = urlsplit(site.url)
    return f"mlgrade-preview-{address.port or address.scheme}"


def begin(response: Response, site: Site, preview: Preview) -> None:
    value = quote(_FORMAT.dump_json(preview), safe="")
    response.set_cookie(_cookie_name(site), value, secure=site.url.startswith("https:"), httponly=True)


def end(response: Response, site: Site) -> None:
    response.delete_cookie(_cookie_name(site), secure=site.url.startswith("https:"))


def preview_in(request: Request, site: Site, visitor: Visitor) -> Preview | None:
    """The preview that this request is part of. Only staff's cookie counts, so it needs no signature."""
    if not visitor.is_staff or request.url.path.split("/")[1] in STAFFS_OWN_PAGES:
        return None
    try:
        preview = _FORMAT.validate_json(unquote(request.cookies.get(_cookie_name(site), "")))
    except ValidationError:
        return None
    return preview if site.book.students(preview.student) else None


def require_only_looking(request: Request) -> None:
    if request.method not in ("GET", "HEAD"):
        raise Refusal(403, "This is a preview, so nothing is saved, run or handed in.")
