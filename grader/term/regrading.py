"""`grade regrade`, run behind the staff's page."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.gradebook.store import Gradebook
from grader.grading.workers.pool import WorkerPool
from grader.term.changes import Change, changes, unscored_notices
from grader.term.class_run import grade_pieces, outstanding
from grader.term.grades import Policy, covering
from grader.term.snapshots import CourseSnapshot
from grader.web.limits import Refusal


@dataclass
class Regrade:
    dry_run: bool
    running: bool = True
    done: int = 0
    total: int = 0
    changes: list[Change] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    failure: str = ""

    def advance(self, done: int, total: int) -> None:
        self.done, self.total = done, total


class Regrading:
    """One at a time, on workers of its own, so that students' new work does not queue behind it."""

    def __init__(self, book: Gradebook, jobs: int) -> None:
        self._book, self._jobs, self._lock = book, jobs, threading.Lock()
        self._running: tuple[WorkerPool, threading.Thread] | None = None
        self.latest: Regrade | None = None

    def start(self, edition: CourseSnapshot, items: Sequence[str], force: bool, dry_run: bool) -> None:
        with self._lock:
            if self.latest and self.latest.running:
                raise Refusal(409, "A regrade is running already; wait until it has finished.")
            pool = WorkerPool(edition.course, self._jobs)
            self.latest = Regrade(dry_run)
            thread = threading.Thread(
                target=self._run, args=(self.latest, pool, edition, items, force), daemon=True
            )
            self._running = pool, thread
            thread.start()

    def close(self) -> None:
        if self._running and self._running[1].is_alive():
            self._running[0].close()
            self._running[1].join()

    def _run(
        self, regrade: Regrade, pool: WorkerPool, edition: CourseSnapshot, items: Sequence[str], force: bool
    ) -> None:
        book, course = self._book, edition.course
        try:
            with pool:
                before = book.pieces()
                in_scope = [piece for piece in before if piece.item in items]
                due = in_scope if force else outstanding(in_scope, edition.suites)
                graded = grade_pieces(
                    book,
                    course,
                    pool,
                    due,
                    edition.suites,
                    again=force,
                    dry_run=regrade.dry_run,
                    progress=regrade.advance,
                )
            regrade.changes = changes(book, Policy(course, covering(course, items)), before, graded)
            regrade.notices = unscored_notices(graded, due)
        except Exception as error:
            regrade.failure = str(error) or repr(error)
        finally:
            regrade.running = False
