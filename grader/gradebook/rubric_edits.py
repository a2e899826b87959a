"""Rubric lines that markers added, changed or removed on the site. The course's files are never written."""

from __future__ import annotations

from typing import NamedTuple

from grader.gradebook.database import now, stamp
from grader.gradebook.store import Gradebook


class RubricEdit(NamedTuple):
    """One change to one line."""

    item: str
    part: str
    question: str
    line: str
    text: str
    points: float | None
    """None removes the line."""
    in_file: str
    """What the course's file said of the line at the time; empty if it had no such line."""
    author: str


def history(book: Gradebook) -> list[RubricEdit]:
    """Oldest first."""
    rows = book.query(f"SELECT {', '.join(RubricEdit._fields)} FROM rubric_edits ORDER BY id")
    return list(map(RubricEdit._make, rows))


def add(book: Gradebook, edit: RubricEdit) -> None:
    book.insert("rubric_edits", **edit._asdict(), made=stamp(now()))
