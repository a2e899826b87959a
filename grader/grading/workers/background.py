"""Workers for what can wait: they start when needed, and give way to grading on the processor."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from grader.grading.workers.messages import WorkerReply, WorkerRequest, WorkerSettings
from grader.grading.workers.process import WorkerLost, WorkerProcess


class BackgroundWorkers:
    """One worker for each thread that asks at the same time. Each keeps the course as it first read it."""

    def __init__(self, root: Path, private: Sequence[Path], is_own_work: bool = False) -> None:
        self._settings = WorkerSettings(root, private, None, is_own_work=is_own_work, is_background=True)
        self._lock = threading.Lock()
        self._closed = False
        self._all: list[WorkerProcess] = []
        self._idle: list[WorkerProcess] = []

    def ask(self, request: WorkerRequest[WorkerReply]) -> WorkerReply:
        """Raises GradeError as the request did, or WorkerLost if two workers die of it."""
        with suppress(WorkerLost):
            return self._ask(self._worker(may_be_idle=True), request)
        return self._ask(self._worker(may_be_idle=False), request)

    def close(self) -> None:
        """End at once. Whoever is waiting for a reply gets WorkerLost."""
        with self._lock:
            self._closed = True
            workers = list(self._all)
        for worker in workers:
            worker.stop()
        for worker in workers:
            worker.wait()

    def _worker(self, may_be_idle: bool) -> WorkerProcess:
        with self._lock:
            if self._closed:
                raise WorkerLost("The workers were stopped.")
            if self._idle and may_be_idle:
                return self._idle.pop()  # The one used last has most loaded.
            self._all.append(WorkerProcess(self._settings))
            return self._all[-1]

    def _ask(self, worker: WorkerProcess, request: WorkerRequest[WorkerReply]) -> WorkerReply:
        try:
            return worker.ask(request)
        finally:
            if worker.owes_reply:
                worker.stop()
                worker.wait()
            with self._lock:
                if worker.owes_reply:
                    self._all.remove(worker)
                else:
                    self._idle.append(worker)
