"""Getting work into the gradebook, and getting it graded. Either can be cut short and taken up again."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Protocol, TypeVar

from grader.course.course import Course
from grader.gradebook.records import Piece
from grader.gradebook.store import Gradebook, exact_score, tasks_for
from grader.report import ItemResult
from grader.submission import Submission

if TYPE_CHECKING:
    from grader.intake.classes import Download

BATCH_SECONDS = 0.2
"""Writes are gathered for this long, since each commit waits for the disk."""

T = TypeVar("T")


class Grader(Protocol):
    """A pool of workers, here or on a cluster."""

    def grade_all(
        self, tasks: Iterable[tuple[Submission, Sequence[str]]]
    ) -> Iterator[tuple[int, list[ItemResult]]]: ...


@dataclass
class Graded:
    """What came of grading, by the id of the work."""

    scores: dict[int, tuple[float | None, bool]] = field(default_factory=dict)
    """Each new score, and whether the work proved blank."""
    withheld: dict[int, ItemResult] = field(default_factory=dict)
    """The results without a score, none of which replaced one."""

    def applied_to(self, piece: Piece) -> Piece:
        score, blank = self.scores.get(piece.work, (None, False))
        return piece if score is None else piece._replace(score=score, blank=blank)

    @property
    def faulted(self) -> bool:
        return any(result.staff.faulted for result in self.withheld.values())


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


def fingerprints(course: Course, pieces: Iterable[Piece]) -> dict[str, str]:
    return {item: course.fingerprint(item) for item in {piece.item for piece in pieces}}


def outstanding(pieces: Iterable[Piece], suites: Mapping[str, str]) -> list[Piece]:
    """Those without a score from the suite as it now is."""
    return [piece for piece in pieces if piece.score is None or piece.suite != suites[piece.item]]


def grade_pieces(
    book: Gradebook,
    course: Course,
    pool: Grader,
    pieces: Sequence[Piece],
    suites: Mapping[str, str],
    *,
    again: bool = False,
    dry_run: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Graded:
    """Grade the pieces and record their results as they come. `suites` must be older than the pool's view."""
    tasks = tasks_for(pieces)
    work = {(piece.attempt, piece.item): piece.work for piece in pieces}
    graded, done = Graded(), 0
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
