"""A regrade's preview on a thread of its own, for the staff's page to watch."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from dataclasses import dataclass

from grader.gradebook.store import Gradebook
from grader.grading.workers.pool import WorkerPool
from grader.term.refusals import NotAllowedNow
from grader.term.regrading import Regrade
from grader.term.snapshots import CourseSnapshot


@dataclass
class RegradeStatus:
    """How far a preview has got. One that has ended has a number or a failure."""

    running: bool = True
    done: int = 0
    total: int = 0
    preview: int | None = None
    """Its number in the gradebook."""
    failure: str = ""

    def advance(self, done: int, total: int) -> None:
        self.done = done
        self.total = total


class BackgroundRegrader:
    """Makes one preview at a time, on workers of its own, so that new work does not queue behind it."""

    def __init__(self, book: Gradebook, jobs: int) -> None:
        self._book = book
        self._jobs = jobs
        self._lock = threading.Lock()
        self._pool: WorkerPool | None = None
        self._thread: threading.Thread | None = None
        self.latest: RegradeStatus | None = None

    def start(self, snapshot: CourseSnapshot, items: Sequence[str], force: bool, author: str) -> None:
        with self._lock:
            if self.latest and self.latest.running:
                raise NotAllowedNow("A preview is being made already; wait until it has finished.")
            regrade = Regrade(self._book, snapshot.course, items, force=force, suites=snapshot.suites)
            self._pool = WorkerPool(snapshot.course, self._jobs)
            self.latest = RegradeStatus()
            self._thread = threading.Thread(
                target=_run, args=(regrade, self._pool, self.latest, author), daemon=True
            )
            self._thread.start()

    def close(self) -> None:
        if self._pool and self._thread and self._thread.is_alive():
            self._pool.close()
            self._thread.join()


def _run(regrade: Regrade, pool: WorkerPool, status: RegradeStatus, author: str) -> None:
    try:
        with pool:
            status.preview = regrade.preview(pool, status.advance, author).id
    except Exception as error:
        status.failure = str(error) or repr(error)
    finally:
        status.running = False
