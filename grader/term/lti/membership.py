"""Following the LMS's word on who is in the course, and as what."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from datetime import datetime

from grader.gradebook import lti, lti_scores, people, tokens
from grader.gradebook.lti import StoredMember
from grader.gradebook.store import Gradebook
from grader.gradebook.tokens import Visitor
from grader.lms.lti.members import Member
from grader.lms.lti.platform import Platform
from grader.term.lti.joining import Joiner
from grader.text import escape_controls

MAX_NAME_LENGTH = 100


def record_member(
    book: Gradebook, course: str, member: Member, earlier: Sequence[StoredMember], seen: datetime
) -> StoredMember:
    """Store what the LMS says of someone, and end what their old role allowed. `earlier` is all their rows."""
    old = next((each for each in earlier if each.course == course), None)
    name = escape_controls(" ".join(member.name.split()), MAX_NAME_LENGTH) or (old.name if old else "")
    new = StoredMember(
        course,
        member.user,
        name,
        {**(old.ids if old else {}), **member.ids},
        member.role,
        next((each.student for each in earlier if each.student), None),
        earlier[0].staff_name if earlier else _staff_name(member.user, name),
        seen,
    )
    lti.save_member(book, new)
    if old is None or old.role != new.role:
        if old and old.role in ("instructor", "assistant"):
            tokens.revoke(book, Visitor(None, old.staff_name))
        if new.student and new.role == "learner":
            people.save_student(book, new.student, "", on_roster=True)
            lti_scores.resend(book, new.user)  # The LMS may have dropped their grades when they left.
        elif new.student and new.student not in lti.students_with_accounts(book):
            people.take_off_roster(book, new.student)
    if new.role == "none" and new.student is None:
        lti.remove_member(book, new)
    return new


def _staff_name(user: str, name: str) -> str:
    """A name is all that tells staff's sessions apart, and in an LMS people may share or choose theirs."""
    return f"{name or 'Staff'} (LMS {hashlib.sha256(user.encode()).hexdigest()[:8]})"


def leavers(book: Gradebook, course: str, listed: Sequence[Member]) -> list[StoredMember]:
    """Who was in the course, and is not in this list of its members."""
    present = {member.user for member in listed}
    stored = (each for each in lti.members(book) if each.course == course and each.role != "none")
    return [each for each in stored if each.user not in present]


def follow_list(
    book: Gradebook, platform: Platform, course: str, listed: Sequence[Member], asked: datetime
) -> None:
    """Make the roster follow the course's whole list of members, as it was at the time `asked`.

    A student whom the LMS never had is left on the roster. One who leaves keeps their work.
    """
    with book.transaction():
        if course not in lti.courses(book):
            return
        rows: dict[str, list[StoredMember]] = {}
        for stored in lti.members(book):
            rows.setdefault(stored.user, []).append(stored)
        gone = [Member(each.user, "", "none") for each in leavers(book, course, listed)]
        for member in [*listed, *gone]:
            earlier = rows.get(member.user, [])
            old = next((each for each in earlier if each.course == course), None)
            if old is None or not _outranks_list(platform, old, member, asked):
                record_member(book, course, member, earlier, asked)
        Joiner(book, platform).join_all()


def _outranks_list(platform: Platform, old: StoredMember, listed: Member, asked: datetime) -> bool:
    # Moodle launches a non-editing teacher as an instructor, but lists them as a learner.
    is_non_editing = platform.kind == "moodle" and (old.role, listed.role) == ("instructor", "learner")
    return is_non_editing or old.seen > asked
