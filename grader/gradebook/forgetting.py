"""Erasing a student, so that nothing of theirs is left in the file."""

from __future__ import annotations

import json
import re

from grader.gradebook.people import tables_naming_students
from grader.gradebook.store import Gradebook

_ATTEMPTS = "(SELECT id FROM attempts WHERE student = ?)"
_WORK = f"(SELECT work FROM pieces WHERE attempt IN {_ATTEMPTS})"
_STEPS = (
    f"DELETE FROM views WHERE result IN (SELECT id FROM results WHERE work IN {_WORK})",
    f"DELETE FROM results WHERE work IN {_WORK}",
    f"DELETE FROM plots WHERE work IN {_WORK}",
    f"DELETE FROM previewed_results WHERE work IN {_WORK}",
    f"DELETE FROM work WHERE id IN {_WORK}",
    f"DELETE FROM pieces WHERE attempt IN {_ATTEMPTS}",
    f"DELETE FROM sightings WHERE attempt IN {_ATTEMPTS}",
)


def forget(book: Gradebook, student: str) -> None:
    """Delete all that is the student's. A file that someone else handed in too stays theirs."""
    book.query("PRAGMA secure_delete = ON")
    with book.transaction():
        book.query("PRAGMA defer_foreign_keys = ON")
        _drop_notices_naming(book, [student, *book.aliases(student)])
        for step in _STEPS:
            book.query(step, student)
        for table in tables_naming_students(book):
            book.query(f"DELETE FROM {table} WHERE student = ?", student)
        book.query("DELETE FROM students WHERE id = ?", student)
        book.query("DELETE FROM files WHERE digest NOT IN (SELECT value FROM attempts, json_each(paths))")
    # Free pages and the log would still hold earlier versions of their rows.
    book.query("VACUUM")
    book.query("PRAGMA wal_checkpoint(TRUNCATE)")


def _drop_notices_naming(book: Gradebook, names: list[str]) -> None:
    named = re.compile("|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in names))
    for regrade, notices in book.query("SELECT id, notices FROM regrades"):
        kept = [notice for notice in json.loads(notices) if not named.search(notice)]
        book.query("UPDATE regrades SET notices = ? WHERE id = ?", json.dumps(kept), regrade)
