"""A quiz being taken, saved after every answer. Nothing that was on a sheet is ever thrown away."""

from __future__ import annotations

import itertools
import os
import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader.course.course import Course
from grader.errors import GradeError
from grader.quiz.answers import UnreadableAnswer, read_answer
from grader.quiz.asked import DrawnQuestion
from grader.quiz.marking import interpret
from grader.quiz.paper import Paper, draw_paper
from grader.quiz.sheets import read_sheet, require_room, write_sheet
from grader.submission import Submission

ATTEMPTS_FOLDER = ".attempts"


@dataclass
class TerminalQuiz:
    """A paper that `grade quiz` is asking, and the answers so far."""

    paper: Paper
    sheet: Path
    """The file that is handed in."""
    answers: dict[str, Any] = field(default_factory=dict)
    is_retake: bool = False
    """A retake is kept aside until its last question, so that leaving early cannot spoil the sheet."""

    @property
    def path(self) -> Path:
        return _retake_path(self.sheet) if self.is_retake else self.sheet

    @property
    def is_complete(self) -> bool:
        return all(map(self.given, self.paper.questions))

    def given(self, asked: DrawnQuestion) -> list[str]:
        """The answer so far; empty if there is none that can be read."""
        try:
            return read_answer(asked, self.answers.get(asked.id))
        except UnreadableAnswer:
            return []

    def record(self, question_id: str, answer: Any) -> None:
        if self.path.exists() and self.path.read_bytes() != write_sheet(self.paper, self.answers):
            self._keep(self.path)  # Another draw, or edited by hand: it may hold more than was read.
        self.answers[question_id] = answer
        self.path.parent.mkdir(parents=True, exist_ok=True)
        partial = self.path.with_name(f".{self.paper.quiz_id}.part")
        partial.write_bytes(write_sheet(self.paper, self.answers))
        os.replace(partial, self.path)

    def finish(self) -> Path | None:
        """Make a retake the sheet. Returns where the one before it is kept."""
        if not (self.is_retake and self.answers):
            return None
        kept = self._keep(self.sheet)
        os.replace(self.path, self.sheet)
        self.is_retake = False
        return kept

    def _keep(self, path: Path) -> Path:
        # Not named like a sheet, or it would be taken for a rival of the one handed in.
        for number in itertools.count(1):
            kept = self.sheet.parent / ATTEMPTS_FOLDER / f"{self.paper.quiz_id}-{number}.txt"
            if not kept.exists():
                break
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(path.read_bytes())
        return kept


def begin(
    course: Course, quiz_id: str, student: str | None, sheet: Path, again: bool = False
) -> TerminalQuiz:
    """Carry on with the sheet, or start one. Practice that is finished, or done `again`, is drawn afresh."""
    fresh = TerminalQuiz(draw_paper(course, quiz_id, student, attempt=secrets.token_hex(16)), sheet)
    require_room(fresh.paper)
    if not fresh.paper.practice:
        try:
            return _resume(course, fresh) or fresh
        except GradeError as error:
            raise GradeError(f"{sheet} is left as it is; edit it by hand, or move it away. {error}") from None
    for is_retake in (True, False):
        fresh.is_retake = is_retake
        try:
            earlier = _resume(course, fresh)
        except GradeError:
            return TerminalQuiz(fresh.paper, sheet, is_retake=sheet.exists())
        if earlier and not again and (is_retake or not earlier.is_complete):
            return earlier
        if earlier:
            return TerminalQuiz(fresh.paper, sheet, is_retake=sheet.exists())
    return fresh


def _resume(course: Course, fresh: TerminalQuiz) -> TerminalQuiz | None:
    """What the file holds, if it has any answers. Raises GradeError if it cannot be carried on."""
    if not (fresh.path.exists() and fresh.sheet.exists()):
        return None
    paper = fresh.paper
    sheet = read_sheet(
        fresh.path.read_bytes(), [asked.id for asked in paper.questions], course.quiz(paper.quiz_id).essays()
    )
    if not sheet.answers and (paper.practice or paper.variant.student or not sheet.variant):
        return None
    owner = Submission(paper.variant.student, identified=bool(paper.variant.student))
    reading = interpret(course, paper.quiz_id, sheet, owner)
    quiz = course.quiz(paper.quiz_id)
    if reading.withheld or (quiz.varies and not reading.is_recorded):
        raise GradeError(next(iter(reading.withheld.values()), "It has no valid `_variant`."))
    if sheet.variant and reading.is_recorded:
        questions = tuple(reading.questions.values())
        paper = Paper(paper.quiz_id, paper.title, paper.practice, questions, sheet.variant, paper.intro)
    return TerminalQuiz(paper, fresh.sheet, sheet.answers, fresh.is_retake)


def _retake_path(sheet: Path) -> Path:
    return sheet.parent / ATTEMPTS_FOLDER / f"{sheet.name.partition('.')[0]}-unfinished.txt"
