"""The class, one student, and what staff decide."""

from __future__ import annotations

import math
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from grader.course.arithmetic import read_number
from grader.gradebook import adjustments, tokens
from grader.gradebook.database import now
from grader.gradebook.records import Student
from grader.term import decisions
from grader.term.enrolment import require_enrolled
from grader.term.grades import assignments_of, covering, standing, standings
from grader.term.holding_back import awaited_assignments
from grader.term.release import Release
from grader.term.remarks import notices, remarks
from grader.term.student_index import fold
from grader.web.access import PostedForm, SignedIn, Visit, require_staff
from grader.web.limits import Refusal, not_found
from grader.web.pages import redirect, render, url

PAGE_ROWS = 100

router = APIRouter(prefix="/staff", dependencies=[Depends(require_staff)])


@router.get("")
def class_table(visit: SignedIn, search: str = "", page: Annotated[int, Query(ge=1)] = 1) -> Response:
    book = visit.site.book
    course = visit.site.course
    grades = standings(book, course)
    found = [
        each
        for each in book.students()
        if each.id in grades and fold(search) in fold(f"{each.id} {each.name}")
    ]
    release = Release(course, book, now())
    return render(
        visit,
        "staff_class.html",
        assignments=assignments_of(course),
        grades=grades,
        students=found[(page - 1) * PAGE_ROWS : page * PAGE_ROWS],
        search=search,
        page=page,
        pages=math.ceil(len(found) / PAGE_ROWS),
        notices=notices(book, course, grades),
        remarks=remarks,
        release=release,
        awaited_assignments=awaited_assignments,
        held_back=list(filter(release.holds_back, course.item_ids)),
    )


# The id is in the query, since a path cannot hold ids such as `..` or `a/b`.
@router.get("/student")
def student_record(visit: SignedIn, id: str) -> Response:
    return _record(visit, _student(visit, id))


@router.post("/student/override")
def override(visit: SignedIn, id: str, posted: PostedForm) -> Response:
    site = visit.site
    student = _student(visit, id)
    try:
        score = None if posted.text("remove") else float(read_number(posted.text("score")))
    except ValueError as error:
        raise Refusal(422, f"The score was not set. {error}") from None
    target = posted.text("target")
    reason = posted.text("reason")
    author = visit.visitor.staff_name
    decisions.override(
        site.book, site.course, student.id, target, score, reason, author, bool(posted.text("bonus"))
    )
    return redirect(url("staff", "student", id=student.id))


@router.post("/student/extension")
def extend(visit: SignedIn, id: str, posted: PostedForm) -> Response:
    site = visit.site
    student = _student(visit, id)
    until = None if posted.text("remove") else _extension(posted.text("days").strip(), posted.text("until"))
    assignment = posted.text("assignment")
    reason = posted.text("reason")
    decisions.extend(site.book, site.course, student.id, assignment, until, reason, visit.visitor.staff_name)
    return redirect(url("staff", "student", id=student.id))


@router.post("/student/link")
def replace_link(visit: SignedIn, id: str, posted: PostedForm) -> Response:
    site = visit.site
    student = _student(visit, id)
    if posted.text("remove"):
        tokens.revoke(site.book, tokens.Visitor(student.id))
        return redirect(url("staff", "student", id=student.id))
    require_enrolled(student)
    token = tokens.replace(site.book, tokens.Visitor(student.id), "personal")
    return _record(visit, student, tokens.link(site.url, token))


@router.get("/regrade")
def regrade_page(visit: SignedIn) -> Response:
    return render(visit, "staff_regrade.html", regrade=visit.site.regrading.latest)


@router.post("/regrade")
def regrade(visit: SignedIn, posted: PostedForm) -> Response:
    site = visit.site
    site.refresh()
    if site.live.problem:
        raise Refusal(422, f"Nothing was regraded, since the course cannot be read. {site.live.problem}")
    snapshot = site.live.snapshot
    items = snapshot.course.scope(filter(None, [posted.text("item")]))
    site.regrading.start(snapshot, items, bool(posted.text("force")), dry_run=not posted.text("record"))
    return redirect(url("staff", "regrade"))


def _student(visit: Visit, student: str) -> Student:
    if not (found := visit.site.book.students(student)):
        raise not_found()
    return found[0]


def _record(visit: Visit, student: Student, link: str = "") -> Response:
    book = visit.site.book
    course = visit.site.course
    pieces = {
        (each.attempt, each.item): each for each in book.pieces(student.id) if each.item in course.item_ids
    }
    release = Release(course, book, now())
    return render(
        visit,
        "staff_student.html",
        student=student,
        grades=standing(book, course, student.id, covering(course, course.item_ids)),
        pieces=list(reversed(pieces.values())),
        history=adjustments.history(book, student.id),
        remarks=remarks,
        moment=datetime.fromisoformat,
        released=list(filter(release.is_released, course.item_ids)),
        has_link=tokens.Visitor(student.id) in tokens.with_links(book),
        link=link,
    )


def _extension(days: str, until: str) -> int | datetime:
    if bool(days) == bool(until):
        raise Refusal(422, "Give either a number of days or a new deadline.")
    if until:
        return decisions.read_time(until)
    try:
        return int(days)
    except ValueError:
        raise Refusal(422, "Give a whole number of days.") from None
