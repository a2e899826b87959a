"""Whose turn it is to Run. Run shares no worker, thread or queue with hand-ins."""

from __future__ import annotations

import secrets
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from grader.gradebook.tokens import Visitor
from grader.grading.running import PrepareRequest, RunRequest, RunResult
from grader.grading.workers.process import WorkerLost
from grader.term.dispatcher import Dispatcher
from grader.term.snapshots import LiveCourse
from grader.web.building import WorkspaceBuilder
from grader.web.limits import Refusal
from grader.web.run_workspace import RunWorkspace, version_of

WORKERS_PER_JOB = 2
"""More than there are cores, so that a few endless loops do not hold up everyone's Run."""
MAX_QUEUED_SECONDS = 20
LOOK_SECONDS = 0.02
MAX_KEPT = 100
"""How many people's latest runs are kept, for a page to fetch their figures."""


@dataclass(frozen=True)
class FinishedRun:
    """A run, with what was asked for."""

    request: RunRequest
    result: RunResult
    name: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def pictures(self) -> list[bytes]:
        """The file's own figures, then the exercise's plots."""
        return [*self.result.file.figures, *(plot.png for plot in self.result.plots)]

    @property
    def marked_lines(self) -> dict[int, str]:
        """The lines of code that the result is about, by number."""
        numbers = {self.result.file.line, *(part.line for part in self.result.checks.parts)}
        lines = enumerate(self.request.source.split("\n"), 1)
        return {number: line for number, line in lines if number in numbers}


class Runner:
    """Runs students' code, one file of each at a time, and stores nothing in the gradebook."""

    def __init__(self, live: LiveCourse, gradebook: Path, hand_ins: Dispatcher, jobs: int) -> None:
        self._live = live
        self._gradebook = gradebook
        self._hand_ins = hand_ins
        self._jobs = jobs
        self._builder = WorkspaceBuilder(live)
        self._threads = ThreadPoolExecutor(WORKERS_PER_JOB * jobs)
        self._preparing = ThreadPoolExecutor(1)
        self._lock = threading.RLock()
        self._stopped = threading.Event()
        self._workspace: RunWorkspace | None = None
        self._prepared: dict[str, Future[None]] = {}
        self._running: set[Visitor] = set()
        self._latest: dict[Visitor, FinishedRun] = {}

    def close(self) -> None:
        with self._lock:
            self._stopped.set()
        self._builder.close()
        if self._workspace:
            self._workspace.close()
        self._preparing.shutdown()
        self._threads.shutdown()

    def prepare(self, item: str) -> None:
        """Get ready to run the exercise, unless that is done or begun. A first time can take many seconds."""
        with self._lock:
            workspace = self._current()
            known = self._prepared.get(item)
            if known is None or (known.done() and known.exception()):
                self._prepared[item] = self._preparing.submit(workspace.ask, item, PrepareRequest(item))

    def start(self, visitor: Visitor, request: RunRequest) -> Future[FinishedRun]:
        """Raises a Refusal while the visitor's last run goes on; the future does if the server is too busy."""
        with self._lock:
            if visitor in self._running:
                raise Refusal(429, "Your last run has not ended yet. Run again in a moment.", 1)
            self._require_open()
            self._running.add(visitor)
            return self._threads.submit(self._run, visitor, request, time.monotonic())

    def latest(self, visitor: Visitor, item: str, name: str) -> FinishedRun | None:
        run = self._latest.get(visitor)
        if run and run.name == name and run.request.exercise_id == item:
            return run
        return None

    def _run(self, visitor: Visitor, request: RunRequest, asked: float) -> FinishedRun:
        try:
            self._let_hand_ins_pass(asked + MAX_QUEUED_SECONDS)
            run = FinishedRun(request, self._ask(request))
            with self._lock:
                self._latest.pop(visitor, None)
                self._latest[visitor] = run
                if len(self._latest) > MAX_KEPT:
                    del self._latest[next(iter(self._latest))]
            return run
        finally:
            self._running.discard(visitor)

    def _let_hand_ins_pass(self, deadline: float) -> None:
        while time.monotonic() < deadline:
            if self._hand_ins.backlog <= self._jobs or self._stopped.wait(LOOK_SECONDS):
                return
        raise Refusal(503, "The server is too busy to run this now. Handing in still works.", 10)

    def _ask(self, request: RunRequest) -> RunResult:
        with suppress(WorkerLost):  # As when staff have just edited an exercise.
            return self._current().ask(request.exercise_id, request)
        return self._current().ask(request.exercise_id, request)

    def _require_open(self) -> None:
        if self._stopped.is_set():
            raise Refusal(503, "The server is stopping. Run again in a moment.", 5)

    def _current(self) -> RunWorkspace:
        with self._lock:
            self._require_open()
            snapshot = self._live.snapshot
            old = self._workspace
            if old and old.version == version_of(snapshot):
                return old
            self._workspace = RunWorkspace(snapshot, self._builder, self._gradebook)
            self._prepared.clear()
            if old:
                old.close()
            return self._workspace
