"""The class, one student, and what staff decide."""

from __future__ import annotations

import math
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from grader.gradebook import adjustments, tokens
from grader.gradebook.database import now
from grader.gradebook.records import Student
from grader.lms.tables import parse_table
from grader.term import decisions
from grader.term.class_times import give_times
from grader.term.credits import item_grades, summarize
from grader.term.enrolment import require_enrolled
from grader.term.grades import assignments_of, covering, standing, standings
from grader.term.holding_back import awaited_assignments
from grader.term.notices import Step
from grader.term.release import Release
from grader.term.remarks import notices, remarks
from grader.term.student_index import fold
from grader.web.access import PostedForm, PostedUpload, SignedIn, Visit, require_staff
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
    told = notices(book, course, grades)
    return render(
        visit,
        "staff_class.html",
        assignments=assignments_of(course),
        grades=grades,
        students=found[(page - 1) * PAGE_ROWS : page * PAGE_ROWS],
        search=search,
        page=page,
        pages=math.ceil(len(found) / PAGE_ROWS),
        notices=told,
        needing_times=[each.assignment for each in told if each.step is Step.GIVE_TIMES],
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
    target = posted.text("target")
    reason = posted.text("reason")
    author = visit.visitor.staff_name
    score = None
    if not posted.text("remove"):
        score = decisions.read_score(site.course, target, posted.text("score"))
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
    author = visit.visitor.staff_name
    shorten = bool(posted.text("shorten"))
    decisions.extend(site.book, site.course, student.id, assignment, until, reason, author, shorten=shorten)
    return redirect(url("staff", "student", id=student.id))


@router.post("/student/received")
def give_time(visit: SignedIn, id: str, posted: PostedForm) -> Response:
    site = visit.site
    student = _student(visit, id)
    attempts = {str(piece.attempt): piece.attempt for piece in site.book.pieces(student.id)}
    if (attempt := attempts.get(posted.text("attempt"))) is None:
        raise Refusal(422, "Choose one of this student's attempts.")
    received = decisions.read_time(posted.text("received"))
    decisions.settle(
        site.book, site.course, attempt, received, posted.text("reason"), visit.visitor.staff_name
    )
    return redirect(url("staff", "student", id=student.id))


@router.post("/times")
def give_class_times(visit: SignedIn, posted: PostedUpload) -> Response:
    site = visit.site
    if len(posted.files) != 1:
        raise Refusal(422, "Choose the one file that has the times.")
    [(name, content)] = posted.files.items()
    table = parse_table(content, name)
    told = give_times(site.book, site.course, posted.text("assignment"), table, visit.visitor.staff_name)
    return render(visit, "staff_times.html", notices=told)


@router.post("/student/link")
def replace_link(visit: SignedIn, id: str, posted: PostedForm) -> Response:
    site = visit.site
    student = _student(visit, id)
    if posted.text("remove"):
        tokens.revoke(site.book, tokens.Visitor(student.id))
        return redirect(url("staff", "student", id=student.id))
    require_enrolled(student)
    token = visit.new_token(tokens.Visitor(student.id), "personal", posted)
    return _record(visit, student, tokens.link(site.url, token))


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
    grades = standing(book, course, student.id, covering(course, course.item_ids))
    summaries = {
        key: summarize(piece, item_grades(course, grades, piece.item), is_held=False)
        for key, piece in pieces.items()
    }
    return render(
        visit,
        "staff_student.html",
        student=student,
        grades=grades,
        summaries=summaries,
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
