"""What a hosted notebook fetches: mlgrade itself, and one exercise as a workspace."""

from __future__ import annotations

import subprocess
import sys
import threading
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import APIRouter, Response

from grader.authoring.ci import package
from grader.errors import GradeError
from grader.submissions.handouts import MANIFEST
from grader.web.access import WithToken
from grader.web.limits import not_found
from grader.web.replies import Workspace

router = APIRouter()

MAX_SECONDS = 600

_building = threading.Lock()


@router.get("/package/{name}")
def wheel(name: str) -> Response:
    """Anyone may have it: pip has no token, and it holds nothing of the course."""
    own = _own_package()
    if name != own.name:
        raise not_found()
    return Response(own.wheel, media_type="application/zip")


@router.get("/api/v1/workspace/{item}")
def workspace(visit: WithToken, item: str) -> Response:
    course = visit.site.course
    visit.require_item(item, "exercise")
    folder = course.exercise(item).public
    changed = max(path.stat().st_mtime_ns for path in (*folder.rglob("*"), course.root / "course.yaml"))
    with _building:
        reply = _built(course.root, item, f"{course.fingerprint(item)} {changed}")
    return Response(reply, media_type="application/json")


@cache
def _own_package() -> package.Package:
    return package.choose(None)


@lru_cache(maxsize=16)
def _built(root: Path, item: str, version: str) -> str:
    """By another process, since it runs the course's code. It is the same for every student."""
    with TemporaryDirectory() as temporary:
        command = [sys.executable, "-m", "grader", "--course", str(root), "start", temporary, "--notebooks"]
        ended = subprocess.run(
            [*command, "--only", item], cwd=temporary, capture_output=True, timeout=MAX_SECONDS
        )
        if ended.returncode:
            raise GradeError(ended.stderr.decode(errors="replace"))
        paths = {path.relative_to(temporary).as_posix(): path for path in Path(temporary).rglob("*")}
        files = {
            name: path.read_bytes() for name, path in paths.items() if path.is_file() and name != MANIFEST
        }
    return Workspace(files=files).model_dump_json()
