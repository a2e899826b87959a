"""One student, and what staff decide."""

from __future__ import annotations

from datetime import datetime

from fastapi import APIRouter, Depends, Response

from grader.gradebook import adjustments, people, tokens
from grader.gradebook.adjustments import Decisions
from grader.gradebook.database import now
from grader.gradebook.records import Student
from grader.lms.tables import parse_table
from grader.term import decisions
from grader.term.class_times import give_times
from grader.term.credits import item_grades, summarize
from grader.term.enrolment import require_enrolled
from grader.term.extra_time import sittings_of
from grader.term.grades import covering, standing
from grader.term.marks import Marks
from grader.term.release import Release
from grader.term.remarks import remarks
from grader.term.visibility import timed_assignments
from grader.web.access import PostedForm, PostedUpload, SignedIn, Visit, require_marker, require_staff
from grader.web.limits import Refusal, not_found
from grader.web.pages import redirect, render, url

router = APIRouter(prefix="/staff", dependencies=[Depends(require_marker)])
_STAFF_ONLY = [Depends(require_staff)]


# The id is in the query, since a path cannot hold ids such as `..` or `a/b`.
@router.get("/student")
def student_record(visit: SignedIn, id: str) -> Response:
    return _record(visit, _student(visit, id))


@router.post("/student/override", dependencies=_STAFF_ONLY)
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


@router.post("/student/extension", dependencies=_STAFF_ONLY)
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


@router.post("/student/received", dependencies=_STAFF_ONLY)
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


@router.post("/times", dependencies=_STAFF_ONLY)
def give_class_times(visit: SignedIn, posted: PostedUpload) -> Response:
    site = visit.site
    if len(posted.files) != 1:
        raise Refusal(422, "Choose the one file that has the times.")
    [(name, content)] = posted.files.items()
    table = parse_table(content, name)
    told = give_times(site.book, site.course, posted.text("assignment"), table, visit.visitor.staff_name)
    return render(visit, "staff_times.html", notices=told)


@router.post("/student/link", dependencies=_STAFF_ONLY)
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
    if not (visit.oversees(student) and (found := visit.site.book.students(student))):
        raise not_found()
    return found[0]


def _record(visit: Visit, student: Student, link: str = "") -> Response:
    book = visit.site.book
    course = visit.site.course
    marks = Marks(book, course, student.id)
    pieces = {
        (each.attempt, each.item): marks.applied_to(each)
        for each in book.pieces(student.id)
        if each.item in course.item_ids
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
        history=adjustments.history(book, student.id) if visit.visitor.is_staff else [],
        sections=people.sections(book).get(student.id, []),
        remarks=remarks,
        moment=datetime.fromisoformat,
        released=[
            item
            for item in course.item_ids
            if release.is_released(item) or (marks.points(item) and release.has_passed(item))
        ],
        has_link=tokens.Visitor(student.id) in tokens.with_links(book),
        link=link,
        sittings={name: sittings_of(book, course, name, student.id) for name in timed_assignments(course)},
        time_factor=adjustments.in_force(book, student.id).get(student.id, Decisions()).time_factor,
        now=release.moment,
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
