"""One item of one attempt: what was handed in, and what came of it."""

from __future__ import annotations

from dataclasses import dataclass

from fastapi import APIRouter, Depends, Response

from grader.course.course import Course
from grader.gradebook.database import now
from grader.gradebook.records import AttemptItem
from grader.results import StaffItem, StudentItem
from grader.submission import Submission
from grader.submissions import work
from grader.term.progress import Attempt, Progress
from grader.term.receiving import stub_text
from grader.web.access import AfterGrading, AttemptNumber, SignedIn, Visit, require_staff
from grader.web.limits import not_found
from grader.web.pages import render
from grader.web.quiz_forms import answers_in

WAIT_SECONDS = 3
"""After a hand-in, so that the next page usually has the result, with or without JavaScript."""

router = APIRouter()


@dataclass(frozen=True)
class Shown:
    item: str
    attempt: Attempt
    result: StudentItem | StaffItem | None
    is_held_back: bool
    notes: list[str]
    plots: dict[str, str] | None
    """None while they have yet to be drawn."""


def code_of(course: Course, submission: Submission, item: str) -> work.SubmittedCode | None:
    try:
        return work.find_code(submission.files, item, stub_text(course, item), course.item_ids)
    except (work.AmbiguousWork, work.UnreadableWork):
        return None


def feedback_on(visit: Visit, progress: Progress, piece: AttemptItem, as_staff: bool = False) -> Shown:
    site = visit.site
    result = site.book.result(piece.result).staff if as_staff and piece.result else progress.result(piece)
    has_plots = result is not None and result.kind == "exercise" and piece.score is not None
    return Shown(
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
    if (png := visit.site.drawing.png(visit.piece(number, item, anyones=True), name)) is None:
        raise not_found()
    return Response(png, media_type="image/png")


def _page(visit: Visit, piece: AttemptItem, as_staff: bool) -> Response:
    book, course, item = visit.site.book, visit.site.course, piece.item
    progress, submission = Progress(book, course, piece.student, now()), book.submission(piece.attempt)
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
