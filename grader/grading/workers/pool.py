"""Warm worker processes, one for each core."""

from __future__ import annotations

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from grader.course.course import Course
from grader.errors import GraderFault
from grader.grading import unscored
from grader.results import ItemResult
from grader.sandbox.policy import one_blas_thread, package_parent
from grader.submission import Picture, Submission

EAGER_WORKERS = 4
"""More are started only when there is work for them."""
TASKS_AHEAD = 3


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Lost(GraderFault):
    """The worker process died."""


class _Worker:
    def __init__(self, course: Course, private: Sequence[Path], core: int | None) -> None:
        # Without the current folder, which may be a student's, with a numpy.py in it.
        left_out = {"", os.getcwd()} - {package_parent()}
        path = [each for each in sys.path if each not in left_out] + [package_parent()]
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-c",
                f"import sys; sys.path[:] = {path!a}; import grader.grading.workers.worker as w; w.main()",
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=course.root,
            env={**os.environ, **one_blas_thread(), "PYTHONHASHSEED": "0"},
            start_new_session=True,
        )
        self.core, self.busy = core, False
        with suppress(OSError):  # The first request finds out.
            self._send((course.root, [course.gradebook_path, *map(Path.resolve, private)], core))

    def _send(self, message: object) -> None:
        assert self.process.stdin
        pickle.dump(message, self.process.stdin)
        self.process.stdin.flush()

    def ask(self, method: str, *arguments: object) -> Any:
        assert self.process.stdout
        self.busy = True
        try:
            self._send((method, arguments))
            result, failure = pickle.load(self.process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise _Lost("A grading process died.") from None
        self.busy = False
        if failure:
            raise failure
        return result

    def stop(self) -> None:
        # Its sandboxes end with it: their warm process sees the connection close.
        with suppress(OSError):
            if self.busy and self.process.returncode is None:
                os.killpg(self.process.pid, signal.SIGKILL) if hasattr(os, "killpg") else self.process.kill()
        with suppress(OSError):
            assert self.process.stdin
            self.process.stdin.close()

    def wait(self) -> None:
        assert self.process.stdout
        self.process.wait()
        self.process.stdout.close()


class WorkerPool:
    """Thread-safe. It keeps each item as it was when first graded, so make a new one when the course changes."""

    def __init__(self, course: Course, jobs: int | None = None, private: Sequence[Path] = ()) -> None:
        """`private` lists further paths that student code must never read."""
        self.course, self.private = course, private
        self.jobs = jobs or cores()
        self.lock, self.closed = threading.Lock(), False
        self.workers: list[_Worker] = []
        self.idle: queue.SimpleQueue[_Worker] = queue.SimpleQueue()
        for _ in range(min(self.jobs, EAGER_WORKERS)):
            self.idle.put(self._start())
        self.threads = ThreadPoolExecutor(self.jobs)

    def __enter__(self) -> WorkerPool:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends at once. Futures that have not finished are cancelled, or raise GraderFault."""
        with self.lock:
            self.closed = True
        self.threads.shutdown(wait=False, cancel_futures=True)
        for worker in self.workers:
            worker.stop()
        self.threads.shutdown()
        for worker in self.workers:
            worker.wait()

    def require_isolation(self) -> None:
        """Raises GraderFault now if student code cannot be isolated, as grading an exercise would."""
        self.threads.submit(self._ask, "grade_as_json", Submission(""), self.course.exercise_ids[:1]).result()

    def submit(self, submission: Submission, items: Sequence[str]) -> Future[list[ItemResult]]:
        """One result for each item. Without isolation, or a worker that starts, the future raises GraderFault."""
        return self.threads.submit(self._grade, submission, list(items))

    def grade_all(
        self, tasks: Iterable[tuple[Submission, Sequence[str]]]
    ) -> Iterator[tuple[int, list[ItemResult]]]:
        """Each task's index and results, as they finish. Tasks are read only a little ahead."""
        remaining = enumerate(tasks)
        running: dict[Future[list[ItemResult]], int] = {}
        while True:
            for index, task in islice(remaining, TASKS_AHEAD * self.jobs - len(running)):
                running[self.submit(*task)] = index
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()

    def plots(self, submission: Submission, exercise_id: str) -> Future[list[Picture]]:
        return self.threads.submit(self._plots, submission, exercise_id)

    def _plots(self, submission: Submission, exercise_id: str) -> list[Picture]:
        return list(self._ask("plots", submission, exercise_id))

    def _grade(self, submission: Submission, items: list[str]) -> list[ItemResult]:
        for _ in range(2):  # A worker killed from outside is no reason to withhold a score.
            with suppress(_Lost):
                return [
                    ItemResult.model_validate_json(each)
                    for each in self._ask("grade_as_json", submission, items)
                ]
        # If no worker can even start, say so once, and not for every student in turn.
        self._ask("grade_as_json", Submission(""), [])
        return [unscored.grader_fault(self.course, item, "The grading process died twice.") for item in items]

    def _ask(self, method: str, *arguments: object) -> Any:
        try:
            worker = self.idle.get_nowait()
        except queue.Empty:
            worker = self._start()
        try:
            return worker.ask(method, *arguments)
        finally:
            if worker.busy:
                worker.stop()
                worker.wait()
            else:
                self.idle.put(worker)

    def _start(self) -> _Worker:
        with self.lock:
            if self.closed:
                raise GraderFault("Grading was stopped.")
            self.workers = [each for each in self.workers if each.process.returncode is None]
            self.workers.append(_Worker(self.course, self.private, self._free_core()))
            return self.workers[-1]

    def _free_core(self) -> int | None:
        """A worker and its sandboxes take turns, which is a fifth faster on one core than across two."""
        if not hasattr(os, "sched_getaffinity") or self.jobs != cores():
            return None  # With cores to spare, other pools and programs may be using any of them.
        return min(os.sched_getaffinity(0) - {each.core for each in self.workers}, default=None)
