"""The course as it now is on disk. Staff edit it while the server runs."""

from __future__ import annotations

import logging
from dataclasses import dataclass
from pathlib import Path

from grader.course.course import Course
from grader.course.files import course_files
from grader.errors import GradeError
from grader.gradebook.store import Gradebook
from grader.term.grades import require_used_lines
from grader.text import escape_controls

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class CourseSnapshot:
    """The course as it was read at one moment."""

    course: Course
    suites: dict[str, str]
    """Each item's fingerprint, taken before any worker reads the item."""


class LiveCourse:
    """A course that follows its files. It keeps the last valid snapshot while an edit is half made."""

    def __init__(self, root: Path, book: Gradebook) -> None:
        self.root = root
        self._book = book
        self.problem = ""
        self._seen = self._files()
        self.snapshot = self._read()

    def refresh(self) -> bool:
        """Read the course again if its files have changed, and say whether there is a new snapshot."""
        try:
            if (files := self._files()) == self._seen:
                return False
            self._seen = files
            self.snapshot = self._read()
            self.problem = ""
        except (GradeError, OSError) as error:
            self.problem = str(error)
            _log.warning(
                "The course has changed and cannot be read; serving it as it was. %s",
                escape_controls(str(error)),
            )
            return False
        return True

    def _read(self) -> CourseSnapshot:
        course = Course(self.root)
        require_used_lines(self._book, course)
        return CourseSnapshot(course, {item: course.fingerprint(item) for item in course.scope()})

    def _files(self) -> dict[Path, tuple[int, int]]:
        statuses = {path: path.stat() for path in course_files(self.root).values()}
        return {path: (status.st_ctime_ns, status.st_size) for path, status in statuses.items()}
