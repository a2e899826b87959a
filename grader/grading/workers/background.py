"""Workers for what can wait: they start when needed, and give way to grading on the processor."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from grader.errors import GradeError
from grader.grading.workers.messages import WorkerReply, WorkerRequest, WorkerSettings
from grader.grading.workers.process import WorkerLost, WorkerProcess


class BackgroundWorkers:
    """At most one worker for each thread that asks at the same time. Each keeps the course as it first read it."""

    def __init__(self, root: Path, private: Sequence[Path], is_own_work: bool = False) -> None:
        self._settings = WorkerSettings(root, private, None, is_own_work=is_own_work, is_background=True)
        self._changed = threading.Condition()
        self._closed = False
        self._waiting = 0
        self._warming = 0
        self._all: list[WorkerProcess] = []
        self._idle: list[WorkerProcess] = []

    def ask(
        self, request: WorkerRequest[WorkerReply], warm_up: WorkerRequest[None] | None = None
    ) -> WorkerReply:
        """Raises GradeError as the request did, or WorkerLost if two workers die of it.

        A new worker takes seconds to start. So if all are busy, one more starts on `warm_up`, and the request
        goes to whichever is free first.
        """
        with suppress(WorkerLost):
            return self._ask(self._first_free(warm_up), request)
        return self._ask(self._new(), request)

    def close(self) -> None:
        """End at once. Whoever is waiting for a reply gets WorkerLost."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            workers = list(self._all)
        for worker in workers:
            worker.stop()
        for worker in workers:
            worker.wait()

    def _first_free(self, warm_up: WorkerRequest[None] | None) -> WorkerProcess:
        with self._changed:
            if warm_up and self._all and not self._idle:
                if self._warming <= self._waiting:
                    threading.Thread(target=self._warm, args=(self._new(), warm_up), daemon=True).start()
                    self._warming += 1
                self._waiting += 1
                self._changed.wait_for(lambda: self._idle or self._closed or not self._all)
                self._waiting -= 1
            if self._idle and not self._closed:
                return self._idle.pop()  # The one used last has most loaded.
            return self._new()

    def _new(self) -> WorkerProcess:
        with self._changed:
            if self._closed:
                raise WorkerLost("The workers were stopped.")
            self._all.append(WorkerProcess(self._settings))
            return self._all[-1]

    def _warm(self, worker: WorkerProcess, warm_up: WorkerRequest[None]) -> None:
        try:
            with suppress(WorkerLost, GradeError):  # The request itself will meet the same trouble.
                self._ask(worker, warm_up)
        finally:
            with self._changed:
                self._warming -= 1

    def _ask(self, worker: WorkerProcess, request: WorkerRequest[WorkerReply]) -> WorkerReply:
        try:
            return worker.ask(request)
        finally:
            if worker.owes_reply:
                worker.stop()
                worker.wait()
            with self._changed:
                if worker.owes_reply:
                    self._all.remove(worker)
                else:
                    self._idle.append(worker)
                self._changed.notify_all()
