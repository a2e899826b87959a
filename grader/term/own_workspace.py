"""A workspace that its owner serves to themselves: which course the site shows, and where code is saved."""

from __future__ import annotations

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from grader.course.course import Course
from grader.course.files import GRADEBOOK_NAME, course_files
from grader.course.locating import bundled_root
from grader.feedback.baseline import recording
from grader.gradebook import drafts
from grader.sandbox.host.isolation import file_guard
from grader.saving import write_whole
from grader.submissions.handouts import FROM_BUNDLED
from grader.submissions.reading import read_submission
from grader.term import drafting
from grader.term.drafting import Editor
from grader.term.holding_back import is_graded_quiz
from grader.term.progress import Progress
from grader.term.stored_code import code_of, is_last_code
from grader.text import decode_source

FILE_EDITOR = "file"
"""The draft that stands for a script which was edited outside the site."""


class OwnWorkspace:
    """Keeps the site's editor and the workspace's scripts in step. Neither overwrites the other's work unseen."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.root = course.root
        self.has_hidden_checks = (self.root / FROM_BUNDLED).is_file() and file_guard() == "landlock"
        self.sheets = [item for item in course.item_ids if is_graded_quiz(course, item)]
        """The quizzes that the workspace has no keys for."""

    def make_gradebook_path(self) -> Path:
        """In a folder that neither git nor `grade submit` takes."""
        folder = self.root / ".mlgrade" / "site"
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(folder / ".gitignore", b"*\n")
        return folder / GRADEBOOK_NAME

    @contextmanager
    def served_course(self) -> Iterator[Course]:
        """The bundled course, or else a copy of the workspace as it was handed out, without its deadlines."""
        if self.has_hidden_checks:
            yield Course(bundled_root())
            return
        with TemporaryDirectory(prefix="mlgrade-site-") as folder:
            self._copy_to(Path(folder))
            yield Course(Path(folder))

    def script(self, item: str) -> Path | None:
        """None if the workspace lacks the exercise, or has it as a notebook."""
        path = self.root / "exercises" / item / f"{item}.py"
        return path if path.is_file() else None

    def helpers(self, item: str) -> dict[str, bytes]:
        """The student's own files beside the script."""
        code = code_of(self.course, read_submission(self.root), item) if self.script(item) else None
        return dict(code.helpers) if code else {}

    def take_up(self, progress: Progress, item: str, draft_id: str = FILE_EDITOR) -> bool:
        """If the script holds code that the site does not, keep that as a draft. Say whether it did."""
        if (source := self._source(item)) is None or is_last_code(progress, item, source):
            return False
        if self.draft_in_file(progress, item):
            return False
        drafting.keep(progress.book, Editor(progress.student or "", item, draft_id, ""), source)
        return True

    def draft_in_file(self, progress: Progress, item: str) -> str:
        """The id of the draft that the script holds, if any."""
        source = self._source(item)
        saved = drafts.load(progress.book, progress.student, item)
        return next((draft.editor for draft in saved if draft.content == source), "")

    @contextmanager
    def saving(self, progress: Progress, item: str, source: str) -> Iterator[None]:
        """Around the saving of a draft: write it to the script too, once any other code there is kept."""
        with progress.book.transaction():
            self.take_up(progress, item, secrets.token_hex(8))
            yield
            if (path := self.script(item)) and source != self._source(item):
                write_whole(path, source.encode(errors="replace"))

    def _source(self, item: str) -> str | None:
        path = self.script(item)
        return decode_source(path.read_bytes()) if path else None

    def _copy_to(self, folder: Path) -> None:
        course = self.course
        left_out = {course.quiz_path(item) for item in self.sheets}
        files = {**course_files(self.root), "glossary.md": self.root / "glossary.md"}
        for name, path in files.items():
            if path.is_file() and path not in left_out:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, folder / name)
        for item in course.exercise_ids:
            stub = recording.stub(course.exercise(item))
            write_whole(folder / "exercises" / item / f"{item}.py", stub.encode())
        settings = {
            "title": course.title,
            "timezone": course.zone.key,
            "workspace": {},
            "packages": course.settings.packages,
            "order": [item for item in course.item_ids if item not in self.sheets],
        }
        write_whole(folder / "course.yaml", yaml.safe_dump(settings).encode())
