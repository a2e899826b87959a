"""Storing the LMS's columns, and the queue of grades for them. `term/lti/passback.py` has the rules."""

from __future__ import annotations

from datetime import datetime
from typing import NamedTuple

from grader.gradebook.database import stamp
from grader.gradebook.lti import moment
from grader.gradebook.store import Gradebook

# A newer score may have taken the row's place while the older one was on its way.
_UNCHANGED = "lti_column = ? AND user = ? AND score IS ? AND maximum = ?"


class LmsColumn(NamedTuple):
    """A column of the LMS's gradebook, and the assignment whose grades it takes."""

    id: int
    course: str
    url: str
    assignment: str


class QueuedScore(NamedTuple):
    """The newest grade for one cell of the LMS's gradebook."""

    column: int
    user: str
    score: float | None
    """None empties the cell."""
    maximum: float
    sent: datetime | None = None
    tries: int = 0
    next_try: datetime | None = None
    problem: str = ""


def columns(book: Gradebook) -> list[LmsColumn]:
    return [LmsColumn(*row) for row in book.query("SELECT id, course, url, assignment FROM lti_columns")]


def add_column(book: Gradebook, course: str, url: str, assignment: str) -> None:
    book.insert("lti_columns", course=course, url=url, assignment=assignment)


def set_assignment(book: Gradebook, column: int, assignment: str) -> None:
    book.query("UPDATE lti_columns SET assignment = ? WHERE id = ?", assignment, column)


def remove_column(book: Gradebook, column: int) -> None:
    book.query("DELETE FROM lti_columns WHERE id = ?", column)


def scores(book: Gradebook, unsent_only: bool = False) -> list[QueuedScore]:
    """Those that have failed least come first."""
    rows = book.query(
        "SELECT lti_column, user, score, maximum, sent, tries, next_try, problem FROM lti_scores"
        " WHERE sent IS NULL OR NOT ? ORDER BY tries, rowid",
        unsent_only,
    )
    return [
        QueuedScore(column, user, score, maximum, moment(sent), tries, moment(next_try), problem)
        for column, user, score, maximum, sent, tries, next_try, problem in rows
    ]


def enqueue(book: Gradebook, queued: QueuedScore) -> None:
    """In place of whatever the cell had. Nothing happens if its column or member has gone meanwhile."""
    book.query(
        "REPLACE INTO lti_scores (lti_column, course, user, score, maximum)"
        " SELECT id, course, user, ?3, ?4 FROM lti_columns JOIN lti_members USING (course)"
        " WHERE id = ?1 AND user = ?2",
        *queued[:4],
    )


def record_sent(book: Gradebook, queued: QueuedScore, sent: datetime) -> None:
    book.query(
        f"UPDATE lti_scores SET sent = ?, tries = 0, next_try = NULL, problem = '' WHERE {_UNCHANGED}",
        *(stamp(sent), *queued[:4]),
    )


def record_failure(book: Gradebook, queued: QueuedScore, problem: str, next_try: datetime) -> None:
    book.query(
        f"UPDATE lti_scores SET tries = tries + 1, next_try = ?, problem = ? WHERE sent IS NULL AND {_UNCHANGED}",
        *(stamp(next_try), problem, *queued[:4]),
    )


def put_off(book: Gradebook, queued: QueuedScore, next_try: datetime) -> None:
    book.query(f"UPDATE lti_scores SET next_try = ? WHERE {_UNCHANGED}", stamp(next_try), *queued[:4])


def retry_now(book: Gradebook) -> None:
    book.query("UPDATE lti_scores SET next_try = NULL WHERE sent IS NULL")


def resend(book: Gradebook, user: str | None = None) -> None:
    """Queue everyone's scores again, or one person's. Not an emptied cell, which a teacher may have filled."""
    book.query(
        "UPDATE lti_scores SET sent = NULL, next_try = NULL WHERE score IS NOT NULL AND coalesce(?, user) = user",
        user,
    )


def revision(book: Gradebook) -> tuple[int, int]:
    """It differs once anything in the gradebook has been written, by this process or by another."""
    [(ours, others)] = book.query("SELECT total_changes(), data_version FROM pragma_data_version")
    return ours, others
