"""Grading what has been stored. The gradebook is the queue; this only decides whose turn it is."""

from __future__ import annotations

import logging
import threading
import time
from collections import deque
from concurrent.futures import Future
from typing import NamedTuple

from grader.errors import GradeError, GraderFault
from grader.gradebook.store import Gradebook
from grader.grading.workers.pool import WorkerPool
from grader.submission import Submission
from grader.term.outstanding import lacks_score
from grader.term.snapshots import CourseSnapshot, LiveCourse

RETRY_SECONDS = 2
YIELD_FACTOR = 5
"""After work that took a second, a student lets pass whoever arrives in the next five."""
QUIET_SECONDS = 3
QUIET_RESULTS = 3

_log = logging.getLogger(__name__)


class QueuedItem(NamedTuple):
    """One item of one attempt, and since when it has waited."""

    attempt: int
    item: str
    queued: float


class WorkerSlot:
    """One worker, which starts when it is first needed and is replaced when the course's items change."""

    def __init__(self, live: LiveCourse) -> None:
        self._live = live
        self._lock = threading.Lock()
        self._closed = False
        self._snapshot = live.snapshot
        self._pool: WorkerPool | None = None

    def current(self) -> tuple[WorkerPool, CourseSnapshot]:
        with self._lock:
            snapshot = self._live.snapshot
            if self._closed:
                raise GraderFault("The server is stopping.")
            if self._pool is None or snapshot.suites != self._snapshot.suites:
                if self._pool:
                    self._pool.close()
                self._pool = WorkerPool(snapshot.course, jobs=1)
                self._snapshot = snapshot
            return self._pool, self._snapshot

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._pool:
                self._pool.close()


class Dispatcher:
    """A queue with its workers. It grades one item of a student's at a time, so nobody can hold two workers."""

    def __init__(self, live: LiveCourse, book: Gradebook, jobs: int, keeps_warm: bool) -> None:
        """With `keeps_warm`, idle workers start and prepare the exercises before any work comes."""
        self._book = book
        self._keeps_warm = keeps_warm
        self._changed = threading.Condition()
        self._stopped = threading.Event()
        self._queues: dict[str, deque[QueuedItem]] = {}
        """A job stays at the head of its queue while it is graded."""
        self._busy: set[str] = set()
        self._yield_until: dict[str, float] = {}
        self._drained: dict[str, Future[None]] = {}
        self._finished: deque[float] = deque(maxlen=QUIET_RESULTS)
        self._slots = [WorkerSlot(live) for _ in range(jobs)]
        self._threads = [
            threading.Thread(target=self._work, args=[each], daemon=True) for each in self._slots
        ]

    def require_isolation(self) -> None:
        """Raises GraderFault where student code cannot be isolated."""
        pool, _ = self._slots[0].current()
        pool.require_isolation()

    def start(self) -> None:
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        """What has no result yet stays in the gradebook, for the next start."""
        self._stopped.set()
        with self._changed:
            self._changed.notify_all()
        for slot in self._slots:
            slot.close()
        for thread in filter(threading.Thread.is_alive, self._threads):
            thread.join()
        with self._changed:
            for future in self._drained.values():
                if not future.done():
                    future.set_result(None)

    def add(self, student: str, attempt: int, item: str) -> None:
        with self._changed:
            if student not in self._queues:
                self._queues[student] = deque()
                self._drained[student] = Future()
                self._drained[student].set_running_or_notify_cancel()  # So that no waiter can cancel it.
            if all((job.attempt, job.item) != (attempt, item) for job in self._queues[student]):
                self._queues[student].append(QueuedItem(attempt, item, time.monotonic()))
                self._changed.notify()

    def drained(self, student: str) -> Future[None] | None:
        """Done when none of the student's work waits. None if that is so already."""
        with self._changed:
            return None if self._stopped.is_set() else self._drained.get(student)

    @property
    def backlog(self) -> int:
        with self._changed:
            return sum(map(len, self._queues.values()))

    @property
    def is_working(self) -> bool:
        return all(thread.is_alive() for thread in self._threads)

    @property
    def is_quiet(self) -> bool:
        """Nothing waits, and this is no gap in a rush."""
        with self._changed:
            rush = (
                len(self._finished) == QUIET_RESULTS and self._finished[0] > time.monotonic() - QUIET_SECONDS
            )
            return not (self._queues or rush)

    def _work(self, slot: WorkerSlot) -> None:
        warmed: dict[str, str] = {}
        while not self._stopped.is_set():
            turn = self._next_turn()
            started = time.monotonic()
            try:
                if turn:
                    self._grade(slot, turn[1])
                elif not (self._keeps_warm and self._warm_up(slot, warmed)):
                    with self._changed:
                        self._changed.wait_for(lambda: self._stopped.is_set() or self._ready(), timeout=1)
                done = True
            except Exception as error:  # A full disk, say. The work is stored, so it can wait.
                done = False
                if not self._stopped.is_set():
                    _log.error("Grading is held up: %s", error, exc_info=not isinstance(error, GradeError))
                self._stopped.wait(RETRY_SECONDS)
            if turn:
                self._finish(turn[0], done, time.monotonic() - started)

    def _ready(self) -> list[str]:
        return [student for student in self._queues if student not in self._busy]

    def _next_turn(self) -> tuple[str, QueuedItem] | None:
        with self._changed:
            if not (ready := self._ready()):
                return None
            student = min(
                ready, key=lambda each: max(self._queues[each][0].queued, self._yield_until.get(each, 0))
            )
            self._busy.add(student)
            return student, self._queues[student][0]

    def _grade(self, slot: WorkerSlot, job: QueuedItem) -> None:
        pool, snapshot = slot.current()
        piece = self._book.piece(job.attempt, job.item)
        if piece and lacks_score(piece) and job.item in snapshot.suites:
            [result] = pool.submit(self._book.submission(job.attempt), [job.item]).result()
            self._book.record(job.attempt, result, snapshot.suites[job.item], snapshot.course.settings.seed)

    def _finish(self, student: str, done: bool, seconds: float) -> None:
        with self._changed:
            self._busy.remove(student)
            self._finished.append(time.monotonic())
            self._yield_until[student] = time.monotonic() + YIELD_FACTOR * seconds
            job = self._queues[student].popleft()
            if not done:
                self._queues[student].append(job)
            if not self._queues[student]:
                del self._queues[student]
                self._drained.pop(student).set_result(None)
            self._changed.notify()

    def _warm_up(self, slot: WorkerSlot, warmed: dict[str, str]) -> bool:
        """Have the worker prepare one assigned exercise, so that no student waits for that."""
        pool, snapshot = slot.current()
        course = snapshot.course
        whole = repr(snapshot.suites)
        assigned = (item for each in course.settings.assignments.values() for item in each.items)
        for item in assigned:
            if course.kind(item) == "exercise" and warmed.get(item) != whole:
                warmed[item] = whole
                pool.submit(Submission("", {f"{item}.py": b"ready = True\n"}), [item]).result()
                return True
        return False
