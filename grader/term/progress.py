"""One student's record, as that student may see it. Pages and the API get results from nowhere else."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta

from grader.course.course import Course
from grader.course.settings import Assignment
from grader.gradebook import drafts
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook
from grader.results import StaffPart, StudentItem, StudentPart, format_score, total
from grader.term.admission import Admission, Rehearsal
from grader.term.credits import item_grades, summarize
from grader.term.grades import Grade, GradePolicy, ItemGrade, covering
from grader.term.holding_back import assignments_with, awaited_assignments, is_graded_quiz, receipt_only
from grader.term.lateness import days_late, last_credit, share_kept
from grader.term.marks import Marks
from grader.term.progress_views import AttemptSummary, ItemGroup, ItemProgress, Stake, WorkState
from grader.term.receipts import SERVER_SOURCES, TIME_UP
from grader.term.release import Release
from grader.term.remarks import local_time, remarks
from grader.term.visibility import is_open, timed_assignment
from grader.text import counted


def is_sealed(release: Release, item: str) -> bool:
    """Whether the item is code whose results are held back, so that its work must look ungraded.

    The code meets hidden inputs, so even a note, a grader fault or the end of grading could tell of them.
    """
    return item in release.course.exercise_ids and release.holds_back(item)


class Progress:
    """One student's attempts, grades and limits at one moment, without what is held back."""

    def __init__(
        self,
        book: Gradebook,
        course: Course,
        student: str | None,
        moment: datetime,
        rehearsal: Rehearsal | None = None,
    ) -> None:
        """Without a student, it is the course as it looks to someone who has done nothing."""
        self.book = book
        self.course = course
        self.student = student
        self.moment = moment
        self.release = Release(course, book, moment, student)
        self.admission = Admission(book, course, student, moment, rehearsal)
        self.marks = Marks(
            book, course, student or "", list(filter(self.release.hides_marks, course.item_ids))
        )
        # Not cached properties: before Python 3.12 those share one lock, which deadlocks with the gradebook's.
        self._pieces = [self.as_seen(piece) for piece in book.pieces(student)] if student else []
        self._grades = GradePolicy(self.marks, covering(course, course.item_ids), moment).grades(
            student or "", self._pieces, self.admission.own
        )
        self._drafts = drafts.items(book, student)

    def pieces(self, item: str) -> list[AttemptItem]:
        return list({piece.attempt: piece for piece in self._pieces if piece.item == item}.values())

    def sent_here(self, item: str) -> list[AttemptItem]:
        return [piece for piece in self.pieces(item) if piece.source in SERVER_SOURCES]

    def as_seen(self, piece: AttemptItem) -> AttemptItem:
        """The piece, without any trace of its grading while that is sealed, and with only its released marks."""
        if not is_sealed(self.release, piece.item):
            return self.marks.applied_to(piece)
        return piece._replace(result=None, score=None, blank=False, faulted=False, suite=None, answers=())

    def attempt(self, piece: AttemptItem) -> AttemptSummary:
        return summarize(
            self.as_seen(piece), self._item_grades(piece.item), self.release.holds_back(piece.item)
        )

    def result(self, piece: AttemptItem) -> StudentItem | None:
        """None while it waits to be graded."""
        if is_sealed(self.release, piece.item):
            return _bare_receipt(self.course, piece.item)
        if piece.result is None:
            return None
        item = self.marks.in_result(self.book.result(piece.result), piece).student
        return receipt_only(item) if self.release.holds_back(piece.item) else item

    def rests_on(self, piece: AttemptItem) -> bool:
        """Whether a grade of the student's rests on this work."""
        grades = (grade for grade in self._grades.values() if not grade.overridden)
        counting = (own.piece for grade in grades for own in grade.items if own.can_earn)
        return any(each and each.work == piece.work for each in counting)

    def awaits_release(self, item: str) -> bool:
        """Whether staff can release what is held back. They cannot for a quiz that is in no assignment."""
        return bool(awaited_assignments(self.course, item))

    def counting_rules(self, item: str) -> list[str]:
        """Which attempt counts and why, in each assignment that has the item."""
        found = self._item_grades(item)
        rules = []
        for grade, own in found:
            rule = f"Your {own.counts} attempt counts."
            if not self.release.holds_back(item) and (grade.overridden or own.overridden):
                rule = "Staff have set this score, so your attempts do not change it."
            elif own.counts == "best" and any(worth.days_late for worth in own.attempts):
                rule = "The attempt that is worth most, after lateness, counts."
            elif own.counts == "latest" and any(worth.piece.source == TIME_UP for worth in own.attempts):
                rule += " A draft that was handed in when your time ended counts only if it is no worse."
            rules.append(f"{grade.assignment}: {rule}" if len(found) > 1 else rule)
        return rules

    def at_stake(self, item: str) -> Stake | None:
        """None if handing in now cannot lower the student's score."""
        is_held = self.release.holds_back(item)
        for grade, own in self._item_grades(item):
            if own.counts != "latest" or all(worth.status == "too_late" for worth in own.attempts):
                continue
            days = days_late(grade.due, self._counted_time(item)) if grade.due else 0
            share = share_kept(self.course.assignment(grade.assignment), days)
            if not share:
                continue
            most_now = share * (total(self.course.points(item).values()) or 0)
            if is_held or own.unscored:
                return Stake(None, most_now)
            if own.score != 0 and not (grade.overridden or own.overridden):
                return Stake(own.score, most_now)
        return None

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
        """None if there is no limit, or the student's time is up."""
        return None if self.admission.obstacle(item) else self.unused_attempts(item)

    def unused_attempts(self, item: str) -> int | None:
        """Whatever the clock says. None if there is no limit."""
        limits = [each.max_attempts for each, _ in self._in_force(item) if each.max_attempts]
        return max(0, min(limits) - len(self._used(item))) if limits else None

    def is_closed(self, item: str) -> bool:
        """Whether the item takes no more attempts, however long the student waits."""
        if self.admission.obstacle(item) or self._is_closed_by_release(item):
            return True
        return self.attempts_left(item) == 0

    def obstacle(self, item: str) -> str:
        """Why the item cannot be handed in now; empty if it can."""
        if reason := self.admission.obstacle(item):
            return reason
        if self._is_closed_by_release(item):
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
            days = days_late(due, self._counted_time(item)) if due else 0
            if (kept := share_kept(assignment, days)) is not None:
                costs.append((kept, -days))
        if self._terms(item) and not costs:
            return "The deadline has passed, so work handed in now is not counted."
        share, days = max(costs, default=(1, 0))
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
            lines = [self._line(each) for each in grade.items if self.admission.can_see(each.item, is_staff)]
            if name not in assignments:
                others += lines
                continue
            groups.append(self._group(grade, lines))
        if others:
            most = total(line.max_score for line in others) or 0
            groups.append(
                ItemGroup(
                    None, "Practice" if assignments else "Exercises and quizzes", None, None, most, [], others
                )
            )
        return groups

    def _group(self, grade: Grade, lines: list[ItemProgress]) -> ItemGroup:
        name = grade.assignment
        assignment = self.course.assignment(name)
        group = ItemGroup(name, assignment.title or name, grade.due, None, 0, [], lines)
        if limit := assignment.time_limit_minutes:
            minutes = limit * self.admission.own.time_factor
            group = replace(group, time_limit_minutes=minutes, clock=self.admission.clock(name))
        if assignment.opens and not is_open(self.course, name, self.moment):
            group = replace(group, opens=self.course.localize(assignment.opens))
        # Whoever has not started still sees a 0 for missing the deadline, or a score that staff have set.
        is_settled = grade.overridden or (grade.missing and grade.due is not None)
        if not lines and (group.opens or not is_settled):
            return group
        group = replace(group, max_score=grade.max_score)
        # A total, or a remark on the attempt that counts, would give away what is held back.
        if any(map(self.release.holds_back, assignment.items)):
            return group
        return replace(group, score=grade.score, remarks=remarks(self.course, grade) if lines else [])

    def _line(self, grade: ItemGrade) -> ItemProgress:
        item = grade.item
        course = self.course
        state: WorkState = "graded" if grade.overridden else grade.status
        if self.release.holds_back(item):
            state = self._state_while_held(grade)
        score = total([grade.score]) if state == "graded" else None
        most = total(course.points(item).values()) or 0
        left = self.attempts_left(item)
        return ItemProgress(
            item, course.kind(item), course.item_title(item), state, score, most, left, item in self._drafts
        )

    def _state_while_held(self, grade: ItemGrade) -> WorkState:
        states = [self.attempt(worth.piece).state for worth in grade.attempts]
        if not states:
            return grade.status
        return next((state for state in reversed(states) if state != "too_late"), "too_late")

    def _item_grades(self, item: str) -> list[tuple[Grade, ItemGrade]]:
        return item_grades(self.course, self._grades, item)

    def _is_closed_by_release(self, item: str) -> bool:
        if self.course.hand_marked(item) and self.release.has_passed(item) and self._earns(item):
            return True  # The marks have shown what the rubric wants.
        return self.release.is_released(item) and (
            is_graded_quiz(self.course, item) or bool(self._earns(item))
        )

    def _used(self, item: str) -> list[AttemptItem]:
        """An attempt that got no score, as after a grader fault, is given back. The end of a sitting uses none."""
        own = [piece for piece in self.sent_here(item) if piece.source != TIME_UP]
        return [piece for piece in own if piece.result is None or piece.score is not None]

    def _counted_time(self, item: str) -> datetime:
        """The moment that says how late work handed in now is: in a sitting, its start."""
        name = timed_assignment(self.course, item)
        sitting = self.admission.sitting(name) if name else None
        return sitting.started if sitting else self.moment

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


def _bare_receipt(course: Course, item: str) -> StudentItem:
    parts = [
        StudentPart(id=name, score=None, max_score=points, verdict="answered")
        for name, points in course.points(item).items()
    ]
    return StudentItem(id=item, kind="exercise", title=course.item_title(item), parts=parts)
