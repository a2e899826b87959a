"""Who is asking, and what they sent. No body is read until its sender is known."""

from __future__ import annotations

import asyncio
import hmac
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Path, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.types import Message

from grader.gradebook import people, tokens
from grader.gradebook.database import now
from grader.gradebook.records import AttemptItem
from grader.gradebook.tokens import TokenPurpose, Visitor
from grader.results import Kind
from grader.term.admission import Admission, Rehearsal
from grader.term.progress import Progress
from grader.term.receipts import HandInSource
from grader.term.receiving import HandIn
from grader.web import locked_out
from grader.web.address import MAX_UPLOAD_BYTES
from grader.web.limits import (
    MAX_FIELDS,
    MAX_FILES,
    MAX_FORM_BYTES,
    MAX_WAIT_SECONDS,
    MAX_WRAPPING_BYTES,
    MIB,
    Refusal,
    not_found,
)
from grader.web.preview import Preview, preview_in, require_only_looking
from grader.web.site import Site

AttemptNumber = Annotated[int, Path(ge=1, lt=2**63)]


@dataclass(frozen=True)
class Visit:
    """One request by someone whom the site knows. It has a session if it came from a browser."""

    site: Site
    visitor: Visitor
    session: str = ""
    preview: Preview | None = None
    """In one, `visitor` is the student, and `previewer` is who is really signed in."""
    previewer: Visitor | None = None

    @property
    def csrf(self) -> str:
        return tokens.form_secret(self.site.book, self.previewer or self.visitor)

    @property
    def student(self) -> str:
        if self.visitor.student is None:
            raise Refusal(403, "Staff can look at everything here, but only students hand work in.")
        return self.visitor.student

    @property
    def rehearsal(self) -> Rehearsal | None:
        return self.preview.rehearsal if self.preview else None

    def progress(self) -> Progress:
        return Progress(self.site.book, self.site.course, self.visitor.student, now(), self.rehearsal)

    def admission(self) -> Admission:
        return Admission(self.site.book, self.site.course, self.visitor.student, now(), self.rehearsal)

    def sections(self) -> list[str]:
        """Those that a marker can choose between."""
        return list(self.visitor.assists or people.section_names(self.site.book))

    def students(self, section: str = "") -> set[str] | None:
        """Whose work the visitor may look at as a marker, in the section if one is chosen. None is everyone's."""
        if not self.visitor.can_mark or (section and section not in self.sections()):
            return set()
        names = [section] if section else self.visitor.assists
        return people.in_sections(self.site.book, names) if names else None

    def oversees(self, student: str) -> bool:
        students = self.students()
        return students is None or student in students

    def can_see(self, item: str) -> bool:
        return self.admission().can_see(item, self.visitor.is_staff)

    def require_item(self, item: str, kind: Kind) -> None:
        if not self.can_see(item) or self.site.course.kind(item) != kind:
            raise not_found()

    def pieces(self, attempt: int, anyones: bool = False) -> dict[str, AttemptItem]:
        """The visitor's own attempt, by item. With `anyones`, markers get their students' too."""
        student = self.site.book.student_of(attempt)
        if student is None or not (student == self.visitor.student or (anyones and self.oversees(student))):
            raise not_found()
        pieces = self.site.book.pieces(student)
        return {each.item: each for each in pieces if each.attempt == attempt and self.can_see(each.item)}

    def piece(self, attempt: int, item: str, anyones: bool = False) -> AttemptItem:
        if (piece := self.pieces(attempt, anyones).get(item)) is None:
            raise not_found()
        return piece

    def new_token(self, visitor: Visitor, purpose: TokenPurpose, posted: Posted) -> str:
        """A token in place of the visitor's last. Reloading the page that shows it shows the same one."""
        form = posted.text("once") or secrets.token_hex()
        if (token := tokens.replace_once(self.site.book, visitor, purpose, self.session, form)) is None:
            raise Refusal(409, "What this page made has since been replaced or revoked. Nothing was changed.")
        return token

    def hand_in(
        self, files: dict[str, bytes], items: list[str], received: datetime, confirmed: Collection[str] | None
    ) -> HandIn:
        source: HandInSource = "web" if self.session else "api"
        return HandIn(self.student, files, items, received, self.visitor.is_staff, source, confirmed)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def cookie_name(site: Site) -> str:
    # Cookies ignore ports, so two courses on one machine would otherwise sign each other out.
    address = urlsplit(site.url)
    prefix = "__Host-" if address.scheme == "https" else ""
    return f"{prefix}mlgrade-{address.port or address.scheme}"


def set_session_cookie(response: Response, site: Site, session: str) -> None:
    lifetime = int(tokens.LIFETIMES["session"].total_seconds())
    response.set_cookie(
        cookie_name(site), session, lifetime, secure=site.url.startswith("https:"), httponly=True
    )


def wrong_token(request: Request, message: str) -> Refusal:
    site_of(request).rates.failures.spend(request.client.host if request.client else "")
    return Refusal(401, message)


def _signed_in(request: Request) -> Visit:
    site = site_of(request)
    session = request.cookies.get(cookie_name(site), "")
    if (visitor := tokens.holder(site.book, session, ["session"])) is None:
        raise Refusal(401, locked_out.without_session(site, session))
    request.state.visit = visit = Visit(site, visitor, session)
    site.rates.requests.spend(repr(visitor))
    if preview := preview_in(request, site, visitor):
        request.state.visit = visit = Visit(site, Visitor(preview.student), session, preview, visitor)
        require_only_looking(request)
    return visit


