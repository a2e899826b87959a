"""Which items the class may have. Workspaces and the CI set-ups ask here; the site asks `admission.py`."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timezone

from grader.course.course import Course
from grader.errors import GradeError
from grader.term.holding_back import assignments_with, is_graded_quiz


def is_offered(course: Course, item: str) -> bool:
    """A graded quiz in no assignment may be next month's exam, so it is hidden.

    Nothing is hidden in a course without assignments, where every item counts, in the bundled course, which
    is public, or in a workspace, which the student has already.
    """
    if item not in course.item_ids:
        return False
    if course.is_bundled or course.is_workspace or not course.settings.assignments:
        return True
    return bool(assignments_with(course, item)) or not is_graded_quiz(course, item)


def is_open(course: Course, name: str, moment: datetime) -> bool:
    """Whether the assignment's `opens` has come."""
    opens = course.assignment(name).opens
    return opens is None or course.localize(opens).timestamp() <= moment.timestamp()


def has_opened(course: Course, item: str, moment: datetime) -> bool:
    return all(is_open(course, name, moment) for name in assignments_with(course, item))


def timed_assignments(course: Course) -> list[str]:
    return [name for name, each in course.settings.assignments.items() if each.time_limit_minutes]


def timed_assignment(course: Course, item: str) -> str | None:
    """The id of the timed assignment that has the item. Then no other has it."""
    having = assignments_with(course, item)
    return next((name for name, each in having.items() if each.time_limit_minutes), None)


def why_kept_in(course: Course, item: str, moment: datetime | None = None) -> str:
    """Why no copy of the item may leave the course now, or at `moment`; empty if one may."""
    if name := timed_assignment(course, item):
        return f"`{name}` is timed, so students can do `{item}` only on the course's site."
    for name, assignment in assignments_with(course, item).items():
        if assignment.opens and not is_open(course, name, moment or datetime.now(timezone.utc)):
            opens = course.localize(assignment.opens)
            return f"`{name}` opens at {opens:%Y-%m-%d %H:%M %Z}, and students get nothing of it before then."
    return ""


def open_scope(course: Course, only: Sequence[str] = (), assignment: str | None = None) -> list[str]:
    """The items that staff grade. One that is timed or has not opened is among them only if they name it.

    Otherwise a student could slip an exam's file into their homework, and have it count.
    """
    items = course.scope(only, assignment)
    return [item for item in items if only or assignment or not why_kept_in(course, item)]


def offered_scope(course: Course, only: Sequence[str] = (), assignment: str | None = None) -> list[str]:
    """Like `open_scope`, for output that is as students get it. A hidden quiz must be named too."""
    return [item for item in open_scope(course, only, assignment) if item in only or is_offered(course, item)]


def handout_scope(
    course: Course, only: Sequence[str] = (), assignment: str | None = None, moment: datetime | None = None
) -> list[str]:
    """Like `offered_scope`, for what goes to students now, or at `moment`.

    Raises GradeError if staff name what is timed or has not opened.
    """
    items = [item for item in course.scope(only, assignment) if item in only or is_offered(course, item)]
    for item in items:
        if (only or assignment) and (reason := why_kept_in(course, item, moment)):
            raise GradeError(reason)
    return [item for item in items if not why_kept_in(course, item, moment)]
