"""Marks given by hand, with their history. `term/marks.py` says what they are worth."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import NamedTuple

from grader.gradebook.database import stamp, storable
from grader.gradebook.store import Gradebook


class Mark(NamedTuple):
    """What one marker made of one answer. It holds no score where there is a rubric."""

    student: str
    item: str
    part: str
    question: str
    attempt: int
    work: int
    digest: str
    """Of the answer, so that the same answer in another attempt keeps the mark."""
    lines: tuple[str, ...]
    points: float | None
    """Only where there was no rubric."""
    from_full: bool
    """Whether the rubric only deducted at the time."""
    comment: str
    author: str
    made: datetime
    """Equal for the marks of a group."""
    id: int = 0
    undone: bool = False


def history(
    book: Gradebook, students: str | Collection[str] | None = None, item: str | None = None
) -> list[Mark]:
    """Every mark ever given, oldest first: to one student, to some or to all, and on one item or on all."""
    conditions = {}
    if students is not None:
        chosen = [students] if isinstance(students, str) else list(students)
        conditions["student IN (SELECT value FROM json_each(?))"] = json.dumps(chosen)
    if item is not None:
        conditions["item = ?"] = item
    rows = book.query(
        f"SELECT {', '.join(Mark._fields)} FROM marks WHERE {' AND '.join(conditions) or 'TRUE'} ORDER BY id",
        *conditions.values(),
    )
    with book.decoding("a mark"):
        return [
            mark._replace(lines=tuple(json.loads(row[7])), made=datetime.fromisoformat(row[12]))
            for row, mark in zip(rows, map(Mark._make, rows), strict=True)
        ]


def marked_questions(book: Gradebook) -> list[tuple[str, str, str]]:
    """The item, part and question of every mark."""
    return sorted(book.query("SELECT DISTINCT item, part, question FROM marks"))


def last_started_full(book: Gradebook, item: str, part: str, question: str) -> bool:
    """Whether the newest mark in the class that was given by this rubric started from full marks."""
    rows = book.query(
        "SELECT from_full FROM marks WHERE item = ? AND part = ? AND question = ? "
        "AND points IS NULL AND NOT undone ORDER BY id DESC LIMIT 1",
        *(item, part, question),
    )
    return bool(rows and rows[0][0])


def add(book: Gradebook, mark: Mark) -> None:
    stored = {"lines": json.dumps(mark.lines), "made": stamp(mark.made), "comment": storable(mark.comment)}
    book.insert("marks", **{**mark._asdict(), **stored, "id": None})


def undo(book: Gradebook, marks: Iterable[Mark]) -> None:
    """Put the marks before these back in force."""
    for mark in marks:
        book.query("UPDATE marks SET undone = 1 WHERE id = ?", mark.id)
