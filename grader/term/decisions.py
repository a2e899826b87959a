"""Staff's decisions about one student: overrides, extensions and times of receipt, and their rules."""

from __future__ import annotations

from datetime import datetime

from pydantic import TypeAdapter, ValidationError

from grader.course.course import Course
from grader.course.settings import Moment
from grader.errors import GradeError
from grader.gradebook import adjustments
from grader.gradebook.adjustments import Adjustment, AdjustmentKind
from grader.gradebook.database import now, stamp
from grader.gradebook.store import Gradebook
from grader.results import format_score, total
from grader.term.grades import assignments_of
from grader.text import listed

MAX_EXTENSION_DAYS = 3650


def read_time(typed: str) -> datetime:
    """A time as staff type it, in a command or in a form."""
    try:
        moment: datetime = TypeAdapter(Moment).validate_python(typed)
    except ValidationError:
        raise GradeError(f'`{typed}` is not a date with a time; write it like "2026-10-31 20:00".') from None
    if not 2000 <= moment.year < 3000:
        raise GradeError(f"Check the year in `{typed}`.")
    return moment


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
        items = assignments_of(course, [target])[target].items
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
        else:
            value = stamp(course.localize(until))
            if value <= stamp(course.localize(due)):
                raise GradeError(
                    f"{assignment} is due {course.localize(due):%Y-%m-%d %H:%M}; give a later time."
                )
    _add(book, student, "extension", assignment, value, reason, author)


def settle(
    book: Gradebook, course: Course, attempt: int, received: datetime, reason: str, author: str
) -> None:
    """Say when an attempt was received, where its download did not or was wrong."""
    _needs_reason(reason)
    student = book.student_of(attempt)
    if student is None:
        raise GradeError(f"There is no attempt {attempt}.")
    _add(book, student, "received", str(attempt), stamp(course.localize(received)), reason, author)


def attempt_to_settle(book: Gradebook, course: Course, student: str, target: str, chosen: int | None) -> int:
    """The attempt that a time of receipt is meant for: the one chosen, or else the only one in doubt."""
    items = assignments_of(course, [target])[target].items
    pieces = [piece for piece in book.pieces(student) if piece.item in items]
    if not pieces:
        raise GradeError(f"{student} has handed in nothing for {target}.")
    if chosen is None:
        untimed = [piece for piece in pieces if piece.received is None]
        pieces = [piece for piece in untimed if piece.marked_late] or untimed or pieces
    numbers = list(dict.fromkeys(piece.attempt for piece in pieces))
    if chosen in numbers or (chosen is None and len(numbers) == 1):
        return chosen or numbers[0]
    raise GradeError(
        f"Say which attempt, with --attempt {listed(map(str, numbers), 'or')}; "
        "`grade report --student ID` lists them."
    )


def _needs_reason(reason: str) -> None:
    if not reason.strip():
        raise GradeError("Give a reason; it is kept in the gradebook's history.")


def _add(
    book: Gradebook,
    student: str,
    kind: AdjustmentKind,
    target: str,
    value: str | None,
    reason: str,
    author: str,
) -> None:
    with book.transaction():
        history = adjustments.history(book, student)
        earlier = [each.value for each in history if each.kind == kind and each.target == target]
        if value is None and (not earlier or earlier[-1] is None):
            raise GradeError(f"{student} has no {kind} for {target} to remove.")
        adjustments.add(book, Adjustment(student, kind, target, value, reason, author, now()))
