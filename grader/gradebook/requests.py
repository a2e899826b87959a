"""Students' regrade requests, and what staff replied."""

from __future__ import annotations

from datetime import datetime
from typing import NamedTuple

from grader.gradebook.database import now, stamp, storable
from grader.gradebook.store import Gradebook


class RegradeRequest(NamedTuple):
    """A student's question about the score of one part."""

    id: int
    student: str
    attempt: int
    item: str
    part: str
    text: str
    old_score: float
    new_score: float | None
    """The part's score when staff replied."""
    reply: str
    replied_by: str
    made: datetime
    replied: datetime | None


def history(book: Gradebook, student: str | None = None) -> list[RegradeRequest]:
    """Oldest first."""
    rows = book.query(
        f"SELECT {', '.join(RegradeRequest._fields)} FROM regrade_requests"
        " WHERE coalesce(?, student) = student ORDER BY id",
        student,
    )
    with book.decoding("a regrade request"):
        return [
            RegradeRequest._make(
                (*row, datetime.fromisoformat(made), replied and datetime.fromisoformat(replied))
            )
            for *row, made, replied in rows
        ]


def add(book: Gradebook, student: str, attempt: int, item: str, part: str, text: str, score: float) -> None:
    book.insert(
        "regrade_requests",
        student=student,
        attempt=attempt,
        item=item,
        part=part,
        text=storable(text),
        old_score=score,
        made=stamp(now()),
    )


def close(book: Gradebook, request: int, reply: str, author: str, score: float | None) -> None:
    book.query(
        "UPDATE regrade_requests SET reply = ?, replied_by = ?, new_score = ?, replied = ? WHERE id = ?",
        *(storable(reply), author, score, stamp(now()), request),
    )
