"""Grades. None is stored: they follow from the results, course.yaml and staff's decisions when read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from grader.course.course import Course
from grader.course.settings import Assignment
from grader.gradebook.adjustments import Decisions, in_force
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import total
from grader.term import lateness

ItemStatus = Literal["graded", "missing", "too_late", "waiting", "withheld"]
Doubt = Literal["no_time", "marked_late"]


class ItemGrade(NamedTuple):
    """What one exercise or quiz adds to a student's grade, and why."""

    item: str
    status: ItemStatus
    score: float | None
    """After the penalty or the item's override, and not rounded."""
    piece: AttemptItem | None = None
    """The attempt that counts; failing that, the one that explains the status."""
    days_late: int = 0
    share: float = 1
    """Of the earned score, what lateness leaves."""
    doubt: Doubt | None = None
    """Why it is not known whether the work was on time. No penalty is then taken."""
    overridden: bool = False
    unscored: AttemptItem | None = None
    """An attempt with no score that might count in place of `piece` once it has one."""


@dataclass(frozen=True)
class Grade:
    """One student's standing in one assignment."""

    student: str
    assignment: str
    score: float | None
    """Final. None if an item that counts is withheld or waits to be graded."""
    max_score: float
    items: list[ItemGrade]
    due: datetime | None
    """With any extension."""
    extended: bool
    overridden: bool

    @property
    def missing(self) -> bool:
        return not self.overridden and all(
            item.status == "missing" and not item.overridden for item in self.items
        )


def assignments_of(course: Course, names: Iterable[str] | None = None) -> dict[str, Assignment]:
    """The named assignments, or all. An item's id stands for that item alone, with no deadline, and in a
    course without assignments every item does."""
    known = course.settings.assignments
    if names is None:
        names = known or course.item_ids
    assignments = {}
    for name in names:
        if name not in known and name in course.item_ids:
            assignments[name] = Assignment.model_validate({"items": [name]})
        else:
            assignments[name] = course.assignment(name)
    return assignments


def covering(course: Course, items: Sequence[str]) -> list[str]:
    """The assignments that have any of these items, and then the items that are in none."""
    known = course.settings.assignments
    names = [name for name, assignment in known.items() if set(assignment.items) & set(items)]
    return [*names, *(item for item in items if not any(item in known[name].items for name in names))]


def standing(
    book: Gradebook, course: Course, student: str, names: Iterable[str] | None = None
) -> dict[str, Grade]:
    """One student's grades, by assignment."""
    return GradePolicy(course, names).grades(
        student, book.pieces(student), in_force(book, student).get(student)
    )


def standings(
    book: Gradebook, course: Course, names: Iterable[str] | None = None
) -> dict[str, dict[str, Grade]]:
    """The grades of everyone who is on the roster or has a record, by student and then assignment."""
    policy = GradePolicy(course, names)
    decisions = in_force(book)
    pieces = by_student(book.pieces())
    handed_in = book.students_with_attempts()
    return {
        student.id: policy.grades(student.id, pieces.get(student.id, []), decisions.get(student.id))
        for student in book.students()
        if student.on_roster or student.id in handed_in or student.id in decisions
    }


def by_student(pieces: Iterable[AttemptItem]) -> dict[str, list[AttemptItem]]:
    grouped = defaultdict(list)
    for piece in pieces:
        grouped[piece.student].append(piece)
    return grouped


