"""One feedback file per student, in the student's view."""

from __future__ import annotations

import re
from collections.abc import Iterator

from grader.course.course import Course
from grader.gradebook.directory import MOODLE
from grader.gradebook.store import Gradebook
from grader.render.terminal import report_text
from grader.results import student_view
from grader.term.exports import Standings
from grader.term.grades import Grade
from grader.term.remarks import grade_line
from grader.term.views import result_of
from grader.text import escape_controls

MAX_NAME_CHARACTERS = 60


def feedback_files(
    book: Gradebook, course: Course, standings: Standings, name: str
) -> Iterator[tuple[str, str]]:
    """The file's name and text, for each student who has something in the assignment."""
    names = {student.id: student.name for student in book.students()}
    taken: set[str] = set()
    for student, grades in standings.items():
        grade = grades[name]
        if grade.missing:
            continue
        stem = _stem(book, grade, names[student])
        while stem.casefold() in taken:  # Some file systems ignore case.
            stem += f"~{len(taken)}"
        taken.add(stem.casefold())
        results = [result_of(book, course, item.item, item.piece) for item in grade.items]
        heading = escape_controls(f"Your grade for {grade_line(course, grade)}")
        yield f"{stem}.txt", f"{heading}\n\n{report_text(student_view(student, results))}"


def _stem(book: Gradebook, grade: Grade, name: str) -> str:
    """Named as in Moodle's download, where the work came from one: Moodle hands files back by that name."""
    for attempt in sorted({item.piece.attempt for item in grade.items if item.piece}, reverse=True):
        if number := book.lms_ids(attempt).get(MOODLE):
            who = _safe(name).replace("_", " ") or "Participant"
            return f"{who}_{_safe(number)}_assignsubmission_file_feedback"
    return _safe(grade.student) or "student"


def _safe(text: str) -> str:
    return re.sub(r"[^\w .,@'~-]", "_", text).strip(". -")[:MAX_NAME_CHARACTERS]
