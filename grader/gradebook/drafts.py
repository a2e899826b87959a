"""Code and answer sheets that are saved but not handed in. They earn nothing."""

from __future__ import annotations

from grader.gradebook.database import now, stamp, storable
from grader.gradebook.store import Gradebook


def save(book: Gradebook, student: str, item: str, content: str) -> None:
    book.query(
        "REPLACE INTO drafts (student, item, content, saved) VALUES (?, ?, ?, ?)",
        student,
        item,
        storable(content),
        stamp(now()),
    )


def load(book: Gradebook, student: str | None, item: str) -> str | None:
    rows = book.query("SELECT content FROM drafts WHERE student = ? AND item = ?", student, item)
    return rows[0][0] if rows else None


def discard(book: Gradebook, student: str, item: str) -> None:
    book.query("DELETE FROM drafts WHERE student = ? AND item = ?", student, item)


def items(book: Gradebook, student: str | None) -> set[str]:
    return {item for (item,) in book.query("SELECT item FROM drafts WHERE student = ?", student)}
