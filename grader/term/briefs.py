"""A grade in brief: all that a view of the whole class needs of it. `kept_briefs.py` saves working it out again."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from grader.term.grades import Grade, ItemGrade, counting_pieces
from grader.term.marks import Marks
from grader.term.outstanding import is_stale
from grader.term.remarks import lateness_remark, lost_to_a_mark, remarks


class GradeBrief(NamedTuple):
    """One student's grade in one assignment, as plain values that JSON can hold."""

    score: float | None
    max_score: float
    is_empty: bool
    not_due: bool
    missing: bool
    statuses: Sequence[str]
    """Of each item."""
    remarks: Sequence[str]
    lacking: Sequence[str]
    """The items that are missing, unless staff have set their score."""
    concerns: Sequence[str]
    """Which of `missing`, `late` and `unmarked` hold for an item whose score staff have not set."""
    earned: Mapping[str, Sequence[float]]
    """By item: the points earned before penalties, and the points possible, without unmarked answers."""
    unsettled: Sequence[str]
    """Why staff should look before they publish: a status, `unscored`, `being_sat` or `marked_late`."""
    stale: Sequence[str]
    """The items that changed after their score was given."""
    is_untimed: bool
    """Whether work that came after the deadline counts as on time, since nothing says when it was handed in."""
    absent_packages: Sequence[str]
    to_mark: Mapping[str, int]
    """For each item with a hand-marked part, the attempt whose answers count, marked or not."""
    turned_marks: Sequence[tuple[int, str, str, str, bool]]
    """The id, item, part, question and `from_full` of each mark whose rubric has been turned round."""
    has_lost_lines: bool
    """Whether it rests on a rubric line that the course no longer has."""


ClassBriefs = Mapping[str, Mapping[str, GradeBrief]]
"""By student, and then assignment."""


def brief_of(grade: Grade, marks: Marks, suites: Mapping[str, str]) -> GradeBrief:
    """`suites` has each item's fingerprint."""
    open_items = [] if grade.overridden else [item for item in grade.items if not item.overridden]
    scored = [item.piece for item in open_items if item.piece and item.piece.score is not None]
    concerns: set[str] = {item.status for item in open_items if item.status in ("missing", "unmarked")}
    if any(map(lateness_remark, open_items)):
        concerns.add("late")
    by_hand = [piece for piece in counting_pieces([grade]) if marks.points(piece.item)]
    used_marks = marks.in_force(by_hand)
    return GradeBrief(
        grade.score,
        grade.max_score,
        grade.is_empty,
        grade.not_due,
        grade.missing,
        statuses=[item.status for item in grade.items],
        remarks=remarks(marks.course, grade),
        lacking=[item.item for item in open_items if item.status == "missing"],
        concerns=sorted(concerns),
        earned=_earned(marks, grade),
        unsettled=sorted(set(_unsettled(grade, open_items))),
        stale=[piece.item for piece in scored if is_stale(piece, suites[piece.item])],
        is_untimed=any(_is_untimed(item, grade) for item in grade.items),
        absent_packages=[name for piece in scored for name in piece.absent_packages],
        to_mark={piece.item: piece.attempt for piece in by_hand},
        turned_marks=[
            (mark.id, mark.item, mark.part, mark.question, mark.from_full)
            for mark in used_marks
            if marks.is_turned_round(mark)
        ],
        has_lost_lines=any(map(marks.lost_lines, used_marks)),
    )


def _is_untimed(item: ItemGrade, grade: Grade) -> bool:
    piece = item.piece
    if piece is None or grade.due is None or item.status not in ("graded", "unmarked"):
        return False
    return piece.received is None and piece.marked_late is None and piece.recorded > grade.due


def _unsettled(grade: Grade, items: Iterable[ItemGrade]) -> Iterable[str]:
    if grade.is_being_sat:
        yield "being_sat"
    for item in items:
        if item.piece is None:
            continue
        if item.unscored:
            yield "unscored"
        elif item.score is None:
            yield item.status
        elif lost_to_a_mark(item):
            yield "marked_late"


def _earned(marks: Marks, grade: Grade) -> dict[str, Sequence[float]]:
    found: dict[str, Sequence[float]] = {}
    for piece in (item.piece for item in grade.items):
        if piece is None or piece.score is None or piece.blank:
            continue
        earned = piece.score
        possible = math.fsum(marks.course.points(piece.item).values())
        for part, most in marks.points(piece.item).items():
            if (score := marks.score(piece, part)) is None:
                possible -= most
            else:
                earned += score
        found[piece.item] = [earned, possible]
    return found
