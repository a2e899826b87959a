"""A quiz as a form."""

from __future__ import annotations

from contextlib import suppress

from fastapi import APIRouter, Depends, Response

from grader.quiz.paper import figure_path
from grader.quiz.sheets import sheet_name
from grader.term import drafting, quiz_attempts
from grader.term.refusals import NotAllowedNow
from grader.term.same_work import is_same_work
from grader.web.access import Posted, PostedForm, SignedIn, Visit, limit_hand_ins
from grader.web.limits import not_found
from grader.web.pages import redirect, render, url
from grader.web.routes.attempts import WAIT_SECONDS
from grader.web.routes.drafts import ask_to_confirm, editor_of, receive, saved
from grader.web.routes.exercises import figure

router = APIRouter(prefix="/quizzes/{item}")


@router.get("")
def quiz(visit: SignedIn, item: str, draft: str = "") -> Response:
    visit.require_item(item, "quiz")
    progress = visit.progress()
    opened = drafting.open_drafts(progress, item, draft)
    resumed = quiz_attempts.resumed_paper(progress, item, opened.shown)
    return render(
        visit,
        "quiz.html",
        item=item,
        progress=progress,
        opened=opened,
        resumed=resumed,
        paper=resumed.paper,
        round=quiz_attempts.current_round(progress, item),
        answers=quiz_attempts.answers_on(resumed),
    )


@router.post("", dependencies=[Depends(limit_hand_ins)])
def hand_in_answers(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    sheet = _sheet(visit, item, posted)
    progress = visit.progress()
    editor = editor_of(visit, item, posted)
    if not progress.is_closed(item):
        if quiz_attempts.has_unreadable_answer(progress, item, sheet):
            drafting.save(progress, editor, sheet.decode())
            return redirect(url("quizzes", item, draft=editor.id))
        with suppress(drafting.TooManyDrafts):
            drafting.save(progress, editor, sheet.decode())  # First, so that a refusal loses nothing.
    entry = receive(visit, item, {sheet_name(item): sheet}, posted)
    if entry.status == "unconfirmed":
        return ask_to_confirm(visit, entry, posted)
    drafting.settle(progress.book, editor, sheet.decode())
    unchanged = entry.status == "unchanged"
    return redirect(url("attempts", entry.attempt, item, wait=WAIT_SECONDS, unchanged=unchanged))


@router.post("/draft")
def save_answers(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    sheet = _sheet(visit, item, posted)
    progress = visit.progress()
    editor = editor_of(visit, item, posted)
    if progress.is_closed(item):
        raise NotAllowedNow(f"These answers can no longer be changed. {progress.obstacle(item)}")
    pieces = progress.pieces(item)
    if pieces and is_same_work(progress, pieces[-1], {sheet_name(item): sheet}):
        drafting.settle(progress.book, editor, sheet.decode())
    else:
        drafting.save(progress, editor, sheet.decode())
    return saved(visit, editor, posted, "hand-in")


@router.get("/figures/{name:path}")
def quiz_figure(visit: SignedIn, item: str, name: str) -> Response:
    visit.require_item(item, "quiz")
    progress = visit.progress()
    for question in quiz_attempts.visible_questions(progress, item, visit.visitor.can_mark):
        if question.figure and question.figure.file == name:
            return figure(figure_path(progress.course, question.figure))
    raise not_found()


def _sheet(visit: Visit, item: str, posted: Posted) -> bytes:
    visit.require_item(item, "quiz")
    answers = {
        name.removeprefix("answer:"): values
        for name, values in posted.fields.items()
        if name.startswith("answer:")
    }
    form = quiz_attempts.QuizForm(posted.text("round"), posted.text("record"), posted.text("seal"), answers)
    return quiz_attempts.sheet_from(visit.site.course, item, visit.student, form)
