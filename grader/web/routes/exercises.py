"""An exercise's page: the lesson, the editor and the latest feedback."""

from __future__ import annotations

import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from fastapi import APIRouter, Depends, Response
from fastapi.responses import FileResponse

from grader.course import lessons
from grader.course.question_fields import FIGURE_SUFFIXES
from grader.grading.public_files import code_files
from grader.term import drafting
from grader.term.holding_back import gives_diagnosis
from grader.term.receipts import ReceiptEntry
from grader.term.stored_code import code_of, editor_files, last_code, stub_text
from grader.term.visibility import why_kept_in
from grader.text import plain_newlines
from grader.web.access import AfterGrading, Posted, PostedForm, PostedUpload, SignedIn, Visit, limit_hand_ins
from grader.web.headers import FIGURE_POLICY
from grader.web.limits import Refusal, not_found
from grader.web.pages import redirect, render, url
from grader.web.routes.attempts import WAIT_SECONDS, feedback_on
from grader.web.routes.drafts import ask_to_confirm, editor_of, receive, save_code, saved

router = APIRouter(prefix="/exercises/{item}")


@router.get("")
def exercise(
    visit: AfterGrading, item: str, draft: str = "", run: str = "", unchanged: bool = False
) -> Response:
    visit.require_item(item, "exercise")
    progress = visit.progress()
    found = progress.course.exercise(item)
    if workspace := visit.site.workspace:
        if workspace.take_up(progress, item) and draft:  # A reload is to show what was saved elsewhere.
            return redirect(url("exercises", item))
        draft = draft or workspace.draft_in_file(progress, item)
    pieces = progress.pieces(item)
    opened = drafting.open_drafts(progress, item, draft)
    return render(
        visit,
        "exercise.html",
        item=item,
        progress=progress,
        lesson=lessons.without_terminal(found),
        source=opened.shown.content if opened.shown else last_code(progress, item).source,
        opened=opened,
        unchanged=unchanged,
        run=visit.site.runner.latest(visit.visitor, item, run),
        data_files=list(code_files(found)),
        has_plots=gives_diagnosis(progress.course, item) and (found.public / "plots.py").is_file(),
        can_download=not (workspace or why_kept_in(progress.course, item)),
        feedback=feedback_on(visit, progress, pieces[-1]) if pieces else None,
    )


@router.post("", dependencies=[Depends(limit_hand_ins)])
def hand_in_code(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    visit.require_item(item, "exercise")
    progress = visit.progress()
    editor = editor_of(visit, item, posted)
    source = plain_newlines(posted.text("code"))
    with suppress(drafting.TooManyDrafts):
        save_code(visit, progress, editor, source)  # First, so that a refusal loses nothing.
    files = editor_files(progress, item, source)
    if workspace := visit.site.workspace:
        files = {**workspace.helpers(item), f"{item}.py": source.encode(errors="replace")}
    entry = receive(visit, item, files, posted)
    if entry.attempt:
        drafting.settle(progress.book, editor, source)
    return _outcome(visit, entry, posted)


@router.post("/upload", dependencies=[Depends(limit_hand_ins)])
def hand_in_files(visit: SignedIn, item: str, posted: PostedUpload) -> Response:
    visit.require_item(item, "exercise")
    if not posted.files:
        raise Refusal(422, "Choose a file first.")
    return _outcome(visit, receive(visit, item, posted.files, posted), posted)


@router.post("/draft")
def save_draft(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    visit.require_item(item, "exercise")
    editor = editor_of(visit, item, posted)
    save_code(visit, visit.progress(), editor, plain_newlines(posted.text("code")))
    return saved(visit, editor, posted, "work")


@router.post("/restore")
def restore(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    """Open the stub or an attempt's code as a new draft. What was in the editor stays, as a draft of its own."""
    visit.require_item(item, "exercise")
    progress = visit.progress()
    editor = editor_of(visit, item, posted)
    restored = _earlier_code(visit, item, posted.text("attempt"))
    typed = plain_newlines(posted.text("code"))
    if typed.rstrip() != restored.rstrip():
        save_code(visit, progress, editor, typed)
        editor = replace(editor, id=secrets.token_hex(8), base="")
    save_code(visit, progress, editor, restored, always=True)
    return redirect(f"{url('exercises', item, draft=editor.id)}#work")


def _earlier_code(visit: Visit, item: str, attempt: str) -> str:
    """With no attempt's number, the stub."""
    course = visit.site.course
    if not attempt:
        return plain_newlines(stub_text(course, item))
    for piece in visit.progress().pieces(item):
        if str(piece.attempt) == attempt:
            if code := code_of(course, visit.site.book.submission(piece.attempt), item):
                return plain_newlines(code.source)
            raise Refusal(422, "That attempt has no code that the editor can show.")
    raise not_found()


@router.get("/files/{name:path}")
def lesson_file(visit: SignedIn, item: str, name: str) -> Response:
    """Only what is listed here is served; the name asked for is never made into a path."""
    visit.require_item(item, "exercise")
    found = visit.site.course.exercise(item)
    folder = found.public.resolve()
    figures = [path for path in folder.glob("figures/**/*") if path.suffix.lower() in FIGURE_SUFFIXES]
    given = [folder / each for each in code_files(found)]
    for path in [*figures, *given, folder / found.handed_out_notebook.name]:
        is_plain = path.is_file() and path.resolve() == path and not path.name.startswith(".")
        if is_plain and path.relative_to(folder).as_posix() == name:
            return figure(path) if path in figures else FileResponse(path, filename=path.name)
    raise not_found()


def figure(path: Path) -> Response:
    return FileResponse(
        path, headers={"content-security-policy": FIGURE_POLICY, "cache-control": "private, max-age=60"}
    )


def _outcome(visit: Visit, entry: ReceiptEntry, posted: Posted) -> Response:
    if entry.status == "unconfirmed":
        return ask_to_confirm(visit, entry, posted)
    address = url("exercises", entry.id, wait=WAIT_SECONDS, unchanged=entry.status == "unchanged")
    return redirect(f"{address}#feedback")
