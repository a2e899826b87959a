"""Which grades go to the LMS, and the queue that takes them there.

Nothing announces a change of grade. The queue is compared with the grades themselves, so it follows a regrade,
an override, a mark or a release alike, whichever process made it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import NamedTuple

from grader.course.course import Course
from grader.gradebook import lti, lti_scores
from grader.gradebook.database import now
from grader.gradebook.lti_scores import LmsColumn, QueuedScore
from grader.gradebook.store import Gradebook
from grader.lms.lti.services import Outage, ServiceFailure, Services
from grader.term.briefs import GradeBrief
from grader.term.exports import checked_briefs
from grader.term.grades import Grade, assignments_of, standing
from grader.term.refusals import ActionRefused
from grader.term.release import Release
from grader.term.visibility import has_opened

FIRST_RETRY = timedelta(seconds=10)
LONGEST_RETRY = timedelta(minutes=15)
UNSETTLED_RETRY = timedelta(minutes=1)


def exists(course: Course, assignment: str) -> bool:
    """An item has a grade of its own only in a course without assignments: its score knows no deadline."""
    return assignment in (course.settings.assignments or course.item_ids)


def shown_assignments(book: Gradebook, course: Course, names: Iterable[str]) -> list[str]:
    """Those of the assignments whose totals students may see now."""
    release = Release(course, book, now())
    assignments = assignments_of(course, sorted({name for name in names if exists(course, name)}))
    return [
        name for name, each in assignments.items() if all(_is_shown(release, item) for item in each.items)
    ]


def _is_shown(release: Release, item: str) -> bool:
    if not has_opened(release.course, item, release.moment):
        return False
    return release.is_offered(item) and not release.holds_back(item) and not release.hides_marks(item)


class Cell(NamedTuple):
    """One learner's place in one of the LMS's columns."""

    student: str
    assignment: str
    grade: Grade | GradeBrief
    last: QueuedScore
    """The last score that was queued for it. With none, an empty one that counts as sent."""

    @property
    def wanted(self) -> QueuedScore | None:
        """What it should hold. None while the grade is not settled: withheld, unmarked or being sat."""
        grade = self.grade
        # Missing work gets its 0 only from `queue_zeros`, since that would overwrite a teacher's "excused".
        if grade.is_empty and not (grade.missing and self.last.score == 0):
            return self.holding(None)
        if grade.score is None or not grade.max_score:
            return None
        return self.holding(grade.score)

    @property
    def is_queued(self) -> bool:
        """Whether the last score that was queued is the one that it should hold."""
        wanted = self.wanted
        return wanted is not None and (wanted.score, wanted.maximum) == (self.last.score, self.last.maximum)

    @property
    def lacks_zero(self) -> bool:
        return self.grade.missing and self.wanted == self.holding(None) and bool(self.grade.max_score)

    def holding(self, score: float | None) -> QueuedScore:
        maximum = 0 if score is None else self.grade.max_score
        return QueuedScore(self.last.column, self.last.user, score, maximum)


def cells(book: Gradebook, course: Course) -> Iterator[Cell]:
    """Those of the current learners, in the columns whose grades may be shown."""
    columns = lti_scores.columns(book)
    shown = shown_assignments(book, course, (column.assignment for column in columns))
    if not shown:
        return
    grades = checked_briefs(book, course, shown)
    queued = {(each.column, each.user): each for each in lti_scores.scores(book)}
    moment = now()
    for member in lti.members(book):
        if member.role != "learner" or member.student is None or member.student not in grades:
            continue
        for column in columns:
            if column.course == member.course and column.assignment in shown:
                last = queued.get((column.id, member.user)) or QueuedScore(
                    column.id, member.user, None, 0, moment
                )
                yield Cell(member.student, column.assignment, grades[member.student][column.assignment], last)


def update_queue(book: Gradebook, course: Course) -> None:
    """Queue each grade that differs from the last one queued for its cell."""
    _enqueue(book, [wanted for cell in cells(book, course) if (wanted := cell.wanted) and not cell.is_queued])


def queue_zeros(book: Gradebook, course: Course, assignment: str) -> int:
    """Queue a 0 for each learner who has handed in nothing by their deadline, and say how many that is."""
    if assignment not in {column.assignment for column in lti_scores.columns(book)}:
        raise ActionRefused(f"The LMS has no link to an assignment `{assignment}`.")
    if not shown_assignments(book, course, [assignment]):
        raise ActionRefused(f"The grades of `{assignment}` are not being sent yet, so no 0 is either.")
    zeros = [
        cell.holding(0) for cell in cells(book, course) if cell.assignment == assignment and cell.lacks_zero
    ]
    _enqueue(book, zeros)
    return len(zeros)


def _enqueue(book: Gradebook, scores: list[QueuedScore]) -> None:
    if scores:
        with book.transaction():
            for score in scores:
                lti_scores.enqueue(book, score)


def due_scores(book: Gradebook, course: Course) -> list[tuple[LmsColumn, QueuedScore]]:
    """What waits in the queue and can be tried now."""
    moment = now()
    unsent = lti_scores.scores(book, unsent_only=True)
    due = [each for each in unsent if each.next_try is None or each.next_try <= moment]
    if not due:
        return []
    columns = {column.id: column for column in lti_scores.columns(book)}
    shown = shown_assignments(book, course, (column.assignment for column in columns.values()))
    found = [(columns[each.column], each) for each in due if each.column in columns]
    return [(column, each) for column, each in found if column.assignment in shown]


def send(book: Gradebook, course: Course, services: Services, column: LmsColumn, queued: QueuedScore) -> None:
    """Send the score, if it is still the grade and may still be shown, and record how that went.

    Raises Outage if the LMS is not worth asking again just now.
    """
    # Taken before the grade is read: if two processes send, the LMS keeps the one that read last.
    moment = now()
    if not _still_holds(book, course, column, queued):
        lti_scores.put_off(book, queued, moment + UNSETTLED_RETRY)
        return
    try:
        services.send_score(column.url, queued.user, queued.score, queued.maximum, moment)
    except ServiceFailure as failure:
        wait = min(FIRST_RETRY * 2 ** min(queued.tries, 10), LONGEST_RETRY)
        lti_scores.record_failure(book, queued, str(failure), now() + wait)
        if isinstance(failure, Outage):
            raise
    else:
        lti_scores.record_sent(book, queued, moment)


def _still_holds(book: Gradebook, course: Course, column: LmsColumn, queued: QueuedScore) -> bool:
    member = next((each for each in lti.members(book, queued.user) if each.course == column.course), None)
    if member is None or member.role != "learner" or member.student is None:
        return False
    grade = standing(book, course, member.student, [column.assignment])[column.assignment]
    cell = Cell(member.student, column.assignment, grade, queued)
    return cell.is_queued and bool(shown_assignments(book, course, [column.assignment]))
