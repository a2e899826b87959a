"""Staff's decisions about one student: overrides, extensions and times of receipt, with their history."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.database import now, stamp
from grader.gradebook.store import Gradebook
from grader.results import format_score, total

MAX_EXTENSION_DAYS = 3650

Kind = Literal["override", "extension", "received"]


class Adjustment(NamedTuple):
    student: str
    kind: Kind
    target: str
    """An assignment; for an override also an item; for a time of receipt, an attempt's number."""
    value: str | None
    """A score, a number of days or a stamp. None withdraws what was decided before."""
    reason: str
    author: str
    made: datetime


@dataclass
class Decisions:
    """What is in force for one student."""

    overrides: dict[str, float] = field(default_factory=dict)
    extensions: dict[str, int | datetime] = field(default_factory=dict)
    received: dict[int, datetime] = field(default_factory=dict)


def history(book: Gradebook, student: str | None = None) -> list[Adjustment]:
    """Every adjustment ever made, oldest first."""
    where, values = ("", []) if student is None else ("WHERE student = ?", [student])
    rows = book.query(
        f"SELECT student, kind, target, value, reason, author, made FROM adjustments {where} ORDER BY id",
        *values,
    )
    return [Adjustment._make((*row, datetime.fromisoformat(made))) for *row, made in rows]


def in_force(book: Gradebook, student: str | None = None) -> dict[str, Decisions]:
    latest = {(each.student, each.kind, each.target): each.value for each in history(book, student)}
    decisions: dict[str, Decisions] = {}
    for (who, kind, target), value in latest.items():
        if value is None:
            continue
        own = decisions.setdefault(who, Decisions())
        if kind == "override":
            own.overrides[target] = float(value)
        elif kind == "extension":
            own.extensions[target] = int(value) if value.isdigit() else datetime.fromisoformat(value)
        else:
            own.received[int(target)] = datetime.fromisoformat(value)
    return decisions


def override(
    book: Gradebook,
    course: Course,
    student: str,
    target: str,
    score: float | None,
    reason: str,
    author: str,
    bonus: bool = False,
) -> None:
    """Set the final score of an assignment or item, or with None withdraw that. No penalty applies to it."""
    _needs_reason(reason)
    if score is not None:
        items = [target] if target in course.item_ids else []
        if target in course.settings.assignments or not items:
            items = course.assignment(target).items
        most = total(points for item in items for points in course.points(item).values()) or 0
        if not 0 <= score < float("inf"):
            raise GradeError(f"A score must be a number from 0 up, not {score:g}.")
        if score > most and not bonus:
            raise GradeError(
                f"{target} is out of {format_score(most)}; to give {format_score(score)}, mark it as a bonus."
            )
    _add(book, student, "override", target, None if score is None else repr(score), reason, author)


def extend(
    book: Gradebook,
    course: Course,
    student: str,
    assignment: str,
    until: int | datetime | None,
    reason: str,
    author: str,
) -> None:
    """Give a number of days past the deadline, wherever that moves, or a fixed time; None withdraws it."""
    value = None
    if until is not None:
        due = course.assignment(assignment).due
        if due is None:
            raise GradeError(f"{assignment} has no due date, so there is nothing to extend.")
        if isinstance(until, int):
            if not 1 <= until <= MAX_EXTENSION_DAYS:
                raise GradeError(f"An extension is from 1 to {MAX_EXTENSION_DAYS:,} days, not {until}.")
            value = str(until)
        elif (value := stamp(course.localize(until))) <= stamp(course.localize(due)):
            raise GradeError(f"{assignment} is due {course.localize(due):%Y-%m-%d %H:%M}; give a later time.")
    _add(book, student, "extension", assignment, value, reason, author)


def settle(
    book: Gradebook, course: Course, attempt: int, received: datetime, reason: str, author: str
) -> None:
    """Say when an attempt was received, where its download did not or was wrong."""
    _needs_reason(reason)
    [(student,)] = book.query("SELECT student FROM attempts WHERE id = ?", attempt)
    _add(book, student, "received", str(attempt), stamp(course.localize(received)), reason, author)


def _needs_reason(reason: str) -> None:
    if not reason.strip():
        raise GradeError("Give a reason; it is kept in the gradebook's history.")


def _add(
    book: Gradebook, student: str, kind: Kind, target: str, value: str | None, reason: str, author: str
) -> None:
    with book.transaction():
        earlier = [
            each.value for each in history(book, student) if (each.kind, each.target) == (kind, target)
        ]
        if value is None and (not earlier or earlier[-1] is None):
            raise GradeError(f"{student} has no {kind} for {target} to remove.")
        row = {"student": student, "kind": kind, "target": target, "value": value}
        book.insert("adjustments", **row, reason=reason, author=author, made=stamp(now()))
