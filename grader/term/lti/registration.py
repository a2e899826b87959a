"""Which LMS, and which of its courses, the site belongs to. Only someone at the server can say."""

from __future__ import annotations

from grader.errors import GradeError
from grader.gradebook import lti, tokens
from grader.gradebook.store import Gradebook
from grader.gradebook.tokens import Visitor
from grader.lms.lti.platform import Platform


def registered(book: Gradebook) -> Platform | None:
    settings = lti.platform_settings(book)
    if settings is None:
        return None
    with book.decoding("the LMS's registration"):
        return Platform.model_validate_json(settings)


def require_registered(book: Gradebook) -> Platform:
    if (platform := registered(book)) is None:
        raise GradeError("No LMS is registered yet; `grade lti` shows the steps.")
    return platform


def register(book: Gradebook, platform: Platform) -> None:
    """Record the platform, in place of any earlier registration in the same LMS."""
    with book.transaction():
        old = registered(book)
        # Course 7 and user 12 of another LMS are another course and another person.
        if old and lti.courses(book) and old.issuer != platform.issuer:
            raise GradeError(f"Courses of {old.issuer} are connected; first run `grade lti remove`.")
        lti.set_platform_settings(book, platform.model_dump_json())
        lti.ask_for_sync(book)


def connect(book: Gradebook, course: str) -> None:
    """Accept launches from this course of the LMS. Its teachers become staff here."""
    require_registered(book)
    lti.add_course(book, course)


def disconnect(book: Gradebook, course: str) -> None:
    """Refuse the course's launches, and end its teachers' sessions. Its students and their work stay."""
    with book.transaction():
        if course not in lti.courses(book):
            raise GradeError(f"The course `{course}` is not connected; `grade lti` lists those that are.")
        for member in lti.members(book):
            if member.course == course and member.role in ("instructor", "assistant"):
                tokens.revoke(book, Visitor(None, member.staff_name))
        lti.remove_course(book, course)


def unregister(book: Gradebook) -> None:
    with book.transaction():
        for course in lti.courses(book):
            disconnect(book, course)
        lti.set_platform_settings(book, None)
