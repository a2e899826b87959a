"""Grading stored work on a pool, and recording each result as it comes. It can be cut short at any point."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from grader.course.course import Course
from grader.gradebook.records import AnswerKey, AttemptItem
from grader.gradebook.store import Gradebook, answer_keys, exact_score, tasks_for
from grader.results import ItemResult
from grader.term.outstanding import GradingPlan

if TYPE_CHECKING:
    from grader.grading.workers.cluster import ClusterPool
    from grader.grading.workers.pool import WorkerPool

BATCH_SECONDS = 0.2
"""Writes are gathered for this long, since each commit waits for the disk."""
BATCH_SIZE = 100

ShowProgress = Callable[[int, int], None]
"""Is told how many attempts are graded, and how many there are."""
Batch = list[tuple[AttemptItem, ItemResult]]
_T = TypeVar("_T")


@dataclass
class BatchOutcome:
    """What came of grading, by the id of the work."""

    scores: dict[int, tuple[float | None, bool, tuple[AnswerKey, ...]]] = field(default_factory=dict)
    """Each new score, whether the work proved blank, and its hand-marked answers."""
    withheld: dict[int, ItemResult] = field(default_factory=dict)
    """The results without a score, none of which replaced one."""

    def add(self, work: int, result: ItemResult) -> None:
        score = exact_score(result)
        self.scores[work] = (score, not result.staff.handed_in, answer_keys(result))
        if score is None:
            self.withheld[work] = result

    def applied_to(self, piece: AttemptItem) -> AttemptItem:
        score, blank, answers = self.scores.get(piece.work, (None, False, ()))
        return piece if score is None else piece._replace(score=score, blank=blank, answers=answers)

    @property
    def faulted(self) -> bool:
        return any(result.staff.faulted for result in self.withheld.values())


def grade_and_record(
    book: Gradebook,
    course: Course,
    pool: WorkerPool | ClusterPool,
    plan: GradingPlan,
    show_progress: ShowProgress,
) -> BatchOutcome:
    """Grade what the plan lists, and put the results in force."""
    outcome = BatchOutcome()
    for batch in graded_batches(book, pool, plan, show_progress):
        record_batch(book, course, plan, batch, outcome)
    return outcome


def record_batch(
    book: Gradebook, course: Course, plan: GradingPlan, batch: Batch, outcome: BatchOutcome
) -> None:
    with book.transaction():
        for piece, result in batch:
            suite = plan.suites[piece.item]
            # The plan lists a score from this very suite only if it is to be replaced.
            again = piece.score is not None and piece.suite == suite
            book.record(piece.attempt, result, suite, course.settings.seed, again)
    for piece, result in batch:
        outcome.add(piece.work, result)


def graded_batches(
    book: Gradebook, pool: WorkerPool | ClusterPool, plan: GradingPlan, show_progress: ShowProgress
) -> Iterator[Batch]:
    """Grade what the plan lists, and record nothing."""
    tasks = tasks_for(plan.due)
    pieces = {(piece.attempt, piece.item): piece for piece in plan.due}
    submissions = ((book.submission(task.attempt), task.items) for task in tasks)
    done = 0
    show_progress(done, len(tasks))
    for batch in in_batches(pool.grade_all(submissions)):
        yield [
            (pieces[tasks[index].attempt, each.staff.id], each)
            for index, results in batch
            for each in results
        ]
        done += len(batch)
        show_progress(done, len(tasks))


def in_batches(values: Iterable[_T]) -> Iterator[list[_T]]:
    """The values, grouped by when they arrive."""
    batch = []
    deadline = 0.0
    for value in values:
        batch.append(value)
        if time.monotonic() >= deadline or len(batch) == BATCH_SIZE:
            yield batch
            batch = []
            deadline = time.monotonic() + BATCH_SECONDS
    if batch:
        yield batch
