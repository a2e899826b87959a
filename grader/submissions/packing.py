"""The zip that a student hands in."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Sequence

from grader.course.course import Course
from grader.errors import GradeError
from grader.submission import Submission
from grader.submissions import work
from grader.submissions.handouts import handout_digest, read_manifest
from grader.submissions.reading import from_upload

_EXERCISE_DATA = re.compile(r"exercises/[^/]+/data/")


def work_files(course: Course, submission: Submission, items: Sequence[str]) -> dict[str, bytes]:
    """The files that grading would read, but for the exercises' own data, which the course supplies."""
    if submission.refusal:
        raise GradeError(submission.refusal)
    files: dict[str, bytes] = {}
    for item in items:
        files.update(work.files_for(submission.files, item, course.kind(item), course.item_ids))
    handed_out = read_manifest(course.root)
    supplied = {
        path.relative_to(course.root).as_posix()
        for exercise in map(course.exercise, set(items) & set(course.exercise_ids))
        for pattern in exercise.spec.files
        for path in exercise.public.glob(pattern)
        if path != exercise.stub
    }
    return {
        path: content
        for path, content in files.items()
        if not (
            (_EXERCISE_DATA.match(path) or path in supplied)
            and handed_out.get(path) == handout_digest(content)
        )
    }


def checked_zip(files: dict[str, bytes]) -> bytes:
    """A zip that has been read back the way that `grade run` will read it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    read_back = from_upload("", {"work.zip": buffer.getvalue()})
    if read_back.refusal or sorted(read_back.files.values()) != sorted(files.values()):
        raise GradeError(
            read_back.refusal or "The zip would not be read as it was written; nothing was saved."
        )
    return buffer.getvalue()
