"""What one attempt is worth and whether it counts, read off a student's grades."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from grader.course.course import Course
from grader.gradebook.records import AttemptItem
from grader.results import total
from grader.term.counting import AttemptWorth
from grader.term.grades import Grade, ItemGrade
from grader.term.holding_back import assignments_with
from grader.term.progress_views import AttemptSummary, WorkState
from grader.term.receipts import Credit
from grader.term.remarks import lateness_remark


def item_grades(course: Course, grades: Mapping[str, Grade], item: str) -> list[tuple[Grade, ItemGrade]]:
    """The item in each assignment that has it. Practice is in none."""
    having = [grades[name] for name in assignments_with(course, item)]
    return [(grade, own) for grade in having for own in grade.items if own.item == item]


def summarize(piece: AttemptItem, grades: Sequence[tuple[Grade, ItemGrade]], is_held: bool) -> AttemptSummary:
    """`piece` has its marks applied, and `grades` are its `item_grades`.

    With `is_held`, the summary does not depend on any score."""
    credits = []
    statuses = set()
    is_to_be_marked = not grades or any(own.piece and own.piece.work == piece.work for _, own in grades)
    for grade, own in grades:
        if worth := next((each for each in own.attempts if each.piece.attempt == piece.attempt), None):
            credits.append(_credit(grade, own, worth, is_held))
            statuses.add(worth.status)
    state: WorkState = "graded"
    if statuses == {"too_late"}:
        state = "too_late"
    elif piece.result and piece.score is None:
        state = "withheld"
    elif is_held:
        state = "held_back"
    elif piece.score is None:
        state = "waiting"
    elif "needs_time" in statuses:
        state = "needs_time"
    elif piece.earned is None:
        state = "unmarked" if is_to_be_marked else "replaced"
    score = None if is_held else total([piece.earned])
    return AttemptSummary(piece.attempt, piece.received or piece.recorded, state, score, credits)


def _credit(grade: Grade, own: ItemGrade, worth: AttemptWorth, is_held: bool) -> Credit:
    credit = Credit(assignment=grade.assignment, worth=None, lateness=lateness_remark(worth), counts=False)
    if not is_held:
        credit.worth = total([worth.score])
        is_chosen = own.piece is not None and own.piece.attempt == worth.piece.attempt
        credit.counts = (
            is_chosen and worth.status in ("graded", "unmarked") and not (grade.overridden or own.overridden)
        )
    return credit
