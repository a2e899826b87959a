"""The rubrics in force: the course's own, with the changes that markers have made on the site."""

from __future__ import annotations

from typing import NamedTuple

from grader.course.course import Course
from grader.course.rubrics import RubricLine, starts_full
from grader.gradebook import marks, rubric_edits
from grader.gradebook.store import Gradebook


class HandQuestion(NamedTuple):
    """What one rubric belongs to: a part of an item or, in a pool, one of its questions."""

    item: str
    part: str
    question: str = ""

    def __str__(self) -> str:
        return "/".join(filter(None, self))


def hand_questions(course: Course, item: str) -> list[HandQuestion]:
    if course.kind(item) == "exercise":
        return [HandQuestion(item, part) for part in course.hand_marked(item)]
    return [
        HandQuestion(item, part, essay.id if len(essays) > 1 else "")
        for part, essays in course.quiz(item).essays().items()
        for essay in essays
    ]


def prompt_of(course: Course, question: HandQuestion) -> str:
    if course.kind(question.item) == "exercise":
        return course.exercise(question.item).spec.by_hand[question.part].prompt
    essays = course.quiz(question.item).essays()[question.part]
    return next((essay for essay in essays if essay.id == question.question), essays[0]).prompt


class Rubrics:
    """Every rubric at one moment. Where the file and the site have both changed a line, the later wins."""

    def __init__(self, book: Gradebook, course: Course) -> None:
        self._book = book
        self._course = course
        self._edits = rubric_edits.history(book)
        self._lines: dict[HandQuestion, list[RubricLine]] = {}

    def of(self, question: HandQuestion) -> list[RubricLine]:
        if question not in self._lines:
            lines = {line.id: line for line in self._course.scheme(*question).rubric}
            for edit in self._edits:
                if edit[:3] != question or edit.in_file != self.in_file(question, edit.line):
                    continue
                if edit.points is None:
                    lines.pop(edit.line, None)
                else:
                    lines[edit.line] = RubricLine(id=edit.line, text=edit.text, points=edit.points)
            self._lines[question] = list(lines.values())
        return self._lines[question]

    def starts_full(self, question: HandQuestion, lines: list[RubricLine] | None = None) -> bool:
        """Whether marks count down from full marks, or would with these `lines`.

        Lines that are all worth nothing do not say, so marks then start where they did.
        """
        if lines is None:
            lines = self.of(question)
        if lines and not any(line.points for line in lines):
            return marks.last_started_full(self._book, *question)
        return starts_full(lines)

    def in_file(self, question: HandQuestion, line_id: str) -> str:
        """What the course's file says of the line; empty if it has none."""
        written = self._course.scheme(*question).rubric
        return next((f"{line.points!r} {line.text}" for line in written if line.id == line_id), "")

    def added_by(self, question: HandQuestion, line_id: str) -> str:
        """Who added the line on the site; empty if it comes from the course's file."""
        if self.in_file(question, line_id):
            return ""
        return next((edit.author for edit in self._edits if edit[:4] == (*question, line_id)), "")

    def new_id(self, question: HandQuestion) -> str:
        """One that no line of this rubric has had, so that no old mark can come to mean the new line."""
        taken = {edit.line for edit in self._edits if edit[:3] == question}
        taken |= {line.id for line in self.of(question)}
        return next(name for number in range(1, len(taken) + 2) if (name := f"added{number}") not in taken)
