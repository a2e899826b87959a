"""What goes in each student's feedback file, and what the file is called."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from grader.course.course import Course
from grader.gradebook.database import now
from grader.gradebook.store import Gradebook
from grader.lms.people import MOODLE
from grader.results import ROUNDING_NOTE, FeedbackFile, adds_up_as_shown, format_score, student_view, total
from grader.term.grades import Grade, GradePolicy, ItemGrade, class_grades
from grader.term.marks import Marks
from grader.term.release import Release
from grader.term.remarks import grade_line, lateness_remark, why_it_counts
from grader.term.views import result_of

MAX_NAME_CHARACTERS = 60


def feedback_files(
    book: Gradebook, course: Course, students: Iterable[str], name: str
) -> Iterator[FeedbackFile]:
    """One for each student who has something in the assignment."""
    marks = Marks(book, course, hidden=unreleased_marks(book, course, name))
    shown = class_grades(book, GradePolicy(marks, [name]))
    names = {student.id: student.name for student in book.students()}
    taken: set[str] = set()
    for student in students:
        grade = shown[student][name]
        if grade.is_empty:
            continue
        stem = _stem(book, grade, names[student])
        while stem.casefold() in taken:  # Some file systems ignore case.
            stem += f"~{len(taken)}"
        taken.add(stem.casefold())
        results = [result_of(book, marks, item.item, item.piece) for item in grade.items if item.piece]
        yield FeedbackFile(
            stem=stem,
            grade_line=grade_line(course, grade),
            steps=_steps(course, grade),
            report=student_view(student, results),
        )


def unreleased_marks(book: Gradebook, course: Course, name: str) -> list[str]:
    """The items whose marks the files leave out. With no `release` to wait for, sending the files is the release."""
    assignment = course.settings.assignments.get(name)
    if assignment is None or assignment.release is None:
        return []
    return list(filter(Release(course, book, now()).hides_marks, assignment.items))


def _steps(course: Course, grade: Grade) -> list[str]:
    if grade.overridden:
        return ["Staff set this grade. It takes the place of any marks below."]
    steps = [_step(course, item) for item in grade.items]
    if not adds_up_as_shown(item.score for item in grade.items):
        steps.append(ROUNDING_NOTE)
    return steps


def _step(course: Course, item: ItemGrade) -> str:
    """Such as `scaling: 3.6 of 4 (earned 4; 1 day late, 10% off)`."""
    points = f"{format_score(item.score)} of {format_score(total(course.points(item.item).values()))}"
    if item.overridden:
        return f"{item.item}: {points} (set by staff)"
    if item.is_empty:
        return f"{item.item}: {points} ({'not due yet' if item.status == 'not_due' else 'not handed in'})"
    said = [lateness_remark(item), why_it_counts(item)]
    if item.piece and item.piece.earned is not None and item.piece.earned != item.score:
        said.insert(0, f"earned {format_score(item.piece.earned)}")
    if item.score is None:
        points = "no score yet"
    why = "; ".join(filter(None, said))
    return f"{item.item}: {points} ({why})" if why else f"{item.item}: {points}"


def _stem(book: Gradebook, grade: Grade, name: str) -> str:
    """Named as in Moodle's download, where the work came from one: Moodle hands files back by that name."""
    for attempt in sorted({item.piece.attempt for item in grade.items if item.piece}, reverse=True):
        if number := book.lms_ids(attempt).get(MOODLE):
            who = _safe(name).replace("_", " ") or "Participant"
            return f"{who}_{_safe(number)}_assignsubmission_file_feedback"
    return _safe(grade.student) or "student"


def _safe(text: str) -> str:
    return re.sub(r"[^\w .,@'~-]", "_", text).strip(". -")[:MAX_NAME_CHARACTERS]
