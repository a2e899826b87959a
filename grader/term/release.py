"""What the server offers to students, and when it shows the results that it has held back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import datetime

from grader.course.course import Course
from grader.gradebook import sittings
from grader.gradebook.adjustments import Decisions, without_sittings
from grader.gradebook.sittings import Sitting
from grader.gradebook.store import Gradebook
from grader.gradebook.tokens import OWNER
from grader.term import clock
from grader.term.holding_back import assignments_with, awaited_assignments, is_graded_quiz, waits_for_release
from grader.term.lateness import deadline, last_credit
from grader.term.visibility import is_offered

HIDDEN_AGAIN = "The results had been released. They are hidden again, but students may have seen them."


class Release:
    """Which items are offered, held back and released, at one moment."""

    def __init__(self, course: Course, book: Gradebook, moment: datetime, student: str | None = None) -> None:
        self.course = course
        self.book = book
        self.moment = moment
        self._is_for_lone_learner = student == OWNER and not any(each.on_roster for each in book.students())
        self._decisions: dict[str, Decisions] | None = None
        self._passed: dict[str, bool] = {}

    def is_offered(self, item: str) -> bool:
        return is_offered(self.course, item)

    def is_released(self, item: str) -> bool:
        """Whether results that were held back are now shown."""
        return self._have_passed(awaited_assignments(self.course, item))

    def has_passed(self, item: str) -> bool:
        """Whether the item is in an assignment, and every one that has it is released."""
        return self._have_passed(assignments_with(self.course, item))

    def hides_marks(self, item: str) -> bool:
        """Whether marks given by hand still wait for a release. Outside assignments there is none to wait for."""
        is_assigned = bool(assignments_with(self.course, item))
        return is_assigned and bool(self.course.hand_marked(item)) and not self.has_passed(item)

    def takes_requests(self, item: str) -> bool:
        """Whether students can ask for a regrade."""
        if self.course.settings.assignments:
            return self.has_passed(item)
        return bool(self.course.hand_marked(item)) and not self.holds_back(item)

    def _have_passed(self, names: Iterable[str]) -> bool:
        passed = [self.has_come(name) for name in names]
        return bool(passed) and all(passed)

    def has_come(self, name: str) -> bool:
        """Whether the assignment is released. A sitting holds that up until its drafts are handed in."""
        if name not in self._passed:
            self._passed[name] = self.is_due(name) and not self._of(
                name, sittings.one_open_of_each(self.book)
            )
        return self._passed[name]

    def is_due(self, name: str) -> bool:
        """Whether the assignment is released, or would be but for its sittings."""
        return self._is_past(self.course.assignment(name).release) and self._is_past(self._planned(name))

    def _is_past(self, moment: datetime | None) -> bool:
        return moment is not None and self.course.localize(moment).timestamp() < self.moment.timestamp()

    def _of(self, name: str, found: Iterable[Sitting]) -> list[Sitting]:
        return [each for each in found if clock.assignment_of(self.course, each) == name]

    def holds_back(self, item: str) -> bool:
        """A lone learner has no staff to release a quiz's marks, so they wait only for a time that is set."""
        if self._is_for_lone_learner and is_graded_quiz(self.course, item):
            assignments = assignments_with(self.course, item).values()
            if not any(each.release for each in assignments):
                return False
        return waits_for_release(self.course, item) and not self.is_released(item)

    def time(self, name: str) -> datetime | None:
        """When the assignment is released, unless staff give more time or someone else starts. None is never."""
        if (planned := self._planned(name)) is None:
            return None
        ends = [
            clock.end_of(self.course, sitting, self._decided().get(sitting.student, Decisions()))
            for sitting in self._of(name, sittings.still_open(self.book))
        ]
        return max([planned, *ends], key=datetime.timestamp)

    def _planned(self, name: str) -> datetime | None:
        """The assignment's `release`, put off while anyone can hand in for credit.

        Where credit has no end, the release is the end: the server takes no more such work after it.
        """
        assignment = self.course.assignment(name)
        if assignment.release is None:
            return None
        dues = (deadline(self.course, assignment, extension) for extension in {None, *self._extensions(name)})
        ends = [last_credit(assignment, due) or due for due in dues if due]
        return max([self.course.localize(assignment.release), *ends], key=datetime.timestamp)

    def _extensions(self, name: str) -> Iterator[int | datetime]:
        """Those that can still be used. Once a student has started timed work, their sitting says how long."""
        is_timed = self.course.assignment(name).time_limit_minutes
        for student, own in self._decided().items():
            if name in own.extensions and not (
                is_timed and self._of(name, sittings.load(self.book, student))
            ):
                yield own.extensions[name]

    def _decided(self) -> dict[str, Decisions]:
        if self._decisions is None:
            self._decisions = without_sittings(self.book)
        return self._decisions
