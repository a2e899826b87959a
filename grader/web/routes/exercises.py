"""An exercise's page: the lesson, the editor and the latest feedback."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter, Depends, Response
from fastapi.responses import FileResponse

from grader.course.question_fields import FIGURE_SUFFIXES
from grader.term import drafting
from grader.term.drafting import Editor
from grader.term.progress import Progress
from grader.term.receipts import ReceiptEntry
from grader.term.stored_code import editor_files, is_last_code, last_code, stub_text
from grader.text import decode, plain_newlines
from grader.web.access import AfterGrading, Posted, PostedForm, PostedUpload, SignedIn, Visit, limit_hand_ins
from grader.web.headers import FIGURE_POLICY
from grader.web.limits import Refusal, not_found
from grader.web.pages import redirect, render, url
from grader.web.routes.attempts import WAIT_SECONDS, feedback_on
from grader.web.routes.drafts import ask_to_confirm, editor_of, receive, saved

router = APIRouter(prefix="/exercises/{item}")


@router.get("")
def exercise(visit: AfterGrading, item: str, draft: str = "", unchanged: bool = False) -> Response:
    visit.require_item(item, "exercise")
    progress = visit.progress()
    lesson = progress.course.exercise(item).lesson
    pieces = progress.pieces(item)
    opened = drafting.open_drafts(progress, item, draft)
    return render(
        visit,
        "exercise.html",
        item=item,
        progress=progress,
        lesson=decode(lesson.read_bytes(), "replace") if lesson.is_file() else "",
        source=opened.shown.content if opened.shown else last_code(progress, item).source,
        opened=opened,
        unchanged=unchanged,
        stub=stub_text(progress.course, item),
        feedback=feedback_on(visit, progress, pieces[-1]) if pieces else None,
    )


@router.post("", dependencies=[Depends(limit_hand_ins)])
def hand_in_code(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    visit.require_item(item, "exercise")
    progress = visit.progress()
    editor = editor_of(visit, item, posted)
    source = plain_newlines(posted.text("code"))
    with suppress(drafting.TooManyDrafts):
        _save(progress, editor, source)  # First, so that a refusal loses nothing.
    entry = receive(visit, item, editor_files(progress, item, source), posted)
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
def save_code(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    visit.require_item(item, "exercise")
    editor = editor_of(visit, item, posted)
    _save(visit.progress(), editor, plain_newlines(posted.text("code")))
    return saved(visit, editor, posted, "work")


@router.get("/files/{name:path}")
def lesson_file(visit: SignedIn, item: str, name: str) -> Response:
    """Only what is listed here is served; the name asked for is never made into a path."""
    visit.require_item(item, "exercise")
    found = visit.site.course.exercise(item)
    folder = found.public.resolve()
    figures = [path for path in folder.glob("figures/**/*") if path.suffix.lower() in FIGURE_SUFFIXES]
    for path in [*figures, *folder.glob("data/**/*"), folder / found.handed_out_notebook.name]:
        is_plain = path.is_file() and path.resolve() == path and not path.name.startswith(".")
        if is_plain and path.relative_to(folder).as_posix() == name:
            return figure(path) if path in figures else FileResponse(path, filename=path.name)
    raise not_found()


def figure(path: Path) -> Response:
    return FileResponse(
        path, headers={"content-security-policy": FIGURE_POLICY, "cache-control": "private, max-age=60"}
    )


def _save(progress: Progress, editor: Editor, source: str) -> None:
    if is_last_code(progress, editor.item, source):
        drafting.settle(progress.book, editor, source)
    else:
        drafting.keep(progress.book, editor, source)


def _outcome(visit: Visit, entry: ReceiptEntry, posted: Posted) -> Response:
    if entry.status == "unconfirmed":
        return ask_to_confirm(visit, entry, posted)
    address = url("exercises", entry.id, wait=WAIT_SECONDS, unchanged=entry.status == "unchanged")
    return redirect(f"{address}#feedback")
