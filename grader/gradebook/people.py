"""Storing students, their ids and the roster. `term/identity.py` decides who is who."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from grader.gradebook.database import storable
from grader.gradebook.store import Gradebook


class StoredId(NamedTuple):
    """One id under which a student has been seen."""

    student: str
    kind: str
    key: str
    """The value as it is compared."""
    value: str
    assignment: str = ""
    """For an id that holds in one assignment only, if that is known."""


def all_ids(book: Gradebook) -> list[StoredId]:
    rows = book.query("SELECT student, kind, key, value, assignment FROM identities")
    return [StoredId(*row) for row in rows]


def has_ids(book: Gradebook, student: str) -> bool:
    return bool(book.query("SELECT 1 FROM identities WHERE student = ?", student))


def add_id(book: Gradebook, stored: StoredId) -> None:
    book.query("INSERT OR IGNORE INTO identities VALUES (?, ?, ?, ?, ?)", *stored)


def save_student(book: Gradebook, student: str, name: str, on_roster: bool) -> None:
    """Add or update a student. Only a roster replaces a name, and nobody leaves the roster by this."""
    book.query(
        "INSERT INTO students VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " name = CASE WHEN excluded.name != '' AND (name = '' OR excluded.on_roster)"
        " THEN excluded.name ELSE name END,"
        " on_roster = max(on_roster, excluded.on_roster)",
        *(student, storable(name), on_roster),
    )


def set_roster(book: Gradebook, students: Iterable[str]) -> None:
    """Put these students on the roster, and take everyone else off it."""
    book.query(
        "UPDATE students SET on_roster = id IN (SELECT value FROM json_each(?))", json.dumps(list(students))
    )


def take_off_roster(book: Gradebook, student: str) -> None:
    book.query("UPDATE students SET on_roster = 0 WHERE id = ?", student)


def groups(book: Gradebook) -> set[str]:
    """The records that are a group's and not a student's."""
    return {student for (student,) in book.query("SELECT student FROM group_records")}


def mark_groups(book: Gradebook, records: Iterable[str], are_groups: bool) -> None:
    for student in records:
        if are_groups:
            book.query("INSERT OR IGNORE INTO group_records VALUES (?)", student)
        else:
            book.query("DELETE FROM group_records WHERE student = ?", student)


def entry_names(book: Gradebook, assignment: str) -> dict[str, str]:
    """By student, the name on their work for the assignment, where it came from Canvas."""
    select = "SELECT student, name FROM entry_names WHERE assignment IN ('', ?) ORDER BY assignment"
    return dict(book.query(select, assignment))


def set_entry_name(book: Gradebook, student: str, assignment: str | None, name: str) -> None:
    book.query("REPLACE INTO entry_names VALUES (?, ?, ?)", student, assignment or "", storable(name))


def sections(book: Gradebook) -> dict[str, list[str]]:
    """Each student's sections, if they have any."""
    found: dict[str, list[str]] = {}
    for student, section in book.query("SELECT student, section FROM sections ORDER BY section"):
        found.setdefault(student, []).append(section)
    return found


def has_sections(book: Gradebook, student: str) -> bool:
    return bool(book.query("SELECT 1 FROM sections WHERE student = ?", student))


def section_names(book: Gradebook) -> list[str]:
    return [name for (name,) in book.query("SELECT DISTINCT section FROM sections ORDER BY section")]


def in_sections(book: Gradebook, names: Iterable[str]) -> set[str]:
    rows = book.query(
        "SELECT student FROM sections WHERE section IN (SELECT value FROM json_each(?))",
        json.dumps(list(names)),
    )
    return {student for (student,) in rows}


def set_sections(book: Gradebook, student: str, names: Iterable[str]) -> None:
    book.query("DELETE FROM sections WHERE student = ?", student)
    for name in names:
        book.query("INSERT OR IGNORE INTO sections VALUES (?, ?)", student, storable(name))


def tables_naming_students(book: Gradebook) -> list[str]:
    rows = book.query(
        "SELECT name FROM sqlite_master, pragma_foreign_key_list(name)"
        " WHERE type = 'table' AND \"table\" = 'students'"
    )
    return [table for (table,) in rows]


def merge(book: Gradebook, duplicate: str, student: str) -> None:
    """Give the student every row that names the duplicate, and delete the duplicate."""
    with book.transaction():
        mark_groups(book, [duplicate, student], are_groups=False)
        for table in tables_naming_students(book):
            book.query(f"UPDATE OR IGNORE {table} SET student = ? WHERE student = ?", student, duplicate)
            book.query(f"DELETE FROM {table} WHERE student = ?", duplicate)
        [old] = book.students(duplicate)
        [kept] = book.students(student)
        name = kept.name
        if old.name and (not name or (old.on_roster and not kept.on_roster)):
            name = old.name
        book.query("DELETE FROM students WHERE id = ?", duplicate)
        book.query(
            "UPDATE students SET name = ?, on_roster = ? WHERE id = ?",
            *(name, old.on_roster or kept.on_roster, student),
        )
