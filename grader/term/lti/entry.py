"""Whom a launch lets in, once its signature has been checked."""

from __future__ import annotations

import shlex
from datetime import timedelta

from grader.gradebook import lti, people, tokens
from grader.gradebook.database import now
from grader.gradebook.store import Gradebook
from grader.gradebook.tokens import Visitor
from grader.lms.lti.launches import Launch, LaunchRefused
from grader.lms.lti.platform import Platform
from grader.term.lti.columns import record_column
from grader.term.lti.joining import Joiner
from grader.term.lti.membership import record_member

STAFF_SESSION = timedelta(days=1)
"""Short, since an LMS that gives no list of members cannot say that a teacher has left."""


def visitor_for(book: Gradebook, platform: Platform, launch: Launch) -> Visitor:
    """Record what the launch tells of its course, its column and its person. Raises LaunchRefused."""
    member = launch.member
    with book.transaction():
        _record_course(book, launch)
        earlier = lti.members(book, member.user)
        stored = record_member(book, launch.context.id, member, earlier, now())
        student = stored.student
        if member.role == "learner":
            if student:  # As a class arrives for an exam, nobody is searched for.
                people.save_student(book, student, "", on_roster=True)
            else:
                student = Joiner(book, platform).join_at_launch(member.user)
            if student and launch.sections and not people.has_sections(book, student):
                people.set_sections(book, student, launch.sections)
    # Refused only now, so that what was recorded is kept.
    if member.role == "instructor":
        return Visitor(None, stored.staff_name)
    if member.role == "assistant":
        return Visitor(None, stored.staff_name, _assisted_sections(launch))
    if member.role != "learner":
        raise LaunchRefused(
            "This site is for the course's students, teachers and assistants. Observers, designers and test "
            "students cannot open it."
        )
    if student is None:
        raise LaunchRefused(
            "Staff must confirm who you are on the roster, once. Ask them to look at this site's LMS page, "
            "and then open the link again."
        )
    return Visitor(student)


def start_session(book: Gradebook, visitor: Visitor) -> str:
    return tokens.issue(book, visitor, "session", STAFF_SESSION if visitor.can_mark else None)


def _record_course(book: Gradebook, launch: Launch) -> None:
    course = lti.courses(book).get(launch.context.id)
    if course is None:
        # A deployment may cover a whole university, where anyone who teaches can add the link.
        raise LaunchRefused(_not_connected(launch))
    members_url = launch.members.context_memberships_url or course.members_url
    columns_url = launch.grades.lineitems or course.columns_url
    lti.describe_course(book, course.id, launch.context.title or course.title, members_url, columns_url)
    if (members_url and not course.members_url) or (columns_url and not course.columns_url):
        lti.ask_for_sync(book)
    if launch.signs_in and launch.grades.lineitem and launch.assignment:
        record_column(book, course.id, launch.grades.lineitem, launch.assignment)


def _not_connected(launch: Launch) -> str:
    refusal = "This course of the LMS is not connected to this site."
    if launch.member.role != "instructor":
        return f"{refusal} Tell your teacher."
    command = f"grade lti connect {shlex.quote(launch.context.id)}"
    return f"{refusal} If the site is yours, run `{command}` on its server, and open the link again."


def _assisted_sections(launch: Launch) -> tuple[str, ...]:
    if not launch.sees_own_sections_only:
        return ()
    if not launch.sections:
        raise LaunchRefused("The LMS limits you to your own sections, but does not say which they are.")
    return tuple(launch.sections)
