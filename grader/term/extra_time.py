"""More time in timed assignments: a student's standing time factor, and minutes added to sittings."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from grader.course.arithmetic import read_number
from grader.course.course import Course
from grader.course.settings import MAX_SITTING_MINUTES
from grader.errors import GradeError
from grader.gradebook import adjustments, sittings
from grader.gradebook.adjustments import Adjustment, Decisions, in_force
from grader.gradebook.database import now
from grader.gradebook.sittings import Sitting
from grader.gradebook.store import Gradebook
from grader.term import clock
from grader.term.release import HIDDEN_AGAIN, Release
from grader.term.remarks import local_time
from grader.text import counted

MAX_TIME_FACTOR = 10
NOTICE = timedelta(minutes=1)
"""Minutes that are taken back leave this much, so that the student's page can tell them."""


@dataclass(frozen=True)
class SittingRow:
    """One sitting, as staff see it."""

    sitting: Sitting
    ends: datetime
    time_factor: float


@dataclass(frozen=True)
class MinutesAdded:
    """What adding minutes did."""

    running: list[SittingRow]
    reopened: list[SittingRow]
    was_released: bool

    def in_words(self, course: Course) -> list[str]:
        said = []
        for rows, what in ((self.running, "Changed the end of"), (self.reopened, "Opened again")):
            if rows:
                last = local_time(course, max(row.ends for row in rows))
                which = "It" if len(rows) == 1 else "The last"
                said.append(f"{what} {counted(len(rows), 'sitting')}. {which} ends at {last}.")
        if self.was_released:
            said.append(HIDDEN_AGAIN)
        return said


def read_time_factor(typed: str) -> float:
    """As staff type it: `1.5`, `1,5`, `1.5x` or `150%`."""
    text = typed.strip().lower().strip("x× ")
    try:
        factor = float(read_number(text.rstrip("%％"))) / (100 if text.endswith(("%", "％")) else 1)
    except (ValueError, OverflowError):
        factor = 0
    if not 1 <= factor <= MAX_TIME_FACTOR:
        raise GradeError(
            f"A time factor is a number from 1 to {MAX_TIME_FACTOR}, not `{typed[:40]}`; "
            "1.5 gives half as much time again, and 1 the usual time."
        )
    return factor


def set_time_factor(book: Gradebook, student: str, factor: float, reason: str, author: str) -> None:
    """For every timed assignment, from a sitting that is running now on. 1 withdraws it."""
    value = None if factor == 1 else repr(factor)
    adjustments.add(book, Adjustment(student, "time_factor", "", value, reason, author, now()))


def sittings_of(book: Gradebook, course: Course, name: str, student: str | None = None) -> list[SittingRow]:
    """The assignment's sittings, of one student or of all, in the order in which they started."""
    rows = [
        _row(course, sitting, own)
        for own in in_force(book, student).values()
        if (sitting := clock.sitting_of(course, name, own.sittings))
    ]
    return sorted(rows, key=lambda row: row.sitting.started)


def add_minutes(
    book: Gradebook,
    course: Course,
    name: str,
    student: str | None,
    minutes: int,
    reason: str,
    author: str,
    since: datetime | None = None,
) -> MinutesAdded:
    """Add minutes to one student's sitting, or to all. One that has ended opens again, for that long from now.

    Sittings that ended before `since` are left alone. A negative number takes back minutes that were added.
    """
    if course.assignment(name).time_limit_minutes is None:
        raise GradeError(f"{name} has no time limit, so there are no minutes to add; extend its deadline.")
    if not 0 < abs(minutes) <= MAX_SITTING_MINUTES:
        raise GradeError(f"Give from 1 to {MAX_SITTING_MINUTES:,} minutes, not {minutes}.")
    with book.transaction():
        moment = now()
        added = MinutesAdded([], [], Release(course, book, moment).has_come(name))
        decisions = in_force(book, student)
        for row in _chosen(course, sittings_of(book, course, name, student), name, student, minutes, since):
            own = decisions[row.sitting.student]
            sitting = _with_minutes(course, row, own, minutes, moment)
            sittings.save(book, sitting)
            adjustments.add(
                book, Adjustment(sitting.student, "minutes", name, str(minutes), reason, author, moment)
            )
            (added.running if row.ends > moment else added.reopened).append(_row(course, sitting, own))
    return added


def _chosen(
    course: Course,
    rows: list[SittingRow],
    name: str,
    student: str | None,
    minutes: int,
    since: datetime | None,
) -> list[SittingRow]:
    if not rows:
        who = f"{student} has not" if student else "Nobody has"
        raise GradeError(f"{who} started {name}. To give longer in which to start, move the deadline.")
    if since:
        rows = [row for row in rows if row.ends >= course.localize(since)]
        if not rows:
            raise GradeError(f"Every sitting of {name} had ended by {local_time(course, since)}.")
    if minutes < 0:
        rows = [row for row in rows if row.sitting.added_seconds and row.ends > now()]
        if not rows:
            raise GradeError("Only minutes that were added can be taken back, and only while the clock runs.")
    return rows


def _with_minutes(course: Course, row: SittingRow, own: Decisions, minutes: int, moment: datetime) -> Sitting:
    wanted = max(row.ends, moment) + timedelta(minutes=minutes)
    wanted = max(wanted, min(row.ends, moment + NOTICE))
    sitting = row.sitting._replace(closed=None)
    beyond_usual = wanted - clock.usual_end(course, sitting, own)
    return sitting._replace(added_seconds=max(0, beyond_usual.total_seconds()))


def _row(course: Course, sitting: Sitting, own: Decisions) -> SittingRow:
    return SittingRow(sitting, clock.end_of(course, sitting, own), own.time_factor)
