"""A quiz as a form."""

from __future__ import annotations

from fastapi import APIRouter, Depends, Response

from grader.gradebook import drafts
from grader.quiz.paper import figure_path
from grader.quiz.sheets import sheet_name
from grader.submission import Submission
from grader.term.receiving import receive_one
from grader.web import quiz_forms
from grader.web.access import Form, Posted, SignedIn, Visit, limit_hand_ins
from grader.web.limits import not_found
from grader.web.pages import redirect, render, url
from grader.web.routes.attempts import WAIT_SECONDS
from grader.web.routes.exercises import figure

router = APIRouter(prefix="/quizzes/{item}")


@router.get("")
def quiz(visit: SignedIn, item: str) -> Response:
    visit.require_item(item, "quiz")
    progress, book = visit.progress(), visit.site.book
    paper, pieces = quiz_forms.paper_for(progress, item), progress.pieces(item)
    draft, earlier = drafts.load(book, progress.student, item), {}
    if draft is not None:
        earlier = _answers(visit, item, draft.encode())
    elif pieces and not paper.practice:
        earlier = quiz_forms.answers_in(progress.course, item, book.submission(pieces[-1].attempt))
    given = quiz_forms.carried_over(paper, earlier)
    return render(
        visit,
        "quiz.html",
        item=item,
        progress=progress,
        paper=paper,
        round=quiz_forms.current_round(progress, item),
        given=given,
        unreadable={name: earlier[name].problem for name in given if earlier[name].problem},
        has_draft=draft is not None,
        has_changed=(draft is not None or bool(earlier)) and len(given) < len(paper.questions),
    )


@router.post("", dependencies=[Depends(limit_hand_ins)])
def hand_in_answers(visit: SignedIn, item: str, posted: Form) -> Response:
    sheet = _save(visit, item, posted)  # First, so that a refusal loses nothing.
    is_limited = visit.progress().attempts_left(item) is not None
    if is_limited and any(each.problem and each.given for each in _answers(visit, item, sheet).values()):
        return redirect(url("quizzes", item))  # A slip of the keyboard is not worth an attempt.
    attempt = receive_one(visit.site, visit.hand_in({sheet_name(item): sheet}, [item], posted.received))
    drafts.discard(visit.site.book, visit.student, item)
    return redirect(url("attempts", attempt, item, wait=WAIT_SECONDS))


@router.post("/draft")
def save_answers(visit: SignedIn, item: str, posted: Form) -> Response:
    _save(visit, item, posted)
    return (
        Response(status_code=204) if posted.text("quietly") else redirect(url("quizzes", item) + "#hand-in")
    )


@router.get("/figures/{name:path}")
def quiz_figure(visit: SignedIn, item: str, name: str) -> Response:
    visit.require_item(item, "quiz")
    progress = visit.progress()
    questions = [question for _, question in progress.course.quiz(item).located()]
    if progress.release.holds_back(item) and not visit.visitor.is_staff:
        questions = [asked.question for asked in quiz_forms.paper_for(progress, item).questions]
    for question in questions:
        if question.figure and question.figure.file == name:
            return figure(figure_path(progress.course, question.figure))
    raise not_found()


def _save(visit: Visit, item: str, posted: Posted) -> bytes:
    visit.require_item(item, "quiz")
    sheet = quiz_forms.sheet_from(visit.site.course, item, visit.student, posted)
    drafts.save(visit.site.book, visit.student, item, sheet.decode())
    return sheet


def _answers(visit: Visit, item: str, sheet: bytes) -> dict[str, quiz_forms.Answered]:
    return quiz_forms.answers_in(
        visit.site.course, item, Submission(visit.student, {sheet_name(item): sheet})
    )
