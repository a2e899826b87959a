"""Staff's decisions about one student: overrides, extensions and times of receipt, and their rules."""

from __future__ import annotations

import re
from datetime import datetime

from grader.course.arithmetic import read_number
from grader.course.course import Course
from grader.course.moments import read_moment
from grader.errors import GradeError
from grader.gradebook import adjustments
from grader.gradebook.adjustments import Adjustment, AdjustmentKind
from grader.gradebook.database import now, stamp
from grader.gradebook.store import Gradebook
from grader.results import format_score, round_score
from grader.term.grades import assignments_of, covering, max_score, standing
from grader.term.holding_back import assignments_with
from grader.term.lateness import deadline
from grader.term.notices import NeedsStep, NextStep
from grader.term.remarks import local_time
from grader.text import listed

MAX_EXTENSION_DAYS = 3650


def read_time(typed: str) -> datetime:
    """A time as staff type it, in a command or in a form."""
    try:
        moment = read_moment(typed)
    except ValueError as error:
        raise GradeError(f"{str(error)[:1].upper()}{str(error)[1:]}") from None
    if not 2000 <= moment.year < 3000:
        raise GradeError(f"Check the year in `{typed}`.")
    return moment


def read_score(course: Course, target: str, typed: str) -> float:
    """Points as staff type them: `6.5`, `6,5`, `70%`, or `15/22` where the target is out of 22."""
    most = _most(course, target)
    points, *out_of = re.split(r"[/⁄／]|(?:out +)?of", typed.strip().lower(), maxsplit=1)
    try:
        if not out_of and points.endswith(("%", "％")):
            return float(read_number(points[:-1])) * most / 100
        score = float(read_number(points))
        if not out_of or round_score(float(read_number(out_of[0]))) == round_score(most):
            return score
    except (ValueError, OverflowError):
        raise GradeError(
            f"`{typed[:40]}` is not a score; write points like 6.5, or a share like 70%."
        ) from None
    raise GradeError(
        f"{target} is out of {format_score(most)}, so `{typed[:40]}` could mean points or a share; "
        "write the points alone, or a share like 70%."
    )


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
        most = _most(course, target)
        if not 0 <= score < float("inf"):
            raise GradeError(f"A score must be a number from 0 up, not {score:g}.")
        if score == round_score(most):  # 0.67 of 0.67 is full marks.
            score = most
        if score > most and not bonus:
            raise NeedsStep(
                f"{target} is out of {format_score(most)}; to give {score:g}, mark it as a bonus.",
                NextStep.MARK_BONUS,
            )
        _refuse_covered_item(book, course, student, target)
    _add(book, student, "override", target, None if score is None else repr(score), reason, author)


def extend(
    book: Gradebook,
    course: Course,
    student: str,
    assignment: str,
    until: int | datetime | None,
    reason: str,
    author: str,
    shorten: bool = False,
) -> None:
    """Give a number of days past the deadline, wherever that moves, or a fixed time; None withdraws it.

    It takes the place of an earlier extension, and must be longer than that unless `shorten`.
    """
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
    with book.transaction():
        if until is not None and not shorten:
            _refuse_shorter(book, course, student, assignment, until)
        _add(book, student, "extension", assignment, value, reason, author)


def settle(
    book: Gradebook, course: Course, attempt: int, received: datetime, reason: str, author: str
) -> None:
    """Say when an attempt was received, where its download did not or was wrong."""
    _needs_reason(reason)
    student = book.student_of(attempt)
    if student is None:
        raise GradeError(f"There is no attempt {attempt}.")
    if course.localize(received) > now():
        raise GradeError(f"{local_time(course, received)} has not come yet; check the date.")
    _add(book, student, "received", str(attempt), stamp(course.localize(received)), reason, author)


def attempt_to_settle(book: Gradebook, course: Course, student: str, target: str, chosen: int | None) -> int:
    """The attempt that a time of receipt is meant for: the one chosen, or else the only one in doubt."""
    items = assignments_of(course, [target])[target].items
    pieces = [piece for piece in book.pieces(student) if piece.item in items]
    if not pieces:
        raise GradeError(f"{student} has handed in nothing for {target}.")
    if chosen is None:
        grades = standing(book, course, student, covering(course, items)).values()
        timed = [each.piece for grade in grades for item in grade.items for each in item.attempts]
        untimed = [piece for piece in timed if piece.item in items and piece.received is None]
        # Copies of the same files share a time, so one of them will do.
        untimed = list({piece.work: piece for piece in reversed(untimed)}.values())
        pieces = [piece for piece in untimed if piece.marked_late] or untimed or pieces
    numbers = sorted({piece.attempt for piece in pieces})
    if chosen in numbers or (chosen is None and len(numbers) == 1):
        return chosen or numbers[0]
    raise NeedsStep(f"Say which attempt: {listed(map(str, numbers), 'or')}.", NextStep.CHOOSE_ATTEMPT)


def _most(course: Course, target: str) -> float:
    return max_score(course, assignments_of(course, [target])[target])


def _refuse_covered_item(book: Gradebook, course: Course, student: str, target: str) -> None:
    if target in course.settings.assignments:
        return
    grades = standing(book, course, student, list(assignments_with(course, target)))
    if grades and all(grade.overridden for grade in grades.values()):
        grade = next(iter(grades.values()))
        raise NeedsStep(
            f"{student}'s {grade.assignment} is set to {format_score(grade.score)} as a whole, so a score for "
            f"{target} would have no effect.",
            NextStep.REMOVE_OVERRIDE,
            grade.assignment,
        )


def _refuse_shorter(book: Gradebook, course: Course, student: str, name: str, until: int | datetime) -> None:
    grade = standing(book, course, student, [name])[name]
    new = deadline(course, course.assignment(name), until)
    if not (grade.extended and grade.due and new) or new.timestamp() > grade.due.timestamp():
        return
    held = f"{student}'s {name} is already extended to {local_time(course, grade.due)}"
    advice = "Days count from the class's deadline, so give the total." if isinstance(until, int) else ""
    if new.timestamp() < grade.due.timestamp():
        text = f"{held}, and this would shorten that to {local_time(course, new)}. {advice}"
        raise NeedsStep(text.rstrip(), NextStep.SHORTEN_EXTENSION, name)
    if advice:
        raise GradeError(f"{held}, and this would add nothing. {advice}")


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
