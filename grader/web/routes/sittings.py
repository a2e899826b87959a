"""Timed assignments: Start, the clock, what staff do about sittings, and their preview as a student.

Ids are in the query, since a path cannot hold ids such as `..` or `a/b`.
"""

from __future__ import annotations

from urllib.parse import quote

from fastapi import APIRouter, Depends, Response

from grader.gradebook import drafts
from grader.gradebook.database import now
from grader.term import decisions, extra_time, starting
from grader.term.admission import Rehearsal
from grader.term.drafting import newer_than_attempts
from grader.term.visibility import timed_assignments
from grader.web import preview
from grader.web.access import Posted, PostedForm, SignedIn, Visit, require_staff
from grader.web.limits import Refusal, not_found
from grader.web.pages import redirect, render, url
from grader.web.preview import Preview

router = APIRouter()
_STAFF_ONLY = [Depends(require_staff)]


@router.get("/start")
def before_starting(visit: SignedIn, assignment: str) -> Response:
    _require_timed(visit, assignment)
    admission = visit.admission()
    if admission.sitting(assignment):
        return redirect(_work_of(visit, assignment))
    offer = starting.offer(visit.site.book, admission, assignment)
    return render(visit, "start.html", name=assignment, offer=offer)


@router.post("/start")
def start(visit: SignedIn, assignment: str, posted: PostedForm) -> Response:
    _require_timed(visit, assignment)
    days_agreed = _whole_number(posted.text("days_late") or "0", "days")
    starting.start(visit.site.book, visit.site.course, visit.student, assignment, days_agreed)
    return redirect(_work_of(visit, assignment))


@router.get("/clock")
def clock(visit: SignedIn, assignment: str, drafts_of: str = "") -> Response:
    """The clock alone. With `drafts_of`, it says which draft of that item the end would hand in."""
    _require_timed(visit, assignment)
    if (shown := visit.admission().clock(assignment)) is None:
        raise not_found()
    newest = []
    if drafts_of:
        book = visit.site.book
        pieces = [piece for piece in book.pieces(visit.student) if piece.item == drafts_of]
        newest = newer_than_attempts(pieces, drafts.load(book, visit.student, drafts_of))[:1]
    return render(visit, "clock_face.html", clock=shown, newest=newest, timed_item=drafts_of)


@router.get("/staff/sittings", dependencies=_STAFF_ONLY)
def class_sittings(visit: SignedIn) -> Response:
    book = visit.site.book
    course = visit.site.course
    return render(
        visit,
        "staff_sittings.html",
        sittings={name: extra_time.sittings_of(book, course, name) for name in timed_assignments(course)},
        students={each.id: each for each in book.students()},
        moment=now(),
    )


@router.post("/staff/sittings/minutes", dependencies=_STAFF_ONLY)
def add_minutes(visit: SignedIn, posted: PostedForm, id: str | None = None) -> Response:
    """To one student's sitting or, with no `id`, to all."""
    site = visit.site
    since = decisions.read_time(posted.text("since")) if posted.text("since") else None
    extra_time.add_minutes(
        site.book,
        site.course,
        posted.text("assignment"),
        None if id is None else _known(visit, id),
        _whole_number(posted.text("minutes"), "minutes"),
        posted.text("reason"),
        visit.visitor.staff_name,
        since,
    )
    return redirect("/staff/sittings" if id is None else url("staff", "student", id=id))


@router.post("/staff/student/time-factor", dependencies=_STAFF_ONLY)
def set_time_factor(visit: SignedIn, id: str, posted: PostedForm) -> Response:
    factor = extra_time.read_time_factor(posted.text("factor"))
    author = visit.visitor.staff_name
    extra_time.set_time_factor(visit.site.book, _known(visit, id), factor, posted.text("reason"), author)
    return redirect(url("staff", "student", id=id))


@router.post("/staff/preview", dependencies=_STAFF_ONLY)
def begin_preview(visit: SignedIn, id: str, posted: PostedForm) -> Response:
    """With an assignment, it is as if that had opened, and the student had just pressed Start."""
    response = redirect("/")
    rehearsal = None
    if name := _assignment_in(visit, posted):
        response = redirect(_work_of(visit, name))
        rehearsal = Rehearsal(name, now())
    preview.begin(response, visit.site, Preview(_known(visit, id), rehearsal))
    return response


@router.post("/staff/preview/end", dependencies=_STAFF_ONLY)
def end_preview(visit: SignedIn, id: str, _: PostedForm) -> Response:
    response = redirect(url("staff", "student", id=id))
    preview.end(response, visit.site)
    return response


def _require_timed(visit: Visit, name: str) -> None:
    if name not in timed_assignments(visit.site.course):
        raise not_found()


def _assignment_in(visit: Visit, posted: Posted) -> str:
    if name := posted.text("assignment"):
        visit.site.course.assignment(name)
    return name


def _known(visit: Visit, student: str) -> str:
    if not visit.site.book.students(student):
        raise not_found()
    return student


def _work_of(visit: Visit, name: str) -> str:
    """The page of the assignment's one item, or the list of its items."""
    course = visit.site.course
    items = course.assignment(name).items
    if len(items) > 1:
        return f"/#assignment-{quote(name, safe='')}"
    return url("quizzes" if course.kind(items[0]) == "quiz" else "exercises", items[0])


def _whole_number(typed: str, unit: str) -> int:
    try:
        return int(typed)
    except ValueError:
        raise Refusal(422, f"Give a whole number of {unit}.") from None
