"""Staff's page on the LMS: which grades have reached it, what failed, and who is not yet joined to a student."""

from __future__ import annotations

from fastapi import APIRouter, Depends, Response

from grader.gradebook import lti, lti_scores
from grader.term.lti.joining import Joiner
from grader.term.lti.overview import HEADINGS, Overview
from grader.term.lti.passback import queue_zeros
from grader.term.lti.registration import require_registered
from grader.term.refusals import ActionRefused
from grader.web.access import PostedForm, SignedIn, require_staff
from grader.web.pages import redirect, render

PAGE = "/staff/lms"

router = APIRouter(prefix=PAGE, dependencies=[Depends(require_staff)])


@router.get("")
def overview(visit: SignedIn) -> Response:
    site = visit.site
    platform = site.lms.platform
    lms = platform and Overview(site.book, site.course, platform)
    return render(visit, "staff_lms.html", lms=lms, headings=HEADINGS)


@router.post("/sync")
def sync(visit: SignedIn, posted: PostedForm) -> Response:
    book = visit.site.book
    with book.transaction():
        lti.ask_for_sync(book)
        lti_scores.retry_now(book)
        if posted.text("all"):
            lti_scores.resend(book)
    return redirect(PAGE)


@router.post("/zeros")
def zeros(visit: SignedIn, posted: PostedForm) -> Response:
    queue_zeros(visit.site.book, visit.site.course, posted.text("assignment"))
    return redirect(f"{PAGE}#grades")


@router.post("/join")
def join(visit: SignedIn, posted: PostedForm) -> Response:
    book = visit.site.book
    typed = posted.text("student").strip()
    with book.transaction():
        joiner = Joiner(book, require_registered(book))
        if posted.text("new"):
            joiner.settle(posted.text("user"), None)
        elif typed:
            joiner.settle(posted.text("user"), joiner.known.find(typed).id)
        else:
            raise ActionRefused("Give the student's id on the roster, or add them as a new student.")
    return redirect(f"{PAGE}#people")
