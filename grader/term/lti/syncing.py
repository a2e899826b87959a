"""Fetching a connected course's members and columns from the LMS."""

from __future__ import annotations

from datetime import timedelta

from grader.gradebook import lti, lti_scores
from grader.gradebook.database import now
from grader.gradebook.lti import LmsCourse
from grader.gradebook.store import Gradebook
from grader.lms.lti.services import ServiceFailure, Services
from grader.term.lti.columns import follow_columns
from grader.term.lti.membership import follow_list, leavers

SYNC_EVERY = timedelta(minutes=15)
SYNC_AFTER_FAILURE = timedelta(minutes=2)


def is_due(course: LmsCourse) -> bool:
    has_addresses = bool(course.members_url or course.columns_url)
    return has_addresses and (course.next_sync is None or course.next_sync <= now())


def sync(book: Gradebook, services: Services, course: LmsCourse) -> None:
    """A failure is recorded for staff to see, and changes nothing."""
    began = now()
    problems = []
    if course.members_url:
        try:
            _sync_members(book, services, course)
        except ServiceFailure as failure:
            problems.append(f"The roster was left as it is. {failure}")
    if course.columns_url:
        try:
            known = lti_scores.columns(book)
            follow_columns(book, course.id, services.columns(course.columns_url), known)
        except ServiceFailure as failure:
            problems.append(f"The list of columns was left as it is. {failure}")
    wait = SYNC_AFTER_FAILURE if problems else SYNC_EVERY
    lti.record_sync(book, course.id, began, now() + wait, "\n".join(problems))


def _sync_members(book: Gradebook, services: Services, course: LmsCourse) -> None:
    asked = now()
    listed = services.members(course.members_url)
    if leavers(book, course.id, listed):
        # Pages shift when someone leaves while they are read, and a person can fall between two.
        both = {member.user: member for member in [*listed, *services.members(course.members_url)]}
        listed = list(both.values())
    had_learners = any(each.course == course.id and each.role == "learner" for each in lti.members(book))
    if had_learners and not any(member.role == "learner" for member in listed):
        raise ServiceFailure("The LMS lists no students at all, as it may when a course has ended.")
    follow_list(book, services.platform, course.id, listed, asked)
