"""Times of receipt for a whole class, from one sheet."""

from __future__ import annotations

from collections import defaultdict
from datetime import datetime

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.adjustments import in_force
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.lms.people import Person
from grader.lms.tables import Table
from grader.lms.times import read_times
from grader.term import decisions
from grader.term.grades import standings
from grader.term.identity import match
from grader.term.lateness import deadline
from grader.term.notices import Notice
from grader.term.remarks import abbreviate_list
from grader.term.student_index import StudentIndex
from grader.term.worksheets import refuse_another_worksheet
from grader.text import counted


def give_times(book: Gradebook, course: Course, assignment: str, table: Table, author: str) -> list[Notice]:
    """Give each student's last attempt without a time of its own the sheet's time. All or nothing."""
    due = deadline(course, course.assignment(assignment), None)
    rows = read_times(table)
    with book.transaction():
        grades = {student: own[assignment] for student, own in standings(book, course, [assignment]).items()}
        refuse_another_worksheet(book, course, table.name, [person for person, _ in rows], assignment)
        times, unknown = _by_student(book, course, rows)
        if not times:
            raise GradeError(f"{table.name} gives a time for nobody whom the gradebook knows.")
        decided = in_force(book)
        given = 0
        left: dict[str, list[str]] = defaultdict(list)
        for student, time in times.items():
            items = grades[student].items if student in grades else []
            attempts = {each.piece.attempt for item in items for each in item.attempts}
            pieces = [piece for piece in book.pieces(student) if piece.attempt in attempts]
            untimed = [piece for piece in pieces if piece.received is None]
            if not pieces:
                left[f"the gradebook has no work of theirs for {assignment}"].append(student)
            elif not untimed:
                left["their work came with a time"].append(student)
            elif not (fitting := [piece for piece in untimed if _fits(piece, time, due)]):
                left["the time cannot be that of the work here; grade a newer download first"].append(student)
            else:
                attempt = fitting[-1].attempt
                if student not in decided or decided[student].received.get(attempt) != time:
                    decisions.settle(book, course, attempt, time, f"From {table.name}", author)
                given += 1
    if unknown:
        left["the gradebook does not know them"] = unknown
    return [
        Notice(f"{assignment}: took the time of receipt of {counted(given, 'student')} from {table.name}."),
        *(Notice(f"Passed over, since {why}: {abbreviate_list(who)}.") for why, who in left.items()),
    ]


def _by_student(
    book: Gradebook, course: Course, rows: list[tuple[Person, datetime]]
) -> tuple[dict[str, datetime], list[str]]:
    """Each known student's last time, and the people who are not known."""
    matches = match(StudentIndex(book), [person for person, _ in rows], None, roster=True)
    records = {each.arrival.student: each.students for each in matches}
    times = {}
    for person, time in sorted(rows, key=lambda row: course.localize(row[1]).timestamp()):
        for student in records[person.student]:
            times[student] = course.localize(time)
    return times, [label for label, students in records.items() if not students]


def _fits(piece: AttemptItem, time: datetime, due: datetime | None) -> bool:
    """A student may have handed in again since the download, and the sheet then has that later time."""
    if time.timestamp() > piece.recorded.timestamp():
        return False
    return not (piece.marked_late is False and due and time.timestamp() > due.timestamp())
