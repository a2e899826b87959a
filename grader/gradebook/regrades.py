"""Regrades and their previews, each with its list of changes. `term/regrading.py` makes and applies them."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from grader.gradebook.database import now, stamp, storable
from grader.gradebook.store import Gradebook, packed, unpacked
from grader.results import ItemResult, round_score

PREVIEWS_KEPT = 5


@dataclass(frozen=True)
class ListedChange:
    """One student's grade in one assignment, before and after work was graded again."""

    student: str
    name: str
    assignment: str
    old: float | None
    new: float | None
    items: list[str]
    """The items whose earned score changed, each with its old and new one."""
    overridden: bool

    @property
    def moved(self) -> bool:
        """Whether the grade differs as people see it."""
        if self.old is None or self.new is None:
            return self.old != self.new
        return round_score(self.old) != round_score(self.new)

    @property
    def lower(self) -> bool:
        return self.moved and self.old is not None and self.new is not None and self.new < self.old


@dataclass(frozen=True)
class RegradeRecord:
    """A regrade that was applied, or a preview of one."""

    id: int
    made: datetime
    author: str
    items: list[str]
    students: int
    """How many had work graded."""
    notices: list[str]
    """Why some work got no score."""
    faulted: bool
    applied: datetime | None
    applied_by: str
    changes: list[ListedChange]


class PreviewedResult(NamedTuple):
    """A result that is in force only once its preview is applied."""

    attempt: int
    work: int
    suite: str
    result: ItemResult


def begin(book: Gradebook, items: Sequence[str], students: int, author: str) -> int:
    """Start a record, which nobody sees until `finish`. The oldest previews make way for it."""
    with book.transaction():
        book.query(
            "DELETE FROM regrades WHERE id IN"
            " (SELECT id FROM regrades WHERE applied IS NULL ORDER BY id DESC LIMIT -1 OFFSET ?)",
            PREVIEWS_KEPT,
        )
        return book.insert(
            "regrades", made=stamp(now()), author=storable(author), items=json.dumps(items), students=students
        )


def add_result(book: Gradebook, regrade: int, previewed: PreviewedResult) -> None:
    attempt, work, suite, result = previewed
    book.query(
        "INSERT INTO previewed_results SELECT id, ?, ?, ?, ? FROM regrades WHERE id = ?",
        *(attempt, work, suite, packed(result), regrade),
    )


def finish(
    book: Gradebook, regrade: int, changes: Iterable[ListedChange], notices: Sequence[str], faulted: bool
) -> None:
    with book.transaction():
        book.query(
            "UPDATE regrades SET finished = 1, notices = ?, faulted = ? WHERE id = ?",
            *(json.dumps(notices), faulted, regrade),
        )
        for each in changes:
            book.query(
                "INSERT INTO regrade_changes SELECT id, ?, ?, ?, ?, ?, ? FROM regrades WHERE id = ?",
                *(each.student, each.assignment, each.old, each.new, json.dumps(each.items)),
                *(each.overridden, regrade),
            )


def mark_applied(book: Gradebook, regrade: int, author: str) -> None:
    with book.transaction():
        book.query(
            "UPDATE regrades SET applied = ?, applied_by = ? WHERE id = ?",
            *(stamp(now()), storable(author), regrade),
        )
        book.query("DELETE FROM previewed_results WHERE regrade = ?", regrade)


def results(book: Gradebook, regrade: int) -> Iterator[PreviewedResult]:
    rows = book.query(
        "SELECT attempt, work, suite, zlib_json FROM previewed_results WHERE regrade = ?", regrade
    )
    for attempt, work, suite, stored in rows:
        with book.decoding("a previewed result", "Preview the regrade again."):
            result = unpacked(stored)
        yield PreviewedResult(attempt, work, suite, result)


def find(book: Gradebook, regrade: int) -> RegradeRecord | None:
    # As text, since a number that someone typed may be too large for SQLite.
    found = _records(book, "id = ?", str(regrade))
    return found[0] if found else None


def applied(book: Gradebook) -> list[RegradeRecord]:
    """Newest first."""
    return _records(book, "applied IS NOT NULL")


def _records(book: Gradebook, condition: str, *values: object) -> list[RegradeRecord]:
    rows = book.query(
        "SELECT id, made, author, items, students, notices, faulted, applied, applied_by FROM regrades"
        f" WHERE finished AND {condition} ORDER BY applied DESC",
        *values,
    )
    with book.decoding("the list of regrades"):
        return [
            RegradeRecord(
                id=regrade,
                made=datetime.fromisoformat(made),
                author=author,
                items=json.loads(items),
                students=students,
                notices=json.loads(notices),
                faulted=bool(faulted),
                applied=datetime.fromisoformat(when) if when else None,
                applied_by=applied_by,
                changes=_changes(book, regrade),
            )
            for regrade, made, author, items, students, notices, faulted, when, applied_by in rows
        ]


def _changes(book: Gradebook, regrade: int) -> list[ListedChange]:
    rows = book.query(
        "SELECT student, name, assignment, old, new, items, overridden FROM regrade_changes"
        " JOIN students ON students.id = student WHERE regrade = ? ORDER BY regrade_changes.rowid",
        regrade,
    )
    return [
        ListedChange(student, name, assignment, old, new, json.loads(items), bool(overridden))
        for student, name, assignment, old, new, items, overridden in rows
    ]
