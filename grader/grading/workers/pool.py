"""Grading on this machine: a pool of warm worker processes, one for each core.

A submission goes from `WorkerPool.submit`, as a `GradeRequest`, through `WorkerProcess.ask` to a process
of its own, where `GradeRequest.carry_out` gives it to the `Engine`.
"""

from __future__ import annotations

import os
import queue
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from pathlib import Path

from grader.course.course import Course
from grader.errors import GraderFault
from grader.grading import unscored
from grader.grading.workers.messages import (
    GradeRequest,
    PlotRequest,
    WorkerReply,
    WorkerRequest,
    WorkerSettings,
)
from grader.grading.workers.process import WorkerLost, WorkerProcess
from grader.results import ItemResult
from grader.submission import Picture, Submission

EAGER_WORKERS = 4
"""How many workers start with the pool. More are started only when there is work for them."""
TASKS_AHEAD = 3
"""How many tasks for each worker `grade_all` holds in memory."""

GradingTask = tuple[Submission, Sequence[str]]
"""A submission, and the ids of the items to grade in it."""


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class WorkerPool:
    """Grades up to `jobs` submissions at once. Any thread may use it.

    It keeps each item as it was when first graded, so make a new pool when the course changes.
    """

    def __init__(self, course: Course, jobs: int | None = None, private: Sequence[Path] = ()) -> None:
        """`private` lists further paths that student code must never read."""
        self.course = course
        self.jobs = jobs or cores()
        self.workers: list[WorkerProcess] = []
        self._private = [course.gradebook_path, *(path.resolve() for path in private)]
        self._lock = threading.Lock()
        self._closed = False
        self._idle: queue.SimpleQueue[WorkerProcess] = queue.SimpleQueue()
        self._threads = ThreadPoolExecutor(self.jobs)
        for _ in range(min(self.jobs, EAGER_WORKERS)):
            self._idle.put(self._start_worker())

    def __enter__(self) -> WorkerPool:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """End at once. Futures that have not finished are cancelled, or raise GraderFault."""
        with self._lock:
            self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self.workers:
            worker.stop()
        self._threads.shutdown()
        for worker in self.workers:
            worker.wait()

    def require_isolation(self) -> None:
        """Run the self-test now, as grading an exercise would. Raises GraderFault if it fails."""
        no_work = GradeRequest(Submission(""), self.course.exercise_ids[:1])
        self._threads.submit(self._ask, no_work).result()

    def submit(self, submission: Submission, items: Sequence[str]) -> Future[list[ItemResult]]:
        """Grade one submission, with one result for each item.

        The future raises GraderFault if there is no isolation, or if no worker can start.
        """
        return self._threads.submit(self._grade, GradeRequest(submission, list(items)))

    def grade_all(self, tasks: Iterable[GradingTask]) -> Iterator[tuple[int, list[ItemResult]]]:
        """Yield each task's index and results, as they finish. Tasks are read only a little ahead."""
        remaining = enumerate(tasks)
        running: dict[Future[list[ItemResult]], int] = {}
        while True:
            room = TASKS_AHEAD * self.jobs - len(running)
            for index, (submission, items) in islice(remaining, room):
                running[self.submit(submission, items)] = index
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()

    def plots(self, submission: Submission, exercise_id: str) -> Future[list[Picture]]:
        """Draw the student's results for one exercise beside the expected ones."""
        return self._threads.submit(self._ask, PlotRequest(submission, exercise_id))

    def _grade(self, request: GradeRequest) -> list[ItemResult]:
        try:
            return [ItemResult.model_validate_json(result) for result in self._ask(request)]
        except WorkerLost:
            # If no worker can even start, this raises: that is said once, and not for every student in turn.
            self._ask(GradeRequest(Submission(""), []))
            cause = "The grading process died twice."
            return [unscored.grader_fault(self.course, item, cause) for item in request.items]

    def _ask(self, request: WorkerRequest[WorkerReply]) -> WorkerReply:
        """Ask any worker, and a new one if that is lost. Raises WorkerLost if both are."""
        with suppress(WorkerLost):
            return self._ask_worker(self._idle_or_new_worker(), request)
        # Not an idle one: whatever killed the first may have killed those too.
        return self._ask_worker(self._start_worker(), request)

    def _ask_worker(self, worker: WorkerProcess, request: WorkerRequest[WorkerReply]) -> WorkerReply:
        try:
            return worker.ask(request)
        finally:
            if worker.owes_reply:
                worker.stop()
                worker.wait()
            else:
                self._idle.put(worker)

    def _idle_or_new_worker(self) -> WorkerProcess:
        try:
            return self._idle.get_nowait()
        except queue.Empty:
            return self._start_worker()

    def _start_worker(self) -> WorkerProcess:
        with self._lock:
            if self._closed:
                raise GraderFault("Grading was stopped.")
            self.workers = [worker for worker in self.workers if worker.process.returncode is None]
            course = self.course
            settings = WorkerSettings(course.root, self._private, self._free_core(), course.is_workspace)
            worker = WorkerProcess(settings)
            self.workers.append(worker)
            return worker

    def _free_core(self) -> int | None:
        """The core to hold a new worker to, if any.

        A worker and its sandboxes take turns, which is a fifth faster on one core than across two.
        """
        if not hasattr(os, "sched_getaffinity") or self.jobs != cores():
            return None  # With cores to spare, other pools and programs may be using any of them.
        taken = {worker.core for worker in self.workers}
        return min(os.sched_getaffinity(0) - taken, default=None)
