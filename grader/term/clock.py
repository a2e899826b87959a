"""When a sitting ends, and which assignment it is of."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime, timedelta, timezone

from grader.course.course import Course
from grader.course.settings import Assignment
from grader.gradebook.adjustments import Decisions
from grader.gradebook.sittings import Sitting
from grader.term.lateness import days_late, deadline, last_credit, share_kept
from grader.term.visibility import is_open

GRACE = timedelta(seconds=30)
"""The last edits are still on their way when the time ends. This lets a page try a busy server four times."""


def assignment_of(course: Course, sitting: Sitting) -> str | None:
    """The id that the sitting's assignment has now. None if it is gone."""
    assignments = course.settings.assignments
    if sitting.assignment in assignments:
        return sitting.assignment
    return next((name for name in assignments if _is_renamed(course, sitting, name)), None)


def _is_renamed(course: Course, sitting: Sitting, name: str) -> bool:
    """One that opens after the sitting has ended is another exam, though it has taken over an item."""
    shares_items = not set(sitting.items).isdisjoint(course.assignment(name).items)
    return shares_items and (sitting.closed is None or is_open(course, name, sitting.closed))


def sitting_of(course: Course, name: str, sittings: Iterable[Sitting]) -> Sitting | None:
    """Among one student's sittings, that of the assignment."""
    return next((each for each in sittings if assignment_of(course, each) == name), None)


def end_if_started(course: Course, name: str, own: Decisions, started: datetime) -> datetime:
    """The end that the course and the student's extension and time factor give a sitting.

    The deadline cuts the limit short. What a time factor adds comes on top, so it is never cut.
    """
    assignment = course.assignment(name)
    limit = timedelta(minutes=assignment.time_limit_minutes or 0)
    end = started.astimezone(timezone.utc) + limit  # In UTC, an hour is an hour when the clocks change.
    due = deadline(course, assignment, own.extensions.get(name))
    if due and (cut := _next_loss(assignment, due, started)):
        end = min(end, cut.astimezone(timezone.utc))
    return end + limit * (own.time_factor - 1)


def _next_loss(assignment: Assignment, due: datetime, started: datetime) -> datetime | None:
    """The last moment at which work is worth as much as at the start."""
    days = days_late(due, started)
    if share_kept(assignment, days + 1) == share_kept(assignment, days):
        return last_credit(assignment, due)
    return due + timedelta(days=days)


def usual_end(course: Course, sitting: Sitting, own: Decisions) -> datetime:
    """Without added minutes. An edit to the course can lengthen an open sitting, but never shorten it."""
    name = assignment_of(course, sitting)
    if sitting.closed or name is None:
        return sitting.promised
    return max(sitting.promised, end_if_started(course, name, own, sitting.started))


def end_of(course: Course, sitting: Sitting, own: Decisions) -> datetime:
    return usual_end(course, sitting, own) + timedelta(seconds=sitting.added_seconds)


def is_over(end: datetime, moment: datetime) -> bool:
    """Whether a sitting with this end takes nothing more."""
    return moment > end + GRACE
