"""The plots that have been drawn of stored work."""

from __future__ import annotations

from collections.abc import Iterable

from grader.gradebook.store import Gradebook
from grader.submission import Picture


def titles(book: Gradebook, work: int, suite: str) -> dict[str, str]:
    """Each plot's title by its name, if they were drawn with this version of the exercise."""
    rows = book.query(
        "SELECT name, title FROM plots WHERE work = ? AND suite = ? ORDER BY rowid", work, suite
    )
    return dict(rows)


def png(book: Gradebook, work: int, name: str) -> bytes | None:
    rows = book.query("SELECT png FROM plots WHERE work = ? AND name = ?", work, name)
    return rows[0][0] if rows else None


def replace(book: Gradebook, work: int, suite: str, pictures: Iterable[Picture]) -> None:
    with book.transaction():
        book.query("DELETE FROM plots WHERE work = ?", work)
        for each in pictures:
            book.insert("plots", work=work, suite=suite, name=each.name, title=each.title, png=each.png)
