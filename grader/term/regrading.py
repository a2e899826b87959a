"""Grading stored work again. `grade regrade` and the staff's page both do it through here."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from grader.course.course import Course
from grader.gradebook.store import Gradebook
from grader.term.batch_grading import ShowProgress, grade_and_record
from grader.term.changes import GradeChange, changes, unscored_notices
from grader.term.grades import GradePolicy, covering
from grader.term.outstanding import plan_grading

if TYPE_CHECKING:
    from grader.grading.workers.cluster import ClusterPool
    from grader.grading.workers.pool import WorkerPool


@dataclass(frozen=True)
class RegradeOutcome:
    """What a regrade changed or, in a dry run, would change."""

    changes: list[GradeChange]
    notices: list[str]
    """Why some work got no score."""
    faulted: bool


class Regrade:
    """A regrade of some items. Making it chooses the work, and `run` grades that."""

    def __init__(
        self,
        book: Gradebook,
        course: Course,
        items: Sequence[str],
        *,
        student: str | None = None,
        force: bool = False,
        suites: Mapping[str, str] | None = None,
    ) -> None:
        """See `plan_grading` for `force` and `suites`."""
        self._book = book
        self._course = course
        self._policy = GradePolicy(course, covering(course, items))
        self._before = book.pieces(student)
        in_scope = [piece for piece in self._before if piece.item in items]
        self.plan = plan_grading(course, in_scope, force, suites)

    def run(
        self, pool: WorkerPool | ClusterPool, show_progress: ShowProgress, dry_run: bool
    ) -> RegradeOutcome:
        graded = grade_and_record(self._book, self._course, pool, self.plan, show_progress, dry_run)
        return RegradeOutcome(
            changes=changes(self._book, self._policy, self._before, graded),
            notices=unscored_notices(graded, self.plan.due),
            faulted=graded.faulted,
        )
