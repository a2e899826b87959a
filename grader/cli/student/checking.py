"""Grading one submission in this process, for `check` and `submit`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from grader.cli.common import course_root
from grader.errors import GradeError
from grader.sandbox.host.isolation import Sandboxes

if TYPE_CHECKING:
    from grader.course.course import Course
    from grader.grading.engine import Engine
    from grader.submission import Submission


@contextmanager
def open_engine(path: Path | None, once: bool = True) -> Iterator[Engine]:
    root = course_root()
    if path and not path.exists():
        raise GradeError(f"There is no file or folder {path}.")
    with Sandboxes([root, *filter(None, [path])]) as sandboxes:
        # Imported only now, while the sandbox's own process starts on another core.
        from grader.course.course import Course
        from grader.grading.engine import Engine

        course = Course(root)
        if course.is_workspace:
            sandboxes.allow_unconfined()
        yield Engine(course, sandboxes, once)


def work_folder(course: Course, path: Path | None) -> Path:
    return path or (course.root if course.is_workspace else Path.cwd())


def read_work(course: Course, path: Path, items: Sequence[str], ids: Sequence[str] = ()) -> Submission:
    from grader.submissions.reading import read_submission
    from grader.submissions.strays import adopt_strays

    owner = course.settings.workspace.student if course.settings.workspace else None
    student = next(iter(ids), owner)
    return adopt_strays(replace(read_submission(path, student), aliases=tuple(ids[1:])), course, items)
