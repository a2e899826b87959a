"""The server's two queues: for work whose results students see, and for code whose results are held back.

How long code runs can tell what the hidden checks made of it. So nothing that a student can wait for,
or count, ever waits behind held-back code.
"""

from __future__ import annotations

from grader.gradebook.database import now
from grader.gradebook.store import Gradebook
from grader.term.dispatcher import Dispatcher
from grader.term.progress import is_sealed
from grader.term.receipts import SERVER_SOURCES
from grader.term.release import Release
from grader.term.snapshots import LiveCourse


class GradingQueues:
    """Sends stored work to its queue. Students' pages may look at `visible` only."""

    def __init__(self, live: LiveCourse, book: Gradebook, jobs: int) -> None:
        self._live = live
        self._book = book
        self.visible = Dispatcher(live, book, jobs, keeps_warm=True)
        self.sealed = Dispatcher(live, book, max(1, jobs // 2), keeps_warm=False)

    def start(self) -> None:
        """Raises GraderFault where student code cannot be isolated."""
        self.visible.require_isolation()
        self.take_up_unfinished()
        self.visible.start()
        self.sealed.start()

    def close(self) -> None:
        self.visible.close()
        self.sealed.close()

    def add(self, student: str, attempt: int, item: str) -> None:
        release = Release(self._live.snapshot.course, self._book, now())
        queue = self.sealed if is_sealed(release, item) else self.visible
        queue.add(student, attempt, item)

    def take_up_unfinished(self) -> None:
        """Queue what was handed in here and lacks a score: whatever withheld it may now be mended."""
        for piece in self._book.pieces_without_score():
            if piece.source in SERVER_SOURCES:
                self.add(piece.student, piece.attempt, piece.item)

    @property
    def backlog(self) -> int:
        """For staff only."""
        return self.visible.backlog + self.sealed.backlog

    @property
    def is_working(self) -> bool:
        return self.visible.is_working and self.sealed.is_working
