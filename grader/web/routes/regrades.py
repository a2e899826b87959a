"""Regrading: a preview, applying exactly that preview, and the lists of earlier regrades."""

from __future__ import annotations

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Response

from grader.course.course import Course
from grader.gradebook import regrades
from grader.term import regrading
from grader.web.access import PostedForm, SignedIn, Visit, require_staff
from grader.web.limits import Refusal
from grader.web.pages import redirect, render, url

RegradeNumber = Annotated[int, Path(ge=1, lt=2**63)]

router = APIRouter(prefix="/staff/regrade", dependencies=[Depends(require_staff)])


@router.get("")
def regrade_page(visit: SignedIn) -> Response:
    book = visit.site.book
    status = visit.site.regrading.latest
    record = regrades.find(book, status.preview) if status and status.preview else None
    return render(visit, "staff_regrade.html", preview=status, record=record, earlier=regrades.applied(book))


@router.post("")
def preview(visit: SignedIn, posted: PostedForm) -> Response:
    site = visit.site
    items = _current_course(visit).scope(filter(None, [posted.text("item")]))
    site.regrading.start(site.live.snapshot, items, bool(posted.text("force")), visit.visitor.staff_name)
    return redirect(url("staff", "regrade"))


@router.get("/{number}")
def one_regrade(visit: SignedIn, number: RegradeNumber) -> Response:
    if (record := regrades.find(visit.site.book, number)) is None:
        raise Refusal(404, "There is no such regrade. If it was a preview, make a new one.")
    return render(visit, "staff_regraded.html", record=record)


@router.post("/{number}")
def apply(visit: SignedIn, number: RegradeNumber, _: PostedForm) -> Response:
    book = visit.site.book
    record = regrades.find(book, number)
    if not (record and record.applied):  # A second click only shows what the first did.
        regrading.apply(book, _current_course(visit), number, visit.visitor.staff_name)
    return redirect(url("staff", "regrade", number))


def _current_course(visit: Visit) -> Course:
    site = visit.site
    site.refresh()
    if site.live.problem:
        raise Refusal(422, f"Nothing was regraded, since the course cannot be read. {site.live.problem}")
    return site.course
