"""One item of one attempt: what was handed in, and what came of it."""

from __future__ import annotations

import base64
from dataclasses import dataclass

from fastapi import APIRouter, Depends, Response

from grader.gradebook import plots, requests
from grader.gradebook.database import now
from grader.gradebook.records import AttemptItem
from grader.gradebook.requests import RegradeRequest
from grader.results import HandAnswer, StaffItem, StudentItem
from grader.term.credits import item_grades, summarize
from grader.term.grades import standing
from grader.term.marks import Marks
from grader.term.progress import Progress
from grader.term.progress_views import AttemptSummary
from grader.term.quiz_attempts import answers_in
from grader.term.regrade_requests import can_question, own_requests
from grader.term.stored_code import code_of
from grader.web.access import AfterGrading, AttemptNumber, SignedIn, Visit, require_marker
from grader.web.headers import FIGURE_POLICY
from grader.web.limits import not_found
from grader.web.pages import render

WAIT_SECONDS = 3
"""After a hand-in, so that the next page usually has the result, with or without JavaScript."""

router = APIRouter()


@dataclass(frozen=True)
class FeedbackView:
    """What a page shows of one item of one attempt."""

    item: str
    attempt: AttemptSummary
    result: StudentItem | StaffItem | None
    is_held_back: bool
    is_withheld: bool
    """Whether it was graded and got no score."""
    marked_lines: dict[int, str]
    """The lines of code that the feedback is about, by number."""
    notes: list[str]
    plots: dict[str, str] | None
    """None while they have yet to be drawn."""
    written: dict[str, HandAnswer]
    """The answers that are marked by hand, by part."""
    requests: dict[str, RegradeRequest]
    can_question: list[str]


def feedback_on(visit: Visit, progress: Progress, piece: AttemptItem, as_staff: bool = False) -> FeedbackView:
    site = visit.site
    result: StudentItem | StaffItem | None = None
    if not as_staff:
        piece = progress.as_seen(piece)
        result = progress.result(piece)
        attempt = progress.attempt(piece)
    else:
        marks = Marks(site.book, site.course, piece.student)
        piece = marks.applied_to(piece)
        grades = standing(site.book, site.course, piece.student)
        attempt = summarize(piece, item_grades(site.course, grades, piece.item), is_held=False)
        if piece.result:
            views = marks.in_result(site.book.result(piece.result), piece)
            # Hidden checks' details can quote their source. A graded quiz's key is shown all the same.
            result = views.staff if visit.visitor.is_staff else views.student
    is_held_back = not as_staff and progress.release.holds_back(piece.item)
    written = site.book.result(piece.result).answers if piece.result and piece.answers else []
    asked = requests.history(site.book, piece.student) if as_staff else own_requests(progress, piece)
    parts = result.parts if result and not as_staff else []
    has_plots = result is not None and result.kind == "exercise" and piece.score is not None
    return FeedbackView(
        piece.item,
        attempt,
        result,
        is_held_back,
        piece.result is not None and piece.score is None,
        _marked_lines(progress, piece, result),
        [*site.book.notes(piece.attempt), *(result.notes if result else [])],
        site.drawing.titles(piece) if has_plots else {},
        {answer.part: answer for answer in written},
        {each.part: each for each in asked if each.item == piece.item},
        [part.id for part in parts if can_question(progress, piece, part)],
    )


def _marked_lines(
    progress: Progress, piece: AttemptItem, result: StudentItem | StaffItem | None
) -> dict[int, str]:
    numbers = {part.line for part in result.parts if part.line} if result else set()
    if not numbers:
        return {}
    code = code_of(progress.course, progress.book.submission(piece.attempt), piece.item)
    lines = code.source.split("\n") if code else []
    return {number: line for number, line in enumerate(lines, 1) if number in numbers}


@router.get("/attempts/{number}/{item}")
def own_attempt(visit: AfterGrading, number: AttemptNumber, item: str, unchanged: bool = False) -> Response:
    return _page(visit, visit.piece(number, item), as_staff=False, unchanged=unchanged)


@router.get("/staff/attempts/{number}/{item}", dependencies=[Depends(require_marker)])
def anyones_attempt(visit: SignedIn, number: AttemptNumber, item: str) -> Response:
    return _page(visit, visit.piece(number, item, anyones=True), as_staff=True)


@router.get("/attempts/{number}/{item}/plots/{name}")
def plot(visit: SignedIn, number: AttemptNumber, item: str, name: str) -> Response:
    piece = visit.piece(number, item, anyones=True)
    if visit.progress().release.holds_back(item) and not visit.visitor.can_mark:
        raise not_found()
    if (png := plots.png(visit.site.book, piece.work, name)) is None:
        raise not_found()
    return Response(png, media_type="image/png")


@router.get("/attempts/{number}/{item}/answers/{part}/{index}")
def answer_figure(visit: SignedIn, number: AttemptNumber, item: str, part: str, index: int) -> Response:
    piece = visit.piece(number, item, anyones=True)
    if not visit.visitor.can_mark:
        piece = visit.progress().as_seen(piece)
    answers = visit.site.book.result(piece.result).answers if piece.result else []
    blocks = next((answer.blocks for answer in answers if answer.part == part), [])
    if not 0 <= index < len(blocks) or blocks[index].kind != "image":
        raise not_found()
    try:
        image = base64.b64decode(blocks[index].content)
    except ValueError:
        raise not_found() from None
    headers = {"content-security-policy": FIGURE_POLICY}
    return Response(image, media_type=blocks[index].media_type, headers=headers)


def _page(visit: Visit, piece: AttemptItem, as_staff: bool, unchanged: bool = False) -> Response:
    book = visit.site.book
    course = visit.site.course
    item = piece.item
    progress = Progress(book, course, piece.student, now())
    submission = book.submission(piece.attempt)
    is_quiz = course.kind(item) == "quiz"
    return render(
        visit,
        "attempt_quiz.html" if is_quiz else "attempt_exercise.html",
        item=item,
        progress=progress,
        as_staff=as_staff,
        unchanged=unchanged,
        owner=book.students(piece.student)[0],
        feedback=feedback_on(visit, progress, piece, as_staff),
        code=None if is_quiz else code_of(course, submission, item),
        answers=answers_in(course, item, submission) if is_quiz else {},
    )
