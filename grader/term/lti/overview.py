"""How things stand with the LMS, for staff's page and for `grade lti`."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

from grader.course.course import Course
from grader.gradebook import lti, lti_scores
from grader.gradebook.database import now
from grader.gradebook.lti import StoredMember
from grader.gradebook.lti_scores import LmsColumn, QueuedScore
from grader.gradebook.records import Student
from grader.gradebook.store import Gradebook
from grader.lms.lti.platform import Platform
from grader.term.grades import assignments_of
from grader.term.lti.joining import Joiner
from grader.term.lti.passback import Cell, cells, exists, shown_assignments
from grader.term.release import Release
from grader.term.remarks import local_time
from grader.term.visibility import has_opened

CellState = Literal["sent", "waiting", "failed", "unsettled", "not_due", "missing"]
"""`unsettled` is a grade that is withheld, is being sat, or waits for a marker or a time."""
HEADINGS: dict[CellState, str] = {
    "sent": "Sent",
    "waiting": "Waiting",
    "failed": "Failed",
    "unsettled": "No score yet",
    "not_due": "Not due",
    "missing": "Missing",
}


@dataclass(frozen=True)
class ColumnState:
    """One column of the LMS's gradebook, and how many of its cells are in each state."""

    assignment: str
    course_title: str
    obstacle: str
    """Why no grade is sent to it now; empty if they are."""
    cells: Counter[CellState] = field(default_factory=Counter)


@dataclass(frozen=True)
class Trouble:
    """A cell that may not hold the student's grade: it could not be sent, or is no longer settled."""

    student: Student
    assignment: str
    queued: QueuedScore
    state: CellState


@dataclass(frozen=True)
class Doubt:
    """A learner who is not joined to a student, and who they might be."""

    member: StoredMember
    lookalikes: list[Student]


class Overview:
    """The connected courses, their people and their columns, at one moment."""

    def __init__(self, book: Gradebook, course: Course, platform: Platform) -> None:
        self.platform = platform
        self.courses = lti.courses(book)
        learners = (each for each in lti.members(book) if each.role == "learner" and each.student)
        self.joined = Counter(each.course for each in learners)
        joiner = Joiner(book, platform)
        self.doubts = [Doubt(member, joiner.lookalikes(member)) for member in joiner.waiting()]
        self.without_accounts = joiner.without_accounts()
        columns = [each for each in lti_scores.columns(book) if each.course in self.courses]
        linked = {column.assignment for column in columns}
        self.unlinked = [name for name in assignments_of(course) if name not in linked]
        shown = shown_assignments(book, course, linked)
        release = Release(course, book, now())
        states = {column.id: self._column(release, column, shown) for column in columns}
        self.columns = list(states.values())
        for queued in lti_scores.scores(book):
            column = states.get(queued.column)
            if column and column.obstacle and queued.sent and queued.score is not None:
                column.cells["sent"] += 1
        self.troubles: list[Trouble] = []
        for cell in cells(book, course):
            column = states.get(cell.last.column)
            record = joiner.known.records.get(cell.student)
            if column is None or record is None:  # It came a moment ago.
                continue
            state = _cell_state(cell)
            column.cells[state] += 1
            if state == "failed" or (state == "unsettled" and cell.last.score is not None):
                self.troubles.append(Trouble(record.student, column.assignment, cell.last, state))

    def _column(self, release: Release, column: LmsColumn, shown: list[str]) -> ColumnState:
        name = column.assignment
        title = self.courses[column.course].title
        return ColumnState(name, title, "" if name in shown else _obstacle(release, name))


def _obstacle(release: Release, name: str) -> str:
    course = release.course
    if not exists(course, name):
        return "Not in this course: choose again in the LMS's link."
    assignment = assignments_of(course, [name])[name]
    if not all(has_opened(course, item, release.moment) for item in assignment.items):
        return "Not open yet."
    if assignment.release is None or (time := release.time(name)) is None:
        return "Held back, and course.yaml gives it no `release`."
    return f"Held back until its release, at {local_time(course, time)}."


def _cell_state(cell: Cell) -> CellState:
    if cell.wanted is None:
        return "unsettled"
    if not cell.is_queued:
        return "waiting"
    if cell.last.sent is None:
        return "failed" if cell.last.problem else "waiting"
    if cell.last.score is not None:
        return "sent"
    return "missing" if cell.lacks_zero else "not_due"
