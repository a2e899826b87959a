"""What the server holds back from students, and until when."""

from __future__ import annotations

import math
from datetime import datetime, timedelta

from grader.course.course import Course
from grader.course.settings import Assignment
from grader.gradebook.adjustments import Decisions, in_force
from grader.gradebook.store import Gradebook
from grader.results import StudentItem, StudentPart
from grader.term.lateness import deadline


def last_credit(assignment: Assignment, due: datetime | None) -> datetime | None:
    """The last moment at which work earns anything, or None if it always does."""
    late = assignment.late
    if due is None or late is None:
        return due
    limits = [] if late.max_days is None else [late.max_days]
    limits += [math.ceil(1 / late.per_day) - 1] if late.per_day else []
    try:
        return due + timedelta(days=min(limits)) if limits else None
    except OverflowError:
        return None


class Release:
    """As things stand at one moment."""

    def __init__(self, course: Course, book: Gradebook, moment: datetime) -> None:
        self.course, self.book, self.moment = course, book, moment
        self._decisions: dict[str, Decisions] | None = None

    def assignments_with(self, item: str) -> dict[str, Assignment]:
        return {name: each for name, each in self.course.settings.assignments.items() if item in each.items}

    def is_graded_quiz(self, item: str) -> bool:
        return self.course.kind(item) == "quiz" and not self.course.quiz(item).practice

    def is_offered(self, item: str) -> bool:
        """A graded quiz that the assignments leave out may be next month's exam, so students never see it."""
        if item not in self.course.item_ids:
            return False
        is_set = bool(self.assignments_with(item)) or not self.course.settings.assignments
        return is_set or not self.is_graded_quiz(item)

    def awaits(self, item: str) -> list[str]:
        """The assignments on whose release the item's results depend."""
        is_exercise = self.course.kind(item) == "exercise"
        return [
            name
            for name, each in self.assignments_with(item).items()
            if self.is_graded_quiz(item) or (is_exercise and each.hidden_results == "on_release")
        ]

    def is_released(self, item: str) -> bool:
        """Whether results that were held back are now shown."""
        times = list(map(self.time, self.awaits(item)))
        return bool(times) and all(each and each.timestamp() < self.moment.timestamp() for each in times)

    def holds_back(self, item: str) -> bool:
        return (self.is_graded_quiz(item) or bool(self.awaits(item))) and not self.is_released(item)

    def time(self, name: str) -> datetime | None:
        """The assignment's `release`, put off while anyone can hand in for credit. None is never.

        Where credit has no end, the release is the end: the server takes no more such work after it.
        """
        assignment = self.course.assignment(name)
        if assignment.release is None:
            return None
        if self._decisions is None:
            self._decisions = in_force(self.book)
        extensions = {None, *(own.extensions.get(name) for own in self._decisions.values())}
        dues = (deadline(self.course, assignment, extension) for extension in extensions)
        ends = [last_credit(assignment, due) or due for due in dues if due]
        return max([self.course.localize(assignment.release), *ends], key=datetime.timestamp)


def receipt_only(item: StudentItem) -> StudentItem:
    """What is left of a result that is held back: it is built up from nothing, not redacted."""

    def part(marked: StudentPart) -> StudentPart:
        shown = StudentPart(id=marked.id, score=None, max_score=marked.max_score, verdict="answered")
        # That an answer is blank or cannot be read says nothing of the key, and can still be put right.
        if marked.score is None or (item.kind == "quiz" and marked.verdict in ("missing", "error")):
            shown.verdict, shown.feedback = marked.verdict, marked.feedback
        return shown

    parts = list(map(part, item.parts))
    return StudentItem(
        id=item.id, kind=item.kind, title=item.title, file=item.file, notes=item.notes, parts=parts
    )
