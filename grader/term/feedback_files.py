"""What goes in each student's feedback file, and what the file is called."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.course.course import Course
from grader.gradebook.store import Gradebook
from grader.lms.people import MOODLE
from grader.results import StudentReport, student_view
from grader.term.exports import Standings
from grader.term.grades import Grade
from grader.term.remarks import grade_line
from grader.term.views import result_of

MAX_NAME_CHARACTERS = 60


@dataclass(frozen=True)
class FeedbackFile:
    """One student's grade in one assignment, and the student's view of the results behind it."""

    stem: str
    """The file's name without its ending."""
    grade_line: str
    report: StudentReport


def feedback_files(
    book: Gradebook, course: Course, standings: Standings, name: str
) -> Iterator[FeedbackFile]:
    """One for each student who has something in the assignment."""
    names = {student.id: student.name for student in book.students()}
    taken: set[str] = set()
    for student, grades in standings.items():
        grade = grades[name]
        if grade.is_empty:
            continue
        stem = _stem(book, grade, names[student])
        while stem.casefold() in taken:  # Some file systems ignore case.
            stem += f"~{len(taken)}"
        taken.add(stem.casefold())
        results = [result_of(book, course, item.item, item.piece) for item in grade.items]
        yield FeedbackFile(stem, grade_line(course, grade), student_view(student, results))


def _stem(book: Gradebook, grade: Grade, name: str) -> str:
    """Named as in Moodle's download, where the work came from one: Moodle hands files back by that name."""
    for attempt in sorted({item.piece.attempt for item in grade.items if item.piece}, reverse=True):
        if number := book.lms_ids(attempt).get(MOODLE):
            who = _safe(name).replace("_", " ") or "Participant"
            return f"{who}_{_safe(number)}_assignsubmission_file_feedback"
    return _safe(grade.student) or "student"


def _safe(text: str) -> str:
    return re.sub(r"[^\w .,@'~-]", "_", text).strip(". -")[:MAX_NAME_CHARACTERS]
