"""Which marker has which answers in front of them. A claim lapses unless it is renewed."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import timedelta

from grader.gradebook.database import now, stamp
from grader.gradebook.store import Gradebook

LIFETIME = timedelta(minutes=5)


def holders(book: Gradebook, item: str, part: str) -> dict[str, str]:
    """The marker who has each answer, by its digest."""
    rows = book.query(
        "SELECT digest, marker FROM claims WHERE item = ? AND part = ? AND expires > ?",
        *(item, part, stamp(now())),
    )
    return dict(rows)


def replace(book: Gradebook, item: str, part: str, marker: str, digests: Iterable[str]) -> None:
    """Give the marker these answers, and free their others to the same part."""
    with book.transaction():
        book.query(
            "DELETE FROM claims WHERE (item = ? AND part = ? AND marker = ?) OR expires <= ?",
            *(item, part, marker, stamp(now())),
        )
        for digest in digests:
            book.query(
                "INSERT OR IGNORE INTO claims VALUES (?, ?, ?, ?, ?)",
                *(item, part, digest, marker, stamp(now() + LIFETIME)),
            )
