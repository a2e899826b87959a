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
    """Yield an engine for this command's course. Student code can read neither the course nor `path`."""
    root = course_root()
    private = [root]
    if path:
        if not path.exists():
            raise GradeError(f"There is no file or folder {path}.")
        private.append(path)
    with Sandboxes(private) as sandboxes:
        # Imported only now, while the sandbox's own process starts on another core.
        from grader.course.course import Course
        from grader.grading.engine import Engine

        course = Course(root)
        if course.is_workspace:
            sandboxes.allow_unconfined()
        yield Engine(course, sandboxes, once)


def work_folder(course: Course, path: Path | None) -> Path:
    """Where the work is: the path given, else the workspace, else the current folder."""
    if path:
        return path
    if course.is_workspace:
        return course.root
    return Path.cwd()


def read_work(course: Course, path: Path, items: Sequence[str], ids: Sequence[str] = ()) -> Submission:
    """Read the work at `path`. It belongs to the student with these `ids`, else to the workspace's owner."""
    from grader.submissions.reading import read_submission
    from grader.submissions.strays import adopt_strays

    student = None
    if ids:
        student = ids[0]
    elif course.settings.workspace:
        student = course.settings.workspace.student
    submission = replace(read_submission(path, student), aliases=tuple(ids[1:]))
    return adopt_strays(submission, course, items)
