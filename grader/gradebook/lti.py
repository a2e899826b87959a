"""Storing the LMS's registration, its connected courses, and their members. `term/lti/` has the rules."""

from __future__ import annotations

import json
from datetime import datetime
from typing import NamedTuple

from grader.gradebook.database import stamp, storable
from grader.gradebook.store import Gradebook


class LmsCourse(NamedTuple):
    """A course of the LMS whose launches are accepted. Its first launch gives its title and addresses."""

    id: str
    title: str
    members_url: str
    columns_url: str
    synced: datetime | None
    next_sync: datetime | None
    """None for at once."""
    problem: str
    """Why the last sync failed, if it did."""


class StoredMember(NamedTuple):
    """What is known of one person in one connected course."""

    course: str
    user: str
    name: str
    ids: dict[str, str]
    role: str
    student: str | None
    """None for staff, and until it is known who they are."""
    staff_name: str
    """The name on their sessions and marks, if they are or become staff."""
    seen: datetime


def platform_settings(book: Gradebook) -> str | None:
    return next((settings for (settings,) in book.query("SELECT settings FROM lti_platform")), None)


def set_platform_settings(book: Gradebook, settings: str | None) -> None:
    with book.transaction():
        book.query("DELETE FROM lti_platform")
        if settings is not None:
            book.insert("lti_platform", id=1, settings=settings)


def courses(book: Gradebook) -> dict[str, LmsCourse]:
    rows = book.query(
        "SELECT id, title, members_url, columns_url, synced, next_sync, problem FROM lti_courses ORDER BY rowid"
    )
    return {
        course: LmsCourse(course, title, members_url, columns_url, moment(synced), moment(next_sync), problem)
        for course, title, members_url, columns_url, synced, next_sync, problem in rows
    }


def moment(stored: str | None) -> datetime | None:
    return datetime.fromisoformat(stored) if stored else None


def add_course(book: Gradebook, course: str) -> None:
    book.query("INSERT OR IGNORE INTO lti_courses (id) VALUES (?)", storable(course))


def remove_course(book: Gradebook, course: str) -> None:
    """Its members, columns and queue go with it."""
    book.query("DELETE FROM lti_courses WHERE id = ?", course)


def describe_course(book: Gradebook, course: str, title: str, members_url: str, columns_url: str) -> None:
    book.query(
        "UPDATE lti_courses SET title = ?, members_url = ?, columns_url = ? WHERE id = ?",
        *(title, members_url, columns_url, course),
    )


def ask_for_sync(book: Gradebook) -> None:
    book.query("UPDATE lti_courses SET next_sync = NULL")


def record_sync(book: Gradebook, course: str, began: datetime, next_sync: datetime, problem: str) -> None:
    book.query(
        "UPDATE lti_courses SET synced = coalesce(?, synced), next_sync = ?, problem = ? WHERE id = ?",
        *(None if problem else stamp(began), stamp(next_sync), problem, course),
    )


def members(book: Gradebook, user: str | None = None) -> list[StoredMember]:
    """Everyone, or one person, once for each course that they are or were in."""
    select = "SELECT course, user, name, ids, role, student, staff_name, seen FROM lti_members"
    if user is None:
        rows = book.query(f"{select} ORDER BY name, user, course")
    else:  # Naming the courses lets it use the primary key.
        rows = book.query(f"{select} WHERE course IN (SELECT id FROM lti_courses) AND user = ?", user)
    return [
        StoredMember(course, who, name, json.loads(ids), role, student, label, datetime.fromisoformat(seen))
        for course, who, name, ids, role, student, label, seen in rows
    ]


def save_member(book: Gradebook, member: StoredMember) -> None:
    book.query(
        "INSERT INTO lti_members VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (course, user) DO UPDATE SET"
        " name = excluded.name, ids = excluded.ids, role = excluded.role, student = excluded.student,"
        " seen = excluded.seen",
        *(member.course, member.user, member.name, json.dumps(member.ids), member.role),
        *(member.student, member.staff_name, stamp(member.seen)),
    )


def remove_member(book: Gradebook, member: StoredMember) -> None:
    book.query("DELETE FROM lti_members WHERE course = ? AND user = ?", member.course, member.user)


def set_student(book: Gradebook, user: str, student: str) -> None:
    book.query(
        "UPDATE lti_members SET student = ? WHERE course IN (SELECT id FROM lti_courses) AND user = ?",
        student,
        user,
    )


def students_with_accounts(book: Gradebook) -> set[str]:
    """Those who are known to be a learner in a connected course."""
    rows = book.query("SELECT student FROM lti_members WHERE role = 'learner' AND student IS NOT NULL")
    return {student for (student,) in rows}


def has_trouble(book: Gradebook) -> bool:
    """Whether a sync or a current learner's score has failed, or a learner is not joined to a student."""
    [(found,)] = book.query(
        "SELECT EXISTS (SELECT 1 FROM lti_courses WHERE problem != '')"
        " OR EXISTS (SELECT 1 FROM lti_members WHERE role = 'learner' AND student IS NULL)"
        " OR EXISTS (SELECT 1 FROM lti_scores JOIN lti_members USING (course, user)"
        " WHERE problem != '' AND role = 'learner')"
    )
    return bool(found)
