"""The one list of a course's files: what is fingerprinted, watched, and copied to other machines.

A course's folder may also hold downloads, exports, a gradebook or a virtual environment. So the list is of
what belongs to the course, and never of everything but some names.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from grader.course import yamlfile
from grader.errors import GradeError

GRADEBOOK_NAME = "gradebook.sqlite"
MARKING_FILE = "marking.yaml"
MARKING_FOLDER = "marking"
COURSE_FOLDERS = ("exercises", "solutions", "quizzes", "data")

_LEFTOVER_STARTS = (".", "~$", "#", "__pycache__", "__MACOSX", "Thumbs.db", "desktop.ini", GRADEBOOK_NAME)
_LEFTOVER_ENDS = ("~", ".pyc", ".swp")
_LARGE_BYTES = 1024 * 1024


def course_files(root: Path) -> dict[str, Path]:
    """Every file of the course in this folder, by its POSIX path below the folder, in order."""
    return _listing(root, ["course.yaml", *COURSE_FOLDERS])


def read_course_files(root: Path) -> dict[str, bytes]:
    """The contents of `course_files`: all that another machine needs in order to grade."""
    return {name: path.read_bytes() for name, path in course_files(root).items()}


def exercise_files(root: Path, exercise_id: str, all_exercises: Collection[str]) -> dict[str, Path]:
    """Those of the course's files on which an exercise's results can depend.

    They are its own, those that belong to no exercise, and those of any exercise that its code names.
    No check reads a lesson or a mark scheme, so rewording one regrades nothing.
    """
    shared = [name for name in _entries(root, "exercises", "solutions") if name[1] not in all_exercises]
    found = _listing(root, ["data", *map("/".join, shared), *_folders_of(exercise_id)])
    code = b"\n".join(path.read_bytes() for name, path in found.items() if name.endswith(".py"))
    for other in all_exercises:
        if other != exercise_id and _names_folder(code, other):
            found |= _listing(root, _folders_of(other))
    lessons = {f"{folder}/README.md" for each in all_exercises for folder in _folders_of(each)}
    lessons |= {f"{folder}/README.md" for folder in COURSE_FOLDERS}
    return {
        name: found[name] for name in sorted(found.keys() - lessons, key=Path) if not _is_for_markers(name)
    }


def quiz_files(root: Path, quiz_id: str) -> dict[str, Path]:
    """A quiz's own file, and the figures that it names."""
    own = f"quizzes/{quiz_id}.yaml"
    text = (root / own).read_bytes()
    return {
        name: path
        for name, path in _listing(root, ["quizzes"]).items()
        if name == own or (path.suffix != ".yaml" and os.fsencode(path.name) in text)
    }


def quiz_digest(path: Path) -> bytes:
    """Like `file_digest`, but the same whatever its essays' rubrics and model answers say."""
    content = path.read_bytes()
    if b"essay" in content:
        try:
            data = yamlfile.parse(content, path.name).data
        except GradeError:
            data = None  # Grading it says what is wrong.
        if _strip_schemes(data):
            content = json.dumps(data).encode()
    return hashlib.sha256(content).digest()


def _strip_schemes(data: Any) -> int:
    """Delete the mark scheme of each essay in the data, and count the essays."""
    if isinstance(data, dict) and data.get("kind") == "essay":
        data.pop("rubric", None)
        data.pop("model_answer", None)
        return 1
    children = data.values() if isinstance(data, dict) else data
    return sum(map(_strip_schemes, children)) if isinstance(data, dict | list) else 0


def _is_for_markers(name: str) -> bool:
    steps = name.split("/")
    return steps[0] == "solutions" and len(steps) > 2 and steps[2] in (MARKING_FILE, MARKING_FOLDER)


def file_digest(path: Path) -> bytes:
    """The SHA-256 of a file. A large one is read again only when it has changed."""
    status = path.stat()
    if status.st_size < _LARGE_BYTES:
        return hashlib.sha256(path.read_bytes()).digest()
    return _large_file_digest(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))


@lru_cache(maxsize=1024)
def _large_file_digest(path: Path, version: tuple[int, int, int]) -> bytes:
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        while piece := stream.read(_LARGE_BYTES):
            digest.update(piece)
    return digest.digest()


def _folders_of(exercise_id: str) -> list[str]:
    return [f"exercises/{exercise_id}", f"solutions/{exercise_id}"]


def _entries(root: Path, *folders: str) -> list[tuple[str, str]]:
    return [(folder, path.name) for folder in folders for path in root.glob(f"{folder}/*")]


def _names_folder(code: bytes, name: str) -> bool:
    """Whether the name is a step of a path, as in `"../scaling/data"` or `root / "scaling"`."""
    return bool(re.search(rb"""["'/]%b["'/]""" % re.escape(os.fsencode(name)), code))


def _listing(root: Path, starts: Collection[str]) -> dict[str, Path]:
    real_root = root.resolve()
    around = frozenset([real_root, *real_root.parents])
    paths = sorted(path for start in starts for path in _walk(root / start, around))
    return {path.relative_to(root).as_posix(): path for path in paths}


def _walk(path: Path, around: frozenset[Path]) -> Iterator[Path]:
    """Links are followed, since staff link to shared data, but never to a folder that is `around` them."""
    if path.name.startswith(_LEFTOVER_STARTS) or path.name.endswith(_LEFTOVER_ENDS):
        return
    if path.is_file():
        yield path
    elif path.is_dir() and not _is_environment(path):
        real = path.resolve()
        if real not in around:
            for child in path.iterdir():
                yield from _walk(child, around | {real})


def _is_environment(folder: Path) -> bool:
    return (folder / "pyvenv.cfg").exists() or (folder / "conda-meta").exists()
