"""Regrade requests: a student's form, and the queue from which staff and assistants reply."""

from __future__ import annotations

from fastapi import APIRouter, Depends, Response

from grader.gradebook.requests import RegradeRequest
from grader.term import regrade_requests
from grader.term.marking import answer_in, content_of
from grader.term.marks import Marks
from grader.term.rubrics import prompt_of
from grader.term.views import result_of
from grader.web.access import AttemptNumber, PostedForm, SignedIn, Visit, require_marker
from grader.web.limits import not_found
from grader.web.pages import redirect, render, url
from grader.web.routes.marking import judgement_in, whole_number

router = APIRouter()


@router.post("/attempts/{number}/{item}/requests")
def ask(visit: SignedIn, number: AttemptNumber, item: str, posted: PostedForm) -> Response:
    part = posted.text("part")
    regrade_requests.ask(visit.progress(), visit.piece(number, item), part, posted.text("text"))
    return redirect(f"{url('attempts', number, item)}#request-{part}")


@router.get("/staff/requests", dependencies=[Depends(require_marker)])
def queue(visit: SignedIn, section: str = "") -> Response:
    book = visit.site.book
    return render(
        visit,
        "requests.html",
        requests=regrade_requests.queue(book, visit.site.course, visit.students(section)),
        names={each.id: each for each in book.students()},
        chosen_section=section,
    )


@router.get("/staff/requests/{number}", dependencies=[Depends(require_marker)])
def one_request(visit: SignedIn, number: int) -> Response:
    book = visit.site.book
    course = visit.site.course
    request = _request(visit, number)
    piece = visit.piece(request.attempt, request.item, anyones=True)
    marks = Marks(book, course, request.student)
    answer = answer_in(marks, piece, request.part)
    parts = result_of(book, marks, request.item, piece).student.parts
    return render(
        visit,
        "request.html",
        request=request,
        owner=book.students(request.student)[0],
        part=next((part for part in parts if part.id == request.part), None),
        answer=answer,
        content=answer and content_of(book, answer),
        rubric=answer and marks.rubrics.of(answer.question),
        from_full=answer and marks.rubrics.starts_full(answer.question),
        prompt=answer and prompt_of(course, answer.question),
        scheme=answer and course.scheme(*answer.question),
    )


@router.post("/staff/requests/{number}", dependencies=[Depends(require_marker)])
def reply(visit: SignedIn, number: int, posted: PostedForm) -> Response:
    site = visit.site
    request = _request(visit, number)
    judgement = None
    version = 0
    if posted.text("version"):
        judgement = judgement_in(posted)
        version = whole_number(posted, "version")
    author = visit.visitor.staff_name
    regrade_requests.reply(site.book, site.course, request, posted.text("reply"), author, judgement, version)
    return redirect(url("staff", "requests"))


def _request(visit: Visit, number: int) -> RegradeRequest:
    for request in regrade_requests.queue(visit.site.book, visit.site.course, visit.students()):
        if request.id == number:
            return request
    raise not_found()
