"""A cache of grades in brief. Triggers delete a row when anything stored that it rests on changes."""

from __future__ import annotations

import json
import secrets
import zlib
from collections.abc import Collection, Iterable, Mapping

from grader.gradebook.store import Gradebook

Place = tuple[str, str]
"""A student and an assignment."""


def load(book: Gradebook, assignment: str) -> dict[str, bytes]:
    """By student. A row that is only reserved, is damaged, or was made for another student is left out."""
    rows = book.query(
        "SELECT student, CAST(brief AS BLOB), seal FROM briefs WHERE assignment = ? AND brief IS NOT NULL",
        assignment,
    )
    return {student: brief for student, brief, seal in rows if seal == _seal(student, brief)}


def reserve(book: Gradebook, wanted: Mapping[str, Collection[str]], items: Mapping[str, list[str]]) -> int:
    """Put empty rows in place of these students' briefs, by assignment, and return the ticket for `keep`.

    Call this before reading what they rest on. A change meanwhile then deletes the row, so nothing stale is kept.
    """
    ticket = secrets.randbits(63)
    with book.transaction():
        for assignment, students in wanted.items():
            book.query(
                "REPLACE INTO briefs (assignment, student, items, seal)"
                " SELECT ?, id, ?, ? FROM students WHERE id IN (SELECT value FROM json_each(?))",
                *(assignment, " ".join(items[assignment]), ticket, json.dumps(list(students))),
            )
    return ticket


def keep(book: Gradebook, ticket: int, briefs: Iterable[tuple[Place, bytes]]) -> None:
    """Fill those of the rows that are still reserved under the ticket."""
    book.change_many(
        "UPDATE briefs SET brief = ?, seal = ? WHERE assignment = ? AND student = ? AND seal = ?",
        [(brief, _seal(student, brief), name, student, ticket) for (student, name), brief in briefs],
    )


def unchecked(book: Gradebook, assignment: str) -> dict[str, int]:
    """By student, the seals of the briefs whose attempts have not been checked for damage."""
    return dict(
        book.query("SELECT student, seal FROM briefs WHERE assignment = ? AND NOT checked", assignment)
    )


def mark_checked(book: Gradebook, seals: Mapping[Place, int]) -> None:
    book.change_many(
        "UPDATE briefs SET checked = 1 WHERE assignment = ? AND student = ? AND seal = ?",
        [(name, student, seal) for (student, name), seal in seals.items()],
    )


def _seal(student: str, brief: bytes) -> int:
    return zlib.crc32(student.encode() + brief)
