"""May this student see this item now, and work on it? Everything on the site asks here."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from grader.course.course import Course
from grader.gradebook.adjustments import Decisions, in_force
from grader.gradebook.sittings import Sitting
from grader.gradebook.store import Gradebook
from grader.term import clock
from grader.term.visibility import has_opened, is_offered, timed_assignment, timed_assignments

SittingState = Literal["running", "ending", "ended"]
"""`ending`: the time is up, and the drafts have yet to be handed in."""


@dataclass(frozen=True)
class Rehearsal:
    """A Start that staff pressed in a preview. It is stored nowhere."""

    assignment: str
    started: datetime


@dataclass(frozen=True)
class SittingClock:
    """What a student's clock shows at one moment."""

    assignment: str
    state: SittingState
    ends: datetime
    seconds_left: float


class Admission:
    """What is open to one student at one moment. With no student, what is open to an assistant."""

    def __init__(
        self,
        book: Gradebook,
        course: Course,
        student: str | None,
        moment: datetime,
        rehearsal: Rehearsal | None = None,
    ) -> None:
        self.course = course
        self.student = student
        self.moment = moment
        self.rehearsal = rehearsal
        self.own = in_force(book, student).get(student, Decisions()) if student else Decisions()

    def can_see(self, item: str, is_staff: bool = False) -> bool:
        """Staff see every item. A timed one stays hidden from a student until they press Start."""
        if is_staff:
            return item in self.course.item_ids
        if not is_offered(self.course, item):
            return False
        if self.rehearsal and item in self._rehearsed_items(self.rehearsal):
            return True
        if self.student and (name := timed_assignment(self.course, item)):
            if (sitting := self.sitting(name)) is None:
                return False
            if sitting.closed is None and item in sitting.items:
                return True  # Even if `opens` has been put off since they started.
        return has_opened(self.course, item, self.moment)

    def obstacle(self, item: str) -> str:
        """Why the clock keeps the student from saving, running or handing in the item; empty if it does not."""
        if self.student is None or (name := timed_assignment(self.course, item)) is None:
            return ""
        if (shown := self.clock(name)) is None:
            return "This is timed work. Press Start on the front page first."
        return "Your time is up." if clock.is_over(shown.ends, self.moment) else ""

    def sitting(self, name: str) -> Sitting | None:
        """The student's sitting of the assignment, once they have started."""
        rehearsal = self.rehearsal
        if rehearsal and rehearsal.assignment == name:
            end = clock.end_if_started(self.course, name, self.own, rehearsal.started)
            closed = end if end < self.moment else None
            return Sitting(self.student or "", name, (), rehearsal.started, end, closed=closed)
        return clock.sitting_of(self.course, name, self.own.sittings)

    def clock(self, name: str) -> SittingClock | None:
        """None unless the assignment is timed, and the student has started it."""
        sitting = self.sitting(name)
        if sitting is None or self.course.assignment(name).time_limit_minutes is None:
            return None
        ends = clock.end_of(self.course, sitting, self.own)
        left = max(0, (ends - self.moment).total_seconds())
        state: SittingState = "running"
        if not left:
            state = "ended" if sitting.closed else "ending"
        return SittingClock(name, state, ends, left)

    def clock_for(self, item: str) -> SittingClock | None:
        name = timed_assignment(self.course, item)
        return self.clock(name) if name else None

    def clock_to_show(self, item: str | None) -> SittingClock | None:
        """On a timed item's page, its clock. On any other, the running one that ends first."""
        if item and (own := self.clock_for(item)):
            return own
        clocks = filter(None, map(self.clock, timed_assignments(self.course)))
        running = [each for each in clocks if each.state != "ended"]
        return min(running, key=lambda each: each.ends, default=None)

    def _rehearsed_items(self, rehearsal: Rehearsal) -> list[str]:
        assignment = self.course.settings.assignments.get(rehearsal.assignment)
        return assignment.items if assignment else []
