"""Making workspaces while the server runs."""

from __future__ import annotations

import threading
from concurrent.futures import Future, ThreadPoolExecutor

from grader.grading.workers.background import BackgroundWorkers
from grader.grading.workers.messages import WorkerRequest
from grader.grading.workers.process import WorkerLost
from grader.term.snapshots import CourseSnapshot, LiveCourse


class WorkspaceBuilder:
    """Makes one workspace at a time, on a worker that is replaced when the course changes."""

    def __init__(self, live: LiveCourse) -> None:
        self._live = live
        self._thread = ThreadPoolExecutor(1)
        self._changing = threading.Lock()
        self._closed = False
        self._snapshot: CourseSnapshot | None = None
        self._workers = BackgroundWorkers(live.root, [])

    def build(self, request: WorkerRequest[dict[str, bytes]]) -> Future[dict[str, bytes]]:
        return self._thread.submit(self._build, request)

    def close(self) -> None:
        with self._changing:
            self._closed = True
            self._workers.close()
        self._thread.shutdown()

    def _build(self, request: WorkerRequest[dict[str, bytes]]) -> dict[str, bytes]:
        with self._changing:
            if self._closed:
                raise WorkerLost("The server is stopping.")
            if self._snapshot is not self._live.snapshot:
                self._snapshot = self._live.snapshot
                self._workers.close()
                self._workers = BackgroundWorkers(self._live.root, [])
        return self._workers.ask(request)
