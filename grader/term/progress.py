"""One student's record, as that student may see it. Pages and the API get results from nowhere else."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from grader.course.course import Course
from grader.course.settings import Assignment
from grader.gradebook import drafts
from grader.gradebook.adjustments import in_force
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import Kind, StaffPart, StudentItem, StudentPart, format_score, total
from grader.term.grades import GradePolicy, ItemGrade, covering
from grader.term.holding_back import assignments_with, is_graded_quiz, receipt_only
from grader.term.lateness import days_late, share_kept
from grader.term.receipts import SERVER_SOURCES
from grader.term.release import Release, last_credit
from grader.term.remarks import local_time, remarks
from grader.text import counted

WorkState = Literal[
    "missing", "held_back", "waiting", "withheld", "too_late", "graded", "not_due", "needs_time"
]


@dataclass(frozen=True)
class AttemptSummary:
    """One attempt at one item, as its student may see it."""

    number: int
    received: datetime
    state: WorkState
    score: float | None = None
    """What the work earned, before any penalty."""


@dataclass(frozen=True)
class ItemProgress:
    """Where a student stands with one exercise or quiz."""

    id: str
    kind: Kind
    title: str
    state: WorkState
    score: float | None
    max_score: float
    attempts_left: int | None
    has_draft: bool


@dataclass(frozen=True)
class ItemGroup:
    """An assignment or, with no id, the items that are in none."""

    id: str | None
    title: str
    due: datetime | None
    score: float | None
    max_score: float
    remarks: list[str]
    lines: list[ItemProgress]


class Progress:
    """One student's attempts, grades and limits at one moment, without what is held back."""

    def __init__(self, book: Gradebook, course: Course, student: str | None, moment: datetime) -> None:
        """Without a student, it is the course as it looks to someone who has done nothing."""
        self.book = book
        self.course = course
        self.student = student
        self.moment = moment
        self.release = Release(course, book, moment)
        # Not cached properties: before Python 3.12 those share one lock, which deadlocks with the gradebook's.
        self._pieces = book.pieces(student) if student else []
        decisions = in_force(book, student).get(student) if student else None
        self._grades = GradePolicy(course, covering(course, course.item_ids)).grades(
            student or "", self._pieces, decisions
        )
        self._drafts = drafts.items(book, student)

    def pieces(self, item: str) -> list[AttemptItem]:
        return list({piece.attempt: piece for piece in self._pieces if piece.item == item}.values())

    def sent_here(self, item: str) -> list[AttemptItem]:
        return [piece for piece in self.pieces(item) if piece.source in SERVER_SOURCES]

    def attempt(self, piece: AttemptItem) -> AttemptSummary:
        number = piece.attempt
        received = piece.received or piece.recorded
        if piece.score is None:
            return AttemptSummary(number, received, "withheld" if piece.result else "waiting")
        if self.release.holds_back(piece.item):
            return AttemptSummary(number, received, "held_back")
        return AttemptSummary(number, received, "graded", total([piece.score]))

    def result(self, piece: AttemptItem) -> StudentItem | None:
        """None while it waits to be graded."""
        if piece.result is None:
            return None
        item = self.book.result(piece.result).student
        return receipt_only(item) if self.release.holds_back(piece.item) else item

    def shows_key(self, item: str, part: StudentPart | StaffPart, as_staff: bool) -> bool:
        """Whether a marked question is shown with its key."""
        if part.score is None:
            return False
        if as_staff:
            return True
        if self.release.holds_back(item):
            return False
        # In practice a blank can still be put right, so it is not met with the key.
        return is_graded_quiz(self.course, item) or part.verdict in ("passed", "wrong")

    def attempts_left(self, item: str) -> int | None:
        limits = [each.max_attempts for each, _ in self._in_force(item) if each.max_attempts]
        return max(0, min(limits) - len(self._used(item))) if limits else None

    def obstacle(self, item: str) -> str:
        """Why the item cannot be handed in now; empty if it can."""
        if self.release.is_released(item) and (is_graded_quiz(self.course, item) or self._earns(item)):
            return "Its results have been released, so it takes no more attempts."
        if self.attempts_left(item) == 0:
            return "You have no attempts left."
        wait = timedelta(minutes=max((each.wait_minutes for each, _ in self._in_force(item)), default=0))
        if wait and (used := self._used(item)):
            opens = (used[-1].received or used[-1].recorded) + wait
            if opens > self.moment:
                shown = opens.replace(microsecond=0) + timedelta(seconds=1)
                return f"Your next attempt can be handed in from {local_time(self.course, shown)}."
        return ""

    def lateness(self, item: str) -> str:
        """What it costs to hand the item in now; empty if nothing."""
        costs = []
        for assignment, due in self._in_force(item):
            days = days_late(due, self.moment) if due else 0
            costs.append((share_kept(assignment, days) or 0, -days))
        share, days = max(costs, default=(1, 0))
        if share == 0:
            return "The deadline has passed, so work handed in now is not counted."
        cost = f"loses {format_score(100 * (1 - share))}% of its score" if share < 1 else "loses nothing"
        return f"Work handed in now is {counted(-days, 'day')} late, and {cost}." if days else ""

    def due(self, item: str) -> datetime | None:
        return min((due for _, due in self._in_force(item) if due), key=datetime.timestamp, default=None)

    def groups(self, is_staff: bool = False) -> list[ItemGroup]:
        """The course's items by assignment, as the front page lists them."""
        assignments = self.course.settings.assignments
        groups = []
        others = []
        for name, grade in self._grades.items():
            lines = [self._line(each) for each in grade.items if self.release.is_visible(each.item, is_staff)]
            if name not in assignments:
                others += lines
                continue
            # A total, or a remark on the attempt that counts, would give away what is held back.
            is_open = not any(map(self.release.holds_back, assignments[name].items))
            score = grade.score if is_open else None
            said = remarks(self.course, grade) if is_open else []
            groups.append(
                ItemGroup(
                    name, assignments[name].title or name, grade.due, score, grade.max_score, said, lines
                )
            )
        if others:
            most = total(line.max_score for line in others) or 0
            groups.append(
                ItemGroup(
                    None, "Practice" if assignments else "Exercises and quizzes", None, None, most, [], others
                )
            )
        return groups

    def _line(self, grade: ItemGrade) -> ItemProgress:
        item = grade.item
        course = self.course
        state: WorkState = "graded" if grade.overridden else grade.status
        if self.release.holds_back(item):
            state = self._state_while_held(item)
        score = total([grade.score]) if state == "graded" else None
        most = total(course.points(item).values()) or 0
        left = self.attempts_left(item)
        return ItemProgress(
            item, course.kind(item), course.item_title(item), state, score, most, left, item in self._drafts
        )

    def _state_while_held(self, item: str) -> WorkState:
        if not (pieces := self.pieces(item)):
            return "missing"
        ends = [last_credit(assignment, due) for assignment, due in self._terms(item)]
        first = pieces[0].received
        if first and ends and all(end and end.timestamp() < first.timestamp() for end in ends):
            return "too_late"
        return self.attempt(pieces[-1]).state

    def _used(self, item: str) -> list[AttemptItem]:
        """An attempt that got no score, as after a grader fault, is given back."""
        return [piece for piece in self.sent_here(item) if piece.result is None or piece.score is not None]

    def _terms(self, item: str) -> list[tuple[Assignment, datetime | None]]:
        """Each assignment that has the item, with this student's deadline."""
        return [(each, self._grades[name].due) for name, each in assignments_with(self.course, item).items()]

    def _earns(self, item: str) -> list[tuple[Assignment, datetime | None]]:
        return [
            (assignment, due)
            for assignment, due in self._terms(item)
            if (end := last_credit(assignment, due)) is None or end.timestamp() >= self.moment.timestamp()
        ]

    def _in_force(self, item: str) -> list[tuple[Assignment, datetime | None]]:
        return self._earns(item) or self._terms(item)
