"""Which attempts came in which download, so that an old download can be told from old files in a new one."""

from __future__ import annotations

from collections.abc import Iterable

from grader.gradebook.database import now, stamp
from grader.gradebook.store import Gradebook

BEFORE_SIGHTINGS = ""
"""Stands for the downloads that were read while the gradebook was in format 1."""


def attempts_in(book: Gradebook, download: str) -> dict[int, str]:
    """The attempts that were recorded from the download, each with its student."""
    rows = book.query(
        "SELECT attempt, student FROM sightings JOIN attempts ON id = attempt WHERE download = ?", download
    )
    return dict(rows)


def add(book: Gradebook, download: str, attempts: Iterable[int]) -> None:
    for attempt in attempts:
        book.query("INSERT OR IGNORE INTO sightings VALUES (?, ?)", download, attempt)


def is_superseded(book: Gradebook, attempt: int) -> bool:
    """Whether it has no time, and other work with no time has since come for one of its items."""
    rows = book.query(
        "SELECT 1 FROM attempts AS old JOIN pieces AS was ON was.attempt = old.id"
        " JOIN attempts AS new ON new.student = old.student AND new.id > old.id"
        " JOIN pieces AS since ON since.attempt = new.id AND since.item = was.item AND since.work != was.work"
        " WHERE old.id = ? AND old.received IS NULL AND new.received IS NULL LIMIT 1",
        attempt,
    )
    return bool(rows)


def repeat(book: Gradebook, attempt: int) -> int:
    """Record the attempt's files as handed in once more, and return the new attempt."""
    columns = "student, received, marked_late, source, digest, lms_ids, refusal, notes, paths, passed_over"
    with book.transaction():
        book.query(
            f"INSERT INTO attempts (recorded, {columns}) SELECT ?, {columns} FROM attempts WHERE id = ?",
            *(stamp(now()), attempt),
        )
        [(new,)] = book.query("SELECT last_insert_rowid()")
        book.query(
            "INSERT INTO pieces SELECT ?, item, assignment, work FROM pieces WHERE attempt = ?", new, attempt
        )
    return int(new)
