"""Grading stored work on a pool, and recording each result as it comes. It can be cut short at any point."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from grader.course.course import Course
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook, exact_score, tasks_for
from grader.results import ItemResult
from grader.term.outstanding import GradingPlan

if TYPE_CHECKING:
    from grader.grading.workers.cluster import ClusterPool
    from grader.grading.workers.pool import WorkerPool

BATCH_SECONDS = 0.2
"""Writes are gathered for this long, since each commit waits for the disk."""

ShowProgress = Callable[[int, int], None]
"""Is told how many attempts are graded, and how many there are."""
_T = TypeVar("_T")


@dataclass
class BatchOutcome:
    """What came of grading, by the id of the work."""

    scores: dict[int, tuple[float | None, bool]] = field(default_factory=dict)
    """Each new score, and whether the work proved blank."""
    withheld: dict[int, ItemResult] = field(default_factory=dict)
    """The results without a score, none of which replaced one."""

    def add(self, work: int, result: ItemResult) -> None:
        score = exact_score(result)
        self.scores[work] = (score, not result.staff.handed_in)
        if score is None:
            self.withheld[work] = result

    def applied_to(self, piece: AttemptItem) -> AttemptItem:
        score, blank = self.scores.get(piece.work, (None, False))
        return piece if score is None else piece._replace(score=score, blank=blank)

    @property
    def faulted(self) -> bool:
        return any(result.staff.faulted for result in self.withheld.values())


def grade_and_record(
    book: Gradebook,
    course: Course,
    pool: WorkerPool | ClusterPool,
    plan: GradingPlan,
    show_progress: ShowProgress,
    dry_run: bool = False,
) -> BatchOutcome:
    """Grade what the plan lists and, unless this is a dry run, put the results in force."""
    tasks = tasks_for(plan.due)
    work_ids = {(piece.attempt, piece.item): piece.work for piece in plan.due}
    submissions = ((book.submission(task.attempt), task.items) for task in tasks)
    outcome = BatchOutcome()
    done = 0
    show_progress(done, len(tasks))
    for batch in in_batches(pool.grade_all(submissions)):
        finished = [(tasks[index].attempt, result) for index, results in batch for result in results]
        for attempt, result in finished:
            outcome.add(work_ids[attempt, result.staff.id], result)
        if not dry_run:
            with book.transaction():
                for attempt, result in finished:
                    suite = plan.suites[result.staff.id]
                    book.record(attempt, result, suite, course.settings.seed, again=plan.force)
        done += len(batch)
        show_progress(done, len(tasks))
    return outcome


def in_batches(values: Iterable[_T]) -> Iterator[list[_T]]:
    """The values, grouped by when they arrive."""
    batch = []
    deadline = 0.0
    for value in values:
        batch.append(value)
        if time.monotonic() >= deadline:
            yield batch
            batch = []
            deadline = time.monotonic() + BATCH_SECONDS
    if batch:
        yield batch
