"""Grades. They follow from the results, course.yaml and staff's decisions when read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, NamedTuple

from grader.course.course import Course
from grader.course.settings import Assignment
from grader.gradebook import people
from grader.gradebook.adjustments import Decisions, in_force
from grader.gradebook.database import now
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import total
from grader.term import clock, lateness
from grader.term.counting import (
    AttemptStatus,
    AttemptWorth,
    Counts,
    Terms,
    counting_attempt,
    unscored_rival,
    worths,
)
from grader.term.marks import Marks

ItemStatus = AttemptStatus | Literal["not_due"]
Why = Literal["only", "best", "latest", "override"]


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
    why: Why | None = None
    """Why this score counts. None if no attempt does."""
    attempts: tuple[AttemptWorth, ...] = ()
    """Oldest first."""
    unscored: AttemptItem | None = None
    """An attempt with no score that might count in place of `piece` once it has one."""
    counts: Counts = "best"
    """The assignment's rule, but always the latest where a part is marked by hand."""

    @property
    def can_earn(self) -> bool:
        """Whether the score rests on what `piece` earned, or will."""
        return self.status in ("graded", "unmarked", "needs_time") and self.share > 0 and not self.overridden

    @property
    def overridden(self) -> bool:
        return self.why == "override"

    @property
    def is_empty(self) -> bool:
        return self.status in ("missing", "not_due") and not self.overridden


@dataclass(frozen=True)
class Grade:
    """One student's standing in one assignment."""

    student: str
    assignment: str
    score: float | None
    """Final. None if an item has no score, needs its time or waits for a marker, or if nothing is in or due."""
    max_score: float
    items: list[ItemGrade]
    due: datetime | None
    """With any extension."""
    extended: bool
    overridden: bool
    due_from: float
    """The timestamp after which work that is not in is missing. Time changes a grade in no other way."""
    is_being_sat: bool = False
    """Then there is no score yet: the end of the sitting may hand in more."""

    @property
    def is_empty(self) -> bool:
        """Nothing has been handed in, and staff have set nothing."""
        return not self.overridden and all(item.is_empty for item in self.items)

    @property
    def not_due(self) -> bool:
        return self.is_empty and self.items[0].status == "not_due"

    @property
    def missing(self) -> bool:
        return self.is_empty and not self.not_due


def max_score(course: Course, assignment: Assignment) -> float:
    return total(points for item in assignment.items for points in course.points(item).values()) or 0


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
    return GradePolicy(Marks(book, course, student), names).grades(
        student, book.pieces(student), in_force(book, student).get(student)
    )


def standings(
    book: Gradebook, course: Course, names: Iterable[str] | None = None
) -> dict[str, dict[str, Grade]]:
    """The grades of everyone who is on the roster or has a record, by student and then assignment."""
    policy = GradePolicy(Marks(book, course), names)
    found = class_grades(book, policy)
    policy.marks.require_lines(counting_pieces(grade for own in found.values() for grade in own.values()))
    return found


def counting_pieces(grades: Iterable[Grade]) -> list[AttemptItem]:
    """The work on which these grades rest."""
    items = (item for grade in grades if not grade.overridden for item in grade.items)
    return [item.piece for item in items if item.piece and item.can_earn]


def require_used_lines(book: Gradebook, course: Course) -> None:
    """Raises GradeError if the course's files no longer have a rubric line on which a grade rests."""
    if Marks(book, course).has_lost_lines():
        standings(book, course)


def class_members(book: Gradebook) -> list[str]:
    """Everyone who is on the roster or has a record."""
    students = book.students()
    with_records: set[str] = set()
    if not all(student.on_roster for student in students):
        with_records = (book.students_with_attempts() - people.groups(book)) | in_force(book).keys()
    return [student.id for student in students if student.on_roster or student.id in with_records]


def class_grades(book: Gradebook, policy: GradePolicy) -> dict[str, dict[str, Grade]]:
    decisions = in_force(book)
    return {
        student: policy.grades(student, pieces, decisions.get(student))
        for student, pieces in book.pieces_of_each(class_members(book), policy.items)
    }


