"""An exercise's page: the lesson, the editor and the latest feedback."""

from __future__ import annotations

from pathlib import Path

from fastapi import APIRouter, Depends, Response
from fastapi.responses import FileResponse

from grader.course.question_fields import FIGURE_SUFFIXES
from grader.gradebook import drafts
from grader.term.stored_code import editor_files, last_code, save_code_draft, stub_text
from grader.text import decode, plain_newlines
from grader.web.access import AfterGrading, Posted, PostedForm, PostedUpload, SignedIn, Visit, limit_hand_ins
from grader.web.limits import Refusal, not_found
from grader.web.pages import redirect, render, url
from grader.web.routes.attempts import WAIT_SECONDS, feedback_on

router = APIRouter(prefix="/exercises/{item}")


@router.get("")
def exercise(visit: AfterGrading, item: str) -> Response:
    visit.require_item(item, "exercise")
    progress = visit.progress()
    lesson = progress.course.exercise(item).lesson
    pieces = progress.pieces(item)
    draft = drafts.load(visit.site.book, progress.student, item)
    return render(
        visit,
        "exercise.html",
        item=item,
        progress=progress,
        lesson=decode(lesson.read_bytes(), "replace") if lesson.is_file() else "",
        source=last_code(progress, item).source if draft is None else draft,
        has_draft=draft is not None,
        stub=stub_text(progress.course, item),
        feedback=feedback_on(visit, progress, pieces[-1]) if pieces else None,
    )


@router.post("", dependencies=[Depends(limit_hand_ins)])
def hand_in_code(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    source = _save(visit, item, posted)  # First, so that a refusal loses nothing.
    return _hand_in(visit, item, editor_files(visit.progress(), item, source), posted)


@router.post("/upload", dependencies=[Depends(limit_hand_ins)])
def hand_in_files(visit: SignedIn, item: str, posted: PostedUpload) -> Response:
    visit.require_item(item, "exercise")
    if not posted.files:
        raise Refusal(422, "Choose a file first.")
    return _hand_in(visit, item, posted.files, posted)


@router.post("/draft")
def save_code(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    _save(visit, item, posted)
    return Response(status_code=204) if posted.text("quietly") else redirect(url("exercises", item) + "#work")


@router.get("/files/{name:path}")
def lesson_file(visit: SignedIn, item: str, name: str) -> Response:
    """Only what is listed here is served; the name asked for is never made into a path."""
    visit.require_item(item, "exercise")
    folder = visit.site.course.exercise(item).public.resolve()
    figures = [path for path in folder.glob("figures/**/*") if path.suffix.lower() in FIGURE_SUFFIXES]
    for path in [*figures, *folder.glob("data/**/*")]:
        is_plain = path.is_file() and path.resolve() == path and not path.name.startswith(".")
        if is_plain and path.relative_to(folder).as_posix() == name:
            return figure(path) if path in figures else FileResponse(path, filename=path.name)
    raise not_found()


def figure(path: Path) -> Response:
    # An SVG needs its own styles. Opened by itself, it must still run nothing.
    policy = "default-src 'none'; style-src 'unsafe-inline'; sandbox"
    return FileResponse(
        path, headers={"content-security-policy": policy, "cache-control": "private, max-age=60"}
    )


def _save(visit: Visit, item: str, posted: Posted) -> str:
    visit.require_item(item, "exercise")
    source = plain_newlines(posted.text("code"))
    save_code_draft(visit.progress(), visit.student, item, source)
    return source


def _hand_in(visit: Visit, item: str, files: dict[str, bytes], posted: Posted) -> Response:
    visit.site.reception.receive_one(visit.hand_in(files, [item], posted.received))
    return redirect(url("exercises", item, wait=WAIT_SECONDS) + "#feedback")