def _with_token(request: Request) -> Visit:
    # Never the cookie, so no other site can make a browser call the API.
    site = site_of(request)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    visitor = tokens.holder(site.book, token.strip(), ["personal", "submit"])
    if visitor is None or scheme.lower() != "bearer":
        raise wrong_token(request, locked_out.with_wrong_token(site, token.strip()))
    site.rates.requests.spend(repr(visitor))
    return Visit(site, visitor)


SignedIn = Annotated[Visit, Depends(_signed_in)]
WithToken = Annotated[Visit, Depends(_with_token)]


async def require_staff(visit: SignedIn) -> None:
    if not visit.visitor.is_staff:
        raise Refusal(
            403, "This is for the instructor." if visit.visitor.can_mark else "This page is for staff."
        )


async def require_marker(visit: SignedIn) -> None:
    """Lets assistants in too. The route must keep to `Visit.students`."""
    if not visit.visitor.can_mark:
        raise Refusal(403, "This page is for staff.")


async def limit_hand_ins(visit: SignedIn) -> None:
    visit.site.rates.hand_ins.spend(visit.student)


Seconds = Annotated[float, Query(ge=0, le=MAX_WAIT_SECONDS)]


async def _after_grading(visit: SignedIn, wait: Seconds = 0) -> Visit:
    """Waits, holding no thread, until the visitor's work is graded or `wait` seconds have passed."""
    if wait and (drained := visit.site.queues.visible.drained(visit.visitor.student or "")):
        await asyncio.wait([asyncio.wrap_future(drained)], timeout=wait)
    return visit


async def _with_token_after_grading(visit: WithToken, wait: Seconds = 0) -> Visit:
    return await _after_grading(visit, wait)


AfterGrading = Annotated[Visit, Depends(_after_grading)]
WithTokenAfterGrading = Annotated[Visit, Depends(_with_token_after_grading)]


@dataclass(frozen=True)
class Posted:
    """A form that has been read in full."""

    fields: dict[str, list[str]]
    files: dict[str, bytes]
    received: datetime
    """When the last byte came: a request begun before a deadline cannot be finished after it."""

    def text(self, name: str) -> str:
        return next(iter(self.fields.get(name, [])), "")


def _too_large(limit: int) -> Refusal:
    size = f"{limit // MIB} MiB" if limit >= MIB else f"{limit:,} bytes"
    return Refusal(413, f"That is larger than the limit of {size}; leave out data and notebook outputs.")


def bounded(request: Request, limit: int) -> Request:
    """The request, with a body that is refused as soon as it is known to pass the limit."""
    refusal = _too_large(limit)
    if int(request.headers.get("content-length", 0)) > limit:
        raise refusal
    arrived = 0

    async def receive() -> Message:
        nonlocal arrived
        message = await request.receive()
        arrived += len(message.get("body", b""))
        if arrived > limit:
            raise refusal
        return message

    return Request(request.scope, receive)


async def read_form(request: Request, limit: int) -> Posted:
    _require_same_origin(request)
    return await read_foreign_form(request, limit)


async def read_foreign_form(request: Request, limit: int) -> Posted:
    """A form that any site may have sent. Nothing may be done for it on the strength of a session."""
    fields: dict[str, list[str]] = {}
    files: dict[str, bytes] = {}
    async with bounded(request, limit).form(max_files=MAX_FILES, max_fields=MAX_FIELDS) as form:
        received = now()
        for name, value in form.multi_items():
            if not isinstance(value, UploadFile):
                fields.setdefault(name, []).append(value)
            elif value.filename:
                content = await value.read()
                if files.setdefault(value.filename, content) != content:
                    raise Refusal(422, f"Two different files are called {value.filename}; choose one.")
    return Posted(fields, files, received)


def _require_same_origin(request: Request) -> None:
    """This also guards signing in, where there is no session yet to tie a form to."""
    headers = request.headers
    own = (None, site_of(request).url, *(f"{scheme}://{headers.get('host')}" for scheme in ("http", "https")))
    if headers.get("origin") not in own or headers.get("sec-fetch-site") not in (None, "same-origin", "none"):
        raise Refusal(403, "That form was sent from another site, so nothing was done.")


async def _own_form(request: Request, visit: Visit, limit: int) -> Posted:
    posted = await read_form(request, limit)
    expected = await run_in_threadpool(tokens.form_secret, visit.site.book, visit.visitor)
    if not hmac.compare_digest(posted.text("csrf").encode(errors="replace"), expected.encode()):
        raise Refusal(
            403, "This page is not from the person who is now signed in. Open your own link in a new tab."
        )
    return posted


async def _form(request: Request, visit: SignedIn) -> Posted:
    return await _own_form(request, visit, MAX_FORM_BYTES)


async def _upload(request: Request, visit: SignedIn) -> Posted:
    posted = await _own_form(request, visit, MAX_UPLOAD_BYTES + MAX_WRAPPING_BYTES)
    if sum(map(len, posted.files.values())) > MAX_UPLOAD_BYTES:
        raise _too_large(MAX_UPLOAD_BYTES)
    return posted


PostedForm = Annotated[Posted, Depends(_form)]
PostedUpload = Annotated[Posted, Depends(_upload)]