def by_student(pieces: Iterable[AttemptItem]) -> dict[str, list[AttemptItem]]:
    grouped = defaultdict(list)
    for piece in pieces:
        grouped[piece.student].append(piece)
    return grouped


class GradePolicy:
    """Works out grades in some assignments: which attempt counts, what lateness costs, and overrides."""

    def __init__(
        self, marks: Marks, names: Iterable[str] | None = None, moment: datetime | None = None
    ) -> None:
        """`moment` decides what is not due yet. It is now, unless given."""
        course = marks.course
        self.course = course
        self.marks = marks
        self.assignments = assignments_of(course, names)
        self.items = list(dict.fromkeys(item for each in self.assignments.values() for item in each.items))
        self.max_scores = {name: max_score(course, each) for name, each in self.assignments.items()}
        self.moment = (moment or now()).timestamp()
        self._due = {name: lateness.deadline(course, each, None) for name, each in self.assignments.items()}
        self._assigned = {
            (name, item) for name, each in course.settings.assignments.items() for item in each.items
        }

    def grades(
        self,
        student: str,
        pieces: Sequence[AttemptItem],
        decisions: Decisions | None,
        names: Iterable[str] | None = None,
    ) -> dict[str, Grade]:
        """The grades that these of the student's pieces earn. Each item counts on its own, so an attempt
        that holds only some items leaves the others as they were."""
        decisions = decisions or Decisions()
        by_item: dict[str, list[AttemptItem]] = defaultdict(list)
        for piece in pieces:
            by_item[piece.item].append(self.marks.applied_to(piece))
        return {name: self._grade(student, name, by_item, decisions) for name in names or self.assignments}

    def _grade(
        self, student: str, name: str, by_item: Mapping[str, list[AttemptItem]], decisions: Decisions
    ) -> Grade:
        assignment = self.assignments[name]
        due = self._due[name]
        if extension := decisions.extensions.get(name):
            due = lateness.deadline(self.course, assignment, extension)
        sitting = clock.sitting_of(self.course, name, decisions.sittings) if decisions.sittings else None
        terms = Terms(assignment, due, self._due[name], sitting)
        due_from = terms.due_from(self.course)
        is_due = due_from < self.moment
        items = []
        for item in assignment.items:
            own = {each.attempt: each for each in by_item.get(item, ()) if self._counts_for(each, name)}
            counts = "latest" if self.marks.points(item) else assignment.counts
            graded = _item_grade(item, worths(list(own.values()), decisions.received, terms), counts)
            if graded.status == "missing" and not is_due:
                graded = graded._replace(status="not_due")
            if item in decisions.overrides and item not in self.course.settings.assignments:
                graded = graded._replace(score=decisions.overrides[item], why="override")
            items.append(graded)
        override = decisions.overrides.get(name)
        grade = Grade(
            student,
            name,
            score=total([item.score for item in items] if override is None else [override]),
            max_score=self.max_scores[name],
            items=items,
            due=due,
            extended=terms.extended,
            overridden=override is not None,
            due_from=due_from,
            is_being_sat=terms.is_being_sat and override is None,
        )
        return replace(grade, score=None) if grade.is_being_sat or (not is_due and grade.is_empty) else grade

    def _counts_for(self, piece: AttemptItem, name: str) -> bool:
        # Work is not lost because its assignment was renamed or its item moved.
        return (
            piece.assignment == name
            or (piece.assignment, piece.item) not in self._assigned
            or name not in self.course.settings.assignments
        )


def _item_grade(item: str, attempts: list[AttemptWorth], counts: Counts) -> ItemGrade:
    if not attempts:
        return ItemGrade(item, "missing", 0, counts=counts)
    chosen = counting_attempt(attempts, counts)
    why: Why | None = None
    if chosen.status in ("graded", "unmarked"):
        why = "only" if len(attempts) == 1 else counts
    return ItemGrade(
        item,
        chosen.status,
        chosen.score,
        chosen.piece,
        chosen.days_late,
        chosen.share,
        why,
        tuple(attempts),
        unscored_rival(attempts, counts),
        counts,
    )
