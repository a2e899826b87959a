"""Deadlines. A late day runs from the deadline's wall-clock time to the same time on the next day."""

from __future__ import annotations

import math
from datetime import datetime, timedelta

from grader.course.course import Course
from grader.course.settings import Assignment


def deadline(course: Course, assignment: Assignment, extension: int | datetime | None) -> datetime | None:
    """In the course's zone. An extension never brings it forward."""
    if assignment.due is None:
        return None
    due = course.localize(assignment.due)
    if isinstance(extension, datetime):
        return max(due, course.localize(extension), key=datetime.timestamp)
    return due + timedelta(days=extension) if extension else due


def days_late(due: datetime, received: datetime) -> int:
    """Late days begun. Adding days to `due` keeps its wall-clock time; timestamps compare true instants."""
    instant = received.timestamp()
    if instant <= due.timestamp():
        return 0
    days = max(1, int(instant - due.timestamp()) // 86400)
    while (due + timedelta(days=days)).timestamp() < instant:
        days += 1
    return days


def share_kept(assignment: Assignment, days: int) -> float | None:
    """The share of the earned score that work so late keeps, or None if it is not counted."""
    if days == 0:
        return 1
    late = assignment.late
    if late is None or (late.max_days is not None and days > late.max_days):
        return None
    return max(0, 1 - late.per_day * days)


def last_credit(assignment: Assignment, due: datetime | None) -> datetime | None:
    """The last moment at which work earns anything, or None if it always does."""
    late = assignment.late
    if due is None or late is None:
        return due
    limits = [] if late.max_days is None else [late.max_days]
    if late.per_day:
        limits.append(math.ceil(1 / late.per_day) - 1)
    try:
        return due + timedelta(days=min(limits)) if limits else None
    except OverflowError:
        return None