class GradePolicy:
    """Works out grades in some assignments: which attempt counts, what lateness costs, and overrides."""

    def __init__(self, course: Course, names: Iterable[str] | None = None) -> None:
        self.course = course
        self.assignments = assignments_of(course, names)
        self.max_scores = {
            name: total(points for item in assignment.items for points in course.points(item).values()) or 0
            for name, assignment in self.assignments.items()
        }
        self._due = {name: lateness.deadline(course, each, None) for name, each in self.assignments.items()}
        self._assigned = {
            (name, item) for name, each in course.settings.assignments.items() for item in each.items
        }

    def grades(
        self, student: str, pieces: Sequence[AttemptItem], decisions: Decisions | None
    ) -> dict[str, Grade]:
        """The grades that these of the student's pieces earn. Each item counts on its own, so an attempt
        that holds only some items leaves the others as they were."""
        decisions = decisions or Decisions()
        by_item: dict[str, list[AttemptItem]] = defaultdict(list)
        for piece in pieces:
            settled = decisions.received.get(piece.attempt)
            by_item[piece.item].append(piece._replace(received=settled) if settled else piece)
        grades = {}
        for name, assignment in self.assignments.items():
            extension = decisions.extensions.get(name)
            due = lateness.deadline(self.course, assignment, extension) if extension else self._due[name]
            items = []
            for item in assignment.items:
                own = [piece for piece in by_item.get(item, ()) if self._counts_for(piece, name)]
                graded = _item_grade(item, own, assignment, due)
                if item in decisions.overrides and item not in self.course.settings.assignments:
                    graded = graded._replace(score=decisions.overrides[item], overridden=True)
                items.append(graded)
            override = decisions.overrides.get(name)
            score = total([item.score for item in items] if override is None else [override])
            extended = due != self._due[name]
            grades[name] = Grade(
                student, name, score, self.max_scores[name], items, due, extended, override is not None
            )
        return grades

    def _counts_for(self, piece: AttemptItem, name: str) -> bool:
        # Work is not lost because its assignment was renamed or its item moved.
        return (
            piece.assignment == name
            or (piece.assignment, piece.item) not in self._assigned
            or name not in self.course.settings.assignments
        )


def _item_grade(
    item: str, pieces: list[AttemptItem], assignment: Assignment, due: datetime | None
) -> ItemGrade:
    if len(pieces) == 1:
        return _alone(pieces[0], assignment, due)
    pieces = sorted(pieces, key=lambda piece: (piece.received or piece.recorded, piece.attempt))
    each = [_alone(piece, assignment, due) for piece in pieces]
    scored = [grade for grade in each if grade.status == "graded"]
    if not scored:
        order = ["missing", "too_late", "withheld", "waiting"]
        return max(
            reversed(each), key=lambda grade: order.index(grade.status), default=ItemGrade(item, "missing", 0)
        )
    rivals = each[each.index(scored[-1]) :]
    if assignment.counts == "best":
        chosen = max(reversed(scored), key=_merit)
        # Earlier work that could not be read has since been put right; work that we failed to grade has not.
        rivals += [grade for grade in each if grade.piece and (grade.piece.faulted or not grade.piece.result)]
    else:
        # Work marked late may be too late to count, so until that is settled it cannot lower a grade.
        sure = [grade for grade in scored if grade.doubt != "marked_late"]
        last = {grade.piece.work for grade in [*sure[-1:], scored[-1]] if grade.piece}
        # The same files handed in again, say within a whole workspace, are not made late by that.
        chosen = max((grade for grade in scored if grade.piece and grade.piece.work in last), key=_merit)
        if scored[-1].doubt == "marked_late" and scored[-1].score != chosen.score:
            chosen = chosen._replace(doubt="marked_late")
    unscored = [grade.piece for grade in rivals if grade.score is None]
    return chosen._replace(unscored=unscored[-1]) if unscored else chosen


def _merit(grade: ItemGrade) -> tuple[float, bool, int]:
    return grade.score or 0, grade.doubt is None, -grade.days_late


def _alone(piece: AttemptItem, assignment: Assignment, due: datetime | None) -> ItemGrade:
    """What the piece would earn if it were the only attempt."""
    if piece.blank:
        return ItemGrade(piece.item, "missing", 0, piece)
    days = 0
    doubt: Doubt | None = None
    if due and piece.received:
        days = lateness.days_late(due, piece.received)
    elif due and piece.marked_late is not False and piece.recorded > due:
        # What was already in the gradebook at the deadline is on time, whatever its download says.
        doubt = "marked_late" if piece.marked_late else "no_time"
    share = lateness.share_kept(assignment, days)
    if share is None:
        return ItemGrade(piece.item, "too_late", 0, piece, days, 0)
    if piece.score is None:
        return ItemGrade(
            piece.item, "withheld" if piece.result else "waiting", None, piece, days, share, doubt
        )
    return ItemGrade(piece.item, "graded", piece.score * share, piece, days, share, doubt)
