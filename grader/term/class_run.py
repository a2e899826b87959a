"""Getting work into the gradebook, and getting it graded. Either can be cut short and taken up again."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol, TypeVar

from grader.course.course import Course
from grader.errors import GradeError
from grader.gradebook.records import AttemptItem
from grader.gradebook.store import Gradebook, exact_score, tasks_for
from grader.lms.downloads import PLAIN, Download
from grader.results import ItemResult
from grader.submission import Submission
from grader.submissions.work import files_for
from grader.text import listed

BATCH_SECONDS = 0.2
"""Writes are gathered for this long, since each commit waits for the disk."""

T = TypeVar("T")


class Grader(Protocol):
    """A pool of workers, here or on a cluster."""

    def grade_all(
        self, tasks: Iterable[tuple[Submission, Sequence[str]]]
    ) -> Iterator[tuple[int, list[ItemResult]]]: ...


@dataclass
class BatchOutcome:
    """What came of grading, by the id of the work."""

    scores: dict[int, tuple[float | None, bool]] = field(default_factory=dict)
    """Each new score, and whether the work proved blank."""
    withheld: dict[int, ItemResult] = field(default_factory=dict)
    """The results without a score, none of which replaced one."""

    def applied_to(self, piece: AttemptItem) -> AttemptItem:
        score, blank = self.scores.get(piece.work, (None, False))
        return piece if score is None else piece._replace(score=score, blank=blank)

    @property
    def faulted(self) -> bool:
        return any(result.staff.faulted for result in self.withheld.values())


def assignment_of(course: Course, download: Download, items: Sequence[str]) -> str | None:
    """Which assignment a download is for, where that matters and can be told.

    Without times, nothing would stop new work on last week's items, handed in with this week's, from
    counting as on time. So such a download from an LMS must be for one deadline.
    """
    possible = {name: each for name, each in course.settings.assignments.items() if {*each.items} & {*items}}
    if len(possible) > 1 and download.layout != PLAIN:
        all_items, held = course.item_ids, set[str]()
        for files in (entry.load().files for entry in download.entries if entry.received is None):
            held |= {item for item in {*items} - held if files_for(files, item, course.kind(item), all_items)}
        possible = {name: each for name, each in possible.items() if held & {*each.items}}
        if len({each.due for each in possible.values() if each.due}) > 1:
            raise GradeError(
                f"This download gives no times, and has files for {listed(possible)}; "
                "say which it is for with --assignment."
            )
    return next(iter(possible)) if len(possible) == 1 else None


def store_download(
    book: Gradebook,
    course: Course,
    download: Download,
    students: Mapping[str, str],
    items: Sequence[str],
    assignment: str | None,
) -> Iterator[dict[int, str]]:
    """Store the entries of these students, and yield each batch's attempts with their students."""
    loaded = ((entry, entry.load()) for entry in download.entries if entry.student in students)
    for batch in _batches(loaded):
        stored = {}
        with book.transaction():
            for entry, submission in batch:
                attempt = book.add_attempt(
                    course,
                    replace(submission, student=students[entry.student]),
                    items,
                    entry.received,
                    source=download.layout,
                    assignment=assignment,
                    marked_late=entry.marked_late,
                    lms_ids=entry.ids,
                )
                stored[attempt] = students[entry.student]
        yield stored


def fingerprints(course: Course, pieces: Iterable[AttemptItem]) -> dict[str, str]:
    return {item: course.fingerprint(item) for item in {piece.item for piece in pieces}}


def outstanding(pieces: Iterable[AttemptItem], suites: Mapping[str, str]) -> list[AttemptItem]:
    """Those without a score from the suite as it now is."""
    return [piece for piece in pieces if piece.score is None or piece.suite != suites[piece.item]]


def grade_pieces(
    book: Gradebook,
    course: Course,
    pool: Grader,
    pieces: Sequence[AttemptItem],
    suites: Mapping[str, str],
    *,
    again: bool = False,
    dry_run: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> BatchOutcome:
    """Grade the pieces and record their results as they come. `suites` must be older than the pool's view."""
    tasks = tasks_for(pieces)
    work = {(piece.attempt, piece.item): piece.work for piece in pieces}
    graded, done = BatchOutcome(), 0
    progress(done, len(tasks))
    for batch in _batches(pool.grade_all((book.submission(task.attempt), task.items) for task in tasks)):
        finished = [(tasks[index].attempt, result) for index, results in batch for result in results]
        for attempt, result in finished:
            score, its_work = exact_score(result), work[attempt, result.staff.id]
            graded.scores[its_work] = score, not result.staff.handed_in
            if score is None:
                graded.withheld[its_work] = result
        if not dry_run:
            with book.transaction():
                for attempt, result in finished:
                    book.record(attempt, result, suites[result.staff.id], course.settings.seed, again)
        done += len(batch)
        progress(done, len(tasks))
    return graded


def _batches(values: Iterable[T]) -> Iterator[list[T]]:
    batch, deadline = [], 0.0
    for value in values:
        batch.append(value)
        if time.monotonic() >= deadline:
            yield batch
            batch, deadline = [], time.monotonic() + BATCH_SECONDS
    if batch:
        yield batch
