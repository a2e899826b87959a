"""Downloads: a student's workspace and, for a hosted notebook, mlgrade itself and one exercise."""

from __future__ import annotations

import asyncio
import io
import zipfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from grader.authoring.ci import package
from grader.authoring.workspace_requests import WorkspaceRequest
from grader.term import drafting
from grader.term.stored_code import last_code
from grader.term.visibility import handout_scope, why_kept_in
from grader.web.access import SignedIn, Visit, WithToken
from grader.web.limits import not_found
from grader.web.replies import Workspace

router = APIRouter()


@router.get("/package/{name}")
def wheel(name: str) -> Response:
    """Anyone may have it: pip has no token, and it holds nothing of the course."""
    own = _own_package()
    if name != own.name:
        raise not_found()
    return Response(own.wheel, media_type="application/zip")


@router.get("/api/v1/workspace/{item}")
async def for_notebook(visit: WithToken, item: str) -> Response:
    await run_in_threadpool(_require_downloadable, visit, item)
    files = await _built(visit, WorkspaceRequest([item], None, notebooks=[item]))
    return Response(Workspace(files=files).model_dump_json(), media_type="application/json")


@router.get("/workspace.zip")
async def download(visit: SignedIn, only: str = "") -> Response:
    """One exercise, or all that is open and not timed, with the student's code as the site has it."""
    items = await run_in_threadpool(_items_for, visit, only)
    visit.site.rates.downloads.spend(repr(visit.previewer or visit.visitor))
    files = await _built(visit, WorkspaceRequest(items, visit.visitor.student))
    name = only or "workspace"
    archive = await run_in_threadpool(_zipped, visit, name, files, items)
    disposition = f"attachment; filename*=utf-8''{quote(name)}.zip"
    return Response(archive, media_type="application/zip", headers={"content-disposition": disposition})


@cache
def _own_package() -> package.Package:
    return package.choose(None)


def _require_downloadable(visit: Visit, item: str) -> None:
    visit.require_item(item, "exercise")
    if why_kept_in(visit.site.course, item):
        raise not_found()


def _items_for(visit: Visit, only: str) -> list[str]:
    if visit.site.workspace:
        raise not_found()
    if only:
        _require_downloadable(visit, only)
        return [only]
    return [item for item in handout_scope(visit.site.course) if visit.can_see(item)]


async def _built(visit: Visit, request: WorkspaceRequest) -> dict[str, bytes]:
    """It holds no thread while it waits, so that a class that downloads leaves the threads to hand-ins."""
    return await asyncio.wrap_future(visit.site.builder.build(request))


def _zipped(visit: Visit, folder: str, files: dict[str, bytes], items: list[str]) -> bytes:
    from grader.authoring import workspace  # It brings pytest, which the server itself has no use for.

    archive = io.BytesIO()
    with TemporaryDirectory() as temporary, zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        root = Path(temporary)
        workspace.write(root, files)
        written = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
        contents = {name: path.read_bytes() for name, path in written.items()}
        for name, content in sorted((contents | _own_files(visit, files, items)).items()):
            zipped.writestr(f"{folder}/{name}", content)
    return archive.getvalue()


def _own_files(visit: Visit, handed_out: dict[str, bytes], items: list[str]) -> dict[str, bytes]:
    """For each script that the student has begun: what its page opens with, and the helpers that it has."""
    progress = visit.progress()
    own: dict[str, bytes] = {}
    for item in items:
        script = f"exercises/{item}/{item}.py"
        draft = drafting.open_drafts(progress, item, "").shown
        if script in handed_out and (draft or progress.pieces(item)):
            code = last_code(progress, item)
            helpers = {f"exercises/{item}/{name}": content for name, content in code.helpers.items()}
            own |= {name: content for name, content in helpers.items() if name not in handed_out}
            own[script] = (draft.content if draft else code.source).encode(errors="replace")
    return own
