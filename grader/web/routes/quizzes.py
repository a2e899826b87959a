"""A quiz as a form."""

from __future__ import annotations

from fastapi import APIRouter, Depends, Response

from grader.gradebook import drafts
from grader.quiz.paper import figure_path
from grader.quiz.sheets import sheet_name
from grader.term import quiz_attempts
from grader.web.access import Posted, PostedForm, SignedIn, Visit, limit_hand_ins
from grader.web.limits import not_found
from grader.web.pages import redirect, render, url
from grader.web.routes.attempts import WAIT_SECONDS
from grader.web.routes.exercises import figure

router = APIRouter(prefix="/quizzes/{item}")


@router.get("")
def quiz(visit: SignedIn, item: str) -> Response:
    visit.require_item(item, "quiz")
    progress = visit.progress()
    paper = quiz_attempts.paper_for(progress, item)
    draft = drafts.load(visit.site.book, progress.student, item)
    earlier = quiz_attempts.earlier_answers(progress, item, draft)
    given = quiz_attempts.carried_over(paper, earlier)
    return render(
        visit,
        "quiz.html",
        item=item,
        progress=progress,
        paper=paper,
        round=quiz_attempts.current_round(progress, item),
        given=given,
        unreadable={name: earlier[name].problem for name in given if earlier[name].problem},
        has_draft=draft is not None,
        has_changed=(draft is not None or bool(earlier)) and len(given) < len(paper.questions),
    )


@router.post("", dependencies=[Depends(limit_hand_ins)])
def hand_in_answers(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    sheet = _save(visit, item, posted)  # First, so that a refusal loses nothing.
    if quiz_attempts.must_be_corrected(visit.progress(), item, sheet):
        return redirect(url("quizzes", item))
    hand_in = visit.hand_in({sheet_name(item): sheet}, [item], posted.received)
    attempt = visit.site.reception.receive_one(hand_in)
    return redirect(url("attempts", attempt, item, wait=WAIT_SECONDS))


@router.post("/draft")
def save_answers(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    _save(visit, item, posted)
    return (
        Response(status_code=204) if posted.text("quietly") else redirect(url("quizzes", item) + "#hand-in")
    )


@router.get("/figures/{name:path}")
def quiz_figure(visit: SignedIn, item: str, name: str) -> Response:
    visit.require_item(item, "quiz")
    progress = visit.progress()
    for question in quiz_attempts.visible_questions(progress, item, visit.visitor.is_staff):
        if question.figure and question.figure.file == name:
            return figure(figure_path(progress.course, question.figure))
    raise not_found()


def _save(visit: Visit, item: str, posted: Posted) -> bytes:
    visit.require_item(item, "quiz")
    answers = {
        name.removeprefix("answer:"): values
        for name, values in posted.fields.items()
        if name.startswith("answer:")
    }
    form = quiz_attempts.QuizForm(posted.text("round"), posted.text("record"), posted.text("seal"), answers)
    sheet = quiz_attempts.sheet_from(visit.site.course, item, visit.student, form)
    drafts.save(visit.site.book, visit.student, item, sheet.decode())
    return sheet
