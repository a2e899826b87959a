"""Importing a question bank: from an export to quiz files that pass `grade verify`."""

from __future__ import annotations

import re
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from grader.course.course import Course
from grader.errors import GradeError
from grader.importing.banks.drafts import DraftGroup, DraftQuiz, Remark
from grader.importing.banks.quiz_file import QuizFile, unused_id, words_in
from grader.quiz.soundness import problems
from grader.saving import write_whole
from grader.text import counted, escape_controls, listed, one_line

MAX_CATEGORY_QUESTIONS = 200
"""A larger category becomes several quizzes, so that each fits on an answer sheet."""


@dataclass(frozen=True)
class ImportedQuiz:
    """A quiz's file in the course."""

    path: Path
    title: str
    questions: int


@dataclass(frozen=True)
class ImportedBank:
    """What an import wrote, and what it could not."""

    quizzes: list[ImportedQuiz]
    left_out: list[Remark]
    notes: list[Remark]

    @property
    def carried(self) -> int:
        return sum(quiz.questions for quiz in self.quizzes)

    @property
    def total(self) -> int:
        return self.carried + len(self.left_out)

    def lines(self) -> list[str]:
        lines = [
            f"Wrote quizzes/{quiz.path.name}: {counted(quiz.questions, 'question')}" for quiz in self.quizzes
        ]
        for heading, remarks in {"Left out:": self.left_out, "To check:": self.notes}.items():
            if remarks:
                lines += ["", heading, *(f"  {one_line(f'{each.name}: {each.cause}.')}" for each in remarks)]
        lines += ["", f"{self.carried:,} of {counted(self.total, 'question')} carried over."]
        if self.left_out and self.quizzes:
            lines.append("Look for LEFT OUT in the files: a question's nearest form is there as a comment.")
        return [escape_controls(line) for line in lines]


def is_bank(path: Path) -> bool:
    """Whether `import_bank` is the one to read this. It says why, if the file turns out to be no bank."""
    return path.suffix.lower() in (".xml", ".zip", ".imscc") or (path / "imsmanifest.xml").is_file()


def import_bank(
    path: Path, course_root: Path, *, quiz_id: str | None = None, overwrite: bool = False, pools: bool = False
) -> ImportedBank:
    """Write a quiz for each quiz or category in the export.

    With `pools`, the categories become one quiz that asks one question from each. `quiz_id` names the only
    quiz, or starts the name of each. Nothing is written if a file would change, unless `overwrite` is set.
    """
    if quiz_id is not None and not re.fullmatch(r"[^\W_][\w-]{0,39}", quiz_id):
        raise GradeError(f"`{escape_controls(quiz_id)}` cannot be a quiz's id; use letters, digits, _ and -.")
    drafts = _read(path)
    drafts = _as_pools(drafts, path.stem) if pools else [part for draft in drafts for part in _parts(draft)]
    quizzes = []
    left_out = []
    notes = []
    files: dict[str, bytes] = {}
    for name, draft in _named(drafts, quiz_id, course_root).items():
        quiz = QuizFile(name, draft)
        left_out += [_within(name, remark) for remark in quiz.left_out]
        notes += [_within(name, remark) for remark in quiz.notes]
        if not quiz.carried:
            continue
        if fault := _fault_of_whole(quiz):
            left_out += [_within(name, Remark(question.name, fault)) for question in quiz.carried]
            continue
        files |= quiz.files()
        quizzes.append(ImportedQuiz(course_root / "quizzes" / f"{name}.yaml", quiz.title, len(quiz.carried)))
    _write(course_root, files, overwrite)
    return ImportedBank(quizzes, left_out, notes)


def _read(path: Path) -> list[DraftQuiz]:
    try:
        from grader.importing.banks.reading import read_export
    except ModuleNotFoundError as error:
        raise GradeError(
            f'Importing a bank needs {error.name}: in mlgrade\'s folder, run `pip install ".[import]"`.'
        ) from None
    return read_export(path)


def _as_pools(drafts: list[DraftQuiz], title: str) -> list[DraftQuiz]:
    pooled = DraftQuiz(title)
    for category in drafts:
        if category.is_category:
            pooled.entries.append(DraftGroup(category.title, category.questions()))
            pooled.absorb_text(category)
    quizzes = [draft for draft in drafts if not draft.is_category]
    return [*quizzes, pooled] if pooled.entries else quizzes


def _parts(draft: DraftQuiz) -> list[DraftQuiz]:
    size = MAX_CATEGORY_QUESTIONS
    if not draft.entries:
        draft.notes.append(Remark("", "it has text but no questions, so no quiz is written"))
    if not draft.is_category or len(draft.entries) <= size:
        return [draft]
    return [
        replace(
            draft, title=f"{draft.title} ({start // size + 1})", entries=draft.entries[start : start + size]
        )
        for start in range(0, len(draft.entries), size)
    ]


def _named(drafts: list[DraftQuiz], quiz_id: str | None, course_root: Path) -> dict[str, DraftQuiz]:
    exercises = {path.name for path in course_root.glob("exercises/*")}
    if quiz_id and len(drafts) == 1:
        if quiz_id in exercises:
            raise GradeError(f"`{quiz_id}` is already an exercise; choose another id.")
        return {quiz_id: drafts[0]}
    named: dict[str, DraftQuiz] = {}
    for draft in drafts:
        words = [quiz_id, *words_in(draft.title)] if quiz_id else words_in(draft.title)
        named[unused_id(words, exercises | named.keys(), "quiz")] = draft
    return named


def _within(quiz_id: str, remark: Remark) -> Remark:
    return Remark(f"{quiz_id}, {remark.name[:100]}" if remark.name else quiz_id, remark.cause)


def _fault_of_whole(quiz: QuizFile) -> str:
    """What `grade verify` says of the quiz in a course of its own, such as that it is too large."""
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder).resolve()
        (root / "course.yaml").write_text("title: Import\nseed: only-to-check-an-import\n")
        _write(root, quiz.files(), overwrite=False)
        try:
            found = problems(Course(root), quiz.id)
        except GradeError as error:
            found = [str(error)]
        return "".join(
            f"its quiz fails `grade verify`: {each.replace(folder, '').rstrip('.')}" for each in found[:1]
        )


def _write(course_root: Path, files: dict[str, bytes], overwrite: bool) -> None:
    folder = course_root / "quizzes"
    try:
        existing = {name: (folder / name).read_bytes() for name in files if (folder / name).exists()}
        changed = [f"quizzes/{name}" for name, content in existing.items() if content != files[name]]
        if changed and not overwrite:
            raise GradeError(
                f"Nothing was written, since the import would replace {listed(changed)}, with any edits. "
                "Use --id to import under another name, or --overwrite to replace."
            )
        for name, content in files.items():
            if content != existing.get(name):
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                write_whole(folder / name, content)
    except UnicodeEncodeError:
        raise GradeError("This locale cannot name the quiz's files; use a UTF-8 locale.") from None
    except OSError as error:
        raise GradeError(f"Cannot write {error.filename}: {error.strerror}.") from None
