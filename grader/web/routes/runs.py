"""Run: the editor's code, run and checked as in a workspace. It is no attempt."""

from __future__ import annotations

import asyncio
from concurrent.futures import Future
from contextlib import suppress

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from grader.grading.running import RunRequest
from grader.term.drafting import TooManyDrafts
from grader.term.refusals import NotAllowedNow
from grader.term.stored_code import last_code
from grader.text import plain_newlines
from grader.web.access import Posted, PostedForm, SignedIn, Visit
from grader.web.limits import not_found
from grader.web.pages import redirect, render, url
from grader.web.routes.drafts import editor_of, save_code
from grader.web.running import FinishedRun

router = APIRouter(prefix="/exercises/{item}/run")


@router.post("")
async def run(visit: SignedIn, item: str, posted: PostedForm) -> Response:
    """It holds no thread while it waits, so that waiting runs leave the threads to hand-ins."""
    started = await run_in_threadpool(_start, visit, item, posted)
    finished = await asyncio.shield(asyncio.wrap_future(started))
    if posted.text("quietly"):
        return await run_in_threadpool(render, visit, "run.html", item=item, run=finished)
    return redirect(f"{url('exercises', item, draft=posted.text('editor'), run=finished.name)}#run")


@router.post("/prepare", status_code=204)
def prepare(visit: SignedIn, item: str, _: PostedForm) -> None:
    """A page asks for this as it opens, so that the wait falls while its lesson is being read."""
    visit.require_item(item, "exercise")
    visit.site.runner.prepare(item)


@router.get("/{name}/{index}")
def picture(visit: SignedIn, item: str, name: str, index: int) -> Response:
    visit.require_item(item, "exercise")
    finished = visit.site.runner.latest(visit.visitor, item, name)
    if finished is None or not 0 <= index < len(finished.pictures):
        raise not_found()
    return Response(finished.pictures[index], media_type="image/png")


def _start(visit: Visit, item: str, posted: Posted) -> Future[FinishedRun]:
    visit.require_item(item, "exercise")
    progress = visit.progress()
    if reason := progress.admission.obstacle(item):
        raise NotAllowedNow(reason)
    source = plain_newlines(posted.text("code"))
    if progress.student and not posted.text("quietly"):  # Without JavaScript, nothing else has saved it.
        with suppress(TooManyDrafts):
            save_code(visit, progress, editor_of(visit, item, posted), source)
    visit.site.rates.runs.spend(repr(visit.visitor))
    workspace = visit.site.workspace
    helpers = workspace.helpers(item) if workspace else last_code(progress, item).helpers
    request = RunRequest(item, source, helpers, bool(posted.text("plots")))
    return visit.site.runner.start(visit.visitor, request)
