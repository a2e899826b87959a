"""Pressing Start on a timed assignment, and what a student is told before they do."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta

from grader.course.course import Course
from grader.gradebook import sittings
from grader.gradebook.database import now
from grader.gradebook.sittings import Sitting
from grader.gradebook.store import Gradebook
from grader.term import clock
from grader.term.admission import Admission
from grader.term.lateness import days_late, deadline, share_kept
from grader.term.refusals import NotAllowedNow
from grader.term.release import Release
from grader.term.remarks import local_time
from grader.term.visibility import is_open


@dataclass(frozen=True)
class Offer:
    """What a student gets if they press Start now."""

    minutes: float
    """The limit, with their time factor."""
    ends: datetime
    is_cut_short: bool
    """By the deadline."""
    days_late: int
    share: float
    """Of the earned score, what lateness leaves."""
    obstacle: str
    """Why they cannot start; empty if they can."""


def offer(book: Gradebook, admission: Admission, name: str) -> Offer:
    course = admission.course
    moment = admission.moment
    assignment = course.assignment(name)
    minutes = (assignment.time_limit_minutes or 0) * admission.own.time_factor
    ends = clock.end_if_started(course, name, admission.own, moment)
    due = deadline(course, assignment, admission.own.extensions.get(name))
    days = days_late(due, moment) if due else 0
    share = share_kept(assignment, days) or 0
    obstacle = ""
    if assignment.opens and not is_open(course, name, moment):
        obstacle = f"It opens at {local_time(course, assignment.opens)}. Reload this page then."
    elif not share:
        obstacle = "The deadline has passed, so it can no longer be started."
    elif Release(course, book, moment).is_due(name):
        # Not `has_come`: a sitting that staff open again would let in those who have been shown the key.
        obstacle = "The time for its results has come, so it can no longer be started."
    is_cut_short = ends + timedelta(seconds=1) < moment + timedelta(minutes=minutes)
    return Offer(minutes, ends, is_cut_short, days, share, obstacle)


def start(book: Gradebook, course: Course, student: str, name: str, days_agreed: int = 0) -> None:
    """Start the student's clock. If it has been started, as from another tab, nothing changes.

    `days_agreed` is how late the page said that the sitting would be.
    """
    with book.transaction():
        admission = Admission(book, course, student, now())
        if admission.sitting(name):
            return
        terms = offer(book, admission, name)
        if terms.obstacle:
            raise NotAllowedNow(terms.obstacle)
        if terms.days_late > days_agreed:
            raise NotAllowedNow("Not started: it has become late since that page was opened. Open it again.")
        items = tuple(course.assignment(name).items)
        sittings.save(book, Sitting(student, name, items, admission.moment, terms.ends))
