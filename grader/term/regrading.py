"""Grading stored work again. `grade regrade` and the staff's page both do it through here."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook import regrades
from grader.gradebook.regrades import ListedChange, PreviewedResult, RegradeRecord
from grader.gradebook.store import Gradebook
from grader.term.batch_grading import BatchOutcome, ShowProgress, graded_batches, record_batch
from grader.term.changes import changes, unscored_notices
from grader.term.grades import GradePolicy, covering
from grader.term.marks import Marks
from grader.term.notices import NeedsStep, NextStep
from grader.term.outstanding import plan_grading

if TYPE_CHECKING:
    from grader.grading.workers.cluster import ClusterPool
    from grader.grading.workers.pool import WorkerPool


class Regrade:
    """A regrade of some items. Making it chooses the work, and `preview` or `record` grades that."""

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
        self._items = list(items)
        self._policy = GradePolicy(Marks(book, course), covering(course, items))
        self._before = book.pieces(student, self._policy.items)
        in_scope = [piece for piece in self._before if piece.item in items]
        self.plan = plan_grading(course, in_scope, force, suites, book.damaged_results(in_scope))

    def preview(
        self, pool: WorkerPool | ClusterPool, show_progress: ShowProgress, author: str
    ) -> RegradeRecord:
        """Grade the work and keep the results for `apply`. No grade changes."""
        book = self._book
        number = self._begin(author)
        graded = BatchOutcome()
        for batch in graded_batches(book, pool, self.plan, show_progress):
            with book.transaction():
                for piece, result in batch:
                    graded.add(piece.work, result)
                    previewed = PreviewedResult(
                        piece.attempt, piece.work, self.plan.suites[piece.item], result
                    )
                    regrades.add_result(book, number, previewed)
        self._finish(number, graded)
        return _stored(book, number)

    def record(
        self, pool: WorkerPool | ClusterPool, show_progress: ShowProgress, author: str
    ) -> RegradeRecord:
        """Grade the work with no preview. Each result is in force at once, so this can be cut short."""
        book = self._book
        number = self._begin(author)
        regrades.mark_applied(book, number, author)
        graded = BatchOutcome()
        try:
            for batch in graded_batches(book, pool, self.plan, show_progress):
                record_batch(book, self._course, self.plan, batch, graded)
        finally:
            self._finish(number, graded)
        return _stored(book, number)

    def _begin(self, author: str) -> int:
        return regrades.begin(
            self._book, self._items, len({piece.student for piece in self.plan.due}), author
        )

    def _finish(self, number: int, graded: BatchOutcome) -> None:
        found = changes(self._book, self._policy, self._before, graded)
        regrades.finish(self._book, number, found, unscored_notices(graded, self.plan.due), graded.faulted)


def apply(book: Gradebook, course: Course, number: int, author: str) -> RegradeRecord:
    """Put a preview's results in force, if that still makes exactly the changes that it listed."""
    with book.transaction():
        preview = _stored(book, number)
        if preview.applied:
            raise GradeError(f"Regrade {number} has been applied already.")
        suites = {item: course.fingerprint(item) for item in preview.items if item in course.item_ids}
        policy = GradePolicy(Marks(book, course), covering(course, list(suites)))
        before = book.pieces(items=policy.items)
        graded = BatchOutcome()
        for attempt, work, suite, result in regrades.results(book, number):
            if suites.get(result.staff.id) != suite:
                raise _outdated(result.staff.id)
            graded.add(work, result)
            book.record(attempt, result, suite, course.settings.seed, again=True)
        if _by_grade(changes(book, policy, before, graded)) != _by_grade(preview.changes):
            raise _outdated("A grade that it touches")
        regrades.mark_applied(book, number, author)
    return _stored(book, number)


def keep_list(book: Gradebook, items: Sequence[str], found: Sequence[ListedChange], author: str) -> None:
    """List changes that a run has made among the regrades."""
    with book.transaction():
        number = regrades.begin(book, items, len({change.student for change in found}), author)
        regrades.finish(book, number, found, notices=[], faulted=False)
        regrades.mark_applied(book, number, author)


def _stored(book: Gradebook, number: int) -> RegradeRecord:
    if record := regrades.find(book, number):
        return record
    raise NeedsStep(f"There is no preview {number}; only the last few are kept.", NextStep.PREVIEW_AGAIN)


def _outdated(what: str) -> NeedsStep:
    return NeedsStep(
        f"{what} has changed since the preview, so nothing was recorded.", NextStep.PREVIEW_AGAIN
    )


def _by_grade(found: Sequence[ListedChange]) -> dict[tuple[str, str], ListedChange]:
    return {(change.student, change.assignment): change for change in found}
