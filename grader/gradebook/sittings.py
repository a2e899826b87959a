"""Sittings: each student's one go at a timed assignment. `term/clock.py` says when one ends."""

from __future__ import annotations

import json
from datetime import datetime
from typing import NamedTuple

from grader.gradebook.database import stamp
from grader.gradebook.store import Gradebook


class Sitting(NamedTuple):
    """One student's go at one timed assignment."""

    student: str
    assignment: str
    """Its id when the student started."""
    items: tuple[str, ...]
    """By these the assignment is found again if it is renamed."""
    started: datetime
    promised: datetime
    """The end that the student was given, without `added_seconds`."""
    added_seconds: float = 0
    closed: datetime | None = None
    """When its drafts were handed in. None until then."""


def save(book: Gradebook, sitting: Sitting) -> None:
    book.query(
        "REPLACE INTO sittings VALUES (?, ?, ?, ?, ?, ?, ?)",
        sitting.student,
        sitting.assignment,
        json.dumps(sitting.items),
        stamp(sitting.started),
        stamp(sitting.promised),
        sitting.added_seconds,
        stamp(sitting.closed) if sitting.closed else None,
    )


def load(book: Gradebook, student: str | None = None) -> list[Sitting]:
    """Those of one student, or of all."""
    if student is None:
        return _select(book, "")
    return _select(book, "WHERE student = ?", student)


def still_open(book: Gradebook) -> list[Sitting]:
    """Those whose drafts have yet to be handed in."""
    return _select(book, "WHERE closed IS NULL")


def one_open_of_each(book: Gradebook) -> list[Sitting]:
    """One open sitting of each assignment that has any. Every page of a class in an exam asks this."""
    return _select(book, "WHERE closed IS NULL GROUP BY assignment, items")


def _select(book: Gradebook, where: str, *values: object) -> list[Sitting]:
    rows = book.query(
        f"SELECT student, assignment, items, started, promised, added_seconds, closed FROM sittings {where}",
        *values,
    )
    with book.decoding("the times of a sitting"):
        return [
            Sitting(
                student,
                assignment,
                tuple(json.loads(items)),
                datetime.fromisoformat(started),
                datetime.fromisoformat(promised),
                added_seconds,
                datetime.fromisoformat(closed) if closed else None,
            )
            for student, assignment, items, started, promised, added_seconds, closed in rows
        ]
