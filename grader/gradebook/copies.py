"""Comparing what some grades rest on with the indexes' copy of it, without reading the whole file."""

from __future__ import annotations

import json
from collections.abc import Collection

from grader.gradebook.store import Gradebook

_SMALL_TABLES = ("students", "identities", "adjustments", "marks", "rubric_edits", "sittings")
_COLUMNS = """
    pieces.attempt, item, assignment, pieces.work, received, marked_late, recorded, source, lms_ids, refusal,
    work.result, results.work, score, handed_in, faulted, answers, work.id, results.id
"""
_CHOSEN = "student IN (SELECT value FROM json_each(?1)) AND +item IN (SELECT value FROM json_each(?2))"
_FROM_TABLES = f"""
    SELECT student, {_COLUMNS}
    FROM pieces INDEXED BY sqlite_autoindex_pieces_1
    CROSS JOIN attempts NOT INDEXED ON attempts.id = attempt
    LEFT JOIN work NOT INDEXED ON work.id = pieces.work
    LEFT JOIN results NOT INDEXED ON results.id = work.result
    WHERE {_CHOSEN}
"""
_FROM_COPIES = f"""
    SELECT pieces.student, {_COLUMNS}
    FROM (
        SELECT student, attempt, item, assignment, work
        FROM attempts INDEXED BY attempts_by_student CROSS JOIN pieces INDEXED BY pieces_copy ON attempt = id
        WHERE {_CHOSEN}
        ORDER BY attempt LIMIT -1  -- The limit makes SQLite sort first, and so read the rest in order.
    ) AS pieces
    CROSS JOIN attempts INDEXED BY attempts_copy ON attempts.id = attempt
    LEFT JOIN work INDEXED BY work_copy ON work.id = pieces.work
    LEFT JOIN results INDEXED BY results_copy ON results.id = work.result
"""


def require_sound_records(book: Gradebook) -> None:
    """Raise GradeError if the students, or what staff have decided or marked, differ from their copy."""
    if any(book.query(f"PRAGMA integrity_check({table})") != [("ok",)] for table in _SMALL_TABLES):
        raise book.damage("one of its tables")


def require_sound_attempts(book: Gradebook, students: Collection[str], items: Collection[str]) -> None:
    """Raise GradeError if these students' attempts at these items, or their scores, differ from their copy."""
    chosen = json.dumps(list(students)), json.dumps(list(items))
    with book.snapshot():
        in_tables = _digest(book, _FROM_TABLES, chosen)
        in_copies = _digest(book, _FROM_COPIES, chosen)
    if in_tables != in_copies:
        raise book.damage("one of its tables")


def _digest(book: Gradebook, sql: str, values: tuple[str, str]) -> int:
    """Equal for the same rows in any order."""
    with book.rows(sql, *values) as rows:
        return sum(map(hash, rows))
