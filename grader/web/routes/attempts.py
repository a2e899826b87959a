"""One item of one attempt: what was handed in, and what came of it."""

from __future__ import annotations

from dataclasses import dataclass

from fastapi import APIRouter, Depends, Response

from grader.gradebook import plots
from grader.gradebook.database import now
from grader.gradebook.records import AttemptItem
from grader.results import StaffItem, StudentItem
from grader.term.progress import AttemptSummary, Progress
from grader.term.quiz_attempts import answers_in
from grader.term.stored_code import code_of
from grader.web.access import AfterGrading, AttemptNumber, SignedIn, Visit, require_staff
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
    notes: list[str]
    plots: dict[str, str] | None
    """None while they have yet to be drawn."""


def feedback_on(visit: Visit, progress: Progress, piece: AttemptItem, as_staff: bool = False) -> FeedbackView:
    site = visit.site
    result = site.book.result(piece.result).staff if as_staff and piece.result else progress.result(piece)
    has_plots = result is not None and result.kind == "exercise" and piece.score is not None
    return FeedbackView(
        piece.item,
        progress.attempt(piece),
        result,
        not as_staff and progress.release.holds_back(piece.item),
        [*site.book.notes(piece.attempt), *(result.notes if result else [])],
        site.drawing.titles(piece) if has_plots else {},
    )


@router.get("/attempts/{number}/{item}")
def own_attempt(visit: AfterGrading, number: AttemptNumber, item: str) -> Response:
    return _page(visit, visit.piece(number, item), as_staff=False)


@router.get("/staff/attempts/{number}/{item}", dependencies=[Depends(require_staff)])
def anyones_attempt(visit: SignedIn, number: AttemptNumber, item: str) -> Response:
    return _page(visit, visit.piece(number, item, anyones=True), as_staff=True)


@router.get("/attempts/{number}/{item}/plots/{name}")
def plot(visit: SignedIn, number: AttemptNumber, item: str, name: str) -> Response:
    piece = visit.piece(number, item, anyones=True)
    if (png := plots.png(visit.site.book, piece.work, name)) is None:
        raise not_found()
    return Response(png, media_type="image/png")


def _page(visit: Visit, piece: AttemptItem, as_staff: bool) -> Response:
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
        owner=book.students(piece.student)[0],
        feedback=feedback_on(visit, progress, piece, as_staff),
        code=None if is_quiz else code_of(course, submission, item),
        answers=answers_in(course, item, submission) if is_quiz else {},
    )
